//! Sends an interaction to the bot, and waits for what comes of it.

use futures_util::future::BoxFuture;
use serde_json::{Value, json};
use tokio::sync::watch;
use tokio::time::{Instant, timeout, timeout_at};

use super::actor::{Actor, ClientResult};
use crate::standin::gateway::NO_INTENT;
use crate::standin::model::interaction::{Interaction, Kind, Stage, token_for};
use crate::standin::model::message::{InteractionSource, Trigger};
use crate::standin::model::permissions::VIEW_CHANNEL;
use crate::standin::model::world::BOT;
use crate::standin::state::State;
use crate::standin::validation::limits::FILE_BYTES;
use crate::standin::{Message, Received, StandIn};

pub(super) struct Action {
    pub kind: Kind,
    pub channel: u64,
    pub data: Value,
    pub trigger: Trigger,
    pub source: Option<Message>,
}

/// An interaction that has been sent. Await it, now or later, for its [`Received`].
pub struct Pending {
    pub id: u64,
    stand_in: StandIn,
    stage: watch::Receiver<Stage>,
    give_up_at: Instant,
}

impl Actor {
    pub(super) fn interact(
        &self,
        prepare: impl FnOnce(&State) -> ClientResult<Action>,
    ) -> ClientResult<Pending> {
        self.stand_in.change(|state| {
            let action = prepare(state)?;
            self.check_access(state, action.channel, VIEW_CHANNEL)?;
            let guild = state.world.guild_of(action.channel);
            let installs = state.world.installs(self.id, action.channel);
            if guild.is_some() && installs.guild.or(installs.user).is_none() {
                return Err("The bot is not in this server.".into());
            }
            let id = state.id_from_before(self.delay);
            let mut may_repeat = self.twice;
            for _ in 0..=u8::from(self.twice) {
                may_repeat |=
                    state.dispatch(guild, NO_INTENT, "INTERACTION_CREATE", |it| self.event(it, id, &action));
            }
            let now = Instant::now();
            let deadline = if self.late { now } else { now + state.options.callback_deadline };
            // A late interaction completes only once the bot's callback has been refused, so that a test
            // that awaits it knows that the bot has handled it.
            let give_up_at = if self.late { now + state.options.patience } else { deadline };
            let (sender, stage) = watch::channel(Stage::Waiting);
            let interaction = Interaction {
                kind: action.kind,
                cause: InteractionSource {
                    interaction: id,
                    user: self.id,
                    installs,
                    trigger: action.trigger,
                },
                channel: action.channel,
                deadline,
                source: action.source.map(Box::new),
                answered: false,
                original: None,
                may_repeat,
                open_callbacks: 0,
                stage: Some(sender),
            };
            state.interactions.insert(id, interaction);
            Ok(Pending { id, stand_in: self.stand_in.clone(), stage, give_up_at })
        })
    }

    fn event(&self, state: &State, id: u64, action: &Action) -> Value {
        let (world, channel) = (&state.world, action.channel);
        let guild = world.guild_of(channel);
        let mut event = json!({
            "id": id.to_string(), "application_id": BOT.to_string(), "type": action.kind as u8, "version": 1,
            "token": token_for(id), "data": action.data, "channel_id": channel.to_string(),
            "locale": world.users[&self.id].locale(),
            "app_permissions": world.permissions(BOT, channel).to_string(), "attachment_size_limit": FILE_BYTES,
            "entitlements": [], "context": u8::from(guild.is_none()),
            "authorizing_integration_owners": world.installs(self.id, channel).json(),
        });
        event["channel"] = world.partial_channel_json(channel, self.id);
        if let Some(guild) = guild {
            event["guild_id"] = guild.to_string().into();
            event["guild_locale"] = world.guilds[&guild].locale().into();
            event["member"] = world.full_member_json(guild, self.id).into();
            event["member"]["permissions"] = world.permissions(self.id, channel).to_string().into();
        } else {
            event["user"] = world.user_json(self.id);
        }
        if let Some(source) = &action.source {
            event["message"] = state.message_for_bot(source);
        }
        event
    }
}

impl Pending {
    /// The token that the bot was given to answer with.
    pub fn token(&self) -> String {
        token_for(self.id)
    }

    /// Waits for the first callback, which may be a deferral. False if none came in time.
    pub async fn acknowledged(&mut self) -> bool {
        let heard = self.stage.wait_for(|stage| !matches!(stage, Stage::Waiting));
        if timeout_at(self.give_up_at, heard).await.is_err() {
            // A callback that just made the deadline may still hold the lock.
            drop(self.stand_in.state());
        }
        match &*self.stage.borrow() {
            Stage::Waiting => false,
            Stage::Deferred => true,
            Stage::Done(received) => !matches!(**received, Received::NoAnswer),
        }
    }

    async fn received(mut self) -> Received {
        if self.acknowledged().await {
            let done = self.stage.wait_for(|stage| matches!(stage, Stage::Done(_)));
            timeout(self.stand_in.options().patience, done).await.ok();
        }
        self.received_so_far()
    }

    pub(crate) fn received_so_far(&self) -> Received {
        match self.stage.borrow().clone() {
            Stage::Done(received) => *received,
            Stage::Waiting | Stage::Deferred => Received::NoAnswer,
        }
    }
}

impl IntoFuture for Pending {
    type Output = Received;
    type IntoFuture = BoxFuture<'static, Received>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(self.received())
    }
}
