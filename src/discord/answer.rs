//! Answering one interaction within Discord's three seconds, or deferring it and answering later.

use std::time::Duration;

use serde_json::json;
use serenity::all::{ApplicationId, InteractionId, MessageFlags};
use serenity::builder::{CreateAutocompleteResponse, CreateInteractionResponse};
use serenity::http::{LightMethod, Request, Route};
use tokio::time::{Instant, timeout_at};

use super::Context;
use super::rest::{RestError, code};
use super::wire::{self, Body};
use crate::app::reply::{Outcome, Reply};
use crate::monitor::AnswerOutcome;
use crate::view;

/// Discord allows three seconds, so this leaves over a second for the deferral to reach it.
const DEFER_AFTER: Duration = Duration::from_millis(1_800);

// Discord's interaction callback types.
const NEW_MESSAGE: u8 = 4;
const DEFERRED_MESSAGE: u8 = 5;
const DEFERRED_UPDATE: u8 = 6;
const UPDATE_MESSAGE: u8 = 7;

/// Where an interaction came from, which decides how it can be answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A button or form on a private message, which the answer may replace.
    PrivateMessage,
    /// A command, or a button on a message that others see too.
    Elsewhere,
    Autocomplete,
}

/// What is needed to answer an interaction. It has no `Debug` form, as it holds a token.
pub struct Responder {
    pub id: InteractionId,
    application_id: ApplicationId,
    token: String,
    pub origin: Origin,
    arrived: Instant,
}

impl Responder {
    pub fn new(id: InteractionId, application_id: ApplicationId, token: &str, origin: Origin) -> Self {
        Self { id, application_id, token: token.to_owned(), origin, arrived: Instant::now() }
    }

    fn callback(&self) -> Route<'_> {
        Route::InteractionResponse { interaction_id: self.id, token: &self.token }
    }

    fn respond(&self, response: &impl serde::Serialize) -> Request<'_> {
        wire::request(self.callback(), LightMethod::Post, response, None)
    }

    async fn initial_response(&self, reply: Reply) -> Request<'_> {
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
            (Reply::Nothing, _) => self.respond(&json!({ "type": DEFERRED_UPDATE })),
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

    async fn deferred_response(&self, reply: Reply) -> Request<'_> {
        let (application_id, token) = (self.application_id, self.token.as_str());
        let original = Route::WebhookOriginalInteractionResponse { application_id, token };
        let follow_up = Route::WebhookFollowupMessages { application_id, token };
        let (message, replaces, public) = match reply {
            Reply::Replace(message) => (message, true, false),
            Reply::Private(message) => (message, false, false),
            Reply::Public(message) => (message, false, true),
            // A form can only be the initial response.
            Reply::Modal(_) | Reply::Choices(_) | Reply::Nothing => {
                (view::error::too_slow(Default::default()), false, false)
            }
        };
        let body = Body::of(message).await;
        // After a deferred message, the original response is the placeholder, which the answer replaces.
        match (replaces || self.origin == Origin::Elsewhere, public) {
            (true, _) => body.request(original, LightMethod::Patch),
            (false, true) => body.request(follow_up, LightMethod::Post),
            (false, false) => body.private().request(follow_up, LightMethod::Post),
        }
    }
}

impl Context {
    async fn send_callback(&self, request: Request<'_>) -> Result<(), RestError> {
        match self.rest.call(request).await {
            // An earlier try reached Discord, but its response was lost.
            Err(error) if error.code() == Some(code::ANSWERED_ALREADY) => Ok(()),
            Err(error @ RestError::Refused { code: code::INVALID_BODY, .. }) => {
                // Discord refuses a button whose emoji has been deleted, and tells the bot in no other way.
                self.tiles_in_doubt.notify_one();
                Err(error)
            }
            outcome => outcome.map(drop),
        }
    }

    /// Sends the outcome of `work`. If the answer is too late, Discord has told the member that the
    /// interaction failed, so the change that `work` made is withdrawn.
    pub(super) async fn answer(&self, responder: &Responder, work: impl Future<Output = Outcome>) {
        tokio::pin!(work);
        // Autocomplete cannot be deferred, so its limit lies beyond Discord's three seconds.
        let time_limit = if responder.origin == Origin::Autocomplete { 2 * DEFER_AFTER } else { DEFER_AFTER };
        let (callback_result, withdrawal) = match timeout_at(responder.arrived + time_limit, &mut work).await
        {
            Ok(outcome) => (
                self.send_callback(responder.initial_response(outcome.reply).await).await,
                outcome.withdrawal,
            ),
            Err(_) => {
                // The work may hold the database's writer, so it must keep running while the deferral is sent.
                let (deferred, outcome) = tokio::join!(self.send_callback(responder.deferral()), work);
                if deferred.is_ok()
                    && let Err(error) = self.rest.call(responder.deferred_response(outcome.reply).await).await
                {
                    tracing::warn!(%error, interaction = %responder.id, "a deferred answer was not delivered");
                }
                (deferred, outcome.withdrawal)
            }
        };

        let outcome = match &callback_result {
            Ok(()) => AnswerOutcome::Delivered,
            Err(RestError::Limited(_) | RestError::Refused { code: code::UNKNOWN_INTERACTION, .. }) => {
                AnswerOutcome::Late
            }
            Err(_) => AnswerOutcome::Failed,
        };
        self.monitor.answered(outcome, responder.arrived.elapsed());
        if let Err(error) = callback_result {
            tracing::warn!(%error, interaction = %responder.id, "an answer was not delivered");
        }
        if let Some(withdrawal) = withdrawal.filter(|_| outcome == AnswerOutcome::Late)
            && let Err(error) = self.app.withdraw(withdrawal).await
        {
            tracing::error!(%error, interaction = %responder.id, "a late press could not be withdrawn");
        }
    }
}
