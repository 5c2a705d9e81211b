//! The playground's sample history: a few weeks of made-up play, put through the app like any other.

mod club;
mod contests;

use chrono::{Datelike, TimeDelta, Timelike, Weekday};
use rand::RngExt;

use self::club::{Club, crowd, solutions};
pub(super) use self::club::{Habit, Places};
use crate::app::App;
use crate::app::background::outbox::Delivery;
use crate::app::inspector::AlwaysUsable;
use crate::app::play::chat::ChatMessage;
use crate::game::ids::{MessageId, RoleId, ServerId};
use crate::request::{Admin, Request, Setup};
use crate::store;

pub(super) const DAYS: i64 = 24;
/// Two duels on each of this many days give every member enough to be listed with a rating.
const DAYS_OF_DUELS: i64 = 8;

/// Plays up to the present by moving the app's clock, which must start [`DAYS`] ago. Today's post, the champion's
/// role and the results of yesterday's round and duels are left in the outbox. The first habit is an admin's.
pub(super) async fn play_history(app: &App, places: Places, habits: &[Habit]) -> store::Result<()> {
    let (mut club, crowd) = (Club::new(app, places), crowd());
    let (now, admin) = (app.clock().now() + TimeDelta::days(DAYS), &habits[0]);
    // Posting at the hour just gone leaves today's daily open for most of a day.
    let setup = Setup {
        time: Some(format!("{}:00", now.hour())),
        champion_role: Some(Some(RoleId::new(places.champion_role))),
        ..Setup::default()
    };
    app.handle(&club.caller(admin, places.daily), Request::Setup(setup), &AlwaysUsable).await;
    for days_ago in (1..=DAYS).rev() {
        app.clock().set(now - TimeDelta::days(days_ago));
        app.run_jobs(true, || {}).await?;
        let is_busy = app.now().weekday() == Weekday::Fri;
        play_dailies(&mut club, habits.iter().chain(crowd.iter().filter(|_| is_busy))).await?;
        pretend_to_send(app).await?;
        if days_ago <= DAYS_OF_DUELS {
            for turn in [0, 1].map(|n| 2 * days_ago as usize + n) {
                let (host, distance) = (turn % habits.len(), 1 + turn / habits.len() % 2);
                contests::duel(&mut club, &habits[host], &habits[(host + distance) % habits.len()]).await?;
            }
        }
        if [1, 6].contains(&days_ago) {
            // The least skilled member's first round is too quick to believe, and the admin looks into it.
            let doubtful = habits.last().filter(|_| days_ago > 1);
            contests::round(&mut club, habits, doubtful).await?;
            if let Some(habit) = doubtful {
                club.ask(admin, Request::Admin(Admin::Inspect { player: habit.player.clone(), date: None }))
                    .await;
            }
        }
    }
    app.clock().set(now);
    app.run_jobs(true, || {}).await?;
    // The crowd plays today too, so that there are divisions again after skipping to the next week.
    play_dailies(&mut club, habits.iter().filter(|habit| habit.plays_today).chain(&crowd)).await
}

async fn play_dailies(
    club: &mut Club<'_>,
    habits: impl Iterator<Item = &Habit> + Clone,
) -> store::Result<()> {
    let app = club.app;
    let Some(day) = app.live_day(ServerId::new(club.places.guild)).await? else { return Ok(()) };
    let mut replies = Vec::new();
    for daily in &day.dailies {
        let solutions = solutions(daily.position);
        for habit in habits.clone() {
            if let Some(text) = club.answer(habit, &solutions).filter(|_| club.rng.random_bool(habit.turnout))
            {
                replies.push((
                    club.caller(habit, club.places.daily),
                    ChatMessage {
                        to: None,
                        date: Some(day.date),
                        is_about_round: false,
                        text,
                        is_greeting: false,
                    },
                ));
            }
        }
    }
    futures_util::future::join_all(replies.iter().map(|(caller, reply)| app.handle_chat(caller, reply)))
        .await;
    Ok(())
}

/// Empties the outbox as if Discord had taken it all. A post's edit is due only a while after the post.
async fn pretend_to_send(app: &App) -> store::Result<()> {
    for wait in [TimeDelta::minutes(2), TimeDelta::zero()] {
        for item in app.claim(100, 100).await? {
            app.note_delivery(&item, &Delivery::Sent(MessageId(item.id))).await?;
        }
        app.clock().advance(wait);
    }
    Ok(())
}
