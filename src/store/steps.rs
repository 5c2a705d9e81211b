//! Actions that change nothing but their attempt's log, so that those of many attempts can share a statement.

use serde_json::{Value, json};

use super::columns::ms;
use super::{Db, Result, Run};
use crate::game::Time;
use crate::game::action::Action;
use crate::game::attempt::Attempt;
use crate::game::ids::EventId;

pub struct Step(Value);

impl Step {
    /// The action that was last applied to `attempt`.
    pub fn new(attempt: &Attempt, event: EventId, action: &Action, now: Time) -> Self {
        Self(json!([attempt.id.0, attempt.events.len(), event.0, ms(now), action.to_string()]))
    }
}

pub(super) async fn add(db: &mut Db, steps: Vec<Step>) -> Result<()> {
    if steps.is_empty() {
        return Ok(());
    }
    sqlx::query!(
        "INSERT INTO actions (attempt_id, number, event_id, at, action)
         SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4 FROM json_each(?)",
        steps.into_iter().map(|step| step.0).collect::<Value>().to_string()
    )
    .run(db)
    .await
}
