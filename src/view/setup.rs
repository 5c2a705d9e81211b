//! The answer to `/setup`, and the summary of a server's settings.

use super::{
    message::{Card, Message, Tone},
    text,
};
use crate::{
    game::{
        Keyed,
        server::{Mode, Server},
    },
    puzzle::Rules,
};

/// What `/setup` does about today's post.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Posting {
    First,
    Again,
    Unchanged,
}

pub(super) fn settings(card: Card, server: &Server) -> Card {
    let puzzles: Vec<&str> = server.puzzles.iter().map(|kind| kind.name()).collect();
    let mode = match server.mode {
        Mode::Open => "open (one scramble for everyone)",
        Mode::Race => "race (sealed scrambles, and time breaks ties)",
    };
    let rules = match server.rules {
        Rules::Nudge => "nudge (anyone can finish, and the best try counts)",
        Rules::Classic => "classic (presses only, and one try)",
    };
    let summary = format!(
        "Channel: <#{}>\nTime: {} in `{}`\nPuzzles: {}\nMode: {mode}\nRules: {rules}\nDifficulty: {}\nPings: {}",
        server.channel,
        server.schedule.time.format("%H:%M"),
        server.schedule.zone,
        text::list(&puzzles, "and"),
        server.difficulty.key(),
        server.ping_role.map_or("nobody".to_owned(), |role| format!("<@&{role}>")),
    );
    let next = if server.paused {
        "Paused until `/admin resume`.".to_owned()
    } else {
        text::moment(server.next_post_at)
    };
    card.field("Settings", summary).field("Next post", next)
}

pub fn done(server: &Server, posting: Posting, role_is_pingable: bool) -> Message {
    let body = match posting {
        Posting::First => format!("Today's daily is on its way to <#{}>.", server.channel),
        Posting::Again => {
            format!(
                "Today's scrambles will be posted again in <#{}>. Other changes apply from the next daily.",
                server.channel
            )
        }
        Posting::Unchanged => "Changes apply from the next daily.".to_owned(),
    };
    let mut card = settings(Card::new(Tone::Good, "Parbot is set up", body), server);
    if let Some(role) = server.ping_role.filter(|_| !role_is_pingable) {
        card.tone = Tone::Warning;
        card = card.field(
            "⚠️ That role cannot be pinged",
            format!("<@&{role}> cannot be mentioned, so it will not be notified. Allow anyone to mention it in the role's settings."),
        );
    }
    if !server.can_delete {
        card = card.footer("Optional: with Manage Messages in that channel, I delete replies that would give the answer away.");
    }
    card.into()
}
