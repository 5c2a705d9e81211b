//! Starting a round or an invitation, and playing its boards.

use chrono::TimeDelta;

use crate::app::dailies::sealed::Sealed;
use crate::app::inspector::{ChannelInspector, ChannelQuery, ChannelReport};
use crate::app::reply::{Outcome, PendingEffect};
use crate::app::{App, Result, compute};
use crate::game::attempt::Attempt;
use crate::game::ids::{Participant, RoundId, UserId};
use crate::game::ladder::{self, Level};
use crate::game::round::{INVITATION_LASTS, MOST_POSTS_IN_AN_HOUR, Round, RoundState, Size};
use crate::game::secret::Secret;
use crate::game::server::Server;
use crate::game::{Time, deal};
use crate::puzzle::Kind;
use crate::request::Caller;
use crate::request::error::{RoundError, UserError};
use crate::store::outbox::Urgency;
use crate::store::{Db, attempts, days, outbox, rounds, servers};
use crate::view::board::BoardState;
use crate::view::{self};

/// What a member asks of a new round or duel.
#[derive(Clone, Copy)]
pub(crate) struct Terms {
    pub kind: Option<Kind>,
    pub level: Option<Level>,
    pub size: Size,
    pub opponent: Option<UserId>,
}

/// Loads a round that a button names.
pub(crate) async fn find_round(db: &mut Db, caller: &Caller, id: RoundId) -> Result<Round> {
    Ok(rounds::get(db, id).await?.filter(|round| round.server == caller.server).ok_or(RoundError::Gone)?)
}

/// Checks a new round against those of the last hour.
fn check_room(
    recent: &[Round],
    secret: &Secret,
    caller: &Caller,
    opponent: Option<UserId>,
    now: Time,
) -> Result<()> {
    let user = caller.player.id;
    let pseudonym = Some(secret.pseudonym_in_server(caller.server, user).to_vec());
    let is_own = |round: &Round| round.host.member() == Some(user) || round.host_pseudonym == pseudonym;
    let mut running = recent.iter().filter(|round| round.is_running(now));
    if let Some(opponent) = opponent {
        // An invitation that someone else has sent a member does not stop them from sending their own.
        if running.clone().any(|round| {
            (round.opponent.is_some() && is_own(round)) || (round.is_duellist(user) && round.is_open(now))
        }) {
            return Err(RoundError::Busy.into());
        }
        if running.any(|round| round.is_duellist(opponent)) {
            return Err(RoundError::OpponentBusy.into());
        }
        let pair = Some(secret.pseudonym_of_pair(caller.server, user, opponent).to_vec());
        let was_refused = |round: &Round| {
            is_own(round)
                && (round.opponent == Some(Participant::Member(opponent)) || round.pair_pseudonym == pair)
                && round.is_unasked_post()
                && now - round.closes_at < INVITATION_LASTS
        };
        if recent.iter().any(was_refused) {
            return Err(RoundError::JustDeclined.into());
        }
    } else if let Some(round) =
        running.find(|round| round.opponent.is_none() && round.channel == caller.channel)
    {
        return Err(UserError::RoundUnderWay(round.id).into());
    }
    let posts = recent.iter().filter(|round| {
        is_own(round) && round.is_unasked_post() && now - round.created_at < TimeDelta::hours(1)
    });
    if !caller.is_admin && posts.count() >= MOST_POSTS_IN_AN_HOUR {
        return Err(RoundError::TooMany.into());
    }
    Ok(())
}

impl App {
    /// A round with its times by Discord's clock, which the game's time may be ahead of.
    pub(crate) fn as_members_read_it(&self, round: Round) -> Round {
        let lead = self.timeline().lead();
        Round { created_at: round.created_at - lead, closes_at: round.closes_at - lead, ..round }
    }

    async fn may_start(&self, db: &mut Db, caller: &Caller, terms: Terms, now: Time) -> Result<Server> {
        if !terms.size.is_allowed(caller.is_admin) {
            return Err(RoundError::TooLarge.into());
        }
        let server = servers::get(db, caller.server).await?.ok_or(UserError::NotSetUp)?;
        if days::is_thread(db, caller.channel).await? {
            return Err(RoundError::InDiscussion.into());
        }
        if self.is_excluded(db, caller.server, caller.player.id).await? {
            return Err(RoundError::Excluded.into());
        }
        if let Some(opponent) = terms.opponent
            && self.is_excluded(db, caller.server, opponent).await?
        {
            return Err(RoundError::OpponentExcluded.into());
        }
        check_room(
            &rounds::ending_after(db, caller.server, now - TimeDelta::hours(1)).await?,
            &self.secret,
            caller,
            terms.opponent,
            now,
        )?;
        Ok(server)
    }

    pub(crate) async fn start_round(
        &self,
        caller: &Caller,
        terms: Terms,
        channels: &impl ChannelInspector,
        now: Time,
    ) -> Result<Outcome> {
        let id = RoundId(caller.event.0);
        let mut reader = self.store.read().await?;
        if let Some(started_already) = rounds::get(&mut reader, id).await? {
            return Ok(Outcome::private(view::round::started(
                caller.language,
                &self.as_members_read_it(started_already),
            )));
        }
        let server = self.may_start(&mut reader, caller, terms, now).await?;
        drop(reader);
        let query = ChannelQuery { server: server.id, channel: caller.channel, ping_role: None, post: None };
        let report = Box::pin(channels.inspect(query)).await.ok_or(UserError::PermissionsUnknown)?;
        let ChannelReport::Usable { .. } = report else { return Err(RoundError::CannotPost.into()) };

        let level = terms.level.unwrap_or(server.difficulty.level(self.today(server.id, now).await?));
        let kind = terms.kind.or(server.puzzles.first().copied()).unwrap_or(Kind::Reels);
        let (rung, secret) = (
            ladder::for_a_race(&self.settings.ladder.practice(kind, level, server.rules)),
            self.secret.clone(),
        );
        let deal_board = move |board| deal::draw(&rung, &[], &mut secret.round_rng(id, board as u8, None));
        let scrambles = compute(move || (0..terms.size.boards).map(deal_board).collect()).await;
        let (state, lasts) = match terms.opponent {
            Some(_) => (RoundState::Invited, INVITATION_LASTS),
            None => (RoundState::Open, TimeDelta::minutes(terms.size.minutes.into())),
        };
        let round = Round {
            id,
            server: server.id,
            channel: caller.channel,
            host: Participant::Member(caller.player.id),
            opponent: terms.opponent.map(Participant::Member),
            host_pseudonym: Some(self.secret.pseudonym_in_server(server.id, caller.player.id).to_vec()),
            pair_pseudonym: terms
                .opponent
                .map(|other| self.secret.pseudonym_of_pair(server.id, caller.player.id, other).to_vec()),
            state,
            level,
            scrambles,
            created_at: now,
            closes_at: now + lasts,
            disrupted: false,
            message: None,
            message_gone: false,
        };

        let mut db = self.store.write().await?;
        // Another member may have started one meanwhile.
        self.may_start(&mut db, caller, terms, now).await?;
        self.save_player(&mut db, caller).await?;
        rounds::add(&mut db, &round).await?;
        outbox::update_round(&mut db, id, Urgency::Urgent, now).await?;
        db.commit().await?;
        Ok(Outcome::private(view::round::started(caller.language, &self.as_members_read_it(round))))
    }

    /// Opens the player's board that is in play, or else their next, or else the one that most needs another look.
    pub(crate) async fn play_round(&self, caller: &Caller, id: RoundId, now: Time) -> Result<Outcome> {
        let user = caller.player.id;
        let mut reader = self.store.read().await?;
        let round = find_round(&mut reader, caller, id).await?;
        let begun: Vec<Attempt> = attempts::in_round(&mut reader, id, user)
            .await?
            .into_iter()
            .map(|attempt| attempt.as_of(now))
            .collect();
        if begun.is_empty() {
            self.may_join(&mut reader, caller, &round, now).await?;
        }
        drop(reader);
        let has_next = round.is_open(now) && begun.len() < round.scrambles.len();
        let board = begun.len() as u8;
        let shown = begun.into_iter().min_by_key(|attempt| {
            (
                attempt.play.best().is_some() || !attempt.play.is_in_play(),
                attempt.play.end().is_some(),
                attempt.play.points(),
            )
        });
        if let Some(attempt) =
            shown.filter(|attempt| !has_next || (attempt.play.is_in_play() && attempt.play.best().is_none()))
        {
            return self.resume(caller, attempt, now).await;
        }

        let (live, rng) =
            (self.live_scrambles(caller, now).await?, self.secret.round_rng(id, board, Some(user)));
        let (scramble, mut db) = self
            .deal_sealed(Sealed::Round(id, board), round.scrambles[usize::from(board)], live, rng)
            .await?;
        let round = find_round(&mut db, caller, id).await?;
        self.may_join(&mut db, caller, &round, now).await?;
        let attempt = Attempt::new(
            attempts::new_id(&mut db, now).await?,
            caller.start(),
            round.contest(board),
            scramble,
        );
        self.save_player(&mut db, caller).await?;
        attempts::begin(&mut db, &attempt, now).await?;
        if board == 0 && round.opponent.is_none() {
            outbox::update_round(&mut db, id, Urgency::Routine, now).await?;
        }
        let effect = PendingEffect::clock(&attempt, caller);
        Ok(Outcome::private(self.commit_and_show(db, caller, attempt, BoardState::default(), now).await?)
            .with_effect(effect))
    }

    async fn may_join(&self, db: &mut Db, caller: &Caller, round: &Round, now: Time) -> Result<()> {
        let user = caller.player.id;
        let refusal =
            if rounds::is_restricted(db, round.id, &self.secret.pseudonym_in_round(round.id, user)).await? {
                RoundError::Spent
            } else if round.opponent.is_some() && !round.is_duellist(user) {
                RoundError::NotYourDuel
            } else if round.state == RoundState::Invited && round.is_running(now) {
                RoundError::NotAccepted
            } else if round.opponent.is_some() && round.is_unasked_post() {
                RoundError::InvitationOver
            } else if !round.is_open(now) {
                RoundError::Closed
            } else if self.is_excluded(db, round.server, user).await? {
                RoundError::Excluded
            } else {
                return Ok(());
            };
        Err(refusal.into())
    }
}
