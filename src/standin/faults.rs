//! Decides which request or event fails next, from a script or from a seeded random generator.

use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use super::Request;
use super::gateway::Disconnect;

/// A way for a REST call to go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// 429 on this route, with this `retry_after`.
    RateLimit(Duration),
    /// 429 on every route but those of interactions, with this `retry_after`.
    GlobalRateLimit(Duration),
    /// This status, such as 502. Nothing is done.
    Status(u16),
    /// This status with an HTML page, as Cloudflare sends. Nothing is done.
    Html(u16),
    /// One of Discord's JSON errors. Nothing is done. Code 50035 names the emoji of the first button.
    Error { status: u16, code: u32 },
    /// The request is carried out, and is answered with one of Discord's JSON errors all the same.
    FalseError { status: u16, code: u32 },
    /// Nothing is done, and no reply ever comes.
    Hang,
    /// The request is carried out, and the connection closes without a reply.
    DropReply,
    /// The request is carried out, and the connection stays open without a reply.
    HoldReply,
    /// The request waits this long, and is then carried out and answered, unless the client has given up.
    Slow(Duration),
}

/// Faults at random. Each rate is a chance from 0 to 1, for a request or for an event.
#[derive(Clone, Debug, Default)]
pub struct Chaos {
    pub seed: u64,
    pub rate_limits: f64,
    pub global_rate_limits: f64,
    pub server_errors: f64,
    pub hangs: f64,
    pub dropped_replies: f64,
    /// [`Fault::Slow`], by 0.2 to 3.5 seconds.
    pub slow: f64,
    pub repeated_events: f64,
    /// The connection breaks just before an event, which a resume then replays.
    pub gateway_drops: f64,
    /// Opcode 7.
    pub reconnects: f64,
}

#[derive(Clone, Copy)]
pub enum EventFault {
    Repeat,
    Disconnect(Disconnect),
}

/// Changes the data of an event, which it is given after the event's name.
pub type Rewrite = Box<dyn Fn(&str, &mut Value) + Send>;

pub struct ScriptedFault {
    pub left: u32,
    pub method: String,
    pub fragment: String,
    pub fault: Fault,
}

/// Requests and events each have their own generator, so that their interleaving changes neither sequence.
struct RandomFaults {
    chaos: Chaos,
    requests: ChaCha8Rng,
    events: ChaCha8Rng,
}

#[derive(Default)]
pub struct Faults {
    pub scripts: Vec<ScriptedFault>,
    pub rewrite: Option<Rewrite>,
    random: Option<RandomFaults>,
}

impl Faults {
    pub fn set_chaos(&mut self, chaos: Chaos) {
        let (requests, events) =
            (ChaCha8Rng::seed_from_u64(chaos.seed), ChaCha8Rng::seed_from_u64(!chaos.seed));
        self.random = Some(RandomFaults { chaos, requests, events });
    }

    pub fn for_request(&mut self, request: &Request) -> Option<Fault> {
        self.scripted(request).or_else(|| self.seeded(request))
    }

    fn scripted(&mut self, request: &Request) -> Option<Fault> {
        let mut scripts = self.scripts.iter_mut();
        let script = scripts.find(|it| it.method == request.method && request.path.contains(&it.fragment))?;
        script.left -= 1;
        let fault = script.fault;
        self.scripts.retain(|script| script.left > 0);
        Some(fault)
    }

    fn seeded(&mut self, request: &Request) -> Option<Fault> {
        // A client that cannot learn the gateway's address may fall back to the real one.
        let RandomFaults { chaos, requests, .. } =
            self.random.as_mut().filter(|_| request.path != "/gateway")?;
        let retry_after = Duration::from_millis(requests.random_range(50..400));
        let status = [500, 502, 503, 504][requests.random_range(0..4)];
        // Nothing is drawn for a fault that is off, so that it does not shift the others of the same seed.
        let delay =
            Duration::from_millis(if chaos.slow > 0.0 { requests.random_range(200..=3_500) } else { 0 });
        let chances = [
            (chaos.rate_limits, Fault::RateLimit(retry_after)),
            (chaos.global_rate_limits, Fault::GlobalRateLimit(retry_after)),
            (chaos.server_errors, Fault::Status(status)),
            (chaos.hangs, Fault::Hang),
            (chaos.dropped_replies, Fault::DropReply),
            (chaos.slow, Fault::Slow(delay)),
        ];
        pick_by_chance(requests, &chances)
    }

    pub fn for_event(&mut self) -> Option<EventFault> {
        let RandomFaults { chaos, events, .. } = self.random.as_mut()?;
        let chances = [
            (chaos.repeated_events, EventFault::Repeat),
            (chaos.gateway_drops, EventFault::Disconnect(Disconnect::Drop)),
            (chaos.reconnects, EventFault::Disconnect(Disconnect::Reconnect)),
        ];
        pick_by_chance(events, &chances)
    }
}

fn pick_by_chance<T: Copy>(rng: &mut ChaCha8Rng, chances: &[(f64, T)]) -> Option<T> {
    let mut rest: f64 = rng.random();
    chances.iter().find_map(|&(chance, outcome)| {
        rest -= chance;
        (rest < 0.0).then_some(outcome)
    })
}
