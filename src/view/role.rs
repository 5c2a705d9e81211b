//! What is wrong with a role that a server's settings name.

use super::message::{Card, Tone};
use super::text;
use crate::catalogue::{Language, t};
use crate::game::Keyed;
use crate::game::ids::RoleId;
use crate::game::role::RoleProblem;

fn cause(language: Language, problem: RoleProblem) -> String {
    t!(language, &format!("role-problem-{}", problem.key()))
}

/// Why `/setup` does not take a champion's role.
pub(super) fn refusal(language: Language, role: RoleId, problem: &RoleProblem) -> String {
    t!(language, "error-role", role = text::role(role), problem = cause(language, *problem))
}

pub(super) fn add_to_status(language: Language, card: Card, problem: Option<RoleProblem>) -> Card {
    let Some(problem) = problem else { return card };
    Card { tone: Tone::Warning, ..card }.field(t!(language, "status-role-title"), cause(language, problem))
}
