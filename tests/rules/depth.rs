//! The nudge ladder: what it deals, and how scripted players fare on it.

use parbot::config::{Environment, Settings};
use parbot::game::depth::{Depth, stepwise};
use parbot::game::ids::ServerId;
use parbot::game::ladder::{Ladder, Level};
use parbot::game::score::points;
use parbot::game::scramble::Scramble;
use parbot::game::secret::Secret;
use parbot::game::server::{Difficulty, Mode};
use parbot::game::{Date, Keyed, deal};
use parbot::puzzle::{Kind, Moves, Position, Rules};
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

/// The strokes of a player's moves, which must solve the scramble.
#[track_caller]
fn strokes(scramble: Scramble, moves: &Moves) -> u32 {
    assert!(scramble.position.play(moves).is_solved(), "{}", scramble.position);
    moves.strokes()
}

#[test]
fn over_eight_weeks_anyone_finishes_and_no_formula_wins() {
    use Depth::*;
    let reels = [
        ("4 reels, base 10", 3..=4, Plain),
        ("6 reels, base 10", 6..=8, Plain),
        ("4 reels, base 9", 4..=6, Twist),
        ("6 reels, base 9", 6..=9, Twist),
        ("7 reels, base 9", 8..=11, Deep),
        ("10 reels, base 10", 12..=19, Plain),
        ("9 reels, base 9", 11..=15, Deep),
    ];
    let dots = [
        ("3 holes", 3..=5, Plain),
        ("3 holes", 4..=6, Twist),
        ("4 holes", 5..=7, Twist),
        ("4 holes", 6..=8, Deep),
        ("4 holes", 7..=10, Deep),
        ("5 holes", 8..=10, Deep),
        ("5 holes", 9..=13, Deep),
    ];
    let ladder = ladder("").unwrap();
    for (kind, week) in [(Kind::Reels, reels), (Kind::Dots, dots)] {
        let (mut dealt, mut sums): (Vec<Position>, _) = (Vec::new(), [0; 3]);
        for (date, (board, pars, depth)) in dates().zip(week.iter().cycle()).take(8 * 7) {
            let rung = ladder.daily(kind, Level::of(date), Rules::Nudge, Mode::Open);
            let scramble =
                deal::draw(&rung, &dealt, &mut Secret([7; 32]).daily_rng(ServerId(1), 0, date, kind));
            let Scramble { position, par } = scramble;
            assert!(position.board().to_string() == *board && pars.contains(&par), "{position}");
            assert!(dealt.iter().all(|&old| deal::answer(old) != deal::answer(position)), "{position}");
            dealt.push(position);

            let players = [
                position.nudges_alone(),
                position.counts().unwrap().solution().moves(),
                stepwise(position).unwrap(),
            ];
            let [by_nudges, by_hand, by_steps] = players.map(|moves| strokes(scramble, &moves));
            assert!(by_nudges > par, "{position}");
            assert!(if *depth == Plain { by_hand == par } else { by_hand >= par + 2 }, "{position}");
            assert!(*depth != Deep || by_steps > par, "{position}");
            for (sum, strokes) in sums.iter_mut().zip([by_nudges, by_hand, by_steps]) {
                *sum += points(par, strokes);
            }
        }
        let means = sums.map(|sum| f64::from(sum) / 56.0);
        println!("{kind:?}: mean points by nudges alone, by hand and stepwise: {means:.1?}");
        assert!((35.0..=65.0).contains(&means[0]), "{kind:?} {means:?}");
    }
}

#[test]
fn every_built_in_rung_can_be_dealt_and_racers_share_both_pars() {
    let (ladder, mut rng) = (ladder("").unwrap(), ChaCha8Rng::seed_from_u64(4));
    for &kind in Kind::ALL {
        assert!(ladder.practice(kind, Level::Hardest, Rules::Nudge).example().is_some());
        for &level in Level::weekdays() {
            assert!(ladder.daily(kind, level, Rules::Nudge, Mode::Open).example().is_some());
            let daily = ladder.daily(kind, level, Rules::Nudge, Mode::Race).example().unwrap();
            let pars =
                |position: Position| [position.solve().unwrap().par(), position.counts().unwrap().par()];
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
    assert_eq!(mondays("ladder.reels.monday.size = 5"), [5, 4]);
    assert_eq!(mondays("nudge_ladder.reels.monday.size = 3"), [4, 3]);
}

#[test]
fn a_rung_that_nothing_fits_is_refused_by_name() {
    for (file, cause) in [
        (
            "nudge_ladder.reels.monday.par = [9, 12]",
            "nudge_ladder.reels.monday: too few positions of 4 reels",
        ),
        ("nudge_ladder.dots.monday = { par = [1, 2], depth = 'deep' }", "nudge_ladder.dots.monday: too few"),
        ("nudge_ladder.dots.monday.depth = 'hard'", "plain, twist or deep"),
        ("ladder.dots.monday.depth = 'deep'", "depth belongs under [nudge_ladder]"),
    ] {
        assert!(ladder(file).unwrap_err().contains(cause), "{:?}", ladder(file).err());
    }
}
