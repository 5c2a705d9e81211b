//! `/stats`.

use chrono::Days;

use super::tables::ratings;
use crate::app::reply::Outcome;
use crate::app::{App, Result};
use crate::game::Time;
use crate::game::player::Player;
use crate::game::standings::{Season, Total};
use crate::request::Caller;
use crate::store::{results, streaks, totals};
use crate::view;
use crate::view::stats::Stats;

const DAYS_IN_THE_CHART: u64 = 28;

impl App {
    pub(crate) async fn stats(&self, caller: &Caller, player: Player, now: Time) -> Result<Outcome> {
        let server = caller.server;
        let today = self.today(server, now).await?;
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
        let dates = today - Days::new(DAYS_IN_THE_CHART - 1)..=today;
        let recent = results::of_player(&mut db, server, player.id, dates.clone()).await?;
        let rating = ratings(&mut db, server).await?.remove(&player.id);
        let is_excluded = self.is_excluded(&mut db, server, player.id).await?;
        let is_own = player.id == caller.player.id;
        Ok(Outcome::private(view::stats::show(
            caller.language,
            &Stats { player, is_own, is_excluded, week, month, all, streak, rating, dates, recent },
        )))
    }
}
