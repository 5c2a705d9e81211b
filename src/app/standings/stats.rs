//! `/stats`.

use super::divisions;
use crate::app::reply::Outcome;
use crate::app::{App, Result};
use crate::game::ids::{Participant, UserId};
use crate::game::player::Player;
use crate::game::standings::{Season, Total};
use crate::game::{Date, Time};
use crate::puzzle::Kind;
use crate::request::Caller;
use crate::store::{days, learning, players, ratings, results, streaks, totals};
use crate::view;
use crate::view::calendar::Calendar;
use crate::view::message::Message;
use crate::view::stats::Stats;

impl App {
    /// Another month of a calendar that is being looked at.
    pub(crate) async fn calendar(
        &self,
        caller: &Caller,
        user: UserId,
        date: Date,
        now: Time,
    ) -> Result<Outcome> {
        let named = players::named(&mut *self.store.read().await?, caller.server, user).await?;
        let player = match user == caller.player.id {
            true => caller.player.clone(),
            false => named.unwrap_or(Player { id: user, name: String::new() }),
        };
        self.stats(caller, player, Some(date), false, now).await.map(Outcome::replace)
    }

    /// Shows the month of a date, or else this month. `picks_day` adds a button for each day in that date's half of it.
    pub(crate) async fn stats(
        &self,
        caller: &Caller,
        player: Player,
        date: Option<Date>,
        picks_day: bool,
        now: Time,
    ) -> Result<Message> {
        let server = caller.server;
        let today = self.today(server, now).await?;
        self.refresh_ratings(server).await?;
        let mut db = self.store.read().await?;
        let mut totals = [Total::default(); 3];
        for (total, season) in
            totals.iter_mut().zip([Some(Season::week_of(today)), Some(Season::month_of(today)), None])
        {
            *total = totals::list(&mut db, server, season, None, Some(player.id))
                .await?
                .pop()
                .map(|row| row.1)
                .unwrap_or_default();
        }
        let [week, month, all] = totals;
        let streak = streaks::list(&mut db, server, Some(player.id), now)
            .await?
            .pop()
            .map(|row| row.1)
            .unwrap_or_default();
        let first = days::first_date(&mut db, server).await?.unwrap_or(today).min(today);
        let shown = date.unwrap_or(today).clamp(first, today);
        let dates = Season::month_of(shown).dates();
        let calendar = Calendar {
            shown,
            history: first..=today,
            open: days::live(&mut db, server, now).await?.map(|day| day.date),
            puzzles: days::puzzles(&mut db, server, dates.clone()).await?,
            scores: results::of_player(&mut db, server, player.id, dates).await?,
        };
        let rating = ratings::get(&mut db, server, Participant::Member(player.id)).await?;
        let is_excluded = self.is_excluded(&mut db, server, player.id).await?;
        let is_own = player.id == caller.player.id;
        let divisions_won = divisions::count_won(&mut db, server, player.id, today).await?;
        // A level is earned in other servers too, so only its member sees it.
        let mut levels = Vec::new();
        for &kind in Kind::ALL.iter().filter(|_| is_own) {
            levels.extend(learning::climber(&mut db, player.id, kind).await?.map(|climber| (kind, climber)));
        }
        let stats = Stats {
            divisions_won,
            levels,
            player,
            is_own,
            is_excluded,
            week,
            month,
            all,
            streak,
            rating,
            calendar,
        };
        Ok(view::stats::show(caller.language, &stats, picks_day))
    }
}
