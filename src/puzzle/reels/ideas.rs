//! Tells a solution of the reels in terms of bends.

use std::iter;

use unicode_width::UnicodeWidthStr;

use super::Position;
use crate::catalogue::t;
use crate::puzzle::definition::PuzzlePosition;
use crate::puzzle::phrase::{Phrase, phrase};
use crate::puzzle::press::letter;
use crate::puzzle::table::right;
use crate::puzzle::text::joined;
use crate::puzzle::{Idea, Kind, Moves, Plan, Press, Step};

/// The two reels whose bends a nudge moves by a half, each with whether it has a half now. A reel with a half is first.
fn sides(position: &Position, nudge: Press) -> [(usize, bool); 2] {
    let (reel, bends) = (usize::from(nudge.button()), position.shown_bends());
    let mut sides =
        [reel.saturating_sub(1), position.last().min(reel + 1)].map(|side| (side, bends[side].is_half()));
    sides.sort_by_key(|&(_, is_half)| !is_half);
    sides
}

fn idea_of(position: &Position, nudge: Press) -> Idea {
    let is_end = |reel: usize| reel == 0 || reel == position.last();
    match sides(position, nudge) {
        [(_, false), _] => Idea::LoseToWin,
        _ if is_end(nudge.button().into()) => Idea::Ends,
        [_, (_, true)] => Idea::Sandwich,
        [_, (to, false)] if is_end(to) => Idea::Ends,
        _ => Idea::Hop,
    }
}

/// The presses that the bends show after some nudges, if they show presses for all.
fn flat(start: &Position, nudges: &[Press]) -> Option<Vec<Press>> {
    let counts: Option<Vec<i8>> = start.after_all(nudges).bends().iter().map(|bend| bend.presses).collect();
    Some(Moves::from_counts(Kind::Reels, &counts?).presses().to_vec())
}

/// Puts the nudges first, each time the simplest one, since only then do the bends show what to press.
pub(super) fn plan(start: &Position, solution: &Moves) -> Plan {
    let (mut nudges, mut presses): (Vec<Press>, Vec<Press>) =
        solution.presses().iter().partition(|press| press.is_nudge());
    // Where a nudge makes par either way, the way that leaves the bends to be pressed flat is the simpler.
    let turned = |at: usize| {
        let mut nudges = nudges.clone();
        nudges[at] = Press::nudge(Kind::Reels, nudges[at].button(), !nudges[at].is_reverse());
        nudges
    };
    let mut choices = iter::once(nudges.clone()).chain((0..nudges.len()).map(turned));
    if let Some(found) = choices
        .find_map(|nudges| Some((flat(start, &nudges).filter(|it| it.len() == presses.len())?, nudges)))
    {
        (presses, nudges) = found;
    }
    let (mut position, mut moves, mut idea) = (*start, Vec::new(), Idea::Flat);
    while let Some((next, at)) = nudges.iter().map(|&nudge| idea_of(&position, nudge)).zip(0..).min() {
        let saves_nothing = |&nudge: &Press| {
            let both = position.counts().zip(position.pressed(nudge).counts());
            both.is_some_and(|(before, after)| after.par() + nudge.cost() >= before.par())
        };
        let next = if nudges.iter().all(saves_nothing) { Idea::LoseToWin } else { next };
        idea = idea.max(next);
        position = position.pressed(nudges[at]);
        moves.push(nudges.remove(at));
    }
    // A comes last, because its bend may jump while another is pressed.
    presses.sort_by_key(|press| press.button() == 0);
    // Nudges often wrap a bend in passing, which is the point only where they have no harder one.
    if position.jumps(&presses) || (idea == Idea::Sandwich && start.jumps(&moves)) {
        idea = idea.max(Idea::OverTheTop);
    }
    moves.extend(presses);
    Plan { idea, moves: moves.into_iter().collect() }
}

pub(super) fn reason(position: &Position, press: Press) -> Phrase {
    if press.is_nudge() {
        let [(first, from_half), (second, to_half)] = sides(position, press);
        // In an odd base a bend that wraps round also changes between whole and half.
        let after = position.pressed(press).shown_bends();
        let id = match (from_half, to_half, after[first].is_half(), after[second].is_half()) {
            (true, true, false, false) => "reason-clears",
            (true, false, false, true) => "reason-hops",
            (true, false, false, false) => "reason-clears-one",
            _ => "reason-moves-halves",
        };
        return phrase!(
            id,
            idea = idea_of(position, press).name_phrase(),
            first = letter(first),
            second = letter(second)
        );
    }
    let reel = usize::from(press.button());
    let (bend, is_inner) = (position.shown_bends()[reel], (1..position.last()).contains(&reel));
    let (reel, name) = (letter(reel), press.to_string());
    match bend.presses {
        Some(count) if count.signum() == press.sign() => {
            phrase!("reason-flat", reel = reel, bend = bend.to_string(), count = count.abs(), press = name)
        }
        Some(_) if is_inner && position.base().is_multiple_of(2) => {
            phrase!("reason-over-the-top", reel = reel, press = name)
        }
        _ => phrase!("reason-before-a-nudge", reel = reel, press = name),
    }
}

/// In an even base, reels two apart must be all odd or all even, so the rarer kind of each set has to be nudged.
pub(super) fn distance_from_presses(position: &Position) -> (u32, u32) {
    let rarer = |first: usize| {
        let set = position.digits()[first..].iter().step_by(2);
        let odd = set.clone().filter(|&&digit| digit % 2 == 1).count();
        odd.min(set.len() - odd) as u32
    };
    (rarer(0) + rarer(1), position.bends().iter().map(|bend| u32::from(bend.halves.unsigned_abs())).sum())
}

/// A table of the bends, and of what the nudges leave of them.
pub(super) fn table_of_bends(start: Position, nudges: &Moves) -> Step {
    let end = start.after_all(nudges.presses());
    let id = if nudges.is_empty() { "explain-nudges-bends" } else { "explain-nudges-bends-after" };
    Step::with_table(phrase!(id), move |language| {
        let columns = [("explain-table-start", start), ("explain-table-after", end)];
        let columns = columns[..if start == end { 1 } else { 2 }].iter().map(|(id, position)| {
            let heading = t!(language, id);
            let width = heading.width().max(3);
            let bends = position.bends().into_iter().map(|bend| right(bend, width));
            iter::once(right(heading, width)).chain(bends).collect::<Vec<_>>()
        });
        let columns: Vec<Vec<String>> = columns.collect();
        let labels = iter::once(' ').chain((0..start.last()).map(letter));
        let row = |(at, label): (usize, char)| {
            format!("{label}  {}", joined(columns.iter().map(|it| &it[at]), "  "))
        };
        joined(labels.enumerate().map(row), "\n")
    })
}
