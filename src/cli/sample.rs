//! The playground's sample history: a few weeks of made-up play, put through the app like any other.

use chrono::{TimeDelta, Timelike};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::{
    app::{App, channel::AlwaysUsable, outbox::Delivery, reply::Reply},
    game::{
        ids::{ChannelId, EventId, MessageId, ServerId, UserId},
        player::Player,
        scramble::Scramble,
    },
    request::{Caller, Request, Setup},
    store,
};

const DAYS: i64 = 24;

pub(super) struct Habit {
    pub player: Player,
    /// The chance of playing on a day.
    pub turnout: f64,
    /// The chance of making par.
    pub skill: f64,
    pub plays_today: bool,
}

impl Habit {
    pub(super) fn new(user: u64, name: &str, turnout: f64, skill: f64) -> Self {
        Self {
            player: Player { id: UserId::new(user), name: name.to_owned() },
            turnout,
            skill,
            plays_today: false,
        }
    }
}

/// Plays up to the present by moving the app's clock, and leaves today's post in the outbox.
pub(super) async fn play_history(app: &App, guild: u64, channel: u64, habits: &[Habit]) -> store::Result<()> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let now = app.clock().now();
    let mut last_event = EventId(0);
    let mut caller = |habit: &Habit| {
        last_event = EventId::at(app.clock().now()).max(EventId(last_event.0 + 1));
        let (server, channel) = (ServerId::new(guild), ChannelId::new(channel));
        Caller { event: last_event, server, channel, player: habit.player.clone(), is_admin: true }
    };

    app.clock().set(now - TimeDelta::days(DAYS));
    // Posting at the hour just gone leaves today's daily open for most of a day.
    let setup = Setup { time: Some(format!("{}:00", now.hour())), ..Setup::default() };
    app.handle(&caller(&habits[0]), Request::Setup(setup), &AlwaysUsable).await;

    for days_ago in (0..=DAYS).rev() {
        app.clock().set(now - TimeDelta::days(days_ago));
        app.run_jobs(true, || {}).await?;
        if days_ago > 0 {
            for item in app.claim(1).await? {
                app.note_delivery(&item, &Delivery::Sent(MessageId(item.id))).await?;
            }
        }
        let dailies = app.open_dailies(ServerId::new(guild)).await?;
        let mut players = Vec::new();
        for habit in habits.iter().filter(|habit| days_ago > 0 || habit.plays_today) {
            let mut solves = Vec::new();
            for &daily in dailies.iter().filter(|_| rng.random_bool(habit.turnout)).collect::<Vec<_>>() {
                let wasted = if rng.random_bool(habit.skill) { 0 } else { rng.random_range(1..=4) };
                solves.push((
                    daily,
                    wasted,
                    std::iter::repeat_with(|| caller(habit)).take(wasted + 2).collect(),
                ));
            }
            players.push(async {
                for (daily, wasted, callers) in solves {
                    solve(app, daily, wasted, callers).await;
                }
            });
        }
        futures_util::future::join_all(players).await;
    }
    Ok(())
}

/// Opens the board, presses its first button a few times in vain, then types the solution. Each request
/// takes the next of `callers`.
async fn solve(app: &App, daily: Scramble, wasted: usize, callers: Vec<Caller>) -> Option<()> {
    let mut callers = callers.into_iter();
    let mut send = async |request| Some(app.handle(&callers.next()?, request, &AlwaysUsable).await.reply);
    let kind = Some(daily.kind());
    let Reply::Private(board) = send(Request::Play { kind }).await? else { return None };
    for _ in 0..wasted {
        send(Request::Button(board.rows.first()?.first()?.id.clone())).await;
    }
    send(Request::Submit { moves: daily.position.solve().ok()?.to_string(), kind }).await.map(drop)
}
