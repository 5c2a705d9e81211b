//! The grammar of a move list: buttons with signs and counts, or one bare count for each button.

use std::iter;

use super::notes::without_notes;
use super::tidy::tidy;
use super::tokens::{Symbol, Token, tokens, word_around};
use super::{ParseError, doubts, quote};
use crate::puzzle::phrase::{Phrase, phrase};
use crate::puzzle::press::letter;
use crate::puzzle::{Board, Moves, Press, Rules};

const MAX_PRESSES: usize = 500;

/// One move as it was written, such as `E-2`.
struct Written {
    press: Press,
    times: usize,
}

pub(super) fn read_moves(text: &str, board: Board) -> Result<Moves, ParseError> {
    tidy(text)
        .and_then(|text| read_tidied(&without_notes(&text), board))
        .map_err(|cause| ParseError::new(cause, board.example_moves()))
}

/// Reads tidied text, or returns the cause for refusing it.
pub(super) fn read_tidied(text: &str, board: Board) -> Result<Moves, Phrase> {
    if text.is_empty() {
        return Ok(Moves::default());
    }
    let tokens = tokens(text)?;
    let reader = Reader { text, board };
    let written = if tokens.iter().any(|token| token.symbol.begins_move()) {
        doubts::check(text, &tokens, board)?;
        reader.lettered(&tokens)?
    } else {
        reader.counts(&tokens)?
    };
    if written.iter().map(|written| written.times).fold(0, usize::saturating_add) > MAX_PRESSES {
        return Err(phrase!("parse-too-many-presses", piece = quote(text), limit = MAX_PRESSES));
    }
    Ok(written.iter().flat_map(|written| iter::repeat_n(written.press, written.times)).collect())
}

struct Reader<'a> {
    text: &'a str,
    board: Board,
}

impl Reader<'_> {
    /// Reads `0 0 2 -2` and `(1,0,4)`.
    fn counts(&self, tokens: &[Token]) -> Result<Vec<Written>, Phrase> {
        let mut counts = Vec::new();
        let mut rest = tokens;
        while let [first, after @ ..] = rest {
            rest = match (first.symbol, after) {
                (Symbol::Break, _) => after,
                (Symbol::Number(times), _) => {
                    counts.push((false, times));
                    after
                }
                (Symbol::Minus, _)
                    if self.text[..first.span.start].ends_with(|c: char| c.is_ascii_digit()) =>
                {
                    return Err(phrase!("parse-dash-between-counts", piece = self.quote_word(first)));
                }
                (Symbol::Plus | Symbol::Minus, [Token { symbol: Symbol::Number(times), .. }, after @ ..]) => {
                    counts.push((first.symbol == Symbol::Minus, *times));
                    after
                }
                _ => return Err(self.stray(first)),
            };
        }
        if counts.len() != usize::from(self.board.buttons()) {
            return Err(phrase!(
                "parse-wrong-number-of-counts",
                piece = quote(self.text),
                buttons = self.board.buttons(),
                count = counts.len()
            ));
        }
        let written = |(button, (reverse, times))| {
            Ok(Written { press: self.press(button, reverse, self.text)?, times })
        };
        (0..).zip(counts).map(written).collect()
    }

    /// Reads moves that each begin with their button.
    fn lettered(&self, tokens: &[Token]) -> Result<Vec<Written>, Phrase> {
        let groups: Vec<&[Token]> =
            tokens.chunk_by(|_, next| !next.symbol.begins_move() && next.symbol != Symbol::Break).collect();
        // In `D-E+F-` the last move shows that the writer ends each move with its sign.
        let all_signed = groups
            .iter()
            .filter(|group| group[0].symbol.begins_move())
            .all(|group| group.iter().any(|token| token.symbol.is_sign()));
        let mut written = Vec::new();
        for (index, &group) in groups.iter().enumerate() {
            let next = groups.get(index + 1).map(|group| &group[0]).filter(|next| next.symbol.begins_move());
            let group = self.without_separator(group, next, all_signed)?;
            match group {
                [] | [Token { symbol: Symbol::Break, .. }] => {}
                [first, ..] if first.symbol.begins_move() => written.push(self.one_move(group)?),
                [Token { symbol: Symbol::Break, .. }, stray, ..] | [stray, ..] => {
                    return Err(self.stray(stray));
                }
            }
        }
        Ok(written)
    }

    /// Drops a last sign that only leads on to the `next` button, and refuses one that may or may not.
    fn without_separator<'t>(
        &self,
        group: &'t [Token],
        next: Option<&Token>,
        all_signed: bool,
    ) -> Result<&'t [Token], Phrase> {
        let (Some(next), [before @ .., sign]) = (next, group) else { return Ok(group) };
        if !sign.symbol.is_sign() {
            return Ok(group);
        }
        let space_before = self.text[..sign.span.start].ends_with(' ');
        let space_after = sign.span.end < next.span.start;
        let reversible = self.board.kind().definition().reversible;
        let Some(first) = before.first().filter(|first| first.symbol.begins_move()) else {
            // A sign that follows no button is a list bullet, unless it touches the next button as in `-E`.
            return Ok(if space_after { before } else { group });
        };
        // The second sign of `D++ E` or `D+- E` is part of the move, which is then refused.
        let touches = |last: &&Token| last.symbol.is_sign() && last.span.end == sign.span.start;
        if before.last().filter(touches).is_some_and(|last| last.symbol == sign.symbol || space_after) {
            return Ok(group);
        }
        let directed = before[1..].iter().any(|token| !matches!(token.symbol, Symbol::Number(_)));
        let (this, that) = (&self.text[first.span.clone()], &self.text[next.span.clone()]);
        let both = || quote(&self.text[first.span.start..next.span.end]);
        match (sign.symbol, space_before, space_after) {
            (Symbol::Plus, ..) => Ok(if directed { before } else { group }),
            (_, false, true) => Ok(group),
            _ if !reversible => Ok(before),
            (_, true, false) => {
                Err(phrase!("parse-loose-minus", piece = both(), first = this, second = that))
            }
            _ if directed => Ok(before),
            _ if all_signed => Ok(group),
            _ => Err(phrase!("parse-dash-between-moves", piece = both(), first = this, second = that)),
        }
    }

    /// Reads a button and what follows it: at most one direction and one count, in either order.
    fn one_move(&self, group: &[Token]) -> Result<Written, Phrase> {
        let piece = &self.text[group[0].span.start..group[group.len() - 1].span.end];
        let (mut directions, mut counts) = (Vec::new(), Vec::new());
        for token in &group[1..] {
            match token.symbol {
                Symbol::Number(times) => counts.push(times),
                direction => directions.push(direction),
            }
        }
        let (button, is_nudge) = match group[0].symbol {
            Symbol::Button(button) => (button, false),
            nudge if self.is_inside_word(&group[0]) => {
                (self.nudged_part(nudge, word_around(self.text, group[0].span.start))?, true)
            }
            nudge => (self.nudged_part(nudge, piece)?, true),
        };
        if is_nudge && self.board.kind().definition().numbered_parts && group.len() > 1 {
            return Err(phrase!("parse-more-than-a-gate", piece = quote(piece)));
        }
        if !is_nudge && button >= self.board.buttons() {
            return Err(phrase!(
                "parse-no-such-button",
                piece = self.quote_word(&group[0]),
                last = letter(usize::from(self.board.buttons()) - 1)
            ));
        }
        let reverse = match directions[..] {
            [] | [Symbol::Plus] => false,
            [_] | [Symbol::Plus, Symbol::Yellow] => true,
            _ => return Err(phrase!("parse-many-directions", piece = quote(piece))),
        };
        if counts.len() > 1 {
            return Err(phrase!("parse-many-counts", piece = quote(piece)));
        }
        let times = counts.first().copied().unwrap_or(1);
        let press = if is_nudge {
            Press::nudge(self.board.kind(), button, reverse)
        } else {
            self.press(button, reverse, piece)?
        };
        Ok(Written { press, times })
    }

    /// The reel or gate that a nudge names, from 0, if this board allows that nudge.
    fn nudged_part(&self, nudge: Symbol, piece: &str) -> Result<u8, Phrase> {
        let (parts, piece) = (self.board.parts(), || quote(piece));
        if self.board.rules() == Rules::Classic {
            return Err(phrase!("parse-nudge-not-allowed", piece = piece()));
        }
        match (nudge, self.board.kind().definition().numbered_parts) {
            (Symbol::NudgeReel(reel), false) if reel < parts => Ok(reel),
            (Symbol::NudgeGate(gate), true) if (1..=parts.into()).contains(&gate) => Ok(gate as u8 - 1),
            (_, false) => {
                Err(phrase!("parse-no-such-reel", piece = piece(), last = letter(usize::from(parts) - 1)))
            }
            (_, true) => Err(phrase!("parse-no-such-gate", piece = piece(), last = parts)),
        }
    }

    fn press(&self, button: u8, reverse: bool, piece: &str) -> Result<Press, Phrase> {
        let kind = self.board.kind();
        if reverse && !kind.definition().reversible {
            return Err(phrase!("parse-no-reverse", piece = quote(piece), puzzle = kind.name_phrase()));
        }
        Ok(Press::new(kind, button, reverse))
    }

    fn is_inside_word(&self, token: &Token) -> bool {
        self.text[..token.span.start].ends_with(char::is_alphabetic)
            || self.text[token.span.end..].starts_with(char::is_alphabetic)
    }

    fn stray(&self, token: &Token) -> Phrase {
        phrase!("parse-stray", piece = self.quote_word(token))
    }

    fn quote_word(&self, token: &Token) -> String {
        quote(word_around(self.text, token.span.start))
    }
}
