//! What the messages of rounds and of duels have in common.

use super::message::Button;
use super::text;
use crate::catalogue::{Language, t};
use crate::game::Keyed;
use crate::game::duel::Side;
use crate::game::ids::RoundId;
use crate::game::player::Player;
use crate::game::round::Round;
use crate::game::standings::{Placed, Total};
use crate::puzzle::Kind;
use crate::request::button_id::{ButtonId, RoundControl};

/// All that the public messages of a round or duel show.
pub struct RoundView {
    pub round: Round,
    /// The host and the opponent, where their names are known.
    pub host: Option<Player>,
    pub opponent: Option<Player>,
    /// A duel has sides in place of a table.
    pub table: Vec<Placed<Total>>,
    pub sides: [Side; 2],
    /// For a duel that was rated, the host's and the opponent's rating before and after it.
    pub ratings: Option<[(u32, u32); 2]>,
}

pub(super) fn button(label: String, id: RoundId, control: RoundControl) -> Button {
    Button::new(label, ButtonId::Round(id, control))
}

/// The puzzles, their levels and each board's par.
pub(super) fn terms(language: Language, round: &Round) -> String {
    let pars: Vec<String> = round.scrambles.iter().map(|scramble| scramble.par.to_string()).collect();
    let kinds =
        Kind::ALL.iter().filter(|&&kind| round.scrambles.iter().any(|scramble| scramble.kind() == kind));
    let [first, last] = round.levels.map(|level| t!(language, "level", level = level.key()));
    t!(
        language,
        "round-terms",
        puzzle = text::all_of(language, &Vec::from_iter(kinds.map(|kind| kind.name_in(language)))),
        level = if first == last { first } else { format!("{first}–{last}") },
        count = pars.len(),
        pars = pars.join(" + ")
    )
}
