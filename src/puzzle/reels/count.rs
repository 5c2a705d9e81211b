//! Counts reel positions by par, and draws from them, without visiting them.
//!
//! Up to a common shift, a solvable position is a list of smallest counts and, in an even base, the choice
//! of whether an extra half turn is needed. Its par depends only on that choice and on the list's [`Size`].

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::Position;
use super::solve::period;
use crate::puzzle::definition::RandomBelow;
use crate::puzzle::{self, Board, census};

/// The sum and the largest of a list of counts, ignoring their signs.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Size {
    sum: u8,
    largest: u8,
}

impl Size {
    fn with(self, count: i8) -> Size {
        Size { sum: self.sum + count.unsigned_abs(), largest: self.largest.max(count.unsigned_abs()) }
    }
}

/// How many lists have each size.
type Layer = BTreeMap<Size, u64>;

/// Positions that have the same par for the same reason.
struct Class {
    size: Size,
    half_turn: bool,
    par: u32,
}

fn smallest_counts(board: Board) -> RangeInclusive<i8> {
    let period = period(board.base as i8);
    -((period - 1) / 2)..=period / 2
}

/// The layers for lists of no count, one count, and so on up to one for every button but the last.
fn layers(board: Board) -> Vec<Layer> {
    let longer = |layer: &Layer| {
        let mut next = Layer::new();
        for (size, lists) in layer {
            for count in smallest_counts(board) {
                *next.entry(size.with(count)).or_default() += lists;
            }
        }
        Some(next)
    };
    std::iter::successors(Some(Layer::from([(Size::default(), 1)])), longer)
        .take(board.buttons.into())
        .collect()
}

/// Every class of the full-length lists, with its number of positions.
fn classes(board: Board, full: Layer) -> impl Iterator<Item = (Class, u64)> {
    full.into_iter().flat_map(move |(size, lists)| {
        let plain = Class { size, half_turn: false, par: size.sum.into() };
        let turned = board.base.is_multiple_of(2).then(|| {
            let par = size.sum + board.base / 2 - 2 * size.largest;
            Class { size, half_turn: true, par: par.into() }
        });
        [Some(plain), turned].into_iter().flatten().map(move |class| (class, lists))
    })
}

pub(super) fn census(board: Board) -> Vec<u64> {
    let full = layers(board).pop().unwrap_or_default();
    census::by_par(classes(board, full).map(|(class, positions)| (class.par, positions)))
}

/// Picks a class by its weight, then walks back through the layers to one of its lists. Nothing is drawn
/// and rejected, so the rarest par costs no more than the commonest.
pub(super) fn draw(
    board: Board,
    pars: RangeInclusive<u32>,
    random_below: RandomBelow,
) -> Option<puzzle::Position> {
    let mut layers = layers(board);
    let class =
        pick(classes(board, layers.pop()?).filter(|(class, _)| pars.contains(&class.par)), random_below)?;
    let shift = random_below(board.base.into()) as u8;
    let mut position = Position::new(board, &vec![shift; board.buttons.into()]);
    let mut size = class.size;
    for (button, layer) in layers.iter().enumerate().rev() {
        let steps = layer.iter().flat_map(|(&shorter, &lists)| {
            smallest_counts(board).map(move |count| ((shorter, count), lists))
        });
        let (shorter, count) =
            pick(steps.filter(|((shorter, count), _)| shorter.with(*count) == size), random_below)?;
        position = position.turned(button, -count);
        size = shorter;
    }
    if class.half_turn {
        position = position.turned(0, board.base as i8 / 2);
    }
    Some(puzzle::Position::Reels(position))
}

/// Picks an item with a chance in proportion to its weight.
fn pick<T>(weighted: impl Iterator<Item = (T, u64)>, random_below: RandomBelow) -> Option<T> {
    let mut total = 0;
    let running: Vec<(T, u64)> = weighted
        .map(|(item, weight)| {
            total += weight;
            (item, total)
        })
        .collect();
    let roll = (total > 0).then(|| random_below(total))?;
    running.into_iter().find(|&(_, up_to)| roll < up_to).map(|(item, _)| item)
}
