//! Attempts in which undoing is free and the best try counts.

use parbot::catalogue::Language;
use parbot::game::Time;
use parbot::game::action::Action;
use parbot::game::attempt::{Attempt, Start};
use parbot::game::contest::{Contest, PENALTY_STROKES};
use parbot::game::ids::{AttemptId, EventId, ServerId, UserId};
use parbot::game::play::{End, MAX_STROKES, Play};
use parbot::game::player::Player;
use parbot::game::review::Review;
use parbot::game::scramble::Scramble;
use parbot::game::server::Mode;
use parbot::puzzle::{Board, Moves, Position, Rules};
use parbot::view::board::{BoardState, Note};
use parbot::view::ui::Ui;
use parbot::view::{self};
use proptest::prelude::*;
use proptest::sample::Index;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

fn attempt(position: Position) -> Attempt {
    let contest = Contest::Daily { date: Default::default(), mode: Mode::Race, closes_at: Time::MAX_UTC };
    let start = Start { server: ServerId(1), user: UserId(1), event: EventId(0) };
    Attempt::new(AttemptId(1), start, contest, Scramble::new(position).unwrap())
}

fn scramble() -> impl Strategy<Value = Position> {
    let reels = (3..=6u8, 3..=10u8).prop_map(|(reels, base)| Board::reels(reels, base).unwrap());
    let dots = (3..=4u8).prop_map(|holes| Board::dots(holes).unwrap());
    (prop_oneof![reels, dots], any::<u64>()).prop_map(|(board, seed)| {
        board.with_rules(Rules::Nudge).draw(1..=99, &mut ChaCha8Rng::seed_from_u64(seed)).unwrap()
    })
}

fn steps() -> impl Strategy<Value = Vec<(u8, Index)>> {
    prop::collection::vec((0..12u8, any::<Index>()), 0..40)
}

/// Something that a player might do next, which is often to finish the board clumsily.
fn action(play: &Play, (what, index): (u8, Index)) -> Action {
    let moves = [play.board().presses(), play.board().nudges()].concat();
    match what {
        0 => Action::Undo,
        1 => Action::Reset,
        2 => play.find_hint().unwrap_or(Action::Retry),
        3 | 4 => Action::Retry,
        5 | 6 if play.is_in_play() => play.judge(play.position().nudges_alone()),
        7 => play.judge([*index.get(&moves), moves[0]].into_iter().collect()),
        _ => Action::Press(*index.get(&moves)),
    }
}

/// Follows hints until the attempt is over.
fn follow_hints(play: &mut Play) {
    while play.end().is_none() {
        play.apply(&Action::Retry);
        play.apply(&play.find_hint().unwrap());
        let Some(hint) = play.hint() else { return };
        (0..hint.undo).for_each(|_| assert!(play.apply(&Action::Undo)));
        play.apply(&Action::Press(hint.next));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, ..crate::seeded::config() })]

    #[test]
    fn hints_alone_reach_par_plus_their_own_cost(scramble in scramble(), stray in prop::collection::vec(any::<Index>(), 0..4)) {
        let mut play = attempt(scramble).play;
        for index in stray {
            let press = *index.get(&scramble.board().presses());
            if !play.position().press(press).is_solved() {
                play.apply(&Action::Press(press));
            }
        }
        follow_hints(&mut play);
        prop_assert_eq!(play.end(), Some(End::Solved));
        prop_assert_eq!(play.best().unwrap().strokes, play.par() + play.hint_strokes());
        prop_assert!(play.hint_strokes() <= PENALTY_STROKES * play.standing_presses().len() as u32);
    }

    #[test]
    fn a_score_never_falls_and_strokes_are_the_standing_moves_plus_hints(scramble in scramble(), steps in steps()) {
        let mut play = attempt(scramble).play;
        for step in steps {
            let before = play.points();
            play.apply(&action(&play, step));
            prop_assert!(play.points() >= before);
            let standing: Moves = play.standing_presses().into_iter().collect();
            prop_assert_eq!((play.strokes(), play.position()), (standing.strokes() + play.hint_strokes(), scramble.play(&standing)));
        }
    }

    #[test]
    fn the_review_accounts_for_every_stroke_over_par(scramble in scramble(), steps in steps()) {
        let mut play = attempt(scramble).play;
        steps.into_iter().for_each(|step| _ = play.apply(&action(&play, step)));
        play.apply(&play.judge(scramble.nudges_alone()));
        let review = Review::of(&play).unwrap();
        prop_assert!(scramble.play(&review.moves()).is_solved());
        prop_assert_eq!(review.lost_to(|_| true), play.best().unwrap().strokes - play.par());
    }

    #[test]
    fn a_stored_log_replays_to_the_same_state(scramble in scramble(), steps in steps()) {
        let (mut play, mut replay) = (attempt(scramble).play, attempt(scramble).play);
        for step in steps {
            let action = action(&play, step);
            if play.apply(&action) {
                prop_assert!(replay.apply(&Action::from_stored(&action.to_string(), scramble.board()).unwrap()));
            }
        }
        prop_assert_eq!(format!("{replay:?}"), format!("{play:?}"));
    }

    #[test]
    fn nothing_shows_an_optimal_solution_while_a_better_try_is_possible(scramble in scramble(), steps in steps()) {
        let mut attempt = attempt(scramble);
        // A shorter answer could appear among the player's own moves, or in a hint that they paid for.
        prop_assume!(scramble.solve().unwrap().to_string().split(' ').count() >= 3);
        let answer = scramble.solve().unwrap().to_string();
        for step in steps {
            attempt.play.apply(&action(&attempt.play, step));
            let play = &attempt.play;
            prop_assert_eq!(play.end().is_none(), play.can_improve_after(0));
            if play.end().is_some() {
                prop_assert!(view::result::show(Language::ENGLISH, &attempt, Note::Details, &Default::default()).cards[0].body.contains("Best solution"));
                break;
            }
            for note in [Note::None, Note::AskHint, Note::AskGiveUp, Note::Details] {
                let shown = match play.is_in_play() {
                    true => vec![view::board::show(&Ui::default(), &attempt, BoardState { note, ..Default::default() })],
                    false => vec![
                        view::result::show(Language::ENGLISH, &attempt, note, &Default::default()),
                        view::result::share(Language::ENGLISH, &attempt, &Player { id: UserId(1), name: "Otter".to_owned() }),
                    ],
                };
                let shown = format!("{shown:?}");
                prop_assert!([answer.as_str(), "Best solution", "✅", "❌", "to go", "<svg"].iter().all(|secret| !shown.contains(secret)), "{shown}");
            }
        }
    }
}

fn typed(play: &mut Play, text: &str) {
    assert!(play.apply(&play.judge(Moves::parse(text, play.board()).unwrap())));
}

#[test]
fn an_attempt_ends_after_a_thousand_moves_and_its_best_stands() {
    let mut play = attempt("2 1 1 1 2 base 9 nudge".parse().unwrap()).play;
    typed(&mut play, "B+4 D+4");
    play.apply(&Action::Retry);
    let press = Action::Press(play.board().presses()[0]);
    for _ in 8..MAX_STROKES {
        assert!(play.end().is_none() && play.apply(&press));
        play.apply(&Action::Undo);
    }
    assert_eq!((play.end(), play.points()), (Some(End::OutOfStrokes), 37));
}

#[test]
fn a_saved_stroke_that_gains_no_point_does_not_lengthen_a_race() {
    let mut attempt = attempt("2 1 1 1 2 base 9 nudge".parse().unwrap());
    let mut times = Vec::new();
    for (ms, list) in [(10, "A+45 B+4 D+4"), (20, "A+36 B+4 D+4"), (30, "B+4 D+4")] {
        typed(&mut attempt.play, list);
        attempt.events.push(EventId(ms << 22));
        times.push(attempt.daily_score().map(|score| (score.strokes, score.points, score.race_ms)).unwrap());
    }
    assert_eq!(times, [(53, 10, Some(10)), (44, 10, Some(10)), (8, 37, Some(30))]);
}
