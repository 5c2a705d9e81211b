//! Seeded random input for the notation: nothing panics, and what is printed reads back.

use parbot::puzzle::{Board, Moves, ParseError, Position};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::{all_boards, moves, position, rng};

/// Reads the text both ways, and returns how many of the two succeeded.
fn exercise(text: &str, board: Board) -> usize {
    let assert_safe = |error: &ParseError| {
        let said = error.to_string();
        assert!(said.chars().count() < 300 && !said.contains(char::is_control), "{text:?}: {said:?}");
    };
    let as_position = text.parse::<Position>().inspect_err(assert_safe);
    if let Ok(read) = as_position {
        assert_eq!(position(&read.to_string()), read, "{text:?}");
        assert!(read.solve().map_or(true, |solution| read.play(&solution.moves()).is_solved()), "{text:?}");
    }
    let as_moves = Moves::parse(text, board).inspect_err(assert_safe);
    if let Ok(read) = &as_moves {
        assert_eq!(&moves(&read.to_string(), board), read, "{text:?}");
    }
    let chat = parbot::puzzle::Chat::new(text);
    for (_, found) in chat.lists(&[board], |_, _| false) {
        assert_eq!(moves(&found.to_string(), board), found, "{text:?}");
    }
    assert!(!chat.is_plain() || !chat.is_empty(), "{text:?}");
    usize::from(as_position.is_ok()) + usize::from(as_moves.is_ok())
}

proptest! {
    #![proptest_config(crate::seeded::config())]

    #[test]
    fn any_text_is_read_or_refused(text in any::<String>(), board in select(all_boards())) {
        exercise(&text, board);
    }

    #[test]
    fn printed_moves_and_positions_read_back(
        board in select(all_boards()),
        picks in prop::collection::vec(any::<Index>(), 0..=500),
    ) {
        let presses = board.presses();
        let played: Moves = picks.iter().map(|pick| *pick.get(&presses)).collect();
        prop_assert_eq!(&moves(&played.to_string(), board), &played);
        let end = board.draw(0..=0, &mut rng()).unwrap().play(&played);
        prop_assert_eq!(position(&end.to_string()), end);
    }
}

#[test]
fn mutated_notation_is_read_or_refused() {
    const PIECES: &[&str] = &[
        "A",
        "c",
        "J",
        "x",
        "Y",
        "B",
        "L",
        "0",
        "7",
        "99999999999999999999",
        "+",
        "-",
        "−",
        "'",
        "’",
        " ",
        "\n",
        "\t",
        ",",
        ".",
        "/",
        ">",
        "->",
        "→",
        "(",
        "||",
        "*",
        "base",
        "to",
        "yellow",
        "times",
        "🟡",
        "９",
        "İ",
        "\0",
        "\u{1b}",
        "\u{202e}",
    ];
    let seeds: Vec<&str> =
        include_str!("../vectors/notation.tsv").lines().flat_map(|row| row.split('\t').take(2)).collect();
    let (boards, mut rng) = (all_boards(), rng());
    let mut readable = 0;
    for _ in 0..20_000 {
        let mut text: Vec<char> = seeds.choose(&mut rng).unwrap().chars().collect();
        for _ in 0..rng.random_range(1..=3) {
            let start = rng.random_range(0..=text.len());
            let end = text.len().min(start + rng.random_range(0..4));
            text.splice(start..end, PIECES.choose(&mut rng).unwrap().chars());
        }
        readable += exercise(&String::from_iter(text), *boards.choose(&mut rng).unwrap());
    }
    assert!(readable > 500, "only {readable} inputs got past the parser");
}
