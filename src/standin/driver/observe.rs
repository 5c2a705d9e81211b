//! Methods that report what the bot has done, or wait until it does something.

use std::collections::BTreeMap;

use axum::body::Bytes;
use serde_json::Value;
use tokio::time::{Instant, timeout_at};

use crate::standin::{Counts, Message, StandIn};

impl StandIn {
    /// A channel's public messages, oldest first.
    pub fn messages(&self, channel: u64) -> Vec<Message> {
        self.state().history(channel).cloned().collect()
    }

    /// The bot's public messages in a channel, oldest first.
    pub fn bot_messages(&self, channel: u64) -> Vec<Message> {
        self.state().history(channel).filter(|message| message.is_from_bot()).cloned().collect()
    }

    /// A user's direct messages, oldest first.
    pub fn dms(&self, user: u64) -> Vec<Message> {
        self.state().direct_messages(user).cloned().collect()
    }

    /// A message as it is now, unless it has been deleted.
    pub fn message(&self, id: u64) -> Option<Message> {
        self.state().messages.get(&id).cloned()
    }

    /// The commands that the bot has registered.
    pub fn commands(&self) -> Vec<Value> {
        self.state().commands.clone()
    }

    /// The id and the name of each of the application's emoji, oldest first.
    pub fn emojis(&self) -> Vec<(u64, String)> {
        self.state().emojis.iter().map(|(&id, emoji)| (id, emoji.name.clone())).collect()
    }

    pub(crate) fn emoji_png(&self, id: u64) -> Option<Bytes> {
        self.state().emojis.get(&id).map(|emoji| emoji.png.clone())
    }

    pub fn counts(&self) -> Counts {
        self.state().counts
    }

    /// Requests by route, refused ones included. A route reads like `POST /channels/{id}/messages`.
    pub fn requests_by_route(&self) -> BTreeMap<String, u64> {
        self.state().requests.clone()
    }

    /// Requests to the routes that contain this text. The empty text counts them all.
    pub fn requests(&self, fragment: &str) -> u64 {
        self.state()
            .requests
            .iter()
            .filter(|(route, _)| route.contains(fragment))
            .map(|(_, count)| count)
            .sum()
    }

    /// Describes each request so far that a correct bot would not have made.
    pub fn violations(&self) -> Vec<String> {
        self.state().violations.clone()
    }

    /// Whether every shard has a connection.
    pub fn is_connected(&self) -> bool {
        self.state().gateway.is_fully_connected()
    }

    /// Runs `probe` now and after every change until it finds something.
    ///
    /// # Panics
    /// After `Options::patience`, naming `what` it waited for. So do all the waits below.
    pub async fn wait_for<T>(&self, what: &str, mut probe: impl FnMut(&Self) -> Option<T>) -> T {
        let patience = self.options().patience;
        let give_up_at = Instant::now() + patience;
        loop {
            let changed = self.changed();
            if let Some(found) = probe(self) {
                return found;
            }
            if Instant::now() >= give_up_at {
                let (counts, requests, violations) =
                    (self.counts(), self.requests_by_route(), self.violations());
                panic!(
                    "waited {patience:?} for {what}\n{counts:?}\nrequests: {requests:#?}\nviolations: {violations:#?}"
                );
            }
            timeout_at(give_up_at, changed).await.ok();
        }
    }

    pub async fn wait_until(&self, what: &str, mut holds: impl FnMut(&Self) -> bool) {
        self.wait_for(what, |stand_in| holds(stand_in).then_some(())).await;
    }

    /// The newest public message in the channel that matches, whether it is there already or comes later.
    pub async fn wait_for_message(&self, channel: u64, matches: impl Fn(&Message) -> bool) -> Message {
        self.wait_for("a matching message", |it| it.messages(channel).into_iter().rfind(&matches)).await
    }

    /// Waits until every shard is connected and commands are registered. Commands outlast a restart, as on Discord.
    pub async fn wait_ready(&self) {
        let ready = |it: &Self| it.is_connected() && it.state().commands.iter().any(|it| it["type"] == 1);
        self.wait_until("the bot to connect and register its commands", ready).await;
    }

    /// Waits until no shard is connected. Call it after stopping a bot, so that `wait_ready` does not
    /// mistake the old connection for a new one.
    pub async fn wait_offline(&self) {
        self.wait_until("the bot to disconnect", |it| it.state().gateway.connected_shards().count() == 0)
            .await;
    }
}
