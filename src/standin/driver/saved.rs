//! Saving the guilds with their channels and messages, and taking them up again in another run.

use std::collections::BTreeMap;

use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use crate::standin::model::emoji::Emoji;
use crate::standin::model::world::World;
use crate::standin::{Message, StandIn};

impl StandIn {
    /// All that lasts on Discord, as JSON. Ephemeral messages do not.
    pub(crate) fn save(&self) -> serde_json::Result<Box<RawValue>> {
        let state = self.state();
        let messages: Vec<&Message> = state.messages.values().filter(|message| !message.ephemeral).collect();
        to_raw_value(&(&state.world, messages, &state.emojis, &state.commands))
    }

    /// Replaces all that by what [`Self::save`] gave. No bot may be connected.
    pub(crate) fn load(&self, saved: &RawValue) -> serde_json::Result<()> {
        let (world, messages, emojis, commands): (World, Vec<Message>, BTreeMap<u64, Emoji>, Vec<Value>) =
            serde_json::from_str(saved.get())?;
        self.change(|state| {
            state.messages = messages.into_iter().map(|message| (message.id, message)).collect();
            (state.world, state.emojis, state.commands) = (world, emojis, commands);
        });
        Ok(())
    }
}
