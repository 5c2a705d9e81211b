//! The game from `/setup` to the second day's recap.

use parbot::puzzle::Kind;

use crate::as_player::*;
use crate::harness::*;

#[tokio::test]
async fn two_days_from_setup_to_recap() {
    let mut harness = Harness::online(MONDAY).await;
    let [otter, heron, lynx, vole] = ["Otter", "Heron", "Lynx", "Vole"].map(|name| harness.member(name));
    says(otter.slash("/play").await.text(), "/setup");
    says(
        harness.setup("time:9am timezone:UTC").await,
        &format!("<t:{}:f>", time("2026-03-03T09:00:00Z").timestamp()),
    );

    let post = harness.post();
    assert_eq!(post.labels(), ["Play Reels", "Play Think-a-Dot", "Leaderboard", "How to play"]);
    assert!(post.files[0].bytes.starts_with(b"\x89PNG") && post.pings.is_empty());
    let (reels, dots) = (harness.scramble(Kind::Reels), harness.scramble(Kind::Dots));
    assert!(reels.board().buttons() == 5 && (4..=6).contains(&par(reels)) && (4..=6).contains(&par(dots)));

    // Otter plays by button, undoes one slip, leaves another, and meets a restart half-way.
    let board = otter.press(&post, "Play Reels").await.new_message();
    assert!(board.ephemeral);
    let board =
        press_all(&otter, &board, &["NA+", "Undo", "A+", "A-", &best(reels).presses()[0].to_string()]).await;
    harness.restart().await;
    let result = press_out(&otter, &board).await;
    let otters = 100 * par(reels) / (par(reels) + 2);
    says(result.text(), &format!("{} strokes, par {} (+2) · {otters} points", par(reels) + 2, par(reels)));

    // Heron types both puzzles into the form.
    for (label, scramble) in [("Play Reels", reels), ("Play Think-a-Dot", dots)] {
        let board = heron.press(&post, label).await.new_message();
        says(type_moves(&heron, &board, &solution(scramble)).await.text(), "100 points");
    }

    // Lynx replies to the post.
    let answer = harness.reply(&lynx, &post, &format!("||{}||", solution(dots))).await;
    says(answer.text(), "**Lynx**: ⛳ Think-a-Dot");
    omits(answer.text(), &solution(dots));

    // Vole asks the solver.
    let warning = vole.slash(&format!("/solve {reels}")).await.message();
    omits(warning.text(), &solvers_answer(reels));
    says(vole.press(&warning, "Solve anyway").await.text(), &solvers_answer(reels));
    says(harness.solve(&vole, Kind::Reels).await.text(), "finished that daily already");

    assert_eq!(standings(&vole, "").await, format!("1 Heron 200, 2 Lynx 100, 3 Otter {otters}"));
    assert_eq!(standings(&vole, "puzzle:dots").await, "1 Heron 100, 1 Lynx 100");

    harness.next_day().await;
    assert_eq!(dates(&harness.posts()), ["2026-03-02", "2026-03-03"]);
    let recap = harness.post().text();
    says(&recap, "Recap of Monday 2 March");
    says(&recap, "🥇 **Heron** (par)\n");
    says(&recap, "🥇 **Heron** and **Lynx** (par)");
    says(&recap, &format!("Par's line: `{}`", solution(reels)));
    assert_eq!(harness.scramble(Kind::Reels).board().buttons(), 6);

    harness.solve(&otter, Kind::Reels).await;
    assert_eq!(standings(&vole, "period:today").await, "1 Otter 100");
    for period in ["week", "month", "all"] {
        assert_eq!(
            standings(&vole, &format!("period:{period}")).await,
            format!("1 Heron 200, 2 Otter {}, 3 Lynx 100", otters + 100)
        );
    }
    assert_eq!(standings(&vole, "period:streak").await, "1 Otter 2, 2 Heron 1, 2 Lynx 1");
}
