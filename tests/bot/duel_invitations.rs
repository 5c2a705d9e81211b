//! Invitations to duels, and the limits that keep them from flooding anyone.

use chrono::TimeDelta;
use parbot::standin::{Actor, Fault};

use crate::as_player::*;
use crate::duelling::*;
use crate::harness::*;

async fn two_players() -> (Harness, Actor, Actor) {
    let harness = Harness::new().await;
    let (otter, heron) = (harness.member("Otter"), harness.member("Heron"));
    (harness, otter, heron)
}

/// How many minutes from now a refusal says that the wait ends.
fn minutes_to_wait(harness: &Harness, refusal: &str) -> i64 {
    (i64::from(number_after(refusal, "<t:")) - harness.clock.now().timestamp() + 30) / 60
}

#[tokio::test]
async fn only_the_opponent_can_accept_and_the_host_is_pinged_once() {
    let (harness, otter, heron) = two_players().await;
    says(otter.slash("/duel opponent:@Otter").await.text(), "cannot duel yourself");
    says(otter.slash(&format!("/duel opponent:{}", harness.post().author)).await.text(), "Bots do not duel");
    let invitation = invite(&harness, &otter, &heron, "").await;
    for (member, label) in [(&otter, "Accept"), (&harness.admin, "Accept"), (&harness.admin, "Decline")] {
        says(member.press(&invitation, label).await.text(), "for another member");
    }
    let [first, second] = [(); 2].map(|()| heron.press(&invitation, "Accept"));
    assert_eq!(first.await.text(), second.await.text());
    let duel = harness.later(&invitation, TimeDelta::zero()).await;
    says(duel.text(), "**Otter** against **Heron**");
    says(harness.admin.press(&duel, "Play").await.text(), "between two other members");
    let later = harness.discord.bot_messages(harness.channel).into_iter().filter(|it| it.id > invitation.id);
    assert_eq!(pinged(&invitation), [heron.id]);
    assert_eq!(Vec::from_iter(later.map(|it| pinged(&it))), [[otter.id]]);
}

#[tokio::test]
async fn an_invitation_that_comes_to_nothing_says_how_and_to_whom_and_is_not_repeated_at_will() {
    let (harness, otter, heron) = two_players().await;
    let again = async || otter.slash("/duel opponent:@Heron").await.text();
    let withdrawn = invite(&harness, &otter, &heron, "").await;
    otter.press(&otter.slash("/duel").await.message(), "Withdraw").await.message();
    let mention = format!("<@{}>", heron.id);
    says(
        harness.later(&withdrawn, TimeDelta::zero()).await.text(),
        &format!("**Otter** withdrew the invitation to {mention}"),
    );
    otter.press(&invite(&harness, &otter, &heron, "").await, "Decline").await.message();
    assert_eq!(minutes_to_wait(&harness, &again().await), 10, "only the first withdrawal is free");

    harness.pass(TimeDelta::minutes(10)).await;
    let declined = invite(&harness, &otter, &heron, "").await;
    heron.press(&declined, "Decline").await.message();
    says(
        harness.later(&declined, TimeDelta::minutes(50)).await.text(),
        &format!("{mention} declined the invitation from **Otter**"),
    );
    assert_eq!(minutes_to_wait(&harness, &again().await), 23 * 60, "three in a day are the most");

    harness.next_day().await;
    heron.slash("/practice").await.message();
    let ignored = invite(&harness, &otter, &heron, "").await;
    assert!(harness.later(&ignored, TimeDelta::hours(23)).await.button("Accept").is_some());
    let lapsed = harness.later(&ignored, TimeDelta::hours(1)).await;
    says(lapsed.text(), "from **Otter** to **Heron** has lapsed");
    assert!(lapsed.buttons().is_empty());
    harness.pass(TimeDelta::hours(25)).await;
    assert_eq!(harness.count("rounds").await, 0);
}

#[tokio::test]
async fn a_member_has_five_open_with_one_for_each_opponent_and_duel_alone_lists_them() {
    let (harness, otter, heron) = two_players().await;
    says(otter.slash("/duel").await.text(), "no duel open");
    let others = Vec::from_iter((0..4).map(|number| harness.member(&format!("P{number}"))));
    invite(&harness, &otter, &heron, "").await;
    let repeated = otter.slash("/duel opponent:@Heron").await.message();
    says(repeated.text(), "open already");
    assert_eq!(repeated.labels(), ["Withdraw"]);
    for other in &others {
        invite(&harness, other, &otter, "").await;
    }
    for other in ["P0", "P1"] {
        says(otter.slash(&format!("/duel opponent:@{other}")).await.text(), "Accepted");
    }
    let list = otter.slash("/duel").await.message();
    solve_over_par(&otter, &otter.press(&list, "2 · Play").await.new_message(), 0).await;
    let full = otter.slash("/duel opponent:@Badger").await.message();
    says(full.text(), "five duels and invitations open");
    let labels = [
        "1 · Withdraw",
        "2 · My result",
        "3 · Play",
        "4 · Accept",
        "4 · Decline",
        "5 · Accept",
        "5 · Decline",
    ];
    assert_eq!(full.labels(), labels);
    says(harness.admin.slash("/duel opponent:@Otter").await.text(), "cannot take another duel");
    otter.press(&full, "5 · Decline").await.message();
    invite(&harness, &harness.admin, &otter, "").await;
}

#[tokio::test]
async fn two_rematches_are_one_duel_and_a_rematch_accepts_no_other_puzzle() {
    let (harness, otter, heron) = two_players().await;
    let result = beat(&harness, &otter, &heron).await;
    says(harness.admin.press(&result, "Rematch").await.text(), "between two other members");
    let other = invite(&harness, &heron, &otter, "puzzle:dots").await;
    let shown = otter.press(&result, "Rematch").await.message();
    says(shown.text(), "**Heron** · Think-a-Dot");
    assert_eq!(shown.labels(), ["Accept", "Decline"]);
    heron.press(&other, "Decline").await.message();

    let [first, second] = [&otter, &heron].map(|player| player.press(&result, "Rematch"));
    let mut answers = [first.await.text(), second.await.text()];
    answers.sort();
    says(&answers[0], "Accepted");
    says(&answers[1], "being posted");
    assert_eq!(harness.count("rounds WHERE state IN ('open', 'invited')").await, 1);
    assert_eq!(harness.count("rounds WHERE state = 'open'").await, 1);
}

/// In a crowd, the second of a pair meets the first's invitation before the commit that they share.
#[tokio::test]
async fn pairs_who_invite_each_other_in_the_same_moment_each_have_one_duel() {
    const PAIRS: i64 = 20;
    let harness = Harness::new().await;
    let pairs = Vec::from_iter(
        (0..PAIRS).map(|n| ["Otter", "Heron"].map(|name| harness.member(&format!("{name}{n}")))),
    );
    let sent = Vec::from_iter(pairs.iter().map(|[otter, heron]| {
        [(otter, heron), (heron, otter)].map(|(from, to)| from.slash(&format!("/duel opponent:{}", to.id)))
    }));
    for [first, second] in sent {
        let mut answers = [first.await.text(), second.await.text()];
        answers.sort();
        says(&answers[0], "Accepted");
        says(&answers[1], "being posted");
    }
    assert_eq!(
        (harness.count("rounds").await, harness.count("rounds WHERE state = 'open'").await),
        (PAIRS, PAIRS)
    );
}

#[tokio::test]
async fn an_invitation_whose_answer_was_lost_is_corrected_two_days_later() {
    let (mut harness, otter, heron) = two_players().await;
    harness.discord.fail_next(1_000, "POST", "/messages", Fault::DropReply);
    otter.slash("/duel opponent:@Heron").await.message();
    let invitation =
        harness.discord.wait_for_message(harness.channel, |it| it.button("Accept").is_some()).await;
    harness.stop().await;
    harness.discord.calm();
    // A kill during the call leaves the item as this does.
    sqlx::query("UPDATE outbox SET state = 'sending', doubtful = 0 WHERE kind = 'round'")
        .execute(&mut harness.db().await)
        .await
        .unwrap();
    harness.clock.advance(TimeDelta::days(2) + TimeDelta::hours(1));
    harness.launch().await;
    harness.bot().connected().await.unwrap();
    // An event confirms the clock, so that old invitations are swept at once.
    heron.slash("/help").await.message();
    let corrected = harness.later(&invitation, TimeDelta::zero()).await;
    says(corrected.text(), "has lapsed");
    assert!(corrected.buttons().is_empty());
}

#[tokio::test]
async fn an_acceptance_and_an_outcome_whose_answers_were_lost_are_each_posted_once() {
    let (harness, otter, heron) = two_players().await;
    let invitation = invite(&harness, &otter, &heron, "").await;
    let lose_answers = async |step: std::pin::Pin<&mut dyn Future<Output = ()>>| {
        harness.discord.fail_next(1_000, "POST", "/messages", Fault::DropReply);
        step.await;
        harness.settle().await;
        harness.discord.calm();
        // The next try comes after the nonce has expired.
        harness.pass(TimeDelta::minutes(10)).await;
    };
    lose_answers(std::pin::pin!(async { _ = heron.press(&invitation, "Accept").await.message() })).await;
    let duel = harness.last_message().await;
    solve_over_par(&otter, &open_board(&otter, &duel).await, 0).await;
    lose_answers(std::pin::pin!(async { _ = give_up(&heron, &open_board(&heron, &duel).await).await })).await;
    let labels = Vec::from_iter(
        harness.discord.bot_messages(harness.channel)[1..].iter().map(|it| it.labels().join(" ")),
    );
    assert_eq!(labels, ["", "Play", "Rematch My result"]);
}

#[tokio::test]
async fn deleting_ones_data_calls_off_what_has_not_begun() {
    let (harness, otter, heron) = two_players().await;
    let invitation = invite(&harness, &otter, &harness.admin, "").await;
    agree(&harness, &otter, &heron).await;
    confirm(&otter, "/mydata delete").await;
    says(harness.later(&invitation, TimeDelta::zero()).await.text(), "from a former member");
    says(heron.slash("/duel").await.text(), "no duel open");
    assert_eq!((pinged(&harness.last_message().await), harness.count("duels").await), (vec![heron.id], 0));
}
