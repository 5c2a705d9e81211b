//! Duels, and their ratings.

use chrono::TimeDelta;
use parbot::puzzle::Rules;
use parbot::standin::{Actor, Message};

use crate::as_player::*;
use crate::harness::*;

async fn two_players(rules: Rules) -> (Harness, Actor, Actor) {
    let harness = Harness::under(rules, SATURDAY, "").await;
    let (otter, heron) = (harness.member("Otter"), harness.member("Heron"));
    (harness, otter, heron)
}

async fn invite(harness: &Harness, host: &Actor, opponent: &Actor) -> Message {
    says(host.slash(&format!("/duel opponent:{}", opponent.id)).await.text(), "being posted");
    harness.last_message().await
}

/// Starts a duel, and returns its message and the host's and the opponent's boards.
async fn begin(harness: &Harness, host: &Actor, opponent: &Actor) -> (Message, Message, Message) {
    let invitation = invite(harness, host, opponent).await;
    let opponents = opponent.press(&invitation, "Accept").await.new_message();
    let duel = harness.later(&invitation, TimeDelta::zero()).await;
    let hosts = host.press(&duel, "Play").await.new_message();
    (duel, hosts, opponents)
}

async fn beat(harness: &Harness, winner: &Actor, loser: &Actor) -> Message {
    let (duel, winners, losers) = begin(harness, winner, loser).await;
    settle_for(loser, &solve_over_par(loser, &losers, 1).await).await;
    solve_over_par(winner, &winners, 0).await;
    harness.later(&duel, TimeDelta::zero()).await
}

under_both_rules!(an_invitation_pings_only_the_opponent_and_only_they_can_accept_it);
async fn an_invitation_pings_only_the_opponent_and_only_they_can_accept_it(rules: Rules) {
    let (harness, otter, heron) = two_players(rules).await;
    says(otter.slash("/duel opponent:@Otter").await.text(), "cannot duel yourself");
    says(otter.slash(&format!("/duel opponent:{}", harness.post().author)).await.text(), "Bots do not duel");
    let invitation = invite(&harness, &otter, &heron).await;
    assert_eq!(Vec::from_iter(invitation.pings.users.clone()), [heron.id]);
    for (member, label) in [(&otter, "Accept"), (&harness.admin, "Accept"), (&harness.admin, "Decline")] {
        says(member.press(&invitation, label).await.text(), "for another member");
    }
    says(otter.slash("/duel opponent:@Badger").await.text(), "You have an invitation");
    says(harness.admin.slash("/duel opponent:@Heron").await.text(), "That member has an invitation");
    let [first, second] = [(); 2].map(|()| heron.press(&invitation, "Accept"));
    assert_eq!(position(&first.await.message()), position(&second.await.message()));
    let duel = harness.later(&invitation, TimeDelta::zero()).await;
    says(harness.admin.press(&duel, "Play").await.text(), "between two other members");
    assert_eq!(harness.count("attempts").await, 1);
}

under_both_rules!(an_invitation_can_be_declined_or_lapse_and_is_not_repeated_at_once);
async fn an_invitation_can_be_declined_or_lapse_and_is_not_repeated_at_once(rules: Rules) {
    let (harness, otter, heron) = two_players(rules).await;
    let declined = invite(&harness, &otter, &heron).await;
    heron.press(&declined, "Decline").await.message();
    says(otter.slash("/duel opponent:@Heron").await.text(), "Wait ten minutes");
    says(harness.later(&declined, TimeDelta::minutes(10)).await.text(), "is off");
    let answer = otter.slash("/duel opponent:@Heron").await.message();
    let ignored = harness.last_message().await;
    says(otter.press(&answer, "Play").await.text(), "not been accepted");
    let lapsed = harness.later(&ignored, TimeDelta::minutes(10)).await;
    says(lapsed.text(), "has lapsed");
    assert!(lapsed.buttons().is_empty());
    says(otter.press(&answer, "Play").await.text(), "is over");
    harness.pass(TimeDelta::hours(25)).await;
    assert_eq!(harness.count("rounds").await, 0);
}

under_both_rules!(two_duels_a_day_are_rated_and_five_put_a_player_on_the_table);
async fn two_duels_a_day_are_rated_and_five_put_a_player_on_the_table(rules: Rules) {
    let (harness, otter, heron) = two_players(rules).await;
    let first = beat(&harness, &otter, &heron).await;
    for line in ["**Otter** wins", "Rating 1500 → 1662", "Rating 1500 → 1338"] {
        says(first.text(), line);
    }
    says(beat(&harness, &heron, &otter).await.text(), "Rating 1338 → ");
    says(beat(&harness, &otter, &heron).await.text(), "Not rated");
    says(heron.slash("/stats").await.text(), "after 2 duels");
    for _ in 0..3 {
        assert_eq!(standings(&otter, "period:rating").await, "");
        harness.next_day().await;
        beat(&harness, &otter, &heron).await;
    }
    let listed = rows(&otter.slash("/leaderboard period:rating").await.message());
    assert_eq!(listed.iter().map(|row| row.1.as_str()).collect::<Vec<_>>(), ["Otter", "Heron"]);

    let export = heron.slash("/mydata export").await.message();
    let data: serde_json::Value = serde_json::from_slice(&export.files[0].bytes).unwrap();
    assert_eq!(
        data["duels"]
            .as_array()
            .unwrap()
            .iter()
            .map(|duel| duel["outcome"].as_str().unwrap())
            .collect::<Vec<_>>(),
        ["loss", "win", "loss", "loss", "loss"]
    );
    confirm(&heron, "/mydata delete").await;
    assert_eq!(rows(&otter.slash("/leaderboard period:rating").await.message()), listed[..1]);
    for table in ["duels", "rounds"] {
        assert_eq!(harness.count(&format!("{table} WHERE {} IN (host_id, opponent_id)", heron.id)).await, 0);
    }
    says(otter.press(&first, "Rematch").await.text(), "has been deleted");
}

under_both_rules!(if_both_press_rematch_the_duel_begins);
async fn if_both_press_rematch_the_duel_begins(rules: Rules) {
    let (harness, otter, heron) = two_players(rules).await;
    let result = beat(&harness, &otter, &heron).await;
    says(harness.admin.press(&result, "Rematch").await.text(), "between two other members");
    says(heron.press(&result, "Rematch").await.text(), "being posted");
    assert_eq!(strokes(&otter.press(&result, "Rematch").await.message()), 0);
    says(harness.last_message().await.text(), "**Heron** against **Otter**");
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
        let result = harness.later(&duel, TimeDelta::minutes(15)).await.text();
        for line in [
            "**Otter** wins",
            "Rating",
            if deletes { "a former member · not solved" } else { "**Quitter** · not solved" },
        ] {
            says(&result, line);
        }
    }
}

under_both_rules!(nothing_is_rated_if_neither_finishes_or_the_bot_was_down);
async fn nothing_is_rated_if_neither_finishes_or_the_bot_was_down(rules: Rules) {
    let (mut harness, otter, heron) = two_players(rules).await;
    let (unfinished, ..) = begin(&harness, &otter, &heron).await;
    says(harness.later(&unfinished, TimeDelta::minutes(15)).await.text(), "Neither finished");
    let (disrupted, own, _) = begin(&harness, &otter, &heron).await;
    solve_over_par(&otter, &own, 0).await;
    harness.down_for(TimeDelta::minutes(20)).await;
    says(harness.later(&disrupted, TimeDelta::zero()).await.text(), "I was offline");
    assert_eq!(harness.count("duels").await, 0);
}

under_both_rules!(an_excluded_members_duels_count_for_nobody_until_they_are_let_back);
async fn an_excluded_members_duels_count_for_nobody_until_they_are_let_back(rules: Rules) {
    let (harness, otter, heron) = two_players(rules).await;
    beat(&harness, &otter, &heron).await;
    harness.admin.slash("/admin exclude player:@Otter").await.message();
    omits(heron.slash("/stats").await.text(), "rating");
    says(otter.slash("/duel opponent:@Heron").await.text(), "has excluded you");
    says(heron.slash("/duel opponent:@Otter").await.text(), "cannot duel in this server");
    harness.admin.slash("/admin include player:@Otter").await.message();
    says(heron.slash("/stats").await.text(), "1338 after 1 duel");
}

#[tokio::test]
async fn a_duel_waits_for_a_player_who_can_do_better_and_counts_their_best_try() {
    let (harness, otter, heron) = two_players(Rules::Nudge).await;
    let (duel, otters, herons) = begin(&harness, &otter, &heron).await;
    settle_for(&otter, &solve_over_par(&otter, &otters, 1).await).await;
    let first = solve_over_par(&heron, &herons, 2).await;
    says(harness.later(&duel, TimeDelta::minutes(1)).await.text(), "**Otter** against **Heron**");
    solve_over_par(&heron, &press_all(&heron, &first, &["Try for better"]).await, 0).await;
    let result = harness.later(&duel, TimeDelta::zero()).await.text();
    says(&result, "**Heron** wins");
    says(&result, &format!("**Heron** · {} strokes", par(position(&herons))));
}
