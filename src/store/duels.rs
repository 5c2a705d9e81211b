//! The ledger of rated duels.

use super::columns::{count, json_rows, participant, read};
use super::{Db, Result, Run};
use crate::game::ids::{RoundId, ServerId};
use crate::game::rating::{Duel, DuelOutcome};
use crate::game::round::Round;
use crate::game::{Date, Keyed};

/// The ledger is read in parts of this many, so that a long one holds neither a reader nor much memory.
const PART: i64 = 2_000;

/// The host's and the opponent's rating before and after a duel.
pub type Changes = [(u32, u32); 2];

pub async fn add(db: &mut Db, duel: &Round, date: Date, outcome: DuelOutcome) -> Result<()> {
    sqlx::query!(
        "INSERT INTO duels (round_id, server_id, date, host_id, opponent_id, outcome)
         VALUES (?, ?, ?, ?, ?, ?)",
        duel.id,
        duel.server,
        date,
        duel.host,
        duel.opponent,
        outcome
    )
    .run(db)
    .await
}

pub(super) async fn set_changes(db: &mut Db, number: i64, changes: Changes) -> Result<()> {
    let json = serde_json::json!(changes).to_string();
    sqlx::query!("UPDATE duels SET changes = ? WHERE number = ?", json, number).run(db).await
}

/// What a duel did to the ratings, if it counted when it ended.
pub async fn changes(db: &mut Db, id: RoundId) -> Result<Option<Changes>> {
    let json =
        sqlx::query_scalar!("SELECT changes FROM duels WHERE round_id = ?", id).fetch_optional(db).await?;
    json.flatten()
        .map(|json| read("change of ratings", &json, |json| serde_json::from_str(json).ok()))
        .transpose()
}

/// How many rated duels a duel's two members have had on a date.
pub async fn count_of_pair(db: &mut Db, duel: &Round, date: Date) -> Result<u32> {
    let duels = sqlx::query_scalar!(
        "SELECT count(*) FROM duels INDEXED BY duels_by_server
         WHERE server_id = ?1 AND date = ?2
           AND (host_id IN (?3, ?4) AND opponent_id IN (?3, ?4)
                OR (SELECT pair_pseudonym FROM rounds WHERE id = round_id) = ?5)",
        duel.server,
        date,
        duel.host,
        duel.opponent,
        duel.pair_pseudonym
    );
    Ok(count(duels.fetch_one(db).await?))
}

/// The next part of a server's duels, with numbers above one and up to another. Those of an excluded member count
/// for neither side.
pub async fn part(db: &mut Db, server: ServerId, after: i64, until: i64) -> Result<Vec<Duel>> {
    let json = sqlx::query_scalar!(
        r#"WITH barred AS (SELECT user_id FROM players WHERE server_id = ?1 AND excluded)
           SELECT json_group_array(json_array(number, date, host_id, opponent_id, outcome) ORDER BY number)
               AS "json!: String"
           FROM (SELECT * FROM duels INDEXED BY duels_in_order
                 WHERE server_id = ?1 AND number > ?2 AND number <= ?3
                   AND host_id NOT IN barred AND opponent_id NOT IN barred
                 ORDER BY number LIMIT ?4)"#,
        server,
        after,
        until,
        PART
    );
    let duel = |(number, date, host, opponent, outcome): (i64, String, i64, i64, String)| {
        Ok(Duel {
            number,
            date: read("date", &date, |date| date.parse().ok())?,
            host: participant(host),
            opponent: participant(opponent),
            outcome: read("outcome", &outcome, DuelOutcome::from_key)?,
        })
    };
    json_rows("ledger", &json.fetch_one(db).await?)?.into_iter().map(duel).collect()
}
