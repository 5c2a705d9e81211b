//! Discord's rules for uploading an emoji, and for using one in a message.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;

use super::form::{Checked, FieldError, each, part, require, text};
use crate::standin::model::emoji::Emoji;
use crate::standin::model::message::embed_texts;
use crate::standin::model::{id_of, items, text_of};
use crate::standin::state::State;

const IMAGE_BYTES: usize = 256 << 10;

/// Reads the body of an upload.
pub fn upload(body: &Value) -> Result<Emoji, FieldError> {
    text(body, "name", 2..=32)?;
    let name = text_of(&body["name"]);
    require(is_name(name), "name", "STRING_TYPE_REGEX", "Takes only letters, digits and underscores.")?;
    let png = text_of(&body["image"])
        .strip_prefix("data:image/png;base64,")
        .and_then(|encoded| BASE64_STANDARD.decode(encoded).ok())
        .filter(|bytes| png::Decoder::new(Cursor::new(bytes)).read_info().is_ok())
        .ok_or_else(|| FieldError::new("image", "IMAGE_INVALID", "Invalid image data."))?;
    require(
        png.len() <= IMAGE_BYTES,
        "image",
        "BINARY_TYPE_MAX_SIZE",
        "File cannot be larger than 256 KiB.",
    )?;
    Ok(Emoji { name: name.into(), png: png.into() })
}

fn is_name(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

/// Unicode lists regional indicators only in pairs, as flags, but Discord also takes them singly.
fn is_standard(name: &str) -> bool {
    emojis::get(name).is_some() || matches!(name.parse(), Ok('🇦'..='🇿'))
}

/// The name and the id in each `<:name:id>`.
fn tags(text: &str) -> impl Iterator<Item = (&str, u64)> {
    text.split("<:").skip(1).filter_map(|rest| {
        let (name, id) = rest.split_once('>')?.0.split_once(':')?;
        is_name(name).then_some(name).zip(id.parse().ok())
    })
}

impl State {
    pub(super) fn check_button_emojis(&self, body: &Value) -> Checked {
        let check = |emoji: &Value| {
            let (key, exists) = match &emoji["id"] {
                Value::Null => ("name", is_standard(text_of(&emoji["name"]))),
                id => ("id", id_of(id).is_some_and(|id| self.emojis.contains_key(&id))),
            };
            require(exists, key, "BUTTON_COMPONENT_INVALID_EMOJI", "Invalid emoji.")
        };
        each(body, "components", 0..=5, |row| each(row, "components", 1..=5, |it| part(it, "emoji", check)))
    }

    /// Discord takes text with an unknown emoji and shows `:name:`, which no bot can have meant.
    pub(super) fn note_unknown_emojis(&mut self, body: &Value) {
        let texts = items(&body["embeds"]).iter().flat_map(embed_texts).chain([text_of(&body["content"])]);
        for (name, id) in texts.flat_map(tags) {
            if !self.emojis.contains_key(&id) {
                self.note_violation(format!("a message shows <:{name}:{id}>, which is not an app emoji"));
            }
        }
    }
}
