//! The calls to Discord with which each kind of outbox item is carried out.

use chrono::TimeDelta;
use serde::Deserialize;
use serde_json::json;
use serenity::all::{ActionRow, ChannelId, UserId};
use serenity::http::{LightMethod, Request, Route};

use super::rest::{RestError, code};
use super::wire::{self, Body};
use super::{Context, translate};
use crate::app::background::outbox::{Delivery, OutboxCall, OutboxItem, Subject};
use crate::game::day::SendFailure;
use crate::game::ids::{EventId, MessageId};
use crate::game::{Time, ids};
use crate::view::message::Message;

const HISTORY_PAGE: usize = 100;
const MOST_HISTORY_PAGES: usize = 100;
/// How far our clock may run ahead of Discord's.
const CLOCK_SKEW: TimeDelta = TimeDelta::minutes(5);

/// Opening a direct channel takes as much of the pace as this many calls, which makes it about one a second.
const DIRECT_CHANNEL_WEIGHT: u32 = 50;

#[derive(Deserialize)]
struct Created<Id> {
    id: Id,
}

/// A message in a channel's history. It is read loosely, as other bots' messages may hold anything.
#[derive(Deserialize)]
struct HistoryMessage {
    id: serenity::all::MessageId,
    author: Created<UserId>,
    #[serde(default)]
    components: serde_json::Value,
}

impl HistoryMessage {
    fn is_post_of(&self, subject: Subject) -> bool {
        Vec::<ActionRow>::deserialize(&self.components)
            .is_ok_and(|rows| translate::subject(&rows) == Some(subject))
    }
}

/// `doubtful` says that the message may have arrived all the same.
fn failure(error: &RestError, doubtful: bool) -> Delivery {
    tracing::info!(%error, "a call for the outbox failed");
    let failed = |why| Delivery::Failed { why, doubtful };
    match (error, error.code()) {
        (RestError::Limited(_), _) | (_, Some(code::OPENING_DMS_TOO_FAST)) => failed(SendFailure::Limited),
        (RestError::Unanswered(_), _) => failed(SendFailure::Unreachable),
        (RestError::Intercepted(_), _) => failed(SendFailure::Intercepted),
        // A token that was reset is for the operator to fix, and the post should go out once they have.
        _ if error.is_bad_token() => failed(SendFailure::BadToken),
        (_, Some(code::UNKNOWN_CHANNEL)) => Delivery::Refused(SendFailure::ChannelGone),
        (_, Some(code::UNKNOWN_MESSAGE)) => Delivery::Refused(SendFailure::MessageGone),
        (_, Some(code::NO_ACCESS)) => Delivery::Refused(SendFailure::CannotSee),
        (_, Some(code::MISSING_PERMISSIONS)) => Delivery::Refused(SendFailure::MissingPermissions),
        (_, Some(code::CANNOT_DM | code::NO_SHARED_SERVER)) => {
            Delivery::Refused(SendFailure::DirectMessagesOff)
        }
        _ => Delivery::Refused(SendFailure::Refused),
    }
}

impl Context {
    pub(super) async fn send(&self, item: &OutboxItem) -> Delivery {
        let call = match self.app.compose(item).await {
            Ok(Some(call)) => call,
            Ok(None) => return Delivery::Dropped,
            Err(error) => {
                tracing::error!(%error, server = %item.server, "could not compose a message");
                return Delivery::Failed { why: SendFailure::Database, doubtful: false };
            }
        };
        let channel_id = ChannelId::new(item.channel.get());
        let outcome = match call {
            OutboxCall::Post(subject, message) => match self.correct(item, subject, &message).await {
                Ok(Delivery::Dropped) => Ok(self.create(item, channel_id, message).await),
                other => other,
            },
            OutboxCall::Correct(subject, message) => self.correct(item, subject, &message).await,
            OutboxCall::Roles(changes) => {
                self.change_roles(item.server, changes).await.map(|()| Delivery::Done)
            }
            OutboxCall::Edit(id, message) => {
                let route = Route::ChannelMessage { channel_id, message_id: id.get().into() };
                self.rest
                    .call(Body::edit(message).request(route, LightMethod::Patch))
                    .await
                    .map(|_| Delivery::Done)
            }
            OutboxCall::Direct { user, channel, message } => {
                self.send_direct(item, user, channel, message).await
            }
        };
        match outcome.unwrap_or_else(|error| failure(&error, false)) {
            // Discord reports a timeout as missing permissions, but a timeout ends.
            Delivery::Refused(SendFailure::MissingPermissions) if self.is_timed_out(item.server).await => {
                Delivery::Failed { why: SendFailure::TimedOut, doubtful: false }
            }
            delivery => delivery,
        }
    }

    /// Brings up to date what an earlier try may have posted. The item is dropped if there is nothing of the kind.
    async fn correct(
        &self,
        item: &OutboxItem,
        subject: Subject,
        message: &Message,
    ) -> Result<Delivery, RestError> {
        let channel_id = ChannelId::new(item.channel.get());
        let found = match item.doubt_since {
            Some(since) => self.find_post(channel_id, subject, since).await?,
            None => None,
        };
        // An older post of the same date is from before the server was erased.
        if let Some(post) = found.filter(|post| post.0 > item.setup_event.0) {
            // It may be from a database that has since been replaced, so even its picture may be wrong.
            let route = Route::ChannelMessage { channel_id, message_id: post.get().into() };
            self.rest.call(Body::of(message.clone()).await.request(route, LightMethod::Patch)).await?;
            return Ok(Delivery::Sent(post));
        }
        Ok(Delivery::Dropped)
    }

    async fn send_direct(
        &self,
        item: &OutboxItem,
        user: ids::UserId,
        known: Option<ids::ChannelId>,
        message: Option<Message>,
    ) -> Result<Delivery, RestError> {
        let channel_id = match known {
            Some(channel) => ChannelId::new(channel.get()),
            None => self.open_direct_channel(user).await?,
        };
        Ok(match message {
            Some(message) => self.create(item, channel_id, message).await,
            None => Delivery::Done,
        })
    }

    async fn open_direct_channel(&self, user: ids::UserId) -> Result<ChannelId, RestError> {
        let mut next_opening = self.next_direct_channel.lock().await;
        tokio::time::sleep_until(*next_opening).await;
        *next_opening = tokio::time::Instant::now() + self.rest.access().spacing() * DIRECT_CHANNEL_WEIGHT;
        drop(next_opening);
        let open = wire::request(
            Route::UserMeDmChannels,
            LightMethod::Post,
            &json!({ "recipient_id": user.to_string() }),
            None,
        );
        let channel = self.rest.fetch::<Created<ChannelId>>(open).await?.id;
        if let Err(error) = self.app.note_direct_channel(user, ids::ChannelId::new(channel.get())).await {
            tracing::warn!(%error, "could not store a direct channel");
        }
        Ok(channel)
    }

    async fn create(&self, item: &OutboxItem, channel_id: ChannelId, message: Message) -> Delivery {
        let body = Body::of(message).await.once(item.nonce.clone());
        match self
            .rest
            .fetch::<Created<serenity::all::MessageId>>(
                body.request(Route::ChannelMessages { channel_id }, LightMethod::Post),
            )
            .await
        {
            Ok(message) => Delivery::Sent(MessageId::new(message.id.get())),
            Err(error) => failure(&error, matches!(error, RestError::Unanswered(_))),
        }
    }

    /// Looks back through a channel for our post. A nonce only covers a few minutes.
    async fn find_post(
        &self,
        channel_id: ChannelId,
        subject: Subject,
        since: Time,
    ) -> Result<Option<MessageId>, RestError> {
        let mut before = None;
        for _ in 0..MOST_HISTORY_PAGES {
            let query = [("limit", HISTORY_PAGE.to_string())].into_iter().chain(before).collect();
            let request =
                Request::new(Route::ChannelMessages { channel_id }, LightMethod::Get).params(Some(query));
            let page: Vec<HistoryMessage> = self.rest.fetch(request).await?;
            if let Some(post) =
                page.iter().find(|seen| self.is_me(seen.author.id) && seen.is_post_of(subject))
            {
                return Ok(Some(MessageId::new(post.id.get())));
            }
            match page.last() {
                Some(oldest)
                    if page.len() == HISTORY_PAGE
                        && EventId::new(oldest.id.get()) >= EventId::at(since - CLOCK_SKEW) =>
                {
                    before = Some(("before", oldest.id.to_string()));
                }
                _ => break,
            }
        }
        Ok(None)
    }
}
