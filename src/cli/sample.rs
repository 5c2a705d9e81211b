//! The playground's sample history: a few weeks of made-up play, put through the app like any other.

use chrono::{TimeDelta, Timelike};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::{
    app::{App, channel::AlwaysUsable, outbox::Delivery},
    game::{
        day::Daily,
        ids::{AttemptId, ChannelId, EventId, MessageId, ServerId, UserId},
        player::Player,
    },
    request::{Caller, Request, Setup, button_id::ButtonId},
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
            let mut requests = Vec::new();
            for &daily in dailies.iter().filter(|_| rng.random_bool(habit.turnout)).collect::<Vec<_>>() {
                let slips = if rng.random_bool(habit.skill) { 0 } else { rng.random_range(1..=4) };
                requests.extend(solve(daily, slips, || caller(habit)));
            }
            players.push(async {
                for (caller, request) in requests {
                    app.handle(&caller, request, &AlwaysUsable).await;
                }
            });
        }
        futures_util::future::join_all(players).await;
    }
    Ok(())
}

/// Opens the board, presses the first button a few times in vain, then types the solution.
fn solve(daily: Daily, slips: usize, mut caller: impl FnMut() -> Caller) -> Vec<(Caller, Request)> {
    let opener = caller();
    let attempt = AttemptId(opener.event.0);
    let slip = Request::Button(ButtonId::Press(attempt, daily.position.board().presses()[0].to_string()));
    let solution = Request::TypedMoves { attempt, moves: crate::game::deal::answer(daily.position) };
    let rest = std::iter::repeat_n(slip, slips).chain([solution]).map(|request| (caller(), request));
    [(opener, Request::Play { kind: Some(daily.kind()) })].into_iter().chain(rest).collect()
}
