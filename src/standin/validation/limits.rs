//! Discord's limits on messages, modals and choices.

use std::collections::HashSet;

use serde_json::Value;

use super::form::{
    Checked, each, length, localised, number, optional_number, part, require, sized, text, unique,
};
use crate::standin::model::message::embed_texts;
use crate::standin::model::{items, text_of};

pub const CONTENT_LENGTH: usize = 2000;
pub const FILE_BYTES: usize = 10 << 20;

pub fn message(body: &Value) -> Checked {
    text(body, "content", 0..=CONTENT_LENGTH)?;
    each(body, "embeds", 0..=10, embed)?;
    sized("embeds", items(&body["embeds"]).iter().flat_map(embed_texts).map(length).sum(), 0..=6000)?;
    let mut ids = HashSet::new();
    each(body, "components", 0..=5, |row| action_row(row, &mut ids))?;
    each(body, "attachments", 0..=10, |attachment| text(attachment, "description", 0..=1024))?;
    part(body, "allowed_mentions", allowed_mentions)?;
    if body["nonce"].is_number() { Ok(()) } else { text(body, "nonce", 0..=25) }
}

fn embed(embed: &Value) -> Checked {
    text(embed, "title", 0..=256)?;
    text(embed, "description", 0..=4096)?;
    optional_number(embed, "color", 0..=0xFF_FFFF)?;
    each(embed, "fields", 0..=25, |field| text(field, "name", 1..=256).and(text(field, "value", 1..=1024)))?;
    part(embed, "footer", |footer| text(footer, "text", 0..=2048))?;
    part(embed, "author", |author| text(author, "name", 0..=256))?;
    part(embed, "image", |image| url(image, 2048, &["http", "https", "attachment"]))?;
    part(embed, "thumbnail", |image| url(image, 2048, &["http", "https", "attachment"]))?;
    let shows_something = embed_texts(embed).any(|text| !text.is_empty())
        || embed["image"].is_object()
        || embed["thumbnail"].is_object();
    require(shows_something, "description", "BASE_TYPE_REQUIRED", "An embed cannot be empty.")
}

fn url(object: &Value, longest: usize, schemes: &[&str]) -> Checked {
    text(object, "url", 1..=longest)?;
    let known = text_of(&object["url"]).split_once("://").is_some_and(|(scheme, rest)| {
        let has_dot = rest.split(['/', '#', '?']).next().is_some_and(|host| host.contains('.'));
        schemes.contains(&scheme) && (has_dot || !scheme.starts_with("http"))
    });
    require(known, "url", "URL_TYPE_INVALID_URL", "Not a well formed URL.")
}

fn action_row<'a>(row: &'a Value, ids: &mut HashSet<&'a str>) -> Checked {
    number(row, "type", 1..=1)?;
    each(row, "components", 1..=5, |component| number(component, "type", 2..=2).and(button(component, ids)))
}

fn button<'a>(button: &'a Value, ids: &mut HashSet<&'a str>) -> Checked {
    number(button, "style", 1..=5)?;
    text(button, "label", usize::from(button["emoji"].is_null())..=80)?;
    if button["style"] == 5 {
        text(button, "custom_id", 0..=0).and(url(button, 512, &["http", "https", "discord"]))
    } else {
        text(button, "url", 0..=0).and(custom_id(button, ids))
    }
}

fn custom_id<'a>(component: &'a Value, ids: &mut HashSet<&'a str>) -> Checked {
    text(component, "custom_id", 1..=100)?;
    unique(component, "custom_id", "COMPONENT_CUSTOM_ID_DUPLICATED", ids)
}

fn allowed_mentions(allowed: &Value) -> Checked {
    ["users", "roles"].into_iter().try_for_each(|kind| {
        let listed = items(&allowed[kind]).len();
        sized(kind, listed, 0..=100)?;
        let both = listed > 0 && items(&allowed["parse"]).iter().any(|parsed| parsed == kind);
        require(!both, kind, "MESSAGE_ALLOWED_MENTIONS_PARSE_EXCLUSIVE", "Cannot be both parsed and listed.")
    })
}

pub fn modal(data: &Value) -> Checked {
    text(data, "title", 1..=45)?;
    text(data, "custom_id", 1..=100)?;
    let mut ids = HashSet::new();
    each(data, "components", 1..=5, |wrapper| {
        if wrapper["type"] == 18 {
            text(wrapper, "label", 1..=45).and(text(wrapper, "description", 0..=100))?;
            require(
                wrapper["component"].is_object(),
                "component",
                "BASE_TYPE_REQUIRED",
                "This field is required.",
            )?;
            part(wrapper, "component", |input| text(input, "label", 0..=0).and(text_input(input, &mut ids)))
        } else {
            number(wrapper, "type", 1..=1)?;
            each(wrapper, "components", 1..=1, |input| {
                text(input, "label", 1..=45).and(text_input(input, &mut ids))
            })
        }
    })
}

fn text_input<'a>(input: &'a Value, ids: &mut HashSet<&'a str>) -> Checked {
    number(input, "type", 4..=4)?;
    number(input, "style", 1..=2)?;
    custom_id(input, ids)?;
    optional_number(input, "min_length", 0..=4000)?;
    optional_number(input, "max_length", 1..=4000)?;
    text(input, "value", 0..=4000).and(text(input, "placeholder", 0..=100))
}

/// Checks the choices of a command's option, or of an answer to autocomplete.
pub fn choices(holder: &Value) -> Checked {
    each(holder, "choices", 0..=25, |choice| {
        localised(choice, "name", |holder, key| text(holder, key, 1..=100))?;
        if choice["value"].is_number() { Ok(()) } else { text(choice, "value", 1..=100) }
    })
}
