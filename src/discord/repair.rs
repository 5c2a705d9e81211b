//! Repairs events that Discord may send and serenity cannot decode, and apologises for those that stay unreadable.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{ApplicationId, ComponentType, Event, Interaction, InteractionId};

use super::Context;
use super::responder::{Origin, Responder};
use crate::app::reply::Reply;
use crate::catalogue::Language;
use crate::view;

// Discord's numbers for a kind of interaction and of option.
const AUTOCOMPLETE: u8 = 4;
const SUBCOMMAND: u8 = 1;
const SUBCOMMAND_GROUP: u8 = 2;

/// The bot reads none of these, and each can hold a null `sku_id`, which serenity refuses.
const DECORATIONS: [&str; 2] = ["avatar_decoration_data", "collectibles"];

/// An interaction that cannot be served. It has no `Debug` form, as it holds a token.
#[derive(Deserialize)]
pub struct Unreadable {
    id: InteractionId,
    token: String,
    #[serde(rename = "type")]
    kind: u8,
    #[serde(default)]
    locale: String,
    #[serde(skip)]
    cause: String,
}

/// Returns the event, decoded if it had to be repaired first. This never waits, so events keep their order.
pub fn decode(event: Event) -> Result<Event, Unreadable> {
    let event = match event {
        Event::Unknown(mut raw) if raw.kind == "INTERACTION_CREATE" => {
            repair_interaction(&mut raw.value);
            match (Deserialize::deserialize(&raw.value), Unreadable::deserialize(&raw.value)) {
                (Ok(repaired), _) => Event::InteractionCreate(repaired),
                (Err(error), Ok(unreadable)) => {
                    return Err(Unreadable { cause: error.to_string(), ..unreadable });
                }
                (Err(_), Err(_)) => {
                    tracing::warn!("an interaction came without an id, a type or a token");
                    Event::Unknown(raw)
                }
            }
        }
        // Discord leaves out the text of a message unless it pings the bot.
        Event::Unknown(mut raw)
            if matches!(raw.kind.as_str(), "MESSAGE_CREATE" | "MESSAGE_UPDATE")
                && raw.value["content"].as_str().is_some_and(|text| !text.is_empty()) =>
        {
            drop_decorations(&mut raw.value);
            let repaired = match raw.kind.as_str() {
                "MESSAGE_CREATE" => Deserialize::deserialize(&raw.value).map(Event::MessageCreate),
                _ => Deserialize::deserialize(&raw.value).map(Event::MessageUpdate),
            };
            match repaired {
                Ok(repaired) => repaired,
                Err(cause) => {
                    tracing::warn!(%cause, "a message could not be read");
                    Event::Unknown(raw)
                }
            }
        }
        other => other,
    };
    // serenity decodes such a form without its text, and does not pass the raw event on.
    if let Event::InteractionCreate(created) = &event
        && let Interaction::Modal(form) = &created.interaction
        && form.data.components.iter().any(|row| row.kind != ComponentType::ActionRow)
    {
        let cause = "a form's input is not in an action row".to_owned();
        return Err(Unreadable {
            id: form.id,
            token: form.token.clone(),
            locale: form.locale.clone(),
            kind: created.interaction.kind().into(),
            cause,
        });
    }
    Ok(event)
}

fn repair_interaction(interaction: &mut Value) {
    drop_decorations(interaction);
    let Some(fields) = interaction.as_object_mut() else { return };
    // The bot sells nothing.
    fields.insert("entitlements".to_owned(), json!([]));
    if fields.get("channel_id").is_none_or(Value::is_null)
        && let Some(id) = fields.get("channel").map(|channel| channel["id"].clone())
    {
        fields.insert("channel_id".to_owned(), id);
    }
    fields.get_mut("data").into_iter().for_each(fill_options);
}

fn drop_decorations(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|key, _| !DECORATIONS.contains(&key.as_str()));
            fields.values_mut().for_each(drop_decorations);
        }
        Value::Array(items) => items.iter_mut().for_each(drop_decorations),
        _ => {}
    }
}

/// Gives an empty list of options to each subcommand that has none.
fn fill_options(command: &mut Value) {
    for option in command.get_mut("options").and_then(Value::as_array_mut).into_iter().flatten() {
        if (option["type"] == SUBCOMMAND || option["type"] == SUBCOMMAND_GROUP) && option["options"].is_null()
        {
            option["options"] = json!([]);
        }
        fill_options(option);
    }
}

impl Unreadable {
    pub async fn apologise(self, context: Arc<Context>) {
        // A decoding error can quote a value, which could be the token.
        let cause = self.cause.replace(&self.token, "(token)");
        tracing::error!(cause, interaction = %self.id, "an interaction could not be read");
        let language = Language::of_locale(&self.locale);
        let origin = if self.kind == AUTOCOMPLETE { Origin::Autocomplete } else { Origin::Command };
        // A first answer does not name the application.
        let responder = Responder::new(self.id, ApplicationId::default(), &self.token, origin, language);
        let apology = responder.initial_response(Reply::Private(view::error::apology(language))).await;
        if let Err(error) = context.rest.call(apology).await {
            tracing::warn!(%error, interaction = %self.id, "an apology was not delivered");
        }
    }
}
