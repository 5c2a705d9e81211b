//! Tests of the stand-in itself, through a real serenity client, plain HTTP and a bare websocket.

#[path = "../support/conformance.rs"]
mod conformance;
mod fixture;
mod socket;

mod answers;
mod channels;
mod emojis;
mod events;
mod faults;
mod gateway;
mod installs;
mod locales;
mod openapi;
mod origins;
mod page;
mod payloads;
mod restrictions;
mod roles;
mod threads;
