//! How many positions of a board have each par.

/// The solvable positions of a board, counted by par.
///
/// Reel positions that differ only by a common shift count once. For Think-a-Dot these are the targets
/// within reach of one start, and every start gives the same counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Census {
    by_par: Vec<u64>,
}

impl Census {
    pub(super) fn new(by_par: Vec<u64>) -> Self {
        Self { by_par }
    }

    /// The number of positions at par 0, 1, 2 and so on, up to God's number.
    pub fn by_par(&self) -> &[u64] {
        &self.by_par
    }

    /// The number of solvable positions.
    pub fn positions(&self) -> u64 {
        self.by_par.iter().sum()
    }

    /// The highest par of any position.
    pub fn gods_number(&self) -> u32 {
        self.by_par.len().saturating_sub(1) as u32
    }
}

/// Adds up groups of `(par, positions)` into a list that starts at par 0.
pub(super) fn by_par(groups: impl Iterator<Item = (u32, u64)>) -> Vec<u64> {
    let mut totals = Vec::new();
    for (par, positions) in groups {
        let par = par as usize;
        totals.resize(totals.len().max(par + 1), 0);
        totals[par] += positions;
    }
    totals
}
