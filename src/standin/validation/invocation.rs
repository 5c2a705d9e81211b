//! Turns what a member asks for into a command's `data`, refusing what Discord's client would not send.

use serde_json::{Map, Value, json};

use super::commands::{
    BOOLEAN, CHANNEL, INTEGER, NUMBER, ROLE, STRING, USER, is_branch, is_open_to, kind_of,
};
use super::form::length;
use crate::standin::model::world::{Installs, World};
use crate::standin::model::{items, text_of};

/// A registered command, followed down through its sub-commands.
pub struct Invocation<'a> {
    chain: Vec<&'a Value>,
    given: Map<String, Value>,
    focused: Option<&'a str>,
}

impl<'a> Invocation<'a> {
    /// Reads a line such as `/admin void date:today`. Text before any `name:` goes to the first option that
    /// is not named. `more` is an object of further options, and `focused` the one being typed, if any.
    pub fn parse(
        commands: &'a [Value],
        line: &str,
        more: Value,
        focused: Option<&'a str>,
    ) -> Result<Self, String> {
        let mut rest = line.trim().trim_start_matches('/');
        let (mut chain, mut level) = (Vec::new(), commands);
        while chain.is_empty() || level.iter().any(is_branch) {
            let (word, after) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
            let Some(found) = level.iter().find(|it| it["name"] == word) else {
                let known: Vec<&str> = level.iter().map(name_of).collect();
                return Err(format!(
                    "There is no command {}. Choose from: {}.",
                    line.trim(),
                    known.join(", ")
                ));
            };
            chain.push(found);
            (level, rest) = (items(&found["options"]), after.trim_start());
        }
        let mut given = if let Value::Object(more) = more { more } else { Map::new() };
        read_options(rest, level, &mut given)?;
        Ok(Self { chain, given, focused })
    }

    /// Such as `admin status`.
    pub fn name(&self) -> String {
        self.chain.iter().map(|link| name_of(link)).collect::<Vec<_>>().join(" ")
    }

    pub fn is_open_to(&self, permissions: u64) -> bool {
        is_open_to(self.chain[0], permissions)
    }

    /// Whether the command's `contexts` and `integration_types` let the client list it here.
    pub fn check_offered(&self, in_guild: bool, installs: Installs) -> Result<(), String> {
        let lists =
            |key: &str, number: u8| self.chain[0][key].as_array().map(|all| all.contains(&number.into()));
        let installed = (installs.guild.is_some() && lists("integration_types", 0).unwrap_or(true))
            || (installs.user.is_some() && lists("integration_types", 1).unwrap_or(false));
        if !lists("contexts", u8::from(!in_guild)).unwrap_or(true) {
            Err(format!(
                "/{} is not offered in {}.",
                self.name(),
                if in_guild { "a server" } else { "direct messages" }
            ))
        } else if !installed {
            Err(if in_guild { "The bot is not in this server." } else { "You share no server with the bot." }
                .into())
        } else {
            Ok(())
        }
    }

    pub fn data(&self, world: &World, user: u64, channel: u64) -> Result<Value, String> {
        let guild = world.guild_of(channel);
        let declared = items(&self.chain[self.chain.len() - 1]["options"]);
        if let Some(stray) = self.given.keys().find(|&name| !declared.iter().any(|it| name_of(it) == name)) {
            return Err(format!("/{} has no option {stray}.", self.name()));
        }
        let mut resolver = Resolver { world, guild, user, channel, resolved: Value::Null };
        let mut options = Vec::new();
        for option in declared {
            let name = name_of(option);
            let mut filled = json!({ "name": name, "type": option["type"] });
            match self.given.get(name) {
                Some(value) if self.focused == Some(name) && option["autocomplete"] == true => {
                    (filled["value"], filled["focused"]) = (typed(value).into(), true.into());
                }
                _ if self.focused == Some(name) => {
                    return Err(format!("The option {name} has no autocomplete."));
                }
                Some(value) => {
                    let text = typed(value);
                    let value = resolver.value(option, text.trim());
                    filled["value"] =
                        value.ok_or_else(|| format!("“{text}” does not fit the option {name}."))?;
                }
                None if option["required"] == true && self.focused.is_none() => {
                    return Err(format!("/{} needs the option {name}.", self.name()));
                }
                None => continue,
            }
            options.push(filled);
        }
        for branch in self.chain[1..].iter().rev() {
            options = vec![json!({ "name": branch["name"], "type": branch["type"], "options": options })];
        }
        let mut data = json!({ "id": self.chain[0]["id"], "name": self.chain[0]["name"], "type": 1 });
        if !options.is_empty() {
            data["options"] = options.into();
        }
        if !resolver.resolved.is_null() {
            data["resolved"] = resolver.resolved;
        }
        Ok(data)
    }
}

fn name_of(item: &Value) -> &str {
    text_of(&item["name"])
}

fn typed(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

fn read_options(text: &str, declared: &[Value], given: &mut Map<String, Value>) -> Result<(), String> {
    let mut pieces = vec![("", String::new())];
    for word in text.split_inclusive(char::is_whitespace) {
        match word.split_once(':').filter(|(name, _)| declared.iter().any(|it| name_of(it) == *name)) {
            Some((name, start)) => pieces.push((name, start.into())),
            None => pieces.last_mut().into_iter().for_each(|(_, value)| value.push_str(word)),
        }
    }
    let (_, unnamed) = pieces.remove(0);
    given.extend(pieces.into_iter().map(|(name, value)| (name.into(), value.trim().into())));
    if !unnamed.is_empty() {
        let free = declared.iter().map(name_of).find(|name| !given.contains_key(*name));
        let name = free.ok_or_else(|| format!("No option takes “{}”.", unnamed.trim()))?;
        given.insert(name.into(), unnamed.trim().into());
    }
    Ok(())
}

/// Gives typed text the type of its option, and gathers the users, roles and channels that it names.
struct Resolver<'a> {
    world: &'a World,
    guild: Option<u64>,
    user: u64,
    channel: u64,
    resolved: Value,
}

impl Resolver<'_> {
    fn value(&mut self, option: &Value, text: &str) -> Option<Value> {
        let choices = items(&option["choices"]);
        if !choices.is_empty() {
            let chosen = |it: &&Value| typed(&it["value"]) == text || name_of(it).eq_ignore_ascii_case(text);
            return choices.iter().find(chosen).map(|choice| choice["value"].clone());
        }
        let within = |size: f64, low: &str, high: &str| {
            option[low].as_f64().is_none_or(|low| size >= low)
                && option[high].as_f64().is_none_or(|high| size <= high)
        };
        match kind_of(option) {
            STRING => {
                let size = length(text);
                ((1..=6000).contains(&size) && within(size as f64, "min_length", "max_length"))
                    .then(|| text.into())
            }
            INTEGER => text
                .parse()
                .ok()
                .filter(|&n: &i64| within(n as f64, "min_value", "max_value"))
                .map(Value::from),
            NUMBER => {
                text.parse().ok().filter(|&n: &f64| within(n, "min_value", "max_value")).map(Value::from)
            }
            BOOLEAN => text.to_lowercase().parse::<bool>().ok().map(Value::from),
            _ => self.resolve(option, text).map(|id| id.to_string().into()),
        }
    }

    fn resolve(&mut self, option: &Value, text: &str) -> Option<u64> {
        let (world, guild_id) = (self.world, self.guild?);
        let guild = &world.guilds[&guild_id];
        let bare = text.trim_matches(['<', '@', '#', '&', '>']);
        let number = bare.parse::<u64>().ok();
        let is = |id: u64, name: &str| {
            number == Some(id) || name.trim_start_matches('@').eq_ignore_ascii_case(bare)
        };
        let (table, id, json) = match kind_of(option) {
            USER => {
                // Someone who has left can still be named by id, and comes without a member.
                let by_name = || guild.members.keys().copied().find(|id| is(*id, &world.users[id].name));
                let id = number.filter(|id| world.users.contains_key(id)).or_else(by_name)?;
                if let Some(mut member) = world.member_json(guild_id, id) {
                    member["permissions"] = world.permissions(id, self.channel).to_string().into();
                    self.resolved["members"][id.to_string()] = member;
                }
                ("users", id, world.user_json(id))
            }
            ROLE => {
                let (&id, _) = guild.roles.iter().find(|(id, role)| is(**id, &role.name))?;
                ("roles", id, world.role_json(guild_id, id))
            }
            CHANNEL => {
                let kinds = items(&option["channel_types"]);
                let id = *guild.channels.iter().find(|id| is(**id, &world.channels[id].name))?;
                (kinds.is_empty() || kinds.contains(&0.into())).then_some(())?;
                ("channels", id, world.partial_channel_json(id, self.user))
            }
            _ => return None,
        };
        self.resolved[table][id.to_string()] = json;
        Some(id)
    }
}
