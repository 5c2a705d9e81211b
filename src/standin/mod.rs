//! A strict local stand-in for Discord's gateway and REST API.
//!
//! A bot reaches it over loopback as it would reach Discord. Callers set up guilds and act as their
//! members through [`StandIn`] and [`Actor`]. Those methods panic on an id that does not exist, or on an action
//! that Discord's own client would not offer, because either is a mistake in the caller.

mod driver;
mod faults;
mod gateway;
mod model;
mod options;
mod rest;
mod server;
mod state;
mod validation;

pub use driver::{Actor, GuildMember, Pending, PrivateThread, Snapshot};
pub use faults::{Chaos, Fault};
pub use model::interaction::Received as Outcome;
pub use model::interaction::{Choice, Input, Modal, Received};
pub use model::locale::LOCALES;
pub use model::message::{Button, File, Message, Style};
pub use model::permissions;
pub use options::{Clock, Inspector, Options};
pub use rest::Request;
pub use server::StandIn;
pub use state::Counts;
pub use validation::mentions::Pings;
