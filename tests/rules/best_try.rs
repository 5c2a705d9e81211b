//! Attempts in which undoing is free and the best try counts.

use parbot::catalogue::Language;
use parbot::game::Time;
use parbot::game::action::Action;
use parbot::game::attempt::{Attempt, Start};
use parbot::game::contest::Contest;
use parbot::game::costs::PENALTY_STROKES;
use parbot::game::day::Day;
use parbot::game::ids::{AttemptId, EventId, ServerId, UserId};
use parbot::game::play::{End, MAX_MOVES_IN_A_TRY, Play};
use parbot::game::player::Player;
use parbot::game::review::{Mark, Review};
use parbot::game::scramble::Scramble;
use parbot::game::server::Mode;
use parbot::puzzle::{Board, Kind, Moves, Position, Rules};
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
        0 => play.undo(),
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
        (0..hint.undo).for_each(|_| assert!(play.apply(&Action::Undo(1))));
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
    fn a_condensed_log_leads_to_the_same_score_costs_and_board(scramble in scramble(), before in steps(), after in steps()) {
        let (mut play, mut short) = (attempt(scramble).play, attempt(scramble).play);
        before.into_iter().for_each(|step| _ = play.apply(&action(&play, step)));
        let long_way: Moves = [scramble.board().presses()[0]; 499].into_iter().collect();
        (0..7).for_each(|_| _ = play.apply(&Action::Restart(long_way.clone())));
        play.apply(&Action::Restart(Moves::default()));
        after.into_iter().for_each(|step| _ = play.apply(&action(&play, step)));
        let log = play.condensed_log();
        prop_assert_eq!(log.is_none(), play.end().is_some());
        let Some(log) = log else { return Ok(()) };
        for (_, action) in &log {
            prop_assert!(short.apply(&Action::from_stored(&action.to_string(), scramble.board()).unwrap()));
        }
        let state = |play: &Play| (play.best().map(|best| best.strokes), play.strokes(), play.hint_strokes(), play.standing_presses(), play.find_hint(), play.end());
        prop_assert_eq!(state(&short), state(&play));
        prop_assert_eq!(short.best().map(|best| log[best.timed_action].0), play.best().map(|best| best.timed_action));
        prop_assert_eq!(short.condensed_log(), None);
    }

    #[test]
    fn the_first_mistake_is_never_in_the_best_solution_that_is_shown_for_reels(scramble in scramble(), steps in steps()) {
        prop_assume!(scramble.kind() == Kind::Reels);
        let mut attempt = attempt(scramble);
        steps.into_iter().for_each(|step| _ = attempt.play.apply(&action(&attempt.play, step)));
        attempt.play.apply(&Action::GiveUp);
        let details = view::result::show(&Default::default(), &attempt, Note::Details, &Default::default());
        let shown = Moves::parse(details.cards[0].body.split('`').nth(3).unwrap(), scramble.board()).unwrap();
        prop_assert!(scramble.play(&shown).is_solved() && shown.strokes() == attempt.play.par());
        let mut left = shown.presses().iter();
        for entry in Review::of(&attempt.play).unwrap().entries {
            match entry.mark {
                Mark::Closer(press) => prop_assert_eq!(left.next(), Some(&press)),
                Mark::Wasted(press) => {
                    prop_assert!(left.all(|&other| other != press));
                    break;
                }
                _ => {}
            }
        }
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
                prop_assert!(view::result::show(&Default::default(), &attempt, Note::Details, &Default::default()).cards[0].body.contains("Par's line"));
                break;
            }
            for note in [Note::None, Note::AskHint, Note::AskGiveUp, Note::Details] {
                let shown = match play.is_in_play() {
                    true => vec![view::board::show(&Ui::default(), &attempt, BoardState { note, ..Default::default() }, false, None)],
                    false => vec![
                        view::result::show(&Default::default(), &attempt, note, &Default::default()),
                        view::share::card(Language::ENGLISH, &summary(&attempt), &Player { id: UserId(1), name: "Otter".to_owned() }),
                    ],
                };
                let shown = format!("{shown:?}").replace("\\u{2060}", "");
                prop_assert!([answer.as_str(), "Par's line", "✅", "❌", "to go", "<svg"].iter().all(|secret| !shown.contains(secret)), "{shown}");
            }
        }
    }
}

fn summary(attempt: &Attempt) -> view::share::Summary {
    let Contest::Daily { date, mode, closes_at } = attempt.contest else { panic!("only a daily is shared") };
    let (server, dailies) = (attempt.server, Vec::new());
    let day = Day {
        server,
        date,
        number: 1,
        thread: None,
        mode,
        closes_at,
        voided: false,
        premature: false,
        dailies,
    };
    view::share::Summary { day, attempts: vec![attempt.clone()], streak: None }
}

fn typed(play: &mut Play, text: &str) {
    assert!(play.apply(&play.judge(Moves::parse(text, play.board()).unwrap())));
}

#[test]
fn no_count_of_moves_ends_an_attempt_and_a_full_try_takes_only_what_solves_it() {
    let mut play = attempt("2 1 1 1 2 base 9 nudge".parse().unwrap()).play;
    let moves = |text| Moves::parse(text, Board::reels(5, 9).unwrap().with_rules(Rules::Nudge)).unwrap();
    for _ in 0..3 {
        play.apply(&Action::Reset);
        typed(&mut play, "A+495 C-1 E+2 E-2");
    }
    assert_eq!((play.end(), play.standing_presses().len()), (None, MAX_MOVES_IN_A_TRY));
    assert_eq!(["A+", "NC-"].map(|text| play.has_room_for(&Action::List(moves(text)))), [false, true]);
    typed(&mut play, "C-1 NC-1");
    assert_eq!(play.points(), 100);
}

#[test]
fn a_move_that_a_hint_has_named_is_never_charged_again() {
    let mut play = attempt("2 1 1 1 2 base 9 nudge".parse().unwrap()).play;
    for stray in ["A+", "E+", "B- B-"] {
        assert!(play.apply(&play.find_hint().unwrap()));
        play.apply(&Action::Reset);
        typed(&mut play, stray);
    }
    assert_eq!(play.hint_strokes(), PENALTY_STROKES);
    play.apply(&Action::Reset);
    play.apply(&Action::Press(play.hint().unwrap().next));
    play.apply(&play.find_hint().unwrap());
    assert_eq!(play.hint_strokes(), 2 * PENALTY_STROKES, "the next move is new advice");
}

#[test]
fn undo_takes_back_a_whole_list_but_no_more_than_a_hint_says() {
    let mut play = attempt("2 1 1 1 2 base 9 nudge".parse().unwrap()).play;
    typed(&mut play, "C-1 A+3");
    assert_eq!(play.undo(), Action::Undo(4));
    play.apply(&play.find_hint().unwrap());
    assert_eq!(play.undo(), Action::Undo(3));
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
