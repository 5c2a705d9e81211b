//! Methods that inject faults into the REST API and the gateway.

use std::time::Duration;

use serde_json::Value;
use tokio::time::Instant;

use crate::standin::faults::ScriptedFault;
use crate::standin::gateway::{Disconnect, GUILDS, IDENTIFIES_PER_DAY};
use crate::standin::{Chaos, Fault, StandIn};

impl StandIn {
    /// Injects a fault into the next `count` requests that have this method and whose path contains `fragment`.
    pub fn fail_next(&self, count: u32, method: &str, fragment: &str, fault: Fault) {
        let script = ScriptedFault { left: count, method: method.into(), fragment: fragment.into(), fault };
        self.change(|state| state.faults.scripts.extend((count > 0).then_some(script)));
    }

    /// Waits until every scripted fault has been injected. After [`Fault::HoldReply`], the request has been
    /// carried out and the bot has not heard so, which is when a crash test kills it.
    pub async fn wait_for_faults(&self) {
        self.wait_until("the scripted faults to strike", |it| it.state().faults.scripts.is_empty()).await;
    }

    pub fn set_chaos(&self, chaos: Chaos) {
        self.change(|state| state.faults.set_chaos(chaos));
    }

    /// Ends scripted and seeded faults, and lets the gateway take connections again.
    pub fn calm(&self) {
        self.change(|state| {
            state.faults = Default::default();
            state.gateway.refusing_until = None;
        });
    }

    /// Passes the name and the data of every later event through `rewrite`, until [`Self::calm`].
    pub fn rewrite_events(&self, rewrite: impl Fn(&str, &mut Value) + Send + 'static) {
        self.change(|state| state.faults.rewrite = Some(Box::new(rewrite)));
    }

    /// Sends an event that the stand-in does not model to the guild's shard.
    pub fn send_event(&self, guild: u64, name: &str, data: Value) {
        self.change(|state| state.dispatch(Some(guild), GUILDS, name, |_| data));
    }

    /// Breaks every connection without a close frame. Events wait for a resume.
    pub fn drop_gateway(&self) {
        self.disconnect_gateway(Disconnect::Drop);
    }

    /// Closes every connection. The code decides whether its session can be resumed.
    pub fn close_gateway(&self, code: u16) {
        self.disconnect_gateway(Disconnect::Close(code));
    }

    /// Opcode 7.
    pub fn request_reconnect(&self) {
        self.disconnect_gateway(Disconnect::Reconnect);
    }

    /// Opcode 9.
    pub fn invalidate_sessions(&self, resumable: bool) {
        self.disconnect_gateway(Disconnect::Invalidate { resumable });
    }

    /// The present connections stay open, but carry no more events or heartbeat acknowledgements.
    pub fn silence_gateway(&self) {
        self.disconnect_gateway(Disconnect::Silence);
    }

    /// Answers new gateway connections with 503 for this long, or until [`Self::calm`].
    pub fn refuse_connections(&self, time: Duration) {
        self.change(|state| state.gateway.refusing_until = Some(Instant::now() + time));
    }

    /// Sets `session_start_limit.remaining`. An identify beyond it is closed with 4004.
    pub fn set_identifies_left(&self, left: u64) {
        self.change(|state| {
            // Apply any daily reset that is due first, or it would later overwrite this value.
            state.identifies_left();
            state.gateway.identifies_spent = IDENTIFIES_PER_DAY.saturating_sub(left);
        });
    }

    fn disconnect_gateway(&self, disconnect: Disconnect) {
        self.change(|state| state.gateway.disconnect(disconnect));
    }
}
