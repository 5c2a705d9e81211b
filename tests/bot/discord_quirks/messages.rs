//! Solutions in chat that reach the bot in an unusual way, or that it cannot delete.

use chrono::TimeDelta;
use parbot::puzzle::Kind;
use serde_json::json;

use super::with_manage_messages;
use crate::as_player::*;
use crate::harness::*;

const PLEASE_DELETE: &str = "Please delete it";

#[tokio::test]
async fn the_sender_is_asked_to_delete_a_bare_solution_that_the_bot_cannot() {
    let moves = |harness: &Harness| solution(harness.scramble(Kind::Reels));
    let harness = Harness::new().await;
    let answer = harness.reply(&harness.admin, &harness.post(), &moves(&harness)).await.text();
    says(&answer, "100 points");
    says(answer, PLEASE_DELETE);
    let hidden = format!("Got it! ||{}||", moves(&harness));
    omits(harness.reply(&harness.member("Otter"), &harness.post(), &hidden).await.text(), PLEASE_DELETE);
    let heron = harness.member("Heron");
    says(heron.use_on(&heron.say(&moves(&harness)), "Submit this").await.text(), PLEASE_DELETE);

    let harness = with_manage_messages().await;
    omits(harness.reply(&harness.admin, &harness.post(), &moves(&harness)).await.text(), PLEASE_DELETE);
}

#[tokio::test]
async fn pinning_an_old_message_is_no_guess_and_a_fresh_edit_is() {
    let mut harness = with_manage_messages().await;
    let (otter, mention) = (harness.member("Otter"), format!("<@{}>", harness.discord.bot_id()));
    harness.stop().await;
    let plain = otter.say(&format!("{mention} A+1 B+1 C+1"));
    let edited = otter.edit(&otter.say(&format!("{mention} hello")), &plain.content);
    harness.clock.advance(TimeDelta::days(20));
    harness.start().await;

    let before = harness.discord.messages(harness.channel).len();
    harness.discord.pin(plain.id);
    harness.discord.pin(edited.id);
    // An update that has to be repaired takes another path.
    harness.discord.rewrite_events(|name, data| {
        if name == "MESSAGE_UPDATE" {
            data["author"]["avatar_decoration_data"] = json!({ "asset": "a", "sku_id": null });
        }
    });
    harness.discord.pin(plain.id);
    // A member's events are handled in order, so the pins have been by the time that this is answered.
    otter.edit(&edited, &format!("{mention} {}", solution(harness.scramble(Kind::Reels))));
    harness.discord.wait_for_message(harness.channel, |it| it.text().contains("100 points")).await;
    harness.stop().await;
    assert!(harness.discord.message(plain.id).is_some() && harness.discord.message(edited.id).is_none());
    assert_eq!(harness.discord.messages(harness.channel).len(), before);
}

#[tokio::test]
async fn a_mention_of_the_bots_role_gets_a_hint_and_submit_this_takes_the_message() {
    let mut harness = with_manage_messages().await;
    let role = harness.discord.let_bot_manage_roles(harness.guild);
    let other = harness.discord.add_role(harness.guild, "Puzzlers", true);
    let moves = solution(harness.scramble(Kind::Reels));
    // The bot learns of its role when that is made, and at every start.
    for name in ["Otter", "Heron"] {
        let member = harness.member(name);
        let chat = member.say(&format!("<@&{other}> good morning"));
        let sent = member.say(&format!("<@&{role}> {moves}"));
        let hint = harness.discord.wait_for_message(harness.channel, |it| it.id > sent.id).await;
        says(hint.text(), &format!("**{name}**: That mentions my role"));
        says(hint.text(), "Submit this");

        says(harness.admin.use_on(&sent, "Submit this").await.text(), "not yours");
        says(member.use_on(&chat, "Submit this").await.text(), "I found no solution");
        assert!(harness.discord.message(sent.id).is_some());
        harness.discord.set_locale(member.id, "de");
        let answer = member.use_on(&sent, "Submit this").await.new_message();
        says(answer.text(), "100 Punkte");
        omits(answer.text(), name);
        assert!(answer.ephemeral && harness.discord.message(sent.id).is_none());
        harness.restart().await;
        assert_eq!(
            harness.discord.messages(harness.channel).iter().rev().take(2).collect::<Vec<_>>(),
            [&hint, &chat]
        );
    }
    assert_eq!(standings(&harness.admin, "").await.matches(" 100").count(), 2);
    omits(standings(&harness.admin, "").await, "Badger");
}
