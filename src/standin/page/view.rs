//! All that one player sees, pushed to the browser whenever it changes.

use std::time::Duration;

use axum::extract::ws::{self, WebSocket};
use axum::extract::{self, Query, WebSocketUpgrade};
use axum::response::Response;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::Stage;
use crate::standin::model::merged;
use crate::standin::model::rights::MANAGE_GUILD;
use crate::standin::rules::commands::is_open_to;
use crate::standin::state::State;
use crate::standin::{Message, StandIn};

const MESSAGES_SHOWN: usize = 100;
/// The clock moves without telling anyone.
const CLOCK_TICK: Duration = Duration::from_secs(5);
/// Changes that come in a burst are shown together.
const PAUSE: Duration = Duration::from_millis(25);

/// The player and the channel that the browser asks for.
#[derive(Clone, Copy, Deserialize)]
pub struct Seat {
    player: Option<u64>,
    channel: Option<u64>,
}

impl Seat {
    /// The player and the channel. Any that is not on the stage gives way to the stage's first.
    pub fn on(self, stage: &Stage, state: &State) -> (u64, u64) {
        let player = self.player.filter(|player| stage.players.contains(player));
        let channel = self.channel.filter(|&channel| state.world.guild_of(channel) == Some(stage.guild));
        (player.unwrap_or(stage.players[0]), channel.unwrap_or(stage.channel))
    }
}

pub async fn live(
    extract::State(stand_in): extract::State<StandIn>,
    Query(seat): Query<Seat>,
    upgrade: WebSocketUpgrade,
) -> Response {
    upgrade.on_upgrade(async move |socket| {
        push_views(&stand_in, seat, socket).await;
    })
}

async fn push_views(stand_in: &StandIn, seat: Seat, mut socket: WebSocket) -> Option<()> {
    loop {
        let changed = stand_in.changed();
        let view = stand_in.state().view(seat)?;
        socket.send(ws::Message::text(view.to_string())).await.ok()?;
        tokio::select! {
            _ = tokio::time::timeout(CLOCK_TICK, changed) => tokio::time::sleep(PAUSE).await,
            // The page says nothing here but goodbye.
            _ = socket.recv() => return None,
        }
    }
}

impl State {
    /// `None` until the page is opened. Ids are strings, as they do not fit JavaScript's numbers.
    pub(super) fn view(&mut self, seat: Seat) -> Option<Value> {
        self.page.as_mut()?.views_made += 1;
        let (page, world) = (self.page.as_ref()?, &self.world);
        let (stage, guild) = (&page.stage, &world.guilds[&page.stage.guild]);
        let (player, channel) = seat.on(stage, self);

        let players = stage.players.iter().map(|&id| {
            let admin = world.may(id, channel, MANAGE_GUILD);
            json!({ "id": id.to_string(), "name": world.users[&id].name, "admin": admin })
        });
        let rights = world.rights(player, channel);
        let commands =
            self.commands.iter().map(|it| merged(it.clone(), json!({ "open": is_open_to(it, rights) })));
        let public = self.history(channel).rev().take(MESSAGES_SHOWN);
        let direct =
            world.users[&player].dm_channel.into_iter().flat_map(|dms| self.private_messages(player, dms));
        Some(json!({
            "serial": page.views_made, "now": self.now().timestamp_millis(), "notice": stage.notice,
            "guild": guild.name, "player": player.to_string(), "channel": channel.to_string(),
            "online": self.gateway.is_fully_connected(),
            "players": players.collect::<Value>(),
            "commands": commands.collect::<Value>(),
            "users": names(guild.members.keys().map(|id| (id, &world.users[id].name))),
            "roles": names(guild.roles.iter().map(|(id, role)| (id, &role.name))),
            "channels": names(guild.channels.iter().map(|id| (id, &world.channels[id].name))),
            "messages": self.transcript(public.chain(self.private_messages(player, channel))),
            "dms": self.transcript(self.direct_messages(player).rev().take(MESSAGES_SHOWN).chain(direct)),
        }))
    }

    /// Oldest first, with nothing withheld.
    fn transcript<'a>(&self, messages: impl Iterator<Item = &'a Message>) -> Value {
        let mut messages: Vec<&Message> = messages.collect();
        messages.sort_by_key(|message| message.id);
        let show = |message: &Message| {
            let mut json = self.message_json(message, "");
            if let Some(parent) = message.reply_to.and_then(|id| self.messages.get(&id)) {
                json["quoted"] =
                    json!({ "author": self.world.user_json(parent.author), "text": parent.text() });
            }
            json
        };
        messages.into_iter().map(show).collect()
    }
}

fn names<'a>(named: impl Iterator<Item = (&'a u64, &'a String)>) -> Map<String, Value> {
    named.map(|(id, name)| (id.to_string(), name.as_str().into())).collect()
}
