//! The error for a position that has no solution.

use super::Position;

/// No presses solve the position. It prints as the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.inner().why_unsolvable())]
pub struct Unsolvable(pub(super) Position);
