//! What a member gets back for a request.

use crate::game::ids::{AttemptId, EventId};
use crate::view::message::{Message, Modal};

#[derive(Clone, Debug)]
pub enum Reply {
    /// A new message that only the caller sees.
    Private(Message),
    /// Replaces the private message whose button was pressed; from anywhere else it is a new private one.
    Replace(Message),
    Public(Message),
    Modal(Modal),
    Choices(Vec<String>),
    /// Only tells Discord that a button was received.
    Nothing,
}

/// What to take back if Discord refuses the reply as too late, as the member was then shown a failure.
#[derive(Clone, Copy, Debug)]
pub enum Withdrawal {
    Action(AttemptId, EventId),
    /// A race whose clock began on a board that was never seen.
    Start(AttemptId),
    Share(AttemptId),
}

#[derive(Clone, Debug)]
pub struct Outcome {
    pub reply: Reply,
    pub withdrawal: Option<Withdrawal>,
}

impl From<Reply> for Outcome {
    fn from(reply: Reply) -> Self {
        Self { reply, withdrawal: None }
    }
}

impl Outcome {
    pub fn private(message: Message) -> Self {
        Reply::Private(message).into()
    }

    pub fn replace(message: Message) -> Self {
        Reply::Replace(message).into()
    }

    pub fn unless_late(self, withdrawal: Option<Withdrawal>) -> Self {
        Self { withdrawal, ..self }
    }
}
