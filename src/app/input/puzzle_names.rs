//! Puzzles' names as members type them, in any language.

use std::sync::LazyLock;

use crate::catalogue::Language;
use crate::fold;
use crate::puzzle::Kind;

/// Each name in lower case, longest first.
static NAMES: LazyLock<Vec<(String, Kind)>> = LazyLock::new(|| {
    let mut names = Vec::new();
    for &kind in Kind::ALL {
        for name in Language::all()
            .map(|language| kind.name_in(language).to_lowercase())
            .chain([kind.key().to_owned()])
        {
            names.extend([name.replace('-', " "), name.replace('-', ""), name].map(|name| (name, kind)));
        }
    }
    names.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
    names
});

/// Splits a puzzle's name off the start of a text, as in `Reels: D+2 E-2`.
pub(crate) fn split_name(text: &str) -> (Option<Kind>, String) {
    let plain = fold::plain_text(text);
    let start = plain.trim_start_matches(|c: char| c.is_whitespace() || c == '*');
    for (name, kind) in NAMES.iter() {
        if let Some((head, rest)) = start.split_at_checked(name.len())
            && head.to_lowercase() == *name
            && !(name.is_ascii() && rest.starts_with(|c: char| c.is_ascii_alphabetic()))
        {
            let rest = rest.trim_start_matches(|c: char| c.is_whitespace() || ":*=,".contains(c));
            return (Some(*kind), rest.strip_prefix("- ").unwrap_or(rest).to_owned());
        }
    }
    (None, text.to_owned())
}
