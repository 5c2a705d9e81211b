//! Button ids that are damaged or made up.

use parbot::request::button_id::{ButtonId, MAX_LENGTH};
use proptest::prelude::*;

const POSTED: &str = include_str!("../vectors/button-ids.txt");

fn prints_what_parses_back(text: &str) -> bool {
    ButtonId::parse(text).is_none_or(|id| ButtonId::parse(&id.to_string()) == Some(id))
}

#[test]
fn mutated_ids_never_panic_and_oversized_ones_are_refused() {
    let mutated = crate::mutations(&POSTED.lines().collect::<Vec<_>>(), 20_000);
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
