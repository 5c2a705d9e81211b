//! The real binary, killed at the worst moments.

use std::{collections::HashMap, time::Duration};

use chrono::TimeDelta;
use parbot::playground::{Actor, Fault, Outcome};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use rustix::process::Signal;
use tokio::{process::Command, task::JoinSet};
use tokio_util::sync::CancellationToken;

use crate::{
    club::*,
    process::{self, BINARY, Process},
    screen::*,
};

impl Club {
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

/// Presses until told to stop or left without an answer. Returns the presses that were answered.
async fn keep_pressing(player: Actor, stop: CancellationToken) -> Vec<u64> {
    let mut answered = Vec::new();
    let Outcome::Message(mut board) = player.slash("/play puzzle:reels").await else { return answered };
    // No single press solves a scramble, so there and back never ends the attempt.
    for label in ["B+", "Undo"].into_iter().cycle() {
        if stop.is_cancelled()
            || board.button(label).is_none()
            || label == "Undo" && board.text().contains("nothing yet")
        {
            break;
        }
        let press = player.press(&board, label);
        let id = press.id;
        let Outcome::Update(update) = press.await else { break };
        answered.push(id);
        board = update;
    }
    answered
}

/// `PARBOT_KILLS=200` makes this the long run.
#[tokio::test]
async fn kills_at_random_moments_lose_no_answered_press_and_double_no_post() {
    let kills: usize = std::env::var("PARBOT_KILLS").map_or(20, |kills| kills.parse().unwrap());
    let mut rng = ChaCha8Rng::seed_from_u64(9);
    let club = Club::offline(MONDAY, |options| {
        options.latency = Duration::from_millis(30);
        options.callback_deadline = Duration::from_secs(3);
    })
    .await;
    let channels: Vec<u64> = (0..6).map(|_| club.discord.add_guild_with_channel("Server")).collect();
    let players: Vec<Actor> =
        channels.iter().map(|&channel| club.discord.add_admin(channel, "Otter")).collect();
    let mut bot = club.run().await;
    for player in &players {
        player.slash("/setup").await.message();
    }

    let (mut playing, mut days, mut doubts) = (JoinSet::new(), 1, 0);
    for kill in 0..kills {
        if kill % 2 == 0 {
            for &channel in &channels {
                club.wait_for_posts(channel, days).await;
            }
            club.skip(time(MONDAY) + TimeDelta::days(days as i64) - club.clock.now());
            days += 1;
        }
        let stop = CancellationToken::new();
        playing.extend(players.iter().map(|player| keep_pressing(player.clone(), stop.clone())));
        tokio::time::sleep(Duration::from_millis(rng.random_range(0..700))).await;
        bot.end(Signal::KILL).await;
        stop.cancel();
        doubts += club.count("outbox WHERE state = 'sending'").await;
        // Past the life of a nonce, so that only the channel's history can prevent a second post.
        club.skip(TimeDelta::hours(1));
        bot = club.run().await;
    }

    let answered: Vec<u64> = playing.join_all().await.concat();
    club.wait_for_count("outbox WHERE state = 'sent'", (days * channels.len()) as i64).await;
    assert!(bot.end(Signal::TERM).await.success());
    let expected: Vec<String> =
        time(MONDAY).date_naive().iter_days().take(days).map(|date| date.to_string()).collect();
    for &channel in &channels {
        assert_eq!(dates(&club.posts_in(channel)), expected);
    }
    let mut db = club.db().await;
    let stored: Vec<(i64, i64)> =
        sqlx::query_as("SELECT event_id, count(*) FROM actions GROUP BY 1").fetch_all(&mut db).await.unwrap();
    let stored: HashMap<i64, i64> = stored.into_iter().collect();
    assert!(answered.len() > kills && answered.iter().all(|id| stored.get(&id.cast_signed()) == Some(&1)));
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

#[tokio::test]
async fn a_kill_between_sending_a_post_and_recording_it_gives_one_post() {
    let club = Club::offline(MONDAY, |_| {}).await;
    let bot = club.run().await;
    club.discord.fail_next(1, "POST", "/messages", Fault::HoldReply);
    club.admin.slash("/setup").await.message();
    club.wait_for_posts(club.channel, 1).await;
    bot.end(Signal::KILL).await;
    club.skip(TimeDelta::hours(1));
    let _bot = club.run().await;
    club.wait_for_count("outbox WHERE state = 'sent'", 1).await;
    assert_eq!(club.posts().len(), 1);
}

#[tokio::test]
async fn sigterm_finishes_the_work_in_hand() {
    let club = Club::offline(MONDAY, |_| {}).await;
    let bot = club.run().await;
    let board = club.admin.slash("/practice level:saturday").await.message();
    club.discord.fail_next(1, "POST", "/callback", Fault::RateLimit(Duration::from_secs(1)));
    let press = club.admin.press(&board, "A+");
    club.discord.wait_for_faults().await;
    assert!(bot.end(Signal::TERM).await.success());
    assert_eq!(strokes(&press.await.update()), 1);
    assert!(!club.path("parbot.db-wal").exists(), "the database was closed cleanly");
}

/// A limit on file size makes writes fail as a full disk does, and needs no mount.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_gives_an_honest_answer_and_the_bot_recovers() {
    use rustix::process::{Resource, Rlimit, getrlimit, prlimit};

    let club = Club::offline(MONDAY, |_| {}).await;
    let mut shell = process::command("/bin/sh", &club.discord, club.folder.path());
    let bot = club.run_as(shell.args(["-c", "trap '' XFSZ; exec \"$0\" run", BINARY])).await;
    let board = club.admin.slash("/practice level:saturday").await.message();
    assert_eq!(strokes(&club.admin.press(&board, "A+").await.update()), 1);

    let usual = getrlimit(Resource::Fsize);
    prlimit(Some(bot.pid()), Resource::Fsize, Rlimit { current: Some(0), ..usual }).unwrap();
    says(club.admin.press(&board, "B+").await.new_message().text(), "not saved");
    prlimit(Some(bot.pid()), Resource::Fsize, usual).unwrap();
    says(club.admin.press(&board, "C+").await.update().text(), "Played: A+1 C+1");
}
