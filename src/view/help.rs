//! `/help`, and the post's "How to play".

use super::{
    lesson,
    message::{Card, Message, Tone},
};
use crate::puzzle::Rules;

fn idea(rules: Rules) -> String {
    let unit = if rules == Rules::Classic { "presses" } else { "strokes" };
    format!(
        "Golf for puzzles. Solve each daily scramble in as few {unit} as you can. **Par** is the proven fewest."
    )
}

fn scoring(rules: Rules) -> &'static str {
    match rules {
        Rules::Classic => {
            "You have one ranked attempt at each daily, and every press is a stroke. Undo and Reset are free but \
            refund nothing. A hint adds 2 strokes, and so does a typed list that does not solve. A solve earns 100 × par ÷ strokes \
            points, and at least 10."
        }
        Rules::Nudge => {
            "A press is 1 stroke. A **nudge** moves a single reel or gate, for 2. Undo and Reset give the strokes back, \
            and you can try again until the daily closes: your best solve counts. A hint adds 2 strokes for good. A solve earns \
            100 × par ÷ strokes points, and at least 10."
        }
    }
}

pub fn how_to_play(rules: Rules) -> Message {
    let advice = match rules {
        Rules::Classic => {
            "Trial and error will not get you far, but each puzzle has a simple method. The lessons take about five minutes."
        }
        Rules::Nudge => "Nudges alone finish any board. The lessons show how to save strokes.",
    };
    let card = Card::new(Tone::Plain, "How to play", idea(rules))
        .field(
            "Reels",
            "Make every reel show the same digit. A button turns each reel by its distance from that button.",
        )
        .field(
            "Think-a-Dot",
            "Drop marbles through gates that flip as they pass, until the dots match the target.",
        )
        .field("Scoring", scoring(rules))
        .field("New here?", advice);
    Message::from(card).row(lesson::start_buttons(crate::catalogue::Language::ENGLISH, ))
}

pub fn help(rules: Rules) -> Message {
    let card = Card::new(Tone::Plain, "Parbot", idea(rules))
        .field("Scoring", scoring(rules))
        .field(
            "Play",
            "`/play` opens or resumes today's board\n`/submit` plays a typed list, such as `D+2 E-2` or `A1 C4`\n\
             `/learn` teaches the methods\n`/practice` deals unranked boards\n\
             `/solve` solves any position, and warns before it spoils a daily",
        )
        .field("Compete", "`/leaderboard` and `/stats` show the standings\n`/remind` sends a direct message before a daily closes")
        .field("Admins", "`/setup` chooses the channel, time, rules and difficulty\n`/admin` pauses, voids, exports and erases")
        .field(
            "Privacy",
            "I keep your id, your display name, and your moves and scores. I keep no chat. `/mydata export` shows all of it, \
             and `/mydata delete` removes it. A server's data goes 30 days after I am removed. To report a problem, use the contact in my profile.",
        );
    Message::from(card).row(lesson::start_buttons(crate::catalogue::Language::ENGLISH, ))
}
