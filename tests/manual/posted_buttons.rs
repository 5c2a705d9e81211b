//! The ids of buttons that are already in channels, where they can be pressed at any time.

use parbot::request::button_id::ButtonId;

/// The forms that are read, at their longest. Lines may be added, and none that a public message holds may change.
const POSTED: &str = include_str!("../vectors/button-ids.txt");

#[test]
fn posted_ids_are_still_read() {
    assert!(POSTED.lines().count() >= 31, "a posted id has been removed from the list");
    for text in POSTED.lines() {
        assert_eq!(ButtonId::parse(text).map(|id| id.to_string()).as_deref(), Some(text));
    }
}
