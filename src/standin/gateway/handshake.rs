//! Handles the payloads that a client sends on the gateway: heartbeat, identify and resume.

use chrono::TimeDelta;
use serde_json::{Value, json};

use super::session::{Connection, Disconnect, Session, SocketCommand};
use super::{GUILDS, NO_INTENT};
use crate::standin::model::text_of;
use crate::standin::model::world::BOT;
use crate::standin::server::TOKEN;
use crate::standin::state::State;

pub const IDENTIFIES_PER_DAY: u64 = 1000;
const GUILDS_PER_SHARD: u64 = 2500;
const PAYLOAD_BYTES: usize = 4096;
const KNOWN_INTENTS: u64 = (1 << 26) - 1;
/// Members, presences and message content. The application has been granted none of them.
const PRIVILEGED_INTENTS: u64 = (1 << 1) | (1 << 8) | (1 << 15);

impl State {
    pub(super) fn handle_payload(
        &mut self,
        connection: &Connection,
        text: &str,
        at_resume_address: bool,
    ) -> Result<(), Disconnect> {
        let payload = serde_json::from_str::<Value>(text).ok().filter(|_| text.len() <= PAYLOAD_BYTES);
        let payload = payload.ok_or(Disconnect::Close(4002))?;
        let has_session = self.gateway.sessions.iter().any(|session| session.is_on(connection));
        match (payload["op"].as_u64(), has_session) {
            (Some(1), _) => connection
                .try_send(SocketCommand::Send(json!({ "op": 11 }).to_string().into()))
                .map_err(|_| Disconnect::Drop),
            (Some(2), false) => {
                self.counts.identifies_at_resume_address += u64::from(at_resume_address);
                self.identify(connection, &payload["d"])
            }
            (Some(6), false) => {
                self.counts.resumes_at_first_address += u64::from(!at_resume_address);
                self.resume(connection, &payload["d"])
            }
            (Some(2 | 6), true) => Err(Disconnect::Close(4005)),
            (Some(3 | 4 | 8 | 31 | 43), true) => Ok(()),
            (Some(3 | 4 | 8 | 31 | 43), false) => Err(Disconnect::Close(4003)),
            _ => Err(Disconnect::Close(4001)),
        }
    }

    /// Ends the connection, and its session too unless that can be resumed.
    pub(super) fn end_connection(&mut self, connection: &Connection, disconnect: Disconnect) {
        match self.gateway.sessions.iter().position(|session| session.is_on(connection)) {
            Some(n) if self.gateway.sessions[n].disconnect(disconnect) => {}
            Some(n) => drop(self.gateway.sessions.remove(n)),
            None => drop(connection.try_send(disconnect.command())),
        }
    }

    fn identify(&mut self, connection: &Connection, data: &Value) -> Result<(), Disconnect> {
        self.counts.identifies += 1;
        check_token(data)?;
        // Discord resets the token of a bot that exceeds its daily limit of identifies.
        let exhausted = self.identifies_left() == 0;
        self.gateway.identifies_spent += 1;
        let intents =
            data["intents"].as_u64().filter(|it| it & !KNOWN_INTENTS == 0).ok_or(Disconnect::Close(4013))?;
        let shard = match &data["shard"] {
            Value::Null => (0, 1),
            shard => shard[0].as_u64().zip(shard[1].as_u64()).ok_or(Disconnect::Close(4010))?,
        };
        let objections = [
            (exhausted, 4004),
            (intents & PRIVILEGED_INTENTS != 0, 4014),
            (shard.0 >= shard.1, 4010),
            (shard.1 < self.shards_needed(), 4011),
        ];
        if let Some((_, code)) = objections.into_iter().find(|(holds, _)| *holds) {
            return Err(Disconnect::Close(code));
        }
        let mut session =
            Session::new(format!("{:032x}", self.next_id()), shard, intents, connection.clone());
        self.send_ready(&mut session);
        // The sessions of a killed bot are removed, or they would collect events for ever.
        self.gateway
            .sessions
            .retain(|old| old.is_connected() || (old.shard.1 == shard.1 && old.shard != shard));
        self.gateway.sessions.push(session);
        Ok(())
    }

    fn send_ready(&self, session: &mut Session) {
        let guilds = self.world.bot_guilds().iter().copied();
        let guilds: Vec<u64> = guilds.filter(|&guild| session.wants(Some(guild), NO_INTENT)).collect();
        let listed: Value =
            guilds.iter().map(|id| json!({ "id": id.to_string(), "unavailable": true })).collect();
        let ready = json!({
            "v": 10, "user": self.world.user_json(BOT), "guilds": listed, "session_id": session.id,
            "resume_gateway_url": format!("{}/resume", self.gateway_url()), "shard": session.shard,
            "application": { "id": BOT.to_string(), "flags": 0 },
        });
        session.dispatch("READY", &ready.to_string());
        for guild in guilds {
            if session.wants(Some(guild), GUILDS) && !self.world.guilds[&guild].unavailable {
                session.dispatch("GUILD_CREATE", &self.world.guild_create_json(guild).to_string());
            }
        }
    }

    fn resume(&mut self, connection: &Connection, data: &Value) -> Result<(), Disconnect> {
        const NOT_RESUMABLE: Disconnect = Disconnect::Invalidate { resumable: false };
        check_token(data)?;
        let session =
            self.gateway.sessions.iter_mut().find(|it| data["session_id"] == it.id).ok_or(NOT_RESUMABLE)?;
        let seen =
            data["seq"].as_u64().filter(|&seen| seen <= session.sequence).ok_or(Disconnect::Close(4007))?;
        if !session.resume(seen, connection) {
            return Err(NOT_RESUMABLE);
        }
        self.counts.resumes += 1;
        Ok(())
    }

    fn shards_needed(&self) -> u64 {
        (self.world.bot_guilds().len() as u64).div_ceil(GUILDS_PER_SHARD).max(self.options.shards)
    }

    /// Resets the daily limit first, if that is due.
    pub fn identifies_left(&mut self) -> u64 {
        let now = self.now();
        if now >= self.gateway.allowance_renews {
            (self.gateway.identifies_spent, self.gateway.allowance_renews) = (0, now + TimeDelta::days(1));
        }
        IDENTIFIES_PER_DAY.saturating_sub(self.gateway.identifies_spent)
    }

    pub fn gateway_bot_json(&mut self) -> Value {
        let remaining = self.identifies_left();
        let reset_after = (self.gateway.allowance_renews - self.now()).num_milliseconds().max(0);
        let limit = json!({
            "total": IDENTIFIES_PER_DAY, "remaining": remaining, "reset_after": reset_after,
            "max_concurrency": self.options.max_concurrency,
        });
        json!({ "url": self.gateway_url(), "shards": self.shards_needed(), "session_start_limit": limit })
    }
}

fn check_token(data: &Value) -> Result<(), Disconnect> {
    if text_of(&data["token"]).trim_start_matches("Bot ") == TOKEN {
        Ok(())
    } else {
        Err(Disconnect::Close(4004))
    }
}
