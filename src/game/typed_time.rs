//! Times of day and dates, read as people type them.

use chrono::{Datelike, Days, NaiveTime, Weekday};

use super::Date;
use crate::fold;

/// Invisible characters are kept, because they may be all that separates the parts of a date.
fn plain_lower_case(text: &str) -> String {
    text.trim().chars().map(fold::plain_char).collect::<String>().to_lowercase()
}

/// Reads `9am`, `9:30 p.m.`, `21:30`, `9.30`, `9h30`, `0930`, `9`, `noon` or `midnight`.
pub fn time_of_day(text: &str) -> Option<NaiveTime> {
    let text = plain_lower_case(text).replace("a.m", "am").replace("p.m", "pm");
    let text = match text.trim_end_matches('.') {
        "noon" | "midday" => "12",
        "midnight" | "24:00" => "0",
        other => other,
    };
    let half_day =
        [("am", 0), ("pm", 12)].into_iter().find_map(|(word, hours)| Some((text.strip_suffix(word)?, hours)));
    let digits = half_day.map_or(text, |(digits, _)| digits).trim().trim_end_matches('h');
    let parts: Vec<&str> = digits.split([':', '.', 'h', ' ']).filter(|part| !part.is_empty()).collect();
    if !parts.iter().all(|part| part.bytes().all(|byte| byte.is_ascii_digit())) {
        return None;
    }
    let (hour, minute) = match parts[..] {
        [run] if matches!(run.len(), 3 | 4) => run.split_at(run.len() - 2),
        [hour] => (hour, "00"),
        // `9.5` could be half past or five past, so minutes need both digits.
        [hour, minute] | [hour, minute, "00"] if minute.len() == 2 => (hour, minute),
        _ => return None,
    };
    let hour = match (hour.parse::<u32>().ok()?, half_day) {
        (hour @ 1..=12, Some((_, start))) => hour % 12 + start,
        (hour @ 13.., Some((_, 12))) | (hour, None) => hour,
        _ => return None,
    };
    NaiveTime::from_hms_opt(hour, minute.parse().ok()?, 0)
}

/// Reads `2026-12-24`, `24 Dec 2026`, `Dec 24`, `today`, `yesterday` or a weekday. Without a year it is
/// the latest such date. `01/02/2026` is refused, as it has two readings.
pub fn date(text: &str, today: Date) -> Option<Date> {
    let text = plain_lower_case(text);
    match text.as_str() {
        "today" => return Some(today),
        "yesterday" => return today.pred_opt(),
        "tomorrow" => return today.succ_opt(),
        _ => {}
    }
    if let Ok(weekday) = text.parse::<Weekday>() {
        return Some(today - Days::new(today.weekday().days_since(weekday).into()));
    }
    let words: Vec<&str> =
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let text = words.join(" ");
    let read = |text: &str| {
        ["%Y %m %d", "%d %B %Y", "%B %d %Y"].iter().find_map(|format| {
            Date::parse_from_str(text, format).ok().filter(|date| (2015..=9999).contains(&date.year()))
        })
    };
    read(&text).or_else(|| {
        [today.year(), today.year() - 1]
            .iter()
            .find_map(|year| read(&format!("{text} {year}")).filter(|date| *date <= today))
    })
}
