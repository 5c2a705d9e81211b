//! A member's card of a day. It holds only strokes against par, so it tells nothing of any move.

use super::message::{Button, Card, Message, Tone};
use super::text;
use crate::catalogue::{Language, t};
use crate::game::Keyed;
use crate::game::attempt::Attempt;
use crate::game::day::{Day, SendFailure};
use crate::game::ids::ChannelId;
use crate::game::player::Player;
use crate::request::button_id::ButtonId;

const STRIP_LENGTH: u32 = 5;

#[derive(Clone, Debug)]
pub struct Summary {
    pub day: Day,
    /// Those that have a result.
    pub attempts: Vec<Attempt>,
    /// The member's streak on that day, if the day is part of one.
    pub streak: Option<u32>,
}

/// Par is a row of stars. Any other solve fills par's share of its strokes, and at least one square.
fn strip(par: u32, strokes: Option<u32>) -> String {
    if strokes == Some(par) {
        return "⭐".repeat(STRIP_LENGTH as usize);
    }
    let filled = strokes.map_or(0, |strokes| (STRIP_LENGTH * par / strokes).max(1));
    "🟩".repeat(filled as usize) + &"⬜".repeat((STRIP_LENGTH - filled) as usize)
}

fn line(language: Language, attempt: &Attempt) -> String {
    let (par, strokes) = (attempt.play.par(), attempt.play.best().map(|best| best.strokes));
    let score = strokes.map_or_else(|| "✗".to_owned(), |strokes| text::against_par(language, strokes - par));
    let mut line = format!("{} {} {score}", strip(par, strokes), attempt.kind().name_in(language));
    match attempt.counts() {
        true => line.extend(attempt.race_ms().map(|ms| format!(" · {}", text::race_time(language, ms)))),
        false if strokes.is_some() => line += &format!(" · {}", t!(language, "share-unranked")),
        false => {}
    }
    line
}

/// It has no markup and only standard emoji, so that it reads the same outside Discord.
pub fn text(language: Language, summary: &Summary) -> String {
    let streak = summary.streak.map(|days| format!(" · 🔥 {}", t!(language, "days", count = days)));
    let lines = summary.attempts.iter().map(|attempt| format!("\n{}", line(language, attempt)));
    summary.day.name() + &streak.unwrap_or_default() + &lines.collect::<String>()
}

pub fn card(language: Language, summary: &Summary, player: &Player) -> Message {
    let play = ButtonId::PlayFromCard { date: summary.day.date, sharer: player.id };
    Message::text(format!("{} · {}", text::name(language, player), text(language, summary)))
        .row([Button::new(t!(language, "button-play-now"), play)])
}

/// The answer to Share. A phone copies a message's whole content and none of its cards, so the content is the text alone.
pub fn queued(
    language: Language,
    text: String,
    channel: ChannelId,
    is_posted: bool,
    failure: Option<SendFailure>,
) -> Message {
    let channel = text::channel(channel);
    let news = match failure {
        Some(why) => {
            t!(
                language,
                "share-failed",
                channel = channel,
                cause = t!(language, &format!("failure-{}", why.key()))
            )
        }
        None if is_posted => t!(language, "share-updated", channel = channel),
        None => t!(language, "share-posted", channel = channel),
    };
    let tone = if failure.is_some() { Tone::Warning } else { Tone::Good };
    Message::text(text)
        .card(Some(Card::new(tone, t!(language, "button-share"), news).footer(t!(language, "share-copy"))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_par_has_stars_and_only_no_solve_is_blank() {
        let strips = [Some(20), Some(21), Some(40), Some(500), None].map(|strokes| strip(20, strokes));
        assert_eq!(strips, ["⭐⭐⭐⭐⭐", "🟩🟩🟩🟩⬜", "🟩🟩⬜⬜⬜", "🟩⬜⬜⬜⬜", "⬜⬜⬜⬜⬜"]);
    }
}
