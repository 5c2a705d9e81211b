//! Works out whom a message pings, given its text, `allowed_mentions` and the author's permissions.

use serde_json::Value;

use crate::standin::model::message::Message;
use crate::standin::model::permissions::MENTION_EVERYONE;
use crate::standin::model::{id_of, items};
use crate::standin::state::State;

#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
pub struct Pings {
    pub users: Vec<u64>,
    pub roles: Vec<u64>,
    /// `@everyone` or `@here`.
    pub everyone: bool,
}

impl Pings {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// `allowed` is the request's `allowed_mentions`. When it is null, an answer to an interaction pings users,
/// and any other message pings everything that it can.
pub fn pings(state: &State, message: &Message, allowed: &Value) -> Pings {
    let world = &state.world;
    let parses = |kind: &str| match allowed {
        Value::Null => kind == "users" || message.cause.is_none(),
        _ => items(&allowed["parse"]).iter().any(|parsed| parsed == kind),
    };
    let allows =
        |kind: &str, id: u64| parses(kind) || items(&allowed[kind]).iter().any(|it| id_of(it) == Some(id));
    let guild = world.guild_of(message.channel).map(|guild| &world.guilds[&guild]);
    let may_ping_all = world.may(message.author, message.channel, MENTION_EVERYONE);

    let mut pings = Pings::default();
    for (tag, _) in message.content.split("<@").skip(1).filter_map(|rest| rest.split_once('>')) {
        let Ok(id) = tag.trim_start_matches(['&', '!']).parse() else { continue };
        if tag.starts_with('&') {
            let role = guild.and_then(|guild| guild.roles.get(&id));
            // The client offers a bot's role to every member, beside the bot itself.
            if allows("roles", id)
                && role.is_some_and(|role| role.mentionable || role.bot.is_some() || may_ping_all)
            {
                pings.roles.push(id);
            }
        } else if allows("users", id) && world.users.contains_key(&id) {
            pings.users.push(id);
        }
    }
    // The answer to an interaction comes from a webhook, so a reply to it pings nobody.
    let parent =
        message.reply_to.and_then(|id| state.messages.get(&id)).filter(|parent| parent.cause.is_none());
    if allowed.is_null() || allowed["replied_user"] == true {
        pings.users.extend(parent.map(|parent| parent.author));
    }
    for ids in [&mut pings.users, &mut pings.roles] {
        ids.sort_unstable();
        ids.dedup();
    }
    let calls_everyone = message.content.contains("@everyone") || message.content.contains("@here");
    pings.everyone = calls_everyone && may_ping_all && parses("everyone");
    pings
}
