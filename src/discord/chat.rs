//! Reads and answers members' replies to the bot's messages. All other messages are ignored.

use serenity::all::{ChannelId, Message};
use serenity::http::{LightMethod, Request, Route};

use super::rest::code;
use super::wire::Body;
use super::{Context, caller, translate};
use crate::app::replies::{ChatAnswer, ChatReply};
use crate::game::ids::{MessageId, ServerId};
use crate::request::Caller;

impl Context {
    /// Reads a member's reply to one of the bot's messages. Without the message content intent, Discord
    /// sends the text only if the reply pings the bot, so an empty reply is ignored.
    pub(super) fn read_reply(&self, message: &Message) -> Option<(Caller, ChatReply)> {
        let to = message.message_reference.as_ref()?.message_id?;
        let original = message.referenced_message.as_deref();
        if message.author.bot || original.is_some_and(|original| !self.is_me(original.author.id)) {
            return None;
        }
        let bot = self.identity.get()?.user;
        let text = message.content.replace(&format!("<@{bot}>"), " ").replace(&format!("<@!{bot}>"), " ");
        if text.trim().is_empty() {
            return None;
        }
        let player = caller::player(
            &message.author,
            message.member.as_ref().and_then(|member| member.nick.as_deref()),
        );
        let caller = caller::member(
            message.id.get(),
            ServerId::new(message.guild_id?.get()),
            message.channel_id,
            player,
        );
        Some((
            caller,
            ChatReply {
                to: MessageId::new(to.get()),
                date: original.and_then(|original| translate::post_date(&original.components)),
                text,
            },
        ))
    }

    pub(super) async fn answer_reply(&self, caller: &Caller, answer: ChatAnswer) {
        let channel_id = ChannelId::new(caller.channel.get());
        if answer.delete_reply {
            let route = Route::ChannelMessage { channel_id, message_id: caller.event.get().into() };
            let can_delete = match self.rest.call(Request::new(route, LightMethod::Delete)).await {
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
        // The id of the reply serves as the nonce, so that a retry cannot answer it twice.
        let body = Body::of(answer.message).await.once(caller.event.to_string());
        if let Err(error) =
            self.rest.call(body.request(Route::ChannelMessages { channel_id }, LightMethod::Post)).await
        {
            tracing::warn!(%error, server = %caller.server, "the answer to a reply was not delivered");
        }
    }
}
