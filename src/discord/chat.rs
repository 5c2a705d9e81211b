//! Reads and answers the messages that members send to the bot. All others are ignored.

use serenity::all::{ChannelId, Message};
use serenity::http::{LightMethod, Request, Route};

use super::rest::{RestError, code};
use super::wire::Body;
use super::{Context, caller, translate};
use crate::app::replies::{ChatAnswer, ChatReply};
use crate::game::Time;
use crate::game::ids::{EventId, MessageId, ServerId};
use crate::request::Caller;

/// A solution must not stay up, so deleting it is tried this often even in a flood of replies.
const MOST_DELETIONS: u32 = 10;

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

    /// Reads a message that replies to the bot or mentions it. Without the message content intent, Discord sends
    /// the text of no other, nor of a reply whose ping is off.
    pub(super) fn read_reply(&self, message: &Message) -> Option<(Caller, ChatReply)> {
        let original =
            message.referenced_message.as_deref().filter(|original| self.is_me(original.author.id));
        if message.author.bot
            || (original.is_none() && !message.mentions.iter().any(|user| self.is_me(user.id)))
        {
            return None;
        }
        let text = without_markup(&message.content);
        if text.trim().is_empty() {
            return None;
        }
        // An edit has its message's id, so its time makes it an event of its own.
        let event = message
            .edited_timestamp
            .and_then(|at| at.to_string().parse::<Time>().ok())
            .map_or(EventId::new(message.id.get()), |at| EventId::new(message.id.get()).moved_to(at));
        let player = caller::player(
            &message.author,
            message.member.as_ref().and_then(|member| member.nick.as_deref()),
        );
        let caller =
            caller::member(event.get(), ServerId::new(message.guild_id?.get()), message.channel_id, player);
        Some((
            caller,
            ChatReply {
                to: message
                    .message_reference
                    .as_ref()
                    .and_then(|to| to.message_id)
                    .map(|to| MessageId::new(to.get())),
                is_edit: message.edited_timestamp.is_some(),
                date: original.and_then(|original| translate::post_date(&original.components)),
                text,
            },
        ))
    }

    pub(super) async fn answer_reply(
        &self,
        caller: &Caller,
        message_id: serenity::all::MessageId,
        answer: ChatAnswer,
    ) {
        let channel_id = ChannelId::new(caller.channel.get());
        if answer.delete_reply {
            let route = Route::ChannelMessage { channel_id, message_id };
            let can_delete = match self.delete(Request::new(route, LightMethod::Delete)).await {
                Ok(_) => Some(true),
                Err(error) => match error.code() {
                    Some(code::TWO_FACTOR_REQUIRED) => Some(false),
                    // A time-out gives the same code, and ends by itself.
                    Some(code::MISSING_PERMISSIONS) if !self.is_timed_out(caller.server).await => Some(false),
                    _ => None,
                },
            };
            if let Some(can_delete) = can_delete
                && let Err(error) = self.app.note_can_delete(caller, can_delete).await
            {
                tracing::warn!(%error, "could not store whether replies can be deleted");
            }
        }
        // The id of the event serves as the nonce, so that a retry cannot answer it twice.
        let body = Body::of(answer.message).await.once(caller.event.to_string());
        if let Err(error) =
            self.rest.call(body.request(Route::ChannelMessages { channel_id }, LightMethod::Post)).await
        {
            tracing::warn!(%error, server = %caller.server, "the answer to a reply was not delivered");
        }
    }
}
