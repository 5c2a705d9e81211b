//! What the holder of a link to a board can do. These calls answer in data, and store and read as Discord's do.
//!
//! The page needs no trust, because a list is stored only if it betters the attempt.

use super::board::record;
use super::screen::circumstances;
use crate::app::{App, Result, compute};
use crate::catalogue::Language;
use crate::game::Time;
use crate::game::action::Action;
use crate::game::attempt::Attempt;
use crate::game::board_token::BoardToken;
use crate::game::contest::Contest;
use crate::game::ids::{ChannelId, EventId};
use crate::game::server::Mode;
use crate::game::timeline::Timeline;
use crate::puzzle::{Moves, Rules};
use crate::request::Caller;
use crate::request::error::UserError;
use crate::store::{self, Db, attempts, days, players};
use crate::view::board::Note;
use crate::view::web_board::{Facts, Next, WebBoard};

pub const READS_PER_MINUTE: u32 = 120;
pub const CHANGES_PER_MINUTE: u32 = 30;

impl App {
    /// Needs no query, so that a stranger's guesses cost little.
    pub fn check_token(&self, text: &str) -> Option<BoardToken> {
        BoardToken::check(&self.secret, text)
    }

    /// The address of an attempt's web board, if that is on. A classic board has none, as every move on it counts.
    pub(super) fn link_to(&self, attempt: &Attempt, language: Language) -> Option<String> {
        let assets = self.assets.borrow();
        let origin = assets.web_url.as_ref().filter(|_| attempt.play.board().rules() == Rules::Nudge)?;
        Some(format!("{origin}/board#{}", BoardToken::issue(&self.secret, attempt, language.tag())))
    }

    /// A token's attempt, and its player as the caller of the request.
    async fn holder(&self, db: &mut Db, token: &BoardToken, arrival: &Timeline) -> Result<(Attempt, Caller)> {
        let attempt = attempts::get(db, token.attempt).await?.filter(|it| token.is_for(&self.secret, it));
        let attempt = attempt.ok_or(UserError::BoardGone)?.as_of(arrival.reached().time);
        // An erasure takes the name first, and the attempts in later steps.
        let player = players::named(db, attempt.server, attempt.user).await?.ok_or(UserError::BoardGone)?;
        // A race began at one of Discord's times, so its end must be by the same clock.
        let mut event = EventId(attempt.id.0).moved_to(arrival.discord_time());
        while attempt.events.contains(&event) {
            event.0 += 1;
        }
        let caller = Caller {
            event,
            server: attempt.server,
            channel: ChannelId(0),
            player,
            language: Language::of_locale(&token.language),
            is_admin: false,
            screen: None,
            message: None,
        };
        Ok((attempt, caller))
    }

    async fn facts(
        &self,
        db: &mut Db,
        attempt: &Attempt,
        caller: &Caller,
        now: Time,
    ) -> store::Result<Facts> {
        Ok(Facts {
            circumstances: circumstances(db, attempt, Note::Result, now).await?,
            next: next(db, attempt, now).await?,
            now: (now, caller.event),
        })
    }

    pub async fn read_board(&self, token: &BoardToken) -> Result<WebBoard> {
        if !self.web_reads.admits(token.attempt, READS_PER_MINUTE, self.steady_time()) {
            return Err(UserError::TooFast.into());
        }
        let (arrival, mut db) = (self.timeline(), self.store.read().await?);
        let now = arrival.reached().time;
        let (attempt, caller) = self.holder(&mut db, token, &arrival).await?;
        let facts = self.facts(&mut db, &attempt, &caller, now).await?;
        drop(db);
        Ok(compute(move || WebBoard::of(caller.language, &attempt, &facts)).await)
    }

    fn count_change(&self, token: &BoardToken) -> Result<()> {
        match self.web_changes.admits(token.attempt, CHANGES_PER_MINUTE, self.steady_time()) {
            true => Ok(()),
            false => Err(UserError::TooFast.into()),
        }
    }

    /// Stores a list that solves the scramble in fewer strokes than the best so far. Any other changes nothing.
    pub async fn offer_solution(&self, token: &BoardToken, list: &str) -> Result<WebBoard> {
        self.count_change(token)?;
        let arrival = self.timeline();
        let now = arrival.reached().time;
        // The list is judged before the writer is taken, so that a bad one holds up nobody's press.
        let (read, _) = self.holder(&mut *self.store.read().await?, token, &arrival).await?;
        let moves = Moves::parse(list, read.play.board()).map_err(UserError::Moves)?;
        if !read.play.scramble().play(&moves).is_solved() {
            return Err(UserError::DoesNotSolve.into());
        }
        let mut db = self.store.write().await?;
        let (mut attempt, caller) = self.holder(&mut db, token, &arrival).await?;
        let strokes = moves.strokes() + attempt.play.hint_strokes();
        let is_stored = attempt.play.best().is_none_or(|best| strokes < best.strokes)
            && record(&mut db, &caller, &mut attempt, &Action::Restart(moves), now).await?;
        let facts = self.facts(&mut db, &attempt, &caller, now).await?;
        db.commit().await?;
        Ok(compute(move || WebBoard::after_offer(caller.language, &attempt, &facts, strokes, is_stored))
            .await)
    }

    /// Opens the board that [`next`] names, and returns its token.
    pub async fn next_board(&self, token: &BoardToken) -> Result<String> {
        self.count_change(token)?;
        let (arrival, mut db) = (self.timeline(), self.store.read().await?);
        let now = arrival.reached().time;
        let (attempt, caller) = self.holder(&mut db, token, &arrival).await?;
        let next = next(&mut db, &attempt, now).await?.ok_or(UserError::NoNextBoard)?;
        drop(db);
        let opened = match next {
            Next::Daily(date, kind) => {
                self.play(&caller, Some(date), Some(kind), now).await?;
                let mut db = self.store.read().await?;
                let day = days::get(&mut db, caller.server, date).await?.ok_or(UserError::NoNextBoard)?;
                attempts::at_daily(&mut db, &day, kind, attempt.user).await?
            }
            Next::Practice(level) => {
                self.practise(&caller, Some(attempt.kind()), level, Some(Rules::Nudge), now).await?;
                attempts::begun_by(&mut *self.store.read().await?, caller.start(), now).await?
            }
        };
        Ok(BoardToken::issue(&self.secret, &opened.ok_or(UserError::BoardGone)?, &token.language))
    }
}

/// Where a link may lead on to. It never opens a board with a clock, which a stranger could otherwise start.
async fn next(db: &mut Db, attempt: &Attempt, now: Time) -> store::Result<Option<Next>> {
    Ok(match attempt.contest {
        Contest::Practice(level) => Some(Next::Practice(Some(level))),
        Contest::Climb(_) => Some(Next::Practice(None)),
        Contest::Daily { date, mode: Mode::Open, .. } => {
            let day = days::get(db, attempt.server, date).await?.filter(|day| day.is_live(now));
            let other = day.iter().flat_map(|day| &day.dailies).find(|daily| daily.kind() != attempt.kind());
            other.map(|daily| Next::Daily(date, daily.kind()))
        }
        _ => None,
    })
}
