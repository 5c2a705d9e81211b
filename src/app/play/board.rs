//! Playing on a board. Every action is committed before its answer is made.

use super::guard::is_coaching_held_back;
use crate::app::dailies::day::find_day;
use crate::app::dailies::progress::Progress;
use crate::app::reply::{Outcome, PendingEffect, Reply};
use crate::app::rounds::round_result;
use crate::app::{App, Result, compute};
use crate::game::action::Action;
use crate::game::attempt::Attempt;
use crate::game::contest::Contest;
use crate::game::costs::Tries;
use crate::game::ids::AttemptId;
use crate::game::standings::monday_of;
use crate::game::{Date, Time};
use crate::puzzle::Kind;
use crate::request::Caller;
use crate::request::button_id::{Control, Switch};
use crate::request::error::UserError;
use crate::store::{
    self, Change, Db, attempts, days, divisions, learning, outbox, players, scores, servers, streaks,
};
use crate::view::board::{BoardState, Note};
use crate::view::{self};

/// Loads an attempt that a button names, and checks that it is the caller's.
pub(super) async fn own_attempt(db: &mut Db, caller: &Caller, id: AttemptId, now: Time) -> Result<Attempt> {
    if_own(attempts::get(db, id).await?, caller, now)
}

pub(super) fn if_own(attempt: Option<Attempt>, caller: &Caller, now: Time) -> Result<Attempt> {
    let attempt = attempt.ok_or(UserError::BoardGone)?;
    if (attempt.user, attempt.server) != (caller.player.id, caller.server) {
        return Err(UserError::NotYours.into());
    }
    Ok(attempt.as_of(now))
}

/// Whether a press comes from a screen whose answer was taken to have failed.
fn proves_withdrawal_wrong(caller: &Caller, attempt: &Attempt) -> bool {
    caller.screen.is_some() && caller.screen == attempt.withdrawn_screen
}

/// Like `own_attempt`, and first lets any withdrawn actions count that the player turns out to have seen.
pub(crate) async fn attempt_to_change(
    db: &mut Change,
    caller: &Caller,
    id: AttemptId,
    now: Time,
) -> Result<Attempt> {
    let attempt = own_attempt(db, caller, id, now).await?;
    if !proves_withdrawal_wrong(caller, &attempt) {
        return Ok(attempt);
    }
    attempts::reinstate_actions(db, id).await?;
    own_attempt(db, caller, id, now).await
}

/// Applies and stores an action, with the result if it is the best solve so far. Returns whether it changed
/// anything.
pub(crate) async fn record(
    db: &mut Change,
    caller: &Caller,
    attempt: &mut Attempt,
    action: &Action,
    now: Time,
) -> store::Result<bool> {
    if attempt.events.contains(&caller.event) {
        return Ok(false);
    }
    attempts::condense(db, attempt).await?;
    let best_before = attempt.play.best().map(|best| best.strokes);
    if !attempt.play.apply(action) {
        return Ok(false);
    }
    attempt.events.push(caller.event);
    attempts::log(db, attempt, caller.event, action, now).await?;
    attempt.withdrawn_screen = None;
    if attempt.play.best().map(|best| best.strokes) != best_before
        && let Some(score) = attempt.daily_score()
    {
        players::save(db, attempt.server, &caller.player).await?;
        scores::save(db, attempt.server, attempt.user, score).await?;
        // A solve that was sent just before the close may arrive after the next post has recapped its day.
        match days::date_after(db, attempt.server, score.date).await? {
            Some(_) => outbox::follow_day(db, attempt.server, score.date, now).await?,
            None => outbox::add_post_edits(db, attempt.server, score.date, now).await?,
        }
    }

    let (user, play) = (attempt.user, &attempt.play);
    match attempt.contest {
        _ if play.is_in_play() => {}
        Contest::Round { .. } => round_result::note_progress(db, attempt, now).await?,
        Contest::Climb(level) if play.end().is_some() => {
            learning::move_level(db, user, attempt.kind(), level, level.after(play)).await?
        }
        Contest::Lesson(lesson) if play.best().is_some() => learning::set_done(db, user, lesson).await?,
        _ => {}
    }
    Ok(true)
}

impl App {
    /// Opens or resumes a daily: the one named, or else the first that the player has not solved or ended.
    pub(crate) async fn play(
        &self,
        caller: &Caller,
        date: Option<Date>,
        kind: Option<Kind>,
        now: Time,
    ) -> Result<Outcome> {
        let mut reader = self.store.read().await?;
        let setup = servers::get(&mut reader, caller.server).await?.map(|server| server.setup_event);
        if caller.message.zip(setup).is_some_and(|(message, setup)| message.0 < setup.0) {
            return Err(UserError::OldPost.into());
        }
        let day = find_day(&mut reader, caller.server, date, now).await?;
        let chosen = Progress::of_day(&mut reader, &day, caller.player.id, now)
            .await?
            .into_iter()
            .filter(|progress| kind.is_none_or(|kind| kind == progress.daily.kind()))
            .min_by_key(|progress| (progress.is_finished(), progress.is_solved(), progress.attempt.is_none()))
            .ok_or(UserError::NotToday(kind.unwrap_or(Kind::Reels)))?;
        if !day.is_live(now) && chosen.attempt.is_none() {
            return Err(UserError::Closed(day.date, chosen.daily.kind()).into());
        }
        if let Some(attempt) = chosen.attempt {
            drop(reader);
            return self.resume(caller, attempt, now).await;
        }
        drop(reader);

        let (scramble, mut db) = self.deal_then_write(&day, chosen.daily, caller.player.id).await?;
        let user = caller.player.id;
        let moved = divisions::take_news_of_move(&mut db, day.server, monday_of(day.date), user).await?;
        let note = match attempts::first_of(&mut db, user).await? {
            None => Note::Welcome,
            Some(_) => match streaks::take_news_of_end(&mut db, day.server, user, now).await? {
                None if moved.is_none() => Note::None,
                ended_streak => Note::News { ended_streak, moved },
            },
        };
        let attempt = self.begin_daily(&mut db, caller, &day, scramble, now).await?;
        let effect = PendingEffect::clock(&attempt, caller);
        Ok(Outcome::private(
            self.commit_and_show(db, caller, attempt, BoardState { note, ..BoardState::default() }, now)
                .await?,
        )
        .with_effect(effect))
    }

    pub(crate) async fn control(
        &self,
        caller: &Caller,
        id: AttemptId,
        control: Control,
        switch: Switch,
        now: Time,
    ) -> Result<Outcome> {
        let apply = async |action| {
            let mut db = self.store.write().await?;
            let attempt = attempt_to_change(&mut db, caller, id, now).await?;
            let action = if let Action::Undo(_) = action { attempt.play.undo() } else { action };
            self.act(db, caller, attempt, action, switch, now).await
        };
        let look = async || {
            let attempt = own_attempt(&mut *self.store.read().await?, caller, id, now).await?;
            if !proves_withdrawal_wrong(caller, &attempt) {
                return Result::Ok(attempt);
            }
            let mut db = self.store.write().await?;
            let attempt = attempt_to_change(&mut db, caller, id, now).await?;
            db.commit().await?;
            Ok(attempt)
        };
        let (attempt, note) = match control {
            Control::Undo => return apply(Action::Undo(1)).await,
            Control::Reset => return apply(Action::Reset).await,
            Control::Retry => return apply(Action::Retry).await,
            Control::GiveUp => return apply(Action::GiveUp).await,
            Control::AskHint | Control::Hint => {
                let attempt = look().await?;
                let play = attempt.play.clone();
                if control == Control::AskHint && play.costs().hint > 0 && play.hint().is_none() {
                    (attempt, Note::AskHint)
                } else if play.costs().tries == Tries::One
                    && is_coaching_held_back(&mut *self.store.read().await?, &attempt, now).await?
                {
                    // This kind of hint would name the best move on the position as it stands.
                    (attempt, Note::None)
                } else if let Some(hint) = compute(move || play.find_hint()).await {
                    return apply(hint).await;
                } else {
                    (attempt, Note::None)
                }
            }
            Control::Share => {
                let attempt = look().await?;
                match attempt.daily_date().filter(|_| attempt.play.has_result()) {
                    Some(date) => return self.share(caller, date, now).await,
                    None => (attempt, Note::None),
                }
            }
            // The router takes these, as they need Discord.
            Control::Discuss | Control::DiscussAnyway => return Err(UserError::Unknown.into()),
            Control::Type => match look().await? {
                attempt if attempt.play.is_in_play() => {
                    return Ok(Reply::Modal(view::form::type_moves(caller.language, &attempt, switch)).into());
                }
                attempt => (attempt, Note::None),
            },
            Control::AskGiveUp => (look().await?, Note::AskGiveUp),
            Control::Working | Control::HideWorking => {
                let mut db = self.store.write().await?;
                let mut attempt = attempt_to_change(&mut db, caller, id, now).await?;
                // The working gives the answer, so a made-up id must not get it for a daily.
                attempt.shows_working = control == Control::Working && attempt.policy().has_working;
                attempts::set_shows_working(&mut db, id, attempt.shows_working).await?;
                db.commit().await?;
                (attempt, Note::None)
            }
            Control::Details => (look().await?, Note::Details),
            Control::Result => (look().await?, Note::Result),
            Control::Show | Control::Back => (look().await?, Note::None),
        };
        let state = match control {
            Control::AskHint | Control::Hint => {
                BoardState { note, ..BoardState::following_hint(&attempt.play, switch) }
            }
            _ => BoardState { note, switch },
        };
        Ok(Outcome::replace(self.read_and_show(caller, attempt, state, now).await?))
    }

    /// Applies an action, commits it and shows where it leads.
    pub(crate) async fn act(
        &self,
        mut db: Change,
        caller: &Caller,
        mut attempt: Attempt,
        action: Action,
        switch: Switch,
        now: Time,
    ) -> Result<Outcome> {
        let has_room = attempt.play.has_room_for(&action);
        let changed = has_room && record(&mut db, caller, &mut attempt, &action, now).await?;
        let state = match &action {
            _ if !has_room => BoardState { note: Note::TryIsFull, switch },
            Action::Miss(moves) => {
                BoardState { note: Note::Missed(attempt.play.position().play(moves)), switch }
            }
            Action::List(_) | Action::Restart(_) => BoardState { note: Note::ListPlayed, switch },
            Action::Press(_) => BoardState { note: Note::None, switch },
            _ => BoardState::following_hint(&attempt.play, switch),
        };
        // A solve stands even if its answer was late, since taking it back could only harm the player.
        let effect =
            (changed && attempt.play.is_in_play()).then_some(PendingEffect::Action(attempt.id, caller.event));
        Ok(Outcome::replace(self.commit_and_show(db, caller, attempt, state, now).await?).with_effect(effect))
    }
}
