//! Users, guilds, roles and channels, and the permissions that follow from them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::locale;
use super::permissions::{
    self, ADMINISTRATOR, ATTACH_FILES, EMBED_LINKS, MANAGE_THREADS, MENTION_EVERYONE, SEND_MESSAGES,
    SEND_MESSAGES_IN_THREADS, VIEW_CHANNEL,
};
use super::thread::Thread;

/// The world's ids date from 2018 and are counted, not read from the clock. So they are the same in every
/// run, and guilds made in a row fall on successive shards even while the clock stands still.
const FIRST_GUILD_MS: u64 = 100_000_000_000;
const FIRST_OTHER_MS: u64 = 110_000_000_000;

pub const BOT: u64 = (FIRST_OTHER_MS - 1) << 22;
/// Owns every new guild, so that no member gets all permissions by accident.
pub const OWNER: u64 = (FIRST_OTHER_MS - 2) << 22;

#[derive(Default, Deserialize, Serialize)]
pub struct User {
    pub name: String,
    pub is_bot: bool,
    pub blocks_dms: bool,
    /// They have added the application to their own account.
    pub has_installed: bool,
    pub dm_channel: Option<u64>,
    /// Ephemeral messages, oldest first.
    #[serde(skip)]
    pub private: VecDeque<u64>,
    pub guilds: BTreeSet<u64>,
    pub chosen_locale: Option<String>,
}

impl User {
    pub fn locale(&self) -> &str {
        self.chosen_locale.as_deref().unwrap_or(locale::USER_DEFAULT)
    }
}

#[derive(Deserialize, Serialize)]
pub struct Role {
    pub name: String,
    pub permissions: u64,
    pub mentionable: bool,
    /// Only @everyone is at 0.
    pub position: u32,
    /// The bot that it belongs to. Nobody can give or take such a role.
    pub bot: Option<u64>,
}

impl Role {
    /// A new role starts at the bottom of the list.
    pub fn new(name: &str) -> Self {
        Self { name: name.into(), permissions: 0, mentionable: false, position: 1, bot: None }
    }
}

#[derive(Default, Deserialize, Serialize)]
pub struct Member {
    pub roles: Vec<u64>,
    /// The role that carries the permissions given to this member alone.
    pub own_role: Option<u64>,
    #[serde(skip)]
    pub timed_out_until: Option<DateTime<Utc>>,
}

#[derive(Default, Deserialize, Serialize)]
pub struct Guild {
    pub name: String,
    pub owner: u64,
    /// @everyone has the guild's id.
    pub roles: BTreeMap<u64, Role>,
    pub members: BTreeMap<u64, Member>,
    pub channels: BTreeSet<u64>,
    pub unavailable: bool,
    /// The application was added without the `bot` scope, so its commands work whether or not the bot is a member.
    pub has_commands: bool,
    pub requires_2fa: bool,
    pub stickers: Vec<Value>,
    pub chosen_locale: Option<String>,
}

impl Guild {
    pub fn locale(&self) -> &str {
        self.chosen_locale.as_deref().unwrap_or(locale::GUILD_DEFAULT)
    }

    /// Orders roles from the lowest to the highest. Of two at one position, the older is the higher.
    pub fn height(&self, role: u64) -> (u32, Reverse<u64>) {
        (self.roles[&role].position, Reverse(role))
    }
}

/// The installs of the application through which an interaction can come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Installs {
    /// In a direct message it is 0.
    pub guild: Option<u64>,
    pub user: Option<u64>,
}

impl Installs {
    /// Discord's `authorizing_integration_owners`.
    pub fn json(self) -> Value {
        let owners = [("0", self.guild), ("1", self.user)];
        owners.into_iter().filter_map(|(kind, owner)| Some((kind, owner?.to_string()))).collect()
    }
}

#[derive(Clone, Copy, Default, Deserialize, Serialize)]
pub struct Overwrite {
    pub allow: u64,
    pub deny: u64,
}

#[derive(Default, Deserialize, Serialize)]
pub struct Channel {
    pub name: String,
    pub guild: Option<u64>,
    /// The other party of a direct channel.
    pub recipient: Option<u64>,
    pub thread: Option<Thread>,
    /// By the id of a role or of a user.
    pub overwrites: BTreeMap<u64, Overwrite>,
    pub history: BTreeSet<u64>,
}

#[derive(Deserialize, Serialize)]
pub struct World {
    pub users: HashMap<u64, User>,
    pub guilds: BTreeMap<u64, Guild>,
    pub channels: HashMap<u64, Channel>,
    ids_given: u64,
}

impl Default for World {
    fn default() -> Self {
        let users = [(BOT, "Parbot"), (OWNER, "Owner")]
            .map(|(id, name)| (id, User { name: name.into(), is_bot: id == BOT, ..User::default() }));
        Self { users: users.into(), guilds: BTreeMap::new(), channels: HashMap::new(), ids_given: 0 }
    }
}

impl World {
    pub fn next_id(&mut self) -> u64 {
        self.ids_given += 1;
        (FIRST_OTHER_MS + self.ids_given) << 22
    }

    pub fn add_guild(&mut self, name: &str) -> u64 {
        let id = (FIRST_GUILD_MS + self.guilds.len() as u64) << 22;
        let everyone = Role { permissions: permissions::USUAL, position: 0, ..Role::new("@everyone") };
        self.guilds.insert(
            id,
            Guild { name: name.into(), owner: OWNER, roles: [(id, everyone)].into(), ..Guild::default() },
        );
        id
    }

    pub fn add_channel(&mut self, channel: Channel) -> u64 {
        let id = self.next_id();
        self.insert_channel(id, channel);
        id
    }

    pub fn insert_channel(&mut self, id: u64, channel: Channel) {
        if let Some(guild) = channel.guild {
            self.guild_mut(guild).channels.insert(id);
        }
        self.channels.insert(id, channel);
    }

    pub fn thread(&self, id: u64) -> Option<&Thread> {
        self.channels.get(&id)?.thread.as_ref()
    }

    pub fn join(&mut self, guild: u64, user: u64) {
        self.guild_mut(guild).members.entry(user).or_default();
        self.user_mut(user).guilds.insert(guild);
    }

    pub fn leave(&mut self, guild: u64, user: u64) {
        self.guild_mut(guild).members.remove(&user);
        self.user_mut(user).guilds.remove(&guild);
    }

    pub fn user_mut(&mut self, id: u64) -> &mut User {
        self.users.get_mut(&id).expect("no such user")
    }

    pub fn guild_mut(&mut self, id: u64) -> &mut Guild {
        self.guilds.get_mut(&id).expect("no such guild")
    }

    pub fn member_mut(&mut self, guild: u64, user: u64) -> &mut Member {
        self.guild_mut(guild).members.get_mut(&user).expect("no such member")
    }

    pub fn channel_mut(&mut self, id: u64) -> &mut Channel {
        self.channels.get_mut(&id).expect("no such channel")
    }

    pub fn guild_of(&self, channel: u64) -> Option<u64> {
        self.channels.get(&channel)?.guild
    }

    /// The channel between a user and the bot, which is made at its first use.
    pub fn dm_channel(&mut self, user: u64) -> u64 {
        let open = self.user_mut(user).dm_channel;
        let channel =
            open.unwrap_or_else(|| self.add_channel(Channel { recipient: Some(user), ..Channel::default() }));
        *self.user_mut(user).dm_channel.insert(channel)
    }

    pub fn installs(&self, user: u64, channel: u64) -> Installs {
        let guild = match self.guild_of(channel) {
            Some(guild) => {
                (self.bot_guilds().contains(&guild) || self.guilds[&guild].has_commands).then_some(guild)
            }
            None => (!self.users[&user].guilds.is_disjoint(self.bot_guilds())).then_some(0),
        };
        Installs { guild, user: self.users[&user].has_installed.then_some(user) }
    }

    /// A time-out does not bind an administrator.
    pub fn is_timed_out(&self, user: u64, channel: u64, now: DateTime<Utc>) -> bool {
        let member = self.guild_of(channel).and_then(|guild| self.guilds[&guild].members.get(&user));
        member.is_some_and(|it| it.timed_out_until > Some(now)) && !self.may(user, channel, ADMINISTRATOR)
    }

    pub fn bot_guilds(&self) -> &BTreeSet<u64> {
        &self.users[&BOT].guilds
    }

    /// What a user may do in a channel: nothing, if either the channel or the membership is gone.
    pub fn permissions(&self, user: u64, channel: u64) -> u64 {
        let to_send = self.permission_to_send(channel);
        let thread = self.thread(channel);
        let governing = thread.map_or(channel, |it| it.parent);
        let Some(channel) = self.channels.get(&governing) else { return 0 };
        let Some(guild_id) = channel.guild else { return permissions::USUAL };
        let guild = &self.guilds[&guild_id];
        let Some(member) = guild.members.get(&user) else { return 0 };

        let granted =
            member.roles.iter().chain([&guild_id]).fold(0, |sum, role| sum | guild.roles[role].permissions);
        if granted & ADMINISTRATOR != 0 || user == guild.owner {
            return permissions::ALL;
        }
        let layers: [&[u64]; 3] = [&[guild_id], &member.roles, &[user]];
        let held = layers.iter().fold(granted, |held, targets| {
            let overwrites = targets.iter().filter_map(|target| channel.overwrites.get(target));
            let (allow, deny) =
                overwrites.fold((0, 0), |(allow, deny), it| (allow | it.allow, deny | it.deny));
            held & !deny | allow
        });
        let is_shut_out = thread.is_some_and(|it| it.is_private && !it.members.contains(&user));
        if held & VIEW_CHANNEL == 0 || (is_shut_out && held & MANAGE_THREADS == 0) {
            0
        } else if held & to_send == 0 {
            held & !(EMBED_LINKS | ATTACH_FILES | MENTION_EVERYONE)
        } else {
            held
        }
    }

    /// Send Messages has no effect in a thread.
    pub fn permission_to_send(&self, channel: u64) -> u64 {
        if self.thread(channel).is_some() { SEND_MESSAGES_IN_THREADS } else { SEND_MESSAGES }
    }

    pub fn may(&self, user: u64, channel: u64, needed: u64) -> bool {
        self.permissions(user, channel) & needed == needed
    }
}
