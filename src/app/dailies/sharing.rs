//! Share: a member's one card of a day.

use super::progress::Progress;
use crate::app::reply::Outcome;
use crate::app::{App, Result};
use crate::catalogue::Language;
use crate::game::day::Day;
use crate::game::ids::UserId;
use crate::game::streak::StreakNews;
use crate::game::{Date, Time};
use crate::request::Caller;
use crate::request::error::UserError;
use crate::store::{self, Db, days, outbox, servers, streaks};
use crate::view;
use crate::view::share::Summary;

/// What a member's card of a day says as things stand.
pub(crate) async fn summary(db: &mut Db, day: &Day, user: UserId, now: Time) -> store::Result<Summary> {
    let attempts = Progress::of_day(db, day, user, now).await?.into_iter().filter_map(|it| it.attempt);
    let streak = StreakNews::on(day.date, &streaks::days_of_player(db, day.server, user).await?);
    Ok(Summary {
        day: day.clone(),
        attempts: attempts.filter(|attempt| attempt.play.has_result()).collect(),
        streak: streak.map(|news| news.length),
    })
}

impl App {
    pub(crate) async fn share(&self, caller: &Caller, date: Date, now: Time) -> Result<Outcome> {
        let mut db = self.store.write().await?;
        let server = servers::get(&mut db, caller.server).await?.ok_or(UserError::NotSetUp)?;
        let day = days::get(&mut db, server.id, date).await?.filter(|day| day.is_recent(now));
        let day = day.ok_or(UserError::TooLateToShare)?;
        let summary = summary(&mut db, &day, caller.player.id, now).await?;
        let card = outbox::cards::queue(&mut db, &day, caller.player.id, server.channel, now).await?;
        db.commit().await?;
        let text = view::share::text(Language::of_locale(server.public_locale()), &summary);
        Ok(Outcome::private(view::share::queued(
            caller.language,
            text,
            card.channel,
            card.is_posted,
            card.failure,
        )))
    }
}
