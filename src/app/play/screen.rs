//! Choosing what an attempt shows: its board, or its result with the player's circumstances.

use super::guard::is_coaching_held_back;
use crate::app::dailies::progress::Progress;
use crate::app::reply::{Outcome, PendingEffect};
use crate::app::standings::divisions;
use crate::app::{App, Result, compute};
use crate::game::Time;
use crate::game::attempt::Attempt;
use crate::game::contest::Contest;
use crate::game::streak::StreakNews;
use crate::request::Caller;
use crate::request::button_id::Switch;
use crate::store::{self, Change, Db, attempts, days, learning, results, rounds, servers, streaks};
use crate::view::board::{BoardState, Note};
use crate::view::duel::DuelResult;
use crate::view::message::Message;
use crate::view::result::Circumstances;
use crate::view::{self};

fn shows_board(attempt: &Attempt, note: Note) -> bool {
    attempt.play.is_in_play() && !(matches!(note, Note::Result) && attempt.play.has_result())
}

/// What a screen shows besides the attempt itself. A ranked board in play needs no query.
pub(super) async fn circumstances(
    db: &mut Db,
    attempt: &Attempt,
    note: Note,
    now: Time,
) -> store::Result<Circumstances> {
    let mut circumstances = Circumstances::default();
    if shows_board(attempt, note) {
        circumstances.is_coaching_held_back = is_coaching_held_back(db, attempt, now).await?;
        return Ok(circumstances);
    }
    circumstances.has_closed = attempt.policy().closes_at.is_some_and(|closes_at| closes_at <= now);
    if let Some(score) = attempt.daily_score().filter(|_| attempt.counts()) {
        circumstances.division = divisions::place(db, attempt.server, score.date, attempt.user).await?;
        if circumstances.division.is_none() {
            circumstances.place = Some(results::place(db, attempt.server, score).await?);
        }
        let days = streaks::days_of_player(db, attempt.server, attempt.user).await?;
        circumstances.streak = StreakNews::on(score.date, &days);
    }
    // A lesson may have been taken in order to better a score, so it also leads back to a daily that is solved.
    let is_lesson = matches!(attempt.contest, Contest::Lesson(_));
    let day = match attempt.daily_date() {
        Some(date) => days::get(db, attempt.server, date).await?,
        None if is_lesson => days::live(db, attempt.server, now).await?,
        None => None,
    };
    if is_lesson || matches!(attempt.contest, Contest::Climb(_)) {
        circumstances.climber = learning::climber(db, attempt.user, attempt.kind()).await?;
    }
    if let Some(day) = day.as_ref().filter(|_| !is_lesson) {
        let can_start = servers::get(db, day.server).await?.is_some_and(|server| server.can_discuss);
        circumstances.can_share = day.is_recent(now);
        circumstances.can_discuss = day.thread.is_some() || (can_start && day.is_recent(now));
    }
    if let Some(id) = attempt.contest.round()
        && let Some(round) = rounds::get(db, id).await?
    {
        circumstances.round_closes_at = round.is_open(now).then_some(round.closes_at);
        circumstances.duel_result = DuelResult::of(&round, attempt.user);
        circumstances.has_next_board = round.is_open(now)
            && attempts::in_round(db, id, attempt.user).await?.len() < round.scrambles.len();
    }
    if let Some(day) = day.filter(|day| day.is_live(now)) {
        let progress = Progress::of_day(db, &day, attempt.user, now).await?;
        circumstances.still_to_play = progress
            .iter()
            .filter(|other| other.is_waiting() || (is_lesson && !other.is_finished()))
            .map(|other| (day.date, other.daily.kind()))
            .collect();
    }
    Ok(circumstances)
}

impl App {
    /// Shows an attempt that was begun earlier, in a new message.
    pub(crate) async fn resume(&self, caller: &Caller, attempt: Attempt, now: Time) -> Result<Outcome> {
        let effect = PendingEffect::clock(&attempt, caller);
        let state = BoardState::following_hint(&attempt.play, Switch::default());
        Ok(Outcome::private(self.read_and_show(caller, attempt, state, now).await?).with_effect(effect))
    }

    pub(crate) async fn read_and_show(
        &self,
        caller: &Caller,
        attempt: Attempt,
        state: BoardState,
        now: Time,
    ) -> store::Result<Message> {
        let circumstances = circumstances(&mut *self.store.read().await?, &attempt, state.note, now).await?;
        Ok(self.show(caller, attempt, state, circumstances).await)
    }

    pub(super) async fn show(
        &self,
        caller: &Caller,
        mut attempt: Attempt,
        state: BoardState,
        mut circumstances: Circumstances,
    ) -> Message {
        let language = caller.language;
        let link = shows_board(&attempt, state.note).then(|| self.link_to(&attempt, language));
        if let Contest::Round { closes_at, .. } = &mut attempt.contest {
            *closes_at -= self.timeline().lead();
        }
        if let Some(link) = link {
            return view::board::show(
                &self.ui(language),
                &attempt,
                state,
                circumstances.is_coaching_held_back,
                link,
            );
        }
        circumstances.round_closes_at =
            circumstances.round_closes_at.map(|time| time - self.timeline().lead());
        let ui = self.ui(language);
        // A review runs the solver once for every move.
        compute(move || view::result::show(&ui, &attempt, state.note, &circumstances)).await
    }

    /// Everything is read before the commit, so that nothing can fail after it and have a saved press reported
    /// as lost.
    pub(crate) async fn commit_and_show(
        &self,
        mut db: Change,
        caller: &Caller,
        attempt: Attempt,
        state: BoardState,
        now: Time,
    ) -> store::Result<Message> {
        let circumstances = circumstances(&mut db, &attempt, state.note, now).await?;
        db.commit().await?;
        Ok(self.show(caller, attempt, state, circumstances).await)
    }
}
