//! The tiles of live boards: their upload, their stand-ins, and the limits on emoji.

use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use parbot::catalogue::Language;
use parbot::puzzle::{Kind, Moves, Position, Rules};
use parbot::standin::{Fault, Message};
use parbot::view::tiles::Tile;
use serde_json::json;

use crate::as_player::*;
use crate::harness::*;

const UPLOADS: &str = "POST /applications/{id}/emojis";

async fn with_tiles_switched_on(now: &str) -> Harness {
    let mut harness = Harness::offline(now, |_| {}).await;
    harness.settings.tiles = true;
    // A link takes some of a board's room.
    let url = Some("https://parbot.example.org".to_owned());
    harness.settings.web = Some(parbot::web::WebSettings { addr: "127.0.0.1:0".parse().unwrap(), url });
    harness
}

async fn wait_for_tiles(harness: &Harness) {
    eventually("the tiles", async || harness.bot().has_tiles()).await;
}

async fn with_tiles_uploaded(now: &str) -> Harness {
    let mut harness = with_tiles_switched_on(now).await;
    harness.start().await;
    wait_for_tiles(&harness).await;
    harness
}

/// Uploads an emoji as an operator or an older version would have.
async fn upload(harness: &Harness, name: &str) {
    let png = Tile::Blank.picture().png().unwrap();
    let image = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png));
    let route = format!("applications/{}/emojis", harness.discord.bot_id());
    harness.post_as_bot(&route, json!({ "name": name, "image": image })).await;
}

fn standard(tiles: impl IntoIterator<Item = Tile>) -> String {
    tiles.into_iter().map(Tile::standard_emoji).collect()
}

fn own(harness: &Harness, tiles: impl IntoIterator<Item = Tile>) -> String {
    let uploaded = harness.discord.emojis();
    let markup = |tile: Tile| {
        let (id, name) = uploaded.iter().find(|(_, name)| *name == tile.name()).unwrap();
        format!("<:{name}:{id}>")
    };
    tiles.into_iter().map(markup).collect()
}

fn id_of(harness: &Harness, tile: Tile) -> Option<u64> {
    let name = tile.name();
    harness.discord.emojis().into_iter().find(|emoji| emoji.1 == name).map(|emoji| emoji.0)
}

fn button_emoji(board: &Message) -> Vec<String> {
    board.buttons().into_iter().filter_map(|button| button.emoji).collect()
}

fn digits(board: &Message) -> Vec<Tile> {
    let Position::Reels(reels) = position(board) else { panic!("not reels: {}", board.text()) };
    reels.digits().iter().copied().map(Tile::Digit).collect()
}

#[tokio::test]
async fn a_board_has_standard_emoji_until_the_last_of_its_tiles_is_uploaded() {
    let mut harness = with_tiles_uploaded(MONDAY).await;
    assert_eq!(harness.discord.emojis().len(), Tile::all().count());
    harness.stop().await;
    harness.discord.delete_emoji(id_of(&harness, Tile::Jump).unwrap());
    harness.discord.fail_next(u32::MAX, "POST", "/emojis", Fault::Status(503));
    harness.start().await;
    harness.discord.wait_until("a try at the upload", |it| it.counts().faults > 0).await;

    let before = harness.admin.slash("/practice puzzle:reels level:saturday").await.message();
    says(before.text(), &standard(digits(&before)));
    omits(before.text(), "<:");
    says(harness.admin.slash("/practice puzzle:dots").await.text(), &own(&harness, [Tile::Letter(0)]));

    harness.discord.calm();
    wait_for_tiles(&harness).await;
    let after = press_all(&harness.admin, &before, &["A-"]).await;
    says(after.text(), &own(&harness, digits(&after)));
    says(
        after.text(),
        &own(&harness, [&[Tile::Change(2)], &[Tile::Blank; 8][..], &[Tile::Change(-2)]].concat()),
    );
    let Position::Reels(reels) = position(&after) else { panic!("not reels") };
    says(after.text(), &own(&harness, reels.shown_bends().into_iter().map(Tile::Bend)));
    let classic = harness.admin.slash("/practice puzzle:reels level:saturday rules:classic").await.message();
    let turned = [Tile::Blank].into_iter().chain((1..10).map(|by| Tile::Turn(-by)));
    says(press_all(&harness.admin, &classic, &["A-"]).await.text(), &own(&harness, turned));

    let gates = harness.admin.slash("/practice puzzle:dots level:monday").await.message();
    let emoji = button_emoji(&gates);
    assert!(emoji.len() == 8 && emoji.iter().all(|name| name.starts_with("pb_")), "{emoji:?}");
}

#[tokio::test]
async fn with_fifty_uploads_an_hour_one_puzzle_has_its_tiles_at_once() {
    let mut harness = with_tiles_switched_on(MONDAY).await;
    harness.discord.limit_uploads(50);
    harness.start().await;
    harness.discord.wait_until("the limit", |it| it.counts().rate_limited == 1).await;
    let reels = harness.admin.slash("/practice puzzle:reels").await.message();
    says(reels.text(), &own(&harness, digits(&reels)));
    let gates = harness.admin.slash("/practice puzzle:dots").await.message();
    omits(gates.text(), "<:");
    assert!(button_emoji(&gates).iter().all(|name| emojis::get(name).is_some()));
}

#[tokio::test]
async fn a_deleted_tile_that_only_text_shows_is_back_within_a_day() {
    let harness = with_tiles_uploaded(MONDAY).await;
    harness.discord.delete_emoji(id_of(&harness, Tile::Letter(0)).unwrap());
    harness.next_day().await;
    eventually("the tile", async || id_of(&harness, Tile::Letter(0)).is_some()).await;
    wait_for_tiles(&harness).await;
    says(harness.admin.slash("/practice puzzle:reels").await.text(), &own(&harness, [Tile::Letter(0)]));
}

#[tokio::test]
async fn a_board_whose_valid_emoji_is_refused_is_sent_again_and_at_last_with_standard_emoji() {
    let harness = with_tiles_uploaded(MONDAY).await;
    let (discord, player) = (&harness.discord, &harness.admin);
    let refusal = Fault::Error { status: 400, code: 50_035 };
    let board = player.slash("/practice puzzle:dots level:hardest").await.message();
    let mut played = 0;
    for is_deferred in [false, true] {
        for refusals in [1, 2] {
            let tap = if is_deferred {
                // A tap that waits behind a slow answer is deferred.
                discord.fail_next(1, "POST", "/callback", Fault::Slow(Duration::from_millis(700)));
                drop(player.slash("/help"));
                discord.wait_for_faults().await;
                let tap = player.press(&board, "A");
                discord.fail_next(refusals, "PATCH", &tap.token(), refusal);
                tap
            } else {
                discord.fail_next(refusals, "POST", "/callback", refusal);
                player.press(&board, "A")
            };
            let shown = tap.await.update();
            played += 1;
            let emoji = button_emoji(&shown);
            assert_eq!((strokes(&shown), emoji.len()), (played, button_emoji(&board).len()));
            assert!(emoji.iter().all(|name| name.starts_with("pb_") == (refusals == 1)), "{emoji:?}");
        }
    }
}

/// The faults last longer than the test may wait, so a post that waited for the tiles would fail it.
#[tokio::test]
async fn posts_and_boards_do_not_wait_for_emoji_routes_that_fail() {
    let hour = Duration::from_secs(3_600);
    for method in ["GET", "POST"] {
        for fault in [Fault::Status(403), Fault::Status(500), Fault::Slow(hour), Fault::RateLimit(hour)] {
            let mut harness = with_tiles_switched_on(MONDAY).await;
            harness.discord.fail_next(u32::MAX, method, "/emojis", fault);
            harness.start().await;
            let route = format!("{method} /applications/{{id}}/emojis");
            eventually(&route, async || harness.discord.requests(&route) > 0).await;

            harness.setup("").await;
            let board = harness.admin.press(&harness.post(), "Play Reels").await.new_message();
            says(board.text(), &standard(digits(&board)));
            says(press_out(&harness.admin, &board).await.text(), "100 points");
            assert!(!harness.bot().has_tiles(), "{method} {fault:?}");
        }
    }
}

#[tokio::test]
async fn a_restart_uploads_only_what_is_missing_and_deletes_only_outdated_tiles() {
    let mut harness = with_tiles_uploaded(MONDAY).await;
    let (tiles, uploads) = (harness.discord.emojis(), harness.discord.requests(UPLOADS));
    assert_eq!(uploads, Tile::all().count() as u64);
    harness.restart().await;
    wait_for_tiles(&harness).await;
    assert_eq!((harness.discord.emojis(), harness.discord.requests(UPLOADS)), (tiles.clone(), uploads));

    harness.stop().await;
    harness.discord.delete_emoji(tiles[3].0);
    upload(&harness, "pb_3_000000").await;
    upload(&harness, "club_logo").await;
    harness.start().await;
    let is_tidy = async || harness.discord.emojis().iter().all(|(_, name)| name != "pb_3_000000");
    eventually("the outdated tile to go", is_tidy).await;

    let new = harness.discord.emojis().into_iter().filter(|emoji| !tiles.contains(emoji));
    assert_eq!(new.map(|(_, name)| name).collect::<Vec<_>>(), ["club_logo", &tiles[3].1]);
    assert_eq!(harness.discord.emojis().len(), tiles.len() + 1);
    assert_eq!(harness.discord.requests(UPLOADS), uploads + 3, "two by the test, and one by the bot");
}

#[tokio::test]
async fn an_upload_whose_answer_was_lost_is_found_again() {
    let mut harness = with_tiles_switched_on(MONDAY).await;
    harness.discord.fail_next(1, "POST", "/emojis", Fault::DropReply);
    harness.start().await;
    wait_for_tiles(&harness).await;
    assert_eq!(harness.discord.emojis().len(), Tile::all().count());
}

#[tokio::test]
async fn a_tile_that_is_deleted_under_a_running_bot_comes_back() {
    let harness = with_tiles_uploaded(MONDAY).await;
    let board = harness.admin.slash("/practice puzzle:dots level:monday").await.message();
    let name = board.buttons().into_iter().find_map(|button| button.emoji).unwrap();
    let id_now = || harness.discord.emojis().into_iter().find(|emoji| emoji.1 == name).map(|emoji| emoji.0);
    harness.discord.delete_emoji(id_now().unwrap());

    // Discord refuses this answer, which is how the bot finds out.
    let shown = harness.admin.press(&board, "Undo").await.update();
    assert!(button_emoji(&shown).iter().all(|name| emojis::get(name).is_some()));
    eventually("the tile", async || id_now().is_some()).await;
    wait_for_tiles(&harness).await;
    assert_eq!(press_all(&harness.admin, &board, &["Undo"]).await.buttons(), board.buttons());
    assert!(!harness.end_with_violations().is_empty());
}

fn emoji_in(line: &str) -> usize {
    let is_letter = |c| ('🇦'..='🇿').contains(&c);
    let is_emoji = |c: char| c == '\u{20E3}' || is_letter(c) || emojis::get(&c.to_string()).is_some();
    line.matches("<:").count() + line.chars().filter(|&c| is_emoji(c)).count()
}

/// The stand-in has refused the message already if it breaks one of Discord's own limits.
#[track_caller]
fn assert_few_emoji(message: &Message) {
    let text = message.text();
    let on_buttons = message.buttons().iter().filter(|button| button.emoji.is_some()).count();
    let in_lines: Vec<usize> = text.lines().map(emoji_in).collect();
    assert!(in_lines.iter().all(|&count| count <= 11), "{in_lines:?} in {text}");
    assert!(in_lines.iter().sum::<usize>() + on_buttons <= 80, "{in_lines:?} in {text}");
}

/// As many moves as one list can hold, which leave the board as it was.
fn longest_idle_list(start: Position) -> String {
    let idle = if start.kind() == Kind::Reels { "J+ J- ".repeat(200) } else { "E8 D8 ".repeat(25) };
    assert_eq!(start.play(&Moves::parse(&idle, start.board()).unwrap()), start);
    idle
}

#[tokio::test]
async fn every_screen_of_the_largest_boards_keeps_within_the_limits_on_emoji() {
    assert_eq!(emoji_in(&standard(Tile::all())), Tile::all().count(), "the count must see every tile");
    for harness in [Harness::online(SATURDAY).await, with_tiles_uploaded(SATURDAY).await] {
        for &rules in Rules::ALL {
            let player = harness.other_server(&format!("rules:{}", rules.key())).await;
            assert_few_emoji(&harness.posts_in(player.channel)[0]);
            for kind in Kind::ALL {
                let walk = async |mut screen: Message, labels: &[&str]| {
                    assert_few_emoji(&screen);
                    for label in labels {
                        screen = press_all(&player, &screen, &[label]).await;
                        assert_few_emoji(&screen);
                    }
                    screen
                };
                let practice = player.slash(&format!("/practice puzzle:{} level:hardest", kind.key())).await;
                let board = practice.message();
                let board = type_moves(&player, &board, &longest_idle_list(position(&board))).await;
                let board =
                    walk(board, &["Hint", "Show working"][..if rules == Rules::Classic { 2 } else { 1 }])
                        .await;
                let ending = match rules {
                    Rules::Classic => ["Give up", "Yes, give up", "Details"],
                    _ => ["Show the answer", "Yes, show it", "Details"],
                };
                walk(board, &ending).await;

                let board = player.slash(&format!("/play puzzle:{}", kind.key())).await.message();
                let start = position(&board);
                let board = walk(board, &["Hint", "Take the hint", ending[0], "Keep playing"]).await;
                let list = format!("{} {}", longest_idle_list(start), solution(start));
                let mut result = walk(type_moves(&player, &board, &list).await, &[]).await;
                if rules == Rules::Nudge {
                    result = walk(result, &ending[..2]).await;
                }
                assert_few_emoji(&player.press(&result, "Share").await.new_message());
                walk(result, &["Details"]).await;
            }
        }
    }
}

/// The stand-in refuses more than 2,000 characters, and a board that had to drop its tiles to fit would fail too.
#[tokio::test]
async fn the_largest_boards_fit_a_message_in_every_language() {
    let harness = with_tiles_uploaded("2026-03-08T10:00:00Z").await;
    for &rules in Rules::ALL {
        // Sunday's boards are the largest dailies, and a race adds the clock's line.
        let player = &harness.other_server(&format!("rules:{} mode:race", rules.key())).await;
        let ending = if rules == Rules::Classic { "Give up" } else { "Show the answer" };
        for kind in Kind::ALL {
            harness.discord.set_locale(player.id, "en-US");
            let moves = if *kind == Kind::Reels { ["A+", "B+"] } else { ["A", "B"] }.repeat(3);
            let practice = player.slash(&format!("/practice puzzle:{} level:hardest", kind.key())).await;
            let practice = press_all(player, &practice.message(), &moves).await;
            let practice = press_all(player, &practice, &["Hint"]).await;
            let daily = player.slash(&format!("/play puzzle:{}", kind.key())).await.message();
            let daily = press_all(player, &daily, &[&moves[..], &["Hint", "Take the hint"]].concat()).await;
            // With its hint's reason and the ten reels of base 9, this is the longest board of all.
            let at_start =
                player.slash(&format!("/practice puzzle:{} level:hardest", kind.key())).await.message();
            for language in Language::all() {
                harness.discord.set_locale(player.id, language.tag());
                let working = [(&practice, "Show working")].into_iter().filter(|_| rules == Rules::Classic);
                for (screen, label) in
                    [(&at_start, "Hint"), (&practice, "Hint"), (&daily, ending)].into_iter().chain(working)
                {
                    says(player.press(screen, label).await.update().content, "<:pb_");
                }
            }
        }
    }
}
