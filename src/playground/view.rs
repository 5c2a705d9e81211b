//! The JSON that describes all that one player sees, and the websocket that pushes it after every change.

use std::collections::BTreeMap;
use std::sync::PoisonError;
use std::time::Duration;

use axum::extract::ws::{self, WebSocket};
use axum::extract::{Query, State, WebSocketUpgrade};
use axum::response::Response;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Page, Playground};
use crate::standin::{Actor, StandIn};

const MESSAGES_SHOWN: usize = 100;
/// The page shows the time, so a view is sent this often even if nothing else changes.
const REFRESH_INTERVAL: Duration = Duration::from_secs(5);
/// The wait after a change, so that a burst of changes is sent as one view.
const DEBOUNCE: Duration = Duration::from_millis(25);

/// The player and the channel that the browser has selected.
#[derive(Clone, Copy, Deserialize)]
pub struct Selection {
    player: Option<u64>,
    channel: Option<u64>,
}

impl Page {
    /// The selected player in the selected channel. A missing, unknown or hidden one is replaced by the default.
    pub(super) fn actor(&self, discord: &StandIn, selection: Selection) -> Actor {
        let options = &self.options;
        let player =
            selection.player.filter(|player| options.players.contains(player)).unwrap_or(options.players[0]);
        let channel = selection.channel.filter(|&id| discord.shows_channel(options.guild, player, id));
        discord.actor(player, channel.unwrap_or(options.channel))
    }

    /// Ids are sent as strings, because they do not fit JavaScript's numbers.
    pub(super) fn view(&self, actor: &Actor) -> Option<Value> {
        // The lock is held while the snapshot is taken, so that a higher serial never has older content.
        let mut serial = self.last_serial.lock().unwrap_or_else(PoisonError::into_inner);
        *serial += 1;
        let snapshot = actor.snapshot(MESSAGES_SHOWN)?;

        let players = self.options.players.iter().filter_map(|id| {
            let member = snapshot.members.get(id)?;
            Some(json!({ "id": id.to_string(), "name": member.name, "admin": member.is_admin }))
        });
        let commands = snapshot.commands.into_iter().map(|(mut command, allowed)| {
            command["open"] = allowed.into();
            command
        });
        let user_names: BTreeMap<_, _> =
            snapshot.members.iter().map(|(id, member)| (id, &member.name)).collect();
        let listed = self.options.listed_role.and_then(|role| {
            let holders = snapshot.members.iter().filter(|(_, member)| member.roles.contains(&role));
            let holders: Vec<String> = holders.map(|(id, _)| id.to_string()).collect();
            Some(json!({ "name": snapshot.role_names.get(&role)?, "holders": holders }))
        });
        Some(json!({
            "listed_role": listed,
            "locale": snapshot.locale,
            "languages": self.options.languages,
            "serial": *serial,
            "now": snapshot.now.timestamp_millis(),
            "notice": self.options.notice,
            "guild": snapshot.guild_name,
            "player": actor.id.to_string(),
            "channel": actor.channel.to_string(),
            "online": snapshot.bot_online,
            "players": players.collect::<Value>(),
            "commands": commands.collect::<Value>(),
            "users": user_names,
            "roles": snapshot.role_names,
            "channels": snapshot.channel_names,
            "threads": snapshot.threads.iter().map(u64::to_string).collect::<Value>(),
            "messages": snapshot.messages,
            "dms": snapshot.direct_messages,
        }))
    }
}

pub async fn live(
    State(playground): State<Playground>,
    Query(selection): Query<Selection>,
    upgrade: WebSocketUpgrade,
) -> Response {
    upgrade.on_upgrade(async move |socket| {
        push_views(&playground, selection, socket).await;
    })
}

/// Returns when the browser disconnects, or at once if the page is not open yet.
async fn push_views(playground: &Playground, selection: Selection, mut socket: WebSocket) -> Option<()> {
    let (page, discord) = (playground.page().ok()?, playground.discord());
    loop {
        let changed = discord.changed();
        let view = page.view(&page.actor(discord, selection))?;
        socket.send(ws::Message::text(view.to_string())).await.ok()?;
        tokio::select! {
            _ = tokio::time::timeout(REFRESH_INTERVAL, changed) => tokio::time::sleep(DEBOUNCE).await,
            // The only frame that the page sends on this socket is the closing one.
            _ = socket.recv() => return None,
        }
    }
}
