//! Looking into a player's results, excluding them, restoring what was struck, and the record of all that.

use chrono::{Days, NaiveTime, TimeDelta};

use crate::app::rounds::round_result;
use crate::app::standings::recount::recount;
use crate::app::{App, Result};
use crate::game::attempt::Attempt;
use crate::game::contest::Contest;
use crate::game::ids::{ServerId, UserId};
use crate::game::moderation::{AdminAction, AdminRecord};
use crate::game::player::Player;
use crate::game::round::RoundState;
use crate::game::{Date, Time};
use crate::request::Caller;
use crate::request::error::{RoundError, UserError};
use crate::store::batch_jobs::{self, BatchJob};
use crate::store::{
    self, Db, admin_actions, attempts, days, exclusions, inspection, outbox, players, role_holders, rounds,
    servers,
};
use crate::view::admin::{Completion, Restored};
use crate::view::message::Message;
use crate::view::moderation::{Inspected, Oversight};
use crate::view::{self};

const LINES_IN_STATUS: u32 = 5;
const DAYS_IN_STATUS: u64 = 7;
const DOUBTFUL_SHOWN_FOR: TimeDelta = TimeDelta::days(14);

pub(crate) async fn log(
    db: &mut Db,
    caller: &Caller,
    action: AdminAction,
    (date, player): (Option<Date>, Option<Player>),
    now: Time,
) -> store::Result<()> {
    admin_actions::add(
        db,
        caller.server,
        &AdminRecord { at: now, admin: Some(caller.player.clone()), action, date, player },
    )
    .await
}

pub(crate) async fn oversight(
    db: &mut Db,
    server: ServerId,
    today: Date,
    now: Time,
) -> store::Result<Oversight> {
    Ok(Oversight {
        participation: inspection::participation(db, server, today - Days::new(DAYS_IN_STATUS - 1)).await?,
        actions: admin_actions::latest(db, server, LINES_IN_STATUS).await?,
        doubtful: inspection::doubtful_solves(db, server, now - DOUBTFUL_SHOWN_FOR, LINES_IN_STATUS).await?,
        excluded: exclusions::list(db, server).await?,
        ping_role_is_gone: role_holders::ping_role_is_gone(db, server).await?,
        role_problem: role_holders::problem(db, server).await?,
    })
}

/// Whether seeing an attempt's moves could help the admin in the same contest.
async fn is_still_open_for(db: &mut Db, admin: UserId, attempt: &Attempt, now: Time) -> store::Result<bool> {
    let has_ended = |own: &Attempt| own.play.end().is_some();
    Ok(match attempt.contest {
        _ if attempt.policy().closes_at.is_none_or(|closes_at| closes_at <= now) => false,
        Contest::Round { id, board, .. } => {
            !attempts::in_round(db, id, admin).await?.get(usize::from(board)).is_some_and(has_ended)
        }
        _ => match days::live(db, attempt.server, now).await? {
            Some(day) => {
                !attempts::at_daily(db, &day, attempt.kind(), admin).await?.as_ref().is_some_and(has_ended)
            }
            None => false,
        },
    })
}

impl App {
    pub(crate) async fn inspect(
        &self,
        caller: &Caller,
        player: Player,
        date: Date,
        now: Time,
    ) -> Result<Message> {
        let mut db = self.store.read().await?;
        let server = servers::get(&mut db, caller.server).await?.ok_or(UserError::NotSetUp)?;
        // A date's rounds are those from its midnight until its daily closes.
        let span =
            (server.schedule.zone.instant(date.and_time(NaiveTime::MIN)), server.schedule.closes_at(date));
        let mut inspected = Vec::new();
        for (attempt, actions) in inspection::attempts_of(&mut db, server.id, player.id, date, span).await? {
            // Even an admin must not learn one player's score before the other has played.
            if let Some(id) = attempt.contest.round().filter(|_| attempt.contest.is_duel())
                && rounds::get(&mut db, id).await?.is_some_and(|duel| duel.state == RoundState::Open)
            {
                continue;
            }
            let is_hidden = is_still_open_for(&mut db, caller.player.id, &attempt, now).await?;
            inspected.push(Inspected { attempt, actions: (!is_hidden).then_some(actions) });
        }
        drop(db);
        if inspected.is_empty() {
            return Err(UserError::NoAttempts(date).into());
        }
        let message = view::moderation::inspection(caller.language, &player, date, &inspected);
        let mut db = self.store.write().await?;
        log(&mut db, caller, AdminAction::Inspect, (Some(date), Some(player)), now).await?;
        db.commit().await?;
        Ok(message)
    }

    pub(crate) async fn set_excluded(
        &self,
        caller: &Caller,
        player: Player,
        excluded: bool,
        now: Time,
    ) -> Result<Message> {
        let (server, mut db) = (caller.server, self.store.write().await?);
        servers::get(&mut db, server).await?.ok_or(UserError::NotSetUp)?;
        if excluded {
            // The name is kept so that `/admin status` can list a member who has not played yet.
            players::save(&mut db, server, &player).await?;
        }
        let has_changed = exclusions::set(
            &mut db,
            server,
            player.id,
            &self.secret.pseudonym_in_server(server, player.id),
            excluded,
        )
        .await?;
        let message = view::moderation::excluded(caller.language, &player, excluded, has_changed);
        if has_changed {
            log(
                &mut db,
                caller,
                if excluded { AdminAction::Exclude } else { AdminAction::Include },
                (None, Some(player)),
                now,
            )
            .await?;
            outbox::follow_standings(&mut db, server, now).await?;
        }
        db.commit().await?;
        Ok(message)
    }

    /// Undoes the void of a day, or else the removal of its results, or of one player's.
    pub(crate) async fn restore(
        &self,
        caller: &Caller,
        date: Date,
        player: Option<Player>,
        now: Time,
    ) -> Result<Message> {
        let (server, mut db) = (caller.server, self.store.write().await?);
        let day = days::get(&mut db, server, date).await?.ok_or(UserError::NoDaily(date))?;
        let user = player.as_ref().map(|player| player.id);
        if day.voided && user.is_some() {
            return Err(UserError::RestoreDayFirst(date).into());
        }
        let restored = if day.voided {
            days::set_voided(&mut db, server, date, false, now).await?;
            Restored::Day
        } else {
            match attempts::set_removed(&mut db, (server, date), user, None, false).await? {
                0 => return Err(UserError::NothingToRestore(date).into()),
                count => Restored::Results(count, player.clone()),
            }
        };
        let still_removed = attempts::count_removed(&mut db, server, date).await?;
        log(&mut db, caller, AdminAction::Restore, (Some(date), player), now).await?;
        let progress = match user {
            Some(user) => {
                recount(&mut db, server, date, user).await?;
                outbox::follow_day(&mut db, server, date, now).await?;
                db.commit().await?;
                Completion::Done
            }
            None => {
                let job =
                    batch_jobs::add(&mut db, BatchJob::Recount { server, date, done_until: None }).await?;
                db.commit().await?;
                self.work_at(job).await
            }
        };
        Ok(view::admin::restored(caller.language, date, restored, still_removed, progress))
    }

    pub(crate) async fn end_round(&self, caller: &Caller, now: Time) -> Result<Message> {
        let mut db = self.store.write().await?;
        let round = rounds::open_in(&mut db, caller.server, caller.channel, now).await?;
        round_result::close(&mut db, &round.ok_or(RoundError::NoneOpen)?, now).await?;
        log(&mut db, caller, AdminAction::EndRound, (None, None), now).await?;
        db.commit().await?;
        Ok(view::round::ended(caller.language))
    }
}
