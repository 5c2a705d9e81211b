//! A message as a member sees it at one moment.

use std::sync::Arc;

use axum::body::Bytes;
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::world::{BOT, Installs};
use super::{items, text_of};
use crate::standin::Pings;

pub const EPHEMERAL: u64 = 1 << 6;
pub const LOADING: u64 = 1 << 7;

/// A snapshot: later edits do not change it. It is cheap to clone.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    pub author: u64,
    pub content: String,
    /// As the bot sent them.
    pub embeds: Arc<[Value]>,
    /// The action rows, as the bot sent them.
    pub components: Arc<[Value]>,
    pub files: Vec<File>,
    /// Only the member who caused it can see it.
    pub ephemeral: bool,
    /// A deferred answer that has not been filled in yet.
    pub thinking: bool,
    pub pings: Pings,
    pub pinned: bool,
    pub reply_to: Option<u64>,
    #[serde(skip)]
    pub edited_at: Option<DateTime<Utc>>,
    pub(in crate::standin) cause: Option<InteractionSource>,
}

/// The interaction that a message answers.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct InteractionSource {
    pub interaction: u64,
    pub user: u64,
    pub installs: Installs,
    pub trigger: Trigger,
}

/// What the member did.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Trigger {
    /// Such as `admin status`.
    Command(String),
    /// The name of a command in a message's menu.
    MessageCommand(String),
    /// The message that holds the button.
    Button(u64),
    /// The interaction that opened the form.
    Form(Box<InteractionSource>),
}

#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
pub struct File {
    pub id: u64,
    pub name: String,
    pub alt: Option<String>,
    /// Empty without `Options::keep_files`.
    #[serde(with = "super::base64_text")]
    pub bytes: Bytes,
    pub size: usize,
    /// The width and height of a PNG.
    pub pixels: Option<(u32, u32)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub label: String,
    /// The name of an application emoji, or a standard emoji itself.
    pub emoji: Option<String>,
    /// Empty for a link.
    pub custom_id: String,
    pub url: Option<String>,
    pub style: Style,
    pub disabled: bool,
    /// From 0.
    pub row: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Primary,
    Secondary,
    Success,
    Danger,
    Link,
}

impl Message {
    /// The content and all the text of the embeds as it looks, a part to a line. Word joiners show nothing.
    pub fn text(&self) -> String {
        let parts = [self.content.as_str()].into_iter().chain(self.embeds.iter().flat_map(embed_texts));
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n").replace('\u{2060}', "")
    }

    pub fn is_from_bot(&self) -> bool {
        self.author == BOT
    }

    pub fn buttons(&self) -> Vec<Button> {
        self.raw_buttons().map(Button::read).collect()
    }

    pub fn button(&self, label: &str) -> Option<Button> {
        self.raw_buttons().find(|(_, button)| button["label"] == label).map(Button::read)
    }

    pub fn labels(&self) -> Vec<&str> {
        self.raw_buttons().map(|(_, button)| text_of(&button["label"])).collect()
    }

    fn raw_buttons(&self) -> impl Iterator<Item = (usize, &Value)> {
        let rows = self.components.iter().enumerate();
        rows.flat_map(|(n, row)| items(&row["components"]).iter().map(move |part| (n, part)))
            .filter(|(_, part)| part["type"] == 2)
    }

    pub(in crate::standin) fn is_empty(&self) -> bool {
        self.content.is_empty()
            && self.embeds.is_empty()
            && self.components.is_empty()
            && self.files.is_empty()
    }
}

/// The parts of an embed that a member reads, which are also those that count towards its size.
pub fn embed_texts(embed: &Value) -> impl Iterator<Item = &str> {
    let fields = items(&embed["fields"]).iter().flat_map(|field| [&field["name"], &field["value"]]);
    let head = [&embed["author"]["name"], &embed["title"], &embed["description"]];
    head.into_iter().chain(fields).chain([&embed["footer"]["text"]]).map(|part| text_of(part).trim())
}

/// The places where an embed can show a picture.
pub const PICTURE_SLOTS: [&str; 2] = ["image", "thumbnail"];

/// The name of the uploaded file that an embed shows in one of those places.
pub fn upload_in<'a>(embed: &'a Value, slot: &str) -> Option<&'a str> {
    embed[slot]["url"].as_str()?.strip_prefix("attachment://")
}

impl Button {
    fn read((row, button): (usize, &Value)) -> Self {
        let style = match button["style"].as_u64() {
            Some(1) => Style::Primary,
            Some(2) => Style::Secondary,
            Some(3) => Style::Success,
            Some(4) => Style::Danger,
            _ => Style::Link,
        };
        let (label, custom_id) = (text_of(&button["label"]).into(), text_of(&button["custom_id"]).into());
        let emoji = button["emoji"]["name"].as_str().map(String::from);
        let url = button["url"].as_str().map(String::from);
        Self { label, emoji, custom_id, url, style, disabled: button["disabled"] == true, row }
    }
}

impl File {
    pub(in crate::standin) fn new(name: String, bytes: Bytes) -> Self {
        let number_at = |at: usize| Some(u32::from_be_bytes(bytes.get(at..at + 4)?.try_into().ok()?));
        let pixels = number_at(16).zip(number_at(20)).filter(|_| bytes.starts_with(b"\x89PNG"));
        Self { name, size: bytes.len(), pixels, bytes, ..Self::default() }
    }

    pub(crate) fn content_type(&self) -> &'static str {
        match self.name.rsplit('.').next() {
            Some("png") => "image/png",
            Some("jpg" | "jpeg") => "image/jpeg",
            Some("gif") => "image/gif",
            Some("webp") => "image/webp",
            _ => "application/octet-stream",
        }
    }
}

/// Leaves out the bytes, which would make the output of a failed assertion unreadable.
impl std::fmt::Debug for File {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} ({} bytes, alt text {:?})", self.name, self.size, self.alt)
    }
}
