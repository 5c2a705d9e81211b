//! Reads an HTTP request, JSON or multipart, into plain data.

use axum::body::Bytes;
use axum::extract::{self, FromRequest, Multipart, Query};
use axum::http::{HeaderName, StatusCode, header};
use serde_json::Value;

use crate::standin::File;
use crate::standin::server::TOKEN;
use crate::standin::validation::api_error::ApiError;
use crate::standin::validation::compose::Draft;

#[derive(Clone, Debug, Default)]
pub struct Request {
    /// The HTTP method, in upper case.
    pub method: String,
    /// What follows `/api/v10`, such as `/channels/1/messages`.
    pub path: String,
    pub query: Vec<(String, String)>,
    /// The JSON body, or the `payload_json` of a multipart one. Null if there is none.
    pub body: Value,
    /// The uploads. The id of each is the `n` of its `files[n]` field.
    pub files: Vec<File>,
}

impl Request {
    /// The request as far as it could be read, and whether it may go on.
    pub(super) async fn read(incoming: extract::Request) -> (Self, Result<(), ApiError>) {
        let mut request = Self {
            method: incoming.method().to_string(),
            path: incoming.uri().path().trim_start_matches("/api/v10").replace("%40", "@"),
            query: Query::try_from_uri(incoming.uri()).map(|query| query.0).unwrap_or_default(),
            ..Self::default()
        };
        let caller = request.check_caller(&incoming);
        let body = request.read_body(incoming).await;
        (request, caller.and(body))
    }

    fn check_caller(&self, incoming: &extract::Request) -> Result<(), ApiError> {
        let needs_token = !(self.is_for_interaction() || self.path == "/gateway");
        if !header_text(incoming, header::USER_AGENT).starts_with("DiscordBot (") {
            Err(ApiError::BAD_USER_AGENT)
        } else if needs_token
            && header_text(incoming, header::AUTHORIZATION).strip_prefix("Bot ") != Some(TOKEN)
        {
            Err(ApiError::UNAUTHORIZED)
        } else {
            Ok(())
        }
    }

    async fn read_body(&mut self, incoming: extract::Request) -> Result<(), ApiError> {
        let content_type = header_text(&incoming, header::CONTENT_TYPE);
        if content_type.starts_with("multipart/form-data") {
            let form =
                Multipart::from_request(incoming, &()).await.map_err(|_| ApiError::BAD_CONTENT_TYPE)?;
            return self.read_form(form).await;
        }
        let is_json = content_type.starts_with("application/json");
        let bytes =
            Bytes::from_request(incoming, &()).await.map_err(|error| unreadable_body(error.status()))?;
        match (bytes.is_empty(), is_json) {
            (true, _) => Ok(()),
            (false, true) => self.read_json(&bytes),
            (false, false) => Err(ApiError::BAD_CONTENT_TYPE),
        }
    }

    async fn read_form(&mut self, mut form: Multipart) -> Result<(), ApiError> {
        while let Some(field) = form.next_field().await.map_err(|error| unreadable_body(error.status()))? {
            let name = field.name().unwrap_or_default().to_owned();
            let file_name = field.file_name().map(String::from);
            let bytes = field.bytes().await.map_err(|error| unreadable_body(error.status()))?;
            if name == "payload_json" {
                self.read_json(&bytes)?;
            } else if let Some(file_name) = file_name {
                let number = name.trim_matches(|c: char| !c.is_ascii_digit()).parse();
                let id = number.unwrap_or(self.files.len() as u64);
                self.files.push(File { id, ..File::new(file_name, bytes) });
            }
        }
        Ok(())
    }

    fn read_json(&mut self, bytes: &[u8]) -> Result<(), ApiError> {
        self.body = serde_json::from_slice(bytes).map_err(|_| ApiError::BAD_JSON)?;
        Ok(())
    }

    /// These routes are authorised by the interaction's token, and lie outside the global limit.
    pub(super) fn is_for_interaction(&self) -> bool {
        self.path.starts_with("/interactions/") || self.path.starts_with("/webhooks/")
    }

    /// The method and the path without its ids or token, such as `POST /channels/{id}/messages`.
    pub(super) fn route(&self) -> String {
        let segments = self.path.split('/').enumerate().map(|(n, segment)| match segment.parse::<u64>() {
            _ if n == 3 && self.is_for_interaction() => "{token}",
            Ok(_) => "{id}",
            Err(_) => segment,
        });
        format!("{} {}", self.method, segments.collect::<Vec<_>>().join("/"))
    }

    pub(super) fn parameter(&self, name: &str) -> Option<&str> {
        self.query.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub(super) fn into_draft(self) -> Draft {
        Draft { body: self.body, uploads: self.files }
    }
}

fn header_text(incoming: &extract::Request, name: HeaderName) -> &str {
    incoming.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

fn unreadable_body(status: StatusCode) -> ApiError {
    if status == StatusCode::PAYLOAD_TOO_LARGE { ApiError::TOO_LARGE } else { ApiError::CUT_SHORT }
}
