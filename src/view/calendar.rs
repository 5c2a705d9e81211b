//! A month of one player's results as a picture, and the buttons that lead through it.

use std::ops::RangeInclusive;

use chrono::{Datelike, Days};

use super::message::Button;
use super::picture::Picture;
use super::picture::canvas::{Anchor, Canvas, FAINT, GREEN, MUTED, NIGHT, PANEL, PAPER, Point, SLATE, WIDTH};
use super::text;
use crate::catalogue::{Language, t};
use crate::game::Date;
use crate::game::ids::UserId;
use crate::game::score::Score;
use crate::game::standings::Season;
use crate::puzzle::Kind;
use crate::request::button_id::ButtonId;

/// Discord allows 25 buttons, so days are picked from half a month at a time.
const HALVES: [RangeInclusive<u32>; 2] = [1..=15, 16..=31];
const BUTTONS_IN_A_ROW: usize = 5;

const EDGE: f32 = 12.0;
const CELL_WIDTH: f32 = (WIDTH - 2.0 * EDGE) / 7.0;
const DATE_HEIGHT: f32 = 42.0;
const CHIP_HEIGHT: f32 = 40.0;
const WEEKDAYS_HEIGHT: f32 = 56.0;

#[derive(Clone, Debug)]
pub struct Calendar {
    /// A date in the month that is shown.
    pub shown: Date,
    /// From the server's first daily until today.
    pub history: RangeInclusive<Date>,
    /// The date of the daily that is open.
    pub open: Option<Date>,
    /// Each puzzle that the server had in the month, oldest first.
    pub puzzles: Vec<(Date, Kind)>,
    pub scores: Vec<Score>,
}

impl Calendar {
    fn month(&self) -> RangeInclusive<Date> {
        Season::month_of(self.shown).dates()
    }

    /// The puzzles that have a line in every day, in their usual order.
    pub(super) fn kinds(&self) -> Vec<Kind> {
        Kind::ALL.iter().copied().filter(|&kind| self.puzzles.iter().any(|it| it.1 == kind)).collect()
    }

    /// The dates that had a daily.
    fn dates(&self) -> impl Iterator<Item = Date> {
        self.puzzles.chunk_by(|a, b| a.0 == b.0).map(|day| day[0].0)
    }

    fn over_par(&self, date: Date, kind: Kind) -> Option<u32> {
        self.scores.iter().find(|score| score.date == date && score.kind == kind).map(Score::over_par)
    }

    pub(super) fn picture(&self, language: Language) -> Picture {
        let (mut canvas, month, kinds) = (Canvas::default(), self.month(), self.kinds());
        for (column, letter) in t!(language, "calendar-weekdays").split(' ').enumerate() {
            let x = EDGE + (column as f32 + 0.5) * CELL_WIDTH;
            canvas.text((x, WEEKDAYS_HEIGHT / 2.0), 28.0, Anchor::Middle, MUTED, letter);
        }
        let height = DATE_HEIGHT + kinds.len() as f32 * CHIP_HEIGHT + 12.0;
        let mut bottom = 0.0;
        for date in month.start().iter_days().take_while(|date| month.contains(date)) {
            let place = month.start().weekday().num_days_from_monday() + date.day0();
            let (x, y) =
                (EDGE + (place % 7) as f32 * CELL_WIDTH, WEEKDAYS_HEIGHT + (place / 7) as f32 * height);
            let had_daily = self.dates().any(|other| other == date);
            if had_daily {
                canvas.rect((x + 3.0, y), (CELL_WIDTH - 6.0, height - 6.0), 12.0, PANEL);
            }
            let ink = if had_daily { PAPER } else { FAINT };
            canvas.text((x + CELL_WIDTH / 2.0, y + DATE_HEIGHT / 2.0), 28.0, Anchor::Middle, ink, date.day());
            for (line, &kind) in kinds.iter().enumerate().filter(|it| self.puzzles.contains(&(date, *it.1))) {
                let middle = (x + CELL_WIDTH / 2.0, y + DATE_HEIGHT + (line as f32 + 0.5) * CHIP_HEIGHT);
                paint_result(&mut canvas, middle, self.over_par(date, kind));
            }
            bottom = y + height;
        }
        canvas.finish(bottom + EDGE, self.in_words(language))
    }

    fn in_words(&self, language: Language) -> String {
        let kinds = self.kinds();
        let day = |date: Date| {
            let results = kinds.iter().map(|&kind| self.over_par(date, kind));
            let results =
                results.map(|over| over.map_or("–".to_owned(), |over| text::against_par(language, over)));
            format!("{}: {}", date.day(), results.collect::<Vec<_>>().join(" "))
        };
        t!(language, "calendar-picture", days = self.dates().map(day).collect::<Vec<_>>().join(", "))
    }

    /// The months on either side, as far as the server's history goes.
    pub(super) fn month_buttons(&self, language: Language, player: UserId) -> Vec<Button> {
        let name = |date: Date| t!(language, "month-short", number = date.month());
        let (before, after) = (*self.month().start() - Days::new(1), *self.month().end() + Days::new(1));
        let steps = [(before, format!("‹ {}", name(before))), (after, format!("{} ›", name(after)))];
        let steps = steps.into_iter().filter(|(date, _)| self.history.contains(date));
        steps.map(|(date, label)| Button::new(label, ButtonId::Calendar(player, date))).collect()
    }

    fn closed_dates(&self, half: &RangeInclusive<u32>) -> Vec<Date> {
        self.dates().filter(|date| half.contains(&date.day()) && Some(*date) != self.open).collect()
    }

    /// A button for each half of the month that has a closed daily.
    pub(super) fn half_buttons(&self, language: Language, picks_day: bool) -> Vec<Button> {
        let button = |half: &RangeInclusive<u32>| {
            let dates = self.closed_dates(half);
            let (first, last) = (*half.start(), self.month().end().day().min(*half.end()));
            let label = t!(language, "button-days", first = first, last = last);
            let is_shown = picks_day && half.contains(&self.shown.day());
            Some(Button::new(label, ButtonId::PickDay(*dates.first()?)).enabled(!is_shown))
        };
        HALVES.iter().filter_map(button).collect()
    }

    /// The rows of buttons for the days in the shown half. Those with a missed puzzle stand out.
    pub(super) fn day_buttons(&self) -> Vec<Vec<Button>> {
        let button = |&date: &Date| {
            let mut puzzles = self.puzzles.iter().filter(|it| it.0 == date);
            let has_missed = puzzles.any(|&(_, kind)| self.over_par(date, kind).is_none());
            Button::new(date.day().to_string(), ButtonId::PastDay(date)).chosen(has_missed)
        };
        let dates = self.closed_dates(&HALVES[usize::from(!HALVES[0].contains(&self.shown.day()))]);
        dates.chunks(BUTTONS_IN_A_ROW).map(|row| row.iter().map(button).collect()).collect()
    }
}

/// Par is bright and has a star, so that it shows in greyscale too.
fn paint_result(canvas: &mut Canvas, (x, y): Point, over_par: Option<u32>) {
    let (fill, ink, label) = match over_par {
        None => return canvas.circle((x, y), 4.0, FAINT),
        Some(0) => (GREEN, NIGHT, "★".to_owned()),
        Some(over) => (SLATE, PAPER, format!("+{over}")),
    };
    let (width, height) = (CELL_WIDTH - 20.0, CHIP_HEIGHT - 4.0);
    canvas.rect((x - width / 2.0, y - height / 2.0), (width, height), 8.0, fill);
    canvas.fitted_text((x, y), 30.0, width - 6.0, ink, label);
}
