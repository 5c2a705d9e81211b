//! The worker that sends what is in the outbox, each message at most once.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Notify, Semaphore};
use tokio::task::JoinSet;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::Context;
use crate::app::background::outbox::{Delivery, OutboxItem, OutboxKind};
use crate::game::Keyed;
use crate::game::day::SendFailure;

/// Enough to fill Discord's 50 calls a second when each takes up to half a second.
const MOST_AT_ONCE: usize = 24;
/// At most this many of them are not posts, so that a post always finds room.
const MOST_OTHERS_AT_ONCE: usize = 4;
/// A retry comes due with time alone, so the outbox is also read this often.
const POLL: Duration = Duration::from_secs(1);

/// Runs until `stop`, then finishes what it is sending. `finished` is notified after each delivery.
pub async fn run(context: Arc<Context>, stop: CancellationToken, finished: Arc<Notify>) {
    let mut sending = JoinSet::new();
    let others = Arc::new(Semaphore::new(MOST_OTHERS_AT_ONCE));
    let mut moves = context.app.clock().moves();
    loop {
        while sending.try_join_next().is_some() {}
        let room = MOST_AT_ONCE - sending.len();
        // Claiming a few at a time spreads the drawing out, so that presses do not wait behind it.
        let wanted = room.min(2);
        let mut claimed = 0;
        if wanted > 0 {
            let items = context.app.claim(wanted as u32, others.available_permits() as u32).await;
            for item in items
                .inspect_err(|error| tracing::error!(%error, "could not read the outbox"))
                .unwrap_or_default()
            {
                let permit = if item.is_post() { None } else { others.clone().try_acquire_owned().ok() };
                let delivery = deliver(context.clone(), item, stop.clone(), finished.clone());
                sending.spawn(async move {
                    delivery.await;
                    drop(permit);
                });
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
        Delivery::Sent(_) | Delivery::Done => "sent",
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
