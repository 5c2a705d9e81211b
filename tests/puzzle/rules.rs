//! Boards, presses and the small promises of the library.

use parbot::puzzle::{Board, Kind, Method, Position, Rules};

use crate::{EXAMPLE, all_boards, dots, moves, position, reels, rng};

#[test]
fn sizes_out_of_range_name_the_range() {
    for (board, range) in [
        (Board::reels(2, 10), "reels must be from 3 to 10"),
        (Board::reels(5, 11), "base must be from 3 to 10"),
        (Board::dots(6), "holes must be from 3 to 5"),
    ] {
        assert!(board.unwrap_err().to_string().contains(range));
    }
}

#[test]
fn keys_and_presses_read_back() {
    assert!(Kind::ALL.iter().all(|&kind| Kind::from_key(kind.key()) == Some(kind)));
    assert!(Method::ALL.iter().all(|&method| Method::from_key(method.key()) == Some(method)));
    for board in all_boards() {
        assert!(board.presses().iter().all(|&press| board.press(&press.to_string()) == Some(press)));
    }
    let names = |board: Board| board.presses().iter().map(ToString::to_string).collect::<Vec<_>>();
    assert_eq!(names(reels(3, 10)), ["A+", "B+", "C+", "A-", "B-", "C-"]);
    assert_eq!(names(dots(3)), ["A", "B", "C"]);
    assert_eq!([dots(3).press("A+"), reels(3, 5).press("a+"), reels(3, 5).press("D+")], [None; 3]);
}

#[test]
fn a_press_from_another_board_cannot_be_made() {
    let (small, toy) = (position("1 2 3"), position("BBY/BB/BYB"));
    for (position, press) in [
        (small, reels(10, 10).press("J+")),
        (small, dots(3).press("A")),
        (small, reels(3, 10).with_rules(Rules::Nudge).press("NA+")),
        (toy, dots(5).press("E")),
        (toy, reels(3, 10).press("A-")),
    ] {
        assert!(!position.board().has(press.unwrap()));
        let refusal = std::panic::catch_unwind(|| position.press(press.unwrap())).unwrap_err();
        assert!(refusal.downcast_ref::<String>().unwrap().contains("is not a move on"));
        assert!(position.board().tally(&[press.unwrap()]).iter().all(|&count| count == 0));
    }
}

#[test]
fn tally_folds_the_last_reel_button_into_a() {
    let tally = |text, board: Board| board.tally(moves(text, board).presses());
    assert_eq!(tally("A+1 B-2 B+1 D+3", reels(4, 10)), [-2, -1, 0]);
    assert_eq!(tally("C A C", dots(3)), [1, 0, 2]);
}

#[test]
fn positions_with_the_same_answers_have_equal_solutions() {
    assert_eq!(position(EXAMPLE).solve(), position("8 1 3 5 3 5 3 6 4").solve());
    assert_eq!(position("0 5 0 5").solve(), position("7 2 7 2").solve());
    // These two equivalents are equally short.
    let solution = |start: &str, marbles| {
        let still = position(&format!("{start} > {start}"));
        let Position::Dots(end) = still.play(&moves(marbles, dots(4))) else { unreachable!() };
        position(&format!("{start} > {}", end.start())).solve().unwrap()
    };
    assert_eq!(solution("YBBY/BBB/YBBY", "4 4 0 0"), solution("BYBY/YBY/BBBY", "0 0 4 4"));
}

#[test]
fn following_the_solver_one_press_at_a_time_makes_par() {
    let mut rng = rng();
    for board in all_boards() {
        let mut position = board.draw(0..=u32::MAX, &mut rng).unwrap();
        for left in (1..=position.solve().unwrap().par()).rev() {
            let solution = position.solve().unwrap();
            let offered = position.counts().unwrap();
            assert_eq!(
                (offered.solution(), offered.par(), solution.moves().strokes()),
                (solution, left, left)
            );
            assert_eq!(offered.to_string(), solution.to_string());
            let counts: Vec<i32> = offered.as_slice().iter().map(|&count| count.into()).collect();
            assert_eq!((solution.par(), board.tally(solution.moves().presses())), (left, counts));
            position = position.press(solution.moves().presses()[0]);
        }
        assert!(position.is_solved());
    }
}

#[test]
fn unsolvable_positions_say_why() {
    for (text, reason) in [
        ("0 0 0 0 0 0 1 0 0 0", "reel G is odd (1) but reel A is even (0)"),
        ("2 1 1 1 1 1", "reel A is even (2) but reel C is odd (1)"),
        ("0 1 0 1 0 1 0 1 0 0", "reel J is even (0)"),
        ("YYY/BB/YBY", "differ in 1."),
    ] {
        let said = position(text).solve().unwrap_err().to_string();
        assert!(said.contains(reason), "{said}");
        assert_eq!(position(text).counts(), None);
    }
}

#[test]
fn a_marble_follows_the_gates() {
    let Position::Dots(toy) = position("BBY/BB/BBY") else { unreachable!() };
    let (tilted, after_a) = (toy.start(), toy.target());
    assert!(tilted.is_yellow(0, 0) && !tilted.sends_right(0, 0) && after_a.sends_right(0, 0));
    assert_eq!(tilted.path(0), [(0, 0), (2, 0)]);
    assert_eq!(tilted.path(2), [(0, 2), (1, 1), (2, 1)]);
    assert_eq!(after_a.path(0), [(0, 0), (1, 0), (2, 0)]);
    assert_eq!(tilted.path(3), []);
}
