//! The `[ladder]` settings.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::game::Keyed;
use crate::{
    game::ladder::{Ladder, Level, Rung},
    puzzle::{Board, Kind},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenRung {
    size: u8,
    base: Option<u8>,
    par: Vec<u32>,
}

/// By puzzle, then by weekday.
pub type Written = BTreeMap<String, BTreeMap<String, WrittenRung>>;

fn rung(kind: Kind, written: &WrittenRung) -> Result<Rung, String> {
    let board = match (kind, written.base) {
        (Kind::Reels, base) => Board::reels(written.size, base.unwrap_or(10)),
        (Kind::Dots, None) => Board::dots(written.size),
        (Kind::Dots, Some(_)) => return Err("Think-a-Dot has no base".to_owned()),
    };
    let [lowest, highest] = written.par[..] else { return Err("par must be [lowest, highest]".to_owned()) };
    Rung::new(board.map_err(|error| error.to_string())?, lowest..=highest).map_err(|error| error.to_string())
}

/// The error is a key and what is wrong with it.
pub fn read(written: &Written) -> Result<Ladder, (String, String)> {
    for (puzzle, week) in written {
        if Kind::from_key(puzzle).is_none() {
            let known: Vec<&str> = Kind::ALL.iter().map(|kind| kind.key()).collect();
            return Err((
                format!("ladder.{puzzle}"),
                format!("there is no such puzzle; there are {}", known.join(", ")),
            ));
        }
        if let Some(day) = week.keys().find(|day| Level::weekdays().iter().all(|level| level.key() != *day)) {
            return Err((
                format!("ladder.{puzzle}.{day}"),
                "there is no such day; they are monday to sunday".to_owned(),
            ));
        }
    }
    Ladder::build(|kind, level| {
        let written = written
            .get(kind.key())
            .and_then(|week| week.get(level.key()))
            .ok_or_else(|| "it is missing".to_owned());
        written
            .and_then(|written| rung(kind, written))
            .map_err(|problem| (format!("ladder.{}.{}", kind.key(), level.key()), problem))
    })
}
