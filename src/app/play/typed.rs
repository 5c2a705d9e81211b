//! Typed moves, from a board's form or from `/submit`.

use super::board::attempt_to_change;
use super::round_boards::{self, RoundBoards};
use crate::app::dailies::day::find_day;
use crate::app::dailies::progress::Progress;
use crate::app::input::puzzle_names::split_name;
use crate::app::reply::Outcome;
use crate::app::{App, Result};
use crate::game::day::Day;
use crate::game::ids::AttemptId;
use crate::game::server::Mode;
use crate::game::{Date, Time};
use crate::puzzle::{Kind, Moves};
use crate::request::Caller;
use crate::request::button_id::{self, ButtonId, Switch};
use crate::request::error::UserError;
use crate::view;

/// The puzzles on which a text can be read, each with what it reads as.
fn readings(progress: Vec<Progress>, text: &str) -> std::result::Result<Vec<(Progress, Moves)>, UserError> {
    let (mut readings, mut errors) = (Vec::new(), Vec::new());
    for progress in progress {
        match Moves::parse(text, progress.daily.position.board()) {
            Ok(moves) if moves.is_empty() => return Err(UserError::NoMoves),
            Ok(moves) => readings.push((progress, moves)),
            Err(error) => errors.push((progress.daily.kind(), error)),
        }
    }
    match &errors[..] {
        _ if !readings.is_empty() => Ok(readings),
        [(_, error)] => Err(UserError::Moves(error.clone())),
        _ => Err(UserError::MovesForAny(errors)),
    }
}

impl App {
    pub(crate) async fn type_moves(
        &self,
        caller: &Caller,
        id: AttemptId,
        switch: Switch,
        text: &str,
        now: Time,
    ) -> Result<Outcome> {
        let mut db = self.store.write().await?;
        let attempt = attempt_to_change(&mut db, caller, id, now).await?;
        let (named, list) = split_name(text);
        if let Some(other) = named.filter(|&named| named != attempt.kind()) {
            return Err(UserError::OtherPuzzle(other).into());
        }
        let moves = Moves::parse(&list, attempt.play.board())
            .map_err(|error| UserError::TypedMoves(error, text.to_owned()))?;
        if moves.is_empty() {
            return Err(UserError::NoMoves.into());
        }
        let action = attempt.play.judge(moves);
        self.act(db, caller, attempt, action, switch, now).await
    }

    pub(crate) async fn submit(
        &self,
        caller: &Caller,
        date: Option<Date>,
        kind: Option<Kind>,
        text: &str,
        now: Time,
    ) -> Result<Outcome> {
        let (named, text) = split_name(text);
        if let Some(other) = named.filter(|&named| kind.is_some_and(|kind| kind != named)) {
            return Err(UserError::OtherPuzzle(other).into());
        }
        let kind = kind.or(named);
        let mut db = self.store.write().await?;
        let rounds = RoundBoards::of(&mut db, caller, now).await?;
        let mut may_be_for_a_round = false;
        for attempt in
            rounds.attempts.iter().filter(|it| date.is_none() && kind.is_none_or(|kind| kind == it.kind()))
        {
            let Some(moves) = Moves::parse(&text, attempt.play.board()).ok().filter(|it| !it.is_empty())
            else {
                continue;
            };
            if let Some(solved) = rounds.solved_by(attempt.kind(), &moves) {
                let action = solved.play.judge(moves);
                return self.act(db, caller, solved.clone(), action, Switch::default(), now).await;
            }
            may_be_for_a_round |= round_boards::is_open(attempt) && attempt.play.is_in_play();
        }
        let day = find_day(&mut db, caller.server, date, now).await?;
        let mut progress = Progress::of_day(&mut db, &day, caller.player.id, now).await?;
        if let Some(kind) = kind {
            day.daily(kind).ok_or(UserError::NotToday(kind))?;
            progress.retain(|progress| progress.daily.kind() == kind);
        }

        let readings = readings(progress, &text);
        let solves_daily = |(progress, moves): &(Progress, Moves)| progress.is_solved_by(moves, day.mode);
        if may_be_for_a_round && !readings.iter().flatten().any(solves_daily) {
            return Err(UserError::SolvesNoBoard.into());
        }
        let readings = readings?;
        // A list that solves nothing and also fits another puzzle may be meant for that one, even if it is finished.
        let fits_several = readings.len() > 1;
        let mut candidates = narrow(readings, &day)?;
        if fits_several && !candidates.iter().any(|(progress, moves)| progress.is_solved_by(moves, day.mode))
        {
            return which_puzzle(caller, &day, &candidates);
        }
        let (progress, moves) = candidates.pop().ok_or(UserError::Finished)?;
        let attempt = match progress.attempt {
            Some(attempt) => attempt,
            None if !day.is_live(now) => {
                return Err(UserError::Closed(day.date, progress.daily.kind()).into());
            }
            None => self.begin_daily(&mut db, caller, &day, progress.daily, now).await?,
        };
        let action = attempt.play.judge(moves);
        self.act(db, caller, attempt, action, Switch::default(), now).await
    }
}

/// Keeps the unfinished puzzles that a list may be meant for: the one that it solves, if any.
fn narrow(mut readings: Vec<(Progress, Moves)>, day: &Day) -> Result<Vec<(Progress, Moves)>> {
    let solves = |(progress, moves): &(Progress, Moves)| progress.is_solved_by(moves, day.mode);
    // An answer that is sent twice must not be charged to the other puzzle as a miss.
    let is_repeat = readings.iter().any(|reading| reading.0.is_finished() && solves(reading));
    readings.retain(|(progress, _)| !progress.is_finished());
    if let Some(solved) = readings.iter().position(solves) {
        return Ok(vec![readings.swap_remove(solved)]);
    }
    if is_repeat || readings.is_empty() {
        return Err(UserError::Finished.into());
    }
    readings.retain(|(progress, _)| day.mode == Mode::Open || progress.attempt.is_some());
    if readings.is_empty() { Err(UserError::PlayFirst.into()) } else { Ok(readings) }
}

fn which_puzzle(caller: &Caller, day: &Day, candidates: &[(Progress, Moves)]) -> Result<Outcome> {
    let choice = |(progress, moves): &(Progress, Moves)| {
        let kind = progress.daily.kind();
        (kind, ButtonId::Submit { owner: caller.player.id, date: day.date, kind, moves: moves.to_string() })
    };
    let choices: Vec<(Kind, ButtonId)> = candidates.iter().map(choice).collect();
    if choices.iter().any(|(_, id)| id.to_string().len() > button_id::MAX_LENGTH) {
        return Err(UserError::WhichPuzzle.into());
    }
    Ok(Outcome::private(view::form::which_puzzle(
        caller.language,
        choices,
        day.contest().policy(day.rules()).costs,
    )))
}
