//! The real binary, killed at the worst moments.

use std::collections::HashMap;
use std::time::Duration;

use chrono::TimeDelta;
use parbot::puzzle::Rules;
use parbot::standin::{Actor, Fault, Message, Received};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use rustix::process::Signal;
use tokio::process::Command;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use crate::as_player::*;
use crate::harness::*;
use crate::process::{self, BINARY, Process};

impl Harness {
    pub fn parbot(&self, args: &[&str]) -> Command {
        let mut command = process::command(BINARY, &self.discord, self.folder.path());
        command.args(args);
        command
    }

    pub async fn run_as(&self, command: &mut Command) -> Process {
        self.discord.wait_offline().await;
        self.skip(TimeDelta::zero());
        let mut bot = Process::spawn(command, self.folder.path());
        says(
            bot.connected().await,
            &format!("https://discord.com/oauth2/authorize?client_id={}&", self.discord.bot_id()),
        );
        self.discord.wait_ready().await;
        bot
    }

    pub async fn run(&self) -> Process {
        self.run_as(&mut self.parbot(&["run"])).await
    }

    /// Moves both the stand-in's clock and the binary's.
    pub fn skip(&self, time: TimeDelta) {
        self.clock.advance(time);
        process::set_clock(self.folder.path(), self.clock.now());
    }

    pub async fn wait_for_posts(&self, channel: u64, count: usize) {
        eventually("a post", async || self.posts_in(channel).len() >= count).await;
    }
}

/// The id of Undo if there is a move to undo, or of a move, which works whatever the switch shows.
fn button_id(board: &Message, name: &str) -> Option<String> {
    if name == "Undo" {
        return board
            .button(name)
            .filter(|_| !board.text().contains("nothing yet"))
            .map(|undo| undo.custom_id);
    }
    let any_move = board.buttons().into_iter().find(|button| button.custom_id.starts_with("1:press:"))?;
    Some(format!("{}:{name}", any_move.custom_id.rsplit_once(':')?.0))
}

/// Presses until told to stop or left without an answer. Returns the presses that were answered.
async fn keep_pressing(player: Actor, rules: Rules, stop: CancellationToken) -> Vec<u64> {
    let mut answered = Vec::new();
    let Received::Message(mut board) = player.slash("/play puzzle:reels").await else { return answered };
    // No single move solves a scramble, so there and back never ends the attempt.
    let first = if rules == Rules::Nudge { "NB+" } else { "C+" };
    for name in [first, "Undo", "B+", "Undo"].into_iter().cycle() {
        let Some(id) = button_id(&board, name).filter(|_| !stop.is_cancelled()) else { break };
        let press = player.press_id(&board, &id);
        let id = press.id;
        let Received::Update(update) = press.await else { break };
        answered.push(id);
        board = update;
    }
    answered
}

under_both_rules!(kills_at_random_moments_lose_no_answered_press_and_double_no_post);
/// `PARBOT_KILLS=200` makes this the long run. Each of the rules gets half of the kills.
async fn kills_at_random_moments_lose_no_answered_press_and_double_no_post(rules: Rules) {
    let kills: usize = std::env::var("PARBOT_KILLS").map_or(20, |kills| kills.parse().unwrap());
    let kills = kills.div_ceil(2);
    let mut rng = ChaCha8Rng::seed_from_u64(9);
    let harness = Harness::offline(MONDAY, |options| {
        options.latency = Duration::from_millis(30);
        options.callback_deadline = Duration::from_secs(3);
    })
    .await;
    let channels: Vec<u64> = (0..6).map(|_| harness.discord.add_guild_with_channel("Server")).collect();
    let players: Vec<Actor> =
        channels.iter().map(|&channel| harness.discord.add_admin(channel, "Otter")).collect();
    let mut bot = harness.run().await;
    for player in &players {
        player.slash(&format!("/setup {}", option(rules))).await.message();
    }

    let (mut playing, mut days, mut doubts) = (JoinSet::new(), 1, 0);
    for kill in 0..kills {
        if kill % 2 == 0 {
            for &channel in &channels {
                harness.wait_for_posts(channel, days).await;
            }
            // A post in doubt is looked for only while its day is open.
            harness.wait_for_count("outbox WHERE state = 'sent'", (days * channels.len()) as i64).await;
            // A random kill seldom falls inside a post, so every other day one is held there.
            if kill % 4 == 0 {
                harness.discord.fail_next(1, "POST", "/channels/", Fault::HoldReply);
            }
            harness.skip(time(MONDAY) + TimeDelta::days(days as i64) - harness.clock.now());
            days += 1;
            harness.discord.wait_for_faults().await;
        }
        let stop = CancellationToken::new();
        let before = harness.count("actions").await;
        playing.extend(players.iter().map(|player| keep_pressing(player.clone(), rules, stop.clone())));
        // Every other kill waits for play to be under way, which on a busy machine the random pause may not.
        if kill % 2 == 1 {
            eventually("presses", async || harness.count("actions").await >= before + 12).await;
        }
        tokio::time::sleep(Duration::from_millis(rng.random_range(0..400))).await;
        bot.end(Signal::KILL).await;
        stop.cancel();
        doubts += harness.count("outbox WHERE state = 'sending'").await;
        // Past the life of a nonce, so that only the channel's history can prevent a second post.
        harness.skip(TimeDelta::hours(1));
        bot = harness.run().await;
    }

    assert!(doubts >= kills.div_ceil(4) as i64, "only {doubts} posts were caught in flight");
    let answered: Vec<u64> = playing.join_all().await.concat();
    harness.wait_for_count("outbox WHERE state = 'sent'", (days * channels.len()) as i64).await;
    assert!(bot.end(Signal::TERM).await.success());
    let expected: Vec<String> =
        time(MONDAY).date_naive().iter_days().take(days).map(|date| date.to_string()).collect();
    for &channel in &channels {
        assert_eq!(dates(&harness.posts_in(channel)), expected);
    }
    let mut db = harness.db().await;
    let stored: Vec<(i64, i64)> =
        sqlx::query_as("SELECT event_id, count(*) FROM actions GROUP BY 1").fetch_all(&mut db).await.unwrap();
    let stored: HashMap<i64, i64> = stored.into_iter().collect();
    assert!(
        answered.iter().all(|id| stored.get(&id.cast_signed()) == Some(&1)),
        "an answered press was lost"
    );
    assert_eq!(harness.count("actions WHERE action = 'NB+'").await > 0, rules == Rules::Nudge);
    assert!(answered.len() > kills, "only {} presses were answered between the kills", answered.len());
    assert_eq!(
        sqlx::query_scalar::<_, String>("PRAGMA integrity_check").fetch_one(&mut db).await.unwrap(),
        "ok"
    );
    println!(
        "{kills} kills, {} answered presses, {} posts, {doubts} caught in hand",
        answered.len(),
        days * channels.len()
    );
}

under_both_rules!(a_kill_between_sending_a_post_and_recording_it_gives_one_post);
async fn a_kill_between_sending_a_post_and_recording_it_gives_one_post(rules: Rules) {
    let harness = Harness::offline(MONDAY, |_| {}).await;
    let bot = harness.run().await;
    harness.discord.fail_next(1, "POST", "/messages", Fault::HoldReply);
    harness.admin.slash(&format!("/setup {}", option(rules))).await.message();
    harness.wait_for_posts(harness.channel, 1).await;
    bot.end(Signal::KILL).await;
    assert_eq!(harness.count("outbox WHERE state = 'sending'").await, 1);
    harness.skip(TimeDelta::hours(1));
    let _bot = harness.run().await;
    harness.wait_for_count("outbox WHERE state = 'sent'", 1).await;
    assert_eq!(harness.posts().len(), 1);
}

under_both_rules!(sigterm_finishes_the_work_in_hand);
async fn sigterm_finishes_the_work_in_hand(rules: Rules) {
    let harness = Harness::offline(MONDAY, |_| {}).await;
    let bot = harness.run().await;
    let board = harness.admin.slash(&format!("/practice level:saturday {}", option(rules))).await.message();
    harness.discord.fail_next(1, "POST", "/callback", Fault::RateLimit(Duration::from_secs(1)));
    let press = harness.admin.press(&board, "A+");
    harness.discord.wait_for_faults().await;
    assert!(bot.end(Signal::TERM).await.success());
    assert_eq!(strokes(&press.await.update()), 1);
    assert!(!harness.path("parbot.db-wal").exists(), "the database was closed cleanly");
}

#[cfg(target_os = "linux")]
under_both_rules!(a_full_disk_gives_an_honest_answer_and_the_bot_recovers);
/// A limit on file size makes writes fail as a full disk does, and needs no mount.
#[cfg(target_os = "linux")]
async fn a_full_disk_gives_an_honest_answer_and_the_bot_recovers(rules: Rules) {
    use rustix::process::{Resource, Rlimit, getrlimit, prlimit};

    let harness = Harness::offline(MONDAY, |_| {}).await;
    let mut shell = process::command("/bin/sh", &harness.discord, harness.folder.path());
    let bot = harness.run_as(shell.args(["-c", "trap '' XFSZ; exec \"$0\" run", BINARY])).await;
    let board = harness.admin.slash(&format!("/practice level:saturday {}", option(rules))).await.message();
    assert_eq!(strokes(&harness.admin.press(&board, "A+").await.update()), 1);

    let usual = getrlimit(Resource::Fsize);
    prlimit(Some(bot.pid()), Resource::Fsize, Rlimit { current: Some(0), ..usual }).unwrap();
    says(harness.admin.press(&board, "B+").await.new_message().text(), "not saved");
    prlimit(Some(bot.pid()), Resource::Fsize, usual).unwrap();
    // The warning moved the board, so a press straight after it would be taken for a double tap.
    harness.skip(TimeDelta::seconds(1));
    says(harness.admin.press(&board, "C+").await.update().text(), "Played: A+1 C+1");
}
