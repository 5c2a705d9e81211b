//! Reads a Think-a-Dot position: a start and a target, or a target alone.

use super::pattern::{BOTTOM, TOP};
use super::{DEFINITION, HOLES, Pattern, Position};
use crate::puzzle::definition::ParsedPosition;
use crate::puzzle::notation::{ARROW, is_bracket};
use crate::puzzle::phrase::{Phrase, phrase};
use crate::puzzle::text::{joined, replaced};
use crate::puzzle::{self, ParseError, quote};

/// Other spellings of an arrow and of the dots. Copying an emoji from Discord gives its name.
const SPELLINGS: [(&str, &str); 3] = [(":YELLOW_CIRCLE:", "Y"), (":BLUE_CIRCLE:", "B"), ("TO", ">")];

/// A gate, written as its colour or as the side that it sends to.
#[derive(Clone, Copy)]
enum Dot {
    Colour { yellow: bool },
    Side { right: bool },
}

fn dot(symbol: char) -> Option<Dot> {
    match symbol {
        'Y' | '🟡' | '🟨' | '💛' => Some(Dot::Colour { yellow: true }),
        'B' | '🔵' | '🟦' | '💙' => Some(Dot::Colour { yellow: false }),
        'L' => Some(Dot::Side { right: false }),
        'R' => Some(Dot::Side { right: true }),
        _ => None,
    }
}

pub(super) fn read(text: &str) -> Option<ParsedPosition> {
    let text =
        SPELLINGS.iter().fold(text.to_ascii_uppercase().into(), |text, (from, to)| replaced(text, from, to));
    // Text that is mostly dots is taken for a pattern, so that a typing mistake gets an error that names it.
    let dots = text.chars().filter_map(dot).count();
    let others = text.chars().filter(|&c| c.is_alphanumeric() && dot(c).is_none()).count();
    (dots > others).then(|| match position(&text) {
        Ok(position) => Ok((puzzle::Position::Dots(position), None)),
        Err(cause) => Err(ParseError::new(cause, DEFINITION.example_position)),
    })
}

fn position(text: &str) -> Result<Position, Phrase> {
    // A leading arrow is a chat quotation mark, or points at a lone target.
    match text.trim_start_matches(ARROW).trim_end_matches('.').split(ARROW).collect::<Vec<_>>()[..] {
        [target] => pattern(target).map(|target| Position::new(Pattern::tilted(target.holes()), target)),
        [start, target] => {
            let (start, target) = (pattern(start)?, pattern(target)?);
            let (start_holes, target_holes) = (start.holes(), target.holes());
            if start_holes != target_holes {
                let (start, target) = (start.to_string(), target.to_string());
                return Err(phrase!(
                    "parse-different-sizes",
                    start = start,
                    start_holes = start_holes,
                    target = target,
                    target_holes = target_holes
                ));
            }
            Ok(Position::new(start, target))
        }
        _ => Err(phrase!("parse-many-arrows", piece = quote(text))),
    }
}

fn pattern(text: &str) -> Result<Pattern, Phrase> {
    let is_separator = |c| matches!(c, '/' | '\\' | ' ' | '\n' | ',' | ';' | '-') || is_bracket(c);
    let mut dots = Vec::with_capacity(text.len());
    let mut widths = Vec::new();
    for group in text.split(is_separator).filter(|group| !group.is_empty()) {
        let before = dots.len();
        for symbol in group.chars() {
            dots.push(dot(symbol).ok_or_else(|| phrase!("parse-not-a-row", piece = quote(group)))?);
        }
        widths.push(dots.len() - before);
    }
    if dots.is_empty() {
        return Err(phrase!("parse-missing-pattern"));
    }
    // Rows may be run together or split into single dots, but where they are marked they must be right.
    let marked = widths.len() > 1 && widths.len() < dots.len();
    let fits = |tilted: &Pattern| {
        tilted.gates().count() == dots.len()
            && (!marked || (TOP..=BOTTOM).map(|row| tilted.width(row)).eq(widths.iter().copied()))
    };
    let tilted = HOLES.map(Pattern::tilted).find(fits).ok_or_else(|| match widths.len() {
        2 | 3 => phrase!("parse-wrong-rows", piece = quote(text), widths = joined(&widths, "-")),
        _ => phrase!("parse-wrong-dot-count", piece = quote(text), count = dots.len()),
    })?;
    let differs = |&((row, col), dot): &(_, Dot)| match dot {
        Dot::Colour { yellow } => yellow != tilted.is_yellow(row, col),
        Dot::Side { right } => right,
    };
    Ok(tilted.gates().zip(dots).filter(differs).map(|(gate, _)| gate).fold(tilted, Pattern::flipped))
}
