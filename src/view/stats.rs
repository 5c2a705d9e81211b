//! One player's record, with a calendar of one month.

use super::calendar::Calendar;
use super::message::{Card, Message, Tone};
use super::{climb, text};
use crate::catalogue::{Language, t};
use crate::game::climb::Climber;
use crate::game::player::Player;
use crate::game::rating::Rating;
use crate::game::standings::{DAYS_COUNTED_IN_A_WEEK, Season, Total};
use crate::game::streak::Streak;
use crate::puzzle::Kind;

#[derive(Clone, Debug)]
pub struct Stats {
    pub player: Player,
    /// The player is the one who asks.
    pub is_own: bool,
    pub is_excluded: bool,
    pub week: Total,
    pub month: Total,
    pub all: Total,
    pub streak: Streak,
    pub rating: Option<Rating>,
    pub divisions_won: u32,
    pub levels: Vec<(Kind, Climber)>,
    pub calendar: Calendar,
}

/// `picks_day` adds a button for each day of half the month.
pub fn show(language: Language, stats: &Stats, picks_day: bool) -> Message {
    let Stats { week, month, all, streak, calendar, .. } = stats;
    let name = text::name(language, &stats.player);
    let rating = stats
        .rating
        .map(|rating| t!(language, "stats-rating", rating = rating.points(), count = rating.duels));
    let excluded = stats
        .is_excluded
        .then(|| t!(language, if stats.is_own { "unranked-excluded" } else { "unranked-in-public" }));
    let levels = climb::levels(language, &stats.levels);
    let halves = if stats.is_own { calendar.half_buttons(language, picks_day) } else { Vec::new() };
    let with_buttons = |message: Message| {
        let mut message =
            message.row(calendar.month_buttons(language, stats.player.id).into_iter().chain(halves));
        message.rows.extend(if picks_day { calendar.day_buttons() } else { Vec::new() });
        message
    };
    if all.solves == 0 {
        let lines =
            [t!(language, "stats-none", name = name)].into_iter().chain(rating).chain(levels).chain(excluded);
        let message = Message::text(lines.collect::<Vec<_>>().join("\n"));
        return if stats.is_own { with_buttons(message) } else { message };
    }
    let mut lines = vec![
        name,
        t!(language, "stats-points", week = week.points, month = month.points, all = all.points),
        format!("-# {}", t!(language, "stats-best-days", days = DAYS_COUNTED_IN_A_WEEK)),
        t!(language, "stats-streak", days = t!(language, "days", count = streak.current), best = streak.best),
        t!(language, "stats-at-par", percent = all.percent_at_par(), count = all.at_par, solves = all.solves),
    ];
    let won = stats.divisions_won;
    lines.extend((won > 0).then(|| t!(language, "stats-divisions-won", count = won)));
    lines.extend(rating.into_iter().chain(levels).chain(excluded));
    let title = format!(
        "{} · {}",
        t!(language, "stats-title"),
        text::season(language, Season::month_of(calendar.shown))
    );
    let puzzles: Vec<String> = calendar.kinds().iter().map(|kind| kind.name_in(language)).collect();
    let key = match puzzles.is_empty() {
        true => t!(language, "table-empty-no-daily"),
        false => t!(language, "calendar-key", puzzles = text::all_of(language, &puzzles)),
    };
    with_buttons(
        Card::new(Tone::Plain, title, lines.join("\n"))
            .picture(calendar.picture(language))
            .footer(key)
            .into(),
    )
}
