//! Inviting to a duel, answering an invitation, and listing a member's duels.

use super::duel_result;
use super::round::find_round;
use super::start::Terms;
use crate::app::inspector::ChannelInspector;
use crate::app::reply::Outcome;
use crate::app::{App, Failure, Result};
use crate::game::Time;
use crate::game::duel::{DUEL_LASTS, TURN};
use crate::game::ids::{Participant, RoundId, UserId};
use crate::game::ladder::Level;
use crate::game::round::{Round, RoundState, Size};
use crate::puzzle::Kind;
use crate::request::Caller;
use crate::request::button_id::RoundControl;
use crate::request::error::{RoundError, UserError};
use crate::store::outbox::{RoundNews, Urgency};
use crate::store::{outbox, players, rounds};
use crate::view;
use crate::view::duel::{Entry, Occasion};

impl App {
    /// A pair have one duel at a time. If they have one, it is shown, or accepted if it is what was asked for.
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
        let terms = Terms { kind, level, size: Size::USUAL, opponent: Some(opponent) };
        let id = match self.start_round(caller, terms, channels, now).await {
            Err(Failure::UserError(UserError::RoundUnderWay { id, .. })) => id,
            Err(Failure::UserError(UserError::Round(RoundError::Busy))) => {
                return self.my_duels(caller, Occasion::Full, now).await;
            }
            other => return other,
        };
        let duel = find_round(&mut *self.store.read().await?, caller, id).await?;
        let is_as_asked = kind.is_none_or(|kind| kind == duel.scrambles[0].kind())
            && level.is_none_or(|level| level == duel.levels[0]);
        if duel.state == RoundState::Invited && duel.host.member() == Some(opponent) && is_as_asked {
            return self.accept(caller, id, now).await;
        }
        self.list_duels(caller, vec![duel], Occasion::OneAlready, now).await
    }

    pub(crate) async fn my_duels(&self, caller: &Caller, occasion: Occasion, now: Time) -> Result<Outcome> {
        let duels =
            rounds::running_duels(&mut *self.store.read().await?, caller.player.id, Some(caller.server), now)
                .await?;
        self.list_duels(caller, duels, occasion, now).await
    }

    async fn list_duels(
        &self,
        caller: &Caller,
        duels: Vec<Round>,
        occasion: Occasion,
        now: Time,
    ) -> Result<Outcome> {
        let (user, mut db, mut entries) = (caller.player.id, self.store.read().await?, Vec::new());
        for duel in duels {
            let own = duel_result::side(&mut db, &duel, Participant::Member(user), now).await?;
            let other = match duel.other_than(user).and_then(Participant::member) {
                Some(other) => players::named(&mut db, caller.server, other).await?,
                None => None,
            };
            entries.push(Entry {
                duel: self.as_members_read_it(duel),
                other,
                has_played: !own.has_yet_to_solve(),
            });
        }
        Ok(Outcome::private(view::duel::list(caller.language, user, occasion, &entries)))
    }

    /// Opens the duel, and starts nobody's turn. Accepting again changes nothing.
    pub(crate) async fn accept(&self, caller: &Caller, id: RoundId, now: Time) -> Result<Outcome> {
        let mut db = self.store.write().await?;
        let mut duel = find_round(&mut db, caller, id).await?;
        if duel.opponent != Some(Participant::Member(caller.player.id)) {
            return Err(RoundError::NotInvited.into());
        }
        if duel.state == RoundState::Invited && duel.is_running(now) {
            if self.is_excluded(&mut db, duel.server, caller.player.id).await? {
                return Err(RoundError::Excluded.into());
            }
            (duel.state, duel.closes_at) =
                (RoundState::Open, now + if duel.is_apart { DUEL_LASTS } else { TURN });
            self.save_player(&mut db, caller).await?;
            rounds::set_state(&mut db, id, duel.state, duel.closes_at).await?;
            outbox::update_round(&mut db, id, Urgency::Urgent, now).await?;
            outbox::add_round_news(&mut db, id, RoundNews::Accepted, now).await?;
        }
        db.commit().await?;
        match duel.is_apart && duel.is_open(now) {
            true => self.list_duels(caller, vec![duel], Occasion::Accepted, now).await,
            false => self.play_round(caller, id, RoundControl::Play, now).await,
        }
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
        let is_host = round.host.member() == Some(caller.player.id);
        let state = if is_host { RoundState::Withdrawn } else { RoundState::Declined };
        rounds::set_state(&mut db, id, state, now).await?;
        outbox::update_round(&mut db, id, Urgency::Urgent, now).await?;
        db.commit().await?;
        Ok(Outcome::replace(view::duel::called_off(caller.language)))
    }

    /// If both press Rematch, the second accepts the first's invitation.
    pub(crate) async fn rematch(
        &self,
        caller: &Caller,
        id: RoundId,
        channels: &impl ChannelInspector,
        now: Time,
    ) -> Result<Outcome> {
        let (user, duel) = (caller.player.id, find_round(&mut *self.store.read().await?, caller, id).await?);
        let other =
            duel.other_than(user).filter(|_| duel.is_duellist(user)).ok_or(RoundError::NotYourDuel)?;
        let opponent = other.member().ok_or(RoundError::OpponentGone)?;
        self.invite(caller, opponent, (Some(duel.scrambles[0].kind()), Some(duel.levels[0])), channels, now)
            .await
    }
}
