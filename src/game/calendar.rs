//! When a server's dailies open and close, whatever is done to its settings.
//!
//! A daily stays open at least until the time that its post gave, unless the change that gave that time is taken back at
//! once. No date comes twice. No daily but a server's first is due with less than [`SHORTEST_DAILY`] to run.

use chrono::{Days, NaiveTime, TimeDelta};

use super::zone::Zone;
use super::{Date, Time};

pub const SHORTEST_DAILY: TimeDelta = TimeDelta::hours(2);
/// A daily that opens within this time of being due counts as opening on time, so that a promised post comes.
pub const PUNCTUAL: TimeDelta = TimeDelta::minutes(15);
/// A change of schedule that is put back within this time leaves no trace.
const TAKEN_BACK_WITHIN: TimeDelta = TimeDelta::minutes(15);
/// A daily that is open for less than this may fall wholly in the night.
const SHORTEST_FAIR_DAILY: TimeDelta = TimeDelta::hours(12);
/// Reminders go out at this time of day, unless it is closer than [`REMINDER_MARGIN`] to the post or the close.
const REMINDER_TIME: NaiveTime = NaiveTime::from_hms_opt(19, 0, 0).unwrap();
const REMINDER_MARGIN: TimeDelta = TimeDelta::hours(2);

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
    /// When it is due, which may be past or still to come.
    pub due_at: Time,
    pub closes_at: Time,
    /// A change of schedule has taken away some of its hours, which may be the only ones in which a member plays.
    pub is_shortened: bool,
}

impl Opening {
    /// The time that players are denied if it opens now. Nobody missed anything before `skipped_until`.
    pub fn downtime(self, now: Time, skipped_until: Option<Time>) -> TimeDelta {
        (now - self.due_at.max(skipped_until.unwrap_or(self.due_at))).max(TimeDelta::zero())
    }

    /// Whether it would be too short to break a streak if it opened now.
    pub fn is_short(self, now: Time) -> bool {
        self.is_shortened || self.closes_at - now < SHORTEST_FAIR_DAILY
    }
}

/// When an open daily closes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Close {
    pub at: Time,
    /// When it was last moved, and from what time.
    pub moved: Option<(Time, Time)>,
}

/// What the calendar needs to know of a server's past.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Past {
    /// The date of the last daily, and when it closes.
    pub last: Option<(Date, Time)>,
    /// Later dates that a wrong clock has used up.
    pub used_early: Vec<Date>,
}

impl Schedule {
    /// The next daily. A server's first is due at once, under the date that its calendar shows.
    pub fn opening(self, past: &Past, now: Time) -> Opening {
        let (mut date, earliest) = match past.last {
            None => (self.zone.date(now), now),
            Some((last, closes_at)) => {
                let earliest = self.closing(last, closes_at);
                (self.date_due(earliest.max(now)).max(last + Days::new(1)), earliest)
            }
        };
        let mut due_at = if past.last.is_some() { earliest.max(self.opens_at(date)) } else { now };
        let start = |due_at: Time| if now - due_at > PUNCTUAL { now } else { due_at };
        while past.used_early.contains(&date)
            || (past.last.is_some() && self.closes_at(date) - start(due_at) < SHORTEST_DAILY)
        {
            date = date + Days::new(1);
            due_at = earliest.max(self.opens_at(date));
        }
        Opening {
            date,
            due_at,
            closes_at: self.closes_at(date),
            is_shortened: past.last.is_some() && due_at > self.opens_at(date),
        }
    }

    /// What becomes of an open daily's close when a server changes to this schedule.
    pub fn moving(self, date: Date, close: Close, now: Time) -> Close {
        let promised =
            close.moved.filter(|&(at, _)| now - at <= TAKEN_BACK_WITHIN).map_or(close.at, |(_, from)| from);
        match self.closing(date, promised).max(now) {
            at if at == close.at => close,
            at => Close { at, moved: Some((now, promised)) },
        }
    }

    fn closing(self, date: Date, promised: Time) -> Time {
        promised.max(self.closes_at(date))
    }

    /// When the reminders of a daily go out: on its last evening that leaves a margin on each side and has not passed,
    /// or else that margin before the close.
    pub fn reminder_time(self, opened_at: Time, closes_at: Time, now: Time) -> Time {
        let (earliest, latest) = ((opened_at + REMINDER_MARGIN).max(now), closes_at - REMINDER_MARGIN);
        let evening =
            |back| self.zone.instant((self.zone.date(latest) - Days::new(back)).and_time(REMINDER_TIME));
        (0..2).map(evening).find(|at| (earliest..=latest).contains(at)).unwrap_or(latest)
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
        let last = latest.map(|date| date.parse().unwrap()).map(|date| (date, schedule.closes_at(date)));
        let opening = schedule.opening(&Past { last, ..Past::default() }, now.parse().unwrap());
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
        let opened = opening(Schedule::default(), Some("2026-03-02"), "2026-03-06T06:00:00Z");
        assert_eq!(opened, "2026-03-05 from 05 09:00 to 06 09:00");
    }

    #[test]
    fn a_daily_with_under_two_hours_to_run_is_passed_over() {
        let opened = opening(Schedule::default(), Some("2026-03-02"), "2026-03-06T08:22:00Z");
        assert_eq!(opened, "2026-03-06 from 06 09:00 to 07 09:00");
    }

    #[test]
    fn a_daily_is_short_if_a_change_cuts_it_or_it_opens_with_under_twelve_hours_left() {
        let time = |text: &str| text.parse::<Time>().unwrap();
        let is_short = |last_close: &str, now: &str| {
            let past =
                Past { last: Some(("2026-03-02".parse().unwrap(), time(last_close))), ..Past::default() };
            Schedule::default().opening(&past, time(now)).is_short(time(now))
        };
        assert!(!is_short("2026-03-03T09:00:00Z", "2026-03-03T21:00:00Z"));
        assert!(is_short("2026-03-03T09:00:00Z", "2026-03-03T21:01:00Z"));
        assert!(is_short("2026-03-03T09:30:00Z", "2026-03-03T09:30:00Z"));
    }

    #[test]
    fn a_date_never_comes_twice() {
        let opened = opening(Schedule::default(), Some("2026-03-02"), "2026-03-02T10:00:00Z");
        assert_eq!(opened, "2026-03-03 from 03 09:00 to 04 09:00");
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
