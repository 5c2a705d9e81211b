//! The routes for the application's emoji.

use serde_json::{Value, json};

use super::Reply;
use crate::standin::model::world::BOT;
use crate::standin::state::State;
use crate::standin::validation::api_error::ApiError;
use crate::standin::validation::emoji;
use crate::standin::validation::form::FieldError;

const EMOJIS_PER_APP: usize = 2000;

impl State {
    pub(super) fn list_emojis(&self) -> Value {
        let emojis = self.emojis.iter().map(|(&id, emoji)| emoji.json(id, self.world.user_json(BOT)));
        json!({ "items": emojis.collect::<Value>() })
    }

    pub(super) fn create_emoji(&mut self, body: &Value) -> Reply {
        let emoji = emoji::upload(body)?;
        if self.emojis.values().any(|other| other.name == emoji.name) {
            let taken =
                FieldError::new("name", "APPLICATION_EMOJI_NAME_ALREADY_TAKEN", "This name is taken.");
            // A bot that did not receive the reply to an upload may send it again.
            return Err(ApiError::from(taken).with_is_bug(false));
        }
        if self.emojis.len() >= EMOJIS_PER_APP {
            return Err(ApiError::TOO_MANY_EMOJIS);
        }
        let id = self.next_id();
        let json = emoji.json(id, self.world.user_json(BOT));
        self.emojis.insert(id, emoji);
        Ok(Some(json))
    }

    pub(super) fn delete_emoji(&mut self, id: u64) -> Reply {
        self.emojis.remove(&id).map(|_| None).ok_or(ApiError::UNKNOWN_EMOJI)
    }
}
