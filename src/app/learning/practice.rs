//! Unranked boards: fresh ones, closed dailies and typed positions. No fresh one shares an open daily's answer.

use crate::app::play::guard::AtRisk;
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
use crate::request::button_id::ButtonId;
use crate::request::error::UserError;
use crate::store::{attempts, learning, servers};
use crate::view;
use crate::view::board::{BoardState, Note};

impl App {
    /// With no level, the nudge rules deal at the member's own, and the classic rules at today's.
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
        let rules = rules.or(server.as_ref().map(|server| server.rules)).unwrap_or(DEFAULT_RULES);
        let kind = kind.or(server.and_then(|server| server.puzzles.first().copied())).unwrap_or(Kind::Reels);
        if level.is_none() && rules == Rules::Nudge {
            return self.climb(caller, kind, now).await;
        }
        let level = level.unwrap_or(difficulty.level(self.today(caller.server, now).await?));
        let live = self.live_scrambles(caller, now).await?;
        let (ladder, mut rng) = (self.settings.ladder.clone(), self.secret.practice_rng(caller.event));
        let scramble =
            compute(move || deal::draw(&ladder.practice(kind, level, rules), &live, &mut rng)).await;
        self.open_fresh_board(caller, Contest::Practice(level), scramble, Note::None, now).await
    }

    /// Deals a board at the member's own level, with the offer of its lesson if that is new to them.
    pub(crate) async fn climb(&self, caller: &Caller, kind: Kind, now: Time) -> Result<Outcome> {
        let mut db = self.store.read().await?;
        let level = learning::climber(&mut db, caller.player.id, kind).await?.unwrap_or_default().level;
        let done = learning::lessons_done(&mut db, caller.player.id).await?;
        drop(db);
        let note = level.new_lesson(kind).filter(|it| !done.contains(it)).map_or(Note::None, Note::NewIdea);
        let (live, mut rng) =
            (self.live_scrambles(caller, now).await?, self.secret.practice_rng(caller.event));
        let scramble = compute(move || deal::draw(&level.rung(kind), &live, &mut rng)).await;
        self.open_fresh_board(caller, Contest::Climb(level), scramble, note, now).await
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
        let day = self.closed_day(caller.server, date, now).await?;
        let daily = kind.map_or(day.dailies.first().copied(), |kind| day.daily(kind));
        let daily = daily.ok_or(UserError::NoDaily(date))?;
        let position = daily.position.with_rules(rules.unwrap_or(daily.position.rules()));
        let scramble = Scramble::new(position).map_err(|_| UserError::NeedsNudges)?;
        self.count_board(caller)?;
        // It opens even if it has today's answer, since a refusal would say that its recap gives today's away.
        self.begin_board(caller, Contest::PastDaily { date, number: day.number }, scramble, Note::None, now)
            .await
    }

    /// Opens a typed position, under the rules that are named, or else the server's.
    pub(crate) async fn practise_typed(
        &self,
        caller: &Caller,
        text: &str,
        (kind, rules): (Option<Kind>, Option<Rules>),
        now: Time,
    ) -> Result<Outcome> {
        let (position, _) = Position::read(text).map_err(UserError::Position)?;
        if kind.is_some_and(|kind| kind != position.kind()) {
            return Err(UserError::PositionOfOtherPuzzle(position.kind()).into());
        }
        let rules = match (rules, position.rules()) {
            (Some(rules), _) | (None, rules @ Rules::Nudge) => rules,
            (None, Rules::Classic) => self.rules(caller.server).await?,
        };
        self.practise_position(caller, position.with_rules(rules), None, now).await
    }

    /// Practice gives free hints, so it costs what `/solve` would. `warned_of` stands for the attempts that the
    /// player has agreed to give up.
    pub(crate) async fn practise_position(
        &self,
        caller: &Caller,
        position: Position,
        warned_of: Option<u16>,
        now: Time,
    ) -> Result<Outcome> {
        if position.is_solved() {
            return Err(UserError::SolvedAlready.into());
        }
        let scramble = compute(move || Scramble::new(position)).await.map_err(UserError::Unsolvable)?;
        let (server, user) = (caller.server, caller.player.id);
        let at_risk =
            AtRisk::find(&mut *self.store.read().await?, server, user, position.board(), now).await?;
        let checksum = Some(at_risk.checksum());
        if !at_risk.is_empty() && warned_of != checksum {
            let button = ButtonId::PracticePosition { checksum, position };
            let warning =
                view::solve::held_back(caller.language, position, server, &at_risk.stakes(), button);
            return Ok(Outcome::replace(warning));
        }
        // No attempt is given up for a board that would then be refused.
        self.count_board(caller)?;
        if !at_risk.is_empty() {
            self.forfeit_all(caller, &at_risk, now).await?;
        }
        self.begin_board(caller, Contest::OwnPosition, scramble, Note::None, now).await
    }

    pub(crate) async fn open_fresh_board(
        &self,
        caller: &Caller,
        contest: Contest,
        scramble: Scramble,
        note: Note,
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
        self.count_board(caller)?;
        self.begin_board(caller, contest, scramble, note, now).await
    }

    fn count_board(&self, caller: &Caller) -> Result<()> {
        let most = self.settings.practice_boards_per_minute;
        match self.practice_boards.admits(caller.player.id, most, self.steady_time()) {
            true => Ok(()),
            false => Err(UserError::TooManyBoards.into()),
        }
    }

    async fn begin_board(
        &self,
        caller: &Caller,
        contest: Contest,
        scramble: Scramble,
        note: Note,
        now: Time,
    ) -> Result<Outcome> {
        let mut db = self.store.write().await?;
        // The same event may also have begun a daily, in order to give it up.
        let begun = attempts::begun_by(&mut db, caller.start(), now).await?;
        let attempt = match begun.filter(|attempt| attempt.contest == contest) {
            Some(opened_already) => opened_already,
            None => {
                let attempt =
                    Attempt::new(attempts::new_id(&mut db, now).await?, caller.start(), contest, scramble);
                self.save_player(&mut db, caller).await?;
                attempts::begin(&mut db, &attempt, now).await?;
                attempt
            }
        };
        Ok(Outcome::replace(
            self.commit_and_show(db, caller, attempt, BoardState { note, ..BoardState::default() }, now)
                .await?,
        ))
    }
}
