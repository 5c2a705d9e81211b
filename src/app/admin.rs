//! `/admin`. A destructive command only asks for confirmation. Everything is checked again when that comes.

use super::{App, Result, moderation};
use crate::game::attempt::Unranked;
use crate::game::ids::UserId;
use crate::game::moderation::AdminAction;
use crate::game::player::Player;
use crate::game::{Date, Time};
use crate::puzzle::Kind;
use crate::request::error::UserError;
use crate::request::{Admin, Caller};
use crate::store::batch_jobs::{self, BatchJob};
use crate::store::{attempts, days, outbox, players, results, scores, servers};
use crate::view::export::Export;
use crate::view::message::Message;
use crate::view::{self};

impl App {
    pub(super) async fn admin(&self, caller: &Caller, command: Admin, now: Time) -> Result<Message> {
        match command {
            Admin::Status => self.status(caller).await,
            Admin::Pause => self.set_paused(caller, true, now).await,
            Admin::Resume => self.set_paused(caller, false, now).await,
            Admin::Void { date } => {
                self.ask_void(caller, self.read_date(caller, date.as_deref(), now).await?).await
            }
            Admin::RemoveResult { player, date, kind } => {
                self.ask_remove(caller, &player, self.read_date(caller, date.as_deref(), now).await?, kind)
                    .await
            }
            Admin::Export { until: None } => self.export(caller, None).await,
            Admin::Export { until } => {
                self.export(caller, Some(self.read_date(caller, until.as_deref(), now).await?)).await
            }
            Admin::Forget { player } => {
                Ok(view::admin::ask_forget(caller.language, caller.player.id, &player))
            }
            Admin::Inspect { player, date } => {
                self.inspect(caller, player, self.read_date(caller, date.as_deref(), now).await?, now).await
            }
            Admin::Exclude { player } => self.set_excluded(caller, player, true, now).await,
            Admin::ExcludeBot => Err(UserError::BotsDoNotPlay.into()),
            Admin::Include { player } => self.set_excluded(caller, player, false, now).await,
            Admin::Restore { date, player } => {
                self.restore(caller, self.read_date(caller, date.as_deref(), now).await?, player, now).await
            }
            Admin::EndRound => self.end_round(caller, now).await,
            Admin::Erase => Ok(view::admin::ask_erase(caller.language, caller.player.id)),
        }
    }

    async fn status(&self, caller: &Caller) -> Result<Message> {
        let (id, language) = (caller.server, caller.language);
        let mut db = self.store.read().await?;
        let server = servers::get(&mut db, id).await?.ok_or(UserError::NotSetUp)?;
        let oversight = moderation::oversight(&mut db, id, self.now()).await?;
        Ok(match days::latest(&mut db, id).await? {
            Some(day) => {
                let post = outbox::post(&mut db, &day, Some(server.channel))
                    .await?
                    .or(outbox::post(&mut db, &day, None).await?);
                view::admin::status(language, &server, Some((&day, post)), &oversight)
            }
            None => view::admin::status(language, &server, None, &oversight),
        })
    }

    async fn set_paused(&self, caller: &Caller, paused: bool, now: Time) -> Result<Message> {
        let (id, language) = (caller.server, caller.language);
        let mut db = self.store.write().await?;
        let mut server = servers::get(&mut db, id).await?.ok_or(UserError::NotSetUp)?;
        server.paused = paused;
        moderation::log(
            &mut db,
            caller,
            if paused { AdminAction::Pause } else { AdminAction::Resume },
            (None, None),
            now,
        )
        .await?;
        let opened = self.commit_settings(db, &mut server, now).await?;
        Ok(if paused {
            view::admin::paused(language)
        } else {
            view::admin::resumed(language, &server, opened)
        })
    }

    async fn ask_void(&self, caller: &Caller, date: Date) -> Result<Message> {
        let mut db = self.store.read().await?;
        if days::get(&mut db, caller.server, date).await?.ok_or(UserError::NoDaily(date))?.voided {
            return Err(UserError::VoidAlready(date).into());
        }
        let results = results::of_day(&mut db, caller.server, date).await?;
        Ok(view::admin::ask_void(caller.language, caller.player.id, date, results.len() as u32))
    }

    pub(super) async fn void(&self, caller: &Caller, date: Date) -> Result<Message> {
        let server = caller.server;
        let mut db = self.store.write().await?;
        days::get(&mut db, server, date).await?.ok_or(UserError::NoDaily(date))?;
        days::set_voided(&mut db, server, date, true).await?;
        moderation::log(&mut db, caller, AdminAction::Void, (Some(date), None), self.now()).await?;
        attempts::unrank(&mut db, (server, date), None, None, Unranked::Voided).await?;
        let job = batch_jobs::add(&mut db, BatchJob::Recount { server, date, done_until: None }).await?;
        db.commit().await?;
        Ok(view::admin::voided(caller.language, date, self.work_at(job).await))
    }

    async fn ask_remove(
        &self,
        caller: &Caller,
        player: &Player,
        date: Date,
        kind: Option<Kind>,
    ) -> Result<Message> {
        let mut scores =
            results::of_player(&mut *self.store.read().await?, caller.server, player.id, date..=date).await?;
        scores.retain(|score| kind.is_none_or(|kind| kind == score.kind));
        // A lone result is named, so that one which the player makes before the confirmation is left alone.
        let kind = match scores[..] {
            [] => return Err(UserError::NoResult(date).into()),
            [only] => Some(only.kind),
            _ => None,
        };
        let points = scores.iter().map(|score| score.points).sum();
        Ok(view::admin::ask_remove(caller.language, caller.player.id, player, date, kind, points))
    }

    pub(super) async fn remove_result(
        &self,
        caller: &Caller,
        user: UserId,
        date: Date,
        kind: Option<Kind>,
        named_points: Option<u32>,
    ) -> Result<Message> {
        let server = caller.server;
        let mut db = self.store.write().await?;
        let mut scores = results::of_player(&mut db, server, user, date..=date).await?;
        scores.retain(|score| kind.is_none_or(|kind| kind == score.kind));
        if scores.is_empty() {
            return Err(UserError::NoResult(date).into());
        }
        if named_points.is_some_and(|named| named != scores.iter().map(|score| score.points).sum::<u32>()) {
            let name = players::get(&mut db, server, user).await?.map(|known| known.name).unwrap_or_default();
            drop(db);
            return self.ask_remove(caller, &Player { id: user, name }, date, kind).await;
        }
        for score in &scores {
            attempts::unrank(&mut db, (server, date), Some(user), Some(score.kind), Unranked::Removed)
                .await?;
        }
        scores::remove(&mut db, server, date, user, kind).await?;
        let player = players::named(&mut db, server, user).await?;
        moderation::log(&mut db, caller, AdminAction::RemoveResult, (Some(date), player), self.now()).await?;
        outbox::follow_standings(&mut db, server, self.now()).await?;
        db.commit().await?;
        Ok(view::admin::removed(caller.language, scores.len() as u32))
    }

    async fn export(&self, caller: &Caller, mut until: Option<Date>) -> Result<Message> {
        let server = caller.server;
        let mut export = Export::default();
        loop {
            // A reader is taken for each day, so that long exports cannot hold them all.
            let mut db = self.store.read().await?;
            let Some(day) = days::until(&mut db, server, until).await? else { break };
            if !export.add(&day, &results::in_detail(&mut db, server, day.date).await?) {
                break;
            }
            until = Some(day.date - chrono::Days::new(1));
        }
        Ok(export.message(caller.language))
    }

    pub(super) async fn erase_server(&self, caller: &Caller) -> Result<Message> {
        let job = self.begin_erasing_server(caller.server).await?;
        Ok(view::admin::erased(caller.language, self.work_at(job).await))
    }
}
