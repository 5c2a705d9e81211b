//! Reads a fixed offset from UTC.

use chrono::FixedOffset;

/// Reads `utc+2`, `gmt-03:30`, `+0530` or `utc+5.5`. `utc+5.3` has two readings.
pub(super) fn readings(text: &str) -> Option<Vec<FixedOffset>> {
    let text = text.strip_prefix("utc").or_else(|| text.strip_prefix("gmt")).unwrap_or(text);
    let (sign, rest) =
        text.strip_prefix('+').map(|rest| (1, rest)).or_else(|| Some((-1, text.strip_prefix('-')?)))?;
    let (hours, digits) = match rest.split_once([':', '.', ',']) {
        Some(parts) => parts,
        None if rest.len() > 2 => rest.split_at_checked(rest.len() - 2)?,
        None => (rest, "0"),
    };
    let (hours, number) = (i32::from(hours.parse::<u8>().ok()?), i32::from(digits.parse::<u8>().ok()?));
    if hours > 14 || digits.len() > 2 || rest.contains('+') {
        return None;
    }
    let two_digits = if digits.len() == 1 { 10 * number } else { number };
    let minutes = match (rest.contains(['.', ',']), digits) {
        (_, "0" | "00" | "30" | "45") => vec![number],
        (true, "5") => vec![30],
        (true, "75") => vec![45],
        // The digits could be minutes or hundredths of an hour.
        (true, _) => vec![two_digits, two_digits * 60 / 100],
        (false, _) if digits.len() == 1 => vec![two_digits, number],
        (false, _) => vec![number],
    };
    let offset = |minutes| FixedOffset::east_opt(sign * 60 * (60 * hours + minutes)).filter(|_| minutes < 60);
    minutes.into_iter().map(offset).collect()
}
