//! Discord's side of the conversation, for tests, benchmarks and the page.

mod actor;
mod faults;
mod observe;
mod pending;
mod setup;

pub use actor::Actor;
pub use pending::Pending;
