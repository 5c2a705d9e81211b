//! Applies what the bot sent to a message, blank or existing.

use serde_json::Value;

use super::api_error::ApiError;
use super::form::{FieldError, sized};
use super::limits::{self, FILE_BYTES};
use super::mentions::pings;
use crate::standin::model::message::{File, Message, PICTURE_SLOTS, upload_in};
use crate::standin::model::world::BOT;
use crate::standin::model::{id_of, items, text_of};
use crate::standin::state::State;

/// The body of a request that creates or edits a message.
pub struct Draft {
    pub body: Value,
    /// The uploads. The id of each is the `n` of its `files[n]` field.
    pub uploads: Vec<File>,
}

impl State {
    pub fn blank_message(&mut self, channel: u64) -> Message {
        Message { id: self.next_id(), channel, author: BOT, ..Message::default() }
    }

    /// A field that is left out stays as it was.
    pub fn compose(&mut self, mut message: Message, draft: Draft) -> Result<Message, ApiError> {
        let Draft { mut body, uploads } = draft;
        limits::message(&body)?;
        self.check_button_emojis(&body)?;
        self.note_unknown_emojis(&body);
        message.files = self.attach(&message, &body["attachments"], uploads)?;
        if let Some(content) = body.get("content") {
            message.content = text_of(content).trim().into();
        }
        for (key, list) in [("embeds", &mut message.embeds), ("components", &mut message.components)] {
            if let Some(sent) = body.get_mut(key) {
                *list = sent.as_array_mut().map(std::mem::take).unwrap_or_default().into();
            }
        }
        if message.is_empty() {
            return Err(ApiError::EMPTY_MESSAGE);
        }
        // Discord takes such a message and shows no picture, which no bot can have meant.
        for name in
            message.embeds.iter().flat_map(|embed| PICTURE_SLOTS.map(|it| upload_in(embed, it))).flatten()
        {
            if !message.files.iter().any(|file| file.name == name) {
                self.note_violation(format!("an embed shows attachment://{name}, which is not attached"));
            }
        }
        message.pings = pings(self, &message, &body["allowed_mentions"]);
        message.thinking = false;
        Ok(message)
    }

    pub fn edit(&mut self, message: Message, draft: Draft) -> Result<Message, ApiError> {
        let edited = Message { edited_at: Some(self.now()), ..self.compose(message, draft)? };
        self.update_message(&edited);
        Ok(edited)
    }

    /// In an edit, `listed` names all the files that the message is to have, old and new.
    fn attach(
        &mut self,
        message: &Message,
        listed: &Value,
        uploads: Vec<File>,
    ) -> Result<Vec<File>, ApiError> {
        let known = |id| message.files.iter().chain(&uploads).any(|file| Some(file.id) == id);
        if !items(listed).iter().all(|entry| known(id_of(&entry["id"]))) {
            return Err(
                FieldError::new("attachments", "ATTACHMENT_NOT_FOUND", "Attachment data not found.").into()
            );
        }
        let entry_for = |file: &File| items(listed).iter().find(|entry| id_of(&entry["id"]) == Some(file.id));
        let stays = |file: &File| listed.is_null() || message.is_empty() || entry_for(file).is_some();

        let mut files: Vec<File> = message.files.iter().filter(|file| stays(file)).cloned().collect();
        for mut file in uploads.into_iter().filter(stays) {
            if file.size > FILE_BYTES {
                return Err(ApiError::TOO_LARGE);
            }
            if let Some(entry) = entry_for(&file) {
                file.alt = entry["description"].as_str().map(String::from);
                file.name = entry["filename"].as_str().map_or(file.name, String::from);
            }
            if !self.options.keep_files {
                file.bytes = Default::default();
            }
            files.push(File { id: self.next_id(), ..file });
        }
        sized("attachments", files.len(), 0..=10)?;
        Ok(files)
    }
}
