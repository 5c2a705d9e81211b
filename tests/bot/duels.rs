//! Playing a duel, its outcome, and ratings.

use chrono::TimeDelta;
use parbot::puzzle::{Kind, Rules};
use parbot::standin::{Actor, Fault};

use crate::as_player::*;
use crate::duelling::*;
use crate::harness::*;

async fn two_players(rules: Rules) -> (Harness, Actor, Actor) {
    let harness = Harness::under(rules, SATURDAY, "").await;
    let (otter, heron) = (harness.member("Otter"), harness.member("Heron"));
    (harness, otter, heron)
}

async fn is_open(harness: &Harness) -> bool {
    harness.settle().await;
    harness.count("rounds WHERE state = 'open'").await == 1
}

under_both_rules!(a_duel_accepted_after_five_hours_and_played_five_apart_is_announced_and_rated);
async fn a_duel_accepted_after_five_hours_and_played_five_apart_is_announced_and_rated(rules: Rules) {
    let (harness, otter, _) = two_players(rules).await;
    let stoat = harness.discord.add_admin(harness.channel, "Stoat");
    let invitation = invite(&harness, &otter, &stoat, "").await;
    says(invitation.text(), "Rated, if both open their board");
    harness.pass(TimeDelta::hours(5)).await;
    let answer = stoat.press(&invitation, "Accept").await.new_message();
    let accepted = harness.last_message().await;
    assert_eq!(harness.count("attempts").await, 0, "accepting starts nobody's clock");

    // Everything that the admin who plays second could look at.
    let seen = async || {
        harness.settle().await;
        let mut texts =
            Vec::from_iter(harness.discord.bot_messages(harness.channel).iter().map(|it| it.text()));
        for line in [
            "/duel",
            "/stats player:@Otter",
            "/leaderboard period:rating",
            "/admin inspect player:@Otter",
            "/admin status",
        ] {
            texts.push(stoat.slash(line).await.text());
        }
        texts
    };
    let before = seen().await;
    let board = open_board(&otter, &accepted).await;
    says(board.text(), "Against **Stoat** · ends <t:");
    let first = solve_over_par(&otter, &board, 0).await;
    says(first.text(), "The result appears in the channel");
    harness.pass(TimeDelta::hours(5)).await;
    assert_eq!(seen().await, before);

    let board = open_board(&stoat, &answer).await;
    harness.pass(TimeDelta::minutes(14)).await;
    says(solve_over_par(&stoat, &board, 1).await.text(), "The duel went to **Otter**");
    let outcome = harness.last_message().await;
    for line in ["**Otter** wins", "Rating 1500 → 1662", "Rating 1500 → 1338", " · 14m 0"] {
        says(outcome.text(), line);
    }
    assert_eq!(outcome.labels(), ["Rematch", "My result"]);
    assert_eq!(
        [&invitation, &accepted, &outcome].map(pinged),
        [vec![stoat.id], vec![otter.id], vec![otter.id, stoat.id]]
    );
    assert_eq!(harness.discord.bot_messages(harness.channel).len() - harness.posts().len(), 3);
    says(otter.press(&outcome, "My result").await.text(), "You won the duel");
    says(stoat.slash("/admin inspect player:@Otter").await.text(), "Reels · duel");
}

#[tokio::test]
async fn one_who_never_opens_their_board_is_not_rated_and_a_late_opener_gets_their_whole_turn() {
    let (harness, otter, heron) = two_players(Rules::Nudge).await;
    let duel = agree(&harness, &otter, &heron).await;
    solve_over_par(&heron, &open_board(&heron, &duel).await, 0).await;
    harness.pass(TimeDelta::hours(23)).await;
    assert!(is_open(&harness).await);
    harness.pass(TimeDelta::hours(1)).await;
    let outcome = harness.last_message().await.text();
    for line in ["**Heron** wins", "**Otter** · did not play", "Not rated, as only one"] {
        says(&outcome, line);
    }
    assert_eq!(harness.count("duels").await, 0);

    let duel = agree(&harness, &otter, &heron).await;
    solve_over_par(&heron, &open_board(&heron, &duel).await, 2).await;
    harness.pass(TimeDelta::hours(24) - TimeDelta::minutes(2)).await;
    let board = open_board(&otter, &duel).await;
    harness.pass(TimeDelta::minutes(13)).await;
    says(solve_over_par(&otter, &board, 0).await.text(), "You won the duel");
    says(harness.last_message().await.text(), "Rating 1500 → 1662");
}

#[tokio::test]
async fn a_turn_runs_from_the_board_that_arrives_and_ends_after_fifteen_minutes() {
    let (harness, otter, heron) = two_players(Rules::Nudge).await;
    let duel = agree(&harness, &otter, &heron).await;
    harness.discord.fail_next(1, "POST", "/callback", Fault::Error { status: 404, code: 10062 });
    drop(otter.press(&duel, "Play"));
    harness.discord.wait_for_faults().await;
    otter.slash("/help").await.message();
    solve_over_par(&heron, &open_board(&heron, &duel).await, 0).await;
    harness.pass(TimeDelta::hours(1)).await;
    assert!(is_open(&harness).await);

    let board = open_board(&otter, &duel).await;
    omits(board.text(), "Unranked");
    harness.pass(TimeDelta::minutes(14)).await;
    assert!(is_open(&harness).await);
    harness.pass(TimeDelta::seconds(65)).await;
    let outcome = harness.last_message().await.text();
    says(&outcome, "**Otter** · not solved");
    says(&outcome, "Rating 1500 → 1338");
    says(solve_over_par(&otter, &board, 0).await.text(), "Unranked: it has closed");
}

#[tokio::test]
async fn equal_strokes_within_ten_seconds_are_a_draw() {
    let (harness, otter, heron) = two_players(Rules::Nudge).await;
    for (seconds, verdict) in [(5, "It is a draw"), (15, "**Otter** wins")] {
        let duel = agree(&harness, &otter, &heron).await;
        solve_over_par(&otter, &open_board(&otter, &duel).await, 0).await;
        let board = open_board(&heron, &duel).await;
        harness.pass(TimeDelta::seconds(seconds)).await;
        solve_over_par(&heron, &board, 0).await;
        says(harness.last_message().await.text(), verdict);
    }
}

#[tokio::test]
async fn a_duel_waits_while_a_better_try_could_change_it_and_no_longer() {
    let (harness, otter, heron) = two_players(Rules::Nudge).await;
    let (_, otters, herons) = begin(&harness, &otter, &heron).await;
    let kept = solve_over_par(&otter, &otters, 1).await;
    says(press_all(&otter, &kept, &["Done"]).await.text(), "(+2)");
    let first = solve_over_par(&heron, &herons, 2).await;
    harness.pass(TimeDelta::minutes(5)).await;
    assert!(is_open(&harness).await);
    solve_over_par(&heron, &press_all(&heron, &first, &["Try for better"]).await, 0).await;
    says(harness.last_message().await.text(), &format!("**Heron** · {} strokes", par(position(&herons))));

    // Heron leads, and could only add to that.
    let (_, otters, herons) = begin(&harness, &otter, &heron).await;
    settle_for(&otter, &solve_over_par(&otter, &otters, 2).await).await;
    let leading = solve_over_par(&heron, &herons, 1).await;
    assert!(leading.button("Try for better").is_none() && !is_open(&harness).await);

    // Heron could still make par, but only as a draw and only for a few seconds.
    let (_, otters, herons) = begin(&harness, &otter, &heron).await;
    harness.pass(TimeDelta::minutes(1)).await;
    solve_over_par(&otter, &otters, 0).await;
    solve_over_par(&heron, &herons, 1).await;
    assert!(is_open(&harness).await);
    harness.pass(TimeDelta::seconds(30)).await;
    says(harness.last_message().await.text(), "**Otter** wins");
}

under_both_rules!(giving_up_says_that_it_forfeits_and_solve_anyway_is_an_ending_too);
async fn giving_up_says_that_it_forfeits_and_solve_anyway_is_an_ending_too(rules: Rules) {
    let (harness, otter, heron) = two_players(rules).await;
    let (_, otters, herons) = begin(&harness, &otter, &heron).await;
    solve_over_par(&otter, &otters, 0).await;
    let ask = if rules == Rules::Classic { "Give up" } else { "Show the answer" };
    says(press_all(&heron, &herons, &[ask]).await.text(), "you forfeit the duel");
    let warning = heron.slash(&format!("/solve position:{}", position(&herons))).await.message();
    heron.press(&warning, "Solve anyway").await.update();
    says(harness.last_message().await.text(), "**Heron** · not solved");
}

#[tokio::test]
async fn the_strokes_and_the_time_come_from_one_solve() {
    let (harness, otter, heron) = two_players(Rules::Nudge).await;
    let (_, otters, herons) = begin(&harness, &otter, &heron).await;
    // Both of these earn the least points that a solve can.
    let first = solve_over_par(&otter, &otters, 100).await;
    harness.pass(TimeDelta::minutes(7)).await;
    solve_over_par(&otter, &press_all(&otter, &first, &["Try for better"]).await, 90).await;
    give_up(&heron, &herons).await;
    says(
        harness.last_message().await.text(),
        &format!("**Otter** · {} strokes · 7m 0", par(position(&otters)) + 180),
    );
}

#[tokio::test]
async fn a_duel_is_unrated_only_if_a_turn_lost_over_three_minutes() {
    let (mut harness, otter, heron) = two_players(Rules::Nudge).await;
    let (unfinished, ..) = begin(&harness, &otter, &heron).await;
    harness.pass(TimeDelta::minutes(16)).await;
    says(harness.last_message().await.text(), "Neither finished");
    says(otter.press(&unfinished, "Play").await.text(), "Unranked");

    let (_, own, _) = begin(&harness, &otter, &heron).await;
    solve_over_par(&otter, &own, 0).await;
    harness.lose_gateway_for(TimeDelta::minutes(16)).await;
    says(harness.last_message().await.text(), "I was offline");

    let (_, otters, herons) = begin(&harness, &otter, &heron).await;
    solve_over_par(&otter, &otters, 0).await;
    for _ in 0..2 {
        harness.down_for(TimeDelta::minutes(2)).await;
    }
    solve_over_par(&heron, &herons, 1).await;
    says(harness.last_message().await.text(), "I was offline");
    assert_eq!(harness.count("duels").await, 0);

    let duel = agree(&harness, &otter, &heron).await;
    solve_over_par(&otter, &open_board(&otter, &duel).await, 0).await;
    harness.down_for(TimeDelta::hours(3)).await;
    let board = open_board(&heron, &duel).await;
    harness.down_for(TimeDelta::minutes(2)).await;
    solve_over_par(&heron, &board, 1).await;
    says(harness.last_message().await.text(), "Rating 1500 → 1662");
}

under_both_rules!(two_duels_a_day_are_rated_and_five_put_a_player_on_the_table);
async fn two_duels_a_day_are_rated_and_five_put_a_player_on_the_table(rules: Rules) {
    let (harness, otter, heron) = two_players(rules).await;
    let first = beat(&harness, &otter, &heron).await;
    says(beat(&harness, &heron, &otter).await.text(), "Rating 1338 → ");
    let third = invite(&harness, &otter, &heron, "").await;
    says(third.text(), "Not rated: only a pair's first two");
    otter.press(&third, "Decline").await.message();
    says(beat(&harness, &otter, &heron).await.text(), "Not rated");
    says(heron.slash("/stats").await.text(), "after 2 duels");
    for _ in 0..3 {
        assert_eq!(standings(&otter, "period:rating").await, "");
        harness.next_day().await;
        beat(&harness, &otter, &heron).await;
    }
    let table = otter.slash("/leaderboard period:rating").await.message();
    says(table.text(), "It takes 5, with one in the last 90 days");
    let listed = rows(&table);
    assert_eq!(listed.iter().map(|row| row.1.as_str()).collect::<Vec<_>>(), ["Otter", "Heron"]);

    let data = my_data(&heron).await;
    let outcomes =
        Vec::from_iter(data["duels"].as_array().unwrap().iter().map(|duel| duel["outcome"].clone()));
    assert_eq!(outcomes, ["loss", "win", "loss", "loss", "loss"]);
    assert_eq!(data["servers"][0]["duel_rating"], listed[1].2);
    confirm(&heron, "/mydata delete").await;
    assert_eq!(rows(&otter.slash("/leaderboard period:rating").await.message()), listed[..1]);
    for table in ["duels", "rounds"] {
        assert_eq!(harness.count(&format!("{table} WHERE {} IN (host_id, opponent_id)", heron.id)).await, 0);
    }
    says(otter.press(&first, "Rematch").await.text(), "has been deleted");

    for (days, is_listed) in [(90, true), (1, false)] {
        harness.pass(TimeDelta::days(days)).await;
        assert_eq!(standings(&otter, "period:rating").await.contains("Otter"), is_listed);
    }
    says(otter.slash("/stats").await.text(), &format!("{} after 5 duels", listed[0].2));
}

under_both_rules!(one_who_leaves_or_deletes_their_data_loses_to_one_who_finishes);
async fn one_who_leaves_or_deletes_their_data_loses_to_one_who_finishes(rules: Rules) {
    let (harness, otter, _) = two_players(rules).await;
    for deletes in [false, true] {
        let quitter = harness.member("Quitter");
        let (duel, own, _) = begin(&harness, &otter, &quitter).await;
        if deletes {
            confirm(&quitter, "/mydata delete").await;
            says(quitter.press(&duel, "Play").await.text(), "cannot join it again");
        } else {
            harness.discord.leave(harness.guild, quitter.id);
        }
        solve_over_par(&otter, &own, 3).await;
        harness.pass(TimeDelta::minutes(16)).await;
        let result = harness.last_message().await.text();
        for line in
            ["**Otter** wins", "Rating", if deletes { "a former member" } else { "**Quitter** · not solved" }]
        {
            says(&result, line);
        }
    }
}

#[tokio::test]
async fn an_exclusion_decides_only_whether_a_duel_counts() {
    let (harness, otter, heron) = two_players(Rules::Nudge).await;
    let duel = agree(&harness, &otter, &heron).await;
    harness.admin.slash("/admin exclude player:@Otter").await.message();
    solve_over_par(&otter, &open_board(&otter, &duel).await, 0).await;
    settle_for(&heron, &solve_over_par(&heron, &open_board(&heron, &duel).await, 1).await).await;
    let outcome = harness.last_message().await.text();
    says(&outcome, "**Otter** wins");
    says(&outcome, "-# Not rated.");
    omits(heron.slash("/stats").await.text(), "rating");
    says(otter.slash("/duel opponent:@Heron").await.text(), "has excluded you");
    says(heron.slash("/duel opponent:@Otter").await.text(), "cannot duel in this server");
    harness.admin.slash("/admin include player:@Otter").await.message();
    says(otter.slash("/stats").await.text(), "1662 after 1 duel");
    harness.admin.slash("/admin exclude player:@Otter").await.message();
    omits(heron.slash("/stats").await.text(), "rating");
}

#[tokio::test]
async fn the_board_is_thursdays_or_harder_unless_a_level_is_given() {
    let harness = Harness::new().await;
    let [otter, heron, newt] = ["Otter", "Heron", "Newt"].map(|name| harness.member(name));
    says(invite(&harness, &otter, &heron, "").await.text(), "Reels · Thursday");
    says(
        invite(&harness, &otter, &newt, "level:monday puzzle:dots").await.text(),
        &format!("{} · Monday", Kind::Dots.name()),
    );
    harness.pass(TimeDelta::days(5)).await;
    says(invite(&harness, &otter, &heron, "").await.text(), "Reels · Saturday");
}
