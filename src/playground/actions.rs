//! Carries out what a person does on the page: chat, commands, button presses, forms and moving the clock.

use std::collections::HashMap;
use std::sync::{MutexGuard, PoisonError};

use axum::Json;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use chrono::TimeDelta;
use serde::Deserialize;
use serde_json::{Value, json};

use super::view::Selection;
use super::{Page, Playground};
use crate::standin::{Actor, Message, Modal, Pending, Received, StandIn};

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Action {
    Say { text: String, reply_to: Option<String>, ping: bool },
    Edit { message: String, text: String },
    SetLocale { locale: String },
    Command { line: String, options: Value, focused: Option<String> },
    UseOn { message: String, command: String },
    Press { message: String, custom_id: String },
    Submit { values: Vec<String> },
    Dismiss { message: String },
    NextDay,
    NextHour,
    NextMinutes,
}

/// Replies once the action is over, with the view after it and any `modal`, `choices` or `error`.
pub async fn act(
    State(playground): State<Playground>,
    Query(selection): Query<Selection>,
    Json(action): Json<Action>,
) -> Result<Json<Value>, StatusCode> {
    let (page, discord) = (playground.page()?, playground.discord());
    let actor = page.actor(discord, selection);
    let mut reply =
        page.perform(discord, &actor, action).await.unwrap_or_else(|error| json!({ "error": error }));
    reply["view"] = page.view(&actor).into();
    Ok(Json(reply))
}

impl Page {
    /// Returns the fields to add to the reply, or an error to show to the person.
    async fn perform(&self, discord: &StandIn, actor: &Actor, action: Action) -> Result<Value, String> {
        let find = |id: &str| -> Result<Message, &str> {
            id.parse().ok().and_then(|id| discord.message(id)).ok_or("That message is gone.")
        };
        match action {
            Action::Command { line, options, focused } => {
                let pending = actor.try_command(&line, options, focused.as_deref())?;
                return self.first_answer(actor, pending).await;
            }
            Action::UseOn { message, command } => {
                return self.first_answer(actor, actor.try_use_on(find(&message)?.id, &command)?).await;
            }
            Action::Press { message, custom_id } => {
                let pending = actor.try_press(&find(&message)?, &custom_id)?;
                return self.first_answer(actor, pending).await;
            }
            Action::Submit { values } => {
                let modal = self.modals().get(&actor.id).cloned().ok_or("That form has closed.")?;
                let values: Vec<&str> = values.iter().map(String::as_str).collect();
                return self.first_answer(actor, actor.try_submit(&modal, &values)?).await;
            }
            Action::Say { text, reply_to, ping } => {
                let parent = reply_to.as_deref().map(find).transpose()?;
                actor.try_say(&text, parent.map(|parent| parent.id), ping)?;
            }
            Action::Edit { message, text } => {
                actor.try_edit(find(&message)?.id, &text)?;
            }
            Action::SetLocale { locale } => {
                if !self.options.languages.iter().any(|(offered, _)| *offered == locale) {
                    return Err("That language is not offered.".into());
                }
                discord.set_locale(actor.id, &locale);
            }
            Action::Dismiss { message } => actor.dismiss(&find(&message)?),
            Action::NextDay => self.advance_clock(discord, TimeDelta::days(1)),
            Action::NextMinutes => self.advance_clock(discord, TimeDelta::minutes(10)),
            Action::NextHour => self.advance_clock(discord, TimeDelta::hours(1)),
        }
        Ok(json!({}))
    }

    /// Waits only for the bot's first callback, as Discord's client does. If that is a deferral, the real
    /// answer reaches the page in a later view.
    async fn first_answer(&self, actor: &Actor, mut pending: Pending) -> Result<Value, String> {
        if !pending.acknowledged().await {
            return Err("This interaction failed: the bot did not answer in time.".into());
        }
        Ok(match pending.received_so_far() {
            Received::Choices(choices) => json!({ "choices": choices }),
            Received::Modal(modal) => {
                let fields = json!({ "modal": modal });
                self.modals().insert(actor.id, modal);
                fields
            }
            _ => json!({}),
        })
    }

    fn advance_clock(&self, discord: &StandIn, by: TimeDelta) {
        (self.options.advance_clock)(by);
        // Other tabs show the time too, so they need a new view.
        discord.notify_clock_moved();
    }

    fn modals(&self) -> MutexGuard<'_, HashMap<u64, Modal>> {
        self.modals.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
