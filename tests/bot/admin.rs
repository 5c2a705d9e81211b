//! `/admin`.

use parbot::puzzle::Kind;

use crate::{club::*, screen::*};

#[tokio::test]
async fn a_pause_posts_nothing_and_breaks_no_streak() {
    let club = Club::new().await;
    says(club.admin.slash("/admin status").await.text(), "Monday 2 March\nPosted in");
    club.admin.slash("/admin pause").await.message();
    club.solve_by_reply(&club.admin).await;
    club.next_day().await;
    club.next_day().await;
    says(club.admin.slash("/play").await.text(), "paused");
    says(club.admin.slash("/admin resume").await.text(), "on its way");
    club.settle().await;
    assert_eq!(dates(&club.posts()), ["2026-03-02", "2026-03-04"]);
    club.solve_by_reply(&club.admin).await;
    assert_eq!(standings(&club.admin, "period:streak").await, "1 Badger 2");
}

#[tokio::test]
async fn a_voided_day_scores_nothing_and_mends_the_streaks_it_broke() {
    let club = Club::new().await;
    let (otter, heron) = (club.member("Otter"), club.member("Heron"));
    for day in 0..3 {
        club.solve_by_reply(&otter).await;
        if day != 1 {
            club.solve_by_reply(&heron).await;
        }
        club.next_day().await;
    }
    assert_eq!(standings(&otter, "period:streak").await, "1 Otter 3, 2 Heron 1");
    says(confirm(&club.admin, "/admin void date:2026-03-03").await, "Tuesday 3 March is void");
    assert_eq!(standings(&otter, "period:streak").await, "1 Otter 2, 1 Heron 2");
    assert_eq!(standings(&otter, "period:all").await, "1 Otter 200, 1 Heron 200");

    otter.slash("/play").await.message();
    confirm(&club.admin, "/admin void").await;
    for player in [&otter, &heron] {
        says(club.solve(player, Kind::Reels).await.text(), "an admin voided this day");
    }
    club.next_day().await;
    says(club.post().text(), "This day was voided");
}

#[tokio::test]
async fn a_removed_result_gives_no_second_attempt() {
    let club = Club::new().await;
    let otter = club.member("Otter");
    club.solve(&otter, Kind::Reels).await;
    club.solve(&otter, Kind::Dots).await;
    says(confirm(&club.admin, "/admin remove-result player:Otter puzzle:reels").await, "Removed 1 result");
    assert_eq!(standings(&otter, "period:week").await, "1 Otter 100");
    says(otter.slash("/play puzzle:reels").await.text(), "an admin removed this result");
    says(club.admin.slash("/admin remove-result player:Otter puzzle:reels").await.text(), "no such result");
}

#[tokio::test]
async fn rights_are_checked_again_on_the_button() {
    let club = Club::new().await;
    club.solve_by_reply(&club.admin).await;
    let mut questions = Vec::new();
    for line in ["/admin void", "/admin remove-result player:Badger", "/admin erase"] {
        questions.push(club.admin.slash(line).await.message());
    }
    club.discord.set_rights(club.guild, club.admin.id, 0);
    for question in &questions {
        says(club.admin.press(question, question.labels()[0]).await.text(), "Manage Server");
    }
    says(club.admin.overriding().slash("/admin export").await.text(), "Manage Server");
    assert_eq!(club.count("results").await, 1);
}

#[tokio::test]
async fn export_and_erase_touch_one_server_only() {
    let club = Club::new().await;
    let other = club.other_server("").await;
    let strokes = par(club.scramble(Kind::Reels));
    club.solve_by_reply(&other).await;
    club.solve_by_reply(&club.admin).await;
    club.next_day().await;
    club.solve_by_reply(&club.admin).await;
    let export = club.admin.slash("/admin export until:yesterday").await.message();
    assert_eq!(
        String::from_utf8_lossy(&export.files[0].bytes),
        format!(
            "\u{FEFF}date,puzzle,user_id,name,strokes,par,points,race_ms\r\n2026-03-02,reels,{},Badger,{strokes},{strokes},100,\r\n",
            club.admin.id
        )
    );

    says(confirm(&club.admin, "/admin erase").await, "erased");
    assert_eq!(
        (club.count("servers").await, club.count("players").await, club.count("attempts").await),
        (1, 1, 1)
    );
    assert_eq!(standings(&other, "period:all").await, "1 Stoat 100");
    club.next_day().await;
    assert_eq!(club.posts().len(), 2);
}
