//! `/setup`.

use super::moderation;
use crate::app::input::vocabulary::vocabularies;
use crate::app::inspector::{ChannelInspector, ChannelQuery, ChannelReport};
use crate::app::reply::Outcome;
use crate::app::{App, Result};
use crate::game::calendar::{SHORTEST_DAILY, Schedule};
use crate::game::day::{Day, PostState};
use crate::game::ids::RoleId;
use crate::game::moderation::AdminAction;
use crate::game::server::{DEFAULT_RULES, Difficulty, Mode, Server};
use crate::game::{Time, typed_time};
use crate::puzzle::Kind;
use crate::request::error::UserError;
use crate::request::{Caller, Setup};
use crate::store::{Change, days, erasure, instance, outbox, role_holders, servers};
use crate::view::setup::{Posting, Rescheduling};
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
        locale: String::new(),
        language: None,
        ping_role: None,
        champion_role: None,
        can_delete: false,
        can_discuss: false,
        paused: false,
        away: false,
        next_post_at: now,
        generation: 0,
        setup_event: caller.event,
    });
    // The role that everyone has shares the server's id.
    if [setup.ping_role, setup.champion_role].contains(&Some(Some(RoleId(server.id.0)))) {
        return Err(UserError::Everyone.into());
    }
    if let Some(typed) = &setup.time {
        server.schedule.time = typed_time::time_of_day(typed, &vocabularies(caller.language))
            .ok_or_else(|| UserError::Time(typed.clone()))?;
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
    server.champion_role = setup.champion_role.unwrap_or(server.champion_role);
    server.locale = setup.locale.clone().unwrap_or(server.locale);
    server.language =
        setup.language.map_or(server.language, |language| language.map(|language| language.tag().to_owned()));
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
            && let Some(PostState::Sent { message, .. }) =
                outbox::post(&mut db, &day, Some(server.channel)).await?
        {
            query.post = Some(message);
        }
        drop(db);
        Ok(Box::pin(channels.inspect(query)).await.ok_or(UserError::PermissionsUnknown)?)
    }

    pub(crate) async fn setup(
        &self,
        caller: &Caller,
        setup: Setup,
        channels: &impl ChannelInspector,
        now: Time,
    ) -> Result<Outcome> {
        let old = servers::get(&mut *self.store.read().await?, caller.server).await?;
        let report =
            self.inspect_channel(&with_options(old.as_ref(), caller, &setup, now)?, channels, now).await?;
        if let Some(Some(role)) = setup.champion_role {
            let verdict = Box::pin(channels.inspect_role(caller.server, role, caller.player.id)).await;
            verdict
                .ok_or(UserError::PermissionsUnknown)?
                .map_err(|problem| UserError::Role(role, problem))?;
        }
        let mut db = self.store.write().await?;
        if erasure::is_erasing(&mut db, caller.server).await? {
            return Err(UserError::StillErasing.into());
        }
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
            ChannelReport::Usable { can_delete, can_discuss, role_is_pingable, post_is_gone } => {
                (server.can_delete, server.can_discuss) = (can_delete, can_discuss);
                (role_is_pingable, post_is_gone)
            }
        };
        if old.is_none() {
            server.generation = instance::erasures(&mut db).await?;
        }
        servers::save(&mut db, &server).await?;
        moderation::log(&mut db, caller, AdminAction::Setup, (None, None), now).await?;
        role_holders::clear_problems(&mut db, server.id).await?;
        outbox::update_roles(&mut db, server.id, now).await?;
        let open = days::live(&mut db, server.id, now).await?;
        let posted_again = match &open {
            Some(day) => follow_settings(&mut db, &server, day, post_is_gone, now).await?,
            None => false,
        };
        if old.as_ref().is_some_and(|old| old.public_locale() != server.public_locale()) {
            outbox::follow_standings(&mut db, server.id, now).await?;
        }
        let past = days::past(&mut db, server.id).await?;
        let change = past.last.filter(|_| old.is_some_and(|old| old.schedule != server.schedule)).map(
            |(date, closes_at)| Rescheduling {
                last: (date, open.is_some().then_some(closes_at)),
                next: server.schedule.opening(&past, now),
            },
        );
        let posting = match self.commit_settings(db, &mut server, now).await? {
            true => Posting::First,
            false if server.paused => Posting::Paused,
            false if posted_again => Posting::Again,
            false => Posting::Unchanged,
        };
        Ok(Outcome::private(view::setup::done(caller.language, &server, posting, change, role_is_pingable)))
    }
}

/// Lets the open daily follow a server's new schedule and channel. Returns whether it is to be posted again.
async fn follow_settings(
    db: &mut Change,
    server: &Server,
    day: &Day,
    post_is_gone: bool,
    now: Time,
) -> Result<bool> {
    let close = server.schedule.moving(day.date, days::close(db, day).await?, now);
    if close.at != day.closes_at {
        days::set_close(db, day, close).await?;
        let opened_at = server.schedule.opens_at(day.date).min(now);
        days::set_reminder_time(db, day, server.schedule.reminder_time(opened_at, close.at, now)).await?;
        outbox::add_post_edits(db, server.id, day.date, now).await?;
    }
    outbox::drop_posts_elsewhere(db, day, server.channel).await?;
    let is_missing = post_is_gone
        || matches!(outbox::post(db, day, Some(server.channel)).await?, None | Some(PostState::Failed(_)));
    if !is_missing || close.at - now < SHORTEST_DAILY {
        return Ok(false);
    }
    // An earlier try may have arrived although its answer was lost, so the channel is searched first.
    outbox::add_post(db, day, server.channel, server.schedule.opens_at(day.date).min(now), true).await?;
    Ok(true)
}
