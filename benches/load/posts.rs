//! Ten thousand servers whose dailies are all due in the same minute.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use chrono::TimeDelta;
use futures_util::{StreamExt, stream};
use parbot::app::background::outbox::Delivery;
use parbot::app::inspector::AlwaysUsable;
use parbot::bot::open_app;
use parbot::clock::Clock;
use parbot::config::{Environment, Settings};
use parbot::game::Time;
use parbot::game::ids::{ChannelId, EventId, MessageId, ServerId, UserId};
use parbot::game::player::Player;
use parbot::game::secret::Secret;
use parbot::puzzle::Position;
use parbot::request::{Caller, Request, Setup};
use parbot::standin::{Actor, Options};

use crate::figures::pairs;
use crate::presses::{LATENCY_COLUMNS, quiet_p99, seated, steady_p99};
use crate::rig::{Rig, start};

/// With the rig's own server that makes 10,000.
const SERVERS: usize = 9_999;
const CHAT_PER_SECOND: u32 = 200;

fn due() -> Time {
    start() + TimeDelta::hours(1)
}

/// Sets every server up a day earlier, through the app, so that each post also has a recap.
async fn seed(path: &Path, admins: &[Actor], rig: &Rig) {
    let mut settings = Settings::parse("", "", &Environment::default()).unwrap();
    settings.database = path.to_owned();
    let app =
        open_app(&settings, Clock::starting_at(due() - TimeDelta::days(1)), Secret([1; 32])).await.unwrap();
    let set_up = async |admin: &Actor| {
        let caller = Caller {
            event: EventId::new(admin.id),
            server: ServerId::new(rig.discord.guild_of(admin.channel)),
            channel: ChannelId::new(admin.channel),
            player: Player { id: UserId::new(admin.id), name: "Stoat".to_owned() },
            language: Default::default(),
            is_admin: true,
            screen: None,
            message: None,
        };
        app.handle(
            &caller,
            Request::Setup(Setup { time: Some("11:00".to_owned()), ..Setup::default() }),
            &AlwaysUsable,
        )
        .await;
    };
    stream::iter(admins).for_each_concurrent(64, set_up).await;
    let sent = async |item| app.note_delivery(&item, &Delivery::Sent(MessageId(1))).await.unwrap();
    stream::iter(app.claim(SERVERS as u32, 0).await.unwrap()).for_each_concurrent(64, sent).await;
    app.clock().set(start());
    app.run_jobs(true, || {}).await.unwrap();
    app.close().await;
}

/// `seeded` keeps the database from one call to the next, as the stand-in's ids repeat.
async fn crowded(seeded: &Path, adjust: impl FnOnce(&mut Options)) -> (Rig, Vec<Actor>) {
    let rig = Rig::new(adjust).await;
    let discord = &rig.discord;
    let admins: Vec<Actor> =
        (0..SERVERS).map(|_| discord.add_admin(discord.add_guild_with_channel("Server"), "Stoat")).collect();
    let original: PathBuf = seeded.join("parbot.db");
    if !original.exists() {
        seed(&original, &admins, &rig).await;
    }
    std::fs::copy(original, rig.folder.path().join("parbot.db")).unwrap();
    std::fs::File::open(rig.folder.path().join("parbot.db")).unwrap().sync_all().unwrap();
    (rig.with_parbot().await, admins)
}

/// Each second, a member solves in five servers that have their post, which queues an edit of each. Returns how
/// many did.
async fn solve_as_posted(rig: &Rig, admins: &[Actor], seconds: usize) -> u64 {
    let mut tick = tokio::time::interval(Duration::from_millis(200));
    let mut waiting = admins.iter().peekable();
    for _ in 0..seconds * 5 {
        tick.tick().await;
        let Some(post) = waiting.peek().and_then(|admin| rig.discord.bot_messages(admin.channel).pop())
        else {
            continue;
        };
        let scramble: Position =
            post.text().split('`').find_map(|code| code.parse().ok()).expect("a scramble");
        let admin = waiting.next().expect("the server that was looked at");
        drop(admin.slash(&format!("/submit puzzle:reels moves:{}", scramble.nudges_alone())));
    }
    (admins.len() - waiting.len()) as u64
}

pub async fn latency_while_posting() {
    let seeded = tempfile::tempdir().unwrap();
    pairs(
        LATENCY_COLUMNS,
        |a, b| a - b,
        async |parbot| {
            if !parbot {
                return quiet_p99(false).await;
            }
            let (rig, admins) = crowded(seeded.path(), |_| {}).await;
            let players = seated(&rig).await;
            rig.go_to(due());
            let (p99, solves) = tokio::join!(steady_p99(&players), solve_as_posted(&rig, &admins, 10));
            println!("    {} posts and {solves} solves meanwhile", rig.discord.counts().posts - 1);
            rig.finish().await;
            p99
        },
    )
    .await;
}

pub async fn fan_out() {
    let seeded = tempfile::tempdir().unwrap();
    let (rig, admins) = crowded(seeded.path(), |options| {
        (options.latency, options.rate_limits) = (Duration::from_millis(250), true)
    })
    .await;
    println!(
        "connected to 10,000 servers on {} shards: {:.1} MiB",
        rig.discord.counts().identifies,
        rig.mib("VmRSS")
    );
    rig.go_to(due());
    let started = Instant::now();
    let mut tick = tokio::time::interval(Duration::from_secs(1) / CHAT_PER_SECOND);
    let chat = async {
        for admin in admins.iter().cycle().take(600 * CHAT_PER_SECOND as usize) {
            if rig.discord.counts().posts > SERVERS as u64 {
                break;
            }
            tick.tick().await;
            admin.say("Has anyone made par today?");
        }
    };
    let ((), solves) = tokio::join!(chat, solve_as_posted(&rig, &admins, 190));
    let seconds = started.elapsed().as_secs_f64();
    assert!(
        admins.iter().all(|admin| rig.discord.bot_messages(admin.channel).len() == 1),
        "each server has one post"
    );
    println!("{SERVERS} posts in {seconds:.1} s: {:.1} a second", SERVERS as f64 / seconds);
    let edits = || rig.discord.requests("PATCH /channels");
    println!("edits queued meanwhile: {solves}, of them sent: {}", edits());
    while edits() < solves {
        let sent = edits();
        rig.discord.wait_until("the next edit", |_| edits() > sent).await;
    }
    println!("all edits were sent {:.1} s after the last post", started.elapsed().as_secs_f64() - seconds);
    let counts = rig.discord.counts();
    println!("429s: {}, of them global: {}", counts.rate_limited, counts.globally_rate_limited);
    println!("memory: {:.1} MiB, peak {:.1}", rig.mib("VmRSS"), rig.mib("VmHWM"));
    rig.finish().await;
}
