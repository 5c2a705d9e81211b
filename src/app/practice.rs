//! Unranked boards: fresh ones, closed dailies and lessons. No fresh one shares an open daily's answer.

use super::reply::Outcome;
use super::{App, Result, compute};
use crate::game::attempt::Attempt;
use crate::game::contest::Contest;
use crate::game::ids::ServerId;
use crate::game::ladder::Level;
use crate::game::lesson::Lesson;
use crate::game::scramble::Scramble;
use crate::game::server::{DEFAULT_RULES, Difficulty, Mode};
use crate::game::{Date, Time, deal, lesson_boards};
use crate::puzzle::{Kind, Position, Rules};
use crate::request::Caller;
use crate::request::error::UserError;
use crate::store::{self, attempts, days, servers};
use crate::view::board::BoardState;

impl App {
    /// The rules that a server's lessons and help follow: those of its open daily, or else of its next.
    pub(super) async fn rules(&self, server: ServerId) -> store::Result<Rules> {
        let mut db = self.store.read().await?;
        Ok(match days::live(&mut db, server, self.now()).await? {
            Some(day) => day.rules(),
            None => servers::get(&mut db, server).await?.map_or(DEFAULT_RULES, |server| server.rules),
        })
    }

    pub(super) async fn practise(
        &self,
        caller: &Caller,
        kind: Option<Kind>,
        level: Option<Level>,
        rules: Option<Rules>,
        now: Time,
    ) -> Result<Outcome> {
        let server = servers::get(&mut *self.store.read().await?, caller.server).await?;
        let difficulty = server.as_ref().map_or(Difficulty::Standard, |server| server.difficulty);
        let level = level.unwrap_or(difficulty.level(self.today(caller.server, now).await?));
        let rules = rules.or(server.as_ref().map(|server| server.rules)).unwrap_or(DEFAULT_RULES);
        let kind = kind.or(server.and_then(|server| server.puzzles.first().copied())).unwrap_or(Kind::Reels);
        let live = self.live_scrambles(caller, now).await?;
        let (ladder, mut rng) = (self.settings.ladder.clone(), self.secret.practice_rng(caller.event));
        let scramble =
            compute(move || deal::draw(&ladder.practice(kind, level, rules), &live, &mut rng)).await;
        self.open_fresh_board(caller, Contest::Practice(level), scramble, now).await
    }

    /// Opens a closed daily again, under its own rules unless others are asked for.
    pub(super) async fn practise_daily(
        &self,
        caller: &Caller,
        kind: Option<Kind>,
        date: Date,
        rules: Option<Rules>,
        now: Time,
    ) -> Result<Outcome> {
        let today = self.today(caller.server, now).await?;
        let day = days::get(&mut *self.store.read().await?, caller.server, date).await?;
        if day.as_ref().map_or(date >= today, |day| day.is_live(now)) {
            return Err(UserError::NotClosed.into());
        }
        let daily = day.and_then(|day| kind.map_or(day.dailies.first().copied(), |kind| day.daily(kind)));
        let daily = daily.ok_or(UserError::NoDaily(date))?;
        // Presses alone solve every daily, so it has a par under either rules.
        let converted = rules.and_then(|rules| Scramble::new(daily.position.with_rules(rules)).ok());
        // It opens even if it has today's answer, since a refusal would say that its recap gives today's away.
        self.open_board(caller, Contest::Practice(Level::of(date)), converted.unwrap_or(daily), now).await
    }

    pub(super) async fn try_lesson(&self, caller: &Caller, lesson: Lesson, now: Time) -> Result<Outcome> {
        let (rules, live) = (self.rules(caller.server).await?, self.live_scrambles(caller, now).await?);
        let mut rng = self.secret.practice_rng(caller.event);
        let scramble = compute(move || lesson_boards::deal(lesson, rules, &live, &mut rng)).await;
        self.open_fresh_board(caller, Contest::Lesson(lesson), scramble, now).await
    }

    /// This server's open dailies, and the dailies and rounds that the player has begun anywhere.
    pub(super) async fn live_scrambles(&self, caller: &Caller, now: Time) -> Result<Vec<Position>> {
        let mut db = self.store.read().await?;
        let here = days::live(&mut db, caller.server, now).await?.filter(|day| day.mode == Mode::Open);
        let begun = attempts::in_open_contests(&mut db, caller.player.id, now).await?;
        let here = here.iter().flat_map(|day| &day.dailies).map(|daily| daily.position);
        Ok(here.chain(begun.iter().map(|attempt| attempt.play.scramble())).collect())
    }

    async fn open_fresh_board(
        &self,
        caller: &Caller,
        contest: Contest,
        scramble: Scramble,
        now: Time,
    ) -> Result<Outcome> {
        // An operator's band may hold no answer but the open daily's.
        let shares_answer = |live: &Position| {
            live.board().with_rules(scramble.position.rules()) == scramble.board()
                && deal::answer(*live) == deal::answer(scramble.position)
        };
        if self.live_scrambles(caller, now).await?.iter().any(shares_answer) {
            return Err(UserError::SameAnswer.into());
        }
        self.open_board(caller, contest, scramble, now).await
    }

    async fn open_board(
        &self,
        caller: &Caller,
        contest: Contest,
        scramble: Scramble,
        now: Time,
    ) -> Result<Outcome> {
        if !self.practice_boards.admits(
            caller.player.id,
            self.settings.practice_boards_per_minute,
            self.steady_time(),
        ) {
            return Err(UserError::TooManyBoards.into());
        }
        let mut db = self.store.write().await?;
        let attempt = match attempts::begun_by(&mut db, caller.start(), now).await? {
            Some(opened_already) => opened_already,
            None => {
                let attempt =
                    Attempt::new(attempts::new_id(&mut db, now).await?, caller.start(), contest, scramble);
                self.save_player(&mut db, caller).await?;
                attempts::begin(&mut db, &attempt, now).await?;
                attempt
            }
        };
        Ok(Outcome::replace(self.commit_and_show(db, caller, attempt, BoardState::default(), now).await?))
    }
}
