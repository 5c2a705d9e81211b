//! Finding a right list among words, and finding none in chat.

use parbot::puzzle::{Board, Chat, ChatForm, Position, Rules};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

/// Everyday lines, written by a model.
const CHAT: &str = include_str!("../vectors/chat.txt");

fn scrambles(rng: &mut ChaCha8Rng) -> Vec<Position> {
    let boards =
        [Board::reels(4, 10), Board::reels(7, 9), Board::reels(10, 10), Board::dots(3), Board::dots(5)]
            .map(Result::unwrap);
    let both = boards.into_iter().flat_map(|board| [board, board.with_rules(Rules::Nudge)]);
    // No daily has a par under 3.
    both.map(|board| board.draw(3..=6, rng).unwrap())
        .filter(|scramble| scramble.solve().unwrap().par() >= 3)
        .collect()
}

#[test]
fn a_right_list_counts_at_par_with_any_words_punctuation_or_emoji_around_it() {
    let before = [
        "",
        "got it",
        "Got it!",
        "I did a",
        "gg",
        "hi",
        "Reels:",
        "here:",
        "🎉",
        "ok so...",
        "(finally)",
        "a bad idea but",
        "ich habe",
        "できた",
        "já",
        "**",
        "12 tries later,",
        "he'd add",
        "is it",
    ];
    let after = [
        "",
        "!",
        "!!!",
        "?",
        ".",
        " 🎉",
        "🎉",
        " gg",
        " (par)",
        " = 10",
        " I did it",
        " haha",
        " a bad idea",
        ", 3rd try",
        "です",
        " :D",
        " <3",
        " A+ puzzle",
        " c ya",
        "。",
        " 10/10",
        "\nnice one",
    ];
    let mut rng = ChaCha8Rng::seed_from_u64(14);
    for _ in 0..100 {
        for scramble in scrambles(&mut rng) {
            let best = scramble.solve().unwrap().moves();
            let list = if rng.random() { best.to_string() } else { best.to_string().to_lowercase() };
            let text =
                format!("{} {list}{}", before.choose(&mut rng).unwrap(), after.choose(&mut rng).unwrap());
            let found =
                Chat::new(&text).solution(scramble.board(), None, |moves| scramble.play(moves).is_solved());
            assert_eq!(
                found.map(|list| list.moves.strokes()),
                Some(best.strokes()),
                "{text:?} on {scramble}"
            );
        }
    }
}

#[test]
fn everyday_chat_is_no_list_and_no_sentence_of_it_solves_any_scramble() {
    let mut rng = ChaCha8Rng::seed_from_u64(15);
    let scrambles: Vec<Position> = (0..6).flat_map(|_| scrambles(&mut rng)).collect();
    assert!(CHAT.lines().count() > 200);
    for line in CHAT.lines().flat_map(|line| [line.to_owned(), format!("{line} lol")]) {
        let chat = Chat::new(&line);
        assert_eq!(chat.form(), ChatForm::Other, "{line}");
        for scramble in &scrambles {
            // A word that is all of a message and does solve the scramble is taken for its solution.
            let is_whole = parbot::puzzle::Moves::parse(&line, scramble.board())
                .is_ok_and(|moves| scramble.play(&moves).is_solved());
            assert!(
                is_whole
                    || chat
                        .solution(scramble.board(), None, |moves| scramble.play(moves).is_solved())
                        .is_none(),
                "{line:?} on {scramble}"
            );
        }
    }
}

#[test]
fn under_the_classic_rules_wrong_moves_before_a_right_list_are_not_dropped() {
    let scramble: Position = "YBY/BB/YBY > BBY/BB/BYB".parse().unwrap();
    let finds = |text, rules| {
        Chat::new(text)
            .solution(scramble.board().with_rules(rules), None, |moves| {
                scramble.with_rules(rules).play(moves).is_solved()
            })
            .is_some()
    };
    assert_eq!([Rules::Classic, Rules::Nudge].map(|rules| finds("B1 A1 C4", rules)), [false, true]);
}
