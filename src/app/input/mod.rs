//! Reading the words that members type, in any language.

pub(super) mod puzzle_names;
pub(super) mod suggestions;
pub mod vocabulary;
