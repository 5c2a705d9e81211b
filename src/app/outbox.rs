//! The bot's side of the outbox: what is due, what it says, and what became of it.

use std::time::Duration;

use super::App;
use super::progress::Progress;
use crate::backoff::Backoff;
use crate::catalogue::Language;
use crate::game::day::{Day, SendFailure};
use crate::game::ids::{MessageId, UserId};
use crate::game::standings::{Season, rank};
pub use crate::store::outbox::{OutboxItem, OutboxKind};
use crate::store::{self, Db, days, outbox, players, results, servers, totals};
use crate::view::message::Message;
use crate::view::post::Recap;
use crate::view::{self};

const RETRY: Backoff = Backoff::doubling(Duration::from_secs(2), Duration::from_secs(10 * 60));

#[derive(Clone, Debug)]
pub enum Delivery {
    Sent(MessageId),
    /// There is no longer any point in sending it.
    Dropped,
    /// Discord refused it, and would again.
    Refused(SendFailure),
    /// It may work later. `doubtful` says that it may also have arrived.
    Failed {
        why: SendFailure,
        doubtful: bool,
    },
}

impl App {
    /// Completes when something may have been put in the outbox.
    pub async fn outbox_wakeup(&self) {
        self.store.outbox_wakeup().await;
    }

    /// Takes items that are due, and marks them as being sent before any is.
    pub async fn claim(&self, most: u32) -> store::Result<Vec<OutboxItem>> {
        let due = outbox::due(&mut *self.store.read().await?, self.clock.now(), most).await?;
        let mut claimed = Vec::new();
        if !due.is_empty() {
            let mut db = self.store.write().await?;
            for item in due {
                if outbox::set_sending(&mut db, item.id).await? {
                    claimed.push(item);
                }
            }
            db.commit().await?;
        }
        Ok(claimed)
    }

    /// Whether nothing is due or being sent.
    pub async fn outbox_is_idle(&self) -> store::Result<bool> {
        // An item only moves from due to being sent, so asking in this order cannot miss one.
        let mut db = self.store.read().await?;
        Ok(outbox::due(&mut db, self.clock.now(), 1).await?.is_empty()
            && !outbox::is_sending(&mut db).await?)
    }

    /// Writes an item's message as things stand now, unless it is no longer wanted.
    pub async fn compose(&self, item: &OutboxItem) -> store::Result<Option<Message>> {
        let mut db = self.store.read().await?;
        let (OutboxKind::Post { date } | OutboxKind::Reminder { date, .. }) = item.kind;
        let day = days::get(&mut db, item.server, date).await?.filter(|day| day.is_live(self.clock.now()));
        let (Some(day), Some(server)) = (day, servers::get(&mut db, item.server).await?) else {
            return Ok(None);
        };
        Ok(match item.kind {
            OutboxKind::Post { .. } => Some(view::post::show(
                &self.ui(Language::default()),
                &server,
                &day,
                recap(&mut db, &day).await?.as_ref(),
            )),
            // A reminder that may have arrived is not sent again, as two would be worse than none.
            OutboxKind::Reminder { .. } if item.doubt_since.is_some() => None,
            OutboxKind::Reminder { user, .. } => self
                .needs_reminder(&mut db, &day, user)
                .await?
                .then(|| view::personal::reminder(Language::default(), &day, server.channel)),
        })
    }

    async fn needs_reminder(&self, db: &mut Db, day: &Day, user: UserId) -> store::Result<bool> {
        let progress = Progress::of_day(db, day, user, self.clock.now()).await?;
        let has_solved = progress.iter().any(Progress::is_solved);
        let has_more = progress.iter().any(|progress| !progress.is_finished());
        Ok(!day.voided && has_more && !has_solved && players::wants_reminder(db, day.server, user).await?)
    }

    pub async fn note_delivery(&self, item: &OutboxItem, delivery: &Delivery) -> store::Result<()> {
        let now = self.clock.now();
        let mut db = self.store.write().await?;
        match (delivery, item.kind) {
            (Delivery::Failed { why, doubtful }, _) => {
                outbox::set_retry(&mut db, item.id, *why, *doubtful, now + RETRY.delay(item.tries)).await?;
            }
            // Only a post's row is needed afterwards, for replies and `/admin status`.
            (_, OutboxKind::Reminder { .. }) => outbox::remove(&mut db, item.id).await?,
            (Delivery::Sent(message), OutboxKind::Post { date }) => {
                outbox::set_sent(&mut db, item.id, *message, now).await?;
                days::set_posted(&mut db, item.server, date).await?;
            }
            (Delivery::Dropped, OutboxKind::Post { .. }) => {
                outbox::set_failed(&mut db, item.id, SendFailure::DayClosed).await?
            }
            (Delivery::Refused(why), OutboxKind::Post { .. }) => {
                outbox::set_failed(&mut db, item.id, *why).await?
            }
        }
        db.commit().await
    }
}

/// The day before, with the champions of any season that ended in between.
async fn recap(db: &mut Db, today: &Day) -> store::Result<Option<Recap>> {
    let Some(day) = days::until(db, today.server, today.date.pred_opt()).await? else { return Ok(None) };
    let mut seasons = Vec::new();
    for season in Season::all_of(day.date).into_iter().filter(|season| !season.dates().contains(&today.date))
    {
        seasons.push((season, rank(totals::list(db, day.server, Some(season), None, None).await?)));
    }
    let results = results::of_day(db, day.server, day.date).await?;
    Ok(Some(Recap { day, results, seasons }))
}
