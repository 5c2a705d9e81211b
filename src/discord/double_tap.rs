//! Recognises the second half of a double tap.
//!
//! When a tap changes the buttons, another button can appear under the finger. Which one depends on how the
//! client wraps the rows, so no layout can make that safe, and the second tap is told by its time.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::app::reply::Reply;
use crate::game::ids::{EventId, UserId};
use crate::request::Caller;
use crate::request::button_id::ButtonId;

/// Taps that are too old to matter are forgotten once there are this many.
const MAX_REMEMBERED: usize = 1_024;

pub struct DoubleTaps {
    window_ms: i64,
    /// Each member's last tap that changed their buttons.
    changes: Mutex<HashMap<UserId, EventId>>,
}

impl DoubleTaps {
    pub fn new(window_ms: u32) -> Self {
        Self { window_ms: window_ms.into(), changes: Mutex::default() }
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<UserId, EventId>> {
        self.changes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The times are Discord's, so a slow connection to the bot changes nothing.
    pub fn is_second_half(&self, caller: &Caller) -> bool {
        self.lock().get(&caller.player.id).is_some_and(|&first| caller.event.ms_since(first) < self.window_ms)
    }

    /// Remembers a tap if its answer lacks the button that was tapped.
    pub fn note(&self, caller: &Caller, tapped: &ButtonId, reply: &Reply) {
        let Some(message) = reply.message() else {
            return;
        };
        if message.rows.iter().flatten().any(|button| button.id == *tapped) {
            return;
        }
        let mut changes = self.lock();
        if changes.len() >= MAX_REMEMBERED {
            changes.retain(|_, first| caller.event.ms_since(*first) < self.window_ms);
        }
        changes.insert(caller.player.id, caller.event);
    }
}
