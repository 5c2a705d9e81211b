//! The daily post: yesterday's recap, then today's scrambles.

use super::{
    leaderboard,
    message::{Button, Card, Message, Tone},
    scenes,
    text::{self, against_par, block, counted},
};
use crate::{
    game::{
        Date,
        day::Day,
        player::Player,
        score::Score,
        scramble::Scramble,
        server::{Mode, Server},
        standings::{self, Placed, Season, Total},
    },
    puzzle::{Kind, Rules},
    request::button_id::ButtonId,
};

const LONGEST_BAR: usize = 12;
/// The chart's rows: a label, and the most strokes over par that it takes.
const SPREAD: [(&str, u32); 5] = [("par", 0), ("+1-2", 2), ("+3-5", 5), ("+6-9", 9), ("+10", u32::MAX)];

#[derive(Clone, Debug)]
pub struct Recap {
    pub day: Day,
    pub results: Vec<(Player, Score)>,
    /// The final standings of each season that has ended since that day.
    pub seasons: Vec<(Season, Vec<Placed<Total>>)>,
}

pub(super) fn play_button(date: Date, kind: Kind) -> Button {
    Button::new(format!("Play {}", kind.name()), ButtonId::Play { date, kind }).primary()
}

pub(super) fn leaderboard_button() -> Button {
    Button::new("Leaderboard", ButtonId::Leaderboard)
}

pub fn show(server: &Server, day: &Day, recap: Option<&Recap>) -> Message {
    let intro = match (day.mode, day.rules()) {
        (Mode::Race, _) => "**Race day.** Play reveals a scramble of your own and starts your clock.",
        (Mode::Open, Rules::Classic) => "Solve each in as few presses as you can.",
        (Mode::Open, Rules::Nudge) => {
            "Solve each in as few strokes as you can. A press costs 1 and a nudge 2. Your best try counts."
        }
    };
    let footer = match (day.mode, server.can_delete) {
        (Mode::Race, _) => "Fewest strokes wins, and time breaks ties.",
        (Mode::Open, true) => "You can also reply to this post with your moves. Leave the ping on.",
        (Mode::Open, false) => {
            "You can also reply to this post with your moves in ||spoiler bars||. Leave the ping on."
        }
    };
    let body = format!("{intro} Closes {}.", text::relative(day.closes_at));
    let mut today = Card::new(Tone::Plain, format!("⛳ {}", text::day(day.date)), body)
        .footer(footer)
        .picture(scenes::daily(day));
    for daily in &day.dailies {
        let shown = match day.mode {
            Mode::Open => format!("`{}`", daily.position),
            Mode::Race => format!("{}, sealed", daily.position.board()),
        };
        today = today.field(format!("{} · par {}", daily.kind().name(), daily.par), shown);
    }

    let message = Message {
        text: server.ping_role.map(|role| format!("<@&{role}> Today's puzzles are up.")).unwrap_or_default(),
        ping: server.ping_role,
        ..Message::from(today)
    };
    message
        .with_card_above(recap.map(recap_card))
        .row(day.dailies.iter().map(|daily| play_button(day.date, daily.kind())))
        .row([leaderboard_button(), Button::new("How to play", ButtonId::HowToPlay)])
}

/// The line that credits everyone in first place.
fn winners(rows: &[Placed<Total>], detail: impl Fn(&Total) -> String) -> Option<String> {
    let total = &rows.first()?.record;
    let players: Vec<&Player> = rows.iter().take_while(|row| row.place == 1).map(|row| &row.player).collect();
    Some(format!("{} ({})", text::names(&players), detail(total)))
}

fn recap_card(recap: &Recap) -> Card {
    let champion = |(season, rows): &(Season, Vec<Placed<Total>>)| {
        let winners = winners(rows, |total| counted(total.points, "point"))?;
        let title =
            if rows.get(1).is_some_and(|second| second.place == 1) { "Champions" } else { "Champion" };
        Some(format!("🏆 {title} of {}: {winners}", leaderboard::season(*season)))
    };
    let mut lines: Vec<String> = recap.seasons.iter().filter_map(champion).collect();
    let tone = if lines.is_empty() { Tone::Quiet } else { Tone::Gold };
    if recap.day.voided {
        lines.push("This day was voided. It counts for nothing and breaks no streak.".to_owned());
    }
    let mut card = Card::new(tone, format!("Recap of {}", text::day(recap.day.date)), lines.join("\n"));
    for daily in &recap.day.dailies {
        let mut heading = format!("{} · par {}", daily.kind().name(), daily.par);
        if recap.day.rules() == Rules::Nudge {
            let scores =
                recap.results.iter().map(|(_, score)| score).filter(|score| score.kind == daily.kind());
            heading.extend(scores.map(|score| score.strokes).min().map(|best| format!(" · best {best}")));
        }
        card = card.field(heading, puzzle_recap(recap, *daily));
    }
    card
}

fn puzzle_recap(recap: &Recap, daily: Scramble) -> String {
    let results = recap.results.iter().filter(|(_, score)| score.kind == daily.kind());
    let rows =
        standings::rank(results.map(|(player, score)| (player.clone(), Total::of(&[*score]))).collect());
    let detail = |total: &Total| match total.race_ms {
        Some(ms) => format!("{}, {}", against_par(total.over_par()), text::race_time(ms)),
        None => against_par(total.over_par()),
    };
    let solution = match recap.day.mode {
        Mode::Open => {
            daily.position.solve().map(|solution| format!("Optimal: `{solution}`")).unwrap_or_default()
        }
        Mode::Race => "Each racer had their own scramble.".to_owned(),
    };
    match winners(&rows, detail) {
        Some(winners) => format!("🥇 {winners}\n{}{solution}", block(spread(&rows))),
        None => format!("No ranked solves.\n{solution}"),
    }
}

/// A bar chart of how many solvers finished how far over par.
fn spread(rows: &[Placed<Total>]) -> String {
    let mut counts = [0; SPREAD.len()];
    for row in rows {
        counts[SPREAD.iter().take_while(|(_, most)| row.record.over_par() > *most).count()] += 1;
    }
    let scale = counts.into_iter().max().unwrap_or(0).max(LONGEST_BAR / 4);
    let shown = counts.iter().rposition(|&count| count > 0).map_or(0, |last| last + 1);
    let bar = |(&(label, _), &count): (&(&str, u32), &usize)| {
        format!("{label:<4} {} {count}", "█".repeat((count * LONGEST_BAR).div_ceil(scale)))
    };
    SPREAD.iter().zip(&counts).take(shown).map(bar).collect::<Vec<_>>().join("\n")
}
