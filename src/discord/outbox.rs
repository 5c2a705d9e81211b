//! The worker that sends what is in the outbox, each message at most once.

use std::sync::Arc;
use std::time::Duration;

use chrono::TimeDelta;
use serde::Deserialize;
use serde_json::json;
use serenity::all::{ActionRow, ChannelId, UserId};
use serenity::http::{LightMethod, Request, Route};
use tokio::sync::Notify;
use tokio::task::JoinSet;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::rest::{RestError, code};
use super::wire::{self, Body};
use super::{Context, translate};
use crate::app::outbox::{Delivery, OutboxItem, OutboxKind};
use crate::game::day::SendFailure;
use crate::game::ids::{EventId, MessageId};
use crate::game::{Date, Keyed, Time};

/// Enough to fill Discord's 50 calls a second when each takes up to half a second.
const MOST_AT_ONCE: usize = 24;
/// A retry comes due with time alone, so the outbox is also read this often.
const POLL: Duration = Duration::from_secs(1);
const HISTORY_PAGE: usize = 100;
const MOST_HISTORY_PAGES: usize = 100;
/// How far our clock may run ahead of Discord's.
const CLOCK_SKEW: TimeDelta = TimeDelta::minutes(5);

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
    fn is_post_of(&self, date: Date) -> bool {
        Vec::<ActionRow>::deserialize(&self.components)
            .is_ok_and(|rows| translate::post_date(&rows) == Some(date))
    }
}

/// Runs until `stop`, then finishes what it is sending. `finished` is notified after each delivery.
pub async fn run(context: Arc<Context>, stop: CancellationToken, finished: Arc<Notify>) {
    let mut sending = JoinSet::new();
    let mut moves = context.app.clock().moves();
    loop {
        while sending.try_join_next().is_some() {}
        let room = MOST_AT_ONCE - sending.len();
        // Claiming a few at a time spreads the drawing out, so that presses do not wait behind it.
        let wanted = room.min(2);
        let mut claimed = 0;
        if wanted > 0 {
            let items = context.app.claim(wanted as u32).await;
            for item in items
                .inspect_err(|error| tracing::error!(%error, "could not read the outbox"))
                .unwrap_or_default()
            {
                sending.spawn(deliver(context.clone(), item, stop.clone(), finished.clone()));
                claimed += 1;
            }
        }
        tokio::select! {
            biased;
            () = stop.cancelled() => break,
            () = sleep(context.rest.access().spacing() * claimed / 2), if claimed > 0 => {}
            Some(_) = sending.join_next(), if claimed == 0 => {}
            () = context.app.outbox_wakeup(), if claimed == 0 && room > 0 => {}
            _ = moves.changed(), if claimed == 0 => {}
            () = sleep(POLL) => {}
        }
    }
    sending.join_all().await;
}

async fn deliver(context: Arc<Context>, item: OutboxItem, stop: CancellationToken, finished: Arc<Notify>) {
    let delivery =
        context.catch_panic(context.send(&item)).await.unwrap_or(Delivery::Refused(SendFailure::Fault));
    context.monitor.delivered(match &delivery {
        Delivery::Sent(_) => "sent",
        Delivery::Dropped => "dropped",
        Delivery::Refused(why) | Delivery::Failed { why, .. } => {
            let reminder = matches!(item.kind, OutboxKind::Reminder { .. });
            tracing::warn!(why = why.key(), server = %item.server, reminder, "a message was not sent");
            if matches!(delivery, Delivery::Refused(_)) { "refused" } else { "failed" }
        }
    });
    // If this never gets through, the row stays marked as being sent, and the next start checks whether it arrived.
    while let Err(error) = context.app.note_delivery(&item, &delivery).await {
        tracing::error!(%error, "could not record a delivery");
        if stop.run_until_cancelled(sleep(POLL)).await.is_none() {
            break;
        }
    }
    finished.notify_waiters();
}

fn failure(error: RestError, doubtful: bool) -> Delivery {
    tracing::debug!(%error, "a call for the outbox failed");
    let why = match (&error, error.code()) {
        (_, Some(code::UNKNOWN_CHANNEL)) => SendFailure::ChannelGone,
        (_, Some(code::NO_ACCESS)) => SendFailure::CannotSee,
        (_, Some(code::MISSING_PERMISSIONS)) => SendFailure::MissingPermissions,
        _ if error.is_bad_token() => SendFailure::BadToken,
        (RestError::Refused { .. }, _) => SendFailure::Refused,
        (RestError::Limited(_), _) => SendFailure::Limited,
        (RestError::Unanswered(_), _) => SendFailure::Unreachable,
    };
    match error {
        // A token that was reset is for the operator to fix, and the post should go out once they have.
        RestError::Refused { .. } if !error.is_bad_token() => Delivery::Refused(why),
        _ => Delivery::Failed { why, doubtful },
    }
}

impl Context {
    async fn send(&self, item: &OutboxItem) -> Delivery {
        let message = match self.app.compose(item).await {
            Ok(Some(message)) => message,
            Ok(None) => return Delivery::Dropped,
            Err(error) => {
                tracing::error!(%error, server = %item.server, "could not compose a message");
                return Delivery::Failed { why: SendFailure::Database, doubtful: false };
            }
        };
        let mut channel_id = ChannelId::new(item.channel.get());
        match (item.kind, item.doubt_since) {
            (OutboxKind::Reminder { user, .. }, _) => {
                let recipient = json!({ "recipient_id": user.to_string() });
                let open = wire::request(Route::UserMeDmChannels, LightMethod::Post, &recipient, None);
                match self.rest.fetch::<Created<ChannelId>>(open).await {
                    Ok(channel) => channel_id = channel.id,
                    Err(error) => return failure(error, false),
                }
            }
            (OutboxKind::Post { date }, Some(since)) => match self.find_post(channel_id, date, since).await {
                Ok(Some(post)) => return Delivery::Sent(post),
                Ok(None) => {}
                Err(error) => return failure(error, false),
            },
            (OutboxKind::Post { .. }, None) => {}
        }
        let body = Body::of(message).await.once(item.nonce.clone());
        match self
            .rest
            .fetch::<Created<serenity::all::MessageId>>(
                body.request(Route::ChannelMessages { channel_id }, LightMethod::Post),
            )
            .await
        {
            Ok(message) => Delivery::Sent(MessageId::new(message.id.get())),
            Err(error) => {
                let doubtful = matches!(error, RestError::Unanswered(_));
                failure(error, doubtful)
            }
        }
    }

    /// Looks back through a channel for our post of a day. A nonce only covers a few minutes.
    async fn find_post(
        &self,
        channel_id: ChannelId,
        date: Date,
        since: Time,
    ) -> Result<Option<MessageId>, RestError> {
        let mut before = None;
        for _ in 0..MOST_HISTORY_PAGES {
            let query = [("limit", HISTORY_PAGE.to_string())].into_iter().chain(before).collect();
            let request =
                Request::new(Route::ChannelMessages { channel_id }, LightMethod::Get).params(Some(query));
            let page: Vec<HistoryMessage> = self.rest.fetch(request).await?;
            if let Some(post) = page.iter().find(|seen| self.is_me(seen.author.id) && seen.is_post_of(date)) {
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
