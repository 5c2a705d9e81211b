//! The playground's sample history: a few weeks of made-up play, put through the app like any other.

use chrono::{TimeDelta, Timelike};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::app::App;
use crate::app::channel::AlwaysUsable;
use crate::app::outbox::Delivery;
use crate::app::replies::ChatReply;
use crate::game::ids::{ChannelId, EventId, MessageId, ServerId, UserId};
use crate::game::player::Player;
use crate::puzzle::{Moves, Position};
use crate::request::{Caller, Request, Setup};
use crate::store;

pub(super) const DAYS: i64 = 24;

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

/// Plays up to the present by moving the app's clock, which must start [`DAYS`] ago, and leaves today's post in the outbox.
pub(super) async fn play_history(app: &App, guild: u64, channel: u64, habits: &[Habit]) -> store::Result<()> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let now = app.clock().now() + TimeDelta::days(DAYS);
    let mut last_event = EventId(0);
    let mut caller = |habit: &Habit| {
        last_event = EventId::at(app.clock().now()).max(EventId(last_event.0 + 1));
        let (server, channel) = (ServerId::new(guild), ChannelId::new(channel));
        Caller {
            event: last_event,
            server,
            channel,
            player: habit.player.clone(),
            language: Default::default(),
            is_admin: true,
            screen: None,
        }
    };

    // Posting at the hour just gone leaves today's daily open for most of a day.
    let setup = Setup { time: Some(format!("{}:00", now.hour())), ..Setup::default() };
    app.handle(&caller(&habits[0]), Request::Setup(setup), &AlwaysUsable).await;

    for days_ago in (0..=DAYS).rev() {
        app.clock().set(now - TimeDelta::days(days_ago));
        app.run_jobs(true, || {}).await?;
        if days_ago > 0 {
            for item in app.claim(1, 0).await? {
                app.note_delivery(&item, &Delivery::Sent(MessageId(item.id))).await?;
            }
        }
        let Some(day) = app.live_day(ServerId::new(guild)).await? else { continue };
        let mut replies = Vec::new();
        for daily in &day.dailies {
            let solutions = solutions(daily.position);
            for habit in habits.iter().filter(|habit| days_ago > 0 || habit.plays_today) {
                let known = if rng.random_bool(habit.skill) {
                    solutions.first()
                } else {
                    solutions[1..].choose(&mut rng)
                };
                if let Some(moves) = known.filter(|_| rng.random_bool(habit.turnout)) {
                    replies.push((
                        caller(habit),
                        ChatReply { to: MessageId(0), date: Some(day.date), text: moves.to_string() },
                    ));
                }
            }
        }
        futures_util::future::join_all(replies.iter().map(|(caller, reply)| app.handle_reply(caller, reply)))
            .await;
    }
    Ok(())
}

/// The solutions that players of different skill would find, from an optimal one to nudges alone.
fn solutions(position: Position) -> Vec<Moves> {
    let best = position.solve().ok().map(|solution| solution.moves());
    let by_hand = position.counts().map(|counts| counts.solution().moves());
    best.into_iter().chain(by_hand).chain([position.nudges_alone()]).collect()
}
