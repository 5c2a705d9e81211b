//! The bends of the reels, and the ideas and clues that are told in terms of them.

use std::collections::HashMap;

use parbot::puzzle::{Board, Idea, Moves, Position, Press, Rules, reels};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

fn reels_of(position: Position) -> reels::Position {
    let Position::Reels(reels) = position else { panic!("{position} is not Reels") };
    reels
}

fn halves(position: Position) -> Vec<i32> {
    reels_of(position).bends().iter().map(|bend| bend.halves.into()).collect()
}

fn with_digits(digits: impl Iterator<Item = u32>, base: u32) -> Position {
    let digits: Vec<String> = digits.map(|digit| digit.to_string()).collect();
    format!("{} base {base} nudge", digits.join(" ")).parse().unwrap()
}

/// Seeded positions of every size and base, whether or not presses solve them.
fn positions() -> Vec<Position> {
    let mut rng = ChaCha8Rng::seed_from_u64(20);
    let sizes = (3..=10).flat_map(|reels| (3..=10).flat_map(move |base| [(reels, base); 12]));
    sizes.map(|(reels, base)| with_digits((0..reels).map(|_| rng.random_range(0..base)), base)).collect()
}

/// Checks that a move adds these halves to the bends, and that A's also jumps for each inner bend that wraps round.
#[track_caller]
fn assert_changes(position: Position, press: Press, changes: &[i32]) {
    let (before, after, base) =
        (halves(position), halves(position.press(press)), i32::from(reels_of(position).base()));
    let beyond: Vec<i32> = (0..before.len()).map(|reel| after[reel] - before[reel] - changes[reel]).collect();
    assert!(beyond.iter().all(|halves| halves % base == 0), "{press} on {position}");
    let wraps = beyond[1..].iter().filter(|&&halves| halves != 0).count();
    let jumps = base % 2 == 0 && beyond[0] % (2 * base) != 0;
    assert_eq!(jumps, base % 2 == 0 && wraps % 2 == 1, "{press} on {position}");
    assert_eq!(reels_of(position).jumps(&[press]), jumps, "{press} on {position}");
    let shown: Vec<i32> = reels_of(position).bend_changes(press).into_iter().map(i32::from).collect();
    assert_eq!(shown, [changes, &[-changes[0]]].concat(), "{press} on {position}");
}

fn sign(press: Press) -> i32 {
    if press.is_reverse() { -1 } else { 1 }
}

#[test]
fn the_known_bends() {
    let rows: Vec<&str> = include_str!("../vectors/bends.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 41);
    for row in rows {
        let (position, bends) = row.split_once('\t').unwrap();
        let known: Vec<i32> =
            bends.split(' ').map(|bend| (2.0 * bend.parse::<f64>().unwrap()) as i32).collect();
        assert_eq!(halves(position.parse().unwrap()), known, "{position}");
    }
}

#[test]
fn a_press_takes_one_off_its_own_bend_and_changes_no_other() {
    for position in positions() {
        let last = position.board().buttons() - 1;
        for press in position.board().presses() {
            let mut changes = vec![0; last.into()];
            changes[usize::from(press.button() % last)] =
                sign(press) * if press.button() == last { 2 } else { -2 };
            assert_changes(position, press, &changes);
        }
    }
}

#[test]
fn a_nudge_adds_one_takes_a_half_off_its_inner_neighbours_and_near_an_end_moves_a() {
    for position in positions() {
        let last = position.board().buttons() - 1;
        for nudge in position.board().nudges() {
            let inner =
                |reel: u8| [2, -1].get(usize::from(reel.abs_diff(nudge.button()))).copied().unwrap_or(0);
            let ends = [(0, 1), (1, -1), (last - 1, 1), (last, -1)];
            let first: i32 = ends.iter().filter(|end| end.0 == nudge.button()).map(|end| end.1).sum();
            let changes: Vec<i32> =
                [first].into_iter().chain((1..last).map(inner)).map(|it| it * sign(nudge)).collect();
            assert_changes(position, nudge, &changes);
        }
    }
}

#[test]
fn all_bends_are_zero_exactly_when_the_reels_are_solved() {
    let whole_boards = (3..=10_u32).flat_map(|base| {
        (0..base.pow(3)).map(move |code| with_digits((0..3).map(|place| code / base.pow(place) % base), base))
    });
    let mut on_the_way = Vec::new();
    for mut position in positions().into_iter().step_by(4) {
        for &press in position.solve().unwrap().moves().presses() {
            position = position.press(press);
            on_the_way.push(position);
        }
        // Alternate reels half a turn apart have straight inner bends, and are not solved.
        let base = u32::from(reels_of(position).base());
        on_the_way.push(with_digits(
            (0..position.board().buttons().into()).map(|reel: u32| reel % 2 * (base / 2)),
            base,
        ));
    }
    for position in whole_boards.chain(positions()).chain(on_the_way) {
        assert_eq!(halves(position).iter().all(|&bend| bend == 0), position.is_solved(), "{position}");
    }
}

#[test]
fn pressing_what_the_bends_show_solves_the_reels_unless_an_even_base_has_a_half() {
    for position in positions() {
        let counts: Option<Vec<i8>> = reels_of(position).bends().iter().map(|bend| bend.presses).collect();
        assert_eq!(counts.is_some(), position.counts().is_some(), "{position}");
        let Some(counts) = counts else { continue };
        let runs =
            ('A'..).zip(counts).filter(|run| run.1 != 0).map(|(button, count)| format!("{button}{count:+} "));
        assert!(
            position.play(&Moves::parse(&runs.collect::<String>(), position.board()).unwrap()).is_solved()
        );
    }
}

#[test]
fn a_bend_prints_with_its_sign_and_a_real_half() {
    let printed = [0, 1, -1, 2, -3, 10].map(|halves| reels::Bend::new(halves, 10).to_string());
    assert_eq!(printed, ["0", "+½", "−½", "+1", "−1½", "+5"]);
}

#[test]
fn each_idea_is_named_on_a_board_that_shows_it() {
    for (position, idea, nudges) in [
        ("4 3 2 1 0 base 10", Idea::Flat, ""),
        ("5 7 3 7 6 2 base 9", Idea::Sandwich, "ND+1"),
        ("4 3 1 1 1 3 4 base 10", Idea::Hop, "NC+1 NE+1"),
        ("1 9 3 6 8 6 base 10", Idea::Ends, "NB+1 NE-1"),
        ("2 8 4 1 4 base 10", Idea::OverTheTop, "ND+1"),
        ("6 6 0 7 7 5 6 2 1 base 9", Idea::LoseToWin, "NB+1 NC-1 NE-1"),
        ("YBY/BB/YBY > BBY/BB/BYY", Idea::Follow, "N7"),
        ("BBBYB/YBYB/BYYBB > BYYBB/YBBY/YYBBY", Idea::TopGates, "N9"),
        ("YYB/BB/YYB > BBB/YB/BYY", Idea::Steering, "N5"),
    ] {
        let plan = format!("{position} nudge").parse::<Position>().unwrap().plan().unwrap();
        let mut found: Vec<String> = plan.nudges().to_string().split(' ').map(str::to_owned).collect();
        found.sort();
        assert_eq!((plan.idea, found.join(" ").as_str()), (idea, nudges), "{position}");
    }
}

#[test]
fn a_plan_of_the_reels_makes_par_with_its_nudges_first() {
    for position in positions() {
        let plan = position.plan().unwrap();
        assert!(position.play(&plan.moves).is_solved(), "{position}");
        assert_eq!(plan.moves.strokes(), position.solve().unwrap().par(), "{position}");
        assert!(plan.moves.presses().is_sorted_by_key(|press| !press.is_nudge()), "{position}");
    }
}

/// The fewest nudges in any solution of so many strokes, and whether one of those solutions has its nudges last.
fn search(position: Position, strokes: u32, seen: &mut HashMap<Position, (usize, bool)>) -> (usize, bool) {
    if strokes == 0 {
        return (0, true);
    }
    if let Some(&known) = seen.get(&position) {
        return known;
    }
    let mut found = (usize::MAX, position.nudges_alone().strokes() == strokes);
    for press in [position.board().presses(), position.board().nudges()].concat() {
        let after = position.press(press);
        if after.solve().unwrap().par() + press.cost() == strokes {
            let (nudges, are_last) = search(after, strokes - press.cost(), seen);
            found = (
                found.0.min(nudges + usize::from(press.is_nudge())),
                found.1 || (are_last && !press.is_nudge()),
            );
        }
    }
    seen.insert(position, found);
    found
}

#[test]
fn a_plan_of_the_reels_has_the_fewest_nudges_that_par_allows() {
    for position in positions().into_iter().filter(|it| it.board().buttons() <= 5).step_by(5) {
        let plan = position.plan().unwrap();
        assert_eq!(
            plan.nudges().len(),
            search(position, plan.moves.strokes(), &mut HashMap::new()).0,
            "{position}"
        );
    }
}

#[test]
fn a_plan_of_think_a_dot_steers_exactly_when_no_solution_at_par_has_its_nudges_last() {
    let (mut rng, mut steered) = (ChaCha8Rng::seed_from_u64(20), 0);
    for holes in [3, 3, 4].repeat(30) {
        let position = Board::dots(holes).unwrap().with_rules(Rules::Nudge).draw_any(&mut rng);
        let plan = position.plan().unwrap();
        assert!(position.play(&plan.moves).is_solved(), "{position}");
        let can_wait = search(position, plan.moves.strokes(), &mut HashMap::new()).1;
        assert_eq!(plan.idea == Idea::Steering, !can_wait, "{position}");
        steered += usize::from(!can_wait);
    }
    assert!(steered >= 5, "{steered}");
}
