//! Attempts, hints, reviews and the lessons' method.

use parbot::game::action::Action;
use parbot::game::attempt::{Attempt, Start};
use parbot::game::contest::Contest;
use parbot::game::costs::Costs;
use parbot::game::ids::{AttemptId, EventId, ServerId, UserId};
use parbot::game::ladder::Level;
use parbot::game::lessons::reel_method::Sums;
use parbot::game::play::{End, Play};
use parbot::game::review::{Mark, Review};
use parbot::game::scramble::Scramble;
use parbot::puzzle::{Board, Moves, Position, Rules};
use parbot::view;
use parbot::view::board::Note;
use proptest::prelude::*;
use proptest::sample::Index;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

fn scramble() -> impl Strategy<Value = Position> {
    let reels = (3..=10u8, 3..=10u8).prop_map(|(reels, base)| Board::reels(reels, base).unwrap());
    let dots = (3..=5u8).prop_map(|holes| Board::dots(holes).unwrap());
    (prop_oneof![reels, dots], any::<u64>())
        .prop_map(|(board, seed)| board.draw(1..=99, &mut ChaCha8Rng::seed_from_u64(seed)).unwrap())
}

fn new_play(position: Position, practice: bool) -> Play {
    Play::new(
        Scramble::new(position).unwrap(),
        if practice { Costs::practice(Rules::Classic) } else { Costs::ranked(Rules::Classic) },
    )
}

/// Plays at random, then finishes by typing a solution of the board or of the scramble.
fn wander(scramble: Position, practice: bool, steps: &[(u8, Index)], restart: bool) -> (Play, Vec<Action>) {
    let (mut play, mut log) = (new_play(scramble, practice), Vec::new());
    let presses = scramble.board().presses();
    for (what, index) in steps {
        let press = *index.get(&presses);
        let action = match what {
            0 => Action::Undo(1),
            1 => Action::Reset,
            2 => Action::Hint,
            3 => play.judge([press, press, presses[0]].into_iter().collect()),
            _ => Action::Press(press),
        };
        log.extend(play.apply(&action).then_some(action));
    }
    let finish = play.judge(if restart { scramble } else { play.position() }.solve().unwrap().moves());
    log.extend(play.apply(&finish).then_some(finish));
    (play, log)
}

fn steps(most: usize) -> impl Strategy<Value = Vec<(u8, Index)>> {
    prop::collection::vec((0..10u8, any::<Index>()), 0..most)
}

proptest! {
    #![proptest_config(crate::seeded::config())]

    #[test]
    fn hints_alone_solve_in_par_presses(scramble in scramble(), practice: bool) {
        let mut play = new_play(scramble, practice);
        for _ in 0..play.par() {
            play.apply(&Action::Hint);
            play.apply(&Action::Press(play.hint().unwrap().next));
        }
        prop_assert_eq!(play.end(), Some(End::Solved));
        prop_assert_eq!(play.strokes(), play.par() * if practice { 1 } else { 3 });
    }

    #[test]
    fn losses_add_up_to_strokes_over_par(scramble in scramble(), practice: bool, steps in steps(40), restart: bool) {
        let (play, _) = wander(scramble, practice, &steps, restart);
        prop_assert_eq!(play.end(), Some(End::Solved));
        let review = Review::of(&play).unwrap();
        prop_assert_eq!(review.lost_to(|mark| !matches!(mark, Mark::Closer(_))), play.strokes() - play.par());
        prop_assert_eq!(review.costliest().map_or(0, |slip| slip.loss), review.entries.iter().map(|entry| entry.loss).max().unwrap());
        prop_assert_eq!(play.points(), (100 * play.par() / play.strokes()).max(10));
    }

    #[test]
    fn a_stored_log_replays_to_the_same_state(scramble in scramble(), practice: bool, steps in steps(40), restart: bool) {
        let (play, log) = wander(scramble, practice, &steps, restart);
        let mut replay = new_play(scramble, practice);
        for action in log {
            let stored = action.to_string();
            prop_assert!(!stored.contains([';', ':']), "the store splits a log on these");
            prop_assert!(replay.apply(&Action::from_stored(&stored, scramble.board()).unwrap()));
        }
        prop_assert_eq!(format!("{replay:?}"), format!("{play:?}"));
    }

    #[test]
    fn the_longest_results_fit_an_embed(scramble in scramble(), steps in steps(300)) {
        let contest = Contest::Practice(Level::Monday);
        let play = wander(scramble, false, &steps, false).0;
        let start = Start { server: ServerId(1), user: UserId(1), event: EventId(1) };
        let attempt = Attempt { play, ..Attempt::new(AttemptId(1), start, contest, Scramble::new(scramble).unwrap()) };
        for card in view::result::show(&Default::default(), &attempt, Note::Details, &Default::default()).cards {
            prop_assert!(card.fields.iter().all(|(_, value)| value.encode_utf16().count() <= 1_024));
        }
    }

    #[test]
    fn the_lessons_method_makes_par(reels in 3..=10u8, base in 9..=10u8, seed: u64) {
        let board = Board::reels(reels, base).unwrap();
        let position = board.draw(1..=99, &mut ChaCha8Rng::seed_from_u64(seed)).unwrap();
        let Position::Reels(digits) = position else { unreachable!() };
        let sums = Sums::of(digits);
        let counts: Vec<String> = sums.swapped.unwrap_or(sums.counts).iter().chain(&[0]).map(i32::to_string).collect();
        let moves = Moves::parse(&counts.join(" "), board).unwrap();
        prop_assert!(position.play(&moves).is_solved());
        prop_assert_eq!(moves.len() as u32, position.solve().unwrap().par());
    }
}
