//! Typed dates, and what is offered while a member types a date or a zone.

use super::vocabulary::vocabularies;
use crate::app::reply::{Choice, Outcome, Reply};
use crate::app::{App, Result};
use crate::fold;
use crate::game::typed_time::{self, DateError};
use crate::game::zone::Zone;
use crate::game::{Date, Time};
use crate::request::Caller;
use crate::request::error::UserError;
use crate::store::days::{self, Days};
use crate::view::text;

const MOST_CHOICES: usize = 25;

/// A label has no year, so older days would look like newer ones.
const DAYS_OFFERED: u64 = 364;

pub(crate) fn zones(typed: &str) -> Outcome {
    let choice = |zone: &Zone| Choice { label: zone.to_string(), value: zone.to_string() };
    Reply::Choices(Zone::suggest(typed).iter().take(MOST_CHOICES).map(choice).collect()).into()
}

impl App {
    /// The date that a member has typed, or else today's.
    pub(crate) async fn read_date(&self, caller: &Caller, typed: Option<&str>, now: Time) -> Result<Date> {
        let today = self.today(caller.server, now).await?;
        let Some(typed) = typed else { return Ok(today) };
        let date = typed_time::date(typed, today, &vocabularies(caller.language));
        Ok(date.map_err(|error| UserError::Date(typed.to_owned(), error))?)
    }

    /// The server's days that fit what has been typed: those that it reads as, and then the latest.
    pub(crate) async fn suggest_days(
        &self,
        caller: &Caller,
        typed: &str,
        which: Days,
        now: Time,
    ) -> Result<Outcome> {
        let today = self.today(caller.server, now).await?;
        let range = today - chrono::Days::new(DAYS_OFFERED)..=today;
        let mut dates = days::dates(&mut *self.store.read().await?, caller.server, range, which).await?;
        let meant = match typed_time::date(typed, today, &vocabularies(caller.language)) {
            Ok(date) | Err(DateError::WrongWeekday(date)) => vec![date],
            Err(DateError::Ambiguous(first, second)) => vec![first, second],
            Err(DateError::Unreadable) => Vec::new(),
        };
        dates.sort_by_key(|date| !meant.contains(date));
        let typed = fold::bare_text(&fold::plain_text(typed));
        let choice = |date: &Date| {
            let choice = Choice { label: text::day(caller.language, *date), value: date.to_string() };
            let label = fold::bare_text(&choice.label);
            // A lone `2` is the beginning of a day, and not of every ISO date.
            let fits = (typed.trim().len() > 2 && choice.value.starts_with(typed.trim()))
                || typed.split_whitespace().all(|word| label.contains(word));
            (fits || meant.contains(date)).then_some(choice)
        };
        Ok(Reply::Choices(dates.iter().filter_map(choice).take(MOST_CHOICES).collect()).into())
    }
}
