//! Move lists sent to the bot in chat: in replies, mentions and edits.

use super::board::{attempt_to_change, record};
use super::round_boards::{RoundBoards, is_open};
use crate::app::dailies::progress::Progress;
use crate::app::{App, Failure, Result};
use crate::game::day::Day;
use crate::game::ids::{MessageId, ServerId};
use crate::game::server::Mode;
use crate::game::{Date, Time};
use crate::puzzle::{Board, Chat, Kind, Moves, Rules};
use crate::request::Caller;
use crate::store::restrictions::Restriction;
use crate::store::{self, days, outbox, servers};
use crate::view::chat::{ListVerdict, Verdict};
use crate::view::message::Message;
use crate::view::{self};

#[derive(Clone, Debug)]
pub struct ChatMessage {
    /// The message that it replies to, if any.
    pub to: Option<MessageId>,
    /// The date on the Play buttons of that message, if Discord sent it along.
    pub date: Option<Date>,
    /// That message is of a round or duel.
    pub is_about_round: bool,
    pub text: String,
    /// It is new, and its text names the bot.
    pub is_greeting: bool,
}

#[derive(Clone, Debug)]
pub struct ChatAnswer {
    pub message: Message,
    /// Whether the member's message could give away the answer of an open daily.
    pub delete_message: bool,
}

fn solves_scramble(day: &Day, kind: Kind, moves: &Moves) -> bool {
    day.daily(kind).is_some_and(|daily| daily.position.play(moves).is_solved())
}

fn charges_misses(day: &Day) -> bool {
    day.contest().policy(day.rules()).costs.failed_list.is_some()
}

/// Whether a message keeps its list between spoiler bars.
pub fn is_hidden(text: &str) -> bool {
    let parts: Vec<&str> = text.split("||").collect();
    let shown = parts.iter().step_by(2).chain(parts.last().filter(|_| parts.len().is_multiple_of(2)));
    parts.len() > 2 && !Chat::new(&shown.copied().collect::<Vec<_>>().join("\n")).is_plain()
}

impl App {
    /// Answers a message to the bot that holds a move list. Chat gets no answer, but a mention gets a pointer to the
    /// game once an hour. A day's thread is for moves, so the bot leaves it alone.
    pub async fn handle_chat(&self, caller: &Caller, reply: &ChatMessage) -> Option<ChatAnswer> {
        if self.is_in_discussion(caller).await {
            return None;
        }
        let answer = self.answer_chat(caller, reply, false).await;
        let chat = Chat::new(&reply.text);
        let needs_pointer = answer.is_none() && reply.is_greeting && (chat.is_empty() || !chat.is_plain());
        if !needs_pointer || !self.pointers.admits(caller.player.id, 1, self.steady_time()) {
            return answer;
        }
        let message = view::chat::pointer(self.channel_language(caller).await, &caller.player);
        Some(ChatAnswer { message, delete_message: false })
    }

    /// The same for a message that its author has submitted by a command, which is answered in private.
    pub async fn handle_submitted(&self, caller: &Caller, reply: &ChatMessage) -> Option<ChatAnswer> {
        let mut answer = self.answer_chat(caller, reply, true).await?;
        answer.delete_message &= !self.is_in_discussion(caller).await;
        Some(answer)
    }

    /// Whether the caller is in a day's thread. If the database fails, what follows reports that.
    pub async fn is_in_discussion(&self, caller: &Caller) -> bool {
        let Ok(mut db) = self.store.read().await else { return false };
        days::is_thread(&mut db, caller.channel).await.unwrap_or(false)
    }

    async fn answer_chat(
        &self,
        caller: &Caller,
        reply: &ChatMessage,
        is_private: bool,
    ) -> Option<ChatAnswer> {
        let chat = Chat::new(&reply.text);
        if chat.is_empty() {
            return None;
        }
        let verdict = match self.judge_chat(caller, reply, &chat, self.time_of(caller)).await {
            Ok(Some(Verdict::Finished)) if !is_private && is_hidden(&reply.text) => return None,
            Err(_) if !chat.is_plain() => return None,
            judged => judged.transpose()?,
        };
        let language = if is_private { caller.language } else { self.channel_language(caller).await };
        let (message, delete_message) = match verdict {
            Ok(verdict) => (view::chat::show(language, &verdict), !matches!(verdict, Verdict::Closed(..))),
            Err(Failure::UserError(mistake)) => (mistake.message(language), false),
            Err(Failure::Store(error)) => {
                tracing::error!(%error, server = %caller.server, "a reply was not saved");
                (view::error::not_saved(language), false)
            }
        };
        let message =
            if is_private { message } else { view::chat::addressed(language, &caller.player, message) };
        Some(ChatAnswer { message, delete_message })
    }

    /// The open daily, and the closed one that the message is about, if any.
    async fn days_of(
        &self,
        server: ServerId,
        reply: &ChatMessage,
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
        reply: &ChatMessage,
        chat: &Chat,
        now: Time,
    ) -> Result<Option<Verdict>> {
        if let Some(verdict) = self.play_on_round(caller, chat, now).await? {
            return Ok(Some(verdict));
        }
        let (open, closed) = self.days_of(caller.server, reply, now).await?;
        let mut too_late = None;
        if let Some(day) = closed {
            let solves = |kind, moves: &Moves| solves_scramble(&day, kind, moves);
            let boards: Vec<Board> = day.dailies.iter().map(|daily| daily.board()).collect();
            if let Some((kind, _)) = chat.lists(&boards, solves).iter().find(|it| solves(it.0, &it.1)) {
                return Ok(Some(Verdict::Closed(day.date, *kind)));
            }
            too_late = boards.first().map(|board| Verdict::Closed(day.date, board.kind()));
        }
        let day = match open {
            Some(day) if day.mode == Mode::Open => day,
            _ if reply.is_about_round => return Ok(chat.is_plain().then_some(Verdict::SolvesNoBoard)),
            Some(_) => return Ok(too_late.or(Some(Verdict::Race)).filter(|_| chat.is_plain())),
            None => return Ok(too_late.filter(|_| chat.is_plain())),
        };
        // Where a wrong list has a price, a message that would not pay it when wrong must not count when right.
        if !chat.is_plain() && charges_misses(&day) {
            return Ok(None);
        }

        let mut progress =
            Progress::of_day(&mut *self.store.read().await?, &day, caller.player.id, now).await?;
        // An answer that is sent again must not be tried on the other puzzle.
        progress.sort_by_key(|progress| !progress.is_finished());
        let of = |kind| progress.iter().filter(move |progress| progress.daily.kind() == kind);
        // What may be chat, such as `gg`, is never played on the board as it stands.
        let solves = |kind, moves: &Moves| {
            solves_scramble(&day, kind, moves)
                || (chat.is_plain() && of(kind).any(|progress| progress.is_solved_by(moves, day.mode)))
        };
        let boards: Vec<Board> = progress.iter().map(|progress| progress.daily.board()).collect();
        let lists = chat.lists(&boards, solves);
        if !chat.is_plain() && !lists.iter().any(|(kind, moves)| solves(*kind, moves)) {
            return Ok(None);
        }
        if reply.is_about_round && !lists.iter().any(|(kind, moves)| solves(*kind, moves)) {
            return Ok(Some(Verdict::SolvesNoBoard));
        }
        if lists.is_empty() {
            let with_nudges: Vec<Board> = boards.iter().map(|board| board.with_rules(Rules::Nudge)).collect();
            return Ok(too_late.or(Some(match chat.lists(&with_nudges, |_, _| false).is_empty() {
                true => Verdict::Unreadable(chat.misfit(&boards)),
                false => Verdict::NoNudges,
            })));
        }
        if lists.iter().all(|(kind, _)| of(*kind).all(Progress::is_finished)) {
            return Ok(Some(Verdict::Finished));
        }
        self.play_lists(caller, &day, lists, now).await.map(Some)
    }

    /// Plays a list on the board of a round or duel that it solves, if there is one.
    async fn play_on_round(&self, caller: &Caller, chat: &Chat, now: Time) -> Result<Option<Verdict>> {
        let find = |rounds: &RoundBoards| {
            // Where a wrong list has a price, what may be chat does not count, as on the daily.
            let mut candidates =
                rounds.attempts.iter().filter(|it| chat.is_plain() || it.play.costs().failed_list.is_none());
            candidates.find_map(|attempt| {
                let lists = chat
                    .lists(&[attempt.play.board()], |kind, moves| rounds.solved_by(kind, moves).is_some());
                let (solved, moves) = lists
                    .into_iter()
                    .find_map(|(kind, moves)| Some((rounds.solved_by(kind, &moves)?, moves)))?;
                (chat.is_plain() || solved.play.scramble().play(&moves).is_solved())
                    .then_some((solved.id, moves))
            })
        };
        let rounds = RoundBoards::of(&mut *self.store.read().await?, caller, now).await?;
        let Some((id, moves)) = find(&rounds) else { return Ok(None) };
        let mut db = self.store.write().await?;
        let mut attempt = attempt_to_change(&mut db, caller, id, now).await?;
        let (action, counts) = (attempt.play.judge(moves), is_open(&attempt));
        record(&mut db, caller, &mut attempt, &action, now).await?;
        db.commit().await?;
        Ok(Some(Verdict::PlayedOnRound { attempt: id, counts }))
    }

    /// A guess on a classic board costs strokes. In chat, a wrong one sends the member to the board for the day.
    async fn play_lists(
        &self,
        caller: &Caller,
        day: &Day,
        lists: Vec<(Kind, Moves)>,
        now: Time,
    ) -> Result<Verdict> {
        let (mut db, user) = (self.store.write().await?, caller.player.id);
        if self.is_restricted(&mut db, day, user, Restriction::Replies).await? {
            return Ok(Verdict::Restricted);
        }
        let mut outcomes = Vec::new();
        for progress in Progress::of_day(&mut db, day, user, now).await? {
            let kind = progress.daily.kind();
            let Some((_, moves)) = lists.iter().find(|(its, _)| *its == kind) else { continue };
            outcomes.push(if progress.is_finished() {
                ListVerdict::Finished(kind)
            } else if progress.is_solved_by(moves, day.mode) {
                let mut attempt = match progress.attempt {
                    Some(attempt) => attempt,
                    None => self.begin_daily(&mut db, caller, day, progress.daily, now).await?,
                };
                let action = attempt.play.judge(moves.clone());
                record(&mut db, caller, &mut attempt, &action, now).await?;
                ListVerdict::Solved(Box::new(attempt))
            } else {
                ListVerdict::Wrong(kind)
            });
        }
        let restricts = charges_misses(day) && outcomes.iter().any(|it| matches!(it, ListVerdict::Wrong(_)));
        if restricts {
            self.restrict(&mut db, day.server, day.date, user, Restriction::Replies).await?;
        }
        db.commit().await?;
        Ok(Verdict::Played { outcomes, restricts })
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
