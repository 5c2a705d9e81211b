//! Discord's users and members, turned into the app's players and callers.

use serenity::all::{ChannelId, User};

use crate::game::ids::{self, EventId, ServerId};
use crate::game::player::Player;
use crate::request::Caller;

/// A player is named by their nickname in the server, if they have one.
pub fn player(user: &User, nickname: Option<&str>) -> Player {
    Player { id: ids::UserId::new(user.id.get()), name: nickname.unwrap_or(user.display_name()).to_owned() }
}

/// A caller without admin permissions. `event` is the id of their interaction or message.
pub fn member(event: u64, server: ServerId, channel: ChannelId, player: Player) -> Caller {
    Caller {
        event: EventId::new(event),
        server,
        channel: ids::ChannelId::new(channel.get()),
        player,
        language: Default::default(),
        is_admin: false,
        screen: None,
    }
}
