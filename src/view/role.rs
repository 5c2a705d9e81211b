//! What is wrong with a role that a server's settings name.

use super::message::{Card, Message, Tone};
use super::text;
use crate::catalogue::{Language, t};
use crate::game::ids::{ChannelId, RoleId};
use crate::game::role::RoleProblem;

fn rights(language: Language, bits: u64) -> String {
    let held: Vec<u32> = (0..u64::BITS).filter(|bit| bits >> bit & 1 == 1).collect();
    text::first_few(language, held.into_iter().map(|bit| t!(language, "role-right", bit = bit)))
}

fn cause(language: Language, problem: &RoleProblem) -> String {
    match problem {
        RoleProblem::Gone => t!(language, "role-problem-gone"),
        RoleProblem::Managed => t!(language, "role-problem-managed"),
        RoleProblem::Powerful { rights: bits, channel: None } => {
            t!(language, "role-problem-rights", rights = rights(language, *bits))
        }
        RoleProblem::Powerful { rights: bits, channel: Some(channel) } => t!(
            language,
            "role-problem-channel-rights",
            rights = rights(language, *bits),
            channel = text::channel(ChannelId::new(*channel))
        ),
        RoleProblem::BotLacksPermission { link } => t!(language, "role-problem-invite", link = link.as_str()),
        RoleProblem::AboveBot => t!(language, "role-problem-above-bot"),
        RoleProblem::CallerLacksPermission => t!(language, "role-problem-caller-lacks-permission"),
        RoleProblem::AboveCaller => t!(language, "role-problem-above-caller"),
        RoleProblem::OwnerLacksSecondFactor => t!(language, "role-problem-second-factor"),
        RoleProblem::Refused => t!(language, "role-problem-unexplained"),
    }
}

/// Why `/setup` does not take a champion's role.
pub(super) fn refusal(language: Language, role: RoleId, problem: &RoleProblem) -> String {
    t!(language, "error-role", role = text::role(role), problem = cause(language, problem))
}

pub(super) fn add_to_status(language: Language, card: Card, problem: Option<RoleProblem>) -> Card {
    let Some(problem) = problem else { return card };
    Card { tone: Tone::Warning, ..card }.field(t!(language, "status-role-title"), cause(language, &problem))
}

pub(super) fn add_ping_to_status(language: Language, card: Card, is_gone: bool) -> Card {
    if !is_gone {
        return card;
    }
    Card { tone: Tone::Warning, ..card }
        .field(t!(language, "status-ping-gone-title"), t!(language, "status-ping-gone"))
}

/// Adds to the answer to an erasure that the champion's role has to be taken by hand, unless it was taken back.
pub fn after_erasure(language: Language, answer: Message, is_taken_back: bool) -> Message {
    if is_taken_back {
        return answer;
    }
    Message { text: format!("{}\n{}", answer.text, t!(language, "role-not-taken-back")), ..answer }
}
