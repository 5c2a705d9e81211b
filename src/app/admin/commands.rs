//! `/admin`.

use super::moderation;
use crate::app::{App, Result};
use crate::game::ids::UserId;
use crate::game::moderation::AdminAction;
use crate::game::{Date, Time};
use crate::puzzle::Kind;
use crate::request::button_id::DestructiveAction;
use crate::request::error::UserError;
use crate::request::{Admin, Caller};
use crate::store::batch_jobs::{self, BatchJob};
use crate::store::{attempts, days, outbox, players, results, scores, servers};
use crate::view::export::Export;
use crate::view::message::Message;
use crate::view::{self};

impl App {
    pub(crate) async fn admin(&self, caller: &Caller, command: Admin, now: Time) -> Result<Message> {
        match command {
            Admin::Status => self.status(caller, now).await,
            Admin::Pause => self.set_paused(caller, true, now).await,
            Admin::Resume => self.set_paused(caller, false, now).await,
            Admin::Void { date } => {
                let date = self.read_date(caller, date.as_deref(), now).await?;
                self.ask(caller, DestructiveAction::Void(date), None).await
            }
            Admin::RemoveResult { player, date, kind } => {
                let date = self.read_date(caller, date.as_deref(), now).await?;
                self.ask(
                    caller,
                    DestructiveAction::RemoveResult { player: player.id, date, kind },
                    Some(player.name),
                )
                .await
            }
            Admin::Export { until: None } => self.export(caller, None).await,
            Admin::Export { until } => {
                self.export(caller, Some(self.read_date(caller, until.as_deref(), now).await?)).await
            }
            Admin::Forget { player } => {
                self.ask(caller, DestructiveAction::Forget(player.id), Some(player.name)).await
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
            Admin::Erase => self.ask(caller, DestructiveAction::EraseServer, None).await,
        }
    }

    async fn status(&self, caller: &Caller, now: Time) -> Result<Message> {
        let (id, language) = (caller.server, caller.language);
        let today = self.today(id, now).await?;
        let mut db = self.store.read().await?;
        let server = servers::get(&mut db, id).await?.ok_or(UserError::NotSetUp)?;
        let oversight = moderation::oversight(&mut db, id, today, now).await?;
        let mut last = None;
        if let Some(day) = days::latest(&mut db, id).await? {
            let sent = outbox::sent_post(&mut db, &day, server.channel).await?;
            let here = outbox::post(&mut db, &day, Some(server.channel)).await?;
            let latest = here.or(outbox::post(&mut db, &day, None).await?);
            // Once a day that had a post has closed, it no longer matters that another channel got none.
            let other =
                latest.filter(|latest| sent.as_ref().is_none_or(|sent| sent != latest && day.is_live(now)));
            last = Some((day, sent.into_iter().chain(other).collect()));
        }
        Ok(view::admin::status(language, &server, last, &oversight))
    }

    async fn set_paused(&self, caller: &Caller, paused: bool, now: Time) -> Result<Message> {
        let (id, language) = (caller.server, caller.language);
        let mut db = self.store.write().await?;
        let mut server = servers::get(&mut db, id).await?.ok_or(UserError::NotSetUp)?;
        if server.paused == paused {
            return Ok(view::admin::unchanged(language, &server));
        }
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

    pub(crate) async fn void(&self, caller: &Caller, date: Date, now: Time) -> Result<Message> {
        let server = caller.server;
        let mut db = self.store.write().await?;
        days::get(&mut db, server, date).await?.ok_or(UserError::NoDaily(date))?;
        days::set_voided(&mut db, server, date, true, now).await?;
        moderation::log(&mut db, caller, AdminAction::Void, (Some(date), None), now).await?;
        let job = batch_jobs::add(&mut db, BatchJob::Recount { server, date, done_until: None }).await?;
        db.commit().await?;
        Ok(view::admin::voided(caller.language, date, self.work_at(job).await))
    }

    pub(crate) async fn remove_result(
        &self,
        caller: &Caller,
        user: UserId,
        date: Date,
        kind: Option<Kind>,
        now: Time,
    ) -> Result<Message> {
        let server = caller.server;
        let mut db = self.store.write().await?;
        let removed = attempts::set_removed(&mut db, (server, date), Some(user), kind, true).await?;
        scores::remove(&mut db, server, date, user, kind).await?;
        let player = players::named(&mut db, server, user).await?;
        moderation::log(&mut db, caller, AdminAction::RemoveResult, (Some(date), player), now).await?;
        outbox::follow_day(&mut db, server, date, now).await?;
        db.commit().await?;
        Ok(view::admin::removed(caller.language, removed))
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

    pub(crate) async fn erase_server(&self, caller: &Caller) -> Result<Message> {
        let job = self.begin_erasing_server(caller.server).await?;
        Ok(view::admin::erased(caller.language, self.work_at(job).await))
    }
}
