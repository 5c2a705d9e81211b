//! A member in a channel, doing what Discord's client lets them do.

use chrono::TimeDelta;
use serde_json::{Value, json};

use super::Pending;
use super::pending::Action;
use crate::standin::model::interaction::Kind;
use crate::standin::model::items;
use crate::standin::model::message::Trigger;
use crate::standin::model::wire::numbered;
use crate::standin::state::State;
use crate::standin::validation::commands::MESSAGE_COMMAND;
use crate::standin::validation::form::length;
use crate::standin::validation::invocation::Invocation;
use crate::standin::validation::limits::CONTENT_LENGTH;
use crate::standin::validation::mentions::pings;
use crate::standin::{Message, Modal, StandIn};

/// Every action is sent to the bot before its method returns, so actions keep the order of the calls.
#[derive(Clone)]
pub struct Actor {
    /// The user's id.
    pub id: u64,
    pub channel: u64,
    pub(super) stand_in: StandIn,
    pub(super) twice: bool,
    pub(super) late: bool,
    pub(super) delay: TimeDelta,
    overriding: bool,
}

/// Why the client would not send something, in words for the member.
pub type ClientResult<T> = Result<T, String>;

#[track_caller]
fn expect_sent<T>(attempt: ClientResult<T>) -> T {
    match attempt {
        Ok(done) => done,
        Err(reason) => panic!("Discord's client would not send this: {reason}"),
    }
}

fn message_content(text: &str) -> ClientResult<String> {
    let content = text.trim();
    if !(1..=CONTENT_LENGTH).contains(&length(content)) {
        return Err(format!("A message takes 1 to {CONTENT_LENGTH} characters."));
    }
    Ok(content.to_owned())
}

impl StandIn {
    pub fn actor(&self, user: u64, channel: u64) -> Actor {
        Actor {
            id: user,
            channel,
            stand_in: self.clone(),
            twice: false,
            late: false,
            delay: TimeDelta::zero(),
            overriding: false,
        }
    }

    /// The user in their direct messages with the bot, where commands whose `contexts` include 1 are offered.
    pub fn dm_actor(&self, user: u64) -> Actor {
        self.actor(user, self.change(|state| state.world.dm_channel(user)))
    }
}

impl Actor {
    /// The same member, whose interactions and messages are each delivered twice.
    pub fn twice(&self) -> Self {
        Self { twice: true, ..self.clone() }
    }

    /// The same member, whose interactions are past their deadline when they arrive.
    pub fn late(&self) -> Self {
        Self { late: true, ..self.clone() }
    }

    /// The same member, whose interactions, messages and edits are dated this long before they are delivered.
    pub fn delayed(&self, delay: TimeDelta) -> Self {
        Self { delay, ..self.clone() }
    }

    /// The same member, in a guild that has overridden `default_member_permissions` for them.
    pub fn overriding(&self) -> Self {
        Self { overriding: true, ..self.clone() }
    }

    /// Runs a line such as `/leaderboard period:week`, `/admin status` or `/solve 7 0 2`.
    #[track_caller]
    pub fn slash(&self, line: &str) -> Pending {
        self.command(line, Value::Null)
    }

    /// Runs a command with the options in a JSON object. Users, roles and channels go by id or by name.
    #[track_caller]
    pub fn command(&self, name: &str, options: Value) -> Pending {
        expect_sent(self.try_command(name, options, None))
    }

    /// Types into one option of a command. `line` may hold other options.
    #[track_caller]
    pub fn autocomplete(&self, line: &str, option: &str, typed: &str) -> Pending {
        expect_sent(self.try_command(line, json!({ option: typed }), Some(option)))
    }

    /// Picks a command from the menu of a message.
    #[track_caller]
    pub fn use_on(&self, message: &Message, command: &str) -> Pending {
        expect_sent(self.try_use_on(message.id, command))
    }

    /// Presses a button as it is in this snapshot, which may be out of date.
    #[track_caller]
    pub fn press(&self, message: &Message, label: &str) -> Pending {
        let button = message.button(label).filter(|button| !button.disabled && !button.custom_id.is_empty());
        let missing =
            || format!("no live button {label:?} among {:?} under {:?}", message.labels(), message.text());
        self.press_id(message, &expect_sent(button.ok_or_else(missing)).custom_id)
    }

    /// Presses any custom id, whether or not the message has it.
    #[track_caller]
    pub fn press_id(&self, message: &Message, custom_id: &str) -> Pending {
        expect_sent(self.try_press(message, custom_id))
    }

    /// Fills in a modal's required inputs in order. The other inputs are sent as they were prefilled.
    #[track_caller]
    pub fn submit(&self, modal: &Modal, values: &[&str]) -> Pending {
        let mut typed = values.iter().copied();
        let filled = modal.inputs.iter().map(|input| {
            let typed = if input.required { typed.next() } else { None };
            typed.unwrap_or(&input.value)
        });
        let values: Vec<&str> = filled.collect();
        assert!(typed.next().is_none(), "more values than required inputs in {modal:?}");
        expect_sent(self.try_submit(modal, &values))
    }

    #[track_caller]
    pub fn say(&self, text: &str) -> Message {
        expect_sent(self.try_say(text, None, true))
    }

    /// Replies with the ping on.
    #[track_caller]
    pub fn reply(&self, to: &Message, text: &str) -> Message {
        expect_sent(self.try_say(text, Some(to.id), true))
    }

    #[track_caller]
    pub fn reply_without_ping(&self, to: &Message, text: &str) -> Message {
        expect_sent(self.try_say(text, Some(to.id), false))
    }

    /// Changes the text of one of the member's own messages. It keeps the pings that it had.
    #[track_caller]
    pub fn edit(&self, message: &Message, text: &str) -> Message {
        expect_sent(self.try_edit(message.id, text))
    }

    pub(crate) fn try_edit(&self, id: u64, text: &str) -> ClientResult<Message> {
        let content = message_content(text)?;
        self.stand_in.change(|state| {
            let own = state
                .messages
                .get(&id)
                .filter(|message| message.author == self.id)
                .ok_or("That message is gone, or is not yours.")?;
            let edited = Message { content, edited_at: Some(state.now() - self.delay), ..own.clone() };
            state.update_message(&edited);
            Ok(edited)
        })
    }

    /// Takes an ephemeral message off the member's screen. The bot is not told.
    pub fn dismiss(&self, message: &Message) {
        self.stand_in.change(|state| state.world.user_mut(self.id).private.retain(|&id| id != message.id));
    }

    /// The ephemeral messages on the member's screen, oldest first.
    pub fn private_messages(&self) -> Vec<Message> {
        self.stand_in.state().private_messages(self.id, self.channel).cloned().collect()
    }

    pub(crate) fn try_command(
        &self,
        line: &str,
        options: Value,
        focused: Option<&str>,
    ) -> ClientResult<Pending> {
        self.interact(|state| {
            let invocation = Invocation::parse(&state.commands, line, options, focused)?;
            let in_guild = state.world.guild_of(self.channel).is_some();
            invocation.check_offered(in_guild, state.world.installs(self.id, self.channel))?;
            // Only a guild has permissions to ask for.
            if in_guild
                && !(self.overriding || invocation.is_open_to(state.world.permissions(self.id, self.channel)))
            {
                return Err(format!(
                    "/{} is only for members with more rights, such as admins.",
                    invocation.name()
                ));
            }
            Ok(Action {
                kind: if focused.is_some() { Kind::Autocomplete } else { Kind::Command },
                channel: self.channel,
                data: invocation.data(&state.world, self.id, self.channel)?,
                trigger: Trigger::Command(invocation.name()),
                source: None,
            })
        })
    }

    pub(crate) fn try_use_on(&self, id: u64, name: &str) -> ClientResult<Pending> {
        self.interact(|state| {
            let message = state.messages.get(&id).ok_or("That message is gone.")?;
            let command =
                state.commands.iter().find(|it| it["type"] == MESSAGE_COMMAND && it["name"] == name);
            let command = command.ok_or_else(|| format!("A message's menu has no command {name}."))?;
            // The target comes with its text, whether or not it pings the bot.
            let messages = json!({ id.to_string(): state.message_json(message, &state.url()) });
            Ok(Action {
                kind: Kind::Command,
                channel: message.channel,
                data: json!({
                    "id": command["id"], "name": name, "type": MESSAGE_COMMAND, "target_id": id.to_string(),
                    "resolved": { "messages": messages },
                }),
                trigger: Trigger::MessageCommand(name.into()),
                source: None,
            })
        })
    }

    pub(crate) fn try_press(&self, message: &Message, custom_id: &str) -> ClientResult<Pending> {
        let rows = numbered(message.components.to_vec());
        let mut parts = items(&rows).iter().flat_map(|row| items(&row["components"]));
        let id =
            parts.find(|part| part["custom_id"] == custom_id).map_or(json!(0), |part| part["id"].clone());
        let data = json!({ "component_type": 2, "id": id, "custom_id": custom_id });
        self.interact(|state| {
            let source = state.messages.get(&message.id).unwrap_or(message).clone();
            Ok(Action {
                kind: Kind::Component,
                channel: message.channel,
                data,
                trigger: Trigger::Button(message.id),
                source: Some(source),
            })
        })
    }

    /// Takes a value for every input, required or not.
    pub(crate) fn try_submit(&self, modal: &Modal, values: &[&str]) -> ClientResult<Pending> {
        let filled = modal.inputs.iter().enumerate().map(|(n, input)| {
            let value = values.get(n).copied().unwrap_or(&input.value);
            let least = input.min_length.max(1);
            if (input.required || !value.is_empty()) && !(least..=input.max_length).contains(&length(value)) {
                return Err(format!("{} takes {least} to {} characters.", input.label, input.max_length));
            }
            let field = json!({ "type": 4, "custom_id": input.custom_id, "value": value });
            Ok(if input.in_label {
                json!({ "type": 18, "component": field })
            } else {
                json!({ "type": 1, "components": [field] })
            })
        });
        let data = json!({ "custom_id": modal.custom_id, "components": numbered(filled.collect::<ClientResult<_>>()?) });
        self.interact(|state| {
            let source = modal.source.and_then(|id| state.messages.get(&id)).cloned();
            let channel = source.as_ref().map_or(self.channel, |source| source.channel);
            Ok(Action {
                kind: Kind::ModalSubmit,
                channel,
                data,
                trigger: Trigger::Form(Box::new(modal.opener.clone())),
                source,
            })
        })
    }

    pub(crate) fn try_say(&self, text: &str, reply_to: Option<u64>, ping: bool) -> ClientResult<Message> {
        let content = message_content(text)?;
        self.stand_in.change(|state| {
            self.check_access(state, self.channel, state.world.permission_to_send(self.channel))?;
            if reply_to.and_then(|id| state.messages.get(&id)).is_some_and(|parent| parent.ephemeral) {
                return Err("A private message cannot be replied to.".into());
            }
            let id = state.id_from_before(self.delay);
            let mut message = Message {
                id,
                channel: self.channel,
                author: self.id,
                content,
                reply_to,
                ..Message::default()
            };
            let allowed = json!({ "parse": ["users", "roles", "everyone"], "replied_user": ping });
            message.pings = pings(state, &message, &allowed);
            // Publishing again stores nothing new, and repeats the event.
            (0..=u8::from(self.twice)).for_each(|_| state.store_message(&message));
            Ok(message)
        })
    }

    pub(super) fn check_access(&self, state: &State, channel: u64, needed: u64) -> ClientResult<()> {
        if !state.world.may(self.id, channel, needed) {
            Err("That channel is gone, or closed to this member.".into())
        } else if state.world.guild_of(channel).is_some_and(|guild| state.world.guilds[&guild].unavailable) {
            Err("The server is unavailable.".into())
        } else {
            Ok(())
        }
    }
}
