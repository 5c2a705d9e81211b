//! The calendar, past days, and the way from one leaderboard to the others.

use chrono::TimeDelta;
use parbot::puzzle::Kind;

use crate::as_player::*;
use crate::harness::*;

#[tokio::test]
async fn the_calendar_leads_to_earlier_months_and_to_a_day_with_its_moves_review_and_missed_board() {
    let harness = Harness::set_up("2026-02-27T10:00:00Z", "").await;
    let otter = harness.member("Otter");
    let (reels, dots) = (harness.scramble(Kind::Reels), harness.scramble(Kind::Dots));
    solve_over_par(&otter, &otter.slash("/play puzzle:reels").await.message(), 1).await;
    harness.next_day().await;
    harness.solve(&otter, Kind::Dots).await;
    harness.next_day().await;

    let march = otter.slash("/stats").await.message();
    assert_eq!((calendar(&march), march.labels()), ("1: – –".into(), vec!["‹ Feb"]));
    let february = otter.press(&march, "‹ Feb").await.update();
    assert_eq!(calendar(&february), "27: +2 –, 28: – par");
    assert_eq!(february.labels(), ["Mar ›", "Days 16–28"]);
    let day = press_all(&otter, &february, &["Days 16–28", "27"]).await;
    says(day.text(), "Parbot #1 · Friday 27 February");
    says(day.text(), "(+2)");
    says(day.text(), "Your moves: `A+1 A-1 ");
    assert_eq!(
        day.labels(),
        ["Review Reels", "Practise it", "Practise Think-a-Dot", "Calendar", "Leaderboard"]
    );
    says(otter.press(&day, "Review Reels").await.update().text(), "❌");
    assert_eq!(otter.slash("/practice date:2026-02-27").await.text(), day.text());
    assert_eq!(position(&otter.slash("/practice date:2026-02-27 puzzle:reels").await.message()), reels);

    let board = otter.press(&day, "Practise Think-a-Dot").await.update();
    says(board.text(), "**Think-a-Dot · Parbot #1 · Fri 27 Feb · unranked**");
    assert_eq!(position(&board), dots);
    let result = type_moves(&otter, &board, &solution(dots)).await;
    assert_eq!(calendar(&press_all(&otter, &result, &["My day", "Calendar"]).await), calendar(&february));

    let seen_by_another = harness.admin.slash("/stats player:@Otter").await.message();
    let earlier = harness.admin.press(&seen_by_another, "‹ Feb").await.update();
    assert_eq!((calendar(&earlier), earlier.labels()), (calendar(&february), vec!["Mar ›"]));
}

#[tokio::test]
async fn no_button_shows_a_day_that_is_open_or_a_month_outside_the_history() {
    let harness = Harness::new().await;
    harness.solve(&harness.admin, Kind::Reels).await;
    let stats = harness.admin.slash("/stats").await.message();
    says(harness.admin.press_id(&stats, "1:day:2026-03-02").await.text(), "closed");
    harness.pass(TimeDelta::days(1)).await;
    for id in ["1:pick-day:+262142-12-31", "1:pick-day:0001-01-01"] {
        says(harness.admin.press_id(&stats, id).await.text(), "March 2026");
    }
}

#[tokio::test]
async fn every_leaderboard_leads_to_every_other() {
    let harness = Harness::new().await;
    let periods = ["today", "week", "month", "all", "streak", "champions", "rating"];
    let labels = ["Today", "Week", "Month", "All time", "Streaks", "Champions", "Duels"];
    let mut tables = Vec::new();
    for period in periods {
        tables.push(harness.admin.slash(&format!("/leaderboard period:{period}")).await.message());
    }
    for from in &tables {
        for (label, to) in labels.iter().zip(&tables) {
            assert_eq!(harness.admin.press(from, label).await.text(), to.text());
        }
    }
}
