//! The bot's side of the outbox: what is due, what it says, and what became of it.

use chrono::TimeDelta;

use crate::app::dailies::sharing;
use crate::app::members::reminders::MOST_UNHEEDED;
use crate::app::rounds::round_result;
use crate::app::standings::champions::{self, RoleChanges};
use crate::app::standings::divisions;
use crate::app::{App, compute};
use crate::catalogue::Language;
use crate::game::calendar::{PUNCTUAL, SHORTEST_DAILY};
use crate::game::day::{Day, SendFailure};
use crate::game::ids::{ChannelId, MessageId, RoundId, UserId};
use crate::game::server::Mode;
use crate::game::standings::{Season, monday_of, rank};
use crate::game::{Date, Time, streak};
pub use crate::store::outbox::{OutboxItem, OutboxKind, RoundNews};
use crate::store::{self, Change, Db, days, outbox, players, results, rounds, servers, streaks, totals};
use crate::view::message::Message;
use crate::view::post::Recap;
use crate::view::{self};

/// The time that a post may take to go out after its day has opened.
const POSTING_TIME: TimeDelta = TimeDelta::minutes(5);
/// The wait after a failed try starts at two seconds, and doubles up to this.
const LONGEST_WAIT_SECONDS: i64 = 10 * 60;

#[derive(Clone, Debug)]
pub enum Delivery {
    Sent(MessageId),
    /// It has been done, and made no new message.
    Done,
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

/// What a post is about, by which an earlier try at it is recognised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Daily(Date),
    Round(RoundId),
    RoundNews(RoundId, RoundNews),
    Card(Date, UserId),
    Solutions(Date),
}

/// What an item asks of Discord.
#[derive(Clone, Debug)]
pub enum OutboxCall {
    /// Posts in the item's channel, unless an earlier try is found there.
    Post(Subject, Message),
    /// Changes an earlier try if one is found, and otherwise posts nothing.
    Correct(Subject, Message),
    Roles(RoleChanges),
    /// Changes the text and buttons of a message in the item's channel, and keeps its picture.
    Edit(MessageId, Message),
    /// Sends a direct message, if there is one. The channel is opened first if it is not known.
    Direct {
        user: UserId,
        channel: Option<ChannelId>,
        message: Option<Message>,
    },
}

impl App {
    /// Completes when something may have been put in the outbox.
    pub async fn outbox_wakeup(&self) {
        self.store.outbox_wakeup().await;
    }

    /// Takes items that are due, and marks them as being sent before any is. At most `most_others`
    /// of them are not posts.
    pub async fn claim(&self, most: u32, most_others: u32) -> store::Result<Vec<OutboxItem>> {
        let due = outbox::due(&mut *self.store.read().await?, self.now(), most, most_others).await?;
        if due.is_empty() {
            return Ok(due);
        }
        let mut claimed = Vec::new();
        let mut db = self.store.write().await?;
        for item in due {
            if outbox::set_sending(&mut db, item.id).await? {
                if let OutboxKind::PostEdit { date, message } = item.kind {
                    outbox::set_post_edited(&mut db, item.server, date, message, self.now()).await?;
                }
                if let OutboxKind::Round(id) = item.kind {
                    rounds::set_shown(&mut db, id, self.now()).await?;
                }
                claimed.push(item);
            }
        }
        db.commit().await?;
        Ok(claimed)
    }

    /// Whether nothing is due or being sent.
    pub async fn outbox_is_idle(&self) -> store::Result<bool> {
        outbox::is_idle(&mut *self.store.read().await?, self.now()).await
    }

    /// Works out what an item asks for as things stand now, unless it is no longer wanted.
    pub async fn compose(&self, item: &OutboxItem) -> store::Result<Option<OutboxCall>> {
        if let OutboxKind::RoundNews(_, RoundNews::Result) = item.kind {
            self.refresh_ratings(item.server).await?;
        }
        let (mut db, now) = (self.store.read().await?, self.now());
        let Some(server) = servers::get(&mut db, item.server).await? else { return Ok(None) };
        let ui = self.ui(Language::of_locale(server.public_locale()));
        Ok(match item.kind {
            OutboxKind::Post { date } | OutboxKind::PostEdit { date, .. } => {
                let Some(day) = days::get(&mut db, server.id, date).await? else { return Ok(None) };
                let (recap, results) =
                    (recap(&mut db, &day).await?, results::of_day(&mut db, server.id, date).await?);
                drop(db);
                // Only a server's first daily, which has no recap, is posted however little of it is left.
                let least_left = if recap.is_some() {
                    SHORTEST_DAILY - PUNCTUAL - POSTING_TIME
                } else {
                    TimeDelta::zero()
                };
                let is_in_time = day.closes_at - now > least_left;
                // A recap ranks all of a day's results, which may be thousands.
                let post =
                    compute(move || view::post::show(&ui, &server, &day, &results, recap.as_ref())).await;
                match item.kind {
                    OutboxKind::PostEdit { message, .. } => Some(OutboxCall::Edit(message, post)),
                    _ => is_in_time.then_some(OutboxCall::Post(Subject::Daily(date), post)),
                }
            }
            OutboxKind::Round(id) | OutboxKind::RoundNews(id, _) => {
                let Some(mut view) = round_result::view_of(&mut db, id, now).await? else { return Ok(None) };
                let is_running = view.round.is_running(now);
                view.round = self.as_members_read_it(view.round);
                match item.kind {
                    OutboxKind::RoundNews(_, news) => match news {
                        RoundNews::Accepted => is_running.then(|| view::duel::accepted(ui.language, &view)),
                        RoundNews::Result => view::round::result(ui.language, &view),
                    }
                    .map(|message| OutboxCall::Post(Subject::RoundNews(id, news), message)),
                    _ => Some(match (view.round.message, view::round::show(ui.language, &view)) {
                        (Some(posted), message) => OutboxCall::Edit(posted, message),
                        // A message that someone deleted does not come back.
                        (None, message) if is_running && !view.round.message_gone => {
                            OutboxCall::Post(Subject::Round(id), message)
                        }
                        (None, message) => OutboxCall::Correct(Subject::Round(id), message),
                    }),
                }
            }
            OutboxKind::Card { date, user, message } => {
                let Some(day) = days::get(&mut db, server.id, date).await? else { return Ok(None) };
                let Some(player) = players::named(&mut db, server.id, user).await? else { return Ok(None) };
                let summary = sharing::summary(&mut db, &day, user, now).await?;
                let card = view::share::card(ui.language, &summary, &player);
                Some(match message {
                    Some(message) => OutboxCall::Edit(message, card),
                    None => OutboxCall::Post(Subject::Card(date, user), card),
                })
            }
            // Moderators see every private thread, so it gets no solution while the day is open.
            OutboxKind::Solutions { date } => days::get(&mut db, server.id, date)
                .await?
                .filter(|day| !day.is_live(now) && day.mode == Mode::Open)
                .map(|day| {
                    OutboxCall::Post(Subject::Solutions(date), view::discussion::solutions(ui.language, &day))
                }),
            OutboxKind::Roles => Some(OutboxCall::Roles(champions::role_changes(&mut db, &server).await?)),
            // A reminder that may have arrived is not sent again, as two would be worse than none.
            OutboxKind::Reminder { .. } if item.doubt_since.is_some() => None,
            OutboxKind::Reminder { date, user } => match self.reminder(&mut db, &server, date, user).await? {
                None => None,
                message => Some(OutboxCall::Direct {
                    user,
                    channel: players::direct_channel(&mut db, user).await?,
                    message,
                }),
            },
            OutboxKind::DirectChannel { user } => players::direct_channel(&mut db, user)
                .await?
                .is_none()
                .then_some(OutboxCall::Direct { user, channel: None, message: None }),
        })
    }

    pub async fn note_direct_channel(&self, user: UserId, channel: ChannelId) -> store::Result<()> {
        let mut db = self.store.write().await?;
        players::set_direct_channel(&mut db, user, channel).await?;
        db.commit().await
    }

    pub async fn note_delivery(&self, item: &OutboxItem, delivery: &Delivery) -> store::Result<()> {
        if let (Delivery::Sent(message), None) = (delivery, item.doubt_since) {
            self.note_time_of_message(*message);
        }
        let now = self.now();
        let mut db = self.store.write().await?;
        match (delivery, item.kind) {
            (Delivery::Failed { why, doubtful }, _) => {
                let wait = TimeDelta::seconds(2_i64.saturating_pow(item.tries + 1).min(LONGEST_WAIT_SECONDS));
                outbox::set_retry(&mut db, item.id, *why, *doubtful, now + wait).await?;
            }
            (Delivery::Sent(message), OutboxKind::Post { date }) => {
                outbox::set_sent(&mut db, item.id, *message, now).await?;
                days::set_posted(&mut db, item.server, date, now).await?;
                // The day may have changed, or someone may have solved, while the post was on its way.
                let day = days::get(&mut db, item.server, date).await?.map(|day| (day.closes_at, day.voided));
                if day != item.day || !results::of_day(&mut db, item.server, date).await?.is_empty() {
                    outbox::add_post_edits(&mut db, item.server, date, now).await?;
                }
            }
            (Delivery::Refused(why), OutboxKind::Post { .. }) => {
                outbox::set_failed(&mut db, item.id, *why).await?
            }
            (_, OutboxKind::Post { .. }) => {
                outbox::set_failed(&mut db, item.id, SendFailure::DayClosed).await?
            }
            (
                Delivery::Refused(SendFailure::MessageGone | SendFailure::ChannelGone),
                OutboxKind::Card { message: Some(_), .. },
            ) => outbox::cards::post_again(&mut db, item.id, now).await?,
            (_, OutboxKind::Card { .. }) => {
                let message = if let Delivery::Sent(message) = delivery { Some(*message) } else { None };
                let refusal = if let Delivery::Refused(why) = delivery { Some(*why) } else { None };
                outbox::cards::set_done(&mut db, item.id, message, refusal, now).await?
            }
            // Only the rows of posts and cards are needed afterwards, for replies, edits and `/admin status`.
            _ => finish(&mut db, item, delivery, now).await?,
        }
        db.commit().await
    }
}

/// Removes an item, stores what came of it, and queues it again if its subject has changed meanwhile.
async fn finish(db: &mut Change, item: &OutboxItem, delivery: &Delivery, now: Time) -> store::Result<()> {
    let again = outbox::remove(db, item.id).await?;
    match (delivery, item.kind) {
        (
            Delivery::Refused(SendFailure::DirectMessagesOff),
            OutboxKind::Reminder { user, .. } | OutboxKind::DirectChannel { user },
        ) => players::set_remind_refused(db, item.server, user).await?,
        (Delivery::Sent(_), OutboxKind::Reminder { user, .. }) => {
            players::count_reminder(db, item.server, user, MOST_UNHEEDED).await?
        }
        (Delivery::Sent(message), OutboxKind::Round(id)) => {
            rounds::set_message(db, id, Some(*message)).await?
        }
        (Delivery::Refused(SendFailure::MessageGone), OutboxKind::Round(id)) => {
            rounds::set_message(db, id, None).await?
        }
        // The close may have been moved, and may have come since the item was looked at.
        (Delivery::Dropped, OutboxKind::Solutions { date }) => {
            if let Some(day) = days::get(db, item.server, date).await?.filter(|day| day.mode == Mode::Open) {
                outbox::add_solutions(db, &day, item.channel).await?
            }
        }
        _ => {}
    }
    match (again, item.kind) {
        (Some(urgency), OutboxKind::Round(id)) => outbox::update_round(db, id, urgency, now).await,
        (Some(_), OutboxKind::Roles) => outbox::update_roles(db, item.server, now).await,
        _ => Ok(()),
    }
}

/// The day before, with the champions of any season that ended in between.
async fn recap(db: &mut Db, today: &Day) -> store::Result<Option<Recap>> {
    let Some(day) = days::until(db, today.server, today.date.pred_opt()).await? else { return Ok(None) };
    let mut seasons = Vec::new();
    for season in Season::all_of(day.date).into_iter().filter(|season| !season.dates().contains(&today.date))
    {
        seasons.push((season, rank(totals::highest(db, day.server, season, None).await?)));
    }
    let results = results::of_day(db, day.server, day.date).await?;
    let streak = streak::length_after(&streaks::days_of_server(db, day.server, day.date).await?);
    let divisions = match monday_of(day.date) {
        week if week < monday_of(today.date) => divisions::of_week(db, day.server, week).await?,
        _ => Default::default(),
    };
    Ok(Some(Recap { day, results, seasons, divisions, streak }))
}
