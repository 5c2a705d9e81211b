//! Lessons, and the boards on which they are tried.

use crate::app::reply::Outcome;
use crate::app::{App, Result, compute};
use crate::game::Time;
use crate::game::contest::Contest;
use crate::game::lessons::Lesson;
use crate::game::lessons::boards;
use crate::puzzle::Kind;
use crate::request::Caller;
use crate::store::{learning, servers};
use crate::view;
use crate::view::board::Note;
use crate::view::message::Message;

impl App {
    /// The list of a puzzle's lessons. Unless one is named, it is the first of the server's with a lesson left.
    pub(crate) async fn learn(&self, caller: &Caller, kind: Option<Kind>) -> Result<Message> {
        let rules = self.rules(caller.server).await?;
        let mut db = self.store.read().await?;
        let done = learning::lessons_done(&mut db, caller.player.id).await?;
        let puzzles = servers::get(&mut db, caller.server).await?.map_or(Kind::ALL.to_vec(), |it| it.puzzles);
        let unfinished =
            puzzles.iter().min_by_key(|&&kind| Lesson::first_not_in(&done, kind, rules).is_none());
        let kind = kind.or(unfinished.copied()).unwrap_or(Kind::Reels);
        Ok(view::lessons::course(caller.language, kind, rules, &done))
    }

    pub(crate) async fn lesson(&self, caller: &Caller, lesson: Lesson) -> Result<Message> {
        Ok(view::lessons::show(caller.language, lesson, self.rules(caller.server).await?))
    }

    pub(crate) async fn try_lesson(&self, caller: &Caller, lesson: Lesson, now: Time) -> Result<Outcome> {
        let (rules, live) = (self.rules(caller.server).await?, self.live_scrambles(caller, now).await?);
        let mut rng = self.secret.practice_rng(caller.event);
        let scramble = compute(move || boards::deal(lesson, rules, &live, &mut rng)).await;
        self.open_fresh_board(caller, Contest::Lesson(lesson), scramble, Note::None, now).await
    }
}
