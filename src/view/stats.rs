//! One player's record, with a chart of their recent form.

use std::ops::RangeInclusive;

use super::{
    message::{Card, Message, Tone},
    picture::scenes,
    text::{self, counted},
};
use crate::game::{Date, player::Player, score::Score, standings::Total, streak::Streak};

#[derive(Clone, Debug)]
pub struct Stats {
    pub player: Player,
    pub week: Total,
    pub month: Total,
    pub all: Total,
    pub streak: Streak,
    pub dates: RangeInclusive<Date>,
    /// The scores on those dates.
    pub recent: Vec<Score>,
}

pub fn show(stats: &Stats) -> Message {
    let Stats { week, month, all, streak, .. } = stats;
    let name = text::name(&stats.player);
    if all.solves == 0 {
        return Message::text(format!("No ranked solves here yet for {name}."));
    }
    let over_par = |date: Date| {
        let scores = stats.recent.iter().filter(|score| score.date == date);
        (date, scores.map(Score::over_par).reduce(|a, b| a + b))
    };
    let days: Vec<_> =
        stats.dates.start().iter_days().take_while(|date| stats.dates.contains(date)).map(over_par).collect();
    Card::new(Tone::Plain, "Stats", format!("For {name}, in this server."))
        .field("Points", format!("Week {} · Month {} · All {}", week.points, month.points, all.points))
        .field("Streak", format!("{} · best {}", counted(streak.current, "day"), streak.best))
        .field(
            "At par",
            format!("{}%: {} of {}", all.percent_at_par(), all.at_par, counted(all.solves, "solve")),
        )
        .picture(scenes::form(&days))
        .footer(format!("The chart adds up each day's solves, over the last {} days.", days.len()))
        .into()
}
