//! Unranked boards: fresh ones and closed dailies. No fresh one shares an open daily's answer.

use crate::app::reply::Outcome;
use crate::app::{App, Result, compute};
use crate::game::attempt::Attempt;
use crate::game::contest::Contest;
use crate::game::ladder::Level;
use crate::game::scramble::Scramble;
use crate::game::server::{DEFAULT_RULES, Difficulty};
use crate::game::{Date, Time, deal};
use crate::puzzle::{Kind, Position, Rules};
use crate::request::Caller;
use crate::request::error::UserError;
use crate::store::{attempts, days, servers};
use crate::view::board::BoardState;

impl App {
    pub(crate) async fn practise(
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
    pub(crate) async fn practise_daily(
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
        let position = daily.position.with_rules(rules.unwrap_or(daily.position.rules()));
        let scramble = Scramble::new(position).map_err(|_| UserError::NeedsNudges)?;
        // It opens even if it has today's answer, since a refusal would say that its recap gives today's away.
        self.open_board(caller, Contest::Practice(Level::of(date)), scramble, now).await
    }

    pub(crate) async fn open_fresh_board(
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
