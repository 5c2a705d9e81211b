//! The routes that answer an interaction: its callback, its first message and its follow-ups.

use chrono::TimeDelta;
use tokio::time::Instant;

use super::routes::snowflake;
use super::{Reply, Request};
use crate::standin::model::interaction::{Interaction, Kind, Stage, id_in_token};
use crate::standin::model::items;
use crate::standin::model::message::EPHEMERAL;
use crate::standin::state::State;
use crate::standin::validation::api_error::ApiError;
use crate::standin::validation::compose::Draft;
use crate::standin::validation::form::{FieldError, require};
use crate::standin::validation::limits;
use crate::standin::{Choice, Message, Modal, Received};

const SLOW_REPLY: std::time::Duration = std::time::Duration::from_secs(1);
const TOKEN_LIFETIME: TimeDelta = TimeDelta::minutes(15);

const NEW_MESSAGE: u64 = 4;
const DEFERRED_MESSAGE: u64 = 5;
const DEFERRED_UPDATE: u64 = 6;
const UPDATE: u64 = 7;
const CHOICES: u64 = 8;
const MODAL: u64 = 9;

impl State {
    fn interaction(&mut self, id: u64) -> Result<&mut Interaction, ApiError> {
        self.interactions.get_mut(&id).ok_or(ApiError::UNKNOWN_INTERACTION)
    }

    /// A bot that did not receive the reply to its callback may send it again, which is not a violation.
    pub(super) fn allow_repeat_callback(&mut self, request: &Request) {
        if let Some(Ok(interaction)) =
            request.path.split('/').find_map(id_in_token).map(|id| self.interaction(id))
        {
            interaction.may_repeat = true;
        }
    }

    /// Notes the arrival of a callback, and returns its interaction. The bot may send another for as long as
    /// this one has had no reply.
    pub(super) fn open_callback(&mut self, request: &Request) -> Option<u64> {
        let id = request.path.strip_prefix("/interactions/")?.split('/').find_map(id_in_token)?;
        let interaction = self.interactions.get_mut(&id)?;
        interaction.may_repeat |= interaction.open_callbacks > 0;
        interaction.open_callbacks += 1;
        Some(id)
    }

    pub(super) fn close_callback(&mut self, id: u64) {
        if let Some(interaction) = self.interactions.get_mut(&id) {
            interaction.open_callbacks -= 1;
        }
    }

    pub(super) fn callback(&mut self, id: u64, token: &str, request: Request) -> Reply {
        if id_in_token(token) != Some(id) {
            return Err(ApiError::UNKNOWN_INTERACTION.with_is_bug(true));
        }
        let allowed = self.options.callback_deadline;
        let interaction = self.interaction(id)?;
        if interaction.answered {
            // By now the reply to the first callback may only have been slow to reach the bot.
            let is_impatient = Instant::now() + allowed >= interaction.deadline + SLOW_REPLY;
            return Err(ApiError::ALREADY_ANSWERED.with_is_bug(!interaction.may_repeat && !is_impatient));
        }
        if Instant::now() >= interaction.deadline {
            interaction.finish(Received::NoAnswer);
            self.counts.late_callbacks += 1;
            return Err(ApiError::UNKNOWN_INTERACTION);
        }
        let Draft { mut body, uploads } = request.into_draft();
        let callback = body["type"].as_u64().unwrap_or_default();
        let data = body.get_mut("data").map(serde_json::Value::take).unwrap_or_default();
        let (original, received) = self.apply_callback(id, callback, Draft { body: data, uploads })?;

        let interaction = self.interaction(id)?;
        (interaction.answered, interaction.original, interaction.source) = (true, original, None);
        match received {
            Some(received) => interaction.finish(received),
            None => interaction.stage.iter().for_each(|it| drop(it.send_replace(Stage::Deferred))),
        }
        Ok(None)
    }

    /// The message that `@original` names from now on, and the outcome unless it is deferred.
    fn apply_callback(
        &mut self,
        id: u64,
        callback: u64,
        draft: Draft,
    ) -> Result<(Option<u64>, Option<Received>), ApiError> {
        let Interaction { kind, source, cause, .. } = self.interaction(id)?;
        let (kind, source, cause) = (*kind, source.clone(), cause.clone());
        let source_id = source.as_ref().map(|source| source.id);
        let in_data = |invalid: FieldError| invalid.within("data");
        match (callback, kind, source) {
            (CHOICES, Kind::Autocomplete, _) => {
                limits::choices(&draft.body).map_err(in_data)?;
                let choices = items(&draft.body["choices"])
                    .iter()
                    .flat_map(<Choice as serde::Deserialize>::deserialize);
                Ok((None, Some(Received::Choices(choices.collect()))))
            }
            (NEW_MESSAGE, Kind::Command | Kind::Component | Kind::ModalSubmit, _) => {
                let message = self.send_answer(id, draft)?;
                Ok((Some(message.id), Some(Received::Message(message))))
            }
            (DEFERRED_MESSAGE, Kind::Command | Kind::Component | Kind::ModalSubmit, _) => {
                let plain = draft.body["flags"].as_u64().is_none_or(|flags| flags & !EPHEMERAL == 0);
                require(plain, "flags", "MESSAGE_FLAGS_INVALID", "Only ephemeral can be set.")
                    .map_err(in_data)?;
                let placeholder = Message { thinking: true, ..self.blank_answer(id, &draft)? };
                self.store_message(&placeholder);
                Ok((Some(placeholder.id), None))
            }
            (DEFERRED_UPDATE, _, Some(_)) => Ok((source_id, None)),
            (UPDATE, _, Some(source)) => {
                // Dismissing only hides a message from its reader, so the bot can still update it.
                let current = self.messages.get(&source.id).cloned().or(source.ephemeral.then_some(*source));
                let updated = self.edit(current.ok_or(ApiError::UNKNOWN_MESSAGE)?, draft)?;
                Ok((source_id, Some(Received::Update(updated))))
            }
            (UPDATE, Kind::ModalSubmit, None) => Err(ApiError::UNKNOWN_MESSAGE.with_is_bug(true)),
            (MODAL, Kind::Command | Kind::Component, _) => {
                limits::modal(&draft.body).map_err(in_data)?;
                let user = cause.user;
                let mut modal = Modal::read(&draft.body, source_id, cause);
                // A phone shows the values that it first saw under an id.
                let key = (user, modal.custom_id.clone());
                for (input, first) in
                    modal.inputs.iter_mut().zip(self.forms_seen.get(&key).into_iter().flatten())
                {
                    input.value.clone_from(&first.value);
                }
                self.forms_seen.insert(key, modal.inputs.clone());
                Ok((None, Some(Received::Modal(modal))))
            }
            _ => {
                let message = format!("Callback {callback} cannot answer this interaction ({kind:?}).");
                Err(FieldError::new("type", "BASE_TYPE_CHOICES", message).into())
            }
        }
    }

    fn blank_answer(&mut self, id: u64, draft: &Draft) -> Result<Message, ApiError> {
        let Interaction { cause, channel, .. } = self.interaction(id)?;
        let (cause, channel) = (Some(cause.clone()), *channel);
        let ephemeral = draft.body["flags"].as_u64().is_some_and(|flags| flags & EPHEMERAL != 0);
        Ok(Message { cause, ephemeral, ..self.blank_message(channel) })
    }

    /// Answers need no permissions in the channel.
    fn send_answer(&mut self, id: u64, draft: Draft) -> Result<Message, ApiError> {
        let blank = self.blank_answer(id, &draft)?;
        let message = self.compose(blank, draft)?;
        self.store_message(&message);
        Ok(message)
    }

    /// The interaction's id and its first message, if the token is valid for follow-ups and edits.
    fn check_token(&self, token: &str) -> Result<(u64, Option<u64>), ApiError> {
        let id = id_in_token(token).ok_or(ApiError::EXPIRED_TOKEN.with_is_bug(true))?;
        if self.age_of(id) > TOKEN_LIFETIME {
            return Err(ApiError::EXPIRED_TOKEN);
        }
        let interaction =
            self.interactions.peek(&id).filter(|it| it.answered).ok_or(ApiError::UNKNOWN_WEBHOOK)?;
        Ok((id, interaction.original))
    }

    pub(super) fn follow_up(&mut self, token: &str, request: Request) -> Reply {
        let (id, original) = self.check_token(token)?;
        // Straight after a deferral, a follow-up fills the placeholder in, whatever its own flags say.
        let message = match original.and_then(|id| self.messages.get(&id)).filter(|it| it.thinking).cloned() {
            Some(placeholder) => self.edit(placeholder, request.into_draft())?,
            None => self.send_answer(id, request.into_draft())?,
        };
        let json = self.message_for_bot(&message);
        self.interaction(id)?.finish(Received::Message(message));
        Ok(Some(json))
    }

    pub(super) fn answer_message(&mut self, token: &str, which: &str, request: Request) -> Reply {
        let (id, original) = self.check_token(token)?;
        let wanted = if which == "@original" { original } else { Some(snowflake(which)?) };
        let sent_by_it =
            |message: &Message| message.cause.as_ref().is_some_and(|cause| cause.interaction == id);
        let message =
            wanted.and_then(|id| self.messages.get(&id)).filter(|it| wanted == original || sent_by_it(it));
        let message = message.ok_or(ApiError::UNKNOWN_MESSAGE)?.clone();
        match request.method.as_str() {
            "GET" => Ok(Some(self.message_for_bot(&message))),
            "PATCH" => {
                let edited = self.edit(message, request.into_draft())?;
                let json = self.message_for_bot(&edited);
                let received =
                    if sent_by_it(&edited) { Received::Message(edited) } else { Received::Update(edited) };
                self.interaction(id)?.finish(received);
                Ok(Some(json))
            }
            _ => Err(ApiError::NO_ROUTE),
        }
    }
}
