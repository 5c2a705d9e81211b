//! `/leaderboard` and `/stats`.

use chrono::Days;

use super::reply::Outcome;
use super::{App, Result};
use crate::game::ids::ServerId;
use crate::game::player::Player;
use crate::game::score::Score;
use crate::game::standings::{Period, Season, Total, rank};
use crate::game::{Date, Time};
use crate::puzzle::Kind;
use crate::request::Caller;
use crate::store::{self, Db, days, results, servers, streaks, totals};
use crate::view::leaderboard::{DailyState, Query};
use crate::view::message::Message;
use crate::view::stats::Stats;
use crate::view::{self};

const DAYS_IN_THE_CHART: u64 = 28;

async fn day_totals(
    db: &mut Db,
    server: ServerId,
    date: Date,
    kind: Option<Kind>,
) -> store::Result<Vec<(Player, Total)>> {
    let mut results = results::of_day(db, server, date).await?;
    results.retain(|(_, score)| kind.is_none_or(|kind| kind == score.kind));
    let total = |own: &[(Player, Score)]| {
        (own[0].0.clone(), Total::of(&own.iter().map(|(_, score)| *score).collect::<Vec<_>>()))
    };
    Ok(results.chunk_by(|a, b| a.0.id == b.0.id).map(total).collect())
}

impl App {
    pub(super) async fn leaderboard(&self, caller: &Caller, query: Query, now: Time) -> Result<Message> {
        let (server, user) = (caller.server, caller.player.id);
        let today = self.today(server, now).await?;
        let mut db = self.store.read().await?;
        let totals = match query.period {
            Period::Today => day_totals(&mut db, server, today, query.kind).await?,
            Period::Week => {
                totals::list(&mut db, server, Some(Season::week_of(today)), query.kind, None).await?
            }
            Period::Month => {
                totals::list(&mut db, server, Some(Season::month_of(today)), query.kind, None).await?
            }
            Period::All => totals::list(&mut db, server, None, query.kind, None).await?,
            Period::Streak => {
                let mut streaks = streaks::list(&mut db, server, None, now).await?;
                streaks.retain(|(_, streak)| streak.current > 0);
                return Ok(view::leaderboard::streaks(caller.language, query, user, &rank(streaks)));
            }
        };
        let is_paused = servers::get(&mut db, server).await?.is_some_and(|server| server.paused);
        let state = match days::live(&mut db, server, now).await? {
            Some(day) if day.voided => DailyState::Voided,
            Some(_) => DailyState::Open,
            None if is_paused => DailyState::Paused,
            None => DailyState::Closed,
        };
        Ok(view::leaderboard::points(&self.ui(caller.language), query, (today, state), user, &rank(totals)))
    }

    pub(super) async fn stats(&self, caller: &Caller, player: Player, now: Time) -> Result<Outcome> {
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
        Ok(Outcome::private(view::stats::show(
            caller.language,
            &Stats { player, week, month, all, streak, dates, recent },
        )))
    }
}
