//! Takes the moves out of a chat message, in order, as one list or as one for each of two puzzles.
//!
//! Where a list begins and ends follows from how it is written. Searching for a stretch that solves the puzzle
//! would score a hundred random moves at par.

use super::moves::read_tidied;
use super::pieces::{Piece, pieces};
use crate::puzzle::{Board, Kind, Moves};

/// No daily of the built-in ladders has a lower par.
const LEAST_STROKES: usize = 3;

/// The moves in a member's message.
#[derive(Clone, Debug)]
pub struct Chat {
    pieces: Vec<Piece>,
    is_plain: bool,
}

impl Chat {
    pub fn new(text: &str) -> Self {
        let (pieces, has_words) = pieces(text);
        Self { is_plain: is_plain(&pieces, has_words, text.contains(['?', '？'])), pieces }
    }

    /// Whether nothing in the message could be a move.
    pub fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    /// Whether it plainly holds a list. If not, it may as well be chat, as `gate A4` and `gg` may.
    pub fn is_plain(&self) -> bool {
        self.is_plain
    }

    /// The list that `solves` the first of the boards that it can, or else a list for each of two boards, or
    /// else every reading that failed. It is empty if no board has these moves.
    ///
    /// Pieces that may be words are all played or all left out, so `a c4` and `I did a C4` are both read.
    pub fn lists(&self, boards: &[Board], solves: impl Fn(Kind, &Moves) -> bool) -> Vec<(Kind, Moves)> {
        let mut failed = Vec::new();
        for &board in boards {
            let all = self.pieces.iter().filter(|piece| piece.is_sure || fits(piece, board));
            let fewer = self.pieces.iter().any(|piece| !piece.is_sure).then(|| read(self.sure(), board));
            for moves in read(all, board).into_iter().chain(fewer.flatten()) {
                if solves(board.kind(), &moves) {
                    return vec![(board.kind(), moves)];
                }
                failed.push((board.kind(), moves));
            }
        }
        self.two_lists(boards).unwrap_or(failed)
    }

    /// Cuts between the moves that have a plus or that only reels take, and the others: by lines if it can.
    fn two_lists(&self, boards: &[Board]) -> Option<Vec<(Kind, Moves)>> {
        let &[one, other] = boards else { return None };
        let boards = if one.kind().definition().reversible { [one, other] } else { [other, one] };
        let is_signed = |part: &[&Piece]| part.iter().any(|it| it.text.contains('+') || !fits(it, boards[1]));
        let sure: Vec<&Piece> = self.sure().collect();
        let cuts: [Vec<_>; 2] = [sure.chunk_by(|a, b| a.line == b.line).collect(), sure.chunks(1).collect()];
        let mut halves = cuts.iter().map(|parts| parts.chunk_by(|a, b| is_signed(a) == is_signed(b)));
        let list = |half: &[&[&Piece]]| {
            let board = boards[usize::from(!is_signed(half[0]))];
            let moves = read(half.concat().into_iter(), board)?;
            (moves.strokes() as usize >= LEAST_STROKES).then_some((board.kind(), moves))
        };
        halves.find(|halves| halves.clone().take(3).count() == 2)?.map(list).collect()
    }

    /// The number, from 1, of the first piece that none of the boards takes, or else of the last.
    pub fn misfit(&self, boards: &[Board]) -> usize {
        let fitting = self.sure().take_while(|piece| boards.iter().any(|&board| fits(piece, board)));
        self.sure().count().min(fitting.count() + 1)
    }

    fn sure(&self) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(|piece| piece.is_sure)
    }
}

fn fits(piece: &Piece, board: Board) -> bool {
    read_tidied(&piece.text, board).is_ok()
}

fn read<'a>(pieces: impl Iterator<Item = &'a Piece>, board: Board) -> Option<Moves> {
    let text = pieces.map(|piece| piece.text.as_str()).collect::<Vec<_>>().join(" ");
    read_tidied(&text, board).ok().filter(|moves| !moves.is_empty())
}

/// Looks only at how the message is written, so that the answer to it says nothing about the puzzle.
fn is_plain(pieces: &[Piece], has_words: bool, is_question: bool) -> bool {
    let sure: Vec<&Piece> = pieces.iter().filter(|piece| piece.is_sure || piece.text == "a").collect();
    let count = |test: fn(&Piece) -> bool| sure.iter().filter(|piece| test(piece)).count();
    let marked = count(|piece| piece.has_sign || piece.has_count);
    let in_full = count(|piece| piece.has_sign && piece.has_count && piece.strokes < 10);
    let strokes: usize = sure.iter().map(|piece| piece.strokes).sum();
    let mut buttons: Vec<_> = sure.iter().flat_map(|piece| &piece.buttons).collect();
    buttons.dedup();
    let is_long = strokes >= LEAST_STROKES;
    match sure[..] {
        _ if in_full >= 2 || (in_full == 1 && (is_long || !has_words)) => true,
        // A count for every button.
        _ if count(|piece| piece.buttons.is_empty()) > 0 => true,
        // `e4 d5` is chess, and `N5 then N6?` or `B2 or C3?` asks about moves.
        [a, b] if count(|piece| piece.has_count && !piece.has_sign) == 2 && buttons.len() > 1 => {
            let is_chess =
                a.text > b.text && [a, b].iter().all(|it| it.text.starts_with(|c| matches!(c, 'a'..='h')));
            !(is_chess || (is_question && (a.line != b.line || a.text.starts_with(['N', 'n']))))
        }
        // `A, B and C are stuck` only names the buttons.
        _ if buttons.len() > 1 => {
            marked >= 2 || (is_long && (marked > 0 || !has_words || strokes > buttons.len()))
        }
        _ => is_long && marked > 0 && !has_words && sure[0].text.contains(char::is_uppercase),
    }
}
