//! The sample history's rounds and duels.

use std::time::Duration;

use chrono::TimeDelta;
use rand::RngExt;

use super::club::{Club, Habit, solutions};
use crate::app::reply::PendingEffect;
use crate::game::duel::TURN;
use crate::game::ids::RoundId;
use crate::game::ladder::Level;
use crate::puzzle::{Kind, Position};
use crate::request::Request;
use crate::request::button_id::{ButtonId, RoundControl, Switch};
use crate::store;

/// Small boards are quick to deal, which keeps the playground's start short.
const LEVEL: Option<Level> = Some(Level::Monday);
const ROUND_MINUTES: u32 = 20;
const TOO_QUICK: TimeDelta = TimeDelta::milliseconds(1_010);

pub(super) async fn duel(club: &mut Club<'_>, host: &Habit, opponent: &Habit) -> store::Result<()> {
    club.ask(
        host,
        Request::Duel {
            opponent: opponent.player.clone(),
            is_bot: false,
            kind: Some(Kind::Dots),
            level: LEVEL,
        },
    )
    .await;
    let id = RoundId(club.last_event.0);
    club.ask(opponent, Request::Button(ButtonId::Round(id, RoundControl::Accept))).await;
    for habit in [opponent, host] {
        let took = thinking_time(club, habit);
        play_board(club, habit, ButtonId::Round(id, RoundControl::Play), took).await?;
    }
    club.app.clock().advance(TURN);
    club.app.run_jobs(true, || {}).await
}

/// A round that everyone plays. The `doubtful` member is faster than a person could be.
pub(super) async fn round(
    club: &mut Club<'_>,
    habits: &[Habit],
    doubtful: Option<&Habit>,
) -> store::Result<()> {
    club.ask(
        &habits[0],
        Request::Round { kind: Some(Kind::Reels), level: LEVEL, minutes: Some(ROUND_MINUTES), boards: None },
    )
    .await;
    let id = RoundId(club.last_event.0);
    for habit in habits {
        let is_doubtful = doubtful.is_some_and(|doubtful| doubtful.player.id == habit.player.id);
        let took = if is_doubtful { TOO_QUICK } else { thinking_time(club, habit) };
        play_board(club, habit, ButtonId::Round(id, RoundControl::Play), took).await?;
    }
    club.app.clock().advance(TimeDelta::minutes(ROUND_MINUTES.into()));
    club.app.run_jobs(true, || {}).await
}

fn thinking_time(club: &mut Club<'_>, habit: &Habit) -> TimeDelta {
    TimeDelta::milliseconds((club.rng.random_range(30_000.0..90_000.0) * (1.5 - habit.skill)) as i64)
}

/// Opens a board, reads its scramble as a player would, and types an answer.
async fn play_board(
    club: &mut Club<'_>,
    habit: &Habit,
    button: ButtonId,
    took: TimeDelta,
) -> store::Result<()> {
    let opened = club.ask(habit, Request::Button(button)).await;
    let (Some(effect @ PendingEffect::Clock(attempt, _)), Some(board)) =
        (opened.effect, opened.reply.message())
    else {
        return Ok(());
    };
    club.app.note_shown(&[effect], Duration::ZERO).await?;
    let mut codes = board.text.split('`');
    let position =
        codes.find_map(|code| code.parse().ok().filter(|position: &Position| position.to_string() == code));
    if let Some(moves) = position.and_then(|position| club.answer(habit, &solutions(position))) {
        club.app.clock().advance(took);
        club.ask(habit, Request::TypedMoves { attempt, switch: Switch::default(), moves }).await;
    }
    Ok(())
}
