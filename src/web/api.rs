//! The three calls that a link's token allows. Every refusal is JSON with an `error` that says why.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{FromRequestParts, State};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde_json::{Value, json};

use super::MOST_BODY_BYTES;
use crate::app::{App, Failure};
use crate::catalogue::{Language, t};
use crate::game::board_token::BoardToken;
use crate::request::error::UserError;
use crate::view::web_board::WebBoard;

pub struct Refusal(StatusCode, String);

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let challenge =
            (self.0 == StatusCode::UNAUTHORIZED).then_some([(header::WWW_AUTHENTICATE, "Bearer")]);
        (self.0, challenge, Json(json!({ "error": self.1 }))).into_response()
    }
}

/// A token whose HMAC is right. Its attempt may still be gone.
pub struct Holder(BoardToken);

impl FromRequestParts<Arc<App>> for Holder {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Refusal> {
        let sent =
            parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
        let token = sent
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
            .and_then(|(_, text)| app.check_token(text));
        // A stranger must not be able to make the bot load a language.
        token.map(Self).ok_or_else(|| Refusal(StatusCode::UNAUTHORIZED, t!(Language::ENGLISH, "web-dead")))
    }
}

impl Holder {
    fn language(&self) -> Language {
        Language::of_locale(&self.0.language)
    }

    fn refusal(&self, failure: Failure) -> Refusal {
        let language = self.language();
        let (status, text) = match failure {
            Failure::UserError(UserError::BoardGone) => (StatusCode::UNAUTHORIZED, t!(language, "web-dead")),
            Failure::UserError(UserError::Moves(error)) => {
                (StatusCode::BAD_REQUEST, error.in_words(language))
            }
            Failure::UserError(error) => {
                let status = match error {
                    UserError::TooFast | UserError::TooManyBoards => StatusCode::TOO_MANY_REQUESTS,
                    UserError::DoesNotSolve => StatusCode::UNPROCESSABLE_ENTITY,
                    _ => StatusCode::CONFLICT,
                };
                (status, error.message(language).text)
            }
            Failure::Store(error) => {
                tracing::error!(%error, "a request of the web board was not saved");
                (StatusCode::SERVICE_UNAVAILABLE, t!(language, "web-not-saved"))
            }
        };
        Refusal(status, text)
    }
}

pub async fn board(State(app): State<Arc<App>>, holder: Holder) -> Result<Json<WebBoard>, Refusal> {
    app.read_board(&holder.0).await.map(Json).map_err(|failure| holder.refusal(failure))
}

#[derive(Deserialize)]
struct Offer {
    moves: String,
}

pub async fn solve(
    State(app): State<Arc<App>>,
    holder: Holder,
    body: Result<Bytes, BytesRejection>,
) -> Result<Json<WebBoard>, Refusal> {
    let unreadable = || Refusal(StatusCode::BAD_REQUEST, t!(holder.language(), "web-unreadable"));
    let body = body.map_err(|rejection| match rejection.status() {
        status @ StatusCode::PAYLOAD_TOO_LARGE => {
            Refusal(status, t!(holder.language(), "web-too-large", count = MOST_BODY_BYTES / 1024))
        }
        _ => unreadable(),
    })?;
    let Offer { moves } = serde_json::from_slice(&body).map_err(|_| unreadable())?;
    app.offer_solution(&holder.0, &moves).await.map(Json).map_err(|failure| holder.refusal(failure))
}

pub async fn next(State(app): State<Arc<App>>, holder: Holder) -> Result<Json<Value>, Refusal> {
    let token = app.next_board(&holder.0).await.map_err(|failure| holder.refusal(failure))?;
    Ok(Json(json!({ "token": token })))
}
