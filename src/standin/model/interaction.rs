//! An interaction in flight, and what can come of it.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio::sync::watch;
use tokio::time::Instant;

use super::message::{InteractionSource, Message};
use super::{items, text_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Command = 2,
    Component = 3,
    Autocomplete = 4,
    ModalSubmit = 5,
}

pub struct Interaction {
    pub kind: Kind,
    pub cause: InteractionSource,
    pub channel: u64,
    pub deadline: Instant,
    /// The message that holds the button. It is dropped at the first answer, to save memory.
    pub source: Option<Box<Message>>,
    pub answered: bool,
    /// The message that `@original` names.
    pub original: Option<u64>,
    /// Set after a repeated event or a lost reply, when a second callback is not a bug in the bot.
    pub may_repeat: bool,
    /// Callbacks that have arrived and have had no reply, abandoned ones included.
    pub open_callbacks: u32,
    /// Dropped once the outcome is known, so that old interactions hold no messages.
    pub stage: Option<watch::Sender<Stage>>,
}

#[derive(Clone)]
pub enum Stage {
    Waiting,
    Deferred,
    Done(Box<Received>),
}

impl Interaction {
    /// Sends the outcome to the waiting `Pending`. Later outcomes are ignored.
    pub fn finish(&mut self, received: Received) {
        if let Some(stage) = self.stage.take() {
            stage.send_replace(Stage::Done(Box::new(received)));
        }
    }
}

pub fn token_for(interaction: u64) -> String {
    format!("interaction-token-{interaction}")
}

pub fn id_in_token(token: &str) -> Option<u64> {
    token.strip_prefix("interaction-token-")?.parse().ok()
}

/// What the member got. After a deferral, it is whatever the bot did next.
#[derive(Clone, Debug, PartialEq)]
pub enum Received {
    Message(Message),
    /// The message that holds the button changed.
    Update(Message),
    Modal(Modal),
    Choices(Vec<Choice>),
    NoAnswer,
}

/// Each of these panics, showing the outcome, if it is of another kind.
impl Received {
    /// The new or the updated message.
    #[track_caller]
    pub fn message(self) -> Message {
        let (Self::Message(message) | Self::Update(message)) = self else { self.is_not("a message") };
        message
    }

    #[track_caller]
    pub fn new_message(self) -> Message {
        let Self::Message(message) = self else { self.is_not("a new message") };
        message
    }

    #[track_caller]
    pub fn update(self) -> Message {
        let Self::Update(message) = self else { self.is_not("an update") };
        message
    }

    #[track_caller]
    pub fn modal(self) -> Modal {
        let Self::Modal(modal) = self else { self.is_not("a modal") };
        modal
    }

    #[track_caller]
    pub fn choices(self) -> Vec<Choice> {
        let Self::Choices(choices) = self else { self.is_not("choices") };
        choices
    }

    /// The text of the new or the updated message.
    #[track_caller]
    pub fn text(self) -> String {
        self.message().text()
    }

    #[track_caller]
    fn is_not(&self, expected: &str) -> ! {
        panic!("expected {expected}, but the outcome was {self:#?}")
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub name: String,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Modal {
    pub custom_id: String,
    pub title: String,
    pub inputs: Vec<Input>,
    /// The message whose button opened it.
    #[serde(skip)]
    pub source: Option<u64>,
    #[serde(skip)]
    pub(in crate::standin) opener: InteractionSource,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Input {
    pub custom_id: String,
    pub label: String,
    pub placeholder: String,
    /// The text that it is prefilled with.
    pub value: String,
    pub paragraph: bool,
    pub required: bool,
    pub min_length: usize,
    pub max_length: usize,
    /// Sent inside a Label, not an action row. It is submitted in the same wrapping.
    pub in_label: bool,
}

impl Modal {
    /// The text of each input that is prefilled, in order.
    pub fn prefilled(&self) -> Vec<&str> {
        self.inputs.iter().map(|input| input.value.as_str()).filter(|value| !value.is_empty()).collect()
    }

    pub(in crate::standin) fn read(data: &Value, source: Option<u64>, opener: InteractionSource) -> Self {
        let inputs = items(&data["components"]).iter().map(Input::read).collect();
        Self {
            custom_id: text_of(&data["custom_id"]).into(),
            title: text_of(&data["title"]).into(),
            inputs,
            source,
            opener,
        }
    }
}

impl Input {
    fn read(wrapper: &Value) -> Self {
        let in_label = wrapper["type"] == 18;
        let input = if in_label { &wrapper["component"] } else { &wrapper["components"][0] };
        Self {
            custom_id: text_of(&input["custom_id"]).into(),
            label: text_of(if in_label { &wrapper["label"] } else { &input["label"] }).into(),
            placeholder: text_of(&input["placeholder"]).into(),
            value: text_of(&input["value"]).into(),
            paragraph: input["style"] == 2,
            required: input["required"] != false,
            min_length: input["min_length"].as_u64().unwrap_or(0) as usize,
            max_length: input["max_length"].as_u64().unwrap_or(4000) as usize,
            in_label,
        }
    }
}
