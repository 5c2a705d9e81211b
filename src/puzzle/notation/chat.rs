//! Finds move lists in a chat message. Much chat can be spelt with the letters A to J, so it is cut into pieces,
//! and a list is a run of pieces that can all be part of one.

use std::ops::Range;

use super::moves::read_written;
use super::tidy::{LONG_DASH, tidy};
use super::tokens::{Symbol, tokens};
use crate::puzzle::{Board, Moves, Rules};

/// A longer message is read only as a whole, which bounds the work.
const MOST_PIECES: usize = 100;
/// Inside a sentence, fewer moves than this are too likely to be an accident.
const LEAST_MOVES_IN_A_SENTENCE: usize = 3;

#[derive(Clone, Debug)]
struct Piece {
    text: String,
    starts_line: bool,
}

/// A member's message, ready to be searched.
#[derive(Clone, Debug)]
pub struct Chat {
    whole: String,
    pieces: Vec<Piece>,
    /// It is all in capitals and has words that are no moves, so capitals do not mark a list.
    is_shouted: bool,
}

/// A list, and the pieces that it was read from.
#[derive(Clone, Debug)]
pub struct FoundList {
    pub moves: Moves,
    pub pieces: Range<usize>,
    /// Whether it was written with plus or minus signs.
    pub has_signs: bool,
}

/// What a message is, judged by its form alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChatForm {
    /// It is surely meant as moves.
    List,
    /// The same, but the piece with this number, from 1, is no move on any board.
    BrokenList(usize),
    /// A list that would fit the day's boards if they allowed nudges.
    ListWithNudges,
    /// It may be chat.
    Other,
}

fn is_mark(c: char) -> bool {
    matches!(c, '0'..='9' | '+' | '-' | '\'')
}

/// The boards that have every move between them.
fn widest_boards() -> impl Iterator<Item = Board> {
    [Board::reels(10, 10), Board::dots(5)].into_iter().flatten().map(|board| board.with_rules(Rules::Nudge))
}

impl Piece {
    fn fits(&self, board: Board) -> bool {
        tokens(&self.text).is_ok_and(|tokens| {
            tokens
                .iter()
                .all(|token| !matches!(token.symbol, Symbol::Button(button) if button >= board.buttons()))
        })
    }

    /// The moves of a piece such as `E-2` or `A1C4`. Pieces such as `g2g`, `gg+1` and `I'd` have none.
    fn marked_moves(&self) -> Vec<crate::puzzle::Press> {
        let text = self.text.trim_matches(|c: char| !c.is_ascii_alphanumeric() && !is_mark(c));
        let written = widest_boards().find_map(|board| read_written(text, board).ok()).unwrap_or_default();
        let is_move = text.starts_with(|c: char| c.is_ascii_alphabetic())
            && written.iter().all(|written| written.marked);
        written.iter().filter(|_| is_move).map(|written| written.press).collect()
    }

    /// Whether it is more likely a word, such as `bad`, `gg` or `I'd`, than moves.
    fn is_word(&self, is_shouted: bool) -> bool {
        let text = self.text.trim_matches(|c: char| !c.is_ascii_alphanumeric());
        let letters = text.to_ascii_lowercase();
        let is_mixed = letters.as_bytes().windows(2).any(|pair| pair[0] != pair[1]);
        let is_spelt = is_mixed
            && letters.contains(['a', 'e', 'i', 'o', 'u'])
            && (is_shouted || text.contains(|c: char| c.is_ascii_lowercase()));
        self.marked_moves().is_empty()
            && (is_spelt
                || matches!(text, "a" | "e" | "i" | "I")
                || matches!(letters.as_str(), "gg" | "gj" | "g2g" | "b2b" | "f2f"))
    }
}

impl Chat {
    pub fn new(text: &str) -> Self {
        let mut pieces = Vec::new();
        // An emoji or a change of script ends a piece as a space does. An accented letter belongs to its word.
        let is_gap = |c: char| {
            c.is_whitespace()
                || "!?:=~*_".contains(c)
                || (!c.is_ascii() && c != LONG_DASH && !('À'..='ɏ').contains(&c))
        };
        let plain = tidy(text).unwrap_or_default();
        for line in plain.split(['\n', ';']) {
            let texts =
                line.split(is_gap).flat_map(|text| text.split_inclusive(',')).filter(|text| !text.is_empty());
            pieces.extend(
                texts
                    .enumerate()
                    .map(|(index, text)| Piece { text: text.to_owned(), starts_line: index == 0 }),
            );
        }
        if pieces.len() > MOST_PIECES {
            pieces = vec![Piece { text: plain.clone(), starts_line: true }];
        }
        let has_other_words = pieces.iter().any(|piece| !widest_boards().any(|board| piece.fits(board)));
        Self {
            whole: text.to_owned(),
            is_shouted: has_other_words && !plain.contains(|c: char| c.is_ascii_lowercase()),
            pieces,
        }
    }

    pub fn form(&self) -> ChatForm {
        let pieces: Vec<&Piece> =
            self.pieces.iter().filter(|piece| piece.text.contains(char::is_alphanumeric)).collect();
        let marked: Vec<_> = pieces.iter().map(|piece| piece.marked_moves()).collect();
        let moves = marked.concat();
        let is_letter =
            |piece: &Piece| matches!(piece.text.trim_end_matches([',', '.']).as_bytes(), [b'A'..=b'J']);
        let others: Vec<usize> =
            (0..pieces.len()).filter(|&at| marked[at].is_empty() && !is_letter(pieces[at])).collect();
        // The same move again and again, as in `e4 e5` or `A+ A+`, is more often chat.
        let is_varied = moves.windows(2).any(|pair| pair[0] != pair[1]);
        let is_spelt_out = pieces.len() >= LEAST_MOVES_IN_A_SENTENCE
            && pieces.windows(2).any(|pair| pair[0].text.chars().next() != pair[1].text.chars().next());
        let is_slip = |odd: usize| {
            let is_inside = moves.len() >= LEAST_MOVES_IN_A_SENTENCE && odd > 0 && odd + 1 < pieces.len();
            is_inside || (pieces[odd].text.contains(is_mark) && !pieces[odd].is_word(false))
        };
        match others[..] {
            [] if is_varied || is_spelt_out => ChatForm::List,
            _ if self.reads_as_a_list() => ChatForm::List,
            // A word at either end makes a sentence, and anything else is a slip.
            [odd] if is_varied && is_slip(odd) => ChatForm::BrokenList(odd + 1),
            _ => ChatForm::Other,
        }
    }

    /// Whether the whole message is moves in a looser notation, such as `D 2, E -2` or `(1, 0, 4)`, with no word among them.
    fn reads_as_a_list(&self) -> bool {
        let has_button = |piece: &Piece| {
            tokens(&piece.text)
                .is_ok_and(|tokens| tokens.iter().any(|token| matches!(token.symbol, Symbol::Button(_))))
        };
        let sizes = (3..=10).flat_map(|size| [Board::reels(size, 10), Board::dots(size)]).flatten();
        let mut readings =
            sizes.filter_map(|board| Moves::parse(&self.whole, board.with_rules(Rules::Nudge)).ok());
        let has = |signs: fn(char) -> bool| self.pieces.iter().any(|piece| piece.text.contains(signs));
        // Bare numbers, as in `3 2 1`, need a minus or brackets to be counts.
        let is_marked =
            if has(|c| c.is_ascii_alphabetic()) { has(is_mark) } else { has(|c| c == '-' || c == '(') };
        is_marked
            && !self.pieces.iter().any(|piece| has_button(piece) && piece.is_word(false))
            && readings.any(|moves| moves.presses().windows(2).any(|pair| pair[0] != pair[1]))
    }

    /// Like [`Chat::form`], but a list with a move that these boards lack is a slip, and not a guess.
    pub fn form_on(&self, boards: impl Iterator<Item = Board> + Clone) -> ChatForm {
        let with_nudges = boards.clone().map(|board| board.with_rules(Rules::Nudge));
        match (self.form(), self.misfit(boards)) {
            (ChatForm::List, Some(_)) if self.misfit(with_nudges).is_none() => ChatForm::ListWithNudges,
            (ChatForm::List, Some(piece)) => ChatForm::BrokenList(piece),
            (form, _) => form,
        }
    }

    /// The number, from 1, of the first piece that none of these boards can take.
    fn misfit(&self, boards: impl Iterator<Item = Board> + Clone) -> Option<usize> {
        let takes = |board, piece: &Piece| {
            if piece.marked_moves().is_empty() {
                piece.fits(board)
            } else {
                Moves::parse(&piece.text, board).is_ok()
            }
        };
        self.pieces.iter().position(|piece| !boards.clone().any(|board| takes(board, piece))).map(|at| at + 1)
    }

    /// The longest stretches of pieces that could be part of a list on a board.
    fn runs(&self, board: Board) -> Vec<Range<usize>> {
        let fitting: Vec<usize> = (0..self.pieces.len()).filter(|&at| self.pieces[at].fits(board)).collect();
        fitting.chunk_by(|a, b| a + 1 == *b).map(|run| run[0]..run[run.len() - 1] + 1).collect()
    }

    fn read(&self, pieces: Range<usize>, board: Board) -> Option<FoundList> {
        let text: String = self.pieces[pieces.clone()]
            .iter()
            .flat_map(|piece| [if piece.starts_line { "\n" } else { " " }, &piece.text])
            .collect();
        let moves = Moves::parse(&text, board).ok().filter(|moves| !moves.is_empty())?;
        Some(FoundList { moves, pieces, has_signs: text.contains(['+', '-']) })
    }

    fn read_whole(&self, board: Board) -> Option<FoundList> {
        let moves = Moves::parse(&self.whole, board).ok().filter(|moves| !moves.is_empty())?;
        Some(FoundList {
            moves,
            pieces: 0..self.pieces.len(),
            has_signs: self.pieces.iter().any(|piece| piece.text.contains(['+', '-'])),
        })
    }

    /// Whether a piece can be dropped from the start of a list without dropping a move that was meant.
    fn is_filler(&self, at: usize) -> bool {
        let piece = &self.pieces[at];
        piece.is_word(self.is_shouted) || !piece.text.contains(char::is_alphabetic)
    }

    fn could_be_meant(&self, list: &FoundList) -> bool {
        let pieces = &self.pieces[list.pieces.clone()];
        let is_all_of_it = pieces.len() == self.pieces.len();
        let marked = pieces.iter().map(|piece| piece.marked_moves().len()).sum::<usize>();
        is_all_of_it
            || (pieces.iter().any(|piece| !piece.is_word(self.is_shouted))
                && (marked >= 2 || list.moves.len() >= LEAST_MOVES_IN_A_SENTENCE))
    }

    /// The whole message if that `solves`, and otherwise the cheapest list in it that does.
    ///
    /// A list may stop anywhere, as play on the board stops at the solve. Under the classic rules it may start only
    /// after a word, on a new line, or at the piece `after`, since starting anywhere would try many lists at once.
    pub fn solution(
        &self,
        board: Board,
        after: Option<usize>,
        solves: impl Fn(&Moves) -> bool,
    ) -> Option<FoundList> {
        if let Some(whole) = self.read_whole(board).filter(|whole| solves(&whole.moves)) {
            return Some(whole);
        }
        let mut found = Vec::new();
        for run in self.runs(board) {
            let mut may_start = true;
            for start in run.clone() {
                may_start |=
                    board.rules() == Rules::Nudge || self.pieces[start].starts_line || after == Some(start);
                if may_start {
                    found.extend(
                        (start + 1..=run.end)
                            .filter_map(|end| self.read(start..end, board))
                            .filter(|list| solves(&list.moves) && self.could_be_meant(list)),
                    );
                }
                may_start &= self.is_filler(start);
            }
        }
        found.into_iter().min_by_key(|list| (list.moves.strokes(), std::cmp::Reverse(list.pieces.len())))
    }

    /// The lists that [`Chat::solution`] has tried outside the pieces that are `taken`, leaving out any too short to solve.
    pub fn guesses(&self, board: Board, par: u32, taken: &[Range<usize>]) -> Vec<FoundList> {
        let is_guess = |list: &FoundList| list.moves.strokes() >= par && self.could_be_meant(list);
        let mut guesses = Vec::new();
        for run in self.runs(board) {
            let free: Vec<usize> = run.filter(|at| !taken.iter().any(|taken| taken.contains(at))).collect();
            for stretch in free.chunk_by(|a, b| a + 1 == *b) {
                // Pieces at the end that are not moves would keep the rest from being read.
                let longest = |pieces: &[usize]| {
                    (0..pieces.len())
                        .filter(|&first| pieces[..first].iter().all(|&at| self.is_filler(at)))
                        .find_map(|first| {
                            pieces[first..]
                                .iter()
                                .rev()
                                .find_map(|&last| self.read(pieces[first]..last + 1, board).filter(is_guess))
                        })
                };
                let lines: Vec<FoundList> =
                    stretch.chunk_by(|_, &next| !self.pieces[next].starts_line).filter_map(longest).collect();
                if lines.is_empty() {
                    guesses.extend(longest(stretch));
                } else {
                    guesses.extend(lines);
                }
            }
        }
        guesses
    }
}
