//! What the browser asks a player to do.

use axum::Json;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};

use super::view::Seat;
use super::{Stage, TimeSkip};
use crate::standin::model::merged;
use crate::standin::{Actor, Message, Outcome, Pending, StandIn};

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Action {
    Say { text: String, reply_to: Option<String>, ping: bool },
    Command { line: String, options: Value, focused: Option<String> },
    Press { message: String, custom_id: String },
    Submit { values: Vec<String> },
    Dismiss { message: String },
    NextDay,
    NextHour,
}

/// Replies once the action is over, with the view after it and any `modal`, `choices` or `error`.
pub async fn act(
    State(stand_in): State<StandIn>,
    Query(seat): Query<Seat>,
    Json(action): Json<Action>,
) -> Result<Json<Value>, StatusCode> {
    let stage = stand_in.state().page.as_ref().ok_or(StatusCode::NOT_FOUND)?.stage.clone();
    let (player, channel) = seat.on(&stage, &stand_in.state());
    let actor = stand_in.actor(player, channel);
    let result =
        perform(&stand_in, stage, &actor, action).await.unwrap_or_else(|error| json!({ "error": error }));
    Ok(Json(merged(json!({ "view": stand_in.state().view(seat) }), result)))
}

async fn perform(stand_in: &StandIn, stage: Stage, actor: &Actor, action: Action) -> Result<Value, String> {
    let find = |id: &str| -> Result<Message, &str> {
        id.parse().ok().and_then(|id| stand_in.message(id)).ok_or("That message is gone.")
    };
    let pending = match action {
        Action::Command { line, options, focused } => {
            actor.try_command(&line, options, focused.as_deref())?
        }
        Action::Press { message, custom_id } => actor.try_press(&find(&message)?, &custom_id)?,
        Action::Submit { values } => {
            let modal = stand_in.state().page.as_ref().and_then(|page| page.modals.get(&actor.id).cloned());
            let values: Vec<&str> = values.iter().map(String::as_str).collect();
            actor.try_submit(&modal.ok_or("That form has closed.")?, &values)?
        }
        Action::Say { text, reply_to, ping } => {
            let parent = reply_to.as_deref().map(find).transpose()?;
            return actor.try_say(&text, parent.map(|parent| parent.id), ping).map(|_| Value::Null);
        }
        Action::Dismiss { message } => {
            actor.dismiss(&find(&message)?);
            return Ok(Value::Null);
        }
        Action::NextDay => return skip(stand_in, stage.next_day).await,
        Action::NextHour => return skip(stand_in, stage.next_hour).await,
    };
    first_answer(stand_in, actor, pending).await
}

/// A client is free again at the first callback. What follows a deferral arrives with the views.
async fn first_answer(stand_in: &StandIn, actor: &Actor, mut pending: Pending) -> Result<Value, String> {
    if !pending.acknowledged().await {
        return Err("This interaction failed: the bot did not answer in time.".into());
    }
    Ok(match pending.outcome_so_far() {
        Outcome::Choices(choices) => json!({ "choices": choices }),
        Outcome::Modal(modal) => {
            let shown = json!({ "modal": modal });
            if let Some(page) = &mut stand_in.state().page {
                page.modals.insert(actor.id, modal);
            }
            shown
        }
        _ => Value::Null,
    })
}

async fn skip(stand_in: &StandIn, TimeSkip(skip): TimeSkip) -> Result<Value, String> {
    // In a task of its own, so that closing the tab cannot stop it half-way.
    tokio::spawn(skip()).await.map_err(|_| "The clock could not be moved.")?;
    // Other tabs show the clock too.
    stand_in.change(|_| ());
    Ok(Value::Null)
}
