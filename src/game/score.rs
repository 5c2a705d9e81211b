//! What a ranked solve is worth.

use super::Date;
use crate::puzzle::Kind;

/// A ranked solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub date: Date,
    pub kind: Kind,
    pub strokes: u32,
    pub par: u32,
    pub points: u32,
    pub race_ms: Option<i64>,
}

impl Score {
    pub fn over_par(&self) -> u32 {
        self.strokes.saturating_sub(self.par)
    }
}
