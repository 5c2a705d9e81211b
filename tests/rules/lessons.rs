//! The courses, their pages, and a learner who does only what each lesson says. `learner.rs` takes those on bends.

use parbot::catalogue::Language;
use parbot::game::lessons::{Lesson, boards};
use parbot::game::scramble::Scramble;
use parbot::game::{Keyed, deal};
use parbot::puzzle::{Board, Kind, Moves, Position, Rules};
use parbot::view;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

const SEEDS: u64 = 30;
const RANDOM_BOARDS: usize = 1_000;

fn boards(lesson: Lesson, rules: Rules) -> impl Iterator<Item = Scramble> {
    (0..SEEDS).map(move |seed| boards::deal(lesson, rules, &[], &mut ChaCha8Rng::seed_from_u64(seed)))
}

/// Every lesson of every course, with its rules.
fn all_lessons() -> impl Iterator<Item = (Lesson, Rules)> {
    let courses = Kind::ALL.iter().flat_map(|&kind| Rules::ALL.iter().map(move |&rules| (kind, rules)));
    courses.flat_map(|(kind, rules)| Lesson::course(kind, rules).iter().map(move |&lesson| (lesson, rules)))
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

    fn turn(&mut self, reel: usize, count: i32) {
        for _ in 0..count.abs() {
            self.make(&format!("{}{}", letter(reel), if count > 0 { '+' } else { '-' }));
        }
    }

    /// The count for a bend, on reels with ten digits or nine.
    fn count(bend: f64, base: i32) -> i32 {
        match base {
            10 => wrap(bend as i32, 5),
            _ if bend.fract() == 0.0 => wrap(bend as i32, 9),
            _ => wrap((bend - 4.5 * bend.signum()) as i32, 9),
        }
    }

    fn fix_bends_then_ramp(&mut self, base: i32) {
        for reel in 1..self.digits().len() - 1 {
            self.turn(reel, Self::count(self.bends()[reel - 1], base));
        }
        let digits = self.digits();
        self.turn(0, wrap(digits[0] - digits[1], base));
    }

    fn use_fives(&mut self) {
        let mut counts: Vec<i32> = self.bends().into_iter().map(|bend| Self::count(bend, 10)).collect();
        let digits = self.digits();
        counts.insert(0, wrap(digits[0] - digits[1] + counts.iter().sum::<i32>(), 10));
        let biggest = (1..counts.len()).max_by_key(|&button| counts[button].abs()).unwrap();
        if counts[0].abs() + counts[biggest].abs() > 5 {
            for button in [0, biggest] {
                counts[button] -= 5 * counts[button].signum();
            }
        }
        counts.into_iter().enumerate().for_each(|(button, count)| self.turn(button, count));
    }

    fn holes(&self) -> usize {
        self.position.board().buttons().into()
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

    /// Fixes one row from left to right, and returns the marbles for each hole.
    fn fix_row(&mut self, row: usize) -> Vec<usize> {
        let holes = self.holes();
        let (gates, to_the_right, marbles) =
            [(1..=holes, 0, 1), (holes + 1..=2 * holes - 1, 1, 2), (2 * holes..=3 * holes - 1, 1, 4)][row]
                .clone();
        let mut counts = vec![0; holes];
        for (hole, gate) in (to_the_right..).zip(gates) {
            if self.wrong().contains(&gate) {
                self.drop(hole, marbles);
                counts[hole] = marbles;
            }
        }
        counts
    }

    fn take_shortcut(&mut self) {
        let mut paper = self.clone();
        let rows = [0, 1, 2].map(|row| paper.fix_row(row));
        let count = |hole: usize| rows.iter().map(|row| row[hole]).sum::<usize>();
        let solutions: [Vec<usize>; 4] =
            [0, 2, 4, 6].map(|added| (0..self.holes()).map(|hole| (count(hole) + added) % 8).collect());
        let shortest = solutions.into_iter().min_by_key(|counts| counts.iter().sum::<usize>()).unwrap();
        shortest.into_iter().enumerate().for_each(|(hole, marbles)| self.drop(hole, marbles));
    }

    fn fix_more_than_break(&mut self, rng: &mut ChaCha8Rng) {
        loop {
            let wrong = self.wrong();
            let pays = |&hole: &usize| {
                let gates = self.passes(hole);
                2 * gates.iter().filter(|gate| wrong.contains(gate)).count() > gates.len()
            };
            let Some(&hole) = (0..self.holes()).filter(pays).collect::<Vec<_>>().choose(rng) else { break };
            self.drop(hole, 1);
        }
        self.nudge_wrong_gates();
    }

    fn follow(&mut self, lesson: Lesson, rng: &mut ChaCha8Rng) {
        match lesson {
            Lesson::OnePress | Lesson::Ramps | Lesson::Bends | Lesson::Counting => {
                self.fix_bends_then_ramp(10)
            }
            Lesson::Fives => self.use_fives(),
            Lesson::Halves => self.fix_bends_then_ramp(9),
            Lesson::OneMarble | Lesson::TopRow => _ = self.fix_row(0),
            Lesson::Pairs => _ = self.fix_row(1),
            Lesson::Fours => _ = self.fix_row(2),
            Lesson::AllRows => _ = [0, 1, 2].map(|row| self.fix_row(row)),
            Lesson::Shortcut => self.take_shortcut(),
            Lesson::NudgeGates => self.nudge_wrong_gates(),
            Lesson::Follow => self.fix_more_than_break(rng),
            Lesson::TopGates => {
                let wrong_after = |&hole: &usize| {
                    let mut trial = self.clone();
                    trial.drop(hole, 2);
                    trial.wrong().len()
                };
                self.drop((0..self.holes()).min_by_key(wrong_after).unwrap(), 2);
                self.nudge_wrong_gates();
            }
            Lesson::Steering => {
                let hole = self.wrong()[0] - 1;
                self.make(&format!("N{}", self.passes(hole)[1]));
                self.drop(hole, 1);
            }
            _ => panic!("{lesson:?} is about bends"),
        }
    }
}

/// Adds or subtracts `by` until the count is as near to 0 as it can be.
fn wrap(count: i32, by: i32) -> i32 {
    (count + by / 2).rem_euclid(by) - by / 2
}

fn letter(button: usize) -> char {
    char::from(b'A' + button as u8)
}

#[test]
fn the_courses_are_in_order_and_every_key_is_pinned() {
    let courses = [
        (Kind::Reels, Rules::Classic, "one-press ramps bends counting fives halves"),
        (Kind::Dots, Rules::Classic, "one-marble top-row pairs fours all-rows shortcut"),
        (Kind::Reels, Rules::Nudge, "flat sandwich hop ends over-the-top lose-to-win"),
        (Kind::Dots, Rules::Nudge, "one-marble nudge-gates follow top-gates steering"),
    ];
    for (kind, rules, keys) in courses {
        let course: Vec<Lesson> = keys.split(' ').map(|key| Lesson::from_key(key).unwrap()).collect();
        assert_eq!(Lesson::course(kind, rules), course);
        assert_eq!(Lesson::first(kind, rules), course[0]);
        for (index, lesson) in course.iter().enumerate() {
            assert_eq!(
                (lesson.number(rules), lesson.next(rules)),
                (index + 1, course.get(index + 1).copied())
            );
        }
    }
    assert!(Lesson::ALL.iter().all(|&lesson| all_lessons().any(|(taught, _)| taught == lesson)));
}

#[test]
fn a_learner_who_does_what_a_lesson_says_makes_par_under_either_rules() {
    let mut rng = ChaCha8Rng::seed_from_u64(88);
    for (lesson, rules) in
        all_lessons().filter(|&(lesson, rules)| (lesson.kind(), rules) != (Kind::Reels, Rules::Nudge))
    {
        for Scramble { position, par, .. } in boards(lesson, rules) {
            let mut learner = Learner::at(position);
            learner.follow(lesson, &mut rng);
            assert!(learner.position.is_solved(), "{lesson:?} on {position}");
            assert_eq!((position.rules(), learner.strokes), (rules, par), "{lesson:?} on {position}");
            let presses_make_par = position.counts().is_some_and(|counts| counts.par() == par);
            assert_eq!(
                presses_make_par,
                lesson.rules(Rules::Classic) == Rules::Classic,
                "{lesson:?} on {position}"
            );
        }
    }
}

/// Every size that the lessons cover, with the lessons that solve it by presses. The last of them makes par.
fn sizes() -> impl Iterator<Item = (Board, &'static [Lesson])> {
    let reels = (3..=10).flat_map(|reels| {
        [
            (Board::reels(reels, 10), &[Lesson::Counting, Lesson::Fives][..]),
            (Board::reels(reels, 9), &[Lesson::Halves]),
        ]
    });
    let dots = (3..=5).map(|holes| (Board::dots(holes), &[Lesson::AllRows, Lesson::Shortcut][..]));
    reels.chain(dots).map(|(board, lessons)| (board.unwrap(), lessons))
}

#[test]
fn the_lessons_on_presses_solve_random_boards_of_every_size_and_the_last_makes_par() {
    let mut rng = ChaCha8Rng::seed_from_u64(88);
    for (board, lessons) in sizes() {
        for _ in 0..RANDOM_BOARDS {
            let position = board.draw_any(&mut rng);
            let mut strokes = None;
            for &lesson in lessons {
                let mut learner = Learner::at(position);
                learner.follow(lesson, &mut rng);
                assert!(learner.position.is_solved(), "{lesson:?} on {position}");
                strokes = Some(learner.strokes);
            }
            assert_eq!(strokes, Some(position.solve().unwrap().par()), "{position}");
        }
    }
}

#[test]
fn the_lessons_on_nudging_gates_solve_random_boards_of_every_size_even_after_a_stray_nudge() {
    let mut rng = ChaCha8Rng::seed_from_u64(88);
    for holes in 3..=5 {
        let board = Board::dots(holes).unwrap().with_rules(Rules::Nudge);
        for round in 0..RANDOM_BOARDS {
            let stray: Moves = board.nudges().sample(&mut rng, round % 2).copied().collect();
            let position = board.draw_any(&mut rng).play(&stray);
            for lesson in [Lesson::NudgeGates, Lesson::Follow] {
                let mut learner = Learner::at(position);
                learner.follow(lesson, &mut rng);
                assert!(learner.position.is_solved(), "{lesson:?} on {position}");
            }
        }
    }
}

#[test]
fn no_single_nudge_pays_on_the_boards_for_losing_to_win() {
    for Scramble { position, .. } in boards(Lesson::LoseToWin, Rules::Nudge) {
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
fn a_lesson_of_one_course_keeps_its_rules_in_a_server_that_has_the_others() {
    for lesson in Lesson::ALL.iter().copied().filter(|&lesson| lesson != Lesson::OneMarble) {
        assert_eq!(boards(lesson, Rules::Classic).next(), boards(lesson, Rules::Nudge).next());
        assert_eq!(lesson.next(Rules::Classic), lesson.next(Rules::Nudge));
        let footer = |rules| view::lessons::show(Language::ENGLISH, lesson, rules).cards[0].footer.clone();
        assert_eq!(footer(Rules::Classic), footer(Rules::Nudge));
    }
}

#[test]
fn a_lesson_never_deals_an_answer_that_is_to_be_avoided() {
    for (lesson, rules) in all_lessons() {
        let deal = |avoid: &[Position]| {
            boards::deal(lesson, rules, avoid, &mut ChaCha8Rng::seed_from_u64(88)).position
        };
        let daily = deal(&[]);
        assert_ne!(deal::answer(deal(&[daily])), deal::answer(daily), "{lesson:?}");
    }
}

#[test]
fn every_lesson_has_one_paragraph_a_short_title_and_task_and_a_picture_without_words() {
    for (lesson, rules) in all_lessons() {
        let card = view::lessons::show(Language::ENGLISH, lesson, rules).cards.remove(0);
        assert!(card.title.chars().count() <= 32, "{}", card.title);
        assert!(!card.body.contains('\n') && card.body.chars().count() <= 450, "{}", card.body);
        assert!(rules == Rules::Classic || card.body.matches(". ").count() < 2, "{}", card.body);
        let task = view::lessons::task(Language::ENGLISH, lesson, rules);
        assert!(task.chars().count() <= 130, "{task}");
        let picture = card.picture.unwrap();
        assert!(!picture.alt.is_empty() && picture.png().is_ok(), "{lesson:?}");
        for text in picture.svg.split("</text>").filter_map(|part| part.rsplit('>').next()) {
            assert!(
                text.split(|c: char| !c.is_alphabetic()).all(|word| word.trim_start_matches('N').len() <= 1),
                "{lesson:?}: {text}"
            );
        }
    }
}
