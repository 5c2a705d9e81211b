//! Rounds, and the count of solvers on the daily post.

use chrono::TimeDelta;
use parbot::puzzle::{Kind, Rules};
use parbot::standin::{Actor, Fault, Message, permissions};

use crate::as_player::*;
use crate::harness::*;

async fn start(harness: &Harness, host: &Actor, options: &str) -> Message {
    says(host.slash(&format!("/round {options}")).await.text(), "being posted");
    harness.last_message().await
}

fn table(result: &Message) -> Vec<String> {
    rows(result).iter().map(|(place, name, points)| format!("{place} {name} {points}")).collect()
}

#[tokio::test]
async fn a_round_ranks_by_points_then_time_and_touches_no_daily_standing() {
    let mut harness = Harness::set_up(THURSDAY, "").await;
    let [otter, heron, newt, vole] = ["Otter", "Heron", "Newt", "Vole"].map(|name| harness.member(name));
    let round = start(&harness, &otter, "boards:2 puzzle:reels").await;
    let mut scrambles = Vec::new();
    for (player, seconds, boards) in [(&otter, 40, 2), (&heron, 20, 2), (&newt, 5, 1)] {
        let mut result = None::<Message>;
        for _ in 0..boards {
            let board = match &result {
                None => player.press(&round, "Join"),
                Some(result) => player.press(result, "Next board"),
            }
            .await
            .new_message();
            scrambles.push(position(&board));
            harness.pass(TimeDelta::seconds(seconds)).await;
            result = Some(solve_over_par(player, &board, 0).await);
        }
        assert_eq!(result.unwrap().button("Next board").is_some(), boards == 1);
    }
    let unfinished = vole.press(&round, "Join").await.new_message();
    let running = harness.later(&round, TimeDelta::seconds(10)).await;
    says(running.text(), "In: **Otter**, **Heron**, **Newt** and **Vole**");
    assert!(positions(&running).is_empty() && running.pings.is_empty());
    assert_eq!([0, 2, 4].map(|player| par(scrambles[player])), [par(scrambles[0]); 3]);
    assert!(scrambles[0] != scrambles[2] && scrambles[2] != scrambles[4]);

    harness.restart().await;
    says(harness.later(&round, TimeDelta::minutes(10)).await.text(), "Its result is below");
    let result = harness.last_message().await;
    says(&result.content, "**Heron** wins the round");
    assert_eq!(table(&result), ["1 Heron 200", "2 Otter 200", "3 Newt 100"]);
    says(result.text(), "**Vole** · not solved");
    says(solve_over_par(&vole, &unfinished, 0).await.text(), "Unranked");
    says(harness.admin.press(&result, "My result").await.text(), "has closed");
    assert_eq!(harness.later(&result, TimeDelta::minutes(1)).await.text(), result.text());
    assert_eq!([standings(&otter, "period:all").await, standings(&otter, "period:streak").await], ["", ""]);
}

#[tokio::test]
async fn a_player_sees_where_they_stand_while_it_runs_and_after_and_can_open_any_board() {
    let harness = Harness::new().await;
    let [otter, heron] = ["Otter", "Heron"].map(|name| harness.member(name));
    let round = start(&harness, &otter, "boards:3 puzzle:reels").await;
    solve_over_par(&heron, &heron.press(&round, "Join").await.new_message(), 0).await;
    let first = otter.press(&round, "Join").await.new_message();
    says(first.text(), "board 1 of 3");
    says(first.text(), "Closes <t:");
    let solved = solve_over_par(&otter, &first, 1).await;
    let retry = press_all(&otter, &solved, &["Try for better", "A+"]).await;
    assert_eq!(position(&otter.press(&round, "Join").await.new_message()), position(&retry), "Join resumes");
    assert_eq!(harness.count("attempts").await, 2);

    let second =
        otter.press(&press_all(&otter, &retry, &["My result"]).await, "Next board").await.new_message();
    let standing = press_all(&otter, &give_up(&otter, &second).await, &["Where I stand"]).await;
    for line in ["Place 2 of 2 so far", " · +2\n` 2` Reels · not solved\n` 3` Reels · not opened"] {
        says(standing.text(), line);
    }
    assert_eq!(standing.labels(), ["Board 1", "Board 2", "Next board"]);
    solve_over_par(&otter, &press_all(&otter, &standing, &["Board 1", "Reset"]).await, 0).await;
    let between = otter.press(&round, "Join").await.new_message();
    says(between.text(), "Total: 100 · ");
    solve_over_par(&otter, &otter.press(&between, "Next board").await.new_message(), 0).await;

    harness.pass(TimeDelta::minutes(10)).await;
    let last = otter.press(&harness.last_message().await, "My result").await.new_message();
    says(last.text(), "**Place 1 of 2**\nTotal: 200 · ");
    says(press_all(&otter, &last, &["Board 3"]).await.text(), "Solved at par");
}

#[tokio::test]
async fn several_boards_take_turns_and_climb_unless_a_puzzle_or_level_is_given() {
    let harness = Harness::set_up(SATURDAY, "").await;
    for (options, terms, titles) in [
        ("", "Reels and Think-a-Dot · Monday–Wednesday", ["Reels", "Think-a-Dot", "Reels"]),
        ("puzzle:dots", "Think-a-Dot · Monday–Wednesday", ["Think-a-Dot"; 3]),
        ("level:friday", "Reels and Think-a-Dot · Friday ·", ["Reels", "Think-a-Dot", "Reels"]),
    ] {
        let mut screen = start(&harness, &harness.admin, &format!("boards:3 {options}")).await;
        says(screen.text(), terms);
        let mut sizes = Vec::new();
        for (title, label) in titles.into_iter().zip(["Join", "Next board", "Next board"]) {
            let board = harness.admin.press(&screen, label).await.new_message();
            says(board.text(), &format!("**{title} · board"));
            sizes.push(position(&board).board().buttons());
            screen = give_up(&harness.admin, &board).await;
        }
        assert!(!options.is_empty() || sizes[0] < sizes[2]);
        harness.admin.slash("/admin end-round").await.message();
    }
}

#[tokio::test]
async fn a_host_can_end_their_round_until_somebody_else_joins() {
    let harness = Harness::new().await;
    let [otter, heron] = ["Otter", "Heron"].map(|name| harness.member(name));
    let round = start(&harness, &otter, "minutes:60").await;
    assert_eq!(heron.slash("/round").await.message().labels(), ["Join"]);
    says(otter.press(&otter.slash("/round").await.message(), "End round").await.text(), "is closed");
    says(harness.later(&round, TimeDelta::zero()).await.text(), "Nobody joined");
    assert_eq!(harness.last_message().await.id, round.id);

    let started = heron.slash("/round").await.message();
    otter.press(&harness.last_message().await, "Join").await.message();
    says(heron.press(&started, "End round").await.text(), "Others have joined");
}

#[tokio::test]
async fn a_time_of_over_an_hour_keeps_the_seconds_that_decide_a_tie() {
    let harness = Harness::new().await;
    let round = start(&harness, &harness.admin, "minutes:120").await;
    let board = harness.admin.press(&round, "Join").await.new_message();
    harness.pass(TimeDelta::minutes(62) + TimeDelta::seconds(31)).await;
    says(solve_over_par(&harness.admin, &board, 0).await.text(), "1h 02m 3");
}

#[tokio::test]
async fn only_an_admin_holds_a_long_event_or_ends_one() {
    let harness = Harness::new().await;
    let otter = harness.member("Otter");
    for options in ["minutes:61", "boards:4"] {
        says(otter.slash(&format!("/round {options}")).await.text(), "up to 60 minutes and 3 boards");
    }
    says(harness.admin.slash("/admin end-round").await.text(), "no open round");
    let event = start(&harness, &harness.admin, "minutes:4320 boards:10").await;
    let refusal = otter.slash("/round").await.message();
    says(refusal.text(), "has a round already");
    solve_over_par(&otter, &otter.press(&refusal, "Join").await.new_message(), 0).await;
    says(harness.later(&event, TimeDelta::days(2)).await.text(), "In: **Otter**");
    says(otter.overriding().slash("/admin end-round").await.text(), "Manage Server");
    harness.admin.slash("/admin end-round").await.message();
    assert_eq!(table(&harness.last_message().await), ["1 Otter 100"]);
}

#[tokio::test]
async fn a_deleted_message_stays_away_and_the_result_comes_once() {
    let harness = Harness::new().await;
    let otter = harness.member("Otter");
    let answer = otter.slash("/round").await.message();
    harness.discord.delete_message(harness.last_message().await.id);
    solve_over_par(&otter, &otter.press(&answer, "Join").await.new_message(), 0).await;
    harness.pass(TimeDelta::minutes(1)).await;
    assert_eq!(harness.discord.bot_messages(harness.channel).len(), 1);
    // The answers to the first five tries are lost, and the next try comes after the nonce has expired.
    harness.discord.fail_next(5, "POST", "/messages", Fault::DropReply);
    for _ in 0..3 {
        harness.pass(TimeDelta::minutes(10)).await;
    }
    assert_eq!(harness.discord.bot_messages(harness.channel).len(), 2);
    assert_eq!(table(&harness.last_message().await), ["1 Otter 100"]);
}

#[tokio::test]
async fn a_member_cannot_flood_a_channel_or_start_a_round_where_the_bot_cannot_post() {
    let harness = Harness::new().await;
    let otter = harness.member("Otter");
    for _ in 0..6 {
        start(&harness, &otter, "minutes:1").await;
        harness.pass(TimeDelta::minutes(2)).await;
    }
    for line in ["/round", "/duel opponent:@Badger"] {
        let refusal = otter.slash(line).await.text();
        says(&refusal, "in the last hour");
        let wait = i64::from(number_after(&refusal, "<t:")) - harness.clock.now().timestamp();
        assert_eq!((wait + 30) / 60, 48);
    }
    harness.pass(TimeDelta::hours(1)).await;
    harness.discord.set_bot_permissions(harness.channel, permissions::VIEW_CHANNEL);
    says(otter.slash("/round").await.text(), "cannot post here");
    let thread = harness.discord.add_thread(harness.discord.add_channel(harness.guild, "talk"), "Chat");
    for line in ["/round", "/duel opponent:@Badger"] {
        says(harness.discord.actor(otter.id, thread).slash(line).await.text(), "not a thread");
    }
}

under_both_rules!(the_solver_guards_a_round_and_deleting_data_buys_no_second_attempt);
async fn the_solver_guards_a_round_and_deleting_data_buys_no_second_attempt(rules: Rules) {
    let harness = Harness::under(rules, MONDAY, "puzzles:dots").await;
    let [otter, heron, newt] = ["Otter", "Heron", "Newt"].map(|name| harness.member(name));
    let round = start(&harness, &otter, "puzzle:reels level:saturday").await;
    let board = otter.press(&round, "Join").await.new_message();
    let warning = otter.slash(&format!("/solve position:{}", position(&board))).await.message();
    otter.press(&warning, "Solve anyway").await.update();
    let after = match rules {
        Rules::Classic => solve_over_par(&otter, &board, 0).await,
        // The solver has ended the attempt, so there is no form.
        _ => press_all(&otter, &board, &["Type moves"]).await,
    };
    says(after.text(), "Unranked: you chose to see spoilers");
    for player in [&heron, &newt] {
        solve_over_par(player, &player.press(&round, "Join").await.new_message(), 0).await;
    }
    confirm(&heron, "/mydata delete").await;
    says(heron.press(&round, "Join").await.text(), "cannot join it again");
    harness.pass(TimeDelta::minutes(10)).await;
    let result = harness.last_message().await;
    assert_eq!(table(&result), ["1 Newt 100"]);
    omits(result.text(), "Heron");
    assert_eq!(harness.count("round_restrictions").await, 0);
}

#[tokio::test]
async fn the_post_counts_solvers_with_an_edit_a_minute_at_most() {
    let harness = Harness::new().await;
    let (post, route) = (harness.post(), "PATCH /channels");
    harness.solve_by_reply(&harness.admin).await;
    says(harness.later(&post, TimeDelta::zero()).await.text(), "1 solved · 1 at par");
    for name in ["Otter", "Heron"] {
        let member = harness.member(name);
        solve_over_par(&member, &member.slash("/play").await.message(), 1).await;
        harness.settle().await;
    }
    assert_eq!(harness.discord.requests(route), 1);
    let counted = harness.later(&post, TimeDelta::minutes(1)).await;
    says(counted.text(), "3 solved · 1 at par");
    assert_eq!((harness.discord.requests(route), counted.files.len()), (2, 1));
}

#[tokio::test]
async fn posts_go_out_while_edits_hang() {
    let harness = Harness::new().await;
    let mut admins = Vec::new();
    for _ in 0..30 {
        admins.push(harness.other_server("puzzles:reels").await);
    }
    harness.discord.fail_next(1_000, "PATCH", "/channels/", Fault::Hang);
    for admin in &admins {
        harness.solve_by_reply(admin).await;
    }
    harness.clock.advance(TimeDelta::days(1));
    eventually("every post", async || admins.iter().all(|admin| harness.posts_in(admin.channel).len() == 2))
        .await;
    assert_eq!(harness.count("outbox WHERE kind = 'post-edit'").await, 30);
}

#[tokio::test]
async fn a_shared_result_has_a_play_button() {
    let harness = Harness::new().await;
    let shared = harness.share(&harness.admin, &harness.solve(&harness.admin, Kind::Reels).await).await;
    assert_eq!(
        position(&harness.member("Otter").press(&shared, "Play").await.new_message()),
        harness.scramble(Kind::Reels)
    );
}
