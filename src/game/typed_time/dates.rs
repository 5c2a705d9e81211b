//! Reads a date, a week or a month.

use std::ops::RangeInclusive;

use chrono::{Datelike, Days, Months, TimeDelta, Weekday};

use super::Vocabulary;
use super::lexicon::Piece;
use crate::fold;
use crate::game::Date;
use crate::game::standings::Season;

const YEARS: RangeInclusive<i32> = 2015..=9999;

/// The bot prints coming dates too, and their weekday tells them from last year's.
const DAYS_AHEAD: i64 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateWord {
    /// Today, or so many days after it.
    FromToday(i8),
    WeeksAgo(u8),
    MonthsAgo(u8),
    Weekday(Weekday),
    /// January is 1.
    Month(u32),
    /// Says that the number before it is the year.
    YearMark,
    MonthMark,
    DayMark,
    Filler,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateError {
    Unreadable,
    Ambiguous(Date, Date),
    /// This date is not on the weekday that came with it.
    WrongWeekday(Date),
}

/// Reads `2026-12-24`, `Thu 24 Dec`, `24 de diciembre`, `29.11.2026`, `yesterday` or a weekday, in the
/// first language in which its words fit together. Without a year it is the latest such date.
pub fn date(text: &str, today: Date, languages: &[&Vocabulary]) -> Result<Date, DateError> {
    for language in languages {
        let Some(pieces) = language.dates.pieces(text, is_name) else { continue };
        let readings = readings(&pieces);
        if !readings.is_empty() {
            return choose(
                &readings,
                today,
                language.dot_follows_day && fold::plain_text(text).contains('.'),
            );
        }
    }
    Err(DateError::Unreadable)
}

/// Reads `December`, `Dec 2026`, `2026-12`, `last month` or `this week`. Without a year it is the latest such
/// month that has begun. The Spanish `mar` is also a [`date`], so a caller that takes both tries that first.
pub fn span(text: &str, today: Date, languages: &[&Vocabulary]) -> Option<Season> {
    languages.iter().find_map(|language| {
        let pieces = language.dates.pieces(text, is_name)?;
        readings(&pieces).iter().find_map(|parts| parts.season(today))
    })
}

fn is_name(word: DateWord) -> bool {
    matches!(word, DateWord::Weekday(_) | DateWord::Month(_))
}

fn readings(pieces: &[Piece<DateWord>]) -> Vec<Parts<'_>> {
    pieces.iter().fold(vec![Parts::default()], |readings, piece| {
        readings.iter().flat_map(|parts| parts.with(piece)).collect()
    })
}

fn choose(readings: &[Parts<'_>], today: Date, day_leads: bool) -> Result<Date, DateError> {
    let mut results: Vec<_> = readings.iter().flat_map(|parts| parts.dates(today, day_leads)).collect();
    results.sort_by_key(Result::is_err);
    results.dedup();
    match results[..] {
        [] => Err(DateError::Unreadable),
        [Ok(first), Ok(second), ..] => Err(DateError::Ambiguous(first, second)),
        [result, ..] => result,
    }
}

/// One way to understand the pieces so far.
#[derive(Clone, Default)]
struct Parts<'a> {
    from_today: Option<i8>,
    /// A week or a month that is counted back from today's.
    ago: Option<DateWord>,
    weekday: Option<Weekday>,
    year: Option<u32>,
    month: Option<u32>,
    day: Option<u32>,
    /// The numbers that no word has explained.
    numbers: Vec<&'a str>,
}

impl<'a> Parts<'a> {
    fn with(&self, piece: &'a Piece<DateWord>) -> Vec<Self> {
        match piece {
            Piece::Digits(digits) => {
                let mut parts = self.clone();
                match digits.len() {
                    8 => parts.numbers.extend([&digits[..4], &digits[4..6], &digits[6..]]),
                    _ => parts.numbers.push(digits),
                }
                vec![parts]
            }
            Piece::Word { meanings, touches_digits } => {
                let is_mark = |word: &DateWord| {
                    matches!(word, DateWord::YearMark | DateWord::MonthMark | DateWord::DayMark)
                };
                // `日` is also Sunday, but not straight after a number.
                let must_be_mark = *touches_digits && meanings.iter().any(is_mark);
                let meanings = meanings.iter().filter(|word| !must_be_mark || is_mark(word));
                meanings.filter_map(|&word| self.clone().with_word(word)).collect()
            }
        }
    }

    fn with_word(mut self, word: DateWord) -> Option<Self> {
        let is_repeated = match word {
            DateWord::FromToday(days) => self.from_today.replace(days).is_some(),
            DateWord::WeeksAgo(_) | DateWord::MonthsAgo(_) => self.ago.replace(word).is_some(),
            DateWord::Weekday(weekday) => self.weekday.replace(weekday).is_some(),
            DateWord::Month(month) => self.month.replace(month).is_some(),
            DateWord::YearMark => self.year.replace(self.numbers.pop()?.parse().ok()?).is_some(),
            DateWord::MonthMark => self.month.replace(self.numbers.pop()?.parse().ok()?).is_some(),
            DateWord::DayMark => self.day.replace(self.numbers.pop()?.parse().ok()?).is_some(),
            DateWord::Filler => false,
        };
        (!is_repeated).then_some(self)
    }

    /// The week or month that these parts stand for, if they name no day.
    fn season(&self, today: Date) -> Option<Season> {
        if self.from_today.is_some() || self.weekday.is_some() || self.day.is_some() {
            return None;
        }
        let (mut years, mut months) = (Vec::from_iter(self.year), Vec::from_iter(self.month));
        for digits in &self.numbers {
            if digits.len() == 4 { &mut years } else { &mut months }.push(digits.parse().ok()?);
        }
        match (self.ago, &years[..], &months[..]) {
            (Some(DateWord::WeeksAgo(weeks)), [], []) => {
                Some(Season::week_of(today - TimeDelta::weeks(weeks.into())))
            }
            (Some(DateWord::MonthsAgo(months)), [], []) => {
                Some(Season::month_of(today - Months::new(months.into())))
            }
            (None, &[year], &[month]) => self.in_year(Some(year), month, 1, today).map(Season::Month),
            // A number alone may as well be a day.
            (None, [], [_]) => self.in_year(None, self.month?, 1, today).map(Season::Month),
            _ => None,
        }
    }

    /// Every date that these parts may stand for.
    fn dates(&self, today: Date, day_leads: bool) -> Vec<Result<Date, DateError>> {
        let dates = if self.ago.is_some() {
            Vec::new()
        } else if self.numbers.is_empty() && [self.year, self.month, self.day] == [None; 3] {
            Vec::from_iter(match (self.from_today, self.weekday) {
                (Some(days), _) => today.checked_add_signed(TimeDelta::days(days.into())),
                (None, Some(weekday)) => Some(today - Days::new(today.weekday().days_since(weekday).into())),
                (None, None) => None,
            })
        } else if self.from_today.is_none() {
            let orders = self.orders(day_leads).unwrap_or_default();
            orders
                .into_iter()
                .filter_map(|(year, month, day)| self.in_year(year, month, day, today))
                .collect()
        } else {
            Vec::new()
        };
        let checked =
            |date| if self.fits_weekday(date) { Ok(date) } else { Err(DateError::WrongWeekday(date)) };
        dates.into_iter().map(checked).collect()
    }

    /// Each way to share the loose numbers out as year, month and day. A year needs all four digits.
    fn orders(&self, day_leads: bool) -> Option<Vec<(Option<u32>, u32, u32)>> {
        let (mut year, mut small, mut year_leads) = (self.year, Vec::new(), self.year.is_some());
        for digits in &self.numbers {
            match digits.len() {
                4 if year.is_none() => (year, year_leads) = (Some(digits.parse().ok()?), small.is_empty()),
                1 | 2 => small.push(digits.parse().ok()?),
                _ => return None,
            }
        }
        Some(match (self.month, self.day, &small[..]) {
            (Some(month), Some(day), []) | (Some(month), None, &[day]) | (None, Some(day), &[month]) => {
                vec![(year, month, day)]
            }
            (None, None, &[month, day]) if year_leads => vec![(year, month, day)],
            // `11.29.2026` has only one reading, whatever the language.
            (None, None, &[day, month]) if day_leads && month <= 12 => vec![(year, month, day)],
            (None, None, &[first, second]) => vec![(year, second, first), (year, first, second)],
            _ => return None,
        })
    }

    fn in_year(&self, year: Option<u32>, month: u32, day: u32, today: Date) -> Option<Date> {
        let of = |year| Date::from_ymd_opt(year, month, day).filter(|_| YEARS.contains(&year));
        if let Some(year) = year {
            return of(year.try_into().ok()?);
        }
        let near = || (-1..=1).filter_map(|years| of(today.year() + years));
        let latest = near().rfind(|&date| date <= today);
        let coming = near().find(|&date| {
            (1..=DAYS_AHEAD).contains(&(date - today).num_days()) && self.weekday == Some(date.weekday())
        });
        coming.or(latest)
    }

    fn fits_weekday(&self, date: Date) -> bool {
        self.weekday.is_none_or(|weekday| weekday == date.weekday())
    }
}
