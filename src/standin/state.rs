//! Everything that the stand-in remembers. One lock guards it, so events have one order.

use std::collections::{BTreeMap, HashMap};
use std::net::SocketAddr;

use chrono::{DateTime, TimeDelta, Utc};
use hashlink::LruCache;
use serde_json::Value;

use super::faults::Faults;
use super::gateway::Gateway;
use super::model::emoji::Emoji;
use super::model::interaction::Interaction;
use super::model::thread::ThreadLimits;
use super::model::world::World;
use super::model::{created_at, first_id_at};
use super::rest::Limiter;
use super::{Input, Message, Options};

/// Without a limit, a broken bot under load would fill memory with copies of one violation.
const VIOLATIONS_KEPT: usize = 1000;
/// How many nonces and interactions are kept, so that memory stays flat under load.
const EVENTS_KEPT: usize = 20_000;
const FORMS_KEPT: usize = 1000;

/// What the bot has done so far, over all its restarts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// Attempts to open a gateway connection, refused ones included.
    pub connections: u64,
    pub identifies: u64,
    /// Identifies on a connection to `resume_gateway_url`, which is meant for resumes alone.
    pub identifies_at_resume_address: u64,
    pub resumes: u64,
    /// Resumes on a connection to the first address.
    pub resumes_at_first_address: u64,
    /// Replies of 429, global ones included.
    pub rate_limited: u64,
    pub globally_rate_limited: u64,
    /// Requests that came back before their `retry_after` had passed.
    pub early_retries: u64,
    /// Callbacks refused with 10062.
    pub late_callbacks: u64,
    /// Messages that the bot created in channels, direct ones included.
    pub posts: u64,
    /// Faults that were injected, scripted or random.
    pub faults: u64,
}

pub struct State {
    pub options: Options,
    pub port: u16,
    pub world: World,
    pub commands: Vec<Value>,
    pub emojis: BTreeMap<u64, Emoji>,
    pub messages: HashMap<u64, Message>,
    pub nonces: LruCache<String, u64>,
    pub interactions: LruCache<u64, Interaction>,
    pub gateway: Gateway,
    pub limiter: Limiter,
    /// When the bot last opened channels for direct messages.
    pub dm_openings: Vec<DateTime<Utc>>,
    /// Discord's `integration_types_config`, if the application's owner has changed it.
    pub install_settings: Option<Value>,
    pub privacy_link: Option<String>,
    pub owner_has_2fa: bool,
    /// How many more emoji may be uploaded before the bot has to wait an hour, if there is a limit.
    pub uploads_left: Option<u32>,
    /// The inputs that each user first saw under a form's id.
    pub forms_seen: LruCache<(u64, String), Vec<Input>>,
    pub thread_limits: ThreadLimits,
    pub faults: Faults,
    pub counts: Counts,
    pub requests: BTreeMap<String, u64>,
    pub violations: Vec<String>,
    last_id: u64,
}

impl State {
    pub fn new(options: Options, port: u16) -> Self {
        Self {
            options,
            port,
            world: World::default(),
            commands: Vec::new(),
            emojis: BTreeMap::new(),
            messages: HashMap::new(),
            nonces: LruCache::new(EVENTS_KEPT),
            interactions: LruCache::new(EVENTS_KEPT),
            gateway: Gateway::default(),
            limiter: Limiter::default(),
            dm_openings: Vec::new(),
            install_settings: None,
            privacy_link: None,
            owner_has_2fa: false,
            uploads_left: None,
            forms_seen: LruCache::new(FORMS_KEPT),
            thread_limits: ThreadLimits::default(),
            faults: Faults::default(),
            counts: Counts::default(),
            requests: BTreeMap::new(),
            violations: Vec::new(),
            last_id: 0,
        }
    }

    pub fn address(&self) -> SocketAddr {
        SocketAddr::from(([127, 0, 0, 1], self.port))
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address())
    }

    pub fn gateway_url(&self) -> String {
        format!("ws://{}/gateway", self.address())
    }

    pub fn now(&self) -> DateTime<Utc> {
        (self.options.clock)()
    }

    /// A snowflake for this moment, greater than all before it even if the clock stands still or goes back.
    pub fn next_id(&mut self) -> u64 {
        self.last_id = first_id_at(self.now()).max(self.last_id + 1);
        self.last_id
    }

    /// A snowflake for a moment that is `delay` ago.
    pub fn id_from_before(&mut self, delay: TimeDelta) -> u64 {
        /// Tells it from the ids that were made at that moment.
        const OTHER_WORKER: u64 = 1 << 21;
        let id = self.next_id();
        if delay.is_zero() { id } else { (id - ((delay.num_milliseconds() as u64) << 22)) | OTHER_WORKER }
    }

    pub fn age_of(&self, id: u64) -> TimeDelta {
        self.now() - created_at(id)
    }

    pub fn note_violation(&mut self, violation: String) {
        if self.violations.len() < VIOLATIONS_KEPT {
            tracing::warn!("the stand-in objects: {violation}");
            self.violations.push(violation);
        }
    }
}
