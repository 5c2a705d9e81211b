//! Refuses move lists that the grammar would read, but perhaps not as their writer meant.

use super::quote;
use super::tidy::LONG_DASH;
use super::tokens::{Symbol, Token, word_around};
use crate::puzzle::Board;
use crate::puzzle::phrase::{Phrase, phrase};

/// Checks a list that names its buttons.
pub(super) fn check(text: &str, tokens: &[Token], board: Board) -> Result<(), Phrase> {
    let list = List { text, tokens, reversible: board.kind().definition().reversible };
    list.check_marks()?;
    list.check_brackets()?;
    list.check_total()?;
    list.check_runs()
}

struct List<'a> {
    text: &'a str,
    tokens: &'a [Token],
    reversible: bool,
}

fn is_number(token: &Token) -> bool {
    matches!(token.symbol, Symbol::Number(_))
}

/// The signs and counts that follow the last button.
fn last_marks(tokens: &[Token]) -> &[Token] {
    tokens.rsplit(|token| token.symbol.begins_move()).next().unwrap_or_default()
}

fn has_direction(marks: &[Token]) -> bool {
    marks.iter().any(|token| token.symbol.is_sign() || token.symbol == Symbol::Prime)
}

impl List<'_> {
    /// The number of tokens that begin before a byte of the text.
    fn index_at(&self, at: usize) -> usize {
        self.tokens.partition_point(|token| token.span.start < at)
    }

    /// The text between a token and the one before it.
    fn gap_before(&self, index: usize) -> &str {
        let start = self.tokens[..index].last().map_or(0, |token| token.span.end);
        &self.text[start..self.tokens[index].span.start]
    }

    /// Refuses `E—`, and a backtick or quotation mark that may be a prime.
    fn check_marks(&self) -> Result<(), Phrase> {
        for (at, mark) in self.text.match_indices([LONG_DASH, '`', '"']).filter(|_| self.reversible) {
            let piece = quote(word_around(self.text, at));
            match mark {
                "`" | "\"" if has_direction(last_marks(&self.tokens[..self.index_at(at)])) => {}
                "`" => return Err(phrase!("parse-backtick", piece = piece)),
                "\"" => return Err(phrase!("parse-many-directions", piece = piece)),
                _ => return Err(phrase!("parse-long-dash", piece = piece)),
            }
        }
        Ok(())
    }

    /// Refuses `(D F)2`, `(D F)'` and `A 2(D F)`, whose count or sign would go to a single move.
    fn check_brackets(&self) -> Result<(), Phrase> {
        let mut opened = Vec::new();
        for (close, c) in self.text.char_indices() {
            if matches!(c, '(' | '[' | '{') {
                opened.push(close);
            }
            let Some(open) = opened.pop_if(|_| matches!(c, ')' | ']' | '}')) else { continue };
            let (first, end) = (self.index_at(open), self.index_at(close));
            let inside = &self.tokens[first..end];
            if inside.iter().filter(|token| token.symbol.begins_move()).nth(1).is_none() {
                continue;
            }
            let may_be_reversed = self.reversible && !has_direction(last_marks(inside));
            let after = self.tokens[end..]
                .iter()
                .take_while(|token| !token.symbol.begins_move() && token.symbol != Symbol::Break)
                .filter(|token| !token.symbol.is_sign() || (token.symbol == Symbol::Minus && may_be_reversed))
                .last();
            let before = first.checked_sub(1).filter(|&index| self.multiplies(index, open));
            if after.is_some() || before.is_some() {
                let start = before.map_or(open, |index| self.tokens[index].span.start);
                let end = after.map_or(close + 1, |token| token.span.end);
                return Err(phrase!("parse-group", piece = quote(&self.text[start..end])));
            }
        }
        Ok(())
    }

    /// Whether a token is a count that belongs more to the bracket at `open` than to the move before it.
    fn multiplies(&self, index: usize, open: usize) -> bool {
        let token = &self.tokens[index];
        let between = self.text.get(token.span.end..open).unwrap_or_default();
        is_number(token)
            && self.gap_before(index).ends_with(' ')
            && (between.is_empty() || between.contains(['*', 'x', 'X']))
    }

    /// Refuses `DFG x2`, which is a group without its brackets.
    fn check_runs(&self) -> Result<(), Phrase> {
        for (index, three) in self.tokens.windows(3).enumerate() {
            let is_run = three[..2].iter().all(|token| matches!(token.symbol, Symbol::Button(_)))
                && self.gap_before(index + 1).is_empty();
            if is_run && is_number(&three[2]) && !self.gap_before(index + 2).is_empty() {
                let before =
                    self.text[..three[0].span.start].trim_end_matches(|c: char| c.is_ascii_alphabetic());
                return Err(phrase!(
                    "parse-group",
                    piece = quote(&self.text[before.len()..three[2].span.end])
                ));
            }
        }
        Ok(())
    }

    /// Refuses `A C C C C (5)`, whose last number is set apart as no count before it is.
    fn check_total(&self) -> Result<(), Phrase> {
        let Some(last) = self.tokens.iter().rposition(|token| token.symbol != Symbol::Break) else {
            return Ok(());
        };
        let (before, number) = (&self.tokens[..last], &self.tokens[last]);
        let Symbol::Number(total) = number.symbol else { return Ok(()) };
        let moves: Vec<&[Token]> = before.chunk_by(|_, next| !next.symbol.begins_move()).collect();
        let [.., previous, latest] = moves[..] else { return Ok(()) };
        let gap = self.gap_before(last);
        let counts: Vec<usize> = (0..last).filter(|&index| is_number(&before[index])).collect();
        let is_surely_count = gap.is_empty()
            || gap.contains(['x', 'X', '*'])
            || self.text[number.span.start..].contains(char::is_alphabetic)
            || counts.iter().any(|&index| self.gap_before(index) == gap);
        let may_be_total = total == moves.iter().map(|one| strokes(one)).fold(0, usize::saturating_add)
            || previous[0].symbol == latest[0].symbol
            || (!counts.is_empty() && gap.contains(['(', '[', '=']));
        if may_be_total && !is_surely_count {
            return Err(phrase!("parse-count-or-total", piece = quote(&self.text[latest[0].span.start..])));
        }
        Ok(())
    }
}

/// What a move costs, given its button and what follows that.
fn strokes(one: &[Token]) -> usize {
    let times = one.iter().find_map(|token| match token.symbol {
        Symbol::Number(times) => Some(times),
        _ => None,
    });
    match one[0].symbol {
        Symbol::Button(_) => times.unwrap_or(1),
        Symbol::NudgeReel(_) | Symbol::NudgeGate(_) => times.unwrap_or(1).saturating_mul(2),
        _ => 0,
    }
}
