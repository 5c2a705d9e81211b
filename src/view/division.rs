//! The words about divisions.

use super::text;
use crate::catalogue::{Language, t};
use crate::game::division::{Division, DivisionPlace, Move};

pub fn name(language: Language, division: Division) -> String {
    match division {
        Division::NEWCOMERS => t!(language, "division-newcomers"),
        Division(number) => t!(language, "division", number = number),
    }
}

pub fn moved(language: Language, moved: Move) -> String {
    let (id, division) = match moved {
        Move::Up(division) => ("division-up", division),
        Move::Down(division) => ("division-down", division),
        Move::Into(division) => ("division-into", division),
    };
    t!(language, id, division = name(language, division))
}

pub fn place(language: Language, own: &DivisionPlace) -> String {
    t!(
        language,
        "division-place",
        division = name(language, own.division),
        place = own.place,
        members = own.members
    )
}

fn gap_to(language: Language, name: String, points: u32) -> String {
    match points {
        0 => t!(language, "division-gap-none", name = name),
        _ => t!(language, "division-gap", points = text::points(language, points), name = name),
    }
}

pub fn gap(language: Language, own: &DivisionPlace) -> Option<String> {
    own.above.as_ref().map(|(rival, points)| gap_to(language, text::short_name(language, rival), *points))
}

pub fn gap_without_name(language: Language, own: &DivisionPlace) -> Option<String> {
    own.above.as_ref().map(|(_, points)| gap_to(language, t!(language, "division-one-above"), *points))
}
