//! Gathers the catalogue's words for dates and times, which `game` reads with.

use std::sync::LazyLock;

use chrono::Weekday;

use crate::catalogue::{Language, t};
use crate::game::typed_time::{DateWord, TimeWord, Vocabulary};

const DATE_LISTS: [(&str, DateWord); 12] = [
    ("typed-today", DateWord::FromToday(0)),
    ("typed-yesterday", DateWord::FromToday(-1)),
    ("typed-before-yesterday", DateWord::FromToday(-2)),
    ("typed-tomorrow", DateWord::FromToday(1)),
    ("typed-this-week", DateWord::WeeksAgo(0)),
    ("typed-last-week", DateWord::WeeksAgo(1)),
    ("typed-this-month", DateWord::MonthsAgo(0)),
    ("typed-last-month", DateWord::MonthsAgo(1)),
    ("typed-year-marks", DateWord::YearMark),
    ("typed-month-marks", DateWord::MonthMark),
    ("typed-day-marks", DateWord::DayMark),
    ("typed-date-fillers", DateWord::Filler),
];

const TIME_LISTS: [(&str, TimeWord); 7] = [
    ("typed-noon", TimeWord::Noon),
    ("typed-midnight", TimeWord::Midnight),
    ("typed-at-night", TimeWord::AtNight),
    ("typed-before-noon", TimeWord::BeforeNoon),
    ("typed-after-noon", TimeWord::AfterNoon),
    ("typed-half-past", TimeWord::HalfPast),
    ("typed-time-fillers", TimeWord::Filler),
];

static ALL: LazyLock<Vec<(Language, Vocabulary)>> =
    LazyLock::new(|| Language::all().map(|language| (language, gather(language))).collect());

/// The vocabulary of every language, beginning with a member's own.
pub fn vocabularies(first: Language) -> Vec<&'static Vocabulary> {
    let mut all: Vec<_> = ALL.iter().collect();
    all.sort_by_key(|(language, _)| *language != first);
    all.into_iter().map(|(_, vocabulary)| vocabulary).collect()
}

fn gather(language: Language) -> Vocabulary {
    let mut dates = listed(language, &DATE_LISTS);
    for (number, weekday) in (1..=7).zip(std::iter::successors(Some(Weekday::Mon), |day| Some(day.succ()))) {
        let name = |id| (t!(language, id, number = number), DateWord::Weekday(weekday));
        dates.extend(["weekday", "weekday-short"].map(name));
    }
    for number in 1..=12 {
        dates.extend(
            ["month", "month-short"].map(|id| (t!(language, id, number = number), DateWord::Month(number))),
        );
    }
    Vocabulary {
        dates: dates.into_iter().collect(),
        times: listed(language, &TIME_LISTS).into_iter().collect(),
        dot_follows_day: t!(language, "date", weekday = "", day = 24, month = "").contains("24."),
    }
}

fn listed<M: Copy>(language: Language, lists: &[(&str, M)]) -> Vec<(String, M)> {
    let mut words = Vec::new();
    for &(id, meaning) in lists {
        words.extend(t!(language, id).split([',', '、']).map(|word| (word.to_owned(), meaning)));
    }
    words
}
