//! The nudge ladder: what it deals, and how scripted players fare on it.

use parbot::config::{Environment, Settings};
use parbot::game::clue::Clue;
use parbot::game::depth::{Depth, stepwise};
use parbot::game::ids::ServerId;
use parbot::game::ladder::{Ladder, Level};
use parbot::game::score::points;
use parbot::game::scramble::{Scramble, spoiled};
use parbot::game::secret::Secret;
use parbot::game::server::{Difficulty, Mode};
use parbot::game::{Date, Keyed, deal};
use parbot::puzzle::{Board, Kind, Moves, Position, Rules};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

fn ladder(file: &str) -> Result<std::sync::Arc<Ladder>, String> {
    Settings::parse(file, "file", &Environment::default())
        .map(|settings| settings.game.ladder)
        .map_err(|error| error.to_string())
}

fn dates() -> impl Iterator<Item = Date> {
    "2026-03-02".parse::<Date>().unwrap().iter_days()
}

fn clue(position: Position) -> Clue {
    Clue::of(position.kind(), &position.plan().unwrap())
}

/// The strokes of a player's moves, which must solve the scramble.
#[track_caller]
fn strokes(scramble: Scramble, moves: &Moves) -> u32 {
    assert!(scramble.position.play(moves).is_solved(), "{}", scramble.position);
    moves.strokes()
}

#[test]
fn over_eight_weeks_anyone_finishes_and_no_formula_wins() {
    use Clue::*;
    use Depth::*;
    let reels: [(_, _, _, &[Clue]); 7] = [
        ("5 reels, base 10", 4..=6, Twist, &[Nudges(1)]),
        ("6 reels, base 9", 5..=8, Twist, &[Nudges(1)]),
        ("6 reels, base 10", 6..=9, Twist, &[Nudges(2)]),
        ("7 reels, base 9", 7..=10, Twist, &[Nudges(2)]),
        ("8 reels, base 10", 9..=12, Deep, &[Nudges(2), Nudges(3)]),
        ("10 reels, base 10", 11..=15, Deep, &[Nudges(2), Nudges(3)]),
        ("9 reels, base 9", 11..=15, Deep, &[Nudges(3)]),
    ];
    let dots: [(_, _, _, &[Clue]); 7] = [
        ("3 holes", 4..=6, Twist, &[NudgesLast]),
        ("3 holes", 3..=6, Twist, &[Steering]),
        ("4 holes", 5..=7, Twist, &[NudgesLast]),
        ("4 holes", 6..=8, Deep, &[NudgesLast]),
        ("4 holes", 6..=9, Deep, &[Steering]),
        ("5 holes", 8..=10, Deep, &[NudgesLast]),
        ("5 holes", 8..=12, Deep, &[Steering]),
    ];
    let ladder = ladder("").unwrap();
    for (kind, week) in [(Kind::Reels, reels), (Kind::Dots, dots)] {
        let (mut dealt, mut sums): (Vec<Position>, _) = (Vec::new(), [0; 2]);
        for (date, (board, pars, depth, clues)) in dates().zip(week.iter().cycle()).take(8 * 7) {
            let rung = ladder.daily(kind, Level::of(date), Rules::Nudge, Mode::Open);
            let scramble =
                deal::draw(&rung, &dealt, &mut Secret([7; 32]).daily_rng(ServerId(1), 0, date, kind));
            let Scramble { position, par } = scramble;
            assert!(position.board().to_string() == *board && pars.contains(&par), "{position}");
            assert!(dealt.iter().all(|&old| deal::answer(old) != deal::answer(position)), "{position}");
            dealt.push(position);

            assert!(clues.contains(&clue(position)), "{position}");
            let [by_nudges, by_steps] =
                [position.nudges_alone(), stepwise(position).unwrap()].map(|moves| strokes(scramble, &moves));
            assert!(by_nudges > par, "{position}");
            assert!(
                position.counts().map_or(kind == Kind::Reels, |counts| counts.par() >= par + 2),
                "{position}"
            );
            assert!(*depth != Deep || by_steps > par, "{position}");
            for (sum, strokes) in sums.iter_mut().zip([by_nudges, by_steps]) {
                *sum += points(par, strokes);
            }
        }
        let means = sums.map(|sum| f64::from(sum) / 56.0);
        println!("{kind:?}: mean points by nudges alone and stepwise: {means:.1?}");
        assert!((30.0..=65.0).contains(&means[0]), "{kind:?} {means:?}");
    }
}

#[test]
fn every_built_in_rung_can_be_dealt_and_racers_share_both_pars_and_the_clue() {
    let (ladder, mut rng) = (ladder("").unwrap(), ChaCha8Rng::seed_from_u64(4));
    for &kind in Kind::ALL {
        assert!(ladder.practice(kind, Level::Hardest, Rules::Nudge).example().is_some());
        for &level in Level::weekdays() {
            assert!(ladder.daily(kind, level, Rules::Nudge, Mode::Open).example().is_some());
            let daily = ladder.daily(kind, level, Rules::Nudge, Mode::Race).example().unwrap();
            let pars = |position: Position| {
                (position.solve().unwrap().par(), position.counts().map(|it| it.par()), clue(position))
            };
            let mut dealt: Vec<Position> = Vec::new();
            for _ in 0..3 {
                let own = deal::draw_for_racer(daily, &dealt, &mut rng).position;
                assert_eq!((own.board(), pars(own)), (daily.board(), pars(daily.position)));
                assert!(dealt.iter().all(|&other| deal::answer(other) != deal::answer(own)));
                dealt.push(own);
            }
        }
    }
}

#[test]
fn a_difficulty_keeps_to_its_part_of_the_week() {
    let week = |difficulty: Difficulty| {
        dates().take(7).map(|date| &difficulty.level(date).key()[..2]).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(week(Difficulty::Gentle), "mo mo tu tu tu we we");
    assert_eq!(week(Difficulty::Standard), "mo tu we th fr sa su");
    assert_eq!(week(Difficulty::Hard), "th th fr fr sa su su");
}

#[test]
fn each_table_of_the_settings_rules_only_its_own_game() {
    let mondays = |file: &str| {
        let board =
            |rules| ladder(file).unwrap().daily(Kind::Reels, Level::Monday, rules, Mode::Open).board();
        [Rules::Classic, Rules::Nudge].map(|rules| board(rules).buttons())
    };
    assert_eq!(mondays("ladder.reels.monday.size = 6"), [6, 5]);
    assert_eq!(mondays("nudge_ladder.reels.monday.size = 6"), [4, 6]);
}

#[test]
fn a_rung_that_nothing_fits_is_refused_by_name() {
    for (file, cause) in [
        (
            "nudge_ladder.reels.monday.par = [19, 22]",
            "nudge_ladder.reels.monday: too few positions of 5 reels",
        ),
        ("nudge_ladder.dots.monday = { par = [1, 2], depth = 'deep' }", "nudge_ladder.dots.monday: too few"),
        ("nudge_ladder.dots.monday.depth = 'hard'", "plain, twist or deep"),
        ("nudge_ladder.reels.monday.nudges = [4, 5]", "nudge_ladder.reels.monday: too few"),
        (
            "nudge_ladder.reels.monday = { depth = 'plain', nudges = [1, 1] }",
            "nudge_ladder.reels.monday: too few",
        ),
        (
            "nudge_ladder.dots.monday = { depth = 'plain', steering = true }",
            "nudge_ladder.dots.monday: too few",
        ),
        (
            "nudge_ladder.reels.friday.nudges = [3, 2]",
            "reels.friday: nudges must be [lowest, highest] between 0 and 8",
        ),
        ("nudge_ladder.reels.friday.nudges = [2]", "reels.friday: nudges must be [lowest, highest]"),
        ("nudge_ladder.reels.friday.nudges = [2, 9]", "reels.friday: nudges must be [lowest, highest]"),
        ("nudge_ladder.reels.friday.nudges = 2", "nudge_ladder.reels.friday.nudges"),
        ("nudge_ladder.reels.friday.nudges = [-1, 2]", "nudge_ladder.reels.friday.nudges"),
        ("nudge_ladder.reels.friday.par = [9, 8]", "reels.friday: par must be [lowest, highest]"),
        ("nudge_ladder.reels.friday.steering = true", "reels.friday: Reels has no steering"),
        ("nudge_ladder.dots.friday.nudges = [1, 2]", "dots.friday: Think-a-Dot takes steering"),
        ("nudge_ladder.dots.friday.steering = 'often'", "nudge_ladder.dots.friday.steering"),
        ("ladder.reels.monday.nudges = [1, 1]", "nudges belongs under [nudge_ladder]"),
        ("ladder.dots.monday.steering = false", "steering belongs under [nudge_ladder]"),
        ("ladder.dots.monday.depth = 'deep'", "depth belongs under [nudge_ladder]"),
    ] {
        assert!(ladder(file).unwrap_err().contains(cause), "{:?}", ladder(file).err());
    }
}

#[test]
fn a_day_with_its_own_depth_has_no_built_in_demand_and_presses_solve_it() {
    let file = "nudge_ladder.reels.monday = { size = 4, base = 10, par = [3, 4], depth = 'plain' }
                nudge_ladder.dots.tuesday = { par = [3, 5], depth = 'plain' }";
    let (ladder, mut rng) = (ladder(file).unwrap(), ChaCha8Rng::seed_from_u64(4));
    for (kind, level) in [(Kind::Reels, Level::Monday), (Kind::Dots, Level::Tuesday)].repeat(10) {
        let scramble = deal::draw(&ladder.daily(kind, level, Rules::Nudge, Mode::Open), &[], &mut rng);
        assert_eq!(scramble.position.counts().map(|counts| counts.par()), Some(scramble.par));
    }
}

#[test]
fn the_stepwise_player_finishes_reels_that_presses_cannot_solve() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    for (reels, base) in (3..=10).flat_map(|reels| [4, 6, 8, 10].map(|base| (reels, base))) {
        let position = spoiled(Board::reels(reels, base).unwrap().with_rules(Rules::Nudge), 4, 14, &mut rng);
        assert!(position.play(&stepwise(position).unwrap()).is_solved(), "{position}");
    }
}
