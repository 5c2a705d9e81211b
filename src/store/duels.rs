//! The ledger of rated duels.

use super::columns::{count, json_rows, participant, read};
use super::{Db, Result, Run};
use crate::game::ids::{RoundId, ServerId};
use crate::game::rating::{Duel, DuelOutcome};
use crate::game::round::Round;
use crate::game::{Date, Keyed};

pub async fn add(db: &mut Db, server: ServerId, round: RoundId, date: Date, duel: Duel) -> Result<()> {
    sqlx::query!(
        "INSERT INTO duels (round_id, server_id, date, host_id, opponent_id, outcome)
         VALUES (?, ?, ?, ?, ?, ?)",
        round,
        server,
        date,
        duel.host,
        duel.opponent,
        duel.outcome.key()
    )
    .run(db)
    .await
}

/// How many rated duels a duel's two members have had on a date.
pub async fn count_of_pair(db: &mut Db, duel: &Round, date: Date) -> Result<u32> {
    let duels = sqlx::query_scalar!(
        "SELECT count(*) FROM duels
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

/// A server's duels in order, each with its round. Those of an excluded member count for neither side.
pub async fn ledger(db: &mut Db, server: ServerId) -> Result<Vec<(RoundId, Duel)>> {
    let json = sqlx::query_scalar!(
        r#"WITH barred AS (SELECT user_id FROM players WHERE server_id = ?1 AND excluded)
           SELECT json_group_array(json_array(round_id, host_id, opponent_id, outcome) ORDER BY number)
               AS "json!: String"
           FROM duels
           WHERE server_id = ?1 AND host_id NOT IN barred AND opponent_id NOT IN barred"#,
        server
    );
    let duel = |(round, host, opponent, outcome): (i64, i64, i64, String)| {
        let outcome = read("outcome", &outcome, DuelOutcome::from_key)?;
        Ok((RoundId(round), Duel { host: participant(host), opponent: participant(opponent), outcome }))
    };
    json_rows("ledger", &json.fetch_one(db).await?)?.into_iter().map(duel).collect()
}
