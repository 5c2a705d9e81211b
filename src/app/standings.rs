//! `/leaderboard` and `/stats`.

use chrono::Days;

use super::{App, Result, reply::Outcome};
use crate::{
    game::{
        Date, Time,
        ids::ServerId,
        player::Player,
        score::Score,
        standings::{Period, Season, Total, rank},
    },
    puzzle::Kind,
    request::Caller,
    store::{self, Db, results, streaks, totals},
    view::{self, leaderboard::Query, message::Message, stats::Stats},
};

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
                let streaks = streaks::list(&mut db, server, None, now).await?;
                return Ok(view::leaderboard::streaks(query, user, &rank(streaks)));
            }
        };
        Ok(view::leaderboard::points(query, today, user, &rank(totals)))
    }

    pub(super) async fn stats(&self, server: ServerId, player: Player, now: Time) -> Result<Outcome> {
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
        Ok(Outcome::private(view::stats::show(&Stats { player, week, month, all, streak, dates, recent })))
    }
}
