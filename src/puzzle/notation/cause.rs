//! The causes for refusing typed text.

use crate::catalogue::{Language, t};
use crate::puzzle::text::joined;
use crate::puzzle::{BoardError, Kind};

/// Why text cannot be read. A `piece` is the text at fault, which [`quote`](super::quote) has made safe.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::puzzle) enum Cause {
    TooLong { piece: String, limit: usize },
    NoPosition,
    NotAPosition { piece: String },
    DigitsAfterBase { piece: String },
    WrongSize { piece: String, reason: BoardError },
    DigitTooHigh { digit: u8, base: u8, highest: u8 },
    NoBase { piece: String, least: u8, most: u8 },
    EmptyPlace { piece: String },
    NotADigit { piece: String },
    JoinedDigits { piece: String, count: usize },
    DifferentSizes { start: String, start_holes: u8, target: String, target_holes: u8 },
    ManyArrows { piece: String },
    NotARow { piece: String },
    MissingPattern,
    WrongRows { piece: String, widths: Vec<usize> },
    WrongDotCount { piece: String, count: usize },
    NotAMove { piece: String },
    Stray { piece: String },
    NoSuchButton { piece: String, last: char },
    TooManyPresses { piece: String, limit: usize },
    Fraction { piece: String },
    DashBetweenCounts { piece: String },
    WrongNumberOfCounts { piece: String, buttons: u8, count: usize },
    LooseMinus { piece: String, first: String, second: String },
    DashBetweenMoves { piece: String, first: String, second: String },
    ManyDirections { piece: String },
    ManyCounts { piece: String },
    EmptyCell { piece: String },
    Group { piece: String },
    LongDash { piece: String },
    Backtick { piece: String },
    CountOrTotal { piece: String },
    NoReverse { piece: String, puzzle: Kind },
    NudgeNotAllowed { piece: String },
    NudgeOfNothing { piece: String },
    MoreThanAGate { piece: String },
    NoSuchReel { piece: String, last: char },
    NoSuchGate { piece: String, last: u8 },
}

impl Cause {
    pub(super) fn in_words(&self, language: Language) -> String {
        match self {
            Self::TooLong { piece, limit } => t!(language, "parse-too-long", piece = piece, limit = *limit),
            Self::NoPosition => t!(language, "parse-no-position"),
            Self::NotAPosition { piece } => t!(language, "parse-not-a-position", piece = piece),
            Self::DigitsAfterBase { piece } => t!(language, "parse-digits-after-base", piece = piece),
            Self::WrongSize { piece, reason } => {
                t!(language, "parse-wrong-size", piece = piece, reason = reason.in_words(language))
            }
            Self::DigitTooHigh { digit, base, highest } => {
                t!(language, "parse-digit-too-high", digit = *digit, base = *base, highest = *highest)
            }
            Self::NoBase { piece, least, most } => {
                t!(language, "parse-no-base", piece = piece, least = *least, most = *most)
            }
            Self::EmptyPlace { piece } => t!(language, "parse-empty-place", piece = piece),
            Self::NotADigit { piece } => t!(language, "parse-not-a-digit", piece = piece),
            Self::JoinedDigits { piece, count } => {
                t!(language, "parse-joined-digits", piece = piece, count = *count)
            }
            Self::DifferentSizes { start, start_holes, target, target_holes } => t!(
                language,
                "parse-different-sizes",
                start = start,
                start_holes = *start_holes,
                target = target,
                target_holes = *target_holes
            ),
            Self::ManyArrows { piece } => t!(language, "parse-many-arrows", piece = piece),
            Self::NotARow { piece } => t!(language, "parse-not-a-row", piece = piece),
            Self::MissingPattern => t!(language, "parse-missing-pattern"),
            Self::WrongRows { piece, widths } => {
                t!(language, "parse-wrong-rows", piece = piece, widths = joined(widths, "-"))
            }
            Self::WrongDotCount { piece, count } => {
                t!(language, "parse-wrong-dot-count", piece = piece, count = *count)
            }
            Self::NotAMove { piece } => t!(language, "parse-not-a-move", piece = piece),
            Self::Stray { piece } => t!(language, "parse-stray", piece = piece),
            Self::NoSuchButton { piece, last } => {
                t!(language, "parse-no-such-button", piece = piece, last = last.to_string())
            }
            Self::TooManyPresses { piece, limit } => {
                t!(language, "parse-too-many-presses", piece = piece, limit = *limit)
            }
            Self::Fraction { piece } => t!(language, "parse-fraction", piece = piece),
            Self::DashBetweenCounts { piece } => t!(language, "parse-dash-between-counts", piece = piece),
            Self::WrongNumberOfCounts { piece, buttons, count } => t!(
                language,
                "parse-wrong-number-of-counts",
                piece = piece,
                buttons = *buttons,
                count = *count
            ),
            Self::LooseMinus { piece, first, second } => {
                t!(language, "parse-loose-minus", piece = piece, first = first, second = second)
            }
            Self::DashBetweenMoves { piece, first, second } => {
                t!(language, "parse-dash-between-moves", piece = piece, first = first, second = second)
            }
            Self::ManyDirections { piece } => t!(language, "parse-many-directions", piece = piece),
            Self::ManyCounts { piece } => t!(language, "parse-many-counts", piece = piece),
            Self::EmptyCell { piece } => t!(language, "parse-empty-cell", piece = piece),
            Self::Group { piece } => t!(language, "parse-group", piece = piece),
            Self::LongDash { piece } => t!(language, "parse-long-dash", piece = piece),
            Self::Backtick { piece } => t!(language, "parse-backtick", piece = piece),
            Self::CountOrTotal { piece } => t!(language, "parse-count-or-total", piece = piece),
            Self::NoReverse { piece, puzzle } => {
                t!(language, "parse-no-reverse", piece = piece, puzzle = puzzle.name_in(language))
            }
            Self::NudgeNotAllowed { piece } => t!(language, "parse-nudge-not-allowed", piece = piece),
            Self::NudgeOfNothing { piece } => t!(language, "parse-nudge-of-nothing", piece = piece),
            Self::MoreThanAGate { piece } => t!(language, "parse-more-than-a-gate", piece = piece),
            Self::NoSuchReel { piece, last } => {
                t!(language, "parse-no-such-reel", piece = piece, last = last.to_string())
            }
            Self::NoSuchGate { piece, last } => {
                t!(language, "parse-no-such-gate", piece = piece, last = *last)
            }
        }
    }
}
