//! Asking before something destructive is done. A question lapses, and so does one whose subject has changed.

use std::hash::{DefaultHasher, Hash, Hasher};

use chrono::TimeDelta;

use crate::app::inspector::ChannelInspector;
use crate::app::{App, Result};
use crate::game::Time;
use crate::game::player::Player;
use crate::request::Caller;
use crate::request::button_id::{Asked, ButtonId, DestructiveAction};
use crate::request::error::UserError;
use crate::store::{attempts, days, players, results, servers};
use crate::view::confirmation::Question;
use crate::view::message::Message;
use crate::view::{self};

const QUESTION_LASTS: TimeDelta = TimeDelta::minutes(15);

impl App {
    /// Asks about an action as things stand. `name` is that of the member whom it concerns, if Discord gave it.
    pub(crate) async fn ask(
        &self,
        caller: &Caller,
        action: DestructiveAction,
        name: Option<String>,
    ) -> Result<Message> {
        Ok(self.question(caller, action, name).await?.0)
    }

    async fn question(
        &self,
        caller: &Caller,
        mut action: DestructiveAction,
        name: Option<String>,
    ) -> Result<(Message, Asked)> {
        let (server, mut db) = (caller.server, self.store.read().await?);
        // If a new compiler hashes differently, a question is only asked again.
        let mut about = DefaultHasher::new();
        // A server that is erased and set up again is another server.
        servers::get(&mut db, server).await?.map(|server| server.setup_event).hash(&mut about);
        let mut named = async |id| {
            let known = players::get(&mut db, server, id).await?.map(|known| known.name);
            Result::Ok(Player { id, name: name.clone().or(known).unwrap_or_else(|| id.to_string()) })
        };
        let question = match &mut action {
            &mut DestructiveAction::Void(date) => {
                if days::get(&mut db, server, date).await?.ok_or(UserError::NoDaily(date))?.voided {
                    return Err(UserError::VoidAlready(date).into());
                }
                let results = results::of_day(&mut db, server, date).await?.len();
                results.hash(&mut about);
                Question::Void { date, results }
            }
            &mut DestructiveAction::RemoveResult { player, date, ref mut kind } => {
                let player = named(player).await?;
                let mut scores = results::of_player(&mut db, server, player.id, date..=date).await?;
                scores.retain(|score| kind.is_none_or(|kind| kind == score.kind));
                // A lone result is named, so that one which the player makes before the confirmation is left alone.
                *kind = match scores[..] {
                    [] => return Err(UserError::NoResult(date).into()),
                    [only] => Some(only.kind),
                    _ => None,
                };
                let points: u32 = scores.iter().map(|score| score.points).sum();
                points.hash(&mut about);
                Question::Remove { player, date, kind: *kind, points }
            }
            &mut DestructiveAction::Forget(user) => {
                let player = named(user).await?;
                attempts::first_of(&mut db, user).await?.hash(&mut about);
                Question::Forget(player)
            }
            DestructiveAction::EraseServer => Question::EraseServer,
            DestructiveAction::EraseMe => {
                attempts::first_of(&mut db, caller.player.id).await?.hash(&mut about);
                Question::EraseMe
            }
        };
        let asked = Asked { at: caller.event.time().timestamp() as u32, about: about.finish() as u32 };
        let confirm = ButtonId::Confirm(caller.player.id, action, asked);
        Ok((view::confirmation::ask(caller.language, question, confirm), asked))
    }

    /// Carries out an action whose question still holds, and otherwise asks again.
    pub(crate) async fn confirm(
        &self,
        caller: &Caller,
        action: DestructiveAction,
        asked: Asked,
        channels: &impl ChannelInspector,
        now: Time,
    ) -> Result<Message> {
        let (question, current) = self.question(caller, action, None).await?;
        if current.about != asked.about
            || i64::from(current.at) - i64::from(asked.at) > QUESTION_LASTS.num_seconds()
        {
            return Ok(view::confirmation::again(caller.language, question));
        }
        let is_taken_back = self.take_back_roles(caller, &action, channels).await?;
        let answer = match action {
            DestructiveAction::Void(date) => self.void(caller, date, now).await,
            DestructiveAction::RemoveResult { player, date, kind } => {
                self.remove_result(caller, player, date, kind, now).await
            }
            DestructiveAction::EraseServer => self.erase_server(caller).await,
            DestructiveAction::Forget(user) => {
                Ok(view::admin::forgotten(caller.language, self.erase_member(user, Some(caller), now).await?))
            }
            DestructiveAction::EraseMe => Ok(view::personal::deleted(
                caller.language,
                self.erase_member(caller.player.id, None, now).await?,
            )),
        };
        Ok(view::role::after_erasure(caller.language, answer?, is_taken_back))
    }
}
