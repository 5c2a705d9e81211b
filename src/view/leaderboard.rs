//! Leaderboards, in pages of ten or of one division, with each row on one line of a phone.

use chrono::Datelike;

use super::message::{Button, Card, Message, Style, Tone};
use super::ui::Ui;
use super::{division, text};
use crate::catalogue::{Language, t};
use crate::game::Date;
use crate::game::division::{Division, LARGEST};
use crate::game::ids::UserId;
use crate::game::rating::{DAYS_LISTED, DUELS_TO_BE_LISTED, Rating};
use crate::game::standings::{DAYS_COUNTED_IN_A_WEEK, Page, Period, Placed, Ranked, Season, Total, Wins};
use crate::game::streak::Streak;
use crate::request::button_id::{ButtonId, Table};

const PAGE: u32 = 10;
/// A time takes the room of a part of the name.
const NAME_COLUMNS: usize = 16;
const NAME_COLUMNS_BESIDE_A_TIME: usize = 10;

#[derive(Clone, Copy, Debug)]
pub struct Query {
    pub table: Table,
    pub page: u32,
    /// The member whose row is marked. A table for the whole channel has none, and no buttons.
    pub viewer: Option<UserId>,
    pub is_viewer_excluded: bool,
    /// How many numbered divisions the table's week has, if it has any.
    pub divisions: Option<u32>,
}

impl Query {
    pub const TODAY: Self =
        Self { table: Table::TODAY, page: 0, viewer: None, is_viewer_excluded: false, divisions: None };

    pub fn page_length(self) -> u32 {
        if self.table.period == Period::Division { LARGEST as u32 } else { PAGE }
    }
}

/// Whether points can be earned now, which decides what an empty table says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyState {
    Open,
    Voided,
    Paused,
    Closed,
    /// The table is of a time that is over.
    Past,
    /// The same, and the server had no daily in it.
    NoDaily,
    Future,
}

/// The words around a table's rows.
#[derive(Default)]
struct Labels {
    title: String,
    rule: String,
    when_empty: String,
    has_times: bool,
    /// It is of another day than today.
    is_past: bool,
}

pub fn points(
    ui: &Ui,
    mut query: Query,
    (date, today): (Date, Date),
    state: DailyState,
    page: &Page<Total>,
) -> Message {
    let (language, period) = (ui.language, query.table.period);
    // The buttons name the date, so that they lead to this table even after the day has closed.
    query.table.date = Some(date).filter(|_| period != Period::All);
    let with_year = |when: String, date: Date| match date.year() == today.year() {
        true => when,
        false => t!(language, "table-with-year", when = when, year = date.year()),
    };
    let week = Season::week_of(date);
    let (when, rule) = match period {
        Period::Today => (with_year(text::short_day(language, date), date), t!(language, "table-rule-day")),
        Period::Week | Period::Division => (
            with_year(text::season(language, week), *week.dates().start()),
            t!(language, "table-rule-week", days = DAYS_COUNTED_IN_A_WEEK),
        ),
        Period::Month => (text::season(language, Season::month_of(date)), t!(language, "table-rule-all")),
        _ => (t!(language, "table-all-time"), t!(language, "table-rule-all")),
    };
    let name = query.table.kind.map_or_else(|| t!(language, "table-name"), |kind| kind.name_in(language));
    let name = query.table.division.map_or(name, |which| division::name(language, which));
    let when_empty = match state {
        DailyState::Open => t!(language, "table-empty-open", play = ui.command("play")),
        DailyState::Voided => t!(language, "table-empty-voided"),
        DailyState::Paused => t!(language, "table-empty-paused"),
        DailyState::Past => t!(language, "table-empty-past"),
        DailyState::NoDaily => t!(language, "table-empty-no-daily"),
        DailyState::Future => t!(language, "table-empty-future"),
        DailyState::Closed => t!(language, "table-empty-closed"),
    };
    // A row has room for one figure beside the points. Where time breaks ties it is the time.
    let figures = |total: &Total| match (total.race_ms, period) {
        (Some(ms), _) => format!("{} · {}", total.points, text::race_time(language, ms)),
        (None, Period::Today) => {
            format!("{} · {}", total.points, text::against_par(language, total.over_par()))
        }
        (None, _) if total.spare > 0 => format!("{} (+{})", total.points, total.spare),
        (None, _) => total.points.to_string(),
    };
    let has_times = page.rows.iter().any(|row| row.record.race_ms.is_some());
    let rule = match period {
        _ if !has_times && page.rows.iter().chain(&page.own).any(|row| row.record.spare > 0) => {
            format!("{rule} {}", t!(language, "table-rule-spare"))
        }
        _ if !has_times => rule,
        Period::Today => t!(language, "table-rule-race"),
        _ => format!("{rule} {}", t!(language, "table-rule-times")),
    };
    let labels =
        Labels { title: format!("{name} · {when}"), rule, when_empty, has_times, is_past: date != today };
    table(language, query, labels, page, figures)
}

pub fn streaks(language: Language, query: Query, page: &Page<Streak>) -> Message {
    let mut rule = t!(language, "table-rule-streak");
    if query.table.kind.is_some() {
        rule = format!("{rule} {}", t!(language, "table-streak-any-puzzle"));
    }
    let labels = Labels {
        title: t!(language, "table-streaks"),
        rule,
        when_empty: t!(language, "table-empty-streaks"),
        ..Labels::default()
    };
    table(language, query, labels, page, |streak| t!(language, "days", count = streak.current))
}

pub fn champions(language: Language, query: Query, page: &Page<Wins>) -> Message {
    let name = query.table.kind.map_or_else(|| t!(language, "table-name"), |kind| kind.name_in(language));
    let labels = Labels {
        title: t!(language, "table-champions", name = name),
        rule: t!(language, "table-rule-champions"),
        when_empty: t!(language, "table-empty-champions"),
        ..Labels::default()
    };
    table(language, query, labels, page, |wins| format!("🏆 {} · 👑 {}", wins.weeks, wins.months))
}

pub fn ratings(language: Language, query: Query, page: &Page<Rating>) -> Message {
    let labels = Labels {
        title: t!(language, "table-ratings"),
        rule: t!(language, "table-rule-ratings", count = DUELS_TO_BE_LISTED, days = DAYS_LISTED),
        when_empty: t!(language, "table-empty-ratings"),
        ..Labels::default()
    };
    table(language, query, labels, page, |rating| format!("{} · ⚔️ {}", rating.points(), rating.duels))
}

fn table<T: Ranked>(
    language: Language,
    query: Query,
    labels: Labels,
    page: &Page<T>,
    figures: impl Fn(&T) -> String,
) -> Message {
    let &Page { number, last: last_page, players, ref rows, ref own } = page;
    let line = |row: &Placed<T>| {
        let you = if Some(row.player.id) == query.viewer { '▸' } else { ' ' };
        // The place is in code so that Discord does not take the rows for a list and renumber ties.
        let place = if row.record.rank_key().amount == 0 { "–".to_owned() } else { row.place.to_string() };
        format!(
            "`{you}{place:>2}` {} · {}",
            text::name_within(
                language,
                &row.player,
                if labels.has_times { NAME_COLUMNS_BESIDE_A_TIME } else { NAME_COLUMNS }
            ),
            figures(&row.record)
        )
    };
    let mut lines: Vec<String> = rows.iter().map(line).collect();
    match own {
        Some(own) if rows.iter().any(|row| row.player.id == own.player.id) => {}
        Some(own) if rows.first().is_some_and(|first| own.order() < first.order()) => {
            lines.insert(0, format!("{}\n⋯", line(own)))
        }
        Some(own) => lines.push(format!("⋯\n{}", line(own))),
        None if rows.is_empty() => lines.push(labels.when_empty),
        None if query.viewer.is_none() => {}
        None if query.is_viewer_excluded => lines.push(format!("-# {}", t!(language, "unranked-excluded"))),
        None if query.table.division.is_some_and(|it| it != Division::NEWCOMERS) => {}
        None => lines.push(format!("-# {}", t!(language, "table-not-on-it"))),
    }

    let mut footer = vec![labels.rule, t!(language, "table-players", count = players)];
    if last_page > 0 {
        footer.push(t!(language, "table-page", page = number + 1, pages = last_page + 1));
    }
    let message =
        Message::from(Card::new(Tone::Gold, labels.title, lines.join("\n")).footer(footer.join(" ")));
    if query.viewer.is_none() {
        return message;
    }
    let turn = |label, to: u32| Button::new(label, ButtonId::Page(query.table, to)).enabled(to != number);
    let pages = [
        turn(t!(language, "button-previous"), number.saturating_sub(1)),
        turn(t!(language, "button-next"), (number + 1).min(last_page)),
    ];
    let seasons = [
        (Period::Today, "button-today"),
        (Period::Week, "button-week"),
        (Period::Month, "button-month"),
        (Period::All, "button-all"),
    ];
    let others = [
        (Period::Streak, "button-streaks"),
        (Period::Champions, "button-champions"),
        (Period::Rating, "button-duels"),
    ];
    let period = |(period, id)| {
        // A past day leads to its own week and month.
        let date =
            query.table.date.filter(|_| matches!(period, Period::Week | Period::Division | Period::Month));
        let table = Table { period, date, division: None, ..query.table };
        let is_shown = period == query.table.period && !(period == Period::Today && labels.is_past);
        Button::new(t!(language, id), ButtonId::Period(table)).chosen(is_shown)
    };
    let is_elsewhere = query.table.division.is_none() || own.is_none();
    let own_division = query
        .divisions
        .filter(|_| is_elsewhere)
        .map(|_| period((Period::Division, "button-division")).style(Style::Secondary));
    let post = (!rows.is_empty())
        .then(|| Button::new(t!(language, "button-post"), ButtonId::PostTable(query.table, number)));
    message
        .row(pages.into_iter().filter(|_| last_page > 0))
        .row(neighbours(language, query).chain(own_division))
        .row(seasons.map(period))
        .row(others.map(period).into_iter().chain(post))
}

/// The buttons that step from a division to the one above and the one below.
fn neighbours(language: Language, query: Query) -> impl Iterator<Item = Button> {
    let all = Vec::from_iter(Division::all(query.divisions.unwrap_or(0)));
    let at = all.iter().position(|&division| Some(division) == query.table.division);
    let step = |arrow, to: Option<usize>| {
        let division = *all.get(to?)?;
        let table = Table { division: Some(division), ..query.table };
        Some(Button::new(format!("{arrow} {}", division::name(language, division)), ButtonId::Page(table, 0)))
    };
    [step('↑', at.and_then(|at| at.checked_sub(1))), step('↓', at.map(|at| at + 1))].into_iter().flatten()
}
