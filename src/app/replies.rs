//! Move lists sent to the bot in chat: in replies, mentions and edits.

use super::board::record_another;
use super::progress::Progress;
use super::puzzle_names::without_names;
use super::{App, Failure, Result, compute};
use crate::game::action::Action;
use crate::game::day::Day;
use crate::game::ids::{MessageId, ServerId};
use crate::game::scramble::Scramble;
use crate::game::server::Mode;
use crate::game::{Date, Time};
use crate::puzzle::{Chat, ChatForm, FoundList};
use crate::request::Caller;
use crate::store::restrictions::{self, Restriction};
use crate::store::{self, Change, attempts, days, outbox, servers};
use crate::view::message::Message;
use crate::view::reply::Verdict;
use crate::view::{self};

#[derive(Clone, Debug)]
pub struct ChatReply {
    /// The message that it replies to, if any.
    pub to: Option<MessageId>,
    /// The date on the Play buttons of that message, if Discord sent it along.
    pub date: Option<Date>,
    pub text: String,
    pub is_edit: bool,
}

#[derive(Clone, Debug)]
pub struct ChatAnswer {
    pub message: Message,
    /// Whether the member's message could give away the answer of an open daily.
    pub delete_reply: bool,
}

/// What a message holds for one of a day's puzzles.
struct Reading {
    daily: Scramble,
    solution: Option<FoundList>,
    /// The lists that were tried and solve nothing.
    guesses: Vec<FoundList>,
}

fn read(chat: &Chat, day: &Day, progress: &[Progress]) -> Vec<Reading> {
    let find = |progress: &Progress, after| {
        chat.solution(progress.daily.board(), after, |moves| progress.is_solved_by(moves, day.mode))
    };
    let first: Vec<Option<FoundList>> = progress.iter().map(|progress| find(progress, None)).collect();
    // One puzzle's list may follow the other's with only a space between.
    let after = first.iter().flatten().next().map(|list| list.pieces.end);
    let solutions: Vec<_> = progress
        .iter()
        .zip(first)
        .map(|(progress, found)| found.or_else(|| find(progress, Some(after?))))
        .collect();
    let taken: Vec<_> = solutions.iter().flatten().map(|list| list.pieces.clone()).collect();
    let is_charged = day.contest().policy(day.rules()).costs.failed_list.is_some() && day.mode == Mode::Open;
    let reading = |(progress, solution): (&Progress, _)| {
        let daily = progress.daily;
        let guesses = if is_charged && !progress.is_finished() {
            chat.guesses(daily.board(), daily.par, &taken)
        } else {
            Vec::new()
        };
        Reading { daily, solution, guesses }
    };
    progress.iter().zip(solutions).map(reading).collect()
}

impl App {
    /// Answers a message to the bot that holds a move list. Chat gets no answer.
    pub async fn handle_reply(&self, caller: &Caller, reply: &ChatReply) -> Option<ChatAnswer> {
        let chat = Chat::new(&without_names(&reply.text));
        let judged = self.judge_chat(caller, reply, &chat, self.time_of(caller)).await;
        if matches!(judged, Ok(None)) || (judged.is_err() && chat.form() == ChatForm::Other) {
            return None;
        }
        let language = self.public_language(caller).await.unwrap_or_default();
        let (message, delete_reply) = match judged {
            Ok(verdict) => {
                let verdict = verdict?;
                (view::reply::show(language, &verdict), !matches!(verdict, Verdict::Closed(..)))
            }
            Err(Failure::UserError(mistake)) => (mistake.message(language), false),
            Err(Failure::Store(error)) => {
                tracing::error!(%error, server = %caller.server, "a reply was not saved");
                (view::error::not_saved(language), false)
            }
        };
        Some(ChatAnswer { message: view::reply::addressed(language, &caller.player, message), delete_reply })
    }

    async fn read_day(
        &self,
        caller: &Caller,
        day: &Day,
        chat: &Chat,
        now: Time,
    ) -> store::Result<Vec<Reading>> {
        let progress = Progress::of_day(&mut *self.store.read().await?, day, caller.player.id, now).await?;
        let (chat, day) = (chat.clone(), day.clone());
        Ok(compute(move || read(&chat, &day, &progress)).await)
    }

    /// The open daily, and the closed one that the message is about, if any.
    async fn days_of(
        &self,
        server: ServerId,
        reply: &ChatReply,
        now: Time,
    ) -> store::Result<(Option<Day>, Option<Day>)> {
        self.open_due_day(server, now).await?;
        let mut db = self.store.read().await?;
        let date = match (reply.date, reply.to) {
            (None, Some(to)) => outbox::date_of_post(&mut db, server, to).await?,
            (date, _) => date,
        };
        let open = days::live(&mut db, server, now).await?;
        let about = match date {
            Some(date) => days::get(&mut db, server, date).await?,
            None => days::latest(&mut db, server).await?,
        };
        Ok((open, about.filter(|day| !day.is_live(now))))
    }

    async fn judge_chat(
        &self,
        caller: &Caller,
        reply: &ChatReply,
        chat: &Chat,
        now: Time,
    ) -> Result<Option<Verdict>> {
        let (open, closed) = self.days_of(caller.server, reply, now).await?;
        let form = chat.form();
        if let Some(day) = &open {
            let readings = self.read_day(caller, day, chat, now).await?;
            let is_solved = readings.iter().any(|reading| reading.solution.is_some());
            // Only a message that can be nothing but a guess at today's daily is told when it is wrong.
            let is_plain_guess = form != ChatForm::Other && closed.is_none();
            if day.mode == Mode::Race && (is_solved || is_plain_guess) {
                return Ok(Some(Verdict::Race));
            }
            if is_solved || is_plain_guess || readings.iter().any(|reading| !reading.guesses.is_empty()) {
                let mut db = self.store.write().await?;
                let form = chat.form_on(day.dailies.iter().map(|daily| daily.board()));
                let verdict = self
                    .judge_readings(
                        &mut db,
                        caller,
                        day,
                        readings,
                        (is_plain_guess.then_some(form), reply.is_edit),
                        now,
                    )
                    .await?;
                db.commit().await?;
                if verdict.is_some() {
                    return Ok(verdict);
                }
            }
        }
        let Some(day) = closed else { return Ok(None) };
        let readings = self.read_day(caller, &day, chat, now).await?;
        let solved = readings.iter().find(|reading| reading.solution.is_some());
        Ok(solved
            .or(readings.first().filter(|_| form != ChatForm::Other))
            .map(|reading| Verdict::Closed(day.date, reading.daily.kind())))
    }

    /// Under the classic rules a guess must cost as much here as on the board, and chat must cost nothing. A plain
    /// guess that is wrong ends the member's plain guesses for the day. Any other message is remembered in silence,
    /// and is charged only if the member goes on to solve by such a message or by an edit.
    async fn judge_readings(
        &self,
        db: &mut Change,
        caller: &Caller,
        day: &Day,
        readings: Vec<Reading>,
        (plain, is_edit): (Option<ChatForm>, bool),
        now: Time,
    ) -> Result<Option<Verdict>> {
        let user = caller.player.id;
        let pseudonym = self.secret.pseudonym(day.server, day.date, user);
        for reading in &readings {
            for guess in &reading.guesses {
                restrictions::add_guess(
                    db,
                    day,
                    &pseudonym,
                    reading.daily.kind(),
                    guess.has_signs,
                    &guess.moves,
                )
                .await?;
            }
        }
        let is_first_hand = plain.is_some() && !is_edit;
        if is_first_hand && self.is_restricted(db, day, user, Restriction::Replies).await? {
            return Ok(Some(Verdict::Restricted));
        }
        let (mut solves, mut is_repeat) = (Vec::new(), false);
        for Reading { daily, solution, guesses } in readings {
            let Some(list) = solution else { continue };
            let mut attempt = match attempts::at_daily(db, day, daily.kind(), user).await? {
                Some(attempt) => attempt.as_of(now),
                None => self.begin_daily(db, caller, day, daily, now).await?,
            };
            if attempt.play.end().is_some() || attempt.events.contains(&caller.event) {
                is_repeat = true;
                continue;
            }
            let misses = match is_first_hand {
                true => guesses
                    .into_iter()
                    .filter(|guess| guess.has_signs == list.has_signs)
                    .map(|guess| guess.moves)
                    .collect(),
                false => restrictions::guesses(db, day, &pseudonym, daily.board(), list.has_signs).await?,
            };
            let charged = misses.len() as u32;
            for action in misses.into_iter().map(Action::Miss).chain([attempt.play.judge(list.moves)]) {
                record_another(db, caller, &mut attempt, &action, now).await?;
            }
            solves.push((attempt, charged));
        }
        Ok(match plain {
            _ if !solves.is_empty() => Some(Verdict::Solved(solves)),
            _ if is_repeat => Some(Verdict::Finished),
            None => None,
            Some(ChatForm::BrokenList(piece)) => Some(Verdict::Unreadable(piece)),
            Some(ChatForm::ListWithNudges) => Some(Verdict::NoNudges),
            Some(_) if day.contest().policy(day.rules()).costs.failed_list.is_none() => {
                Some(Verdict::SolvesNothing)
            }
            Some(_) => {
                self.restrict(db, day.server, day.date, user, Restriction::Replies).await?;
                Some(Verdict::SolvesNothingAndRestricts)
            }
        })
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
