//! Playing the boards of a round or duel, and seeing where one stands.

use super::round_result;
use crate::app::dailies::sealed::Sealed;
use crate::app::reply::{Outcome, PendingEffect};
use crate::app::{App, Result};
use crate::game::Time;
use crate::game::attempt::Attempt;
use crate::game::contest::Contest;
use crate::game::ids::RoundId;
use crate::game::round::{Round, RoundState};
use crate::game::standings::rank;
use crate::request::Caller;
use crate::request::button_id::RoundControl;
use crate::request::error::{RoundError, UserError};
use crate::store::outbox::Urgency;
use crate::store::{Change, Db, attempts, outbox, rounds};
use crate::view::board::BoardState;
use crate::view::{self};

/// Loads a round that a button names.
pub(crate) async fn find_round(db: &mut Db, caller: &Caller, id: RoundId) -> Result<Round> {
    Ok(rounds::get(db, id).await?.filter(|round| round.server == caller.server).ok_or(RoundError::Gone)?)
}

impl App {
    /// Only a player's first tap and Next board deal a board, so that no clock starts by surprise.
    pub(crate) async fn play_round(
        &self,
        caller: &Caller,
        id: RoundId,
        control: RoundControl,
        now: Time,
    ) -> Result<Outcome> {
        let mut reader = self.store.read().await?;
        let round = find_round(&mut reader, caller, id).await?;
        let mut begun = attempts::in_round(&mut reader, id, caller.player.id).await?;
        if begun.is_empty() {
            self.may_join(&mut reader, caller, &round, now).await?;
        }
        drop(reader);
        if round.opponent.is_some() {
            return match begun.pop() {
                None => self.deal_board(caller, &round, 0, now).await,
                // A turn runs from when its board is shown, and this one never was.
                Some(attempt) if round.is_apart && round.is_open(now) && attempt.is_unseen() => {
                    let mut db = self.store.write().await?;
                    self.may_join_again(&mut db, caller, id, now).await?;
                    self.show_new_board(db, caller, &round, attempt, now).await
                }
                Some(attempt) => self.resume(caller, attempt.as_of(now), now).await,
            };
        }
        let begun = Vec::from_iter(begun.into_iter().map(|attempt| attempt.as_of(now)));
        let in_play = begun.iter().filter(|attempt| round.is_open(now) && attempt.play.is_in_play());
        let current =
            in_play.max_by_key(|attempt| (attempt.play.best().is_none(), attempt.events.last().copied()));
        let has_next = round.is_open(now) && begun.len() < round.scrambles.len();
        match (control, current) {
            (RoundControl::Standing, _) => {}
            (RoundControl::NextBoard, _) if has_next && current.is_none_or(|it| it.play.best().is_some()) => {
                return self.deal_board(caller, &round, begun.len() as u8, now).await;
            }
            (_, Some(attempt)) => return self.resume(caller, attempt.clone(), now).await,
            (_, None) if begun.is_empty() => return self.deal_board(caller, &round, 0, now).await,
            (_, None) => {}
        }
        let table = rank(rounds::table(&mut *self.store.read().await?, id).await?);
        let (is_open, round) = (round.is_open(now), self.as_members_read_it(round));
        let standing =
            view::round::standing(caller.language, caller.player.id, (&round, is_open), &table, &begun);
        Ok(Outcome::replace(standing))
    }

    async fn deal_board(&self, caller: &Caller, round: &Round, board: u8, now: Time) -> Result<Outcome> {
        let id = round.id;
        let (live, rng) = (
            self.live_scrambles(caller, now).await?,
            self.secret.round_rng(id, board, Some(caller.player.id)),
        );
        let model = round.scrambles[usize::from(board)];
        let (scramble, mut db) = self.deal_sealed(Sealed::Round(id, board), model, live, rng).await?;
        self.may_join_again(&mut db, caller, id, now).await?;
        let (boards, is_duel) = (round.scrambles.len() as u8, round.opponent.is_some());
        let contest = Contest::Round { id, board, boards, is_duel, closes_at: round.closes_at };
        let attempt = Attempt::new(attempts::new_id(&mut db, now).await?, caller.start(), contest, scramble);
        self.save_player(&mut db, caller).await?;
        attempts::begin(&mut db, &attempt, now).await?;
        if board == 0 && !is_duel {
            outbox::update_round(&mut db, id, Urgency::Routine, now).await?;
        }
        self.show_new_board(db, caller, round, attempt, now).await
    }

    async fn show_new_board(
        &self,
        mut db: Change,
        caller: &Caller,
        round: &Round,
        mut attempt: Attempt,
        now: Time,
    ) -> Result<Outcome> {
        if round.is_apart {
            rounds::start_turn(&mut db, round.id, attempt.id, now).await?;
        }
        if round.opponent.is_some() {
            // It is loaded again for the end of its turn and the opponent's name.
            attempt = attempts::get(&mut db, attempt.id).await?.ok_or(UserError::BoardGone)?;
        }
        let effect = PendingEffect::clock(&attempt, caller);
        let board = self.commit_and_show(db, caller, attempt, BoardState::default(), now).await?;
        Ok(Outcome::private(board).with_effect(effect))
    }

    /// Asks again under the writer, as the round may have closed meanwhile.
    async fn may_join_again(&self, db: &mut Db, caller: &Caller, id: RoundId, now: Time) -> Result<()> {
        let round = find_round(db, caller, id).await?;
        self.may_join(db, caller, &round, now).await
    }

    /// An excluded member plays a duel that was accepted before, as the exclusion only decides whether it counts.
    async fn may_join(&self, db: &mut Db, caller: &Caller, round: &Round, now: Time) -> Result<()> {
        let user = caller.player.id;
        let refusal =
            if rounds::is_restricted(db, round.id, &self.secret.pseudonym_in_round(round.id, user)).await? {
                RoundError::Spent
            } else if round.opponent.is_some() && !round.is_duellist(user) {
                RoundError::NotYourDuel
            } else if round.state == RoundState::Invited && round.is_running(now) {
                RoundError::NotAccepted
            } else if !matches!(round.state, RoundState::Open | RoundState::Closed) {
                RoundError::InvitationOver
            } else if !round.is_open(now) {
                RoundError::Closed
            } else if round.opponent.is_none() && self.is_excluded(db, round.server, user).await? {
                RoundError::Excluded
            } else {
                return Ok(());
            };
        Err(refusal.into())
    }

    /// A host frees the channel of a round that nobody else has joined.
    pub(crate) async fn end_own_round(&self, caller: &Caller, id: RoundId, now: Time) -> Result<Outcome> {
        let mut db = self.store.write().await?;
        let round = find_round(&mut db, caller, id).await?;
        if round.opponent.is_some() || round.host.member() != Some(caller.player.id) {
            return Err(UserError::NotYours.into());
        }
        if round.is_open(now) && rounds::has_others(&mut db, id, caller.player.id).await? {
            return Err(RoundError::NotAlone.into());
        }
        round_result::close(&mut db, &round, now).await?;
        db.commit().await?;
        Ok(Outcome::replace(view::round::ended(caller.language)))
    }
}
