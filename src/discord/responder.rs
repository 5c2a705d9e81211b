//! The requests with which one interaction can be answered.

use serde_json::json;
use serenity::all::{
    ApplicationId, CreateAutocompleteResponse, CreateInteractionResponse, InteractionId, MessageFlags,
    MessageId,
};
use serenity::http::{LightMethod, Request, Route};
use tokio::time::Instant;

use super::wire::{self, Body};
use crate::app::reply::{Choice, Reply};
use crate::catalogue::Language;
use crate::view;

// Discord's interaction callback types.
const NEW_MESSAGE: u8 = 4;
const DEFERRED_MESSAGE: u8 = 5;
const DEFERRED_UPDATE: u8 = 6;
const UPDATE_MESSAGE: u8 = 7;

/// Where an interaction came from, which decides how it can be answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A button or form on a private message, which the answer may replace.
    PrivateMessage(MessageId),
    /// A button on a message that others see too.
    PublicMessage,
    Command,
    Autocomplete,
}

/// What is needed to answer an interaction. It has no `Debug` form, as it holds a token.
pub struct Responder {
    pub id: InteractionId,
    application_id: ApplicationId,
    token: String,
    pub origin: Origin,
    pub language: Language,
    pub arrived: Instant,
}

impl Responder {
    pub fn new(
        id: InteractionId,
        application_id: ApplicationId,
        token: &str,
        origin: Origin,
        language: Language,
    ) -> Self {
        Self { id, application_id, token: token.to_owned(), origin, language, arrived: Instant::now() }
    }

    /// The private message whose button was pressed.
    pub fn source(&self) -> Option<MessageId> {
        if let Origin::PrivateMessage(message) = self.origin { Some(message) } else { None }
    }

    fn callback(&self) -> Route<'_> {
        Route::InteractionResponse { interaction_id: self.id, token: &self.token }
    }

    fn original(&self) -> Route<'_> {
        Route::WebhookOriginalInteractionResponse { application_id: self.application_id, token: &self.token }
    }

    fn respond(&self, response: &impl serde::Serialize) -> Request<'_> {
        wire::request(self.callback(), LightMethod::Post, response, None)
    }

    fn suggest(&self, choices: Vec<Choice>) -> Request<'_> {
        let choices = choices.into_iter().fold(CreateAutocompleteResponse::new(), |all, choice| {
            all.add_string_choice(choice.label, choice.value)
        });
        self.respond(&CreateInteractionResponse::Autocomplete(choices))
    }

    pub async fn initial_response(&self, reply: Reply) -> Request<'_> {
        match (reply, self.origin) {
            (Reply::Choices(choices), _) => self.suggest(choices),
            (_, Origin::Autocomplete) => self.suggest(Vec::new()),
            (Reply::Nothing, _) => self.deferral(),
            (Reply::Modal(modal), _) => self.respond(&CreateInteractionResponse::Modal(wire::modal(modal))),
            (Reply::Replace(message), Origin::PrivateMessage(_)) => {
                Body::of(message).await.callback(self.callback(), UPDATE_MESSAGE)
            }
            (Reply::Replace(message) | Reply::Private(message), _) => {
                Body::of(message).await.private().callback(self.callback(), NEW_MESSAGE)
            }
            (Reply::Public(message), _) => Body::of(message).await.callback(self.callback(), NEW_MESSAGE),
        }
    }

    pub fn deferral(&self) -> Request<'_> {
        match self.origin {
            Origin::PrivateMessage(_) | Origin::PublicMessage => {
                self.respond(&json!({ "type": DEFERRED_UPDATE }))
            }
            Origin::Command | Origin::Autocomplete => self
                .respond(&json!({ "type": DEFERRED_MESSAGE, "data": { "flags": MessageFlags::EPHEMERAL } })),
        }
    }

    /// The answer that follows a deferral, if any is needed.
    pub async fn deferred_response(&self, reply: Reply) -> Option<Request<'_>> {
        let follow_up =
            Route::WebhookFollowupMessages { application_id: self.application_id, token: &self.token };
        let (message, replaces, public) = match reply {
            Reply::Replace(message) => (message, self.source().is_some(), false),
            Reply::Private(message) => (message, false, false),
            Reply::Public(message) => (message, false, true),
            // A form can only be the initial response.
            Reply::Modal(_) | Reply::Choices(_) => (view::error::too_slow(self.language), false, false),
            Reply::Nothing => return None,
        };
        let body = Body::of(message).await;
        // After a deferred command, the original response is the placeholder, which the answer replaces.
        Some(match (replaces || self.origin == Origin::Command, public) {
            (true, _) => body.request(self.original(), LightMethod::Patch),
            (false, true) => body.request(follow_up, LightMethod::Post),
            (false, false) => body.private().request(follow_up, LightMethod::Post),
        })
    }

    /// A request that succeeds only if Discord has accepted the first answer.
    pub fn probe(&self) -> Request<'_> {
        Request::new(self.original(), LightMethod::Get)
    }
}
