//! Discuss: a day's private thread, for the members who can better none of its dailies.

use std::time::Duration;

use super::board::own_attempt;
use super::guard::AtRisk;
use crate::app::inspector::{ChannelInspector, NewThread};
use crate::app::reply::Outcome;
use crate::app::{App, Result};
use crate::catalogue::Language;
use crate::game::ids::{AttemptId, ChannelId};
use crate::game::{Date, Time};
use crate::request::Caller;
use crate::request::error::{DiscussError, UserError};
use crate::store::{days, outbox, servers};
use crate::view;

/// Each tap costs three calls to Discord.
const TAPS_PER_MINUTE: u32 = 6;
/// A tap that waits for its turn holds one of the places that presses need too.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

impl App {
    /// `ends_attempts` says that the member has agreed to end what is left of the day.
    pub(crate) async fn discuss(
        &self,
        caller: &Caller,
        id: AttemptId,
        ends_attempts: bool,
        channels: &impl ChannelInspector,
        now: Time,
    ) -> Result<Outcome> {
        let attempt = own_attempt(&mut *self.store.read().await?, caller, id, now).await?;
        let date = attempt.daily_date().ok_or(UserError::Unknown)?;
        let left = async || {
            let mut db = self.store.read().await?;
            let day = days::get(&mut db, caller.server, date).await?.ok_or(UserError::NoDaily(date))?;
            Result::Ok(AtRisk::of_day(&mut db, &day, caller.player.id, self.now()).await?)
        };
        let warning = |left: AtRisk| Outcome::replace(view::discussion::not_yet(caller, id, &left.stakes()));
        let at_risk = left().await?;
        if !at_risk.is_empty() && !ends_attempts {
            return Ok(warning(at_risk));
        }
        if !self.discuss_taps.admits(caller.player.id, TAPS_PER_MINUTE, self.steady_time()) {
            return Err(UserError::TooFast.into());
        }
        // One tap at a time, so that two start one thread, and none closes it to invitations during another's.
        let turn = tokio::time::timeout(LONGEST_WAIT, self.thread_turns.lock(caller.server)).await;
        let _turn = turn.map_err(|_| UserError::Discuss(DiscussError::NotNow))?;
        // No attempt is ended for a thread that cannot be had.
        let thread = self.thread_of(caller, date, channels, now).await?;
        if !at_risk.is_empty() {
            Box::pin(channels.reopen_thread(caller.server, thread)).await.map_err(UserError::Discuss)?;
            self.forfeit_all(caller, &at_risk, now).await?;
        }
        let still_left = left().await?;
        if !still_left.is_empty() {
            return Ok(warning(still_left));
        }
        let added = Box::pin(channels.add_to_thread(caller.server, thread, caller.player.id)).await;
        let answer = match added {
            Ok(()) => view::discussion::joined(caller.language, thread),
            Err(error) => UserError::Discuss(error).message(caller.language),
        };
        Ok(match ends_attempts {
            true => Outcome::replace(view::discussion::after_loss(caller, answer, id, &at_risk.stakes())),
            false => Outcome::private(answer),
        })
    }

    /// A day's thread. The first tap starts it, so that a quiet server costs no call.
    async fn thread_of(
        &self,
        caller: &Caller,
        date: Date,
        channels: &impl ChannelInspector,
        now: Time,
    ) -> Result<ChannelId> {
        let mut reader = self.store.read().await?;
        let server = servers::get(&mut reader, caller.server).await?.ok_or(UserError::NotSetUp)?;
        let day = days::get(&mut reader, server.id, date).await?.ok_or(UserError::NoDaily(date))?;
        drop(reader);
        if let Some(thread) = day.thread {
            return Ok(thread);
        }
        if !day.is_recent(now) {
            return Err(UserError::Discuss(DiscussError::TooLate).into());
        }
        let wanted = NewThread {
            server: server.id,
            channel: server.channel,
            name: day.name(),
            date: view::text::short_day(Language::of_locale(server.public_locale()), date),
            setup_event: server.setup_event,
        };
        let started = Box::pin(channels.start_thread(&wanted)).await;
        let mut db = self.store.write().await?;
        // The server may have been changed or erased during the call.
        let mut server = servers::get(&mut db, server.id).await?.ok_or(UserError::NotSetUp)?;
        match started {
            Ok(thread) => {
                days::set_thread(&mut db, &day, thread).await?;
                outbox::add_solutions(&mut db, &day, thread).await?;
            }
            Err(DiscussError::NoRights) if server.channel == wanted.channel => {
                server.can_discuss = false;
                servers::save(&mut db, &server).await?;
            }
            Err(_) => {}
        }
        db.commit().await?;
        Ok(started.map_err(UserError::Discuss)?)
    }
}
