//! The nudge rules: their solvers against known values and a plain search, their notation and explanations.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::process::Command;

use parbot::catalogue::Language;
use parbot::puzzle::{Board, Method, Moves, Position, Rules};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use crate::explanations::whole_text;

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

/// Checks that the solver's moves solve the position in as many strokes as it says.
#[track_caller]
fn par(position: Position) -> u32 {
    let solution = position.solve().unwrap();
    assert!(position.play(&solution.moves()).is_solved(), "{solution} does not solve {position}");
    assert_eq!(solution.moves().strokes(), solution.par());
    solution.par()
}

#[test]
fn every_known_value_holds() {
    let rows: Vec<Vec<&str>> =
        include_str!("../vectors/nudges.tsv").lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert!(rows.len() > 150);
    for row in rows {
        let position = position(row[0]);
        let by_presses = position
            .with_rules(Rules::Classic)
            .solve()
            .map_or("-".to_owned(), |solution| solution.par().to_string());
        assert_eq!([position.to_string(), par(position).to_string(), by_presses], row[..]);
    }
}

#[test]
fn the_order_of_a_nudge_matters_on_think_a_dot() {
    let start = position("YBY/BB/YBB > YYY/BB/BYB nudge");
    let solves = |moves| start.play(&Moves::parse(moves, start.board()).unwrap()).is_solved();
    assert_eq!((solves("N1 A1 B1"), solves("A1 B1 N1"), par(start)), (true, false, 4));
}

/// The fewest strokes from the nearest of `starts` to every position, by Dijkstra's algorithm.
fn distances(starts: &[Position]) -> HashMap<Position, u32> {
    let moves = [starts[0].board().presses(), starts[0].board().nudges()].concat();
    let mut reached = starts.to_vec();
    let mut queue: BinaryHeap<_> = (0..starts.len()).map(|index| Reverse((0, index))).collect();
    let mut settled = HashMap::new();
    while let Some(Reverse((strokes, index))) = queue.pop() {
        let position = reached[index];
        if settled.contains_key(&position) {
            continue;
        }
        settled.insert(position, strokes);
        for &press in &moves {
            if !settled.contains_key(&position.press(press)) {
                queue.push(Reverse((strokes + press.cost(), reached.len())));
                reached.push(position.press(press));
            }
        }
    }
    settled
}

#[test]
fn the_reel_solver_equals_a_search_on_every_board_of_up_to_4096_positions() {
    let boards = (3..=10usize).flat_map(|reels| (3..=10usize).map(move |base| (reels, base)));
    for (reels, base) in boards.filter(|&(reels, base)| base.pow(reels as u32) <= 4_096) {
        // Every move on reels has a reverse of the same cost, so the search may start from the solved positions.
        let solved: Vec<Position> = (0..base)
            .map(|digit| position(&format!("{}base {base} nudge", format!("{digit} ").repeat(reels))))
            .collect();
        let distances = distances(&solved);
        assert_eq!(distances.len(), base.pow(reels as u32));
        for (position, strokes) in distances {
            assert_eq!(par(position), strokes, "{position}");
        }
    }
}

#[test]
fn the_think_a_dot_solver_equals_a_search() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for (holes, starts, targets) in [(3, 8, 256), (4, 1, 2_048), (5, 1, 300)] {
        for _ in 0..starts {
            let start = Board::dots(holes).unwrap().with_rules(Rules::Nudge).draw_any(&mut rng);
            let pattern = |position: Position| position.to_string().split(' ').next().unwrap().to_owned();
            let mut reached: Vec<_> =
                distances(&[start]).into_iter().map(|(end, strokes)| (pattern(end), strokes)).collect();
            reached.sort();
            for (target, strokes) in reached.sample(&mut rng, targets) {
                let position = position(&format!("{} > {target} nudge", pattern(start)));
                assert_eq!(par(position), *strokes, "{position}");
            }
        }
    }
}

fn read(text: &str, board: &str) -> Result<String, String> {
    Moves::parse(text, position(board).board())
        .map(|moves| moves.to_string())
        .map_err(|error| error.to_string())
}

const REELS: &str = "2 1 1 1 2 base 9 nudge";
const DOTS: &str = "YBY/BB/YBB > YYY/BB/BYB nudge";

#[test]
fn nudges_are_read_as_people_write_them() {
    for (board, canonical, spellings) in [
        (REELS, "NC+1", &["nc+", "NC", "nudge C+", "Nudge reel C up", "ＮＣ＋１", "nudgeC"][..]),
        (REELS, "NC-1", &["NC'", "nudge C down", "NC−1"]),
        (REELS, "A+2 NC-2 B+1", &["AA NC-2 B", "A2, nudge C down twice, B", "A+A+NC-NC-B+", "aa nc'x2 b"]),
        (DOTS, "N5", &["n5", "nudge 5", "nudge gate 5", "N 5"]),
        (DOTS, "A2 N5 N5 C1", &["AAN5N5C", "A2-N5-N5-C", "A2, nudge 5, nudge 5 then C"]),
    ] {
        for text in spellings.iter().chain([&canonical]) {
            assert_eq!(read(text, board).as_deref(), Ok(canonical), "{text}");
        }
    }
    for text in [
        "21112 base 9 NUDGE",
        "nudge 2 1 1 1 2 base 9",
        "2,1,1,1,2, nudge, base 9",
        "2 1 1 1 2 base 9 (with nudges)",
    ] {
        assert_eq!(position(text).to_string(), REELS);
    }
}

#[test]
fn a_bad_nudge_is_refused_with_its_cause() {
    for (text, board, cause) in [
        ("NK+", REELS, "the reels are A to E"),
        ("N5", REELS, "the reels are A to E"),
        ("N15", DOTS, "the gates are 1 to 8"),
        ("N0", DOTS, "the gates are 1 to 8"),
        ("NC+", DOTS, "the gates are 1 to 8"),
        ("N5-", DOTS, "more than a gate's number"),
        ("N1 2", DOTS, "each needs its own N"),
        ("A nudge", DOTS, "needs a reel or a gate"),
        ("A+ NC+", "2 1 1 1 2 base 9", "classic rules, which allow none"),
        ("N5", "BBY/BB/BYB", "classic rules, which allow none"),
    ] {
        assert!(read(text, board).unwrap_err().contains(cause), "{text}: {:?}", read(text, board));
    }
}

#[test]
fn a_method_that_has_no_nudges_is_not_dropped_in_silence() {
    let note = "The binary method does not apply here";
    let said = |text, method| whole_text(&position(text).explain(method).unwrap()).contains(note);
    assert!(said(DOTS, Method::Binary) && !said(DOTS, Method::Steps));
    assert!(!said("YBY/BB/YBY > YBY/BB/YBY nudge", Method::Binary));
    let arguments = ["solve", DOTS, "--explain", "binary"];
    let output = Command::new(env!("CARGO_BIN_EXE_parbot")).args(arguments).output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains(note));
}

#[test]
fn an_explanation_names_the_idea_and_speaks_of_bends() {
    let text = |text: &str| whole_text(&position(text).explain(Method::Steps).unwrap());
    assert!(text(REELS).contains("Presses alone take 8 strokes, with B+4 D+4."));
    let nudge = "NC-1. Sandwich: this nudge clears the halves at B and D. The presses needed go from 8 to 1.";
    for part in ["The idea: Sandwich.", nudge, "B     −½      0", "Play NC-1 C-1."] {
        assert!(text(REELS).contains(part), "{part} in {}", text(REELS));
    }
    assert!(
        text(DOTS).contains("Presses alone cannot solve this.")
            && text(DOTS).contains("The idea: Steer a marble.")
    );
    assert!(text("4 3 2 1 0 base 10 nudge").contains("The idea: Press it flat."));
    assert!(text("YBY/BB/YBY > YYY/YB/BBY nudge").contains("No nudge saves a stroke here."));
}

#[test]
fn explanations_keep_to_their_limits() {
    for row in include_str!("../vectors/nudges.tsv").lines().skip(1) {
        let explanation = position(row.split('\t').next().unwrap()).explain(Method::Steps).unwrap();
        let tables: Vec<String> =
            explanation.steps.iter().filter_map(|step| step.table(Language::ENGLISH)).collect();
        let length = explanation.steps.iter().map(|step| step.text(Language::ENGLISH).len()).sum::<usize>()
            + tables.concat().len();
        assert!(
            length <= 3_000
                && tables.iter().flat_map(|table| table.lines()).all(|line| line.chars().count() <= 32),
            "{row}"
        );
    }
}

#[test]
fn the_command_line_solves_and_counts_strokes() {
    let run = |args: &[&str]| {
        String::from_utf8(Command::new(env!("CARGO_BIN_EXE_parbot")).args(args).output().unwrap().stdout)
            .unwrap()
    };
    assert_eq!(
        run(&["solve", "0000001000", "nudge"]),
        "0 0 0 0 0 0 1 0 0 0 base 10 (assumed) nudge: par 2, NG-1\n"
    );
    assert_eq!(run(&["check", REELS, "NA- NE-"]), format!("{REELS}: solved in 4, 1 over par 3\n"));
    let report: serde_json::Value =
        serde_json::from_str(&run(&["check", REELS, "C- NC-", "--json"])).unwrap();
    assert_eq!([&report["presses"], &report["strokes"], &report["par"]], [2, 3, 3]);
}
