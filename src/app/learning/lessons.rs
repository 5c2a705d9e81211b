//! Lessons, and the boards on which they are tried.

use crate::app::reply::Outcome;
use crate::app::{App, Result, compute};
use crate::game::Time;
use crate::game::contest::Contest;
use crate::game::lessons::Lesson;
use crate::game::lessons::boards;
use crate::puzzle::Kind;
use crate::request::Caller;
use crate::view;
use crate::view::message::Message;

impl App {
    /// The first lesson of a puzzle, or else how to play.
    pub(crate) async fn learn(&self, caller: &Caller, kind: Option<Kind>) -> Result<Message> {
        let rules = self.rules(caller.server).await?;
        Ok(match kind {
            Some(kind) => view::lessons::show(caller.language, Lesson::first(kind, rules), rules),
            None => view::help::how_to_play(caller.language, rules),
        })
    }

    pub(crate) async fn lesson(&self, caller: &Caller, lesson: Lesson) -> Result<Message> {
        Ok(view::lessons::show(caller.language, lesson, self.rules(caller.server).await?))
    }

    pub(crate) async fn try_lesson(&self, caller: &Caller, lesson: Lesson, now: Time) -> Result<Outcome> {
        let (rules, live) = (self.rules(caller.server).await?, self.live_scrambles(caller, now).await?);
        let mut rng = self.secret.practice_rng(caller.event);
        let scramble = compute(move || boards::deal(lesson, rules, &live, &mut rng)).await;
        self.open_fresh_board(caller, Contest::Lesson(lesson), scramble, now).await
    }
}
