//! Takes every command, button and form through one permission check, and turns every error into an answer.

use super::input::suggestions;
use super::inspector::ChannelInspector;
use super::reply::Outcome;
use super::rounds::start::Terms;
use super::{App, Failure, Result};
use crate::game::Time;
use crate::game::export::Cursor;
use crate::game::round::Size;
use crate::game::standings::Period;
use crate::request::button_id::{ButtonId, Control, DestructiveAction, RoundControl, Table};
use crate::request::error::{RoundError, UserError};
use crate::request::{Caller, Request};
use crate::store::days::Days;
use crate::store::{self};
use crate::view::duel::Occasion;
use crate::view::{self};

impl App {
    pub async fn handle(
        &self,
        caller: &Caller,
        request: Request,
        channels: &impl ChannelInspector,
    ) -> Outcome {
        // Presses and autocomplete are too frequent for an extra query, a direct message does not carry the name that the
        // member has in the server, and `/remind` settles the matter of a refused reminder itself.
        let is_greeted = !matches!(
            request,
            Request::Button(ButtonId::Press(..) | ButtonId::StopReminders(_))
                | Request::SuggestZones(_)
                | Request::SuggestDays(_)
                | Request::SuggestClosedDays(_)
                | Request::SuggestStruckDays(_)
                | Request::Remind { .. }
        );
        let has_news = is_greeted
            && self
                .greet(caller)
                .await
                .inspect_err(|error| tracing::warn!(%error, "could not update a name"))
                .unwrap_or(false);
        let sent_at = self.time_of(caller);
        let now = if request.makes_moves() { sent_at } else { self.now() };
        let mut outcome = match self.route(caller, request, channels, now).await {
            Ok(outcome) => outcome,
            Err(Failure::UserError(mistake)) => Outcome::private(mistake.message(caller.language)),
            Err(Failure::Store(store::Error::Lost(_))) => {
                Outcome::private(UserError::DatabaseLost.message(caller.language))
            }
            Err(Failure::Store(error)) => {
                tracing::error!(%error, server = %caller.server, "a request was not saved");
                Outcome::private(view::error::not_saved(caller.language))
            }
        };
        if has_news && let Err(error) = self.tell_of_refused_reminder(caller, &mut outcome).await {
            tracing::warn!(%error, "could not note that a member was told of a refused reminder");
        }
        outcome
    }

    async fn route(
        &self,
        caller: &Caller,
        request: Request,
        channels: &impl ChannelInspector,
        now: Time,
    ) -> Result<Outcome> {
        if request.owner().is_some_and(|owner| owner != caller.player.id) {
            return Err(UserError::NotYours.into());
        }
        if request.needs_admin() && !caller.is_admin {
            return Err(UserError::NotAdmin.into());
        }
        // The scheduler can take a while to reach one of many servers, and a player should not wait for it.
        if request.needs_todays_daily() {
            self.open_due_day(caller.server, now).await?;
        }
        match request {
            Request::Play { kind } => self.play(caller, None, kind, now).await,
            Request::Submit { moves, kind } => self.submit(caller, None, kind, &moves, now).await,
            Request::Solve { position, method } => self.solve_typed(caller, &position, method, now).await,
            Request::Leaderboard { period, kind, date } => {
                let table = self.read_table(caller, period, kind, date.as_deref(), now).await?;
                self.leaderboard(caller, table, 0, now).await.map(Outcome::private)
            }
            Request::Round { kind, level, minutes, boards } => {
                let size = Size {
                    minutes: minutes.unwrap_or(Size::USUAL.minutes),
                    boards: boards.unwrap_or(Size::USUAL.boards),
                };
                self.start_round(caller, Terms { kind, level, size, opponent: None }, channels, now).await
            }
            Request::Duel { is_bot: true, .. } => Err(RoundError::Bot.into()),
            Request::Duel { opponent, kind, level, .. } => {
                self.invite(caller, opponent.id, (kind, level), channels, now).await
            }
            Request::MyDuels => self.my_duels(caller, Occasion::Asked, now).await,
            Request::Stats { player } => {
                let player = player.unwrap_or_else(|| caller.player.clone());
                self.stats(caller, player, None, false, now).await.map(Outcome::private)
            }
            Request::Practice { kind, level, rules, date, position } => match (level, date, position) {
                (level, None, None) => self.practise(caller, kind, level, rules, now).await,
                (None, None, Some(position)) => {
                    self.practise_typed(caller, &position, (kind, rules), now).await
                }
                (None, Some(date), None) => match self.read_date(caller, Some(&date), now).await? {
                    date if kind.is_none() && rules.is_none() => self.past_day(caller, date, now).await,
                    date => self.practise_daily(caller, kind, date, rules, now).await,
                },
                _ => Err(UserError::WhichBoard.into()),
            },
            Request::Learn { kind } => self.learn(caller, kind).await.map(Outcome::private),
            Request::Remind { enabled } => self.remind(caller, enabled, now).await,
            Request::ExportMyData => self.export_my_data(caller, Cursor::START).await,
            Request::DeleteMyData => {
                self.ask(caller, DestructiveAction::EraseMe, None).await.map(Outcome::private)
            }
            Request::Help => self.help(caller, now).await.map(Outcome::private),
            Request::Setup(setup) => self.setup(caller, setup, channels, now).await,
            Request::Admin(admin) => self.admin(caller, admin, now).await.map(Outcome::private),
            Request::Button(id) => self.button(caller, id, channels, now).await,
            Request::TypedMoves { attempt, switch, moves } => {
                self.type_moves(caller, attempt, switch, &moves, now).await
            }
            Request::SuggestZones(typed) => Ok(suggestions::zones(&typed)),
            Request::SuggestDays(typed) => self.suggest_days(caller, &typed, Days::All, now).await,
            Request::SuggestClosedDays(typed) => {
                self.suggest_days(caller, &typed, Days::Closed(now), now).await
            }
            Request::SuggestStruckDays(typed) => self.suggest_days(caller, &typed, Days::Struck, now).await,
            Request::Unknown => Err(UserError::Unknown.into()),
        }
    }

    async fn button(
        &self,
        caller: &Caller,
        id: ButtonId,
        channels: &impl ChannelInspector,
        now: Time,
    ) -> Result<Outcome> {
        match id {
            ButtonId::Play { date, kind } => self.play(caller, Some(date), Some(kind), now).await,
            ButtonId::PlayFromCard { date, .. } => self.play(caller, Some(date), None, now).await,
            ButtonId::PlayToday => self.play(caller, None, None, now).await,
            ButtonId::Control(attempt, control @ (Control::Discuss | Control::DiscussAnyway), _) => {
                Box::pin(self.discuss(caller, attempt, control == Control::DiscussAnyway, channels, now))
                    .await
            }
            ButtonId::Press(attempt, press) => self.press(caller, attempt, &press, now).await,
            ButtonId::Control(attempt, control, switch) => {
                self.control(caller, attempt, control, switch, now).await
            }
            ButtonId::Submit { date, kind, moves, .. } => {
                self.submit(caller, Some(date), Some(kind), &moves, now).await
            }
            ButtonId::SolveAnyway { checksum, method, position, .. } => {
                self.solve_anyway(caller, position, method, checksum, now).await
            }
            ButtonId::Leaderboard(date) => {
                self.leaderboard(caller, Table { date, ..Table::TODAY }, 0, now).await.map(Outcome::private)
            }
            ButtonId::MyDivision(date) => {
                let table = Table { period: Period::Division, date: Some(date), ..Table::TODAY };
                self.leaderboard(caller, table, 0, now).await.map(Outcome::private)
            }
            ButtonId::Period(table) | ButtonId::Filter(table) => {
                self.leaderboard(caller, table, 0, now).await.map(Outcome::replace)
            }
            ButtonId::Page(table, page) => {
                self.leaderboard(caller, table, page, now).await.map(Outcome::replace)
            }
            ButtonId::PostTable(table, page) => self.post_table(caller, table, page, now).await,
            ButtonId::Round(id, RoundControl::End) => self.end_own_round(caller, id, now).await,
            ButtonId::Round(id, RoundControl::Accept) => self.accept(caller, id, now).await,
            ButtonId::Round(id, RoundControl::Decline) => self.decline(caller, id, now).await,
            ButtonId::Round(id, RoundControl::Rematch) => self.rematch(caller, id, channels, now).await,
            ButtonId::Round(id, control) => self.play_round(caller, id, control, now).await,
            ButtonId::HowToPlay => self.how_to_play(caller).await.map(Outcome::private),
            ButtonId::Course(kind) => self.learn(caller, Some(kind)).await.map(Outcome::replace),
            ButtonId::Climb(kind) => self.climb(caller, kind, now).await,
            ButtonId::Lesson(lesson) => self.lesson(caller, lesson).await.map(Outcome::replace),
            ButtonId::TryLesson(lesson) => self.try_lesson(caller, lesson, now).await,
            ButtonId::Practice(kind, level, rules) => {
                self.practise(caller, Some(kind), Some(level), Some(rules), now).await
            }
            ButtonId::PracticeDaily { date, kind } => {
                self.practise_daily(caller, Some(kind), date, None, now).await
            }
            ButtonId::PracticePosition { checksum, position } => {
                self.practise_position(caller, position, checksum, now).await
            }
            ButtonId::Calendar(player, date) => self.calendar(caller, player, date, now).await,
            ButtonId::PickDay(date) => {
                self.stats(caller, caller.player.clone(), Some(date), true, now).await.map(Outcome::replace)
            }
            ButtonId::PastDay(date) => self.past_day(caller, date, now).await,
            ButtonId::Confirm(_, action, asked) => {
                self.confirm(caller, action, asked, channels, now).await.map(Outcome::replace)
            }
            ButtonId::ExportPart(start) => self.export_my_data(caller, start).await,
            ButtonId::Cancel => Ok(Outcome::replace(view::confirmation::cancelled(caller.language))),
            ButtonId::StopReminders(server) => {
                self.remind(&Caller { server, ..caller.clone() }, false, now).await
            }
        }
    }
}
