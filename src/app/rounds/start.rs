//! Starting a round, or posting an invitation.

use chrono::TimeDelta;

use super::limits;
use crate::app::inspector::{ChannelInspector, ChannelQuery, ChannelReport};
use crate::app::reply::Outcome;
use crate::app::{App, Result, compute};
use crate::game::duel::{INVITATION_LASTS, MOST_OPEN, Unrated};
use crate::game::ids::{Participant, RoundId, UserId};
use crate::game::ladder::{self, Level};
use crate::game::rating::RATED_DUELS_OF_A_PAIR_IN_A_DAY;
use crate::game::round::{self, Round, RoundState, Size};
use crate::game::scramble::Scramble;
use crate::game::server::Server;
use crate::game::{Time, deal};
use crate::puzzle::Kind;
use crate::request::Caller;
use crate::request::error::{RoundError, UserError};
use crate::store::outbox::Urgency;
use crate::store::{Db, days, duels, outbox, rounds, servers};
use crate::view;

/// On an easier board both players make par, and only their clocks would differ.
const EASIEST_DUEL: Level = Level::Thursday;

/// What a member asks of a new round or duel.
#[derive(Clone, Copy)]
pub(crate) struct Terms {
    pub kind: Option<Kind>,
    pub level: Option<Level>,
    pub size: Size,
    pub opponent: Option<UserId>,
}

impl App {
    /// A round with its times by Discord's clock, which the game's time may be ahead of.
    pub(crate) fn as_members_read_it(&self, round: Round) -> Round {
        let lead = self.timeline().lead();
        Round { created_at: round.created_at - lead, closes_at: round.closes_at - lead, ..round }
    }

    fn wait_until(&self, limit: RoundError, until: Option<Time>, now: Time) -> Result<()> {
        match until.filter(|&until| until > now) {
            Some(until) => Err(UserError::RoundLimit(limit, until - self.timeline().lead()).into()),
            None => Ok(()),
        }
    }

    async fn may_invite(
        &self,
        db: &mut Db,
        caller: &Caller,
        opponent: UserId,
        posts: &[Round],
        now: Time,
    ) -> Result<()> {
        let (server, user) = (caller.server, caller.player.id);
        let own = rounds::running_duels(db, user, Some(server), now).await?;
        if let Some(duel) = own.iter().find(|duel| duel.is_duellist(opponent)) {
            return Err(UserError::RoundUnderWay { id: duel.id, is_own: true }.into());
        }
        if self.is_excluded(db, server, opponent).await? {
            return Err(RoundError::OpponentExcluded.into());
        }
        let theirs = rounds::running_duels(db, opponent, Some(server), now).await?;
        let pair = Some(self.secret.pseudonym_of_pair(server, user, opponent).to_vec());
        if own.len() >= MOST_OPEN {
            return Err(RoundError::Busy.into());
        }
        // The pair may have a duel open from before one of them was erased.
        if theirs.len() >= MOST_OPEN || own.iter().chain(&theirs).any(|duel| duel.pair_pseudonym == pair) {
            return Err(RoundError::OpponentBusy.into());
        }
        let is_to_them = |post: &&Round| post.is_duellist(opponent) || post.pair_pseudonym == pair;
        let unaccepted = Vec::from_iter(posts.iter().filter(is_to_them));
        self.wait_until(RoundError::JustDeclined, limits::next_invitation(&unaccepted), now)
    }

    async fn may_start(&self, db: &mut Db, caller: &Caller, terms: Terms, now: Time) -> Result<Server> {
        let user = caller.player.id;
        if !terms.size.is_allowed(caller.is_admin) {
            return Err(RoundError::TooLarge.into());
        }
        let server = servers::get(db, caller.server).await?.ok_or(UserError::NotSetUp)?;
        if days::is_thread(db, caller.channel).await? {
            return Err(RoundError::InDiscussion.into());
        }
        if self.is_excluded(db, server.id, user).await? {
            return Err(RoundError::Excluded.into());
        }
        let pseudonym = self.secret.pseudonym_in_server(server.id, user);
        let posts = rounds::unasked_posts(db, server.id, (user, &pseudonym), now - limits::LOOK_BACK).await?;
        if let Some(opponent) = terms.opponent {
            self.may_invite(db, caller, opponent, &posts, now).await?;
        } else if let Some(round) = rounds::open_in(db, server.id, caller.channel, now).await? {
            return Err(
                UserError::RoundUnderWay { id: round.id, is_own: round.host.member() == Some(user) }.into()
            );
        }
        self.wait_until(RoundError::TooMany, limits::next_post(&posts).filter(|_| !caller.is_admin), now)?;
        Ok(server)
    }

    /// The model of each board, with the levels of the first and the last. Boards take turns between the puzzles.
    async fn deal_models(
        &self,
        id: RoundId,
        server: &Server,
        terms: Terms,
        now: Time,
    ) -> Result<(Vec<Scramble>, [Level; 2])> {
        let least = if terms.opponent.is_some() { EASIEST_DUEL } else { Level::Monday };
        let levels = round::levels(terms.size.boards, server.difficulty, self.today(server.id, now).await?);
        let levels = Vec::from_iter(levels.into_iter().map(|level| terms.level.unwrap_or(level.max(least))));
        let kinds = terms.kind.map_or(server.puzzles.clone(), |kind| vec![kind]);
        let rung =
            |(&level, &kind)| ladder::for_a_race(&self.settings.ladder.practice(kind, level, server.rules));
        let rungs = Vec::from_iter(levels.iter().zip(kinds.iter().cycle()).map(rung));
        let secret = self.secret.clone();
        let deal = move |(rung, board)| deal::draw(&rung, &[], &mut secret.round_rng(id, board, None));
        let scrambles = compute(move || rungs.into_iter().zip(0..).map(deal).collect()).await;
        Ok((scrambles, [levels[0], levels[levels.len() - 1]]))
    }

    pub(crate) async fn start_round(
        &self,
        caller: &Caller,
        terms: Terms,
        channels: &impl ChannelInspector,
        now: Time,
    ) -> Result<Outcome> {
        let (id, user) = (RoundId(caller.event.0), caller.player.id);
        let started =
            |round| Outcome::private(view::round::started(caller.language, &self.as_members_read_it(round)));
        let mut reader = self.store.read().await?;
        if let Some(started_already) = rounds::get(&mut reader, id).await? {
            return Ok(started(started_already));
        }
        let server = self.may_start(&mut reader, caller, terms, now).await?;
        drop(reader);
        let query = ChannelQuery { server: server.id, channel: caller.channel, ping_role: None, post: None };
        let report = Box::pin(channels.inspect(query)).await.ok_or(UserError::PermissionsUnknown)?;
        let ChannelReport::Usable { .. } = report else { return Err(RoundError::CannotPost.into()) };

        let (scrambles, levels) = self.deal_models(id, &server, terms, now).await?;
        let (state, lasts) = match terms.opponent {
            Some(_) => (RoundState::Invited, INVITATION_LASTS),
            None => (RoundState::Open, TimeDelta::minutes(terms.size.minutes.into())),
        };
        let mut round = Round {
            id,
            server: server.id,
            channel: caller.channel,
            host: Participant::Member(user),
            opponent: terms.opponent.map(Participant::Member),
            host_pseudonym: Some(self.secret.pseudonym_in_server(server.id, user).to_vec()),
            pair_pseudonym: terms
                .opponent
                .map(|other| self.secret.pseudonym_of_pair(server.id, user, other).to_vec()),
            state,
            levels,
            scrambles,
            created_at: now,
            closes_at: now + lasts,
            is_apart: terms.opponent.is_some(),
            outcome: None,
            unrated: None,
            message: None,
            message_gone: false,
        };

        let mut db = self.store.write().await?;
        // Another member may have started one meanwhile. It can be in this same commit, and callers go on to read it,
        // so the refusal waits for the commit.
        if let Err(refusal) = self.may_start(&mut db, caller, terms, now).await {
            db.commit().await?;
            return Err(refusal);
        }
        // A duel belongs to the date of its invitation, so that the invitation can say whether it will be rated.
        if round.is_apart
            && duels::count_of_pair(&mut db, &round, server.schedule.zone.date(now)).await?
                >= RATED_DUELS_OF_A_PAIR_IN_A_DAY
        {
            round.unrated = Some(Unrated::Friendly);
        }
        self.save_player(&mut db, caller).await?;
        rounds::add(&mut db, &round).await?;
        outbox::update_round(&mut db, id, Urgency::Urgent, now).await?;
        db.commit().await?;
        Ok(started(round))
    }
}
