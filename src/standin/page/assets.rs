//! The page's own files and the bot's uploads, with the headers that keep a browser strict.

use axum::extract::{Path, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};

use crate::standin::StandIn;

macro_rules! assets {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../web/", $name)))),*] };
}

const ASSETS: &[(&str, &str)] = assets![
    "app.js",
    "commands.js",
    "composer.js",
    "dom.js",
    "forms.js",
    "log.js",
    "markdown.js",
    "message.js",
    "server.js",
    "sidebar.js",
    "time.js",
    "layout.css",
    "messages.css",
    "forms.css",
    "icon.svg",
];

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

pub async fn index(State(stand_in): State<StandIn>) -> Result<Html<&'static str>, StatusCode> {
    stand_in
        .state()
        .page
        .as_ref()
        .map(|_| Html(include_str!("../web/index.html")))
        .ok_or(StatusCode::NOT_FOUND)
}

pub async fn asset(Path(name): Path<String>) -> Result<Response, StatusCode> {
    let (_, text) = ASSETS.iter().find(|(known, _)| *known == name).ok_or(StatusCode::NOT_FOUND)?;
    let kind = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        _ => "image/svg+xml",
    };
    Ok(([(header::CONTENT_TYPE, kind)], *text).into_response())
}

pub async fn attachment(
    State(stand_in): State<StandIn>,
    Path((message, file)): Path<(u64, u64)>,
) -> Result<Response, StatusCode> {
    let files = stand_in.message(message).map(|message| message.files).unwrap_or_default();
    let file = files.into_iter().find(|it| it.id == file).ok_or(StatusCode::NOT_FOUND)?;
    Ok(([(header::CONTENT_TYPE, file.content_type())], file.bytes).into_response())
}

pub async fn harden(mut response: Response) -> Response {
    let headers = [
        ("content-security-policy", POLICY),
        ("cross-origin-resource-policy", "same-origin"),
        ("x-content-type-options", "nosniff"),
        ("referrer-policy", "same-origin"),
        // Ids repeat from one run to the next, and the pictures behind them do not.
        ("cache-control", "no-store"),
    ];
    for (name, value) in headers {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
