//! Private answers follow the member's language, and public messages the server's.

use parbot::catalogue::Language;
use parbot::puzzle::Kind;
use parbot::standin::{Actor, Message};

use crate::as_player::*;
use crate::harness::*;

fn speaker(harness: &Harness, locale: &str) -> Actor {
    let member = harness.member("Otter");
    harness.discord.set_locale(member.id, locale);
    member
}

#[track_caller]
fn offers(message: &Message, label: &str) {
    assert!(message.button(label).is_some(), "no {label:?} among {:?}", message.labels());
}

#[tokio::test]
async fn a_private_answer_is_in_the_nearest_language_to_the_members() {
    let harness = Harness::set_up(MONDAY, "language:de").await;
    for (locale, hint) in [
        ("ja", "ヒント"),
        ("de", "Tipp"),
        ("es-ES", "Pista"),
        ("es-419", "Pista"),
        ("pt-BR", "Dica"),
        ("ko", "Hint"),
        ("tlh", "Hint"),
    ] {
        offers(&speaker(&harness, locale).slash("/play").await.message(), hint);
    }
}

#[tokio::test]
async fn posts_shares_chat_answers_and_rounds_are_in_the_servers_language() {
    let harness = Harness::online(SATURDAY).await;
    harness.discord.set_guild_locale(harness.guild, "de");
    harness.setup("").await;
    let post = harness.last_message().await;
    offers(&post, "So geht’s");
    let [reels, dots] = [0, 1].map(|n| solution(positions(&post)[n]));

    let otter = speaker(&harness, "ja");
    let result = otter.slash(&format!("/submit moves:{reels}")).await.message();
    otter.press(&result, "シェア").await.message();
    let share = harness.last_message().await;
    assert_ne!(share.id, post.id);
    says(share.text(), "Walzen Par");
    says(harness.reply(&otter, &post, &dots).await.text(), "100 Punkte");

    says(otter.slash("/round").await.text(), "ラウンド");
    let round = harness.last_message().await;
    offers(&otter.press(&round, "Mitmachen").await.new_message(), "戻す");
}

#[tokio::test]
async fn the_guilds_locale_is_followed_unless_setup_names_a_language() {
    let harness = Harness::new().await;
    let next_post_offers = async |label| {
        harness.next_day().await;
        offers(&harness.last_message().await, label);
    };
    harness.discord.set_guild_locale(harness.guild, "es-419");
    harness.wait_for_count("servers WHERE locale = 'es-419'", 1).await;
    next_post_offers("Cómo jugar").await;

    harness.setup("language:ja").await;
    harness.discord.set_guild_locale(harness.guild, "de");
    harness.wait_for_count("servers WHERE locale = 'de'", 1).await;
    next_post_offers("遊び方").await;

    harness.setup("language:auto").await;
    next_post_offers("So geht’s").await;
}

#[tokio::test]
async fn a_reminder_is_in_the_members_language() {
    let harness = Harness::set_up(MONDAY, "language:ja").await;
    let members = [("de", "Nicht mehr erinnern"), ("en-US", "Stop reminders")]
        .map(|(locale, label)| (speaker(&harness, locale), label));
    for (member, _) in &members {
        member.slash("/remind enabled:true").await.message();
    }
    harness.settle().await;
    harness.go_to("2026-03-03T07:00:00Z").await;
    for (member, label) in members {
        offers(&harness.discord.dms(member.id)[0], label);
    }
}

#[tokio::test]
async fn descriptions_and_choices_are_localised_and_names_are_not() {
    let harness = Harness::online(MONDAY).await;
    let mut parts = harness.discord.commands();
    let play = parts.iter().find(|command| command["name"] == "play").unwrap();
    assert_eq!(play["description_localizations"]["de"], Language::of_locale("de").text("command-play", None));
    // A command in a message's menu has only a name, so that is translated.
    let in_menu = parts.remove(parts.iter().position(|command| command["type"] == 3).unwrap());
    assert_eq!(in_menu["name_localizations"]["de"], "Als Lösung einreichen");
    while let Some(part) = parts.pop() {
        assert!(part["name_localizations"].as_object().is_none_or(|names| names.is_empty()), "{part}");
        for locale in ["de", "es-ES", "es-419", "ja", "pt-BR"] {
            assert!(part["description_localizations"][locale].is_string(), "{locale} in {part}");
            for choice in part["choices"].as_array().into_iter().flatten() {
                assert!(choice["name_localizations"][locale].is_string(), "{locale} in {choice}");
            }
        }
        parts.extend(part["options"].as_array().into_iter().flatten().cloned());
    }
}

#[tokio::test]
async fn a_mention_in_a_thread_is_counted_deleted_and_answered_there() {
    use parbot::standin::permissions::{MANAGE_MESSAGES, USUAL};

    let harness = Harness::set_up(SATURDAY, "").await;
    harness.discord.set_bot_permissions(harness.channel, USUAL | MANAGE_MESSAGES);
    let thread = harness.discord.add_thread(harness.channel, "spoilers");
    let list = solution(harness.scramble(Kind::Reels));
    let sent =
        harness.discord.add_member(thread, "Otter").say(&format!("<@{}> {list}", harness.discord.bot_id()));
    says(harness.discord.wait_for_message(thread, Message::is_from_bot).await.text(), "100 points");
    assert_eq!(harness.discord.message(sent.id), None);
}
