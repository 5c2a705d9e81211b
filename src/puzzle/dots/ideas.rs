//! Tells a solution of Think-a-Dot in terms of the gates that it fixes and breaks.

use super::Position;
use crate::puzzle::phrase::{Phrase, phrase};
use crate::puzzle::text::joined;
use crate::puzzle::{Idea, Moves, Plan, Press};

/// Whether a nudge comes before a marble.
pub(super) fn steers(moves: &[Press]) -> bool {
    !moves.is_sorted_by_key(|press| press.is_nudge())
}

pub(super) fn plan(position: Position, moves: Moves) -> Plan {
    let mut marbles = moves.runs().filter(|run| !run[0].is_nudge());
    let idea = if steers(moves.presses()) {
        Idea::Steering
    } else if marbles.any(|run| run.len() > 1 || position.wrong() >> run[0].button() & 1 == 0) {
        Idea::TopGates
    } else {
        Idea::Follow
    };
    drop(marbles);
    Plan { idea, moves }
}

pub(super) fn reason(position: Position, press: Press) -> Phrase {
    let flipped = position.start.bits() ^ position.start.pressed(press).bits();
    let gates = |bits: u16| (1..=u16::BITS).filter(|gate| bits >> (gate - 1) & 1 == 1).collect::<Vec<_>>();
    let (fixed, broken) = (gates(flipped & position.wrong()), gates(flipped & !position.wrong()));
    let gate = press.button() + 1;
    let id = match (press.is_nudge(), fixed.len(), broken.len()) {
        (true, 1, _) => "reason-gate-fixed",
        // A shortest solution nudges a right gate only if a later marble passes it. The bottom row steers nothing.
        (true, ..) if gate < 2 * position.holes() => "reason-gate-steers",
        (true, ..) => "reason-gate-early",
        (false, _, 0) => "reason-marble-fixes",
        (false, 0, _) => "reason-marble-breaks",
        (false, ..) => "reason-marble-mixed",
    };
    let (fixes, breaks) = (fixed.len(), broken.len());
    phrase!(
        id,
        gate = gate,
        fixed = joined(fixed, ", "),
        fixes = fixes,
        broken = joined(broken, ", "),
        breaks = breaks
    )
}
