//! Each player's rating, as a summary of the ledger. A new duel changes two rows. An exclusion changes what every
//! later duel was worth, so it marks the ratings as stale, and they are worked out again before they are next read.

use serde_json::{Value, json};
use skillratings::glicko2::Glicko2Rating;

use super::columns::participant_number;
use super::{Db, Result, Run, duels};
use crate::game::Date;
use crate::game::ids::{Participant, ServerId, UserId};
use crate::game::player::Player;
use crate::game::rating::{DUELS_TO_BE_LISTED, Rating, Ratings};

/// How far a server's ratings follow its ledger.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct State {
    /// The number of the last duel that they include.
    pub until: i64,
    /// It is 0 while they are right, and rises with each thing that makes them wrong.
    pub staleness: i64,
}

pub async fn state(db: &mut Db, server: ServerId) -> Result<State> {
    let state = sqlx::query_as!(
        State,
        "SELECT rated_until AS until, ratings_stale AS staleness FROM servers WHERE id = ? AND NOT erasing",
        server
    );
    Ok(state.fetch_optional(db).await?.unwrap_or_default())
}

pub(super) async fn set_stale(db: &mut Db, server: ServerId) -> Result<()> {
    sqlx::query!("UPDATE servers SET ratings_stale = ratings_stale + 1 WHERE id = ?", server).run(db).await
}

pub async fn get(db: &mut Db, server: ServerId, player: Participant) -> Result<Option<Rating>> {
    let row = sqlx::query!(
        r#"SELECT rating, deviation, volatility, duels AS "duels: u32", last_number, last_date AS "last_date: Date"
           FROM ratings WHERE server_id = ? AND player_id = ?"#,
        server,
        player
    );
    let rating = row.map(|row| Rating {
        glicko: Glicko2Rating { rating: row.rating, deviation: row.deviation, volatility: row.volatility },
        duels: row.duels,
        last: (row.last_number, row.last_date),
    });
    Ok(rating.fetch_optional(db).await?)
}

/// The members with enough duels to be listed, of which one was on or after a date.
pub async fn listed(db: &mut Db, server: ServerId, since: Date) -> Result<Vec<(Player, Rating)>> {
    let rows = sqlx::query!(
        r#"SELECT user_id AS "id: UserId", name, rating, duels AS "duels: u32", last_number,
               last_date AS "last_date: Date"
           FROM ratings
           CROSS JOIN players ON players.server_id = ratings.server_id AND user_id = player_id
           WHERE ratings.server_id = ? AND duels >= ? AND last_date >= ?"#,
        server,
        DUELS_TO_BE_LISTED,
        since
    );
    let listed = rows.map(|row| {
        let glicko = Glicko2Rating { rating: row.rating, ..Default::default() };
        (
            Player { id: row.id, name: row.name },
            Rating { glicko, duels: row.duels, last: (row.last_number, row.last_date) },
        )
    });
    Ok(listed.fetch_all(db).await?)
}

async fn save(
    db: &mut Db,
    server: ServerId,
    ratings: impl IntoIterator<Item = (Participant, Rating)>,
) -> Result<()> {
    let row = |(player, Rating { glicko, duels, last: (number, date) }): (Participant, Rating)| {
        json!([
            participant_number(player),
            glicko.rating,
            glicko.deviation,
            glicko.volatility,
            duels,
            number,
            date.to_string()
        ])
    };
    let rows = ratings.into_iter().map(row).collect::<Value>().to_string();
    sqlx::query!(
        "INSERT OR REPLACE INTO ratings
         SELECT ?, value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value ->> 5, value ->> 6
         FROM json_each(?)",
        server,
        rows
    )
    .run(db)
    .await
}

/// Applies the duels that the ratings do not include yet, unless they are stale.
pub async fn catch_up(db: &mut Db, server: ServerId) -> Result<()> {
    let State { mut until, staleness: 0 } = state(db, server).await? else { return Ok(()) };
    loop {
        let part = duels::part(db, server, until, i64::MAX).await?;
        let Some(last) = part.last() else { break };
        until = last.number;
        for duel in part {
            let before = [get(db, server, duel.host).await?, get(db, server, duel.opponent).await?];
            let before = before.map(Option::unwrap_or_default);
            let after = duel.rate(before);
            save(db, server, [duel.host, duel.opponent].into_iter().zip(after)).await?;
            duels::set_changes(
                db,
                duel.number,
                [0, 1].map(|side| (before[side].points(), after[side].points())),
            )
            .await?;
        }
    }
    sqlx::query!(
        "UPDATE servers SET rated_until = (SELECT coalesce(max(number), 0) FROM duels WHERE server_id = ?1) WHERE id = ?1",
        server
    )
    .run(db)
    .await
}

/// Replaces stale ratings by a replay of the ledger as far as they went, and then applies the rest.
pub async fn replace(db: &mut Db, server: ServerId, ratings: Ratings) -> Result<()> {
    sqlx::query!("DELETE FROM ratings WHERE server_id = ?", server).run(db).await?;
    save(db, server, ratings).await?;
    sqlx::query!("UPDATE servers SET ratings_stale = 0 WHERE id = ?", server).run(db).await?;
    catch_up(db, server).await
}
