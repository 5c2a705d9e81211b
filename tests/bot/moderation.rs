//! Inspecting, excluding and restoring, and what `/admin status` shows of them.

use chrono::TimeDelta;
use parbot::puzzle::Kind;

use crate::as_player::*;
use crate::harness::*;

#[tokio::test]
async fn an_admin_sees_only_timing_until_they_have_finished_the_same_daily() {
    let harness = Harness::set_up(SATURDAY, "").await;
    let otter = harness.member("Otter");
    says(harness.admin.slash("/admin inspect player:@Otter").await.text(), "began no daily or round");
    let board = otter.slash("/play").await.message();
    harness.pass(TimeDelta::seconds(30)).await;
    press_all(&otter, &board, &["J+", "Undo", "Hint", "Take the hint"]).await;
    solve_over_par(&otter, &board, 0).await;
    let hidden = harness.admin.slash("/admin inspect player:@Otter").await.message();
    says(hidden.text(), "Timing only");
    says(hidden.text(), "`3");
    for secret in ["J+", "Hint", "⌨"] {
        omits(hidden.text(), secret);
    }
    assert!(hidden.files.is_empty());
    harness.solve(&harness.admin, Kind::Reels).await;
    let shown = harness.admin.slash("/admin inspect player:@Otter").await.message();
    for action in ["` J+", "` Undo", "💡 Hint", "⌨"] {
        says(shown.text(), action);
    }
    says(String::from_utf8_lossy(&shown.files[0].bytes), &solution(position(&board)));
    says(otter.overriding().slash("/admin inspect player:@Badger").await.text(), "Manage Server");
}

#[tokio::test]
async fn a_round_is_inspected_in_full_once_it_has_closed() {
    let harness = Harness::new().await;
    let otter = harness.member("Otter");
    let board =
        otter.press(&otter.slash("/round level:saturday").await.message(), "Join").await.new_message();
    otter.press(&board, "J+").await.update();
    says(harness.admin.slash("/admin inspect player:@Otter").await.text(), "Timing only");
    harness.pass(TimeDelta::minutes(10)).await;
    says(harness.admin.slash("/admin inspect player:@Otter").await.text(), "` J+");
}

#[tokio::test]
async fn an_exclusion_hides_a_member_deletes_nothing_and_outlasts_their_own_deletion() {
    let harness = Harness::new().await;
    let otter = harness.member("Otter");
    harness.solve_by_reply(&otter).await;
    says(harness.admin.slash("/admin exclude player:@Otter").await.text(), "Nothing was deleted");
    says(harness.solve(&harness.admin, Kind::Reels).await.text(), "Place 1 of 1");
    says(otter.slash("/round").await.text(), "has excluded you");
    for period in ["today", "week", "month", "all", "streak"] {
        omits(standings(&otter, &format!("period:{period}")).await, "Otter");
    }
    harness.next_day().await;
    omits(harness.post().text(), "Otter");
    harness.admin.slash("/admin include player:@Otter").await.message();
    says(standings(&otter, "period:all").await, "Otter 100");
    harness.admin.slash("/admin exclude player:@Otter").await.message();
    confirm(&otter, "/mydata delete").await;
    omits(harness.admin.slash("/admin status").await.text(), "Otter");
    says(harness.solve(&otter, Kind::Reels).await.text(), "an admin has excluded you");
    assert_eq!(standings(&otter, "").await, "");
}

#[tokio::test]
async fn restore_undoes_a_void_and_a_removal_separately() {
    let harness = Harness::set_up(THURSDAY, "").await;
    let [otter, heron, newt] = ["Otter", "Heron", "Newt"].map(|name| harness.member(name));
    harness.solve_by_reply(&heron).await;
    let above_par = solve_over_par(&otter, &otter.slash("/play").await.message(), 2).await;
    let unsolved = newt.slash("/play").await.message();
    harness.next_day().await;
    harness.solve_by_reply(&otter).await;
    let tables = async || [standings(&otter, "period:all").await, standings(&otter, "period:streak").await];
    let before = tables().await;
    says(harness.admin.slash("/admin restore date:yesterday").await.text(), "Nothing of that");
    confirm(&harness.admin, "/admin remove-result player:@Heron date:yesterday").await;
    let without_heron = tables().await;
    confirm(&harness.admin, "/admin void date:yesterday").await;
    // Neither of these may come to count, as the day has closed.
    otter.press(&above_par, "Try for better").await.update();
    solve_over_par(&newt, &unsolved, 0).await;
    says(
        harness.admin.slash("/admin restore date:yesterday player:@Heron").await.text(),
        "Restore the day first",
    );
    harness.admin.slash("/admin restore date:yesterday").await.message();
    assert_eq!(tables().await, without_heron);
    harness.admin.slash("/admin restore date:yesterday player:@Heron").await.message();
    assert_eq!(tables().await, before);
    let status = harness.admin.slash("/admin status").await.text();
    for line in [
        "**Badger** `restore` · Thu 5 Mar · **Heron**",
        "**Badger** `void` · Thu 5 Mar",
        "`remove-result`",
        "`setup`",
    ] {
        says(&status, line);
    }
}

#[tokio::test]
async fn a_solve_too_quick_for_a_person_is_shown_to_admins_and_still_counts() {
    let harness = Harness::set_up(SATURDAY, "mode:race").await;
    for (name, seconds) in [("Flash", 0), ("Steady", 60)] {
        let racer = harness.member(name);
        let board = racer.slash("/play").await.message();
        harness.pass(TimeDelta::seconds(seconds)).await;
        solve_over_par(&racer, &board, 0).await;
    }
    let status = harness.admin.slash("/admin status").await.text();
    says(&status, "**Flash** · Reels, par");
    omits(&status, "Steady");
    assert_eq!(standings(&harness.admin, "").await, "1 Flash 100, 2 Steady 100");
}

#[tokio::test]
async fn the_export_ends_with_rules_time_hints_a_mention_and_whether_excluded() {
    let harness = Harness::set_up(SATURDAY, "").await;
    let board =
        press_all(&harness.admin, &harness.admin.slash("/play").await.message(), &["Hint", "Take the hint"])
            .await;
    harness.pass(TimeDelta::minutes(10)).await;
    solve_over_par(&harness.admin, &board, 0).await;
    let export = harness.admin.slash("/admin export").await.message();
    let csv = String::from_utf8_lossy(&export.files[0].bytes);
    let [header, row]: [Vec<&str>; 2] =
        [0, 1].map(|line| csv.lines().nth(line).unwrap().split(',').skip(8).collect());
    assert_eq!(header, ["rules", "time_ms", "hints", "mention", "excluded"]);
    assert_eq!(
        (row[0], row[1].parse::<u32>().unwrap() / 60_000, row[2], row[3]),
        ("nudge", 10, "1", &*format!("<@{}>", harness.admin.id))
    );
}
