//! Limits that are kept under a keyed hash, so that deleting one's data lifts none of them.

use crate::app::App;
use crate::app::rounds::round_result;
use crate::game::day::Day;
use crate::game::ids::{ServerId, UserId};
use crate::game::round::RoundState;
use crate::game::{Date, Time};
use crate::store::outbox::Urgency;
use crate::store::restrictions::{self, Restriction};
use crate::store::{self, Change, Db, attempts, outbox, rounds};

impl App {
    /// Called before a member is erased in one server or in all, which must not buy a second ranked attempt. Their
    /// invitations lapse, and their duels are looked at once they are gone.
    pub(crate) async fn keep_limits(
        &self,
        db: &mut Change,
        user: UserId,
        server: Option<ServerId>,
        now: Time,
    ) -> store::Result<()> {
        for attempt in attempts::in_open_contests(db, user, now).await? {
            if server.is_some_and(|server| server != attempt.server) {
                continue;
            }
            if let Some(round) = attempt.contest.round() {
                if !attempt.is_unseen() {
                    rounds::restrict(db, round, &self.secret.pseudonym_in_round(round, user)).await?;
                }
                outbox::update_round(db, round, Urgency::Routine, now).await?;
            }
            if let Some(date) = attempt.daily_date() {
                self.restrict(db, attempt.server, date, user, Restriction::RankedAttempt(attempt.kind()))
                    .await?;
            }
        }
        for duel in rounds::running_duels(db, user, server, now).await? {
            match duel.state {
                RoundState::Invited => round_result::close(db, &duel, now).await?,
                _ => rounds::set_check(db, duel.id, Some(now)).await?,
            }
        }
        Ok(())
    }

    pub(crate) async fn is_restricted(
        &self,
        db: &mut Db,
        day: &Day,
        user: UserId,
        restriction: Restriction,
    ) -> store::Result<bool> {
        restrictions::applies(db, day, &self.secret.pseudonym(day.server, day.date, user), restriction).await
    }

    pub(crate) async fn restrict(
        &self,
        db: &mut Db,
        server: ServerId,
        date: Date,
        user: UserId,
        restriction: Restriction,
    ) -> store::Result<()> {
        restrictions::add(db, server, date, &self.secret.pseudonym(server, date, user), restriction).await
    }
}
