//! Thirty days under each of the rules with thirty players, checked against a plain recalculation.

pub mod player;

use std::collections::{BTreeMap, HashSet};

use chrono::{Datelike, Days, NaiveDate};
use parbot::game::zone::Zone;
use parbot::puzzle::{Kind, Rules};
use parbot::standin::Actor;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use self::player::Way;
use crate::as_player::*;
use crate::harness::*;

const DAYS: u64 = 30;
/// The bot is down from the morning before this day until the morning after it.
const LOST_DAY: u64 = 8;
/// Voided two days later.
const VOID_DAY: u64 = 13;
const RACE_DAYS: std::ops::Range<u64> = 22..26;

struct Solve {
    player: usize,
    date: NaiveDate,
    kind: Kind,
    points: u32,
    over_par: u32,
    ms: Option<u64>,
}

#[derive(Default)]
struct Ledger {
    solves: Vec<Solve>,
    /// Every posted date, and whether missing it breaks a streak.
    days: Vec<(NaiveDate, bool)>,
}

type Rows = Vec<(u32, String, u32)>;

fn name(player: usize) -> String {
    format!("P{player:02}")
}

/// A player's place is one more than the number of players who beat them.
fn places(totals: &BTreeMap<usize, (u32, Option<u64>, u32)>) -> Rows {
    let place = |&(amount, ms, spare): &(u32, Option<u64>, u32)| {
        let all_timed = totals.values().all(|other| other.0 != amount || other.1.is_some());
        let wins_tie = |other: &(u32, Option<u64>, u32)| match all_timed && other.1 != ms {
            true => other.1 < ms,
            false => other.2 > spare,
        };
        1 + totals.values().filter(|other| other.0 > amount || other.0 == amount && wins_tie(other)).count()
            as u32
    };
    let mut rows: Rows =
        totals.iter().map(|(&player, total)| (place(total), name(player), total.0)).collect();
    rows.sort();
    rows
}

/// The rows of a table, with equals in the order of their names.
fn rows_by_name(pages: &[parbot::standin::Message]) -> Rows {
    let mut rows: Rows = pages.iter().flat_map(rows).collect();
    assert!(rows.is_sorted_by_key(|row| row.0));
    rows.sort();
    rows
}

impl Ledger {
    fn points(&self, counts: impl Fn(&Solve) -> bool, best_days: usize) -> Rows {
        let add =
            |a: (u32, Option<u64>), b: (u32, Option<u64>)| (a.0 + b.0, a.1.zip(b.1).map(|(a, b)| a + b));
        let mut by_day: BTreeMap<usize, BTreeMap<NaiveDate, (u32, Option<u64>)>> = BTreeMap::new();
        for solve in self.solves.iter().filter(|solve| counts(solve)) {
            let day = by_day.entry(solve.player).or_default().entry(solve.date).or_insert((0, Some(0)));
            *day = add(*day, (solve.points, solve.ms));
        }
        let total = |days: BTreeMap<_, _>| {
            let mut days: Vec<(u32, Option<u64>)> = days.into_values().collect();
            days.sort_by_key(|day| (u32::MAX - day.0, day.1.unwrap_or(u64::MAX)));
            let (points, ms) = days.iter().copied().take(best_days).fold((0, Some(0)), add);
            (points, ms, days.iter().skip(best_days).map(|day| day.0).sum())
        };
        places(&by_day.into_iter().map(|(player, days)| (player, total(days))).collect())
    }

    fn streak(&self, player: usize, today: NaiveDate) -> (u32, u32) {
        let (mut current, mut best) = (0, 0);
        for &(date, required) in &self.days {
            if self.solves.iter().any(|solve| solve.player == player && solve.date == date) {
                current += 1;
            } else if required && date != today {
                current = 0;
            }
            best = best.max(current);
        }
        (current, best)
    }

    async fn check(&self, viewer: &Actor, today: NaiveDate, kind: Option<Kind>) {
        let filter = kind.map(|kind| format!("puzzle:{}", kind.key())).unwrap_or_default();
        let of_kind = |solve: &Solve| kind.is_none_or(|kind| kind == solve.kind);
        for (period, expected) in [
            ("today", self.points(|solve| of_kind(solve) && solve.date == today, 1)),
            ("week", self.points(|solve| of_kind(solve) && solve.date.iso_week() == today.iso_week(), 5)),
            ("month", self.points(|solve| of_kind(solve) && solve.date.month() == today.month(), 31)),
            ("all", self.points(of_kind, usize::MAX)),
        ] {
            let shown = rows_by_name(&all_pages(viewer, &format!("period:{period} {filter}")).await);
            assert_eq!(shown, expected, "{period} {filter} on {today}");
        }

        let players: HashSet<usize> = self.solves.iter().map(|solve| solve.player).collect();
        let pages = all_pages(viewer, "period:streak").await;
        let streaks = players.iter().map(|&player| (player, (self.streak(player, today).0, None, 0)));
        let expected = places(&streaks.filter(|(_, (days, ..))| *days > 0).collect());
        assert_eq!(rows_by_name(&pages), expected, "streaks on {today}");
    }

    /// The days in a row before today on which anybody solved.
    fn server_streak(&self, today: NaiveDate) -> u32 {
        let earlier = self.days.iter().rev().filter(|day| day.0 < today);
        let solved =
            earlier.map(|&(date, required)| (self.solves.iter().any(|it| it.date == date), required));
        solved.take_while(|&(solved, required)| solved || !required).filter(|day| day.0).count() as u32
    }

    fn calendar(&self, player: usize, month: u32) -> String {
        let result = |date, kind| match self
            .solves
            .iter()
            .find(|it| (it.player, it.date, it.kind) == (player, date, kind))
        {
            None => "–".to_owned(),
            Some(Solve { over_par: 0, .. }) => "par".to_owned(),
            Some(solve) => format!("+{}", solve.over_par),
        };
        let dates = self.days.iter().map(|day| day.0).filter(|date| date.month() == month);
        let days =
            dates.map(|it| format!("{}: {} {}", it.day(), result(it, Kind::Reels), result(it, Kind::Dots)));
        days.collect::<Vec<_>>().join(", ")
    }

    /// Only `/stats` shows a best streak and a calendar.
    async fn check_stats(&self, viewer: &Actor, player: usize, today: NaiveDate) {
        let stats = viewer.slash(&format!("/stats player:{}", name(player))).await.message();
        let (current, best) = self.streak(player, today);
        if best == 0 {
            return says(stats.text(), "No ranked solves");
        }
        assert_eq!(["Streak:** ", "· best "].map(|word| number_after(&stats.text(), word)), [current, best]);
        assert_eq!(calendar(&stats), self.calendar(player, today.month()), "{} on {today}", name(player));
        if today.month() == 4 {
            assert_eq!(calendar(&viewer.press(&stats, "‹ Mar").await.update()), self.calendar(player, 3));
        }
    }
}

/// Plays one puzzle in one of the ways that people do, and notes which in `seen`. Returns the points, strokes
/// over par and race time of a ranked solve.
async fn play(
    harness: &Harness,
    actor: &Actor,
    kind: Kind,
    skill: f64,
    race: bool,
    rng: &mut ChaCha8Rng,
    seen: &mut HashSet<String>,
) -> Option<(u32, u32, Option<u64>)> {
    let detours = if rng.random_bool(skill) { 0 } else { rng.random_range(1..4) };
    let chance = rng.random_range(0..100);
    if !race && chance < 90 {
        let scramble = harness.scramble(kind);
        if chance < 2 {
            confirm(actor, &format!("/solve {scramble}")).await;
            seen.insert("used the solver".into());
        } else if chance < 7 && harness.rules == Rules::Nudge {
            harness.reply(actor, &harness.post(), &player::list(scramble, detours + 1).0).await;
            seen.insert("bettered a reply".into());
        }
        if best(scramble).presses().iter().any(|press| press.is_nudge()) {
            seen.insert("par needed a nudge".into());
        }
        let (moves, strokes) = player::list(scramble, detours);
        harness.reply(actor, &harness.post(), &moves).await;
        return (chance >= 2).then(|| (player::points(scramble, strokes), strokes - par(scramble), None));
    }
    let opening = actor.slash(&format!("/play puzzle:{}", kind.key()));
    let way = match chance {
        99 => {
            opening.await.message();
            seen.insert("walked away".into());
            return None;
        }
        98 => {
            give_up(actor, &opening.await.message()).await;
            seen.insert("gave up".into());
            return None;
        }
        70.. => *Way::all(harness.rules).choose(rng).unwrap(),
        _ => Way::Straight,
    };
    seen.insert(format!("{way:?}"));
    let (solve, _) = player::solve(harness, actor, opening, way, detours, rng).await;
    Some((solve.points, solve.over_par, race.then_some(solve.ms)))
}

under_both_rules!(thirty_days_equal_a_plain_recalculation);
async fn thirty_days_equal_a_plain_recalculation(rules: Rules) {
    let mut rng = ChaCha8Rng::seed_from_u64(60);
    // Berlin's clocks go forward on the 29th of March.
    let mut harness = Harness::under(rules, "2026-03-09T03:00:00Z", "time:02:30 timezone:Berlin").await;
    let habit = |n| (harness.member(&name(n)), [1.0, 0.8, 0.5, 0.3, 0.1][n % 5], [0.95, 0.6, 0.2][n % 3]);
    let players: Vec<(Actor, f64, f64)> = (0..30).map(habit).collect();
    let date = |day: u64| NaiveDate::from_ymd_opt(2026, 3, 9).unwrap() + Days::new(day);
    let dawn =
        |day: u64| "Europe/Berlin".parse::<Zone>().unwrap().instant(date(day).and_hms_opt(5, 0, 0).unwrap());
    let (mut ledger, mut answers, mut seen) = (Ledger::default(), HashSet::new(), HashSet::new());

    for day in (0..DAYS).filter(|&day| day != LOST_DAY) {
        if day == LOST_DAY + 1 {
            harness.down_for(dawn(day) - harness.clock.now()).await;
        }
        harness.go_to(&dawn(day).to_rfc3339()).await;
        // The outage takes over six hours of the day before the lost one, but not of the day after.
        ledger.days.push((date(day), day + 1 != LOST_DAY));
        let post = harness.post().text();
        assert_eq!(number_after(&post, "Parbot #") as u64, day + u64::from(day < LOST_DAY));
        match ledger.server_streak(date(day)) {
            0 | 1 => omits(post, "Server streak"),
            streak => assert_eq!(number_after(&post, "Server streak: "), streak, "on day {day}"),
        }
        let race = RACE_DAYS.contains(&day);
        for scramble in positions(&harness.post()) {
            assert!(
                !race && answers.insert((scramble.kind(), solution(scramble))),
                "{scramble} on day {day}"
            );
        }

        for (player, (actor, turnout, skill)) in players.iter().enumerate() {
            for &kind in Kind::ALL {
                if rng.random_bool(turnout * if kind == Kind::Reels { 1.0 } else { 0.4 })
                    && let Some((points, over_par, ms)) =
                        play(&harness, actor, kind, *skill, race, &mut rng, &mut seen).await
                {
                    ledger.solves.push(Solve { player, date: date(day), kind, points, over_par, ms });
                }
            }
        }
        if day == VOID_DAY + 2 {
            confirm(&harness.admin, &format!("/admin void date:{}", date(VOID_DAY))).await;
            ledger.solves.retain(|solve| solve.date != date(VOID_DAY));
            ledger.days.retain(|day| day.0 != date(VOID_DAY));
        }
        if race != RACE_DAYS.contains(&(day + 1)) {
            harness.setup(if race { "mode:open" } else { "mode:race" }).await;
        }
        ledger.check(&harness.admin, date(day), None).await;
        // Each answer draws a calendar, so half the players are checked, after the outage, the voiding and the last day.
        if [LOST_DAY + 1, VOID_DAY + 2, DAYS - 1].contains(&day) {
            for player in (0..players.len()).step_by(2) {
                ledger.check_stats(&harness.admin, player, date(day)).await;
            }
        }
        ledger.check(&harness.admin, date(day), Some(Kind::ALL[day as usize % 2])).await;
    }
    let posted: Vec<String> =
        (0..DAYS).filter(|&day| day != LOST_DAY).map(|day| date(day).to_string()).collect();
    assert_eq!(dates(&harness.posts()), posted);
    assert_eq!(answers.len(), 2 * (posted.len() - RACE_DAYS.count()));
    assert!(ledger.solves.len() > 500);
    let mut cases = vec!["used the solver", "walked away", "gave up"];
    if rules == Rules::Nudge {
        cases.extend(["bettered a reply", "par needed a nudge"]);
    }
    let ways = Way::all(rules).iter().map(|way| format!("{way:?}"));
    assert_eq!(seen, cases.into_iter().map(String::from).chain(ways).collect());
}
