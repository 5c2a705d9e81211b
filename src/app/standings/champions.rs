//! Who has won weeks and months, and who should hold the champion's role.

use std::collections::HashMap;
use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::timeout;

use crate::app::App;
use crate::app::inspector::ChannelInspector;
use crate::game::Date;
use crate::game::ids::{RoleId, ServerId, UserId};
use crate::game::player::Player;
use crate::game::role::RoleProblem;
use crate::game::server::Server;
use crate::game::standings::{Placed, Season, Total, Wins, rank, winners};
use crate::puzzle::Kind;
use crate::request::Caller;
use crate::request::button_id::DestructiveAction;
pub use crate::store::role_holders::Holder;
use crate::store::{self, Db, days, players, role_holders, totals};

/// An erasure waits this long for Discord to take the champion's role back.
const TAKING_BACK_TIME: Duration = Duration::from_secs(10);

/// What would make the champion's role be held by exactly the champions.
#[derive(Clone, Debug, Default)]
pub struct RoleChanges {
    /// The role that is set, whether or not anyone is to get it.
    pub role: Option<RoleId>,
    pub take: Vec<Holder>,
    /// All the champions. A record cannot tell who has the role, since a member loses it by leaving and a restored
    /// backup may be older than it.
    pub give: Vec<Holder>,
}

async fn champions(
    db: &mut Db,
    server: ServerId,
    season: Season,
    kind: Option<Kind>,
) -> store::Result<Vec<Placed<Total>>> {
    Ok(winners(&rank(totals::highest(db, server, season, kind).await?)).to_vec())
}

/// The champions of the last week that had a daily and that a later daily has ended, as its recap named them.
async fn reigning(db: &mut Db, server: ServerId) -> store::Result<Vec<Placed<Total>>> {
    let Some(latest) = days::latest(db, server).await? else { return Ok(Vec::new()) };
    let Some(earlier) =
        days::until(db, server, Season::week_of(latest.date).dates().start().pred_opt()).await?
    else {
        return Ok(Vec::new());
    };
    champions(db, server, Season::week_of(earlier.date), None).await
}

pub(crate) async fn role_changes(db: &mut Db, server: &Server) -> store::Result<RoleChanges> {
    let mut give = Vec::new();
    if let Some(role) = server.champion_role {
        let champions = reigning(db, server.id).await?;
        give.extend(champions.iter().map(|row| Holder { server: server.id, user: row.player.id, role }));
    }
    let mut take = role_holders::in_server(db, server.id).await?;
    take.retain(|holder| !give.contains(holder));
    Ok(RoleChanges { role: server.champion_role, take, give })
}

impl App {
    /// Takes the champion's role from those whom an action is about to erase. Returns whether none of them keeps it.
    pub(crate) async fn take_back_roles(
        &self,
        caller: &Caller,
        action: &DestructiveAction,
        discord: &impl ChannelInspector,
    ) -> store::Result<bool> {
        let mut db = self.store.read().await?;
        let own = caller.player.id;
        let (servers, user) = match action {
            DestructiveAction::EraseServer => (vec![caller.server], None),
            DestructiveAction::Forget(user) => (vec![caller.server], Some(*user)),
            DestructiveAction::EraseMe => (players::servers_of(&mut db, own).await?, Some(own)),
            _ => return Ok(true),
        };
        let mut holders = Vec::new();
        for server in servers {
            holders.extend(role_holders::in_server(&mut db, server).await?);
        }
        drop(db);
        holders.retain(|holder| user.is_none_or(|user| user == holder.user));
        let taking = join_all(holders.into_iter().map(|holder| discord.take_role(holder)));
        Ok(timeout(TAKING_BACK_TIME, taking).await.is_ok_and(|taken| !taken.contains(&false)))
    }

    /// Counts the wins in every season that ended before `today`.
    pub(crate) async fn hall_of_fame(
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
                for Placed { player, record, .. } in
                    champions(&mut *self.store.read().await?, server, season, kind).await?
                {
                    let (_, count) = wins.entry(player.id).or_insert((player, Wins::default()));
                    count.reached_at = record.reached_at;
                    match season {
                        Season::Week(_) => count.weeks += 1,
                        Season::Month(_) => count.months += 1,
                    }
                }
            }
        }
        Ok(wins.into_values().collect())
    }

    /// Stores that a member is about to get a role. Returns false if their data has been erased meanwhile.
    pub async fn note_role_given(&self, holder: Holder) -> store::Result<bool> {
        let mut db = self.store.write().await?;
        let is_known = role_holders::save(&mut db, holder).await?;
        db.commit().await?;
        Ok(is_known)
    }

    pub async fn note_role_taken(&self, holder: Holder) -> store::Result<()> {
        let mut db = self.store.write().await?;
        role_holders::remove(&mut db, holder).await?;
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
