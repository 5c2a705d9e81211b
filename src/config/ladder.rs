//! The `[ladder]` and `[nudge_ladder]` settings.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::game::Keyed;
use crate::game::depth::Depth;
use crate::game::ladder::{Ladder, Level, for_a_race};
use crate::game::rung::Rung;
use crate::puzzle::{Board, Kind, Rules};

const CLASSIC_TABLE: &str = "ladder";
const NUDGE_TABLE: &str = "nudge_ladder";

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenRung {
    size: u8,
    base: Option<u8>,
    par: Vec<u32>,
    depth: Option<String>,
    nudges: Option<Vec<u32>>,
    steering: Option<bool>,
}

/// By puzzle, then by weekday.
pub type Written = BTreeMap<String, BTreeMap<String, WrittenRung>>;

/// A key of the settings, and what is wrong with it.
type Problem = (String, String);

fn rung(rules: Rules, kind: Kind, written: &WrittenRung) -> Result<Rung, String> {
    let board = match (kind, written.base) {
        (Kind::Reels, base) => Board::reels(written.size, base.unwrap_or(10)),
        (Kind::Dots, None) => Board::dots(written.size),
        (Kind::Dots, Some(_)) => return Err("Think-a-Dot has no base".to_owned()),
    };
    let [lowest, highest] = written.par[..] else { return Err("par must be [lowest, highest]".to_owned()) };
    let board = board.map_err(|error| error.to_string())?.with_rules(rules);
    if rules == Rules::Classic {
        let keys = [
            ("depth", written.depth.is_some()),
            ("nudges", written.nudges.is_some()),
            ("steering", written.steering.is_some()),
        ];
        return match keys.iter().find(|(_, is_set)| *is_set) {
            Some((key, _)) => Err(format!("{key} belongs under [{NUDGE_TABLE}]")),
            None => Rung::new(board, lowest..=highest).map_err(|error| error.to_string()),
        };
    }
    if lowest > highest {
        return Err("par must be [lowest, highest]".to_owned());
    }
    let depth = written.depth.as_ref().and_then(|depth| Depth::from_key(&depth.trim().to_lowercase()));
    let nudges = match (written.nudges.as_deref(), written.steering, kind.nudges_come_first()) {
        (_, Some(_), true) => return Err(format!("{} has no steering", kind.name())),
        (Some(_), _, false) => {
            return Err(format!("{} takes steering, and no number of nudges", kind.name()));
        }
        (None, ..) => None,
        (Some(&[fewest, most]), ..) if fewest <= most && most <= written.size.into() => Some(fewest..=most),
        _ => return Err(format!("nudges must be [lowest, highest] between 0 and {}", written.size)),
    };
    let depth = depth.ok_or("depth must be plain, twist or deep")?;
    Ok(Rung::with_depth(board, lowest..=highest, depth).needing(nudges, written.steering))
}

/// Refuses a rung that nothing fits, either as it is or on the wider board that a race may use.
fn dealable(rung: Rung) -> Result<Rung, String> {
    for (rung, when) in [(&rung, ""), (&for_a_race(&rung), ", which a race would use")] {
        if rung.example().is_none() {
            return Err(format!(
                "too few positions of {}{when} fit this entry; widen the band of par, or change depth, nudges or steering",
                rung.board()
            ));
        }
    }
    Ok(rung)
}

fn check_names(table: &str, written: &Written) -> Result<(), Problem> {
    for (puzzle, week) in written {
        if Kind::from_key(puzzle).is_none() {
            let known: Vec<&str> = Kind::ALL.iter().map(|kind| kind.key()).collect();
            return Err((
                format!("{table}.{puzzle}"),
                format!("there is no such puzzle; there are {}", known.join(", ")),
            ));
        }
        if let Some(day) = week.keys().find(|day| Level::weekdays().iter().all(|level| level.key() != *day)) {
            return Err((
                format!("{table}.{puzzle}.{day}"),
                "there is no such day; they are monday to sunday".to_owned(),
            ));
        }
    }
    Ok(())
}

/// Reads both ladders. `is_set` says whether the operator's own file has a key.
pub fn read(classic: &Written, nudge: &Written, is_set: impl Fn(&str) -> bool) -> Result<Ladder, Problem> {
    check_names(CLASSIC_TABLE, classic)?;
    check_names(NUDGE_TABLE, nudge)?;
    Ladder::build(|rules, kind, level| {
        let (table, written) =
            if rules == Rules::Classic { (CLASSIC_TABLE, classic) } else { (NUDGE_TABLE, nudge) };
        let key = format!("{table}.{}.{}", kind.key(), level.key());
        let day =
            written.get(kind.key()).and_then(|week| week.get(level.key())).ok_or("it is missing".to_owned());
        // A depth of the operator's own replaces all that the built-in day demands, which may contradict it.
        let keeps = |name: &str| is_set(&format!("{key}.{name}")) || !is_set(&format!("{key}.depth"));
        day.cloned()
            .map(|day| WrittenRung {
                nudges: day.nudges.filter(|_| keeps("nudges")),
                steering: day.steering.filter(|_| keeps("steering")),
                ..day
            })
            .and_then(|day| rung(rules, kind, &day))
            // A test shows that the built-in rungs can be dealt, which saves the search at every start.
            .and_then(|rung| if rules == Rules::Nudge && is_set(&key) { dealable(rung) } else { Ok(rung) })
            .map_err(|problem| (key, problem))
    })
}
