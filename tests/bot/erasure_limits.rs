//! Deleting one's data lifts no limit, and leaves no id.

use chrono::TimeDelta;
use parbot::puzzle::Kind;
use parbot::standin::Actor;

use crate::as_player::*;
use crate::duelling::*;
use crate::harness::*;

#[tokio::test]
async fn a_pair_has_two_rated_duels_a_day_however_often_the_loser_deletes() {
    let harness = Harness::new().await;
    let [otter, heron] = ["Otter", "Heron"].map(|name| harness.member(name));
    for wanted in ["Rating", "Rating", "Not rated", "Not rated"] {
        says(beat(&harness, &otter, &heron).await.text(), wanted);
        confirm(&heron, "/mydata delete").await;
    }
    harness.pass(TimeDelta::hours(28)).await;
    assert_eq!(harness.count("rounds WHERE coalesce(host_pseudonym, pair_pseudonym) IS NOT NULL").await, 0);
    says(beat(&harness, &otter, &heron).await.text(), "Rating");
}

#[tokio::test]
async fn the_limits_on_invitations_and_practice_outlast_a_deletion() {
    let mut harness = Harness::offline(MONDAY, |_| {}).await;
    harness.settings.game.practice_boards_per_minute = 1;
    harness.start().await;
    harness.setup("").await;
    let otter = harness.member("Otter");
    let invite = async |member: &Actor| otter.slash(&format!("/duel opponent:{}", member.id)).await.message();
    let others: Vec<Actor> = (0..7).map(|n| harness.member(&format!("Member{n}"))).collect();
    for other in &others[..6] {
        invite(other).await;
        other.press(&harness.last_message().await, "Decline").await.message();
        confirm(&otter, "/mydata delete").await;
        says(invite(other).await.text(), "was not taken up");
    }
    says(invite(&others[6]).await.text(), "six rounds and invitations");
    harness.pass(TimeDelta::hours(1)).await;
    open_board(&otter, &agree(&harness, &otter, &others[0]).await).await;
    otter.slash("/practice").await.message();
    confirm(&otter, "/mydata delete").await;
    says(invite(&others[0]).await.text(), "cannot take another duel");
    says(otter.slash("/practice").await.text(), "a lot of new boards");
}

#[tokio::test]
async fn no_byte_of_the_database_holds_the_id_or_name_of_a_member_who_did_everything_and_deleted() {
    let harness = Harness::online("2026-03-08T10:00:00Z").await;
    harness.discord.let_bot_manage_roles(harness.guild);
    harness.discord.set_owner(harness.guild, harness.admin.id);
    let role = harness.discord.add_role(harness.guild, "Champion", false);
    harness.setup(&format!("champion_role:{role}")).await;
    let (otter, heron) = (harness.discord.add_admin(harness.channel, "Ottoline"), harness.member("Heron"));
    for line in [
        "/remind enabled:true",
        "/practice",
        "/admin pause",
        "/admin resume",
        "/admin exclude player:@Heron",
        "/admin include player:@Heron",
    ] {
        otter.slash(line).await.message();
    }
    otter.press(&harness.solve(&otter, Kind::Reels).await, "Share").await.message();
    harness.reply(&otter, &harness.post(), &solution(harness.scramble(Kind::Dots))).await;
    beat(&harness, &otter, &heron).await;
    beat(&harness, &heron, &otter).await;
    confirm(&harness.admin, "/admin remove-result player:@Ottoline puzzle:dots").await;
    confirm(&otter, "/admin void").await;
    for line in ["/admin restore", "/admin inspect player:@Ottoline"] {
        harness.admin.slash(line).await.message();
    }
    harness.next_day().await;
    assert_eq!(harness.discord.role_holders(harness.guild, role), [otter.id]);
    otter.press(&otter.slash("/round").await.message(), "Join").await.message();
    otter.slash("/play").await.message();
    heron.slash("/duel opponent:@Ottoline").await.message();
    harness.settle().await;
    harness.discord.remove_bot(harness.guild);
    harness.wait_for_count("removals", 1).await;

    harness.discord.install_for_user(otter.id);
    let traces = [otter.id.to_be_bytes().to_vec(), otter.id.to_string().into_bytes(), b"Ottoline".to_vec()];
    let found = || {
        // Closing a handle on the database would drop the locks that this process holds on it.
        let files = ["parbot.db", "parbot.db-wal"].map(|name| harness.path(name));
        let bytes = std::process::Command::new("cat").args(files).output().unwrap().stdout;
        traces.each_ref().map(|trace| bytes.windows(trace.len()).any(|window| window == trace))
    };
    assert_eq!(found(), [true, false, true]);
    says(confirm(&harness.discord.dm_actor(otter.id), "/mydata delete").await, "Your data is deleted");
    assert_eq!(found(), [false; 3]);
}
