//! Reads a time of day.

use chrono::NaiveTime;

use super::Vocabulary;
use super::lexicon::Piece;
use crate::fold;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeWord {
    Noon,
    Midnight,
    BeforeNoon,
    AfterNoon,
    AtNight,
    HalfPast,
    Filler,
}

/// Reads `9am`, `9:30 p.m.`, `21:30`, `9.30`, `9h30`, `0930`, `noon`, `21 Uhr` or `午後9時`, in the first
/// language that can.
pub fn time_of_day(text: &str, languages: &[&Vocabulary]) -> Option<NaiveTime> {
    // Any other sign makes it an offset, a range or a date. A hyphen may join words, as in `meio-dia`.
    let bare = fold::bare_text(&fold::plain_text(text));
    let belongs = |(at, c): (usize, char)| match c {
        '-' => bare[at + 1..].starts_with(char::is_alphabetic),
        _ => c.is_alphanumeric() || matches!(c, ' ' | '\n' | ':' | '.' | '\'' | '’'),
    };
    if !bare.char_indices().all(belongs) {
        return None;
    }
    languages.iter().find_map(|language| read(&language.times.pieces(text, |_| false)?))
}

fn read(pieces: &[Piece<TimeWord>]) -> Option<NaiveTime> {
    let (mut numbers, mut part_of_day, mut part_leads) = (Vec::new(), None, false);
    let mut numbers_with_units = 0;
    let is_twelve = |part| matches!(part, Some(TimeWord::Noon | TimeWord::Midnight));
    for piece in pieces {
        match piece {
            Piece::Digits(digits) => numbers.push(digits.as_str()),
            Piece::Word { meanings, touches_digits } => match meanings[0] {
                TimeWord::Filler => numbers_with_units += usize::from(*touches_digits),
                TimeWord::HalfPast if numbers.len() == 1 => numbers.push("30"),
                TimeWord::HalfPast if numbers.is_empty() && is_twelve(part_of_day) => {
                    numbers.extend(["12", "30"])
                }
                TimeWord::HalfPast => return None,
                part if part_of_day.is_none() => (part_of_day, part_leads) = (Some(part), numbers.is_empty()),
                _ => return None,
            },
        }
    }
    let (hour, minute) = match numbers[..] {
        [] if is_twelve(part_of_day) => ("12", "00"),
        [run] if matches!(run.len(), 3 | 4) => run.split_at(run.len() - 2),
        [hour] => (hour, "00"),
        // `9.5` could be half past or five past, so minutes need both digits or a unit, as in `9時5分`.
        [hour, minute] | [hour, minute, "00"] if minute.len() == 2 || numbers_with_units == 2 => {
            (hour, minute)
        }
        _ => return None,
    };
    let minute = minute.parse().ok()?;
    let hour = match (hour.parse::<u32>().ok()?, part_of_day) {
        (24, None | Some(TimeWord::Midnight | TimeWord::AtNight)) if minute == 0 => 0,
        (hour, None) => hour,
        (12, Some(TimeWord::Noon)) => 12,
        (0 | 12, Some(TimeWord::Midnight | TimeWord::AtNight)) => 0,
        // Where the part of the day comes first, hours count from 0, and `午前12時` is used for both twelves.
        (12, Some(TimeWord::BeforeNoon)) if part_leads => return None,
        (0, Some(TimeWord::BeforeNoon)) if part_leads => 0,
        (0, Some(TimeWord::AfterNoon)) if part_leads => 12,
        (hour @ 1..=12, Some(TimeWord::BeforeNoon)) | (hour @ 1..=5, Some(TimeWord::AtNight)) => hour % 12,
        (hour @ 1..=23, Some(TimeWord::AfterNoon)) | (hour @ (6..=11 | 18..=23), Some(TimeWord::AtNight)) => {
            hour % 12 + 12
        }
        _ => return None,
    };
    NaiveTime::from_hms_opt(hour, minute, 0)
}
