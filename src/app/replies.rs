//! Move lists sent as replies to a daily post.

use super::board::record;
use super::progress::Progress;
use super::typed::readings;
use super::{App, Failure, Result};
use crate::game::day::Day;
use crate::game::ids::{MessageId, ServerId};
use crate::game::server::Mode;
use crate::game::{Date, Time};
use crate::puzzle::{Board, Moves, Rules};
use crate::request::Caller;
use crate::request::error::UserError;
use crate::store::restrictions::Restriction;
use crate::store::{self, days, outbox, servers};
use crate::view::message::Message;
use crate::view::reply::Verdict;
use crate::view::{self};

#[derive(Clone, Debug)]
pub struct ChatReply {
    pub to: MessageId,
    /// The date on the Play buttons of the message replied to, if Discord sent it along.
    pub date: Option<Date>,
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct ChatAnswer {
    pub message: Message,
    /// Whether the reply could give away the answer of an open daily.
    pub delete_reply: bool,
}

/// Whether a text is meant as moves, even if one of its buttons is not on the day's board.
fn is_plain_list(text: &str, day: &Day) -> bool {
    // These two have every move that any board has.
    let widest = [Board::reels(10, 10), Board::dots(5)]
        .into_iter()
        .flatten()
        .map(|board| board.with_rules(Rules::Nudge));
    day.dailies
        .iter()
        .map(|daily| daily.position.board())
        .chain(widest)
        .any(|board| Moves::is_plain_list(text, board))
}

impl App {
    /// Answers a reply that is a move list. Chat gets no answer.
    pub async fn handle_reply(&self, caller: &Caller, reply: &ChatReply) -> Option<ChatAnswer> {
        let (now, language) = (self.now(), caller.language);
        let day = self
            .day_of_post(caller.server, reply)
            .await
            .inspect_err(|error| tracing::error!(%error, "a reply was not read"));
        let day = day.ok()??;
        if !day.dailies.iter().any(|daily| Moves::parse(&reply.text, daily.position.board()).is_ok())
            && !is_plain_list(&reply.text, &day)
        {
            return None;
        }
        let message = match self.judge_reply(caller, &day, &reply.text, now).await {
            Ok(verdict) => view::reply::show(language, &caller.player, &verdict?),
            Err(Failure::UserError(mistake)) => {
                view::reply::addressed(language, &caller.player, mistake.message(language))
            }
            Err(Failure::Store(error)) => {
                tracing::error!(%error, server = %caller.server, "a reply was not saved");
                let message =
                    view::reply::addressed(language, &caller.player, view::error::not_saved(language));
                return is_plain_list(&reply.text, &day)
                    .then_some(ChatAnswer { message, delete_reply: false });
            }
        };
        Some(ChatAnswer { message, delete_reply: day.is_live(now) })
    }

    async fn day_of_post(&self, server: ServerId, reply: &ChatReply) -> store::Result<Option<Day>> {
        let mut db = self.store.read().await?;
        let date = match reply.date {
            Some(date) => Some(date),
            None => outbox::date_of_post(&mut db, server, reply.to).await?,
        };
        match date {
            Some(date) => days::get(&mut db, server, date).await,
            None => Ok(None),
        }
    }

    async fn judge_reply(
        &self,
        caller: &Caller,
        day: &Day,
        text: &str,
        now: Time,
    ) -> Result<Option<Verdict>> {
        let user = caller.player.id;
        let mut db = self.store.write().await?;
        // Read again under the writer, in case the day was voided meanwhile.
        let day = &days::get(&mut db, day.server, day.date).await?.ok_or(UserError::NoDaily(day.date))?;
        let readings = readings(Progress::of_day(&mut db, day, user, now).await?, text);
        let solved =
            readings.iter().flatten().filter(|(progress, moves)| progress.is_solved_by(moves, day.mode));
        let solved = solved.min_by_key(|(progress, _)| progress.is_finished());
        if solved.is_none() && !is_plain_list(text, day) {
            return Ok(None);
        }
        if !day.is_live(now) {
            let daily = solved.map_or(day.dailies[0], |(progress, _)| progress.daily);
            return Err(UserError::Closed(day.date, daily.kind()).into());
        }
        if day.mode == Mode::Race {
            return Ok(Some(Verdict::Race));
        }
        if self.is_restricted(&mut db, day, user, Restriction::Replies).await? {
            return Ok(Some(Verdict::Restricted));
        }
        let verdict = match solved {
            Some((progress, _)) if progress.is_finished() => return Err(UserError::Finished.into()),
            Some((progress, moves)) => {
                let mut attempt = match &progress.attempt {
                    Some(attempt) => attempt.clone(),
                    None => self.begin_daily(&mut db, caller, day, progress.daily, now).await?,
                };
                let action = attempt.play.judge(moves.clone());
                record(&mut db, caller, &mut attempt, &action, now).await?;
                Verdict::Finished(Box::new(attempt))
            }
            None => {
                readings?;
                // Guessing is free on a board whose failed lists cost nothing, so it can be free here too.
                if day.contest().policy(day.rules()).costs.failed_list.is_none() {
                    return Ok(Some(Verdict::SolvesNothing));
                }
                self.restrict(&mut db, day.server, day.date, user, Restriction::Replies).await?;
                Verdict::SolvesNothingAndRestricts
            }
        };
        db.commit().await?;
        Ok(Some(verdict))
    }

    /// Remembers whether deleting a reply worked, which decides whether posts ask for spoiler bars.
    pub async fn note_can_delete(&self, caller: &Caller, can_delete: bool) -> store::Result<()> {
        let mut db = self.store.write().await?;
        let server = servers::get(&mut db, caller.server).await?;
        if let Some(mut server) =
            server.filter(|server| server.channel == caller.channel && server.can_delete != can_delete)
        {
            server.can_delete = can_delete;
            servers::save(&mut db, &server).await?;
        }
        db.commit().await
    }
}
