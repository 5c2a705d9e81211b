//! Answers one interaction in time, so that a player is charged only for what they were shown.
//!
//! A tap that has to wait is acknowledged first, and is not applied at all if that fails. Of several boards
//! that wait to be sent, only the newest is. What a failed answer would have shown is taken back, unless
//! Discord turns out to have it.

use std::pin::{Pin, pin};
use std::time::Duration;

use backon::{ConstantBuilder, Retryable};
use futures_util::FutureExt;
use serenity::http::Request;
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::Context;
use super::places::Claim;
use super::responder::{Origin, Responder};
use super::rest::{RestError, code};
use super::user_queue::QueueSlot;
use crate::app::reply::{Outcome, PendingEffect, Reply};
use crate::game::ids::ScreenId;
use crate::monitor::AnswerOutcome;
use crate::view;

/// Discord allows three seconds, so this leaves two for the deferral to reach it.
const DEFER_AFTER: Duration = Duration::from_secs(1);
/// A form or a list of choices cannot follow a deferral, so it is given as long as there is any hope.
const LAST_CHANCE: Duration = Duration::from_millis(2_500);
/// A tap that has waited this long for an earlier one is acknowledged, which frees the client's buttons.
const ACKNOWLEDGE_AFTER: Duration = Duration::from_millis(250);
/// Under a steady stream of taps, a board is still sent this often.
const MAX_UNSENT: Duration = Duration::from_secs(1);
/// The member's next request waits for these, so they are bounded.
const PROBE_TIME: Duration = Duration::from_secs(4);
const EDIT_TIME: Duration = Duration::from_secs(20);
const RETRY_BACKOFF: ConstantBuilder =
    ConstantBuilder::new().with_delay(Duration::from_millis(500)).without_max_times();

/// A reply to an interaction that has been acknowledged, with all that depends on its being shown.
pub struct Unsent {
    responder: Responder,
    reply: Reply,
    effects: Vec<PendingEffect>,
    since: Instant,
}

/// The box keeps a slot small, as hundreds may wait and few are handed anything.
pub type Slot = QueueSlot<Box<Unsent>>;

impl Context {
    /// Runs `work` in the member's turn, and sends its outcome. There is no `claim` if that may be a form.
    pub(super) async fn answer(
        &self,
        responder: Responder,
        mut slot: Option<Slot>,
        claim: Option<Claim>,
        work: impl Future<Output = Outcome>,
    ) {
        let claim = claim.filter(|_| responder.origin != Origin::Autocomplete);
        let can_defer = claim.is_some();
        let defer_at = responder.arrived + if can_defer { DEFER_AFTER } else { LAST_CHANCE };
        let mut deferral = None;
        let mut earlier = None;
        if let Some(slot) = &mut slot {
            let is_tap = can_defer && responder.source().is_some();
            let limit = if is_tap { responder.arrived + ACKNOWLEDGE_AFTER } else { defer_at };
            self.defer_if_slow(&responder, &mut deferral, limit, pin!(slot.wait_for_turn())).await;
            earlier = slot.take_handover();
        }
        // An answer that cannot follow a deferral would be lost by waiting, so it needs no place.
        let mut place = match claim {
            Some(claim) => Some(
                self.defer_if_slow(&responder, &mut deferral, defer_at, pin!(self.places.take(claim))).await,
            ),
            None => None,
        };
        let report_turn = place.as_mut().and_then(|place| place.report_turn.take());
        let work = work.inspect(move |_| drop(report_turn));
        // Boxed, so that the interactions that still wait do not each hold room for all of this.
        Box::pin(self.answer_in_turn(responder, slot, earlier.map(|it| *it), deferral, defer_at, work)).await;
    }

    /// `deferral` is whether Discord accepted one, if one was sent.
    async fn answer_in_turn(
        &self,
        responder: Responder,
        slot: Option<Slot>,
        earlier: Option<Unsent>,
        mut deferral: Option<bool>,
        defer_at: Instant,
        work: impl Future<Output = Outcome>,
    ) {
        if deferral == Some(false) {
            // The member saw the interaction fail, so it does nothing.
            return self.send_or_hand_over(earlier, slot).await;
        }

        let Outcome { reply, effect } =
            self.defer_if_slow(&responder, &mut deferral, defer_at, pin!(work)).await;
        let replaces = matches!(reply, Reply::Replace(_));
        let mut own = Unsent { responder, reply, effects: Vec::from_iter(effect), since: Instant::now() };
        if deferral.is_none() {
            match self.answer_at_once(&own, defer_at).await {
                Some(shown) => {
                    return self.send_or_hand_over(earlier.filter(|_| !(shown && replaces)), slot).await;
                }
                None => deferral = Some(self.defer(&own.responder).await),
            }
        }
        if deferral == Some(false) {
            self.settle(&own.effects, Err(own.reply.screen())).await;
            return self.send_or_hand_over(earlier, slot).await;
        }
        match earlier {
            Some(earlier) if replaces => {
                own.effects.splice(0..0, earlier.effects);
                own.since = earlier.since;
            }
            Some(earlier) => self.send_deferred(earlier).await,
            None => {}
        }
        self.send_or_hand_over(Some(own), slot).await;
    }

    /// Awaits `step`, and defers the answer if it is not done by `limit` and no deferral has been sent.
    async fn defer_if_slow<T>(
        &self,
        responder: &Responder,
        deferral: &mut Option<bool>,
        limit: Instant,
        mut step: Pin<&mut impl Future<Output = T>>,
    ) -> T {
        if deferral.is_some() || responder.origin == Origin::Autocomplete {
            return step.await;
        }
        if let Ok(done) = timeout_at(limit, &mut step).await {
            return done;
        }
        // The step may hold the database's writer or a position in a queue, so it goes on while the deferral is sent.
        let (accepted, done) = tokio::join!(Box::pin(self.defer(responder)), step);
        *deferral = Some(accepted);
        done
    }

    /// Returns whether Discord accepted the deferral.
    async fn defer(&self, responder: &Responder) -> bool {
        self.send_callback(responder, responder.deferral()).await.is_ok() || self.has_answer(responder).await
    }

    /// Whether a first answer was shown although its call failed, which happens even with an unknown interaction.
    async fn has_answer(&self, responder: &Responder) -> bool {
        matches!(timeout(PROBE_TIME, self.rest.call(responder.probe())).await, Ok(Ok(_)))
    }

    async fn send_callback(&self, responder: &Responder, request: Request<'_>) -> Result<(), RestError> {
        let result = self.rest.callback(request).await;
        let outcome = match &result {
            Ok(()) => AnswerOutcome::Delivered,
            Err(RestError::Limited(_) | RestError::Refused { code: code::UNKNOWN_INTERACTION, .. }) => {
                AnswerOutcome::Late
            }
            Err(_) => AnswerOutcome::Failed,
        };
        self.monitor.answered(outcome, responder.arrived.elapsed());
        result.inspect_err(
            |error| tracing::warn!(%error, interaction = %responder.id, "an answer was not delivered"),
        )
    }

    /// Sends a reply as the first answer, and returns whether it was shown. Returns `None`, having sent nothing,
    /// if its file might make it late.
    async fn answer_at_once(
        &self,
        Unsent { responder, reply, effects, .. }: &Unsent,
        defer_at: Instant,
    ) -> Option<bool> {
        if reply.message().is_some_and(|message| message.document.is_some()) {
            return None;
        }
        let request = timeout_at(defer_at, responder.initial_response(reply.clone())).await.ok()?;
        let sent_after = responder.arrived.elapsed();
        let mut result = self.send_callback(responder, request).await;
        for is_last in [false, true] {
            let Some(again) = self.after_refusal(&result, reply, is_last) else { break };
            result = self.send_callback(responder, responder.initial_response(again).await).await;
        }
        let shown_after = match result {
            Ok(()) => Some(responder.arrived.elapsed()),
            Err(error) if error.is_malformed() => {
                let apology = Reply::Private(view::error::apology(responder.language));
                self.rest.callback(responder.initial_response(apology).await).await.ok();
                None
            }
            Err(_) if effects.is_empty() => None,
            Err(_) => self.has_answer(responder).await.then_some(sent_after),
        };
        self.settle(effects, shown_after.ok_or_else(|| reply.screen())).await;
        Some(shown_after.is_some())
    }

    /// Leaves a board to the next tap on the same message, if one waits, and otherwise sends it.
    async fn send_or_hand_over(&self, unsent: Option<Unsent>, slot: Option<Slot>) {
        let Some(unsent) = unsent else { return };
        let is_recent_board =
            matches!(unsent.reply, Reply::Replace(_)) && unsent.since.elapsed() < MAX_UNSENT;
        match slot {
            Some(slot) if is_recent_board && slot.next_is_on_same_message() => slot.hand_over(unsent.into()),
            // The slot is held until this is sent, so that a later answer cannot overtake it.
            _slot => self.send_deferred(unsent).await,
        }
    }

    async fn send_deferred(&self, Unsent { responder, reply, effects, .. }: Unsent) {
        let Some(request) = responder.deferred_response(reply.clone()).await else { return };
        let give_up_at = Instant::now() + EDIT_TIME;
        let is_worth_it = |error: &RestError| error.may_pass() && Instant::now() < give_up_at;
        let send = || self.rest.call(request.clone());
        let mut result = send.retry(RETRY_BACKOFF).sleep(sleep).when(is_worth_it).await;
        for is_last in [false, true] {
            if let Some(again) = self.after_refusal(&result, &reply, is_last)
                && let Some(request) = responder.deferred_response(again).await
            {
                result = self.rest.call(request).await;
            }
        }
        if let Err(error) = &result {
            tracing::warn!(%error, interaction = %responder.id, "a deferred answer was not delivered");
            let apology = Reply::Private(view::error::apology(responder.language));
            if error.is_malformed()
                && let Some(apology) = responder.deferred_response(apology).await
            {
                self.rest.call(apology).await.ok();
            }
        }
        self.settle(&effects, result.map(|_| responder.arrived.elapsed()).map_err(|_| reply.screen())).await;
    }

    /// What to send next if Discord has refused a button's emoji, or a message with a link.
    ///
    /// It now and then refuses a valid emoji, so only the last try has standard ones. The tile may also have been
    /// deleted, so the tiles are checked. Which links it refuses is not documented, so any other cause is laid to the link.
    fn after_refusal<T>(&self, result: &Result<T, RestError>, reply: &Reply, is_last: bool) -> Option<Reply> {
        let error @ RestError::Refused { field, .. } = result.as_ref().err()? else { return None };
        let mut again = reply.clone();
        let (Reply::Private(message) | Reply::Replace(message) | Reply::Public(message)) = &mut again else {
            return None;
        };
        let has_emoji = message.rows.iter().flatten().any(|button| button.emoji.is_some());
        if has_emoji && field.as_ref().is_some_and(|field| field.contains("emoji")) {
            if is_last {
                self.tiles_in_doubt.notify_one();
                view::tiles::use_standard_emoji(message);
            }
        } else if error.is_malformed() && message.link.is_some() && !is_last {
            tracing::warn!(%error, "a board is sent again without its link; check PARBOT_WEB_URL");
            message.remove_link();
        } else {
            return None;
        }
        Some(again)
    }

    /// `shown` is how long the reply took, or else the screen that it would have shown.
    async fn settle(&self, effects: &[PendingEffect], shown: Result<Duration, ScreenId>) {
        let settled = match shown {
            _ if effects.is_empty() => Ok(()),
            Ok(took) => self.app.note_shown(effects, took).await,
            Err(screen) => self.app.note_not_shown(effects, screen).await,
        };
        if let Err(error) = settled {
            tracing::error!(%error, "could not store what became of an answer");
        }
    }
}
