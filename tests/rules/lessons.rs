//! The courses, their worked examples, and a learner who does only what each lesson says.

use parbot::{
    game::{Keyed, deal, lesson::Lesson, lesson_boards, scramble::Scramble},
    puzzle::{Board, Kind, Moves, Position, Rules},
    view,
};
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

const SEEDS: u64 = 30;

fn boards(lesson: Lesson, rules: Rules) -> impl Iterator<Item = Scramble> {
    (0..SEEDS).map(move |seed| lesson_boards::deal(lesson, rules, &[], &mut ChaCha8Rng::seed_from_u64(seed)))
}

fn nudge_courses() -> impl Iterator<Item = Lesson> {
    Kind::ALL.iter().flat_map(|&kind| Lesson::course(kind, Rules::Nudge))
}

/// Reads the board as a player sees it, and never asks the solver.
#[derive(Clone)]
struct Learner {
    position: Position,
    strokes: u32,
}

impl Learner {
    fn at(position: Position) -> Self {
        Self { position, strokes: 0 }
    }

    fn make(&mut self, text: &str) {
        let press = self.position.board().press(text).unwrap();
        self.position = self.position.press(press);
        self.strokes += press.cost();
    }

    fn digits(&self) -> Vec<i32> {
        let Position::Reels(reels) = self.position else { panic!("not Reels") };
        reels.digits().iter().copied().map(i32::from).collect()
    }

    fn bends(&self) -> Vec<f64> {
        self.digits().windows(3).map(|reels| f64::from(2 * reels[1] - reels[0] - reels[2]) / 2.0).collect()
    }

    /// Presses a reel's button, or nudges the reel if `prefix` is `N`.
    fn turn(&mut self, prefix: &str, reel: usize, count: i32) {
        for _ in 0..count.abs() {
            self.make(&format!("{prefix}{}{}", letter(reel), if count > 0 { '+' } else { '-' }));
        }
    }

    fn nudge_to_commonest_digit(&mut self) {
        let digits = self.digits();
        let times = |digit: &&i32| digits.iter().filter(|other| other == digit).count();
        let goal = *digits.iter().max_by_key(times).unwrap();
        digits.iter().enumerate().for_each(|(reel, digit)| self.turn("N", reel, goal - digit));
    }

    fn nudge_by_bend(&mut self, reel: usize, bent_reel: usize) {
        let bend = self.bends()[bent_reel - 1];
        assert_eq!(bend.fract().abs(), 0.5, "{}", self.position);
        self.turn("N", reel, if bend > 0.0 { 1 } else { -1 });
    }

    fn press_counts(&mut self, base: i32, knows_fives: bool) {
        let wrap = |count: i32, by: i32| (count + by / 2).rem_euclid(by) - by / 2;
        let count = |bend: f64| match base {
            10 => wrap(bend as i32, 5),
            _ if bend.fract() == 0.0 => wrap(bend as i32, 9),
            _ => wrap((bend - 4.5 * bend.signum()) as i32, 9),
        };
        let mut counts: Vec<i32> = self.bends().into_iter().map(count).collect();
        let digits = self.digits();
        counts.insert(0, wrap(digits[0] - digits[1] + counts.iter().sum::<i32>(), base));
        let biggest = (1..counts.len()).max_by_key(|&button| counts[button].abs()).unwrap();
        if knows_fives && counts[0].abs() + counts[biggest].abs() > 5 {
            for button in [0, biggest] {
                counts[button] -= 5 * counts[button].signum();
            }
        }
        counts.into_iter().enumerate().for_each(|(button, count)| self.turn("", button, count));
    }

    fn wrong(&self) -> Vec<usize> {
        let Position::Dots(dots) = self.position else { panic!("not Think-a-Dot") };
        let [start, target] =
            [dots.start(), dots.target()].map(|pattern| pattern.to_string().replace('/', ""));
        (1..)
            .zip(start.chars().zip(target.chars()))
            .filter(|(_, (a, b))| a != b)
            .map(|(gate, _)| gate)
            .collect()
    }

    /// The gates that a marble would pass.
    fn passes(&self, hole: usize) -> Vec<usize> {
        let mut after = self.clone();
        after.drop(hole, 1);
        let (before, after) = (self.wrong(), after.wrong());
        (1..=14).filter(|gate| before.contains(gate) != after.contains(gate)).collect()
    }

    fn drop(&mut self, hole: usize, marbles: usize) {
        (0..marbles).for_each(|_| self.make(&letter(hole).to_string()));
    }

    fn nudge_wrong_gates(&mut self) {
        self.wrong().into_iter().for_each(|gate| self.make(&format!("N{gate}")));
    }

    /// Fixes one row of three holes, and returns the marbles for each hole.
    fn fix_row(&mut self, row: usize) -> [usize; 3] {
        let gates = [1..=3, 4..=5, 6..=8][row].clone();
        let wrong: Vec<usize> = self.wrong().into_iter().filter(|gate| gates.contains(gate)).collect();
        let counts = match wrong[..] {
            [4] => [2, 0, 0],
            [4, 5] => [0, 2, 0],
            [5] => [0, 0, 2],
            [6, 7] => [4, 0, 0],
            [6, 8] => [0, 4, 0],
            [7, 8] => [0, 0, 4],
            _ => [1, 2, 3].map(|gate| usize::from(wrong.contains(&gate))),
        };
        (0..3).for_each(|hole| self.drop(hole, counts[hole]));
        counts
    }

    fn take_shortcut(&mut self) {
        let mut paper = self.clone();
        let rows = [0, 1, 2].map(|row| paper.fix_row(row));
        let counts = [0, 1, 2].map(|hole| rows.iter().map(|row| row[hole]).sum::<usize>());
        let solutions = [0, 2, 4, 6].map(|added| counts.map(|count| (count + added) % 8));
        let shortest = solutions.into_iter().min_by_key(|counts| counts.iter().sum::<usize>()).unwrap();
        (0..3).for_each(|hole| self.drop(hole, shortest[hole]));
    }

    fn fix_more_than_break(&mut self, rng: &mut ChaCha8Rng) {
        loop {
            let wrong = self.wrong();
            let pays = |&hole: &usize| {
                let gates = self.passes(hole);
                2 * gates.iter().filter(|gate| wrong.contains(gate)).count() > gates.len()
            };
            let Some(&hole) = (0..3).filter(pays).collect::<Vec<_>>().choose(rng) else { break };
            self.drop(hole, 1);
        }
        self.nudge_wrong_gates();
    }

    fn follow(&mut self, lesson: Lesson, rng: &mut ChaCha8Rng) {
        match lesson {
            Lesson::OnePress | Lesson::Ramps | Lesson::Bends | Lesson::Counting => {
                self.press_counts(10, false)
            }
            Lesson::Fives => self.press_counts(10, true),
            Lesson::Halves => self.press_counts(9, false),
            Lesson::NudgeReels => self.nudge_to_commonest_digit(),
            Lesson::TwoHalves => {
                assert!(self.bends()[0] * self.bends()[2] > 0.0, "{}", self.position);
                self.nudge_by_bend(2, 3);
                self.press_counts(9, false);
            }
            Lesson::TwoNudges => {
                self.nudge_by_bend(2, 1);
                self.nudge_by_bend(4, 5);
                self.press_counts(9, false);
            }
            Lesson::OneMarble | Lesson::TopRow => _ = self.fix_row(0),
            Lesson::Pairs => _ = self.fix_row(1),
            Lesson::Fours => _ = self.fix_row(2),
            Lesson::AllRows => _ = [0, 1, 2].map(|row| self.fix_row(row)),
            Lesson::Shortcut => self.take_shortcut(),
            Lesson::NudgeGates => self.nudge_wrong_gates(),
            Lesson::MarbleOrNudge => self.fix_more_than_break(rng),
            Lesson::Steering => {
                let hole = self.wrong()[0] - 1;
                self.make(&format!("N{}", self.passes(hole)[1]));
                self.drop(hole, 1);
            }
        }
    }
}

fn letter(button: usize) -> char {
    char::from(b'A' + button as u8)
}

#[test]
fn the_courses_are_in_order_and_every_key_is_pinned() {
    let courses = [
        (Kind::Reels, Rules::Classic, "one-press ramps bends counting fives halves"),
        (Kind::Dots, Rules::Classic, "one-marble top-row pairs fours all-rows shortcut"),
        (
            Kind::Reels,
            Rules::Nudge,
            "one-press nudge-reels ramps bends counting fives halves two-halves two-nudges",
        ),
        (
            Kind::Dots,
            Rules::Nudge,
            "one-marble nudge-gates top-row pairs fours all-rows shortcut marble-or-nudge steering",
        ),
    ];
    for (kind, rules, keys) in courses {
        let course: Vec<Lesson> = keys.split(' ').map(|key| Lesson::from_key(key).unwrap()).collect();
        assert_eq!(Lesson::course(kind, rules), course);
        assert_eq!(Lesson::first(kind), course[0]);
        for (index, lesson) in course.iter().enumerate() {
            assert_eq!(
                (lesson.number(rules), lesson.next(rules)),
                (index + 1, course.get(index + 1).copied())
            );
        }
    }
    assert_eq!(nudge_courses().count(), Lesson::ALL.len());
}

#[test]
fn a_learner_who_does_what_a_lesson_says_makes_par_under_either_rules() {
    let mut rng = ChaCha8Rng::seed_from_u64(88);
    for (&kind, &rules) in Kind::ALL.iter().flat_map(|kind| Rules::ALL.iter().map(move |rules| (kind, rules)))
    {
        for lesson in Lesson::course(kind, rules) {
            for Scramble { position, par, .. } in boards(lesson, rules) {
                let mut learner = Learner::at(position);
                learner.follow(lesson, &mut rng);
                assert!(learner.position.is_solved(), "{lesson:?} on {position}");
                assert_eq!((position.rules(), learner.strokes), (rules, par), "{lesson:?} on {position}");
                let presses_make_par = position.counts().is_some_and(|counts| counts.par() == par);
                assert_eq!(presses_make_par, !lesson.is_about_nudges(), "{lesson:?} on {position}");
            }
        }
    }
}

#[test]
fn the_second_lesson_finishes_the_largest_boards() {
    let mut rng = ChaCha8Rng::seed_from_u64(88);
    for board in [Board::reels(10, 10), Board::reels(9, 9), Board::dots(5)] {
        let board = board.unwrap().with_rules(Rules::Nudge);
        for _ in 0..SEEDS {
            let mut learner = Learner::at(board.draw_any(&mut rng));
            learner.follow(Lesson::course(board.kind(), Rules::Nudge)[1], &mut rng);
            assert!(learner.position.is_solved(), "{}", learner.position);
        }
    }
}

#[test]
fn no_single_nudge_pays_on_the_boards_for_two_nudges() {
    for Scramble { position, .. } in boards(Lesson::TwoNudges, Rules::Nudge) {
        let presses = |position: Position| position.counts().unwrap().par();
        for nudge in position.board().nudges() {
            assert!(
                nudge.cost() + presses(position.press(nudge)) >= presses(position),
                "{nudge} on {position}"
            );
        }
    }
}

#[test]
fn a_lesson_about_nudges_keeps_the_nudge_rules_in_a_classic_server() {
    for lesson in nudge_courses().filter(|lesson| lesson.is_about_nudges()) {
        assert_eq!(boards(lesson, Rules::Classic).next(), boards(lesson, Rules::Nudge).next());
        assert_eq!(lesson.next(Rules::Classic), lesson.next(Rules::Nudge));
        let footer = |rules| view::lesson::show(lesson, rules).cards[0].footer.clone();
        assert_eq!(footer(Rules::Classic), footer(Rules::Nudge));
    }
}

#[test]
fn a_lesson_never_deals_an_answer_that_is_to_be_avoided() {
    for lesson in nudge_courses() {
        let deal = |avoid: &[Position]| {
            lesson_boards::deal(lesson, Rules::Nudge, avoid, &mut ChaCha8Rng::seed_from_u64(88)).position
        };
        let daily = deal(&[]);
        assert_ne!(deal::answer(deal(&[daily])), deal::answer(daily), "{lesson:?}");
    }
}

#[test]
fn the_worked_examples_are_right() {
    let examples = [
        (Lesson::NudgeReels, "4 5 4 4 base 10 nudge"),
        (Lesson::TwoHalves, "2 1 1 1 2 base 9 nudge"),
        (Lesson::TwoNudges, "4 3 1 1 1 3 4 base 9 nudge"),
        (Lesson::NudgeGates, "YBY/BB/YBY > BBY/BY/YBY nudge"),
        (Lesson::MarbleOrNudge, "YBY/BB/YBY > YYY/YB/YBY nudge"),
        (Lesson::Steering, "YBY/BB/YBY > YBB/BB/YBB nudge"),
    ];
    for (lesson, text) in examples {
        let position: Position = text.parse().unwrap();
        let teaching = view::lesson::show(lesson, Rules::Nudge).cards[0].body.clone();
        let example = teaching.split("```").nth(1).unwrap();
        let lines = example.lines().filter(|line| line.contains(':') || line.ends_with("strokes"));
        let last_strokes = lines.filter_map(|line| check_line(position, line)).collect::<Vec<_>>().pop();
        assert_eq!(last_strokes, Some(position.solve().unwrap().par()), "{lesson:?} ends on par");
    }
}

/// Checks one line of a worked example, and returns the strokes that it claims, if any.
fn check_line(position: Position, line: &str) -> Option<u32> {
    let mut learner = Learner::at(position);
    let numbers = |text: &str| text.split(' ').map(|word| word.parse().unwrap()).collect::<Vec<f64>>();
    let gates = |gates: Vec<usize>| gates.into_iter().map(|gate| gate as f64).collect();
    if let Some((label, stated)) = line.split_once(": ") {
        let actual: Vec<f64> = match label {
            "Reels" => learner.digits().into_iter().map(f64::from).collect(),
            "Bends" => learner.bends(),
            "Wrong gates" => gates(learner.wrong()),
            "B passes" => gates(learner.passes(1)),
            "C passes" => gates(learner.passes(2)),
            "After N5, C passes" => {
                learner.make("N5");
                gates(learner.passes(2))
            }
            _ => panic!("nothing checks {line}"),
        };
        assert_eq!(numbers(stated), actual, "{line}");
        return None;
    }
    let (plan, strokes) = line.split_once("   ").unwrap();
    let listed = plan.trim_end_matches(", presses").trim_start_matches("Presses alone");
    let moves = if listed.is_empty() { Moves::default() } else { read_moves(position, listed) };
    moves.presses().iter().for_each(|press| learner.make(&press.to_string()));
    if listed != plan {
        learner.press_counts(9, false);
    }
    assert!(learner.position.is_solved(), "{line}");
    assert_eq!(strokes.trim(), format!("{} strokes", learner.strokes), "{line}");
    Some(learner.strokes)
}

fn read_moves(position: Position, text: &str) -> Moves {
    Moves::parse(text, position.board()).unwrap()
}

#[test]
fn the_working_says_what_nudges_save() {
    let working = |text: &str| view::lesson::working(text.parse().unwrap());
    let reels = working("2 1 1 1 2 base 9 nudge");
    for part in
        ["this takes 8 strokes", "Nudge first: `NC-1`", "So: C-1\n", "3 strokes in all, which saves 5."]
    {
        assert!(reels.contains(part), "{reels}");
    }
    let dots = working("YBY/BB/YBY > YBB/BB/YBB nudge");
    assert!(
        dots.contains("Wrong gates: 3 8\n`N5` flips 5. Wrong: 3 5 8\n`C` flips 3 5 8. Wrong: none"),
        "{dots}"
    );
    assert_eq!(
        working("4 4 5 4 base 10 nudge"),
        "This board needs a nudge.\nNudges alone make par: `NC-1`.\nThat is 2 strokes in all."
    );
    assert_eq!(working("1 5 5 1 base 10 nudge"), working("1 5 5 1 base 10"));
}

#[test]
fn the_working_fits_and_its_reel_moves_make_par_even_after_a_stray_nudge() {
    let mut rng = ChaCha8Rng::seed_from_u64(88);
    for board in
        [Board::reels(4, 10), Board::reels(10, 10), Board::reels(9, 9), Board::dots(3), Board::dots(5)]
    {
        let board = board.unwrap().with_rules(Rules::Nudge);
        for stray in (0..10).map(|round| round % 2) {
            let nudges: Moves = board.nudges().sample(&mut rng, stray).copied().collect();
            let position = board.draw_any(&mut rng).play(&nudges);
            let working = view::lesson::working(position);
            assert!((1..=3_500).contains(&working.chars().count()), "{position}");
            if board.kind() == Kind::Reels {
                let nudges = working
                    .lines()
                    .find(|line| line.starts_with("Nudge"))
                    .and_then(|line| line.split('`').nth(1));
                let presses = working
                    .lines()
                    .rev()
                    .find_map(|line| line.strip_prefix("So:").or(line.strip_prefix("By fives:")));
                let moves =
                    read_moves(position, &format!("{} {}", nudges.unwrap_or(""), presses.unwrap_or("")));
                assert!(position.play(&moves).is_solved(), "{position}: {working}");
                assert_eq!(moves.strokes(), position.solve().unwrap().par(), "{position}: {working}");
            }
        }
    }
}
