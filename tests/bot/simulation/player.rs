//! The ways in which the simulations' players solve a board, and what each should score. Only par comes from
//! the bot's code.

use chrono::TimeDelta;
use parbot::puzzle::{Kind, Position, Rules};
use parbot::standin::{Actor, Message, Pending};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use crate::as_player::*;
use crate::harness::Harness;

const HINT_STROKES: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Way {
    Straight,
    /// Makes a move, which is a nudge if the rules have them, and undoes it.
    Undo,
    Hint,
    BetterRetry,
    /// Takes a hint in a second try, which is still the better one.
    HintedRetry,
    WorseRetry,
}

impl Way {
    pub const OF_ONE_TRY: &[Self] = &[Self::Straight, Self::Undo, Self::Hint];

    pub fn all(rules: Rules) -> &'static [Self] {
        use Way::*;
        match rules {
            Rules::Classic => Self::OF_ONE_TRY,
            _ => &[Straight, Undo, Hint, BetterRetry, HintedRetry, WorseRetry],
        }
    }
}

#[derive(Clone, Copy)]
pub struct Solve {
    pub strokes: u32,
    pub over_par: u32,
    pub points: u32,
    pub ms: u64,
}

/// An optimal solution after some detours that each lead back to the scramble, and the strokes of it all.
pub fn list(scramble: Position, detours: u32) -> (String, u32) {
    let (detour, wasted) = match (scramble.rules() == Rules::Nudge, scramble.kind() == Kind::Reels) {
        (false, true) => ("A+ A- ", 2),
        (false, false) => ("A8 ", 8),
        (true, true) => ("NA+ NA- ", 4),
        (true, false) => ("N1 N1 ", 4),
    };
    (format!("{}{}", detour.repeat(detours as usize), solution(scramble)), par(scramble) + detours * wasted)
}

pub fn points(scramble: Position, strokes: u32) -> u32 {
    (100 * par(scramble) / strokes).max(10)
}

/// Solves the board that `opening` asks for, taking a while over each try. Returns the best solve and the last
/// screen.
pub async fn solve(
    harness: &Harness,
    player: &Actor,
    opening: Pending,
    way: Way,
    detours: u32,
    rng: &mut ChaCha8Rng,
) -> (Solve, Message) {
    let opened = opening.id;
    let mut screen = opening.await.message();
    let scramble = position(&screen);
    let slip = scramble.board().nudges().first().unwrap_or(&scramble.board().presses()[0]).to_string();
    let undone_strokes = u32::from(scramble.rules() == Rules::Classic);
    // Each try is the buttons that begin it, the strokes that those add, and the detours of its list.
    let tries = match way {
        Way::Straight => vec![(vec![], 0, detours)],
        Way::Undo => vec![(vec![slip.as_str(), "Undo"], undone_strokes, detours)],
        Way::Hint => vec![(vec!["Hint", "Take the hint"], HINT_STROKES, detours)],
        Way::BetterRetry => vec![(vec![], 0, detours + 1), (vec!["Try for better"], 0, detours)],
        Way::HintedRetry => vec![
            (vec![], 0, detours + 1),
            (vec!["Try for better", "Hint", "Take the hint"], HINT_STROKES, detours),
        ],
        Way::WorseRetry => vec![(vec![], 0, detours + 1), (vec!["Try for better"], 0, detours + 2)],
    };
    let mut solves = Vec::new();
    for (buttons, extra, detours) in tries {
        let board = press_all(player, &screen, &buttons).await;
        let form = player.press(&board, "Type moves").await.modal();
        harness.clock.advance(TimeDelta::seconds(rng.random_range(5..30)));
        let (moves, strokes) = list(scramble, detours);
        let finishing = player.submit(&form, &[&moves]);
        solves.push((strokes + extra, finishing.id));
        screen = finishing.await.message();
    }
    let (strokes, solved) = solves.into_iter().min().unwrap();
    let ms = harness.time_taken_ms(opened, solved).await;
    (Solve { strokes, over_par: strokes - par(scramble), points: points(scramble, strokes), ms }, screen)
}
