//! Six weeks of sixty members who come and go, with every division checked against a plain recalculation.

use std::collections::{BTreeMap, BTreeSet};

use chrono::TimeDelta;
use parbot::standin::{Actor, Message};
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::as_player::*;
use crate::harness::*;

const MEMBERS: usize = 60;
const WEEKS: usize = 6;

/// Each week's points of each member, day by day.
type Weeks = Vec<BTreeMap<usize, Vec<u32>>>;

/// The points of the best five days, and of the others.
fn total(days: &[u32]) -> (u32, u32) {
    let mut days = days.to_vec();
    days.sort_by(|a, b| b.cmp(a));
    (days.iter().take(5).sum(), days.iter().skip(5).sum())
}

fn mean(weeks: &[BTreeMap<usize, Vec<u32>>], member: usize) -> f64 {
    let played = Vec::from_iter(weeks.iter().rev().take(4).filter_map(|week| week.get(&member)));
    played.iter().map(|days| f64::from(total(days).0)).sum::<f64>() / played.len() as f64
}

fn members_on(table: &Message) -> BTreeSet<usize> {
    table.text().split("**P").skip(1).map(|rest| number_after(&format!("P{rest}"), "P") as usize).collect()
}

/// The pages of every division, from the top down to the Newcomers.
async fn tables(viewer: &Actor) -> Vec<Vec<Message>> {
    let mut tables = Vec::new();
    let mut next = Some(viewer.slash("/leaderboard period:division").await.message());
    while let Some(table) = next.take() {
        let mut pages = vec![table.clone()];
        while let Some(page) = pages.last().filter(|page| page.button("Next").is_some_and(|it| !it.disabled))
        {
            pages.push(viewer.press(page, "Next").await.update());
        }
        tables.insert(0, pages);
        if let Some(up) = table.labels().into_iter().find(|label| label.starts_with('↑')) {
            next = Some(viewer.press(&table, up).await.update());
        }
    }
    tables
}

/// Checks every table's rows, and returns who is in each numbered division.
async fn check_tables(viewer: &Actor, week: &BTreeMap<usize, Vec<u32>>) -> Vec<BTreeSet<usize>> {
    let tables = tables(viewer).await;
    let cut = Vec::from_iter(tables[..tables.len() - 1].iter().map(|pages| members_on(&pages[0])));
    let newcomers = week.keys().copied().filter(|member| !cut.iter().any(|it| it.contains(member))).collect();
    for (pages, members) in tables.iter().zip(cut.iter().chain([&newcomers])) {
        let totals =
            Vec::from_iter(members.iter().filter_map(|member| Some((member, total(week.get(member)?)))));
        let place = |own| 1 + totals.iter().filter(|(_, other)| *other > own).count() as u32;
        let expected = BTreeSet::from_iter(
            totals.iter().map(|&(member, own)| (place(own), format!("P{member}"), own.0)),
        );
        assert_eq!(BTreeSet::from_iter(pages.iter().flat_map(rows)), expected);
    }
    cut
}

fn check_cut(cut: &[BTreeSet<usize>], earlier: &[BTreeMap<usize, Vec<u32>>]) {
    assert_eq!(BTreeSet::from_iter(cut.iter().flatten()), earlier.last().unwrap().keys().collect());
    assert!(cut.iter().all(|members| (10..=15).contains(&members.len())), "{cut:?}");
    for pair in cut.windows(2) {
        assert!(
            pair[0]
                .iter()
                .all(|&upper| pair[1].iter().all(|&lower| mean(earlier, upper) >= mean(earlier, lower)))
        );
    }
}

#[tokio::test]
async fn divisions_equal_a_plain_recalculation_and_nothing_moves_a_member_within_a_week() {
    let mut harness = Harness::set_up(MONDAY, "puzzles:reels difficulty:gentle").await;
    let mut rng = ChaCha8Rng::seed_from_u64(23);
    let members = Vec::from_iter((0..MEMBERS).map(|number| harness.member(&format!("P{number}"))));
    let (mut weeks, mut sizes): (Weeks, _) = (Vec::new(), BTreeSet::new());
    for week in 0..WEEKS {
        // Everyone who is there plays on one day. The first few play on most, so that days are left out.
        let present = Vec::from_iter((0..MEMBERS).filter(|_| rng.random_bool([0.4, 0.8, 0.55][week % 3])));
        let plans = Vec::from_iter(present.into_iter().map(|member| (member, rng.random_range(0..7))));
        let mut cut = None;
        weeks.push(BTreeMap::new());
        for day in 0..7 {
            for &(member, usual_day) in &plans {
                if day == usual_day || (member < 4 && rng.random_bool(0.85)) {
                    let (_, points) = harness
                        .solve_wasting(&members[member], rng.random_range(0..2 + member as u32 / 12))
                        .await;
                    weeks[week].entry(member).or_default().push(points);
                }
            }
            let someone = weeks[week].keys().copied().choose(&mut rng).unwrap_or(0);
            match (day, week % 3) {
                (3, 0) => harness.restart().await,
                (3, 1) => {
                    confirm(&harness.admin, "/admin void date:yesterday").await;
                    harness.admin.slash("/admin restore date:yesterday").await.message();
                    for action in ["exclude", "include"] {
                        harness.admin.slash(&format!("/admin {action} player:P{someone}")).await.message();
                    }
                }
                (3, _) => {
                    confirm(&members[someone], "/mydata delete").await;
                    weeks.iter_mut().for_each(|week| _ = week.remove(&someone));
                    cut.iter_mut()
                        .flatten()
                        .for_each(|members: &mut BTreeSet<_>| _ = members.remove(&someone));
                }
                _ => {}
            }
            if week > 0 && day % 3 == 0 {
                let found: Vec<BTreeSet<usize>> = check_tables(&harness.admin, &weeks[week]).await;
                if day == 0 {
                    check_cut(&found, &weeks[..week]);
                    sizes.insert(found.len());
                }
                assert_eq!(&found, cut.get_or_insert(found.clone()), "week {week}, day {day}");
            }
            harness.pass(TimeDelta::days(1)).await;
        }
    }
    assert!(sizes.len() > 1, "the number of divisions follows the number of members");
}
