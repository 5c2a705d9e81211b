//! What a member gets back for a request.

use crate::game::attempt::Attempt;
use crate::game::ids::{AttemptId, EventId, ScreenId};
use crate::request::Caller;
use crate::view::message::{Message, Modal};

#[derive(Clone, Debug)]
pub enum Reply {
    /// A new message that only the caller sees.
    Private(Message),
    /// Replaces the private message whose button was pressed; from anywhere else it is a new private one.
    Replace(Message),
    Public(Message),
    Modal(Modal),
    Choices(Vec<Choice>),
    /// Only tells Discord that a button was received.
    Nothing,
}

/// A suggestion for an option. The member sees its label, and picking it sends its value.
#[derive(Clone, Debug)]
pub struct Choice {
    pub label: String,
    pub value: String,
}

/// What depends on whether the member gets to see a reply.
#[derive(Clone, Copy, Debug)]
pub enum PendingEffect {
    /// An action, which is taken back if they do not.
    Action(AttemptId, EventId),
    /// A clock, which starts when they do.
    Clock(AttemptId, EventId),
}

impl PendingEffect {
    /// The attempt's clock, if it has yet to start.
    pub fn clock(attempt: &Attempt, caller: &Caller) -> Option<Self> {
        attempt.is_unseen().then_some(Self::Clock(attempt.id, caller.event))
    }
}

#[derive(Clone, Debug)]
pub struct Outcome {
    pub reply: Reply,
    pub effect: Option<PendingEffect>,
}

impl From<Reply> for Outcome {
    fn from(reply: Reply) -> Self {
        Self { reply, effect: None }
    }
}

impl Outcome {
    pub fn private(message: Message) -> Self {
        Reply::Private(message).into()
    }

    pub fn replace(message: Message) -> Self {
        Reply::Replace(message).into()
    }

    pub fn with_effect(self, effect: Option<PendingEffect>) -> Self {
        Self { effect, ..self }
    }
}

impl Reply {
    pub fn message(&self) -> Option<&Message> {
        match self {
            Self::Private(message) | Self::Replace(message) | Self::Public(message) => Some(message),
            _ => None,
        }
    }

    /// What a press would report if it were made on this reply.
    pub fn screen(&self) -> ScreenId {
        ScreenId::of(self.message().map_or("", |message| &message.text))
    }
}
