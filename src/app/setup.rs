//! `/setup`.

use super::channel::{ChannelInspector, ChannelQuery, ChannelReport};
use super::reply::Outcome;
use super::{App, Result};
use crate::game::calendar::Schedule;
use crate::game::day::PostState;
use crate::game::ids::ChannelId;
use crate::game::server::{DEFAULT_RULES, Difficulty, Mode, Server};
use crate::game::{Time, typed_time};
use crate::puzzle::Kind;
use crate::request::error::UserError;
use crate::request::{Caller, Setup};
use crate::store::{Change, days, outbox, servers};
use crate::view::setup::Posting;
use crate::view::{self};

/// A server's settings with the given options applied.
fn with_options(old: Option<&Server>, caller: &Caller, setup: &Setup, now: Time) -> Result<Server> {
    let mut server = old.cloned().unwrap_or_else(|| Server {
        id: caller.server,
        channel: caller.channel,
        schedule: Schedule::default(),
        puzzles: Kind::ALL.to_vec(),
        mode: Mode::Open,
        rules: DEFAULT_RULES,
        difficulty: Difficulty::Standard,
        ping_role: None,
        can_delete: false,
        paused: false,
        away: false,
        next_post_at: now,
    });
    if let Some(typed) = &setup.time {
        server.schedule.time =
            typed_time::time_of_day(typed).ok_or_else(|| UserError::Time(typed.clone()))?;
    }
    if let Some(typed) = &setup.zone {
        server.schedule.zone = typed.parse().map_err(|error| UserError::Zone(typed.clone(), error))?;
    }
    server.channel = setup.channel.unwrap_or(server.channel);
    server.puzzles = setup.puzzles.clone().unwrap_or(server.puzzles);
    server.mode = setup.mode.unwrap_or(server.mode);
    server.rules = setup.rules.unwrap_or(server.rules);
    server.difficulty = setup.difficulty.unwrap_or(server.difficulty);
    server.ping_role = setup.ping_role.unwrap_or(server.ping_role);
    Ok(server)
}

impl App {
    /// Asks Discord about the channel that a `/setup` would post in.
    async fn inspect_channel(
        &self,
        server: &Server,
        channels: &impl ChannelInspector,
        now: Time,
    ) -> Result<ChannelReport> {
        let mut query = ChannelQuery {
            server: server.id,
            channel: server.channel,
            ping_role: server.ping_role,
            post: None,
        };
        let mut db = self.store.read().await?;
        if let Some(day) = days::live(&mut db, server.id, now).await?
            && let Some(PostState::Sent { channel, message, .. }) = outbox::post(&mut db, &day).await?
        {
            query.post = (channel == server.channel).then_some(message);
        }
        drop(db);
        Ok(Box::pin(channels.inspect(query)).await.ok_or(UserError::PermissionsUnknown)?)
    }

    pub(super) async fn setup(
        &self,
        caller: &Caller,
        setup: Setup,
        channels: &impl ChannelInspector,
        now: Time,
    ) -> Result<Outcome> {
        let old = servers::get(&mut *self.store.read().await?, caller.server).await?;
        let report =
            self.inspect_channel(&with_options(old.as_ref(), caller, &setup, now)?, channels, now).await?;
        let mut db = self.store.write().await?;
        // The command itself shows that the bot is in the server, whatever events it missed.
        servers::rejoin(&mut db, caller.server, now).await?;
        let old = servers::get(&mut db, caller.server).await?;
        let mut server = with_options(old.as_ref(), caller, &setup, now)?;
        let (role_is_pingable, post_is_gone) = match report {
            ChannelReport::BadChannel => return Err(UserError::BadChannel(server.channel).into()),
            ChannelReport::NotInvited(link) => return Err(UserError::NotInvited(link).into()),
            ChannelReport::MissingPermissions(missing) => {
                return Err(UserError::MissingPermissions(server.channel, missing).into());
            }
            ChannelReport::Usable { can_delete, role_is_pingable, post_is_gone } => {
                server.can_delete = can_delete;
                (role_is_pingable, post_is_gone)
            }
        };
        let posted_again = match old {
            Some(old) => reschedule(&mut db, &mut server, old.channel, post_is_gone, now).await?,
            None => false,
        };
        let posting = match self.commit_settings(db, &mut server, now).await? {
            true => Posting::First,
            false if posted_again && !server.paused => Posting::Again,
            false => Posting::Unchanged,
        };
        Ok(Outcome::private(view::setup::done(caller.language, &server, posting, role_is_pingable)))
    }
}

/// Moves the next post, and with it the close of the open daily, to the server's new schedule. Returns
/// whether the open daily has been queued to be posted again.
async fn reschedule(
    db: &mut Change,
    server: &mut Server,
    old_channel: ChannelId,
    post_is_gone: bool,
    now: Time,
) -> Result<bool> {
    let Some(day) = days::latest(db, server.id).await? else { return Ok(false) };
    // The next daily is that of the next date, so that no date comes twice.
    server.next_post_at = server.schedule.closes_at(day.date);
    if !day.is_live(now) {
        return Ok(false);
    }
    days::set_closing(db, &day, server.next_post_at.max(now)).await?;
    let failed = matches!(outbox::post(db, &day).await?, Some(PostState::Failed(_)));
    if server.is_due(now) || !(failed || post_is_gone || server.channel != old_channel) {
        return Ok(false);
    }
    // A post that failed may still have arrived on an earlier try whose answer was lost.
    outbox::add_post(db, &day, server.channel, server.schedule.opens_at(day.date).min(now), failed).await?;
    Ok(true)
}
