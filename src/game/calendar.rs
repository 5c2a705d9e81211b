//! When a server's dailies open and close.

use chrono::{Days, NaiveTime, TimeDelta};

use super::{Date, Time, zone::Zone};

/// How long before a daily closes its reminders go out.
pub const REMINDER_LEAD: TimeDelta = TimeDelta::hours(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule {
    pub time: NaiveTime,
    pub zone: Zone,
}

impl Default for Schedule {
    fn default() -> Self {
        Self { time: NaiveTime::MIN + TimeDelta::hours(9), zone: Zone::UTC }
    }
}

impl Schedule {
    pub fn opens_at(self, date: Date) -> Time {
        self.zone.instant(date.and_time(self.time))
    }

    /// A daily closes when the next is due.
    pub fn closes_at(self, date: Date) -> Time {
        self.opens_at(date + Days::new(1))
    }

    /// The date of the latest daily that has come due. After downtime only this one is opened.
    pub fn date_due(self, now: Time) -> Date {
        let today = self.zone.date(now);
        // Two steps back are needed only where a clock change skips the evening's post time.
        (0..2)
            .map(|back| today - Days::new(back))
            .find(|&date| self.opens_at(date) <= now)
            .unwrap_or(today - Days::new(2))
    }
}
