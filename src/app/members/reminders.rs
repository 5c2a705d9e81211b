//! Reminders: asking for them, what each says, and when they end.

use crate::app::dailies::progress::Progress;
use crate::app::reply::{Outcome, Reply};
use crate::app::{App, Result};
use crate::catalogue::Language;
use crate::game::day::PostState;
use crate::game::ids::UserId;
use crate::game::server::Server;
use crate::game::{Date, Time};
use crate::request::Caller;
use crate::request::error::UserError;
use crate::store::{self, Db, days, outbox, players, servers};
use crate::view;
use crate::view::message::Message;

/// Reminders end after this many with no play. The bot is not told when a member leaves a server.
pub(crate) const MOST_UNHEEDED: u32 = 7;

impl App {
    pub(crate) async fn remind(&self, caller: &Caller, enabled: bool, now: Time) -> Result<Outcome> {
        let mut db = self.store.write().await?;
        let mut answer = view::personal::reminders_off(caller.language);
        if enabled {
            let server = servers::get(&mut db, caller.server).await?.ok_or(UserError::NotSetUp)?;
            self.save_player(&mut db, caller).await?;
            players::set_language(&mut db, caller.server, caller.player.id, caller.language.tag()).await?;
            if players::direct_channel(&mut db, caller.player.id).await?.is_none() {
                outbox::add_direct_channel(&mut db, &server, caller.player.id, now).await?;
            }
            let is_in_time = match days::live(&mut db, server.id, now).await? {
                Some(day) => days::reminder_time(&mut db, &day).await?.is_some(),
                None => false,
            };
            answer = view::personal::reminders_on(caller.language, is_in_time);
        }
        players::set_remind(&mut db, caller.server, caller.player.id, enabled).await?;
        db.commit().await?;
        Ok(Outcome::private(answer))
    }

    /// A member's reminder of a daily, if they still want and need it.
    pub(crate) async fn reminder(
        &self,
        db: &mut Db,
        server: &Server,
        date: Date,
        user: UserId,
    ) -> store::Result<Option<Message>> {
        let now = self.now();
        let day = days::get(db, server.id, date).await?.filter(|day| day.is_live(now) && !day.voided);
        let member = players::get(db, server.id, user).await?.filter(|member| member.wants_reminders);
        let (Some(day), Some(member)) = (day, member) else { return Ok(None) };
        let progress = Progress::of_day(db, &day, user, now).await?;
        if progress.iter().any(Progress::is_solved) || progress.iter().all(Progress::is_finished) {
            return Ok(None);
        }
        let channel = match outbox::sent_post(db, &day, server.channel).await? {
            Some(PostState::Sent { channel, .. }) => channel,
            _ => server.channel,
        };
        let language = Language::of_locale(member.language.as_deref().unwrap_or(server.public_locale()));
        Ok(Some(view::personal::reminder(
            language,
            &day,
            channel,
            member.reminders_unheeded + 1 >= MOST_UNHEEDED,
        )))
    }

    /// Adds the news to an answer that only the member sees.
    pub(crate) async fn tell_of_refused_reminder(
        &self,
        caller: &Caller,
        outcome: &mut Outcome,
    ) -> store::Result<()> {
        let Reply::Private(message) = &mut outcome.reply else { return Ok(()) };
        view::personal::tell_of_refused_reminder(caller.language, message);
        let mut db = self.store.write().await?;
        players::set_remind(&mut db, caller.server, caller.player.id, false).await?;
        db.commit().await
    }
}
