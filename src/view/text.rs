//! Small pieces of wording, and the escaping that keeps members' text from becoming markup.

use std::fmt::Display;

use crate::game::{Date, Time, player::Player};

/// Discord's own limit on display names. Cutting here too keeps any page of names within bounds.
const MAX_NAME_CHARS: usize = 32;
const NAMES_BEFORE_A_COUNT: usize = 5;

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

/// A player's name, escaped and in bold. A right-to-left name is isolated so that it cannot turn its row round.
pub fn name(player: &Player) -> String {
    let short: String = player.name.chars().take(MAX_NAME_CHARS).collect();
    match escape(&short).trim() {
        "" => "**(no name)**".to_owned(),
        name if name.chars().any(runs_right_to_left) => format!("**\u{2068}{name}\u{2069}**"),
        name => format!("**{name}**"),
    }
}

/// "A, B and C", or "A, B, C, D, E and 35 more".
pub fn names(players: &[&Player]) -> String {
    let mut parts: Vec<String> =
        players.iter().take(NAMES_BEFORE_A_COUNT).map(|player| name(player)).collect();
    if players.len() > NAMES_BEFORE_A_COUNT {
        parts.push(format!("{} more", players.len() - NAMES_BEFORE_A_COUNT));
    }
    list(&parts, "and")
}

pub fn list(parts: &[impl AsRef<str>], conjunction: &str) -> String {
    let parts: Vec<&str> = parts.iter().map(AsRef::as_ref).collect();
    match parts.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => parts.concat(),
    }
}

pub fn counted(count: u32, noun: &str) -> String {
    let ending = match count {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{count} {noun}{ending}")
}

/// "par", or "+3".
pub fn against_par(over: u32) -> String {
    if over == 0 { "par".to_owned() } else { format!("+{over}") }
}

pub fn ordinal(number: u32) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}

pub fn race_time(ms: i64) -> String {
    let (minutes, seconds) = (ms / 60_000, ms / 1_000 % 60);
    match minutes {
        0 => format!("{seconds}.{:02}s", ms % 1_000 / 10),
        1..60 => format!("{minutes}m {seconds:02}.{}s", ms % 1_000 / 100),
        _ => format!("{}h {:02}m", minutes / 60, minutes % 60),
    }
}

/// "Friday 25 December".
pub fn day(date: Date) -> String {
    date.format("%A %-d %B").to_string()
}

/// "in 3 hours", kept current by the reader's client.
pub fn relative(time: Time) -> String {
    format!("<t:{}:R>", time.timestamp())
}

/// A moment in the reader's own zone, and how far off it is.
pub fn moment(time: Time) -> String {
    format!("<t:{}:f> ({})", time.timestamp(), relative(time))
}

pub fn capitalised(word: &str) -> String {
    word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
}

/// A monospace block. Only for text of our own.
pub fn block(text: impl Display) -> String {
    format!("```\n{text}\n```")
}

/// The letter of a button, from 0.
pub fn letter(button: usize) -> char {
    ('A'..='Z').nth(button).unwrap_or('?')
}
