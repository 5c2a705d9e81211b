//! Takes events from the gateway, in order, and starts the work for each.

use std::num::NonZeroU32;
use std::sync::Arc;

use serenity::all::{Event, Interaction, Message, Ready};
use tokio::runtime::Handle;
use tokio::sync::watch;
use tokio_util::task::TaskTracker;

use super::answer::Unsent;
use super::double_tap::DoubleTaps;
use super::own_roles::OwnRoles;
use super::places::Claim;
use super::presence::PresenceRecorder;
use super::recent_events::RecentEvents;
use super::registration::{read_privacy_link, register_commands};
use super::responder::Origin;
use super::translate::{self, Incoming};
use super::user_queue::UserQueues;
use super::{Context, Identity, chat};
use crate::app::reply::{Outcome, Reply};
use crate::game::ids::ServerId;
use crate::request::button_id::{ButtonId, Control};
use crate::request::error::UserError;
use crate::request::{Caller, Request};
use crate::view;

/// Sees each request before the app does. Tests use it to make a handler panic.
pub type Observer = Arc<dyn Fn(&Caller, &Request) + Send + Sync>;

pub struct Dispatcher {
    context: Arc<Context>,
    /// The main runtime. Events arrive on a shard's runtime, which is dropped when the shard restarts.
    runtime: Handle,
    user_queues: Arc<UserQueues<Box<Unsent>>>,
    double_taps: DoubleTaps,
    recent_events: RecentEvents,
    presence: PresenceRecorder,
    own_roles: OwnRoles,
    observer: Option<Observer>,
    /// The tasks that are handling interactions and replies.
    pub tasks: TaskTracker,
    /// True once every shard's list of servers is stored.
    pub guilds_listed: watch::Receiver<bool>,
}

impl Dispatcher {
    pub fn new(
        context: Arc<Context>,
        member_actions_per_second: NonZeroU32,
        double_tap_ms: u32,
        observer: Option<Observer>,
    ) -> Arc<Self> {
        let (presence, guilds_listed) = PresenceRecorder::start(context.clone());
        Arc::new(Self {
            context,
            runtime: Handle::current(),
            user_queues: UserQueues::new(member_actions_per_second),
            double_taps: DoubleTaps::new(double_tap_ms),
            recent_events: RecentEvents::default(),
            presence,
            own_roles: OwnRoles::default(),
            observer,
            tasks: TaskTracker::new(),
            guilds_listed,
        })
    }

    /// Never waits, so that events keep their order however serenity schedules its handlers.
    pub(super) fn dispatch(self: &Arc<Self>, event: &Event) {
        match event {
            Event::InteractionCreate(event) => self.on_interaction(&event.interaction),
            Event::MessageCreate(event) => self.on_message(&event.message),
            Event::MessageUpdate(event) if self.context.is_fresh_edit(event) => {
                let mut message = Message::default();
                event.apply_to_message(&mut message);
                self.on_message(&message);
            }
            Event::Ready(event) => self.on_ready(&event.ready),
            _ => {}
        }
        self.presence.record(event);
        self.own_roles.record(&self.context, event);
    }

    /// Every shard sends READY, and again for each new session. Only the first registers the commands.
    fn on_ready(&self, ready: &Ready) {
        let identity = Identity { application: ready.application.id, user: ready.user.id };
        if self.context.identity.set(identity).is_ok() {
            self.runtime.spawn(register_commands(Arc::downgrade(&self.context), identity.application));
            self.runtime.spawn(read_privacy_link(Arc::downgrade(&self.context)));
        }
    }

    fn on_interaction(self: &Arc<Self>, interaction: &Interaction) {
        let Some(Incoming { responder, caller, request, submitted }) = translate::interaction(interaction)
        else {
            return;
        };
        if self.recent_events.is_repeat(responder.id.get()) {
            return;
        }
        // Autocomplete changes nothing and cannot be deferred, so it skips the queue.
        let must_queue = responder.origin != Origin::Autocomplete;
        let slot = caller
            .as_ref()
            .filter(|_| must_queue)
            .and_then(|caller| self.user_queues.join(caller.player.id, responder.source()));
        let is_refused = must_queue && slot.is_none();
        let can_defer = !matches!(request, Request::Button(ButtonId::Control(_, Control::Type, _)));
        let server = caller.as_ref().map_or(ServerId(0), |caller| caller.server);
        let claim = can_defer.then(|| Claim { server, is_report: request.is_report() && !is_refused });
        let (this, language) = (self.clone(), responder.language);
        let task = async move {
            let work = async {
                let Some(caller) = &caller else {
                    return Outcome::private(UserError::NotInServer.message(language));
                };
                if is_refused {
                    return Outcome::private(UserError::TooFast.message(language));
                }
                let handled = match &submitted {
                    Some(message) => {
                        this.context.catch_panic(Box::pin(this.context.submit_message(caller, message))).await
                    }
                    None => this.context.catch_panic(Box::pin(this.handle(caller, request))).await,
                };
                handled.unwrap_or_else(|| Outcome::private(view::error::apology(language)))
            };
            this.context.answer(responder, slot, claim, work).await;
        };
        self.tasks.spawn_on(task, &self.runtime);
    }

    async fn handle(&self, caller: &Caller, request: Request) -> Outcome {
        if let Some(observer) = &self.observer {
            observer(caller, &request);
        }
        if request.has_lasting_effect() && self.double_taps.is_second_half(caller) {
            return Reply::Nothing.into();
        }
        let tapped = if let Request::Button(id) = &request { Some(id.clone()) } else { None };
        let outcome = self.context.app.handle(caller, request, &*self.context).await;
        if let Some(tapped) = tapped {
            self.double_taps.note(caller, &tapped, &outcome.reply);
        }
        outcome
    }

    fn on_message(self: &Arc<Self>, message: &Message) {
        let reply = self.context.read_chat(message);
        let needs_hint = message.edited_timestamp.is_none() && self.own_roles.is_mentioned_in(message);
        let Some(caller) = (reply.is_some() || needs_hint).then(|| chat::author(message)).flatten() else {
            return;
        };
        if self.recent_events.is_repeat(caller.event.get()) {
            return;
        }
        let Some(mut slot) = self.user_queues.join(caller.player.id, None) else { return };
        let (context, message) = (self.context.clone(), Box::new(message.clone()));
        let task = async move {
            slot.wait_for_turn().await;
            let Some(reply) = reply else {
                drop(slot);
                return context.explain_role_mention(&caller).await;
            };
            let answer = context.catch_panic(context.app.handle_chat(&caller, &reply)).await.flatten();
            // Messages to a channel are rate limited, and the member's presses must not wait for that.
            drop(slot);
            if let Some(answer) = answer {
                context.answer_chat(&caller, &message, answer).await;
            }
        };
        self.tasks.spawn_on(task, &self.runtime);
    }
}
