//! A server on the stand-in, with the bot running against it in this process.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use chrono::TimeDelta;
use parbot::bot::{Bot, StartOptions};
use parbot::clock::Clock;
use parbot::config::{Environment, Settings};
use parbot::discord::dispatch::Observer;
use parbot::game::Time;
use parbot::game::secret::Secret;
use parbot::puzzle::{Kind, Position, Rules};
use parbot::standin::{Actor, Message, Options, StandIn};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, SqliteConnection};
use tempfile::TempDir;

use crate::as_player::{is_post, par, positions, solution};

/// An hour after the usual post time, on a Monday.
pub const MONDAY: &str = "2026-03-02T10:00:00Z";
/// The same on a Saturday, whose par is too high to be reached by accident.
pub const SATURDAY: &str = "2026-03-07T10:00:00Z";

/// The same on a Thursday, when presses alone miss par on both puzzles under the nudge rules.
pub const THURSDAY: &str = "2026-03-05T10:00:00Z";

/// Tests act far faster than people, so the limits that pace people are lifted.
pub const UNPACED: &str = "tiles = false\n[backups]\nkeep = 0\n[limits]\ndouble_tap_ms = 0\nrequests_per_second = 5000\nmember_actions_per_second = 5000\npractice_boards_per_minute = 500\n";

pub fn time(text: &str) -> Time {
    text.parse().unwrap()
}

/// Makes the tests `NAME::nudge` and `NAME::classic` of a function that takes the rules.
macro_rules! under_both_rules {
    ($test:ident) => {
        mod $test {
            use parbot::puzzle::Rules;

            #[tokio::test]
            async fn nudge() {
                super::$test(Rules::Nudge).await;
            }

            #[tokio::test]
            async fn classic() {
                super::$test(Rules::Classic).await;
            }
        }
    };
}
pub(crate) use under_both_rules;

/// The option of `/setup` and `/practice` that asks for these rules.
pub fn option(rules: Rules) -> String {
    format!("rules:{}", rules.key())
}

pub struct Harness {
    pub discord: StandIn,
    pub clock: Clock,
    pub folder: TempDir,
    pub settings: Settings,
    pub observer: Option<Observer>,
    pub guild: u64,
    pub channel: u64,
    pub admin: Actor,
    /// What `setup` and `other_server` ask for, unless their options say otherwise.
    pub rules: Rules,
    bot: Option<Bot>,
    expects_violations: bool,
}

impl Harness {
    /// The stand-in and a server, with no bot yet.
    pub async fn offline(now: &str, adjust: impl FnOnce(&mut Options)) -> Self {
        let clock = Clock::starting_at(time(now));
        let discord_clock = clock.clone();
        let mut options = Options {
            clock: Arc::new(move || discord_clock.true_time()),
            inspector: crate::conformance::inspector(),
            // A debug build on a busy machine is no measure of the three seconds.
            callback_deadline: Duration::from_secs(15),
            patience: Duration::from_secs(60),
            ..Options::default()
        };
        adjust(&mut options);
        let discord = StandIn::start(options).await.unwrap();
        let folder = tempfile::tempdir().unwrap();
        let mut settings = Settings::parse(UNPACED, "test", &Environment::default()).unwrap();
        settings.database = folder.path().join("parbot.db");
        settings.api_url = Some(discord.url());
        let guild = discord.add_guild("Club");
        let channel = discord.add_channel(guild, "daily");
        let admin = discord.add_admin(channel, "Badger");
        Self {
            discord,
            clock,
            folder,
            settings,
            observer: None,
            guild,
            channel,
            admin,
            rules: Rules::Nudge,
            bot: None,
            expects_violations: false,
        }
    }

    /// Saturday's daily is posted, and Discord allows only its real three seconds for an answer.
    pub async fn in_real_time(options: &str) -> Self {
        let mut harness =
            Self::offline(SATURDAY, |options| options.callback_deadline = Duration::from_secs(3)).await;
        harness.start().await;
        harness.setup(options).await;
        harness
    }

    /// The bot is connected, and `/setup` has not been run.
    pub async fn online(now: &str) -> Self {
        let mut harness = Self::offline(now, |_| {}).await;
        harness.start().await;
        harness
    }

    /// Monday's daily is posted.
    pub async fn new() -> Self {
        Self::set_up(MONDAY, "").await
    }

    pub async fn set_up(now: &str, options: &str) -> Self {
        let harness = Self::online(now).await;
        harness.setup(options).await;
        harness
    }

    /// The daily is posted under these rules, which later calls of `setup` keep.
    pub async fn under(rules: Rules, now: &str, options: &str) -> Self {
        let mut harness = Self::online(now).await;
        harness.rules = rules;
        harness.setup(options).await;
        harness
    }

    fn setup_line(&self, options: &str) -> String {
        let rules = if options.contains("rules:") { String::new() } else { option(self.rules) };
        format!("/setup {options} {rules}")
    }

    pub async fn setup(&self, options: &str) -> String {
        let answer = self.admin.slash(&self.setup_line(options)).await.text();
        self.settle().await;
        answer
    }

    /// Another server on the same bot, set up. Returns its admin.
    pub async fn other_server(&self, options: &str) -> Actor {
        let channel = self.discord.add_guild_with_channel("Other");
        let admin = self.discord.add_admin(channel, "Stoat");
        admin.slash(&self.setup_line(options)).await.message();
        self.settle().await;
        admin
    }

    pub async fn launch(&mut self) {
        let start_options = StartOptions {
            clock: self.clock.clone(),
            fresh_secret: Secret([7; 32]),
            observer: self.observer.clone(),
        };
        self.bot =
            Some(Bot::start(&self.settings, self.discord.token().into(), start_options).await.unwrap());
    }

    pub async fn start(&mut self) {
        self.launch().await;
        self.bot().connected().await.unwrap();
        self.discord.wait_ready().await;
        self.settle().await;
    }

    pub async fn stop(&mut self) {
        self.bot.take().unwrap().stop().await;
        self.discord.wait_offline().await;
    }

    /// Stops the bot, lets time pass, and starts it again.
    pub async fn down_for(&mut self, time: TimeDelta) {
        self.stop().await;
        self.clock.advance(time);
        self.start().await;
    }

    /// The same with the bot running, and only its gateway lost.
    pub async fn lose_gateway_for(&self, time: TimeDelta) {
        self.discord.refuse_connections(Duration::from_secs(100_000));
        self.discord.drop_gateway();
        self.wait_for_count("instance WHERE offline", 1).await;
        self.pass(time).await;
        self.discord.calm();
        self.wait_for_count("instance WHERE offline", 0).await;
        self.settle().await;
    }

    pub async fn restart(&mut self) {
        self.down_for(TimeDelta::zero()).await;
    }

    pub fn bot(&self) -> &Bot {
        self.bot.as_ref().unwrap()
    }

    pub async fn settle(&self) {
        tokio::time::timeout(Duration::from_secs(60), self.bot().settle()).await.unwrap().unwrap();
    }

    pub async fn pass(&self, time: TimeDelta) {
        self.clock.advance(time);
        self.settle().await;
    }

    pub async fn go_to(&self, moment: &str) {
        self.clock.set(time(moment));
        self.settle().await;
    }

    pub async fn next_day(&self) {
        self.pass(TimeDelta::days(1)).await;
    }

    pub fn member(&self, name: &str) -> Actor {
        self.discord.add_member(self.channel, name)
    }

    pub fn posts_in(&self, channel: u64) -> Vec<Message> {
        self.discord.bot_messages(channel).into_iter().filter(is_post).collect()
    }

    pub fn posts(&self) -> Vec<Message> {
        self.posts_in(self.channel)
    }

    fn post_in(&self, channel: u64) -> Message {
        self.posts_in(channel).pop().expect("a post")
    }

    /// The bot's newest message in the channel, once the outbox is empty.
    pub async fn last_message(&self) -> Message {
        self.settle().await;
        self.discord.bot_messages(self.channel).pop().expect("a message")
    }

    /// A message as it is after some time has passed.
    pub async fn later(&self, message: &Message, time: TimeDelta) -> Message {
        self.settle().await;
        self.pass(time).await;
        self.discord.message(message.id).expect("the message")
    }

    pub fn post(&self) -> Message {
        self.post_in(self.channel)
    }

    /// Today's scramble in a member's channel, read from the post as they would.
    pub fn scramble_for(&self, member: &Actor, kind: Kind) -> Position {
        let post = self.post_in(member.channel);
        positions(&post).into_iter().find(|position| position.kind() == kind).expect("a scramble")
    }

    pub fn scramble(&self, kind: Kind) -> Position {
        self.scramble_for(&self.admin, kind)
    }

    /// Solves today's daily at par with `/submit`.
    pub async fn solve(&self, member: &Actor, kind: Kind) -> Message {
        let moves = solution(self.scramble_for(member, kind));
        member.slash(&format!("/submit moves:{moves} puzzle:{}", kind.key())).await.message()
    }

    /// The same on Reels, with so many pairs of strokes wasted. Returns the result and its points.
    pub async fn solve_wasting(&self, member: &Actor, pairs: u32) -> (Message, u32) {
        let scramble = self.scramble_for(member, Kind::Reels);
        let moves = format!("{}{}", "A+ A- ".repeat(pairs as usize), solution(scramble));
        let result = member.slash(&format!("/submit moves:{moves} puzzle:reels")).await.message();
        (result, 100 * par(scramble) / (par(scramble) + 2 * pairs))
    }

    /// Taps Share, and returns the channel's newest card once it is up to date.
    pub async fn share(&self, member: &Actor, result: &Message) -> Message {
        member.press(result, "Share").await.new_message();
        self.pass(TimeDelta::seconds(5)).await;
        self.cards().pop().expect("a card")
    }

    pub fn cards(&self) -> Vec<Message> {
        let is_card =
            |message: &Message| message.buttons().iter().any(|it| it.custom_id.starts_with("1:card:"));
        self.discord.bot_messages(self.channel).into_iter().filter(is_card).collect()
    }

    /// Replies to a post, and waits for the bot's answer in the channel.
    pub async fn reply(&self, member: &Actor, post: &Message, text: &str) -> Message {
        let sent = member.reply(post, text);
        self.discord
            .wait_for_message(post.channel, |message| message.is_from_bot() && message.id > sent.id)
            .await
    }

    /// Solves today's reels at par by reply, which is quicker than `solve` as it draws no picture.
    pub async fn solve_by_reply(&self, member: &Actor) {
        let post = self.post_in(member.channel);
        let answer = self.reply(member, &post, &solution(self.scramble_for(member, Kind::Reels))).await;
        assert!(answer.text().contains("100 points"), "{}", answer.text());
    }

    /// Sends a request to the stand-in in the bot's name, to stage what an earlier run would have left.
    pub async fn post_as_bot(&self, route: &str, body: serde_json::Value) {
        let client = reqwest::Client::builder().no_proxy().tls_built_in_root_certs(false).build().unwrap();
        let request = client
            .post(format!("{}/api/v10/{route}", self.discord.url()))
            .header("user-agent", "DiscordBot (test, 1)")
            .header("authorization", format!("Bot {}", self.discord.token()))
            .header("content-type", "application/json")
            .body(body.to_string());
        request.send().await.unwrap().error_for_status().unwrap();
    }

    /// Ends a test that has made the bot send something that Discord refuses, and returns what that was.
    pub fn end_with_violations(mut self) -> Vec<String> {
        self.expects_violations = true;
        self.discord.violations()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub async fn db(&self) -> SqliteConnection {
        SqliteConnectOptions::new().filename(&self.settings.database).connect().await.unwrap()
    }

    /// Counts rows, as in `count("results WHERE points = 100")`.
    pub async fn count(&self, rows: &str) -> i64 {
        let sql = sqlx::AssertSqlSafe(format!("SELECT count(*) FROM {rows}"));
        sqlx::query_scalar(sql).fetch_one(&mut self.db().await).await.unwrap()
    }

    /// What a player's clock should show between the events that opened a board and solved it. The time that the
    /// board took to arrive is not charged, and only the bot can measure that.
    pub async fn time_taken_ms(&self, opened: u64, solved: u64) -> u64 {
        let delivery = sqlx::query_scalar("SELECT delivery_ms FROM attempts WHERE start_event_id = ?");
        let delivery_ms: u64 =
            delivery.bind(opened.cast_signed()).fetch_one(&mut self.db().await).await.unwrap();
        (solved >> 22) - (opened >> 22) - delivery_ms
    }

    /// Waits for a change that shows only in the database.
    pub async fn wait_for_count(&self, rows: &str, count: i64) {
        eventually(rows, async || self.count(rows).await == count).await;
    }
}

/// Polls for something that raises no event of its own.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let polling = async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    assert!(
        tokio::time::timeout(Duration::from_secs(60), polling).await.is_ok(),
        "gave up waiting for {what}"
    );
}

/// Every test also shows that the bot sent nothing that Discord would refuse, and pinged no member but the
/// players of a duel.
impl Drop for Harness {
    fn drop(&mut self) {
        if !std::thread::panicking() && !self.expects_violations {
            assert_eq!(self.discord.violations(), Vec::<String>::new());
            for message in self.discord.bot_messages(self.channel) {
                let is_of_duel = message.text().contains('⚔')
                    || message.buttons().iter().any(|button| button.custom_id.ends_with(":start"));
                assert!(
                    message.pings.users.len() <= 2 * usize::from(is_of_duel) && !message.pings.everyone,
                    "{}",
                    message.text()
                );
            }
        }
    }
}
