//! When a server's dailies open and close.

use chrono::{Days, NaiveTime, TimeDelta};

use super::zone::Zone;
use super::{Date, Time};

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

/// The date and times of a daily that is about to open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    pub date: Date,
    /// When it should have opened. Any time since then counts as downtime.
    pub due_at: Time,
    pub closes_at: Time,
}

impl Schedule {
    /// The daily to open now. A server's first one opens at once, under the date that its calendar shows.
    pub fn opening(self, latest: Option<Date>, now: Time) -> Opening {
        let (date, due_at) = match latest {
            None => (self.zone.date(now), now),
            Some(latest) => {
                // A zone's rules can change between releases, and a date must never come twice.
                let date = self.date_due(now).max(latest + Days::new(1));
                (date, self.opens_at(date).min(now))
            }
        };
        Opening { date, due_at, closes_at: self.closes_at(date) }
    }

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

#[cfg(test)]
mod tests {
    use super::*;

    fn schedule(time: &str, zone: &str) -> Schedule {
        Schedule { time: time.parse().unwrap(), zone: zone.parse().unwrap() }
    }

    fn opening(schedule: Schedule, latest: Option<&str>, now: &str) -> String {
        let opening = schedule.opening(latest.map(|date| date.parse().unwrap()), now.parse().unwrap());
        let time = |time: Time| time.format("%d %H:%M");
        format!("{} from {} to {}", opening.date, time(opening.due_at), time(opening.closes_at))
    }

    #[test]
    fn a_first_daily_opens_at_once_and_closes_at_tomorrows_post_time() {
        let opened = opening(Schedule::default(), None, "2026-03-02T07:00:00Z");
        assert_eq!(opened, "2026-03-02 from 02 07:00 to 03 09:00");
    }

    #[test]
    fn after_downtime_only_the_latest_daily_opens() {
        let opened = opening(Schedule::default(), Some("2026-03-02"), "2026-03-06T08:00:00Z");
        assert_eq!(opened, "2026-03-05 from 05 09:00 to 06 09:00");
    }

    #[test]
    fn a_date_never_comes_twice() {
        let opened = opening(Schedule::default(), Some("2026-03-02"), "2026-03-02T10:00:00Z");
        assert_eq!(opened, "2026-03-03 from 02 10:00 to 04 09:00");
    }

    #[test]
    fn a_post_time_that_the_clocks_skip_or_repeat_comes_once() {
        let berlin = schedule("02:30:00", "Europe/Berlin");
        let opens_at = |date: &str| berlin.opens_at(date.parse().unwrap()).to_rfc3339();
        assert_eq!(opens_at("2026-03-29"), "2026-03-29T01:00:00+00:00");
        assert_eq!(opens_at("2026-10-25"), "2026-10-25T00:30:00+00:00");
    }

    #[test]
    fn the_date_is_the_servers_own() {
        let auckland = schedule("09:00:00", "Pacific/Auckland");
        let opened = opening(auckland, Some("2026-03-02"), "2026-03-02T20:00:00Z");
        assert_eq!(opened, "2026-03-03 from 02 20:00 to 03 20:00");
    }
}
