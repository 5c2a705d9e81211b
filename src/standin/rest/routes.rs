//! The table of routes, and those that describe the application and its guilds.

use serde_json::{Value, json};

use super::{Reply, Request};
use crate::standin::model::permissions::{ADMINISTRATOR, MANAGE_ROLES, USUAL};
use crate::standin::model::world::{BOT, OWNER};
use crate::standin::model::{items, merged};
use crate::standin::state::State;
use crate::standin::validation::api_error::ApiError;
use crate::standin::validation::commands;
use crate::standin::validation::form::FieldError;

pub(super) fn snowflake(text: &str) -> Result<u64, FieldError> {
    text.parse()
        .map_err(|_| FieldError::new("id", "NUMBER_TYPE_COERCE", format!("{text:?} is not a snowflake.")))
}

fn our_application(id: &str) -> Result<(), ApiError> {
    if snowflake(id)? == BOT { Ok(()) } else { Err(ApiError::UNKNOWN_APPLICATION) }
}

impl State {
    pub(super) fn route(&mut self, request: Request) -> Reply {
        let (method, path) = (request.method.clone(), request.path.clone());
        let segments: Vec<&str> = path.split('/').skip(1).collect();
        match (method.as_str(), segments.as_slice()) {
            ("POST", ["interactions", id, token, "callback"]) => {
                self.callback(snowflake(id)?, token, request)
            }
            ("POST", ["webhooks", app, token]) => {
                our_application(app).and_then(|()| self.follow_up(token, request))
            }
            (_, ["webhooks", app, token, "messages", id]) => {
                our_application(app).and_then(|()| self.answer_message(token, id, request))
            }
            ("POST", ["channels", id, "messages"]) => self.create_message(snowflake(id)?, request),
            ("GET", ["channels", id, "messages"]) => self.list_messages(snowflake(id)?, &request),
            (_, ["channels", channel, "messages", id]) => {
                self.channel_message(snowflake(channel)?, snowflake(id)?, request)
            }
            ("GET", ["channels", id]) => {
                Ok(Some(self.world.channel_json(self.accessible_channel(snowflake(id)?)?)))
            }
            ("POST", ["channels", id, "threads"]) => self.start_thread(snowflake(id)?, &request.body),
            ("PATCH", ["channels", id]) => self.change_thread(snowflake(id)?, &request.body),
            ("PUT", ["channels", id, "thread-members", user]) => {
                self.add_thread_member(snowflake(id)?, snowflake(user)?)
            }
            ("GET", ["channels", id, "users", "@me", "threads", "archived", "private"]) => {
                self.list_own_archived_threads(snowflake(id)?)
            }
            ("GET", ["guilds", id, "threads", "active"]) => {
                self.list_active_threads(self.accessible_guild(id)?)
            }
            ("POST", ["users", "@me", "channels"]) => self.open_dm(&request.body),
            ("GET", ["guilds", id]) => Ok(Some(self.world.guild_json(self.accessible_guild(id)?))),
            ("GET", ["guilds", id, "channels"]) => {
                let all = &self.world.guilds[&self.accessible_guild(id)?].channels;
                let channels = all.iter().filter(|id| self.world.channels[id].thread.is_none());
                Ok(Some(channels.map(|&id| self.world.channel_json(id)).collect()))
            }
            ("GET", ["guilds", guild, "members", user]) => {
                let member = self.world.full_member_json(self.accessible_guild(guild)?, snowflake(user)?);
                member.map(Some).ok_or(ApiError::UNKNOWN_MEMBER)
            }
            ("PUT" | "DELETE", ["guilds", guild, "members", user, "roles", role]) => self.change_role(
                self.accessible_guild(guild)?,
                snowflake(user)?,
                snowflake(role)?,
                method == "PUT",
            ),
            ("GET", ["gateway"]) => Ok(Some(json!({ "url": self.gateway_url() }))),
            ("GET", ["gateway", "bot"]) => Ok(Some(self.gateway_bot_json())),
            ("GET", ["users", "@me"]) => Ok(Some(self.world.user_json(BOT))),
            ("GET", ["applications", "@me"] | ["oauth2", "applications", "@me"]) => {
                Ok(Some(self.application_json()))
            }
            ("GET", ["applications", app, "commands"]) => {
                our_application(app).map(|()| Some(json!(self.commands)))
            }
            ("PUT", ["applications", app, "commands"]) => {
                our_application(app).and_then(|()| self.set_commands(&request.body))
            }
            ("GET", ["applications", app, "emojis"]) => {
                our_application(app).map(|()| Some(self.list_emojis()))
            }
            ("POST", ["applications", app, "emojis"]) => {
                our_application(app).and_then(|()| self.create_emoji(&request.body))
            }
            ("DELETE", ["applications", app, "emojis", id]) => {
                our_application(app).and_then(|()| self.delete_emoji(snowflake(id)?))
            }
            _ => Err(ApiError::NO_ROUTE),
        }
    }

    fn accessible_guild(&self, id: &str) -> Result<u64, ApiError> {
        let id = snowflake(id)?;
        if !self.world.bot_guilds().contains(&id) {
            Err(ApiError::UNKNOWN_GUILD)
        } else if self.world.guilds[&id].unavailable {
            Err(ApiError::UNAVAILABLE)
        } else {
            Ok(id)
        }
    }

    /// The bot can give and take only ordinary roles that are below its own highest.
    fn change_role(&mut self, id: u64, user: u64, role: u64, held: bool) -> Reply {
        let guild = &self.world.guilds[&id];
        let own_roles = guild.members[&BOT].roles.iter().chain([&id]);
        let granted = own_roles.clone().fold(0, |all, role| all | guild.roles[role].permissions);
        if granted & (MANAGE_ROLES | ADMINISTRATOR) == 0 {
            return Err(ApiError::MISSING_PERMISSIONS);
        }
        self.require_second_factor(id)?;
        let is_managed =
            guild.roles.get(&role).filter(|_| role != id).ok_or(ApiError::UNKNOWN_ROLE)?.bot.is_some();
        if is_managed || own_roles.map(|&own| guild.height(own)).max() <= Some(guild.height(role)) {
            return Err(ApiError::MISSING_PERMISSIONS);
        }
        let member = self.world.guild_mut(id).members.get_mut(&user).ok_or(ApiError::UNKNOWN_MEMBER)?;
        member.roles.retain(|&other| other != role);
        member.roles.extend(held.then_some(role));
        Ok(None)
    }

    fn application_json(&self) -> Value {
        let install = |scopes: &[&str], permissions: u64| json!({ "oauth2_install_params": { "scopes": scopes, "permissions": permissions.to_string() } });
        let install_settings = self.install_settings.clone().unwrap_or_else(|| json!({
            "0": install(&["applications.commands", "bot"], USUAL), "1": install(&["applications.commands"], 0),
        }));
        let application = json!({
            "id": BOT.to_string(), "name": self.world.users[&BOT].name, "description": "", "icon": null, "flags": 0,
            "bot_public": true, "bot_require_code_grant": false, "verify_key": "0".repeat(64), "team": null,
            "owner": self.world.user_json(OWNER), "bot": self.world.user_json(BOT),
            "approximate_guild_count": self.world.bot_guilds().len(), "interactions_endpoint_url": null,
            "integration_types_config": install_settings,
        });
        merged(
            application,
            self.privacy_link.as_ref().map(|link| json!({ "privacy_policy_url": link })).into(),
        )
    }

    /// A command keeps its id for as long as it keeps its name.
    fn set_commands(&mut self, sent: &Value) -> Reply {
        commands::check(sent)?;
        let has_entry_point =
            |commands: &[Value]| commands.iter().any(|it| it["type"] == commands::ENTRY_POINT);
        if has_entry_point(&self.commands) && !has_entry_point(items(sent)) {
            return Err(ApiError::ENTRY_POINT_LEFT_OUT);
        }
        let before = std::mem::take(&mut self.commands);
        for command in items(sent) {
            let version = self.next_id().to_string();
            let id = before
                .iter()
                .find(|old| old["name"] == command["name"])
                .map_or(json!(version), |old| old["id"].clone());
            let assigned = json!({ "id": id, "version": version, "application_id": BOT.to_string(), "type": command["type"].as_u64().unwrap_or(1) });
            self.commands.push(merged(command.clone(), assigned));
        }
        Ok(Some(json!(self.commands)))
    }
}
