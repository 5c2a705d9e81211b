//! Decides whose interaction is worked on next, so that a crowd in one server holds up no other.

use tokio::sync::{OwnedSemaphorePermit, Semaphore, SemaphorePermit};

use crate::game::ids::ServerId;
use crate::locks::Locks;

/// How many of one server's interactions are worked on at once, as each needs memory and a connection of its own.
/// If Discord takes 150 ms for an answer, nobody waits until there are 400 presses a second.
pub const PLACES: usize = 64;
/// The places beyond those, which leave room for the other servers.
const SPARE_PLACES: usize = 16;

/// What an interaction asks for.
#[derive(Clone, Copy)]
pub struct Claim {
    pub server: ServerId,
    pub is_report: bool,
}

pub struct Places {
    all: Semaphore,
    of_server: Locks<ServerId, PLACES>,
    /// A server has one report made at a time, so that it holds one of the database's few readers at most.
    reports: Locks<ServerId>,
}

pub struct Place<'a> {
    /// It can be given up as soon as the answer is made.
    pub report_turn: Option<OwnedSemaphorePermit>,
    _held: (OwnedSemaphorePermit, Option<SemaphorePermit<'a>>),
}

impl Default for Places {
    fn default() -> Self {
        Self {
            all: Semaphore::new(PLACES + SPARE_PLACES),
            of_server: Locks::default(),
            reports: Locks::default(),
        }
    }
}

impl Places {
    /// A report waits for its turn without a place, so that a queue of them holds up no press either.
    pub async fn take(&self, Claim { server, is_report }: Claim) -> Place<'_> {
        let report_turn = if is_report { Some(self.reports.lock(server).await) } else { None };
        Place { report_turn, _held: (self.of_server.lock(server).await, self.all.acquire().await.ok()) }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_server_that_has_taken_all_that_it_may_holds_up_only_itself() {
        let places = Places::default();
        let take =
            |server, is_report| places.take(Claim { server: ServerId(server), is_report }).now_or_never();
        let report = take(1, true);
        assert!(report.is_some() && take(1, true).is_none());
        let presses = Vec::from_iter(std::iter::from_fn(|| take(1, false)));
        assert_eq!(presses.len(), PLACES - 1);
        assert!(take(2, true).is_some() && take(2, false).is_some());
    }
}
