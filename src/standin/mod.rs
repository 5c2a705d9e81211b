//! A strict local stand-in for Discord's gateway and REST API, and a web page to use it through.
//!
//! A bot reaches it over loopback as it would reach Discord. Tests, benchmarks and the page play the other
//! side through [`StandIn`] and [`Actor`]. Those methods panic on an id that does not exist, or on an action
//! that Discord's own client would not offer, because either is a mistake in the caller.

mod driver;
mod faults;
mod gateway;
mod model;
mod options;
mod page;
mod recent;
mod rest;
mod rules;
mod server;
mod state;

pub use driver::{Actor, Pending};
pub use faults::{Chaos, Fault};
pub use model::interaction::{Choice, Input, Modal, Outcome};
pub use model::message::{Button, File, Message, Style};
pub use model::rights;
pub use options::{Clock, Inspector, Options};
pub use page::{Stage, TimeSkip};
pub use rest::Request;
pub use rules::mentions::Pings;
pub use server::StandIn;
pub use state::Counts;
