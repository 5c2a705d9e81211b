//! Button ids.

use parbot::request::button_id::{ButtonId, MAX_LENGTH};
use proptest::prelude::*;

/// Every form that has been posted, at its longest. Lines may be added, and none may change.
const POSTED: &[&str] = &[
    "1:play:2026-03-02:reels",
    "1:play:2026-03-02:dots",
    "1:press:18446744073709551615:J-",
    "1:board:7:undo",
    "1:board:7:reset",
    "1:board:7:type",
    "1:board:7:ask-hint",
    "1:board:7:hint",
    "1:board:7:ask-give-up",
    "1:board:7:give-up",
    "1:board:7:show",
    "1:board:7:working",
    "1:board:7:share",
    "1:submit:7:2026-03-02:dots:A1 C4",
    "1:anyway:18446744073709551615:65535:counter:BBYBB/BBBY/YBBBB > BBYBB/BYBB/BBBBY",
    "1:anyway:7:0:-:7 0 2 4 2 4 2 5 3 base 9",
    "1:leaderboard",
    "1:period:streak:-",
    "1:filter:week:dots",
    "1:page:all:reels:4294967295",
    "1:how",
    "1:lesson:one-press",
    "1:try:shortcut",
    "1:practice:reels:hardest",
    "1:replay:2026-03-02:dots",
    "1:confirm:7:void:2026-03-02",
    "1:confirm:18446744073709551615:remove:18446744073709551615:2026-03-02:reels",
    "1:confirm:7:erase-server",
    "1:confirm:7:erase-me",
    "1:cancel",
    "1:stop-reminders:7",
];

fn prints_what_parses_back(text: &str) -> bool {
    ButtonId::parse(text).is_none_or(|id| ButtonId::parse(&id.to_string()) == Some(id))
}

#[test]
fn posted_ids_are_still_read() {
    for &text in POSTED {
        assert_eq!(ButtonId::parse(text).map(|id| id.to_string()).as_deref(), Some(text));
    }
}

#[test]
fn mutated_ids_never_panic_and_oversized_ones_are_refused() {
    let mutated = crate::mutations(POSTED, 20_000);
    assert!(mutated.iter().all(|text| prints_what_parses_back(text)));
    assert!(mutated.iter().filter_map(|text| ButtonId::parse(text)).count() > 1_000);
    assert_eq!(ButtonId::parse(&format!("1:press:7:{}", "A".repeat(MAX_LENGTH))), None);
}

proptest! {
    #![proptest_config(crate::seeded::config())]

    #[test]
    fn any_words_parse_back_or_are_refused(text in "1:(play|press|board|page|confirm|anyway)(:([0-9]{1,21}|-|reels|void|today|\\PC{0,6})){0,4}") {
        prop_assert!(prints_what_parses_back(&text));
    }
}
