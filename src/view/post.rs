//! The daily post: a short recap of the day before, and then today's scrambles, next to their buttons.

use super::message::{Button, Card, Message, Ping, Tone};
use super::text::NAMES_BEFORE_A_COUNT;
use super::ui::Ui;
use super::{division, scenes, text};
use crate::catalogue::{Language, t};
use crate::game::Date;
use crate::game::clue::Clue;
use crate::game::day::Day;
use crate::game::division::Division;
use crate::game::player::Player;
use crate::game::score::Score;
use crate::game::scramble::Scramble;
use crate::game::server::{Mode, Server};
use crate::game::standings::{self, Placed, Season, Total, winners};
use crate::puzzle::{Kind, Position, Rules};
use crate::request::button_id::ButtonId;

/// Each takes a line of the recap, and a large server has hundreds.
pub const MOST_DIVISIONS_NAMED: u32 = 10;
const NAMES_FOR_A_DIVISION: usize = 2;

#[derive(Clone, Debug, Default)]
pub struct DivisionWinners {
    pub named: Vec<(Division, Vec<Placed<Total>>)>,
    /// How many divisions are left out.
    pub unnamed: u32,
}

#[derive(Clone, Debug)]
pub struct Recap {
    pub day: Day,
    pub results: Vec<(Player, Score)>,
    /// The top of each season that has ended since that day.
    pub seasons: Vec<(Season, Vec<Placed<Total>>)>,
    pub divisions: DivisionWinners,
    /// The days in a row, up to that one, on which anybody solved.
    pub streak: u32,
}

pub(super) fn play_button(language: Language, date: Date, kind: Kind) -> Button {
    Button::new(t!(language, "button-play", puzzle = kind.name_in(language)), ButtonId::Play { date, kind })
        .primary()
}

pub(super) fn leaderboard_button(language: Language, date: Date) -> Button {
    Button::new(t!(language, "button-leaderboard"), ButtonId::Leaderboard(Some(date)))
}

pub(super) fn heading(language: Language, daily: Scramble) -> String {
    t!(language, "post-heading", puzzle = daily.kind().name_in(language), par = daily.par)
}

/// The day's idea in a few words. The classic rules have none.
pub(super) fn clue(language: Language, daily: Scramble) -> Option<String> {
    let plan = daily.position.plan().ok().filter(|_| daily.board().rules() == Rules::Nudge)?;
    Some(match Clue::of(daily.kind(), &plan) {
        Clue::Nudges(count) => t!(language, "clue-nudges", count = count),
        Clue::NudgesLast => t!(language, "clue-nudges-last"),
        Clue::Steering => t!(language, "clue-steering"),
    })
}

/// Par's nudges and their idea, if it has any, and then all its moves.
pub(super) fn way_to_par(language: Language, position: Position) -> Option<String> {
    if position.rules() == Rules::Classic {
        return Some(t!(language, "recap-solution", moves = text::unbroken(position.solve().ok()?)));
    }
    let plan = position.plan().ok()?;
    let (idea, nudges) = (plan.idea.name(language), text::unbroken(plan.nudges()));
    let idea =
        if nudges.is_empty() { idea } else { t!(language, "recap-idea", idea = idea, nudges = nudges) };
    Some(format!("{idea} · {}", t!(language, "recap-solution", moves = text::unbroken(plan.moves))))
}

pub fn show(
    ui: &Ui,
    server: &Server,
    day: &Day,
    results: &[(Player, Score)],
    recap: Option<&Recap>,
) -> Message {
    let language = ui.language;
    let notice = match day.mode {
        _ if day.voided => Some(format!("⚠️ **{}**", t!(language, "recap-voided"))),
        Mode::Race => Some(t!(language, "post-race")),
        Mode::Open => None,
    };
    let footer = match (day.mode, server.can_delete) {
        (Mode::Race, _) => t!(language, "post-footer-race"),
        (Mode::Open, true) => t!(language, "post-footer-reply"),
        (Mode::Open, false) => t!(language, "post-footer-spoiler"),
    };
    let mut lines = Vec::from_iter(notice);
    for &daily in &day.dailies {
        let clue = clue(language, daily).map(|clue| format!(" · {clue}")).unwrap_or_default();
        lines.push(format!("**{}**{clue}{}", heading(language, daily), solvers(language, daily, results)));
    }
    let how = t!(language, "post-how", play = ui.command("play"), time = text::date_and_time(day.closes_at));
    lines.push(format!("-# {how}"));
    lines.extend(day.dailies.iter().map(|daily| match day.mode {
        Mode::Open => format!("-# `{}`", daily.position),
        Mode::Race => format!("-# {}", t!(language, "post-sealed", board = daily.board().in_words(language))),
    }));
    let title = format!("⛳ {} · {}", day.name(), text::short_day(language, day.date));
    let mut today = Card::new(Tone::Plain, title, lines.join("\n")).footer(footer);
    today.picture = (day.mode == Mode::Open).then(|| scenes::daily(language, &day.dailies));

    let mut text =
        Vec::from_iter(server.ping_role.map(|role| t!(language, "post-ping", role = text::role(role))));
    if recap.is_none() {
        let task = if day.rules() == Rules::Nudge {
            t!(language, "post-nudge")
        } else {
            t!(language, "post-classic")
        };
        text.extend([t!(language, "post-first"), task]);
    }
    // A member who has turned link previews off sees this line and the buttons, and none of the cards.
    text.push(format!("-# {}", t!(language, "post-needs-embeds")));
    Message { ping: server.ping_role.map(Ping::Role), ..Message::text(text.join("\n")) }
        .card(recap.map(|recap| recap_card(language, recap)))
        .card(Some(today))
        .row(day.dailies.iter().map(|daily| play_button(language, day.date, daily.kind())))
        .row([
            leaderboard_button(language, day.date),
            Button::new(t!(language, "button-how"), ButtonId::HowToPlay),
        ])
}

/// A line that counts a daily's solvers, once there are any.
fn solvers(language: Language, daily: Scramble, results: &[(Player, Score)]) -> String {
    let scores: Vec<Score> =
        results.iter().map(|(_, score)| *score).filter(|score| score.kind == daily.kind()).collect();
    let total = Total::of(&scores);
    if total.solves == 0 {
        String::new()
    } else {
        format!("\n-# {}", t!(language, "post-solvers", count = total.solves, atpar = total.at_par))
    }
}

fn champions(language: Language, season: Season, rows: &[Placed<Total>], date: Date) -> Option<String> {
    let (winners, points) = (winners(rows), text::points(language, rows.first()?.record.points));
    let names = text::drawn_few(language, winners, (NAMES_BEFORE_A_COUNT, date), |row| {
        text::name(language, &row.player)
    });
    let season = text::season(language, season);
    Some(t!(
        language,
        "recap-champions",
        count = winners.len(),
        season = season,
        names = names,
        points = points
    ))
}

fn division_lines(
    language: Language,
    DivisionWinners { named, unnamed }: &DivisionWinners,
    date: Date,
) -> Vec<String> {
    let line = |(division, winners): &(Division, Vec<Placed<Total>>)| {
        let name = |row: &Placed<Total>| text::short_name(language, &row.player);
        let names = text::drawn_few(language, winners, (NAMES_FOR_A_DIVISION, date), name);
        format!("-# 🏅 {}: {names}", division::name(language, *division))
    };
    let rest =
        (*unnamed > 0).then(|| format!("-# {}", t!(language, "recap-more-divisions", count = *unnamed)));
    named.iter().filter(|(_, winners)| !winners.is_empty()).map(line).chain(rest).collect()
}

fn recap_card(language: Language, recap: &Recap) -> Card {
    let date = recap.day.date;
    let mut lines: Vec<String> =
        recap.seasons.iter().filter_map(|(season, rows)| champions(language, *season, rows, date)).collect();
    lines.extend(division_lines(language, &recap.divisions, date));
    let tone = if lines.is_empty() { Tone::Quiet } else { Tone::Gold };
    if recap.day.voided {
        lines.push(t!(language, "recap-voided"));
    }
    if recap.streak > 1 {
        lines.push(t!(language, "recap-streak", count = recap.streak));
    }
    let title = t!(language, "recap-title", date = text::day(language, recap.day.date));
    let mut card = Card::new(tone, title, lines.join("\n"));
    for &daily in &recap.day.dailies {
        let results = recap.results.iter().filter(|(_, score)| score.kind == daily.kind());
        let rows =
            standings::rank(results.map(|(player, score)| (player.clone(), Total::of(&[*score]))).collect());
        let mut heading = heading(language, daily);
        if let Some(best) = rows.iter().map(|row| row.record.strokes).min()
            && recap.day.rules() == Rules::Nudge
        {
            heading += &format!(" · {}", t!(language, "recap-best", strokes = best));
        }
        let solution = way_to_par(language, daily.position).filter(|_| recap.day.mode == Mode::Open);
        let solution = solution.unwrap_or_else(|| t!(language, "recap-race"));
        let outcome = match rows.is_empty() {
            true => t!(language, "recap-nobody"),
            false => format!("🥇 {}", winners_line(language, winners(&rows), date)),
        };
        card = card.field(heading, format!("{outcome}\n-# {solution}"));
    }
    card
}

/// Players can tie on points with different strokes, so one figure stands for all only if it is true of each.
fn winners_line(language: Language, winners: &[Placed<Total>], date: Date) -> String {
    let figure = |row: &Placed<Total>| {
        let over = text::against_par(language, row.record.over_par());
        row.record.race_ms.map_or(over.clone(), |ms| format!("{over}, {}", text::race_time(language, ms)))
    };
    let name = |row: &Placed<Total>| text::name(language, &row.player);
    let first = figure(&winners[0]);
    if winners.iter().all(|row| figure(row) == first) {
        format!("{} ({first})", text::drawn_few(language, winners, (NAMES_BEFORE_A_COUNT, date), name))
    } else {
        text::drawn_few(language, winners, (NAMES_BEFORE_A_COUNT, date), |row| {
            format!("{} ({})", name(row), figure(row))
        })
    }
}
