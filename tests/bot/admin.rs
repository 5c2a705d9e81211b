//! `/admin`.

use parbot::puzzle::Kind;

use crate::as_player::*;
use crate::harness::*;

#[tokio::test]
async fn a_pause_posts_nothing_and_breaks_no_streak() {
    let harness = Harness::new().await;
    says(harness.admin.slash("/admin status").await.text(), "Monday 2 March\nPosted in");
    harness.admin.slash("/admin pause").await.message();
    harness.solve_by_reply(&harness.admin).await;
    harness.next_day().await;
    harness.next_day().await;
    says(harness.admin.slash("/play").await.text(), "paused");
    says(harness.admin.slash("/admin resume").await.text(), "on its way");
    harness.settle().await;
    assert_eq!(dates(&harness.posts()), ["2026-03-02", "2026-03-04"]);
    harness.solve_by_reply(&harness.admin).await;
    assert_eq!(standings(&harness.admin, "period:streak").await, "1 Badger 2");
}

#[tokio::test]
async fn a_voided_day_scores_nothing_and_mends_the_streaks_it_broke() {
    let harness = Harness::new().await;
    let (otter, heron) = (harness.member("Otter"), harness.member("Heron"));
    for day in 0..3 {
        harness.solve_by_reply(&otter).await;
        if day != 1 {
            harness.solve_by_reply(&heron).await;
        }
        harness.next_day().await;
    }
    assert_eq!(standings(&otter, "period:streak").await, "1 Otter 3, 2 Heron 1");
    says(confirm(&harness.admin, "/admin void date:2026-03-03").await, "Tuesday 3 March is void");
    assert_eq!(standings(&otter, "period:streak").await, "1 Otter 2, 1 Heron 2");
    assert_eq!(standings(&otter, "period:all").await, "1 Otter 200, 1 Heron 200");

    otter.slash("/play").await.message();
    confirm(&harness.admin, "/admin void").await;
    for player in [&otter, &heron] {
        says(harness.solve(player, Kind::Reels).await.text(), "an admin voided this day");
    }
    harness.next_day().await;
    says(harness.post().text(), "This day was voided");
}

#[tokio::test]
async fn a_removed_result_gives_no_second_attempt() {
    let harness = Harness::new().await;
    let otter = harness.member("Otter");
    harness.solve(&otter, Kind::Reels).await;
    harness.solve(&otter, Kind::Dots).await;
    says(confirm(&harness.admin, "/admin remove-result player:Otter puzzle:reels").await, "Removed 1 result");
    assert_eq!(standings(&otter, "period:week").await, "1 Otter 100");
    says(otter.slash("/play puzzle:reels").await.text(), "an admin removed this result");
    says(
        harness.admin.slash("/admin remove-result player:Otter puzzle:reels").await.text(),
        "no such result",
    );
}

#[tokio::test]
async fn rights_are_checked_again_on_the_button() {
    let harness = Harness::new().await;
    harness.solve_by_reply(&harness.admin).await;
    let mut questions = Vec::new();
    for line in ["/admin void", "/admin remove-result player:Badger", "/admin erase"] {
        questions.push(harness.admin.slash(line).await.message());
    }
    harness.discord.set_permissions(harness.guild, harness.admin.id, 0);
    for question in &questions {
        says(harness.admin.press(question, question.labels()[0]).await.text(), "Manage Server");
    }
    says(harness.admin.overriding().slash("/admin export").await.text(), "Manage Server");
    assert_eq!(harness.count("results").await, 1);
}

#[tokio::test]
async fn export_and_erase_touch_one_server_only() {
    let harness = Harness::new().await;
    let other = harness.other_server("").await;
    let strokes = par(harness.scramble(Kind::Reels));
    harness.solve_by_reply(&other).await;
    harness.solve_by_reply(&harness.admin).await;
    harness.next_day().await;
    harness.solve_by_reply(&harness.admin).await;
    let export = harness.admin.slash("/admin export until:yesterday").await.message();
    assert_eq!(
        String::from_utf8_lossy(&export.files[0].bytes),
        format!(
            "\u{FEFF}date,puzzle,user_id,name,strokes,par,points,race_ms,rules,time_ms,hints,mention,excluded\r\n\
             2026-03-02,reels,{0},Badger,{strokes},{strokes},100,,nudge,0,0,<@{0}>,false\r\n",
            harness.admin.id
        )
    );

    says(confirm(&harness.admin, "/admin erase").await, "erased");
    assert_eq!(
        (harness.count("servers").await, harness.count("players").await, harness.count("attempts").await),
        (1, 1, 1)
    );
    assert_eq!(standings(&other, "period:all").await, "1 Stoat 100");
    harness.next_day().await;
    assert_eq!(harness.posts().len(), 2);
}
