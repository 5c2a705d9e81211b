//! Small pieces of wording, and the escaping that keeps members' text from becoming markup.

use std::fmt::Display;

use chrono::Datelike;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::catalogue::{Language, t};
use crate::game::ids::{ChannelId, RoleId};
use crate::game::player::Player;
use crate::game::standings::{self, Placed, Season};
use crate::game::{Date, Time};
pub(crate) use crate::puzzle::letter;

/// Discord's own limit on display names. Cutting here too keeps any page of names within bounds.
const MAX_NAME_CHARS: usize = 32;
pub const NAMES_BEFORE_A_COUNT: usize = 5;

/// Makes text show as typed: no markup, mentions, links or emoji codes, and on one line.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    let mut chars = text.chars().filter(|&c| !steers_direction(c)).peekable();
    let mut in_address = false;
    while let Some(c) = chars.next() {
        let joins = chars.peek().is_some_and(|next| !next.is_whitespace());
        in_address = !c.is_whitespace() && (in_address || c == '.');
        let special = match c {
            '\\' | '*' | '_' | '~' | '`' | '|' | '<' | '[' | ']' | '@' => true,
            '>' | '#' | '-' => escaped.is_empty(),
            ':' => joins,
            '/' => in_address,
            _ => false,
        };
        if special {
            escaped.push('\\');
        }
        escaped.push(if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') { ' ' } else { c });
    }
    escaped
}

fn steers_direction(c: char) -> bool {
    matches!(c, '\u{061C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

fn runs_right_to_left(c: char) -> bool {
    matches!(c, '\u{0590}'..='\u{08FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}')
        || matches!(c, '\u{10800}'..='\u{10FFF}' | '\u{1E800}'..='\u{1EFFF}')
}

/// A player's name, escaped and in bold.
pub fn name(language: Language, player: &Player) -> String {
    name_within(language, player, usize::MAX)
}

/// The same, cut to a width that leaves a table's row on one line of a phone.
pub fn short_name(language: Language, player: &Player) -> String {
    name_within(language, player, 16)
}

/// A short name, or words for a member whose data has been erased.
pub fn name_or_former(language: Language, player: Option<&Player>) -> String {
    player.map_or_else(|| t!(language, "former-member"), |player| short_name(language, player))
}

/// A name is cut between whole symbols, as half of a flag is a letter in a box.
pub fn name_within(language: Language, player: &Player, most_columns: usize) -> String {
    let fits = |text: &str| text.width() <= most_columns && text.chars().count() <= MAX_NAME_CHARS;
    let name = player.name.as_str();
    let cuts = name.grapheme_indices(true).rev().map(|(end, _)| format!("{}…", &name[..end]));
    let shown = std::iter::once(name.to_owned()).chain(cuts).find(|text| fits(text));
    bold_name(language, &shown.unwrap_or_default())
}

/// A right-to-left name is isolated so that it cannot turn its row round.
fn bold_name(language: Language, name: &str) -> String {
    match escape(name).trim() {
        "" => format!("**{}**", t!(language, "no-name")),
        name if name.chars().any(runs_right_to_left) => format!("**\u{2068}{name}\u{2069}**"),
        name => format!("**{name}**"),
    }
}

/// "A, B and C", or "A, B, C, D, E and 35 more".
pub fn first_few(language: Language, parts: impl ExactSizeIterator<Item = String>) -> String {
    let total = parts.len();
    with_the_rest_counted(language, parts.take(NAMES_BEFORE_A_COUNT).collect(), total)
}

/// The same for equals. If there are more than `most`, a date's lot picks those who are named.
pub fn drawn_few<T>(
    language: Language,
    equals: &[Placed<T>],
    (most, date): (usize, Date),
    part: impl Fn(&Placed<T>) -> String,
) -> String {
    with_the_rest_counted(
        language,
        standings::drawn(equals, most, date).into_iter().map(part).collect(),
        equals.len(),
    )
}

fn with_the_rest_counted(language: Language, mut parts: Vec<String>, total: usize) -> String {
    if total > parts.len() {
        parts.push(t!(language, "list-more", count = total - parts.len()));
    }
    all_of(language, &parts)
}

/// "A, B and C".
pub fn all_of(language: Language, parts: &[String]) -> String {
    list(language, parts, |first, last| t!(language, "list-and", first = first, last = last))
}

/// "A, B or C".
pub fn one_of(language: Language, parts: &[String]) -> String {
    list(language, parts, |first, last| t!(language, "list-or", first = first, last = last))
}

fn list(language: Language, parts: &[String], join: impl Fn(&str, &str) -> String) -> String {
    match parts.split_last() {
        Some((last, rest)) if !rest.is_empty() => join(&rest.join(&t!(language, "list-separator")), last),
        _ => parts.concat(),
    }
}

pub fn points(language: Language, points: u32) -> String {
    t!(language, "points", count = points)
}

/// "par", or "+3".
pub fn against_par(language: Language, over: u32) -> String {
    t!(language, "against-par", over = over)
}

pub fn race_time(language: Language, ms: i64) -> String {
    let (minutes, seconds) = (ms / 60_000, ms / 1_000 % 60);
    match minutes {
        0 => t!(language, "time-seconds", seconds = format!("{seconds}.{:02}", ms % 1_000 / 10)),
        1..60 => {
            t!(
                language,
                "time-minutes",
                minutes = minutes,
                seconds = format!("{seconds:02}.{}", ms % 1_000 / 100)
            )
        }
        _ => {
            let [past_the_hour, seconds] = [minutes % 60, seconds].map(|number| format!("{number:02}"));
            t!(language, "time-hours", hours = minutes / 60, minutes = past_the_hour, seconds = seconds)
        }
    }
}

/// "Friday 25 December".
pub fn day(language: Language, date: Date) -> String {
    t!(language, "date", weekday = weekday(language, date), day = date.day(), month = month(language, date))
}

/// "25 December 2026".
pub fn day_with_year(language: Language, date: Date) -> String {
    t!(language, "date-with-year", day = date.day(), month = month(language, date), year = date.year())
}

pub fn weekday(language: Language, date: Date) -> String {
    t!(language, "weekday", number = date.weekday().number_from_monday())
}

/// "Fri 25 Dec".
pub fn short_day(language: Language, date: Date) -> String {
    let weekday = t!(language, "weekday-short", number = date.weekday().number_from_monday());
    let month = t!(language, "month-short", number = date.month());
    t!(language, "date-short", weekday = weekday, day = date.day(), month = month)
}

fn month(language: Language, date: Date) -> String {
    t!(language, "month", number = date.month())
}

pub fn season(language: Language, season: Season) -> String {
    match season {
        Season::Week(monday) => {
            t!(language, "season-week", day = monday.day(), month = month(language, monday))
        }
        Season::Month(first) => {
            t!(language, "season-month", month = month(language, first), year = first.year())
        }
    }
}

/// A date and time in the reader's own zone. Unlike "in 3 hours", it stays true in an old message.
pub fn date_and_time(time: Time) -> String {
    format!("<t:{}:f>", time.timestamp())
}

/// A time of day in the reader's own zone.
pub fn clock_time(time: Time) -> String {
    format!("<t:{}:t>", time.timestamp())
}

/// How far off a time is, as in "3 hours ago".
pub fn relative(time: Time) -> String {
    format!("<t:{}:R>", time.timestamp())
}

/// A date and time, and how far off it is.
pub fn moment(time: Time) -> String {
    format!("{} ({})", date_and_time(time), relative(time))
}

pub fn channel(channel: ChannelId) -> String {
    format!("<#{channel}>")
}

pub fn role(role: RoleId) -> String {
    format!("<@&{role}>")
}

/// A list of moves in which no line can end between a minus sign and its count.
pub fn unbroken(moves: impl Display) -> String {
    moves.to_string().replace('-', "-\u{2060}")
}

/// A monospace block. Only for text of our own.
pub fn block(text: impl Display) -> String {
    format!("```\n{text}\n```")
}
