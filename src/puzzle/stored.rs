//! Reads the stored form of presses, move lists and positions, which is exactly the text that they print.
//!
//! The reader of typed text forgives a great deal, and may forgive more in any release. This reader accepts
//! one spelling of each value, so stored data keeps its meaning and damaged data is noticed.

use std::iter;

use super::{Board, Kind, Moves, Position, Press, Rules};

/// No game comes near this length. The limit stops a damaged count from using up the memory.
const MAX_STORED_PRESSES: usize = 100_000;

impl Board {
    /// The press on this board that prints as exactly `text`.
    #[doc(hidden)]
    pub fn press(self, text: &str) -> Option<Press> {
        if let Some(part) = text.strip_prefix('N') {
            let nudge = if self.kind.definition().numbered_parts {
                Press::nudge(self.kind, u8::try_from(positive_number(part)? - 1).ok()?, false)
            } else {
                let press = self.lettered_press(part)?;
                Press::nudge(self.kind, press.button(), press.is_reverse())
            };
            return self.has(nudge).then_some(nudge);
        }
        self.lettered_press(text)
    }

    fn lettered_press(self, text: &str) -> Option<Press> {
        let (letter, reverse) = match (self.kind.definition().reversible, text.as_bytes()) {
            (false, &[letter]) | (true, &[letter, b'+']) => (letter, false),
            (true, &[letter, b'-']) => (letter, true),
            _ => return None,
        };
        let press = Press::new(self.kind, letter.checked_sub(b'A')?, reverse);
        self.has(press).then_some(press)
    }
}

impl Moves {
    /// The moves on this board that print as exactly `text`. The empty text is the empty list.
    #[doc(hidden)]
    pub fn from_stored(text: &str, board: Board) -> Option<Moves> {
        if text.is_empty() {
            return Some(Moves::default());
        }
        let mut presses = Vec::new();
        for run in text.split(' ') {
            if let Some(nudge) = board.press(run).filter(|press| press.is_numbered()) {
                presses.push(nudge);
                continue;
            }
            let (press, times) = run.split_at(run.find(|c: char| c.is_ascii_digit())?);
            let (press, times) = (board.press(press)?, positive_number(times)?);
            // Printing merges equal neighbours, so two runs in a row never have the same press.
            if presses.last() == Some(&press) || times > MAX_STORED_PRESSES.saturating_sub(presses.len()) {
                return None;
            }
            presses.extend(iter::repeat_n(press, times));
        }
        Some(presses.into_iter().collect())
    }
}

impl Position {
    /// The position that prints as exactly `text`.
    #[doc(hidden)]
    pub fn from_stored(text: &str) -> Option<Position> {
        let (text, rules) = text
            .strip_suffix(Rules::Nudge.suffix())
            .map_or((text, Rules::Classic), |rest| (rest, Rules::Nudge));
        let read = |kind: &Kind| Some((kind.definition().read)(text)?.ok()?.0);
        let position = Kind::ALL.iter().find_map(read).filter(|position| position.to_string() == text)?;
        Some(position.with_rules(rules))
    }
}

/// Reads a number above zero that has no sign and no leading zero.
fn positive_number(text: &str) -> Option<usize> {
    text.parse().ok().filter(|_| text.starts_with(|c| matches!(c, '1'..='9')))
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::ChaCha8Rng;
    use rand::seq::IndexedRandom;

    use super::*;

    fn all_boards() -> impl Iterator<Item = Board> {
        let reels = (3..=10).flat_map(|reels| (3..=10).map(move |base| Board::reels(reels, base)));
        reels
            .chain((3..=5).map(Board::dots))
            .map(Result::unwrap)
            .flat_map(|board| [board, board.with_rules(Rules::Nudge)])
    }

    /// Every text that differs from `text` by one dropped, inserted or replaced character.
    fn near_misses(text: &str) -> Vec<String> {
        let mut texts = Vec::new();
        for at in 0..=text.len() {
            let (before, after) = text.split_at(at);
            for rest in [after, after.get(1..).unwrap_or_default()] {
                texts.push(format!("{before}{rest}"));
                texts.extend("019ABCKYLab+-/> \n\té９".chars().map(|c| format!("{before}{c}{rest}")));
            }
        }
        texts
    }

    #[test]
    fn whatever_is_printed_reads_back() {
        let mut rng = ChaCha8Rng::seed_from_u64(7);
        for board in all_boards() {
            let presses = [board.presses(), board.nudges()].concat();
            let start = board.draw(0..=u32::MAX, &mut rng).unwrap();
            for length in [0, 1, 2, 30, 1000] {
                let moves: Moves = (0..length).map(|_| *presses.choose(&mut rng).unwrap()).collect();
                let position = start.play(&moves);
                assert_eq!(Position::from_stored(&position.to_string()), Some(position));
                assert_eq!(Moves::from_stored(&moves.to_string(), board), Some(moves));
            }
        }
    }

    #[test]
    fn a_position_is_read_only_from_the_text_that_it_prints() {
        for sample in ["7 0 2 4 base 9", "0 0 1 base 10", "YYY/BB/YBY > YBY/BB/YBY"] {
            for text in near_misses(sample) {
                let canonical = text.parse::<Position>().ok().filter(|read| read.to_string() == text);
                assert_eq!(Position::from_stored(&text), canonical, "{text:?}");
            }
        }
        for text in
            ["", "7 0 2 4", "BBY/BB/BYB", "YBY/BB/YBY > YBBY/BBB/YBBY", "1 1 1 1 1 1 1 1 1 1 1 base 9"]
        {
            assert_eq!(Position::from_stored(text), None, "{text:?}");
        }
    }

    #[test]
    fn moves_are_read_only_from_the_text_that_they_print() {
        for (sample, board) in [("A+2 B+1 B-12", Board::reels(4, 9)), ("A1 C14 B2", Board::dots(3))] {
            let board = board.unwrap();
            // The reader of typed text, which gives the expected answer, stops at 500 presses.
            for text in near_misses(sample).into_iter().filter(|text| !text.contains("91")) {
                let canonical = Moves::parse(&text, board).ok().filter(|read| read.to_string() == text);
                assert_eq!(Moves::from_stored(&text, board), canonical, "{text:?}");
            }
        }
    }

    #[test]
    fn a_huge_count_is_refused() {
        let length = |text| Moves::from_stored(text, Board::dots(3).unwrap()).map(|moves| moves.len());
        assert_eq!(length("A100000"), Some(MAX_STORED_PRESSES));
        assert_eq!(["A100000 B1", "A9999999999999", "A999999999999999999999999"].map(length), [None; 3]);
    }
}
