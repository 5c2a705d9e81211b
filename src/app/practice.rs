//! Unranked boards: fresh ones, closed dailies and lessons. None shares an open daily's answer.

use chrono::TimeDelta;

use super::{App, Result, board::commit_and_show, compute, reply::Outcome};
use crate::{
    game::{
        Date, Time, attempt::Attempt, contest::Contest, deal, ladder::Level, lesson::Lesson, lesson_boards,
        scramble::Scramble, server::Mode,
    },
    puzzle::{Kind, Position},
    request::{Caller, error::UserError},
    store::{attempts, days, players, servers},
    view::board::Note,
};

impl App {
    pub(super) async fn practise(
        &self,
        caller: &Caller,
        kind: Option<Kind>,
        level: Option<Level>,
        now: Time,
    ) -> Result<Outcome> {
        let level = level.unwrap_or(Level::of(self.today(caller.server, now).await?));
        let server = servers::get(&mut *self.store.read().await?, caller.server).await?;
        let usual = server.and_then(|server| server.puzzles.first().copied());
        let mut rng = self.secret.practice_rng(caller.event);
        let rung = self.settings.ladder.practice(kind.or(usual).unwrap_or(Kind::Reels), level, &mut rng);
        let live = self.live_scrambles(caller, now).await?;
        let scramble = compute(move || deal::draw(&rung, &live, &mut rng)).await;
        self.open_board(caller, Contest::Practice(level), scramble, now).await
    }

    pub(super) async fn practise_daily(
        &self,
        caller: &Caller,
        kind: Option<Kind>,
        date: Date,
        now: Time,
    ) -> Result<Outcome> {
        let today = self.today(caller.server, now).await?;
        let day = days::get(&mut *self.store.read().await?, caller.server, date).await?;
        if day.as_ref().map_or(date >= today, |day| day.is_live(now)) {
            return Err(UserError::NotClosed.into());
        }
        let daily = day.and_then(|day| kind.map_or(day.dailies.first().copied(), |kind| day.daily(kind)));
        let scramble = daily.ok_or(UserError::NoDaily(date))?;
        self.open_board(caller, Contest::Practice(Level::of(date)), scramble, now).await
    }

    pub(super) async fn try_lesson(&self, caller: &Caller, lesson: Lesson, now: Time) -> Result<Outcome> {
        let scramble = lesson_boards::deal(
            lesson,
            crate::puzzle::Rules::Classic,
            &self.live_scrambles(caller, now).await?,
            &mut self.secret.practice_rng(caller.event),
        );
        self.open_board(caller, Contest::Lesson(lesson), scramble, now).await
    }

    /// This server's open dailies, and those that the player has begun anywhere.
    async fn live_scrambles(&self, caller: &Caller, now: Time) -> Result<Vec<Position>> {
        let mut db = self.store.read().await?;
        let here = days::live(&mut db, caller.server, now).await?.filter(|day| day.mode == Mode::Open);
        let begun = attempts::at_live_dailies(&mut db, caller.player.id, now).await?;
        let here = here.iter().flat_map(|day| &day.dailies).map(|daily| daily.position);
        Ok(here.chain(begun.iter().map(|attempt| attempt.play.scramble())).collect())
    }

    async fn open_board(
        &self,
        caller: &Caller,
        contest: Contest,
        scramble: Scramble,
        now: Time,
    ) -> Result<Outcome> {
        // A closed daily can meet its own answer again, and an operator's band may hold no other.
        let shares_answer = |live: &Position| {
            live.board() == scramble.board() && deal::answer(*live) == deal::answer(scramble.position)
        };
        if self.live_scrambles(caller, now).await?.iter().any(shares_answer) {
            return Err(UserError::SameAnswer.into());
        }
        let mut db = self.store.write().await?;
        let recent = attempts::practice_since(&mut db, caller.player.id, now - TimeDelta::minutes(1)).await?;
        if recent >= self.settings.practice_boards_per_minute {
            return Err(UserError::TooManyBoards.into());
        }
        let attempt = match attempts::begun_by(&mut db, caller.start(), now).await? {
            Some(opened_already) => opened_already,
            None => {
                let attempt =
                    Attempt::new(attempts::new_id(&mut db, now).await?, caller.start(), contest, scramble);
                players::save(&mut db, caller.server, &caller.player).await?;
                attempts::begin(&mut db, &attempt, now).await?;
                attempt
            }
        };
        Ok(Outcome::replace(commit_and_show(db, &attempt, Note::None, now).await?))
    }
}
