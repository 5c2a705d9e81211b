//! What members would see wrongly through Discord's own habits: old forms, hidden embeds, lost answers and dead roles.

use std::time::Duration;

use chrono::TimeDelta;
use parbot::standin::{Fault, Message};

use crate::as_player::*;
use crate::harness::*;

#[tokio::test]
async fn the_form_shows_the_present_position_on_a_phone_that_remembers_forms() {
    let harness = Harness::set_up(SATURDAY, "").await;
    let player = &harness.admin;
    let board = player.slash("/play puzzle:reels").await.message();
    let first = player.press(&board, "Type moves").await.modal();
    let board = press_all(player, &board, &["A+"]).await;
    let second = player.press(&board, "Type moves").await.modal();
    assert_ne!(first.prefilled(), second.prefilled());
    assert_eq!(strokes(&player.submit(&second, &["B+"]).await.update()), 2);
}

#[tokio::test]
async fn a_board_needs_no_embed() {
    let harness = Harness::new().await;
    for puzzle in ["reels", "dots"] {
        let board = harness.admin.slash(&format!("/play puzzle:{puzzle}")).await.message();
        assert!(board.embeds.is_empty() && board.content.matches("\n##").count() >= 3, "{}", board.text());
    }
}

#[tokio::test]
async fn a_deferral_that_was_shown_gets_its_answer_although_discord_called_it_unknown() {
    let harness = Harness::set_up(SATURDAY, "").await;
    let (discord, player) = (&harness.discord, &harness.admin);
    let unknown = Fault::FalseError { status: 404, code: 10_062 };
    // A file is always sent after a deferral.
    discord.fail_next(1, "POST", "/callback", unknown);
    assert_eq!(player.slash("/mydata export").await.message().files.len(), 1);

    // So is the answer to a tap that waits behind a slow one.
    let board = player.slash("/play puzzle:reels").await.message();
    discord.fail_next(1, "POST", "/callback", Fault::Slow(Duration::from_millis(700)));
    drop(player.slash("/help"));
    discord.wait_for_faults().await;
    discord.fail_next(1, "POST", "/callback", unknown);
    assert_eq!(strokes(&player.press(&board, "A+").await.update()), 1);
}

/// Monday's post has pinged a role, which is returned.
async fn with_ping_role() -> (Harness, u64) {
    let harness = Harness::online(MONDAY).await;
    let role = harness.discord.add_role(harness.guild, "Puzzlers", true);
    harness.setup("ping_role:Puzzlers").await;
    assert_eq!(harness.post().pings.roles, [role]);
    (harness, role)
}

#[tokio::test]
async fn an_edit_of_the_post_keeps_its_roles_highlight() {
    let (harness, role) = with_ping_role().await;
    harness.solve_by_reply(&harness.admin).await;
    let post = harness.later(&harness.post(), TimeDelta::minutes(2)).await;
    assert!(post.edited_at.is_some());
    assert_eq!(post.pings.roles, [role]);
}

#[tokio::test]
async fn a_deleted_ping_role_is_dropped_and_reported_even_if_the_bot_was_stopped() {
    const WARNING: &str = "The ping role was deleted";
    for is_stopped in [false, true] {
        let (mut harness, role) = with_ping_role().await;
        harness.discord.delete_role(harness.guild, harness.discord.add_role(harness.guild, "Other", true));
        harness.restart().await;
        omits(harness.admin.slash("/admin status").await.text(), WARNING);
        if is_stopped {
            harness.stop().await;
            harness.discord.delete_role(harness.guild, role);
            harness.clock.advance(TimeDelta::days(1));
            harness.start().await;
        } else {
            harness.discord.delete_role(harness.guild, role);
        }
        harness.wait_for_count("servers WHERE ping_role_id IS NULL", 1).await;
        let names_it = |post: Message| post.content.contains(&role.to_string());
        assert!(!names_it(harness.later(&harness.post(), TimeDelta::minutes(2)).await));
        harness.next_day().await;
        assert!(!names_it(harness.post()));
        says(harness.admin.slash("/admin status").await.text(), WARNING);
        harness.setup("").await;
        omits(harness.admin.slash("/admin status").await.text(), WARNING);
    }
}

#[tokio::test]
async fn a_tap_on_an_id_that_cannot_be_read_says_how_to_get_a_new_board() {
    let harness = Harness::new().await;
    let board = harness.admin.slash("/play").await.message();
    for id in ["1:practice:reels:hardest", "2:how"] {
        says(harness.admin.press_id(&board, id).await.new_message().text(), "opens today's board");
    }
}
