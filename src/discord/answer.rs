//! Answering one interaction within Discord's three seconds, or deferring it and answering later.

use std::time::Duration;

use serde_json::json;
use serenity::{
    all::{ApplicationId, InteractionId, MessageFlags},
    builder::{CreateAutocompleteResponse, CreateInteractionResponse},
    http::{LightMethod, Request, Route},
};
use tokio::time::{Instant, timeout_at};

use super::{
    Context,
    rest::{RestError, code},
    wire::{
        Body, {self},
    },
};
use crate::{
    app::reply::{Outcome, Reply},
    view,
};

/// Leaves a second for the deferral to reach Discord.
const DEFER_AFTER: Duration = Duration::from_millis(1_800);

const NEW_MESSAGE: u8 = 4;
const DEFERRED_MESSAGE: u8 = 5;
const DEFERRED_UPDATE: u8 = 6;
const UPDATE_MESSAGE: u8 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A button or form on a private message, which the answer may replace.
    PrivateMessage,
    /// A command, or a button on a message that others see too.
    Elsewhere,
    Autocomplete,
}

/// What is needed to answer an interaction. It has no `Debug` form, as it holds a token.
pub struct Ticket {
    pub id: InteractionId,
    application_id: ApplicationId,
    token: String,
    pub origin: Origin,
    arrived: Instant,
}

impl Ticket {
    pub fn new(id: InteractionId, application_id: ApplicationId, token: &str, origin: Origin) -> Self {
        Self { id, application_id, token: token.to_owned(), origin, arrived: Instant::now() }
    }

    fn callback(&self) -> Route<'_> {
        Route::InteractionResponse { interaction_id: self.id, token: &self.token }
    }

    fn respond(&self, response: &impl serde::Serialize) -> Request<'_> {
        wire::request(self.callback(), LightMethod::Post, response, None)
    }

    async fn first_answer(&self, reply: Reply) -> Request<'_> {
        match (reply, self.origin) {
            (Reply::Choices(names), _) => {
                let choices = names
                    .iter()
                    .fold(CreateAutocompleteResponse::new(), |all, name| all.add_string_choice(name, name));
                self.respond(&CreateInteractionResponse::Autocomplete(choices))
            }
            (_, Origin::Autocomplete) => {
                self.respond(&CreateInteractionResponse::Autocomplete(CreateAutocompleteResponse::new()))
            }
            (Reply::Modal(modal), _) => self.respond(&CreateInteractionResponse::Modal(wire::modal(modal))),
            (Reply::Replace(message), Origin::PrivateMessage) => {
                Body::of(message).await.callback(self.callback(), UPDATE_MESSAGE)
            }
            (Reply::Replace(message) | Reply::Private(message), _) => {
                Body::of(message).await.private().callback(self.callback(), NEW_MESSAGE)
            }
            (Reply::Public(message), _) => Body::of(message).await.callback(self.callback(), NEW_MESSAGE),
        }
    }

    fn deferral(&self) -> Request<'_> {
        match self.origin {
            Origin::PrivateMessage => self.respond(&json!({ "type": DEFERRED_UPDATE })),
            _ => self
                .respond(&json!({ "type": DEFERRED_MESSAGE, "data": { "flags": MessageFlags::EPHEMERAL } })),
        }
    }

    async fn later_answer(&self, reply: Reply) -> Request<'_> {
        let (application_id, token) = (self.application_id, self.token.as_str());
        let original = Route::WebhookOriginalInteractionResponse { application_id, token };
        let follow_up = Route::WebhookFollowupMessages { application_id, token };
        let (message, replaces, public) = match reply {
            Reply::Replace(message) => (message, true, false),
            Reply::Private(message) => (message, false, false),
            Reply::Public(message) => (message, false, true),
            // A form can only be a first answer.
            Reply::Modal(_) | Reply::Choices(_) => (view::error::too_slow(), false, false),
        };
        let body = Body::of(message).await;
        match (replaces || self.origin == Origin::Elsewhere, public) {
            (true, _) => body.request(original, LightMethod::Patch),
            (false, true) => body.request(follow_up, LightMethod::Post),
            (false, false) => body.private().request(follow_up, LightMethod::Post),
        }
    }
}

impl Context {
    async fn call_back(&self, request: Request<'_>) -> Result<(), RestError> {
        match self.rest.call(request).await {
            // An earlier try arrived, although we never heard so.
            Err(error) if error.code() == Some(code::ANSWERED_ALREADY) => Ok(()),
            outcome => outcome.map(drop),
        }
    }

    /// Sends the outcome of `work`, and takes back what it did if the member was shown a failure instead.
    pub(super) async fn answer(&self, ticket: &Ticket, work: impl Future<Output = Outcome>) {
        tokio::pin!(work);
        let patience = if ticket.origin == Origin::Autocomplete { 2 * DEFER_AFTER } else { DEFER_AFTER };
        let (first, withdrawal) = match timeout_at(ticket.arrived + patience, &mut work).await {
            Ok(outcome) => {
                (self.call_back(ticket.first_answer(outcome.reply).await).await, outcome.withdrawal)
            }
            Err(_) => {
                // The work may hold the writer, so it must go on while the deferral is sent.
                let (deferred, outcome) = tokio::join!(self.call_back(ticket.deferral()), work);
                if deferred.is_ok()
                    && let Err(error) = self.rest.call(ticket.later_answer(outcome.reply).await).await
                {
                    tracing::warn!(%error, interaction = %ticket.id, "a deferred answer was not delivered");
                }
                (deferred, outcome.withdrawal)
            }
        };

        let outcome = match &first {
            Ok(()) => "delivered",
            Err(RestError::Limited(_) | RestError::Refused { code: code::UNKNOWN_INTERACTION, .. }) => "late",
            Err(_) => "failed",
        };
        self.monitor.answered(outcome, ticket.arrived.elapsed());
        if let Err(error) = first {
            tracing::warn!(%error, interaction = %ticket.id, "an answer was not delivered");
        }
        if let Some(withdrawal) = withdrawal.filter(|_| outcome == "late")
            && let Err(error) = self.app.withdraw(withdrawal).await
        {
            tracing::error!(%error, interaction = %ticket.id, "a late press could not be withdrawn");
        }
    }
}
