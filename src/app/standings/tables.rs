//! `/leaderboard`.

use std::collections::HashMap;

use crate::app::input::vocabulary::vocabularies;
use crate::app::reply::{Outcome, Reply};
use crate::app::{App, Result, compute};
use crate::game::division::Division;
use crate::game::ids::{ServerId, UserId};
use crate::game::player::Player;
use crate::game::rating::{self, DUELS_TO_BE_LISTED, Rating};
use crate::game::score::Score;
use crate::game::standings::{Period, Season, Total, monday_of, rank};
use crate::game::{Date, Time, typed_time};
use crate::puzzle::Kind;
use crate::request::Caller;
use crate::request::button_id::Table;
use crate::request::error::UserError;
use crate::store::{self, Db, days, divisions, duels, players, results, servers, streaks, totals};
use crate::view::leaderboard::{DailyState, Query};
use crate::view::message::Message;
use crate::view::{self};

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

pub(crate) async fn ratings(db: &mut Db, server: ServerId) -> store::Result<HashMap<UserId, Rating>> {
    let ledger = duels::ledger(db, server).await?;
    let all = compute(move || rating::ratings(ledger.into_iter().map(|(_, duel)| duel))).await;
    Ok(all.into_iter().filter_map(|(side, rating)| Some((side.member()?, rating))).collect())
}

impl App {
    /// The table that `/leaderboard` asks for. A typed week or month, such as `December`, gives the period too.
    pub(crate) async fn read_table(
        &self,
        caller: &Caller,
        period: Option<Period>,
        kind: Option<Kind>,
        typed: Option<&str>,
        now: Time,
    ) -> Result<Table> {
        let table = Table { period: period.unwrap_or(Period::Today), kind, ..Table::TODAY };
        let Some(typed) = typed else { return Ok(table) };
        let error = match self.read_date(caller, Some(typed), now).await {
            Ok(date) => return Ok(Table { date: Some(date), ..table }),
            Err(error) => error,
        };
        let today = self.today(caller.server, now).await?;
        let season = typed_time::span(typed, today, &vocabularies(caller.language)).ok_or(error)?;
        let period = match (table.period, season) {
            (Period::Today | Period::Week, Season::Week(_)) => Period::Week,
            (Period::Today | Period::Week, Season::Month(_)) => Period::Month,
            (other, _) => other,
        };
        Ok(Table { period, date: Some(*season.dates().start()), ..table })
    }

    /// One page of a table, as the caller sees it.
    pub(crate) async fn leaderboard(
        &self,
        caller: &Caller,
        table: Table,
        page: u32,
        now: Time,
    ) -> Result<Message> {
        self.table(caller, Query { table, page, viewer: Some(caller.player.id), ..Query::TODAY }, now).await
    }

    pub(crate) async fn post_table(
        &self,
        caller: &Caller,
        table: Table,
        page: u32,
        now: Time,
    ) -> Result<Outcome> {
        if !self.tables_posted.admits(caller.player.id, 1, self.steady_time()) {
            return Err(UserError::PostedTableJustNow.into());
        }
        let caller = &Caller { language: self.public_language(caller).await?, ..caller.clone() };
        Ok(Reply::Public(self.table(caller, Query { table, page, ..Query::TODAY }, now).await?).into())
    }

    async fn table(&self, caller: &Caller, mut query: Query, now: Time) -> Result<Message> {
        let (server, language, Table { period, kind, date, .. }) =
            (caller.server, caller.language, query.table);
        if date.is_some()
            && !matches!(period, Period::Today | Period::Week | Period::Division | Period::Month)
        {
            return Err(UserError::DateWithoutSeason.into());
        }
        let today = self.today(server, now).await?;
        let date = date.unwrap_or(today);
        let mut db = self.store.read().await?;
        query.divisions = divisions::count(&mut db, server, monday_of(date)).await?;
        query.is_viewer_excluded = self.is_excluded(&mut db, server, caller.player.id).await?;
        drop(db);
        if period == Period::Champions {
            return Ok(view::leaderboard::champions(
                language,
                query,
                &rank(self.hall_of_fame(server, kind, today).await?),
            ));
        }
        let season = match period {
            Period::Week | Period::Division => Some(Season::week_of(date)),
            Period::Month => Some(Season::month_of(date)),
            _ => None,
        };
        let mut db = self.store.read().await?;
        let totals = match period {
            Period::Today => day_totals(&mut db, server, date, kind).await?,
            Period::Week | Period::Month | Period::All | Period::Champions => {
                totals::list(&mut db, server, season, kind, None).await?
            }
            Period::Division => {
                let (week, count) = (monday_of(date), query.divisions.ok_or(UserError::NoDivisions(date))?);
                let own = divisions::of_member(&mut db, server, week, caller.player.id).await?;
                let chosen = query.table.division.filter(|division| division.0 <= count);
                let division = chosen.or(own).unwrap_or(Division::NEWCOMERS);
                query.table = Table { kind: None, division: Some(division), ..query.table };
                divisions::table(&mut db, server, week, division).await?
            }
            Period::Streak => {
                let mut streaks = streaks::list(&mut db, server, None, now).await?;
                streaks.retain(|(_, streak)| streak.current > 0);
                return Ok(view::leaderboard::streaks(language, query, &rank(streaks)));
            }
            Period::Rating => {
                let mut listed = Vec::new();
                for (user, rating) in ratings(&mut db, server)
                    .await?
                    .into_iter()
                    .filter(|(_, rating)| rating.duels >= DUELS_TO_BE_LISTED)
                {
                    listed
                        .extend(players::named(&mut db, server, user).await?.map(|player| (player, rating)));
                }
                return Ok(view::leaderboard::ratings(language, query, &rank(listed)));
            }
        };
        let is_paused = servers::get(&mut db, server).await?.is_some_and(|server| server.paused);
        let dates = season.map_or(date..=date, Season::dates);
        let shown =
            days::until(&mut db, server, Some(*dates.end())).await?.filter(|day| dates.contains(&day.date));
        let state = match days::live(&mut db, server, now).await? {
            _ if *dates.start() > today => DailyState::Future,
            _ if shown.as_ref().is_some_and(|day| day.voided) && period == Period::Today => {
                DailyState::Voided
            }
            _ if *dates.end() < today && shown.is_none() => DailyState::NoDaily,
            _ if *dates.end() < today => DailyState::Past,
            Some(day) if day.voided => DailyState::Voided,
            Some(_) => DailyState::Open,
            None if is_paused => DailyState::Paused,
            None => DailyState::Closed,
        };
        Ok(view::leaderboard::points(&self.ui(language), query, (date, today), state, &rank(totals)))
    }
}
