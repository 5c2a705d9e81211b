//! One player's record, with a chart of their recent form.

use std::ops::RangeInclusive;

use super::message::{Card, Message, Tone};
use super::{scenes, text};
use crate::catalogue::{Language, t};
use crate::game::Date;
use crate::game::player::Player;
use crate::game::rating::Rating;
use crate::game::score::Score;
use crate::game::standings::{DAYS_COUNTED_IN_A_WEEK, Total};
use crate::game::streak::Streak;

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
    pub dates: RangeInclusive<Date>,
    /// The scores on those dates.
    pub recent: Vec<Score>,
}

pub fn show(language: Language, stats: &Stats) -> Message {
    let Stats { week, month, all, streak, .. } = stats;
    let name = text::name(language, &stats.player);
    let rating = stats
        .rating
        .map(|rating| t!(language, "stats-rating", rating = rating.points(), count = rating.duels));
    let excluded = stats
        .is_excluded
        .then(|| t!(language, if stats.is_own { "unranked-excluded" } else { "unranked-in-public" }));
    if all.solves == 0 {
        let lines = [t!(language, "stats-none", name = name)].into_iter().chain(rating).chain(excluded);
        return Message::text(lines.collect::<Vec<_>>().join("\n"));
    }
    let over_par = |date: Date| {
        let scores = stats.recent.iter().filter(|score| score.date == date);
        (date, scores.map(Score::over_par).reduce(|a, b| a + b))
    };
    let days: Vec<_> =
        stats.dates.start().iter_days().take_while(|date| stats.dates.contains(date)).map(over_par).collect();
    let mut lines = vec![
        name,
        t!(language, "stats-points", week = week.points, month = month.points, all = all.points),
        format!("-# {}", t!(language, "stats-best-days", days = DAYS_COUNTED_IN_A_WEEK)),
        t!(language, "stats-streak", days = t!(language, "days", count = streak.current), best = streak.best),
        t!(language, "stats-at-par", percent = all.percent_at_par(), count = all.at_par, solves = all.solves),
    ];
    lines.extend(rating.into_iter().chain(excluded));
    let card = Card::new(Tone::Plain, t!(language, "stats-title"), lines.join("\n"));
    if stats.recent.is_empty() {
        return card.footer(t!(language, "stats-no-chart", days = days.len())).into();
    }
    card.picture(scenes::form(language, &days)).footer(t!(language, "stats-chart", days = days.len())).into()
}
