//! Leaderboards, in pages of ten.

use super::{
    message::{Button, Card, Message, Tone},
    text::{self, against_par, counted},
};
use crate::{
    game::{
        Date, Keyed,
        ids::UserId,
        standings::{DAYS_COUNTED_IN_A_WEEK, Period, Placed, Season, Total},
        streak::Streak,
    },
    puzzle::Kind,
    request::button_id::ButtonId,
};

const PAGE: usize = 10;

#[derive(Clone, Copy, Debug)]
pub struct Query {
    pub period: Period,
    pub kind: Option<Kind>,
    pub page: u32,
}

pub(super) fn season(season: Season) -> String {
    match season {
        Season::Week(monday) => monday.format("the week of %-d %B").to_string(),
        Season::Month(first) => first.format("%B %Y").to_string(),
    }
}

pub fn points(query: Query, today: Date, caller: UserId, rows: &[Placed<Total>]) -> Message {
    let (when, rule) = match query.period {
        Period::Today => (text::day(today), "Up to 100 points a puzzle.".to_owned()),
        Period::Week => (
            season(Season::week_of(today)),
            format!("Each player's best {DAYS_COUNTED_IN_A_WEEK} days count."),
        ),
        Period::Month => (season(Season::month_of(today)), "Every day counts.".to_owned()),
        Period::All | Period::Streak => ("all time".to_owned(), "Every day counts.".to_owned()),
    };
    let title = format!("{} · {when}", query.kind.map_or("Leaderboard", Kind::name));
    let detail = |total: &Total| {
        let form = match query.period {
            Period::Today => {
                format!("{} ({})", counted(total.strokes, "stroke"), against_par(total.over_par()))
            }
            _ => format!("{}% at par", total.percent_at_par()),
        };
        let time = total.race_ms.map(|ms| format!(" · {}", text::race_time(ms))).unwrap_or_default();
        format!("{} pts · {form}{time}", total.points)
    };
    let filter = |kind: Option<Kind>| {
        Button::new(kind.map_or("Both", Kind::name), ButtonId::Filter(query.period, kind))
            .chosen(kind == query.kind)
    };
    table(query, title, &rule, caller, rows, detail)
        .row([None].into_iter().chain(Kind::ALL.iter().copied().map(Some)).map(filter))
}

pub fn streaks(query: Query, caller: UserId, rows: &[Placed<Streak>]) -> Message {
    let detail = |streak: &Streak| format!("{} · best {}", counted(streak.current, "day"), streak.best);
    table(
        query,
        "Leaderboard · streaks".to_owned(),
        "Dailies in a row with a ranked solve of either puzzle.",
        caller,
        rows,
        detail,
    )
}

fn table<T>(
    query: Query,
    title: String,
    rule: &str,
    caller: UserId,
    rows: &[Placed<T>],
    detail: impl Fn(&T) -> String,
) -> Message {
    let last_page = (rows.len().saturating_sub(1) / PAGE) as u32;
    let page = query.page.min(last_page);
    let line = |row: &Placed<T>| {
        let you = if row.player.id == caller { " ◂ you" } else { "" };
        // The place is in code so that Discord does not take the rows for a list and renumber ties.
        format!("`{:>2}` {} · {}{you}", row.place, text::name(&row.player), detail(&row.record))
    };
    let first = page as usize * PAGE;
    let mut lines: Vec<String> = rows.iter().skip(first).take(PAGE).map(line).collect();
    match rows.iter().position(|row| row.player.id == caller) {
        Some(own) if own < first => lines.insert(0, format!("{}\n⋯", line(&rows[own]))),
        Some(own) if own >= first + PAGE => lines.push(format!("⋯\n{}", line(&rows[own]))),
        Some(_) => {}
        None if rows.is_empty() => lines.push("No ranked solves yet. `/play` and be the first.".to_owned()),
        None => lines.push("\nYou have no ranked solve here yet.".to_owned()),
    }

    let of_pages =
        if last_page > 0 { format!(", page {} of {}", page + 1, last_page + 1) } else { String::new() };
    let footer = format!("{rule} {}{of_pages}.", counted(rows.len() as u32, "player"));
    let turn = |label: &str, to: u32| {
        Button::new(label, ButtonId::Page(query.period, query.kind, to)).enabled(to != page)
    };
    let pages = [turn("Previous", page.saturating_sub(1)), turn("Next", (page + 1).min(last_page))];
    let period = |&period: &Period| {
        Button::new(text::capitalised(period.key()), ButtonId::Period(period, query.kind))
            .chosen(period == query.period)
    };
    Message::from(Card::new(Tone::Gold, title, lines.join("\n")).footer(footer))
        .row(pages.into_iter().filter(|_| last_page > 0))
        .row(Period::ALL.iter().map(period))
}
