//! A press on a board. Most change nothing but the attempt's log, and those take a cheaper turn at the writer.

use super::board::{attempt_to_change, if_own};
use super::screen::circumstances;
use crate::app::reply::{Outcome, PendingEffect};
use crate::app::{App, Result};
use crate::game::Time;
use crate::game::action::Action;
use crate::game::ids::AttemptId;
use crate::request::Caller;
use crate::request::button_id::Switch;
use crate::request::error::UserError;
use crate::store::steps::Step;
use crate::view::board::{BoardState, Note};

impl App {
    pub(crate) async fn press(
        &self,
        caller: &Caller,
        id: AttemptId,
        press: &str,
        now: Time,
    ) -> Result<Outcome> {
        let mut turn = self.store.write_step(id).await?;
        let mut attempt = if_own(turn.take_attempt().await?, caller, now)?;
        let press = attempt.play.board().press(press).ok_or(UserError::Unknown)?;
        let (action, switch) = (Action::Press(press), Switch::of(press));
        let is_plain = attempt.withdrawn_screen.is_none()
            && !attempt.events.contains(&caller.event)
            && attempt.play.condensed_log().is_none()
            && attempt.play.has_room_for(&action)
            && attempt.play.apply(&action)
            && attempt.play.is_in_play();
        if !is_plain {
            turn.pass();
            let mut db = self.store.write().await?;
            let attempt = attempt_to_change(&mut db, caller, id, now).await?;
            return self.act(db, caller, attempt, action, switch, now).await;
        }
        attempt.events.push(caller.event);
        let circumstances = circumstances(turn.reader(), &attempt, Note::None, now).await?;
        turn.commit(Step::new(&attempt, caller.event, &action, now)).await?;
        let board = self.show(caller, attempt, BoardState { note: Note::None, switch }, circumstances).await;
        Ok(Outcome::replace(board).with_effect(Some(PendingEffect::Action(id, caller.event))))
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;
    use crate::app::GameSettings;
    use crate::app::inspector::AlwaysUsable;
    use crate::app::reply::Reply;
    use crate::clock::Clock;
    use crate::game::depth::Depth;
    use crate::game::ids::{ChannelId, EventId, ServerId, UserId};
    use crate::game::ladder::Ladder;
    use crate::game::player::Player;
    use crate::game::rung::Rung;
    use crate::game::secret::Secret;
    use crate::puzzle::{Board, Kind, Rules, solver_runs};
    use crate::request::button_id::{ButtonId, Control};
    use crate::request::{Request, Setup};
    use crate::store::{Store, attempts};
    use crate::view::message::Message;

    async fn set_up(folder: &tempfile::TempDir) -> App {
        let store = Store::open(&folder.path().join("test.db")).await.unwrap();
        let friday =
            Rung::with_depth(Board::reels(7, 9).unwrap().with_rules(Rules::Nudge), 8..=11, Depth::Deep);
        let ladder = Ladder::build(|_, _, _| Ok::<_, ()>(friday.clone())).unwrap();
        let settings = GameSettings { ladder: ladder.into(), practice_boards_per_minute: 1 };
        let app = App::start(store, Clock::default(), settings, Secret([1; 32])).await.unwrap();
        send(&app, 1, 1, Request::Setup(Setup { puzzles: Some(vec![Kind::Reels]), ..Setup::default() }))
            .await;
        app
    }

    async fn send(app: &App, user: i64, event: i64, request: Request) -> Message {
        let caller = Caller {
            event: EventId(event),
            server: ServerId(1),
            channel: ChannelId(1),
            player: Player { id: UserId(user), name: "Otter".to_owned() },
            language: Default::default(),
            is_admin: true,
            screen: None,
            message: None,
        };
        match app.handle(&caller, request, &AlwaysUsable).await.reply {
            Reply::Private(message) | Reply::Replace(message) => message,
            other => panic!("{other:?}"),
        }
    }

    async fn open_board(app: &App, user: i64) -> AttemptId {
        let board = send(app, user, 1 + user, Request::Play { kind: None }).await;
        let ButtonId::Press(id, _) = board.rows[1][0].id else { panic!("the second row has moves") };
        id
    }

    fn press(id: AttemptId, name: &str) -> Request {
        Request::Button(ButtonId::Press(id, name.to_owned()))
    }

    fn control(id: AttemptId, control: Control) -> Request {
        Request::Button(ButtonId::Control(id, control, Switch::Up))
    }

    /// The count of solver runs is kept for each thread, and a press in play is handled on the test's own.
    #[tokio::test]
    async fn a_press_on_a_ranked_board_runs_no_solver() {
        let folder = tempfile::tempdir().unwrap();
        let app = set_up(&folder).await;
        let id = open_board(&app, 1).await;
        send(&app, 1, 10, control(id, Control::Hint)).await;

        let runs = solver_runs();
        send(&app, 1, 11, press(id, "NA+")).await;
        assert!(send(&app, 1, 12, control(id, Control::Undo)).await.text.contains("Hint"));
        assert_eq!(solver_runs(), runs);
    }

    #[tokio::test]
    async fn changes_that_share_a_commit_see_the_presses_before_them_and_a_refusal_loses_none() {
        let folder = tempfile::tempdir().unwrap();
        let app = set_up(&folder).await;
        let (first, second) = (open_board(&app, 1).await, open_board(&app, 2).await);
        let requests = [
            (1, press(first, "A+")),
            (2, press(second, "B+")),
            (1, press(first, "C+")),
            (2, control(first, Control::Reset)),
            (2, press(second, "D+")),
            (2, control(second, Control::Undo)),
            (1, press(first, "E+")),
            (2, press(first, "F+")),
        ];
        join_all(
            requests.into_iter().zip(10..).map(|((user, request), event)| send(&app, user, event, request)),
        )
        .await;

        let mut db = app.store.read().await.unwrap();
        for (id, events, strokes) in [(first, [10, 12, 16], 3), (second, [11, 14, 15], 1)] {
            let attempt = attempts::get(&mut db, id).await.unwrap().unwrap();
            assert_eq!((attempt.events, attempt.play.strokes()), (events.map(EventId).to_vec(), strokes));
        }
    }
}
