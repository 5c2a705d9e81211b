//! What the lessons say about a player's own board: the working, hint reasons, closing lines and the next lesson.

use parbot::catalogue::Language;
use parbot::game::Keyed;
use parbot::game::action::Action;
use parbot::game::costs::Costs;
use parbot::game::lessons::Lesson;
use parbot::game::lessons::{boards, offer};
use parbot::game::play::Play;
use parbot::game::scramble::Scramble;
use parbot::puzzle::{Board, Kind, Moves, Position, Press, Rules};
use parbot::view;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

fn working(position: Position) -> String {
    view::lessons::working(Language::ENGLISH, position)
}

fn read(text: &str) -> Position {
    text.parse().unwrap()
}

/// Every position on the way to solving random boards, small and largest, some of them after stray nudges,
/// each with the move that a hint would give.
fn hinted_positions() -> Vec<(Position, Press)> {
    let mut rng = ChaCha8Rng::seed_from_u64(88);
    let mut found = Vec::new();
    let boards =
        [Board::reels(4, 10), Board::reels(10, 10), Board::reels(10, 9), Board::dots(3), Board::dots(5)];
    for board in boards.map(Result::unwrap) {
        for round in 0..40 {
            let board = board.with_rules(if round < 16 { Rules::Nudge } else { Rules::Classic });
            let stray: Moves = board.nudges().sample(&mut rng, round % 4).copied().collect();
            let mut position = board.draw_any(&mut rng).play(&stray);
            let moves = match board.rules() {
                Rules::Nudge => position.plan().unwrap().moves,
                _ => position.solve().unwrap().moves(),
            };
            for &press in moves.presses() {
                found.push((position, press));
                position = position.press(press);
            }
        }
    }
    found
}

#[test]
fn the_working_fits_a_phone_and_its_reel_moves_make_par() {
    for (position, _) in hinted_positions().into_iter().filter(|it| it.0.rules() == Rules::Classic) {
        let working = working(position);
        assert!((1..=5).contains(&working.lines().count()), "{position}: {working}");
        assert!(working.lines().all(|line| line.chars().count() <= 36), "{position}: {working}");
        if position.kind() == Kind::Reels {
            let is_count = |word: &str| word.len() == 3 && word[1..].starts_with(['+', '-']);
            let moves = working
                .split_whitespace()
                .skip(1)
                .take_while(|word| is_count(word))
                .collect::<Vec<_>>()
                .join(" ");
            let moves = Moves::parse(&moves, position.board()).unwrap();
            assert!(position.play(&moves).is_solved(), "{position}: {working}");
            assert_eq!(moves.strokes(), position.solve().unwrap().par(), "{position}: {working}");
        }
    }
}

#[test]
fn the_working_shows_the_method() {
    for (position, expected) in [
        ("1 5 5 1 base 10", "Press: B+2 C+2\nBend of B: 5 - (1+5)/2 = +2"),
        ("8 1 4 7 base 10", "Press: A-3\nRamp, for A: 8 - 1 = +7\n+7 gives the count -3."),
        ("4 4 4 4 base 10", "Nothing is left to do."),
        ("YYYY/BYB/YBYB > YYYY/BYB/BBYY", "Top row: no marbles\nMiddle row: no marbles\nBottom row: B×4 D×4"),
    ] {
        assert_eq!(working(read(position)), expected);
    }
}

#[test]
fn a_hint_reason_is_one_short_sentence_on_every_board() {
    for (position, press) in hinted_positions() {
        let reason = view::lessons::hint_reason(Language::ENGLISH, position, press);
        assert!(reason.chars().count() <= 110, "{position}: {reason}");
        assert!(reason.ends_with('.') && !reason.contains(". ") && !reason.contains('\n'), "{reason}");
        assert!(
            ["is 0 ", "is 0,", "needed later"].iter().all(|vague| !reason.contains(vague)),
            "{position}: {reason}"
        );
    }
}

#[test]
fn a_hint_reason_speaks_of_its_own_position() {
    for (position, press, part) in [
        ("2 5 4 3 base 10", "B+", "Reel B is 2 above the average of its neighbours, and B+ turns them up"),
        (
            "6 6 0 4 base 10",
            "B-",
            "Reel B is 3 above the average of its neighbours, and B- moves that gap toward 5,",
        ),
        (
            "2 1 1 1 2 base 9",
            "B+",
            "0.5 below the average of its neighbours, and B+ moves that gap toward 4.5,",
        ),
        ("7 5 3 1 base 10", "A+", "The row goes down by 2 at each reel"),
        ("7 5 3 1 base 10", "D-", "The row goes down by 2 at each reel"),
        ("4 6 6 8 base 10", "A-", "the row would go up by 2 at each reel"),
        ("0 5 0 5 base 10", "C-", "Every second reel is 5 away"),
        ("2 1 1 1 2 base 9 nudge", "NC-", "Sandwich: this nudge clears the halves at B and D."),
        ("2 1 1 1 2 base 9 nudge", "B+", "B's bend is −½, which takes 4 presses of B+."),
        ("2 1 1 1 2 base 9 nudge", "C-", "C- is needed later"),
        ("2 5 4 3 base 10 nudge", "D+", "D's bend is +1, which takes one press of D+."),
        ("9 6 2 8 7 7 5 9 base 10 nudge", "NF-", "Halves hop: this nudge takes the half at E to G."),
        ("1 9 3 6 8 6 base 10 nudge", "NB+", "The ends join: this nudge takes the half at C to A."),
        ("5 4 4 4 base 10 nudge", "NA-", "The ends join: this nudge clears the halves at A and B."),
        ("9 6 9 2 base 10 nudge", "B-", "B- takes B's bend over the top"),
        ("YBY/BB/YBY > YYY/YB/YBY nudge", "B", "fixes gates 2, 4 and makes gate 6 wrong"),
        ("YBY/BB/YBY > YYY/YB/YBY nudge", "N6", "Gate 6 is right now, but it will be flipped"),
        ("YBY/BB/YBY > YBB/BB/YBB nudge", "N5", "steers a later marble"),
        ("YBY/BB/YBY > BBY/BY/YBY nudge", "N5", "Gate 5 is wrong"),
    ] {
        let position = read(position);
        let reason =
            view::lessons::hint_reason(Language::ENGLISH, position, position.board().press(press).unwrap());
        assert!(reason.contains(part), "{position}: {reason}");
    }
}

fn played(position: Position, moves: &str) -> Play {
    let mut play = Play::new(Scramble::new(position).unwrap(), Costs::ranked(position.rules()));
    for word in moves.split_whitespace() {
        for &press in Moves::parse(word, position.board()).unwrap().presses() {
            assert!(play.apply(&Action::Press(press)), "{moves} on {position}");
        }
    }
    play
}

#[test]
fn the_closing_line_follows_the_result() {
    let mut rng = ChaCha8Rng::seed_from_u64(88);
    for (&lesson, &rules) in
        Lesson::ALL.iter().flat_map(|lesson| Rules::ALL.iter().map(move |rules| (lesson, rules)))
    {
        let position = boards::deal(lesson, rules, &[], &mut rng).position;
        let best = position.solve().unwrap().to_string();
        let waste = if lesson.kind() == Kind::Reels { "A+1 A-1" } else { "A8" };
        let mut wasteful = played(position, "");
        let moves = Moves::parse(&format!("{waste} {best}"), position.board()).unwrap();
        wasteful.apply(&Action::List(moves));
        assert!(wasteful.best().is_some() && !wasteful.is_at_par(), "{lesson:?} on {position}");
        let [at_par, over, unsolved] = [played(position, &best), wasteful, played(position, "")]
            .map(|play| view::lessons::closing_line(Language::ENGLISH, lesson, &play));
        assert!(at_par != over && unsolved.contains("not solved"), "{lesson:?}");
        assert!(!over.split(|c: char| !c.is_alphabetic()).any(|word| word == "par"), "{over}");
    }
}

#[test]
fn the_lesson_offered_fits_what_went_wrong_and_is_in_the_course() {
    for (position, moves, lesson) in [
        ("4 6 6 8 base 10", "", Lesson::OnePress),
        ("4 6 6 8 base 10 nudge", "NA+2 ND-2", Lesson::Flat),
        ("9 6 9 2 base 10 nudge", "B+2 A+5", Lesson::OverTheTop),
        ("4 3 1 1 1 3 4 base 10 nudge", "B+1", Lesson::Hop),
        ("1 9 3 6 8 6 base 10 nudge", "", Lesson::Ends),
        ("4 6 6 8 base 10", "B-1 B+2 C-1 A-2", Lesson::Bends),
        ("4 6 6 8 base 10", "B+1 C-1", Lesson::Ramps),
        ("4 6 6 8 base 10", "B+1 C-1 A+8", Lesson::Ramps),
        ("9 6 9 2 base 10", "B+2 A+5", Lesson::Fives),
        ("2 1 1 1 2 base 9", "A+9 B-5 D+4", Lesson::Halves),
        ("2 1 1 1 2 base 9 nudge", "B+4 D+4", Lesson::Sandwich),
        ("4 3 1 1 1 3 4 base 9 nudge", "B-4 C-1 E-1 F-4", Lesson::LoseToWin),
        ("4 3 1 1 1 3 4 base 9 nudge", "NC+1 D+4 E-1 F-4", Lesson::Sandwich),
        ("4 3 1 1 1 3 4 base 9 nudge", "NC+1 NE+1 D+1 D-2", Lesson::Flat),
        ("YBY/BB/YBY > YBB/BB/YBB nudge", "N3 N8", Lesson::Follow),
        ("YYB/BB/YYB > BBB/YB/BYY nudge", "A1", Lesson::Steering),
        ("YYYY/BYB/YBYB > YYYY/BYB/BBYY", "A1", Lesson::TopRow),
        ("YYYY/BYB/YBYB > YYYY/BYB/BBYY", "B2", Lesson::Pairs),
        ("YYYY/BYB/YBYB > YYYY/BYB/BBYY", "B4", Lesson::Fours),
        ("YYYY/BYB/YBYB > YYYY/BYB/BBYY", "A8 B4 D4", Lesson::AllRows),
        ("YBY/BB/YBY > YBY/BB/BYY", "B4 C4", Lesson::Shortcut),
    ] {
        let position = read(position);
        assert_eq!(offer::lesson_for(&played(position, moves)), Some(lesson), "{moves} on {position}");
        assert!(Lesson::course(position.kind(), position.rules()).contains(&lesson));
    }
}

#[test]
fn no_lesson_is_offered_for_the_moves_of_par_or_for_a_good_classic_score() {
    for (position, moves) in [("2 1 1 1 2 base 9 nudge", "C-1 NC-1"), ("2 1 1 1 2 base 9", "B-5 D+4")] {
        assert_eq!(offer::lesson_for(&played(read(position), moves)), None, "{position}");
    }
}
