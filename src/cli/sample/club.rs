//! The sample members: how well they play, and how they make requests of the app.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::app::App;
use crate::app::inspector::AlwaysUsable;
use crate::app::reply::Outcome;
use crate::game::depth::stepwise;
use crate::game::ids::{ChannelId, EventId, ServerId, UserId};
use crate::game::player::Player;
use crate::puzzle::{Moves, Position};
use crate::request::{Caller, Request};

pub struct Habit {
    pub player: Player,
    /// The chance of playing on a day.
    pub turnout: f64,
    /// The chance of making par.
    pub skill: f64,
    pub plays_today: bool,
}

impl Habit {
    pub fn new(user: u64, name: &str, turnout: f64, skill: f64) -> Self {
        Self {
            player: Player { id: UserId::new(user), name: name.to_owned() },
            turnout,
            skill,
            plays_today: false,
        }
    }
}

/// Members who seldom play, and make the server large enough for divisions. The stand-in does not know them.
pub(super) fn crowd() -> Vec<Habit> {
    let names = "Crane Dove Eel Finch Gecko Hare Ibis Jay Koi Lark Mole Owl Pike Quail Rook Seal Toad Yak";
    let habit = |(name, id): (&str, u64)| Habit::new(id, &format!("{name} (sample)"), 1.0, id as f64 / 30.0);
    names.split(' ').zip(1..).map(habit).collect()
}

/// The ids on the stand-in that the history uses.
#[derive(Clone, Copy)]
pub struct Places {
    pub guild: u64,
    /// The channel of the daily.
    pub daily: u64,
    /// The channel of rounds and duels.
    pub general: u64,
    pub champion_role: u64,
}

pub(super) struct Club<'a> {
    pub app: &'a App,
    pub places: Places,
    pub rng: ChaCha8Rng,
    pub last_event: EventId,
}

impl<'a> Club<'a> {
    pub fn new(app: &'a App, places: Places) -> Self {
        Self { app, places, rng: ChaCha8Rng::seed_from_u64(1), last_event: EventId(0) }
    }

    pub fn caller(&mut self, habit: &Habit, channel: u64) -> Caller {
        self.last_event = EventId::at(self.app.clock().now()).max(EventId(self.last_event.0 + 1));
        Caller {
            event: self.last_event,
            server: ServerId::new(self.places.guild),
            channel: ChannelId::new(channel),
            player: habit.player.clone(),
            language: Default::default(),
            is_admin: true,
            screen: None,
            message: None,
        }
    }

    /// Makes a request in the channel of rounds and duels.
    pub async fn ask(&mut self, habit: &Habit, request: Request) -> Outcome {
        let caller = self.caller(habit, self.places.general);
        self.app.handle(&caller, request, &AlwaysUsable).await
    }

    /// The one of [`solutions`] that a member finds this time.
    pub fn answer(&mut self, habit: &Habit, solutions: &[Moves]) -> Option<String> {
        let found = if self.rng.random_bool(habit.skill) {
            solutions.first()
        } else {
            solutions[1..].choose(&mut self.rng)
        };
        found.map(Moves::to_string)
    }
}

/// The solutions that players of different skill would find, from an optimal one to nudges alone.
pub(super) fn solutions(position: Position) -> Vec<Moves> {
    let best = position.solve().ok().map(|solution| solution.moves());
    let by_hand = position.counts().map(|counts| counts.solution().moves());
    best.into_iter().chain(by_hand.or_else(|| stepwise(position))).chain([position.nudges_alone()]).collect()
}
