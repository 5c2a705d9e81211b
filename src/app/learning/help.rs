//! `/help`, and the post's "How to play".

use crate::app::{App, Result};
use crate::game::Time;
use crate::game::standings::monday_of;
use crate::request::Caller;
use crate::store::{divisions, learning};
use crate::view;
use crate::view::message::Message;

impl App {
    pub(crate) async fn help(&self, caller: &Caller, now: Time) -> Result<Message> {
        let (rules, today) = (self.rules(caller.server).await?, self.today(caller.server, now).await?);
        let mut db = self.store.read().await?;
        let has_divisions = divisions::count(&mut db, caller.server, monday_of(today)).await?.is_some();
        let done = learning::lessons_done(&mut db, caller.player.id).await?;
        Ok(view::help::help(&self.ui(caller.language), rules, &done, has_divisions))
    }

    pub(crate) async fn how_to_play(&self, caller: &Caller) -> Result<Message> {
        let done = learning::lessons_done(&mut *self.store.read().await?, caller.player.id).await?;
        Ok(view::help::how_to_play(caller.language, self.rules(caller.server).await?, &done))
    }
}
