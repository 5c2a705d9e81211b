//! The worker that sends what is in the outbox, each message at most once.

use std::{sync::Arc, time::Duration};

use chrono::TimeDelta;
use serde::Deserialize;
use serde_json::json;
use serenity::{
    all::{ActionRow, ChannelId, UserId},
    http::{LightMethod, Request, Route},
};
use tokio::{sync::Notify, task::JoinSet, time::sleep};
use tokio_util::sync::CancellationToken;

use super::{
    Context,
    rest::{RestError, code},
    translate,
    wire::{
        Body, {self},
    },
};
use crate::{
    app::outbox::{Delivery, OutboxItem},
    game::{
        Date, Time,
        ids::{EventId, MessageId},
    },
};

/// Enough to fill Discord's 50 calls a second when each takes up to half a second.
const MOST_IN_HAND: usize = 24;
/// Retries come due without anyone ringing.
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
struct Seen {
    id: serenity::all::MessageId,
    author: Created<UserId>,
    #[serde(default)]
    components: serde_json::Value,
}

impl Seen {
    fn is_post_of(&self, date: Date) -> bool {
        Vec::<ActionRow>::deserialize(&self.components)
            .is_ok_and(|rows| translate::post_date(&rows) == Some(date))
    }
}

/// Runs until `stop`, then finishes what is in hand. `finished` is rung after each delivery.
pub async fn run(link: Arc<Context>, stop: CancellationToken, finished: Arc<Notify>) {
    let mut in_hand = JoinSet::new();
    let mut moves = link.app.clock().moves();
    loop {
        while in_hand.try_join_next().is_some() {}
        let room = MOST_IN_HAND - in_hand.len();
        // Claiming a few at a time spreads the drawing out, so that presses do not wait behind it.
        let wanted = room.min(2);
        let mut claimed = 0;
        if wanted > 0 {
            let intents = link.app.claim(wanted as u32).await;
            for item in intents
                .inspect_err(|error| tracing::error!(%error, "could not read the outbox"))
                .unwrap_or_default()
            {
                in_hand.spawn(deliver(link.clone(), item, stop.clone(), finished.clone()));
                claimed += 1;
            }
        }
        tokio::select! {
            biased;
            () = stop.cancelled() => break,
            () = sleep(link.rest.access().spacing() * claimed / 2), if claimed > 0 => {}
            Some(_) = in_hand.join_next(), if claimed == 0 => {}
            () = link.app.outbox_wakeup(), if claimed == 0 && room > 0 => {}
            _ = moves.changed(), if claimed == 0 => {}
            () = sleep(POLL) => {}
        }
    }
    in_hand.join_all().await;
}

async fn deliver(link: Arc<Context>, item: OutboxItem, stop: CancellationToken, finished: Arc<Notify>) {
    let delivery = link
        .catch_panic(link.send(&item))
        .await
        .unwrap_or_else(|| Delivery::Refused("a fault in the bot".to_owned()));
    link.monitor.delivered(match &delivery {
        Delivery::Sent(_) => "sent",
        Delivery::Dropped => "dropped",
        Delivery::Refused(why) | Delivery::Failed { why, .. } => {
            tracing::warn!(why, server = %item.server, reminder = item.user.is_some(), "a message was not sent");
            if matches!(delivery, Delivery::Refused(_)) { "refused" } else { "failed" }
        }
    });
    // If this never gets through, the row stays marked as in hand and the next start looks into it.
    while let Err(error) = link.app.note_delivery(&item, &delivery).await {
        tracing::error!(%error, "could not record a delivery");
        if stop.run_until_cancelled(sleep(POLL)).await.is_none() {
            break;
        }
    }
    finished.notify_waiters();
}

fn failure(error: RestError, doubtful: bool) -> Delivery {
    let why = match error.code() {
        Some(code::UNKNOWN_CHANNEL) => "the channel was deleted".to_owned(),
        Some(code::NO_ACCESS) => "I cannot see the channel (View Channel)".to_owned(),
        Some(code::MISSING_PERMISSIONS) => {
            "I lack a permission in the channel (Send Messages, Embed Links or Attach Files)".to_owned()
        }
        _ => error.to_string(),
    };
    match error {
        // A token that was reset is the operator's to mend, and the post should go out once they have.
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
                return Delivery::Failed { why: "I could not read my database".to_owned(), doubtful: false };
            }
        };
        let mut channel_id = ChannelId::new(item.channel.get());
        if let Some(user) = item.user {
            let open = wire::request(
                Route::UserMeDmChannels,
                LightMethod::Post,
                &json!({ "recipient_id": user.to_string() }),
                None,
            );
            match self.rest.fetch::<Created<ChannelId>>(open).await {
                Ok(channel) => channel_id = channel.id,
                Err(error) => return failure(error, false),
            }
        } else if let Some(since) = item.doubt_since {
            match self.find_post(channel_id, item, since).await {
                Ok(Some(post)) => return Delivery::Sent(post),
                Ok(None) => {}
                Err(error) => return failure(error, false),
            }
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
        item: &OutboxItem,
        since: Time,
    ) -> Result<Option<MessageId>, RestError> {
        let mut before = None;
        for _ in 0..MOST_HISTORY_PAGES {
            let query = [("limit", HISTORY_PAGE.to_string())].into_iter().chain(before).collect();
            let request =
                Request::new(Route::ChannelMessages { channel_id }, LightMethod::Get).params(Some(query));
            let page: Vec<Seen> = self.rest.fetch(request).await?;
            if let Some(post) =
                page.iter().find(|seen| self.is_me(seen.author.id) && seen.is_post_of(item.date))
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
