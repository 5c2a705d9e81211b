//! Reads and answers the messages that members send to the bot. All others are ignored.

use std::time::Duration;

use chrono::TimeDelta;
use serenity::all::{ChannelId, Message, MessageUpdateEvent, Timestamp};
use serenity::http::{LightMethod, Request, Route};
use tokio::time::timeout;

use super::rest::{RestError, code};
use super::wire::Body;
use super::{Context, caller, translate};
use crate::app::play::chat::{ChatAnswer, ChatMessage, is_hidden};
use crate::app::reply::Outcome;
use crate::catalogue::{Language, t};
use crate::game::Time;
use crate::game::ids::{EventId, MessageId, ServerId};
use crate::request::Caller;
use crate::view;

/// A solution must not stay up, so deleting it is tried this often even in a flood of replies.
const MOST_DELETIONS: u32 = 10;
/// The member's next request waits for a deletion by "Submit this", so that is bounded.
const DELETION_TIME: Duration = Duration::from_secs(10);
/// This allows for an edit that is replayed after the gateway was down.
const FRESH_EDIT: TimeDelta = TimeDelta::minutes(10);

/// Drops mentions, custom emoji, times and links, whose digits and letters are not moves.
fn without_markup(text: &str) -> String {
    let is_tag = |tag: &str| {
        !tag.contains(' ')
            && ["@", "#", ":", "a:", "t:", "/", "http"].iter().any(|start| tag.starts_with(start))
    };
    let mut parts = text.split('<');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.split_once('>').filter(|(tag, _)| is_tag(tag)) {
            Some((_, rest)) => plain.extend([" ", rest]),
            None => plain.extend(["<", part]),
        }
    }
    plain.split_inclusive(char::is_whitespace).filter(|word| !word.contains("://")).collect()
}

/// Adds a line to the answer to a message that is still up, unless its list is between spoiler bars.
fn ask_to_delete(language: Language, message: &Message, answer: &mut ChatAnswer) {
    if !is_hidden(&without_markup(&message.content)) {
        answer.message.text += &format!("\n{}", t!(language, "reply-please-delete"));
    }
}

/// The member who wrote a message in a server.
pub(super) fn author(message: &Message) -> Option<Caller> {
    let server = ServerId::new(message.guild_id.filter(|_| !message.author.bot)?.get());
    // An edit has its message's id, so its time makes it an event of its own.
    let edited_at = message.edited_timestamp.and_then(|at| at.to_string().parse::<Time>().ok());
    let id = EventId::new(message.id.get());
    let nickname = message.member.as_ref().and_then(|member| member.nick.as_deref());
    let player = caller::player(&message.author, nickname);
    Some(caller::member(edited_at.map_or(id, |at| id.moved_to(at)).get(), server, message.channel_id, player))
}

impl Context {
    async fn delete(&self, request: Request<'_>) -> Result<Vec<u8>, RestError> {
        for _ in 1..MOST_DELETIONS {
            match self.rest.call(request.clone()).await {
                Err(error) if error.may_pass() => {}
                outcome => return outcome,
            }
        }
        self.rest.call(request).await
    }

    /// Whether an update is of an edit that was just made. Discord also sends one when it adds a link's preview, and
    /// when an old message is pinned.
    pub(super) fn is_fresh_edit(&self, event: &MessageUpdateEvent) -> bool {
        let age = |at: Timestamp| self.app.now().timestamp() - at.unix_timestamp();
        event.edited_timestamp.is_some_and(|at| age(at) < FRESH_EDIT.num_seconds())
    }

    /// Reads a message that replies to the bot or mentions it. Without the message content intent, Discord sends
    /// the text of no other, nor of a reply whose ping is off.
    pub(super) fn read_chat(&self, message: &Message) -> Option<ChatMessage> {
        let is_for_me = message
            .referenced_message
            .iter()
            .map(|original| &original.author)
            .chain(&message.mentions)
            .any(|user| self.is_me(user.id));
        is_for_me
            .then(|| self.read(message))
            .filter(|reply| reply.is_greeting || !reply.text.trim().is_empty())
    }

    fn read(&self, message: &Message) -> ChatMessage {
        let original =
            message.referenced_message.as_deref().filter(|original| self.is_me(original.author.id));
        ChatMessage {
            to: message
                .message_reference
                .as_ref()
                .and_then(|to| to.message_id)
                .map(|to| MessageId::new(to.get())),
            date: original.and_then(|original| translate::post_date(&original.components)),
            is_about_round: original.is_some_and(|original| translate::is_about_round(&original.components)),
            text: without_markup(&message.content),
            // A reply lists the bot among its mentions too, but its text does not name it.
            is_greeting: message.edited_timestamp.is_none()
                && message
                    .mentions
                    .iter()
                    .any(|user| self.is_me(user.id) && message.content.contains(&format!("{}>", user.id))),
        }
    }

    /// Deletes a member's message, and returns whether it is gone.
    async fn take_down(&self, caller: &Caller, message_id: serenity::all::MessageId) -> bool {
        let route = Route::ChannelMessage { channel_id: ChannelId::new(caller.channel.get()), message_id };
        let can_delete = match self.delete(Request::new(route, LightMethod::Delete)).await {
            Ok(_) => true,
            Err(error) => match error.code() {
                Some(code::UNKNOWN_MESSAGE) => return true,
                Some(code::TWO_FACTOR_REQUIRED) => false,
                // A time-out gives the same code, and ends by itself.
                Some(code::MISSING_PERMISSIONS) if !self.is_timed_out(caller.server).await => false,
                _ => return false,
            },
        };
        if let Err(error) = self.app.note_can_delete(caller, can_delete).await {
            tracing::warn!(%error, "could not store whether replies can be deleted");
        }
        can_delete
    }

    pub(super) async fn answer_chat(&self, caller: &Caller, message: &Message, mut answer: ChatAnswer) {
        if answer.delete_message && !self.take_down(caller, message.id).await {
            ask_to_delete(self.app.channel_language(caller).await, message, &mut answer);
        }
        self.say(caller, answer.message).await;
    }

    /// Answers a message that mentions the bot's role, whose text Discord withholds.
    pub(super) async fn explain_role_mention(&self, caller: &Caller) {
        if self.app.is_in_discussion(caller).await {
            return;
        }
        let language = self.app.channel_language(caller).await;
        let hint = view::message::Message::text(t!(language, "reply-role-mentioned"));
        self.say(caller, view::chat::addressed(language, &caller.player, hint)).await;
    }

    /// Judges the message on which a member has used "Submit this".
    pub(super) async fn submit_message(&self, caller: &Caller, message: &Message) -> Outcome {
        let refusal = |text| Outcome::private(view::message::Message::text(text));
        if message.author.id != caller.player.id.get() {
            return refusal(t!(caller.language, "submit-this-not-yours"));
        }
        let Some(mut answer) = self.app.handle_submitted(caller, &self.read(message)).await else {
            return refusal(t!(caller.language, "submit-this-no-moves"));
        };
        if answer.delete_message
            && timeout(DELETION_TIME, self.take_down(caller, message.id)).await != Ok(true)
        {
            ask_to_delete(caller.language, message, &mut answer);
        }
        Outcome::private(answer.message)
    }

    async fn say(&self, caller: &Caller, message: view::message::Message) {
        let channel_id = ChannelId::new(caller.channel.get());
        // The id of the event serves as the nonce, so that a retry cannot answer it twice.
        let body = Body::of(message).await.once(caller.event.to_string());
        if let Err(error) =
            self.rest.call(body.request(Route::ChannelMessages { channel_id }, LightMethod::Post)).await
        {
            tracing::warn!(%error, server = %caller.server, "the answer to a reply was not delivered");
        }
    }
}
