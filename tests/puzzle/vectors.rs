//! Every row of the known answers.

use parbot::puzzle::{Moves, Position};

use crate::{all_boards, moves, position};

fn rows(file: &str) -> Vec<[&str; 3]> {
    let row = |line| str::split(line, '\t').collect::<Vec<_>>().try_into().expect("three columns");
    let rows: Vec<_> = file.lines().skip(1).map(row).collect();
    assert!(rows.len() > 10);
    rows
}

#[test]
fn known_pars_hold() {
    let files = [include_str!("../vectors/reels.tsv"), include_str!("../vectors/dots.tsv")];
    for [text, par, answer] in files.into_iter().flat_map(rows) {
        let position = position(text);
        assert_eq!(position.to_string(), text);
        let Ok(solution) = position.solve() else {
            assert_eq!(par, "unsolvable", "{text}");
            continue;
        };
        assert_eq!(solution.par().to_string(), par, "{text}");
        let known = moves(answer, position.board());
        assert_eq!(known.to_string(), answer);
        for moves in [known, solution.moves()] {
            assert!(position.play(&moves).is_solved(), "{text}: {moves}");
            assert_eq!(moves.len().to_string(), par, "{text}: {moves}");
        }
    }
}

#[test]
fn known_notation_reads_as_listed() {
    for [text, typed, expected] in rows(include_str!("../vectors/notation.tsv")) {
        let read = text.parse().and_then(|start: Position| Ok((start, Moves::parse(typed, start.board())?)));
        let outcome = match &read {
            Ok((start, moves)) if start.play(moves).is_solved() => format!("solved in {}", moves.len()),
            Ok(_) => "not solved".into(),
            Err(_) => "unreadable".into(),
        };
        assert_eq!(outcome, expected, "{text} / {typed}: {read:?}");
    }
}

#[test]
fn typed_lists_are_read_rightly_or_refused() {
    for [text, typed, expected] in rows(include_str!("../vectors/typed.tsv")) {
        let start = position(text);
        match Moves::parse(typed, start.board()) {
            Ok(moves) => {
                assert!(start.play(&moves).is_solved(), "{typed}: {moves}");
                assert_eq!(format!("solved in {}", moves.len()), expected.trim_end_matches(", or refused"));
            }
            Err(error) => assert!(expected.ends_with("or refused"), "{typed}: {error}"),
        }
    }
}

#[test]
fn known_censuses_hold() {
    for [name, positions, by_par] in rows(include_str!("../vectors/census.tsv")) {
        let board =
            all_boards().into_iter().find(|board| board.to_string().replace(',', "") == name).unwrap();
        let by_par: Vec<u64> = by_par.split(' ').map(|count| count.parse().unwrap()).collect();
        let census = board.census();
        assert_eq!(census.by_par(), by_par, "{name}");
        assert_eq!(census.positions().to_string(), positions, "{name}");
        assert_eq!(census.gods_number() as usize, by_par.len() - 1, "{name}");
    }
}
