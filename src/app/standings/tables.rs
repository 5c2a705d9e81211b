//! `/leaderboard`.

use chrono::Days;

use crate::app::input::vocabulary::vocabularies;
use crate::app::reply::{Outcome, Reply};
use crate::app::{App, Result};
use crate::game::division::Division;
use crate::game::ids::ServerId;
use crate::game::player::Player;
use crate::game::rating::DAYS_LISTED;
use crate::game::score::Score;
use crate::game::standings::{Page, Period, Season, Total, monday_of};
use crate::game::{Date, Time, typed_time};
use crate::puzzle::Kind;
use crate::request::Caller;
use crate::request::button_id::Table;
use crate::request::error::UserError;
use crate::store::day_table::DayTable;
use crate::store::{self, Db, days, divisions, ratings, results, servers, streaks, totals};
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
        let (page, viewer) = ((query.page, query.page_length()), query.viewer);
        match period {
            Period::Champions => {
                let wins = self.hall_of_fame(server, kind, today).await?;
                return Ok(view::leaderboard::champions(language, query, &Page::of(wins, page, viewer)));
            }
            Period::Rating => {
                self.refresh_ratings(server).await?;
                let listed =
                    ratings::listed(&mut *self.store.read().await?, server, today - Days::new(DAYS_LISTED))
                        .await?;
                return Ok(view::leaderboard::ratings(language, query, &Page::of(listed, page, viewer)));
            }
            Period::Streak => {
                let mut streaks = streaks::list(&mut *self.store.read().await?, server, None, now).await?;
                streaks.retain(|(_, streak)| streak.current > 0);
                return Ok(view::leaderboard::streaks(language, query, &Page::of(streaks, page, viewer)));
            }
            _ => {}
        }
        let season = match period {
            Period::Week | Period::Division => Some(Season::week_of(date)),
            Period::Month => Some(Season::month_of(date)),
            _ => None,
        };
        let mut db = self.store.read().await?;
        let dates = season.map_or(date..=date, Season::dates);
        let shown =
            days::until(&mut db, server, Some(*dates.end())).await?.filter(|day| dates.contains(&day.date));
        let page = match period {
            Period::Today if shown.as_ref().is_some_and(|day| day.is_recent(now)) => {
                DayTable { server, date, kind }.page(&mut db, page, viewer).await?
            }
            Period::Today => Page::of(day_totals(&mut db, server, date, kind).await?, page, viewer),
            Period::Division => {
                let (week, count) = (monday_of(date), query.divisions.ok_or(UserError::NoDivisions(date))?);
                let own = divisions::of_member(&mut db, server, week, caller.player.id).await?;
                let chosen = query.table.division.filter(|division| division.0 <= count);
                let division = chosen.or(own).unwrap_or(Division::NEWCOMERS);
                query.table = Table { kind: None, division: Some(division), ..query.table };
                Page::of(divisions::table(&mut db, server, week, division).await?, page, viewer)
            }
            _ => Page::of(totals::list(&mut db, server, season, kind, None).await?, page, viewer),
        };
        let is_paused = servers::get(&mut db, server).await?.is_some_and(|server| server.paused);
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
        Ok(view::leaderboard::points(&self.ui(language), query, (date, today), state, &page))
    }
}
