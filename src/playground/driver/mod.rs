//! Discord's side of the conversation, for tests, benchmarks and the page.

mod actor;
mod mischief;
mod observe;
mod pending;
mod scenery;

pub use actor::Actor;
pub use pending::Pending;
