//! Playing on a board. Every action is committed before its answer is made.

use super::{
    App, Result,
    daily::find_day,
    progress::Progress,
    reply::{Outcome, Reply, Withdrawal},
};
use crate::{
    game::{
        Date, Time,
        action::Action,
        attempt::Attempt,
        ids::AttemptId,
        standings::{self, RankKey},
    },
    puzzle::Kind,
    request::{Caller, button_id::Control, error::UserError},
    store::{self, Change, Db, attempts, days, players, results, scores},
    view::{self, board::Note, message::Message, result::Standing},
};

/// Loads an attempt that a button names, and checks that it is the caller's.
pub(super) async fn own_attempt(db: &mut Db, caller: &Caller, id: AttemptId, now: Time) -> Result<Attempt> {
    let attempt = attempts::get(db, id).await?.ok_or(UserError::BoardGone)?;
    if (attempt.user, attempt.server) != (caller.player.id, caller.server) {
        return Err(UserError::NotYours.into());
    }
    Ok(attempt.as_of(now))
}

/// Applies and stores an action, with the result if it solves. Returns whether it changed anything.
pub(super) async fn record(
    db: &mut Db,
    caller: &Caller,
    attempt: &mut Attempt,
    action: &Action,
    now: Time,
) -> store::Result<bool> {
    if attempt.events.contains(&caller.event) || !attempt.play.apply(action) {
        return Ok(false);
    }
    attempt.events.push(caller.event);
    attempts::log(db, attempt, caller.event, action, now).await?;
    if let Some(score) = attempt.daily_score() {
        players::save(db, caller.server, &caller.player).await?;
        scores::add(db, caller.server, caller.player.id, score).await?;
    }
    Ok(true)
}

/// What a result shows besides the attempt itself. A board in play needs none of it.
async fn standing(db: &mut Db, attempt: &Attempt, now: Time) -> store::Result<Standing> {
    let mut standing = Standing::default();
    if attempt.play.end().is_none() {
        return Ok(standing);
    }
    if let Some(score) = attempt.daily_score() {
        let keys = results::rank_keys(db, attempt.server, score.date, score.kind).await?;
        let own =
            keys.iter().position(|&key| key == RankKey { amount: score.points, time_ms: score.race_ms });
        standing.place = own.map(|own| (standings::places(&keys)[own], keys.len() as u32));
    }
    if let Some(day) =
        days::live(db, attempt.server, now).await?.filter(|day| Some(day.date) == attempt.daily_date())
    {
        let progress = Progress::of_day(db, &day, attempt.user, now).await?;
        standing.still_to_play =
            progress.iter().filter(|other| !other.is_finished()).map(|other| other.daily.kind()).collect();
    }
    Ok(standing)
}

/// The board, or the result of a finished attempt.
fn show(attempt: &Attempt, note: Note, standing: &Standing) -> Message {
    match attempt.play.end() {
        None => view::board::show(attempt, note),
        Some(_) => view::result::show(attempt, standing),
    }
}

/// Everything is read before the commit, so that nothing can fail after it and have a saved press reported
/// as lost.
pub(super) async fn commit_and_show(
    mut db: Change,
    attempt: &Attempt,
    note: Note,
    now: Time,
) -> Result<Message> {
    let standing = standing(&mut db, attempt, now).await?;
    db.commit().await?;
    Ok(show(attempt, note, &standing))
}

impl App {
    /// Opens or resumes a daily: the one named, or else the first that the player has not finished.
    pub(super) async fn play(
        &self,
        caller: &Caller,
        date: Option<Date>,
        kind: Option<Kind>,
        now: Time,
    ) -> Result<Outcome> {
        let mut reader = self.store.read().await?;
        let day = find_day(&mut reader, caller.server, date, now).await?;
        let chosen = Progress::of_day(&mut reader, &day, caller.player.id, now)
            .await?
            .into_iter()
            .filter(|progress| kind.is_none_or(|kind| kind == progress.daily.kind()))
            .min_by_key(|progress| (progress.is_finished(), progress.attempt.is_none()))
            .ok_or(UserError::NotToday(kind.unwrap_or(Kind::Reels)))?;
        if !day.is_live(now) && (chosen.attempt.is_none() || chosen.is_finished()) {
            return Err(UserError::Closed(day.date, chosen.daily.kind()).into());
        }
        if let Some(attempt) = chosen.attempt {
            let standing = standing(&mut reader, &attempt, now).await?;
            return Ok(Outcome::private(show(&attempt, Note::None, &standing)));
        }
        drop(reader);

        let (scramble, mut db) = self.deal_then_write(&day, chosen.daily, caller.player.id).await?;
        let attempt = self.begin_daily(&mut db, caller, &day, scramble, now).await?;
        let message = commit_and_show(db, &attempt, Note::None, now).await?;
        Ok(Outcome::private(message)
            .unless_late(attempt.policy().timed.then_some(Withdrawal::Start(attempt.id))))
    }

    pub(super) async fn press(
        &self,
        caller: &Caller,
        id: AttemptId,
        press: &str,
        now: Time,
    ) -> Result<Outcome> {
        let mut db = self.store.write().await?;
        let attempt = own_attempt(&mut db, caller, id, now).await?;
        let press = attempt.play.board().press(press).ok_or(UserError::Unknown)?;
        self.act(db, caller, attempt, Action::Press(press), now).await
    }

    pub(super) async fn control(
        &self,
        caller: &Caller,
        id: AttemptId,
        control: Control,
        now: Time,
    ) -> Result<Outcome> {
        let mut db = self.store.write().await?;
        let attempt = own_attempt(&mut db, caller, id, now).await?;
        let play = &attempt.play;
        let note = match control {
            Control::Undo => return self.act(db, caller, attempt, Action::Undo, now).await,
            Control::Reset => return self.act(db, caller, attempt, Action::Reset, now).await,
            Control::GiveUp => return self.act(db, caller, attempt, Action::GiveUp, now).await,
            Control::AskHint if play.costs().hint > 0 && play.hint().is_none() => Note::AskHint,
            Control::AskHint | Control::Hint => {
                return self.act(db, caller, attempt, Action::Hint, now).await;
            }
            Control::Share if play.end().is_some() => return share(db, caller, &attempt).await,
            Control::Type if play.end().is_none() => {
                return Ok(Reply::Modal(view::board::type_moves(&attempt)).into());
            }
            Control::AskGiveUp => Note::AskGiveUp,
            // The working gives the answer, so a made-up id must not get it for a daily.
            Control::Working if attempt.policy().coached => Note::Working,
            Control::Working | Control::Share | Control::Type | Control::Show => Note::None,
        };
        Ok(Outcome::replace(commit_and_show(db, &attempt, note, now).await?))
    }

    pub(super) async fn act(
        &self,
        mut db: Change,
        caller: &Caller,
        mut attempt: Attempt,
        action: Action,
        now: Time,
    ) -> Result<Outcome> {
        let changed = record(&mut db, caller, &mut attempt, &action, now).await?;
        let note = match &action {
            Action::Miss(moves) => Note::Missed(attempt.play.position().play(moves)),
            _ => Note::None,
        };
        let message = commit_and_show(db, &attempt, note, now).await?;
        Ok(Outcome::replace(message)
            .unless_late(changed.then_some(Withdrawal::Action(attempt.id, caller.event))))
    }

    pub async fn withdraw(&self, withdrawal: Withdrawal) -> store::Result<()> {
        let mut db = self.store.write().await?;
        match withdrawal {
            Withdrawal::Action(attempt, event) => attempts::withdraw_action(&mut db, attempt, event).await?,
            Withdrawal::Start(attempt) => attempts::withdraw(&mut db, attempt).await?,
            Withdrawal::Share(attempt) => _ = attempts::set_shared(&mut db, attempt, false).await?,
        }
        db.commit().await
    }
}

async fn share(mut db: Change, caller: &Caller, attempt: &Attempt) -> Result<Outcome> {
    if !attempts::set_shared(&mut db, attempt.id, true).await? {
        return Err(UserError::SharedAlready.into());
    }
    db.commit().await?;
    let reply = Reply::Public(view::result::share(attempt, &caller.player));
    Ok(Outcome::from(reply).unless_late(Some(Withdrawal::Share(attempt.id))))
}
