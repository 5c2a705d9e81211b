//! Serves the page's files and the bot's uploads and emoji, with security headers.

use axum::extract::{Path, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};

use super::Playground;

macro_rules! assets {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("web/", $name)))),*] };
}

const ASSETS: &[(&str, &str)] = assets![
    "app.js",
    "commands.js",
    "composer.js",
    "dom.js",
    "emoji.js",
    "forms.js",
    "log.js",
    "markdown.js",
    "message.js",
    "scroll.js",
    "server.js",
    "sidebar.js",
    "time.js",
    "layout.css",
    "messages.css",
    "forms.css",
    "icon.svg",
];

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

pub async fn index(State(playground): State<Playground>) -> Result<Html<&'static str>, StatusCode> {
    playground.page().map(|_| Html(include_str!("web/index.html")))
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
    State(playground): State<Playground>,
    Path((message, file)): Path<(u64, u64)>,
) -> Result<Response, StatusCode> {
    let files = playground.discord().message(message).map(|message| message.files).unwrap_or_default();
    let file = files.into_iter().find(|it| it.id == file).ok_or(StatusCode::NOT_FOUND)?;
    Ok(([(header::CONTENT_TYPE, file.content_type())], file.bytes).into_response())
}

pub async fn emoji(
    State(playground): State<Playground>,
    Path(id): Path<u64>,
) -> Result<Response, StatusCode> {
    let png = playground.discord().emoji_png(id).ok_or(StatusCode::NOT_FOUND)?;
    // A board's tiles would flicker at every move if they were fetched again. An emoji's id holds the
    // millisecond of its upload, so another run does not reuse it.
    Ok(([(header::CONTENT_TYPE, "image/png"), (header::CACHE_CONTROL, "max-age=3600")], png).into_response())
}

pub async fn add_security_headers(mut response: Response) -> Response {
    let headers = [
        ("content-security-policy", CONTENT_SECURITY_POLICY),
        ("cross-origin-resource-policy", "same-origin"),
        ("x-content-type-options", "nosniff"),
        ("referrer-policy", "same-origin"),
        // Each run reuses the same ids for different pictures, so by default nothing is cached.
        ("cache-control", "no-store"),
    ];
    for (name, value) in headers {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
