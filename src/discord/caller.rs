//! Discord's users and members, turned into the app's players and callers.

use serenity::all::{ChannelId, User};

use crate::fold;
use crate::game::ids::{self, EventId, ServerId};
use crate::game::player::Player;
use crate::request::Caller;

/// A player has the first of these that can be seen: their nickname in the server, their display name and
/// their username.
pub fn player(user: &User, nickname: Option<&str>) -> Player {
    let name =
        [nickname, user.global_name.as_deref()].into_iter().flatten().find(|name| !fold::is_blank(name));
    Player { id: ids::UserId::new(user.id.get()), name: name.unwrap_or(&user.name).to_owned() }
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
        message: None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_shows_nothing_gives_way_to_the_next() {
        let mut user = User::default();
        user.name = "otter".into();
        for blank in ["\u{3164}", "\u{2800}\u{2800}", "\u{FFA0} \u{200B}", "\u{115F}\u{1160}", "\u{E0020}"] {
            user.global_name = Some("Otter".into());
            assert_eq!(player(&user, Some(blank)).name, "Otter");
            user.global_name = Some(blank.into());
            assert_eq!(player(&user, Some(blank)).name, "otter");
            assert_eq!(player(&user, None).name, "otter");
        }
        for seen in ["\u{3164}a", "🦦", "⠕", "."] {
            assert_eq!(player(&user, Some(seen)).name, seen);
        }
    }
}
