//! The page's files and words. Each is compressed once, since a stranger can ask for it any number of times.

use std::collections::HashMap;
use std::io::Read;
use std::sync::{LazyLock, OnceLock};

use axum::body::Bytes;
use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::read::GzEncoder;

use crate::catalogue::Language;
use crate::view::picture::canvas::PALETTE;
use crate::view::web_board;

macro_rules! scripts {
    ($($name:literal),* $(,)?) => { [$(($name, include_str!(concat!("page/", $name)))),*] };
}

static FILES: LazyLock<HashMap<&str, File>> = LazyLock::new(|| {
    let scripts = scripts![
        "api.js",
        "celebrate.js",
        "dom.js",
        "dots-board.js",
        "drum.js",
        "game.js",
        "history.js",
        "keys.js",
        "main.js",
        "motion.js",
        "panel.js",
        "pointing.js",
        "reels-board.js",
        "result.js",
        "rules.js",
        "sender.js",
        "sheet.js",
        "storage.js",
        "words.js",
    ];
    let palette: String = PALETTE.iter().map(|(name, colour)| format!("--{name}:{colour};")).collect();
    let styles = [include_str!("page/page.css"), include_str!("page/boards.css")].concat();
    let others = [
        ("board", File::new("text/html; charset=utf-8", include_str!("page/board.html"))),
        ("style.css", File::new("text/css; charset=utf-8", format!(":root{{{palette}}}\n{styles}"))),
        ("icon.svg", File::new("image/svg+xml", include_str!("page/icon.svg"))),
    ];
    scripts
        .map(|(name, text)| (name, File::new("text/javascript; charset=utf-8", text)))
        .into_iter()
        .chain(others)
        .collect()
});

static WORDS: LazyLock<HashMap<&str, OnceLock<File>>> =
    LazyLock::new(|| Language::all().map(|language| (language.tag(), OnceLock::new())).collect());

struct File {
    kind: &'static str,
    plain: Bytes,
    compressed: Bytes,
}

impl File {
    fn new(kind: &'static str, text: impl Into<Bytes>) -> Self {
        let (plain, mut compressed): (Bytes, _) = (text.into(), Vec::new());
        GzEncoder::new(&plain[..], Compression::best())
            .read_to_end(&mut compressed)
            .expect("memory can be read");
        Self { kind, plain, compressed: compressed.into() }
    }

    fn answer(&self, headers: &HeaderMap) -> Response {
        let accepted = headers.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
        let encoding =
            accepted.filter(|it| it.contains("gzip")).map(|_| [(header::CONTENT_ENCODING, "gzip")]);
        let body = if encoding.is_some() { &self.compressed } else { &self.plain };
        ([(header::CONTENT_TYPE, self.kind)], encoding, body.clone()).into_response()
    }
}

pub async fn file(Path(name): Path<String>, headers: HeaderMap) -> Result<Response, StatusCode> {
    Ok(FILES.get(name.as_str()).ok_or(StatusCode::NOT_FOUND)?.answer(&headers))
}

/// The words in the nearest language to a tag. They need no token, so that a dead link can be explained.
pub async fn words(Path(tag): Path<String>, headers: HeaderMap) -> Response {
    let language = Language::of_locale(&tag);
    let words =
        || serde_json::json!({ "language": language.tag(), "words": web_board::words(language) }).to_string();
    WORDS[language.tag()].get_or_init(|| File::new("application/json", words())).answer(&headers)
}
