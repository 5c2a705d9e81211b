//! The everyday names of zones, and the form in which names are compared.

use super::Tz;
use crate::fold;

/// What people mean by the usual abbreviations: a place, with its summer time. The zone database has
/// a few of them as zones without summer time, which would move the post by an hour for half the year.
pub(super) const ABBREVIATIONS: &[(&str, &[Tz])] = &[
    ("utc gmt z greenwichmean coordinateduniversal", &[Tz("UTC")]),
    ("et est edt eastern", &[Tz("America/New_York")]),
    ("ct cdt central", &[Tz("America/Chicago")]),
    ("cst", &[Tz("America/Chicago"), Tz("Asia/Shanghai"), Tz("America/Havana")]),
    ("mt mdt mountain", &[Tz("America/Denver")]),
    ("mst mountainstandard", &[Tz("America/Denver"), Tz("America/Phoenix")]),
    ("pt pst pdt pacific", &[Tz("America/Los_Angeles")]),
    ("ast", &[Tz("America/Halifax"), Tz("America/Puerto_Rico"), Tz("Asia/Riyadh")]),
    ("ist", &[Tz("Asia/Kolkata"), Tz("Europe/Dublin"), Tz("Asia/Jerusalem")]),
    ("bst", &[Tz("Europe/London"), Tz("Asia/Dhaka")]),
    ("uk british britain greatbritain england scotland wales", &[Tz("Europe/London")]),
    ("cet cest centraleuropean mez mesz", &[Tz("Europe/Berlin")]),
    ("eet eest easterneuropean", &[Tz("Europe/Athens")]),
    ("msk", &[Tz("Europe/Moscow")]),
    ("india delhi mumbai", &[Tz("Asia/Kolkata")]),
    ("china beijing", &[Tz("Asia/Shanghai")]),
    ("georgia", &[Tz("Asia/Tbilisi"), Tz("America/New_York")]),
    ("jst 東京 大阪", &[Tz("Asia/Tokyo")]),
    ("wien", &[Tz("Europe/Vienna")]),
    ("lisboa", &[Tz("Europe/Lisbon")]),
    ("brt horariodebrasilia", &[Tz("America/Sao_Paulo")]),
    ("cdmx ciudaddemexico", &[Tz("America/Mexico_City")]),
    ("kst", &[Tz("Asia/Seoul")]),
    ("aest australianeastern", &[Tz("Australia/Sydney"), Tz("Australia/Brisbane")]),
    ("aedt", &[Tz("Australia/Sydney")]),
    ("nzst nzdt", &[Tz("Pacific/Auckland")]),
];

/// Offered before anything is typed.
pub(super) const COMMON: &[Tz] = &[
    Tz("UTC"),
    Tz("America/Los_Angeles"),
    Tz("America/Chicago"),
    Tz("America/New_York"),
    Tz("America/Sao_Paulo"),
    Tz("Europe/London"),
    Tz("Europe/Berlin"),
    Tz("Asia/Kolkata"),
    Tz("Asia/Singapore"),
    Tz("Asia/Tokyo"),
    Tz("Australia/Sydney"),
    Tz("Pacific/Auckland"),
];

/// Drops what people vary: case, accents, spaces, underscores and odd forms of characters.
pub(super) fn comparable(text: &str) -> String {
    fold::bare_text(&fold::plain_text(text)).replace([' ', '\n', '_'], "")
}

pub(super) fn city(tz: Tz) -> String {
    comparable(tz.name().rsplit('/').next().unwrap_or_default())
}

/// Whether people are likely to know the zone by its name.
pub(super) fn is_well_known(tz: Tz) -> bool {
    COMMON.contains(&tz) || ABBREVIATIONS.iter().any(|(_, zones)| zones.contains(&tz))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_zone_named_in_this_file_is_in_the_database() {
        let all = Tz::all();
        for tz in ABBREVIATIONS.iter().flat_map(|(_, zones)| *zones).chain(COMMON) {
            assert!(all.contains(tz), "{tz:?}");
        }
    }
}
