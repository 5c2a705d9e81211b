//! Inviting to a duel, and answering an invitation.

use super::round::{Terms, find_round};
use crate::app::inspector::ChannelInspector;
use crate::app::reply::Outcome;
use crate::app::{App, Result};
use crate::game::Time;
use crate::game::ids::{Participant, RoundId, UserId};
use crate::game::ladder::Level;
use crate::game::round::{DUEL_LASTS, RoundState, Size};
use crate::puzzle::Kind;
use crate::request::Caller;
use crate::request::error::RoundError;
use crate::store::outbox::Urgency;
use crate::store::{outbox, rounds};
use crate::view;

impl App {
    pub(crate) async fn invite(
        &self,
        caller: &Caller,
        opponent: UserId,
        (kind, level): (Option<Kind>, Option<Level>),
        channels: &impl ChannelInspector,
        now: Time,
    ) -> Result<Outcome> {
        if opponent == caller.player.id {
            return Err(RoundError::Yourself.into());
        }
        self.start_round(
            caller,
            Terms { kind, level, size: Size::USUAL, opponent: Some(opponent) },
            channels,
            now,
        )
        .await
    }

    /// Opens the duel and the opponent's board. Accepting again only opens the board again.
    pub(crate) async fn accept(&self, caller: &Caller, id: RoundId, now: Time) -> Result<Outcome> {
        let mut db = self.store.write().await?;
        let round = find_round(&mut db, caller, id).await?;
        if round.opponent != Some(Participant::Member(caller.player.id)) {
            return Err(RoundError::NotInvited.into());
        }
        if round.state == RoundState::Invited && round.is_running(now) {
            let host = round.host.member().ok_or(RoundError::OpponentGone)?;
            if self.is_excluded(&mut db, round.server, caller.player.id).await? {
                return Err(RoundError::Excluded.into());
            }
            let others = rounds::ending_after(&mut db, round.server, now).await?;
            for (user, refusal) in [(caller.player.id, RoundError::Busy), (host, RoundError::OpponentBusy)] {
                if others.iter().any(|other| other.is_open(now) && other.is_duellist(user)) {
                    return Err(refusal.into());
                }
            }
            self.save_player(&mut db, caller).await?;
            rounds::set_state(&mut db, id, RoundState::Open, now + DUEL_LASTS).await?;
            outbox::update_round(&mut db, id, Urgency::Urgent, now).await?;
        }
        db.commit().await?;
        self.play_round(caller, id, now).await
    }

    /// The opponent declines an invitation, or its host withdraws it.
    pub(crate) async fn decline(&self, caller: &Caller, id: RoundId, now: Time) -> Result<Outcome> {
        let mut db = self.store.write().await?;
        let round = find_round(&mut db, caller, id).await?;
        if !round.is_duellist(caller.player.id) {
            return Err(RoundError::NotInvited.into());
        }
        if !round.is_running(now) {
            return Err(RoundError::InvitationOver.into());
        }
        if round.state == RoundState::Open {
            return Err(RoundError::Accepted.into());
        }
        rounds::set_state(&mut db, id, RoundState::Declined, now).await?;
        outbox::update_round(&mut db, id, Urgency::Urgent, now).await?;
        db.commit().await?;
        Ok(Outcome::replace(view::round::declined(caller.language)))
    }

    pub(crate) async fn rematch(
        &self,
        caller: &Caller,
        id: RoundId,
        channels: &impl ChannelInspector,
        now: Time,
    ) -> Result<Outcome> {
        let mut db = self.store.read().await?;
        let round = find_round(&mut db, caller, id).await?;
        let own = Participant::Member(caller.player.id);
        let other =
            round.opponent.filter(|_| round.is_duellist(caller.player.id)).ok_or(RoundError::NotYourDuel)?;
        let other = if other == own { round.host } else { other };
        let opponent = other.member().ok_or(RoundError::OpponentGone)?;
        // If both press Rematch, the second accepts the first's invitation.
        let running = rounds::ending_after(&mut db, round.server, now).await?;
        drop(db);
        match running.iter().find(|round| {
            round.state == RoundState::Invited && (round.host, round.opponent) == (other, Some(own))
        }) {
            Some(invitation) => self.accept(caller, invitation.id, now).await,
            None => {
                self.invite(
                    caller,
                    opponent,
                    (Some(round.scrambles[0].kind()), Some(round.level)),
                    channels,
                    now,
                )
                .await
            }
        }
    }
}
