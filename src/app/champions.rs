//! Who has won weeks and months, and who should hold the champion's role.

use std::collections::HashMap;

use super::App;
use crate::game::Date;
use crate::game::ids::{RoleId, ServerId, UserId};
use crate::game::player::Player;
use crate::game::role::RoleProblem;
use crate::game::server::Server;
use crate::game::standings::{Season, Wins, rank, winners};
use crate::puzzle::Kind;
pub use crate::store::role_holders::Holder;
use crate::store::{self, Db, days, role_holders, totals};

/// What would make the champion's role be held by exactly the champions.
#[derive(Clone, Debug, Default)]
pub struct RoleChanges {
    /// The role that is set, whether or not anyone is to get it.
    pub role: Option<RoleId>,
    pub take: Vec<Holder>,
    /// Each with whether an earlier try may have given it already.
    pub give: Vec<(Holder, bool)>,
}

async fn champions(
    db: &mut Db,
    server: ServerId,
    season: Season,
    kind: Option<Kind>,
) -> store::Result<Vec<Player>> {
    Ok(winners(&rank(totals::highest(db, server, season, kind).await?))
        .iter()
        .map(|row| row.player.clone())
        .collect())
}

/// The champions of the last week that had a daily and that a later daily has ended, as its recap named them.
async fn reigning(db: &mut Db, server: ServerId) -> store::Result<Vec<Player>> {
    let Some(latest) = days::latest(db, server).await? else { return Ok(Vec::new()) };
    let Some(earlier) =
        days::until(db, server, Season::week_of(latest.date).dates().start().pred_opt()).await?
    else {
        return Ok(Vec::new());
    };
    champions(db, server, Season::week_of(earlier.date), None).await
}

pub(super) async fn role_changes(db: &mut Db, server: &Server) -> store::Result<RoleChanges> {
    let mut wanted = Vec::new();
    if let Some(role) = server.champion_role {
        wanted.extend(reigning(db, server.id).await?.iter().map(|player| Holder {
            user: player.id,
            role,
            confirmed: false,
        }));
    }
    let holders = role_holders::list(db, server.id).await?;
    let take = holders
        .iter()
        .copied()
        .filter(|holder| !wanted.contains(&Holder { confirmed: false, ..*holder }))
        .collect();
    wanted.retain(|wanted| !holders.contains(&Holder { confirmed: true, ..*wanted }));
    Ok(RoleChanges {
        role: server.champion_role,
        take,
        give: wanted.into_iter().map(|wanted| (wanted, holders.contains(&wanted))).collect(),
    })
}

impl App {
    /// Counts the wins in every season that ended before `today`.
    pub(super) async fn hall_of_fame(
        &self,
        server: ServerId,
        kind: Option<Kind>,
        today: Date,
    ) -> store::Result<Vec<(Player, Wins)>> {
        let first = days::first_date(&mut *self.store.read().await?, server).await?.unwrap_or(today);
        let mut wins: HashMap<UserId, (Player, Wins)> = HashMap::new();
        for date in first.iter_days().take_while(|&date| date < today) {
            for season in Season::all_of(date).into_iter().filter(|season| *season.dates().end() == date) {
                // A reader is taken for each season, so that a long history does not hold one.
                for player in champions(&mut *self.store.read().await?, server, season, kind).await? {
                    let (_, count) = wins.entry(player.id).or_insert((player, Wins::default()));
                    match season {
                        Season::Week(_) => count.weeks += 1,
                        Season::Month(_) => count.months += 1,
                    }
                }
            }
        }
        Ok(wins.into_values().collect())
    }

    /// Stores that a member holds a role from the bot, or may do. It is called before the role is given too.
    pub async fn note_role_held(&self, server: ServerId, holder: Holder, is_held: bool) -> store::Result<()> {
        let mut db = self.store.write().await?;
        if is_held {
            role_holders::save(&mut db, server, holder).await?;
        } else {
            role_holders::remove(&mut db, server, holder).await?;
        }
        db.commit().await
    }

    pub async fn note_role_problem(
        &self,
        server: ServerId,
        problem: Option<RoleProblem>,
    ) -> store::Result<()> {
        let mut db = self.store.write().await?;
        role_holders::set_problem(&mut db, server, problem).await?;
        db.commit().await
    }
}
