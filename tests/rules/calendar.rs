//! The calendar's rule, over seeded sequences of settings, pauses, erasures, downtime and clock jumps.

use chrono::{Days, NaiveTime, TimeDelta};
use parbot::game::calendar::{Close, PUNCTUAL, Past, SHORTEST_DAILY, Schedule};
use parbot::game::streak::{DayRecord, StreakSummary};
use parbot::game::timeline::{ClockReading, Reached, Timeline};
use parbot::game::{Date, Time};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const ZONES: [&str; 9] =
    ["UTC", "Auckland", "Kiritimati", "Pago Pago", "Berlin", "Havana", "Lord Howe", "Kathmandu", "UTC-12"];

struct Posted {
    record: DayRecord,
    closes_at: Time,
    moved: Option<(Time, Time)>,
    solved: bool,
}

/// One server, run by the calendar and the timeline in the way that the app runs it.
struct World {
    true_time: Time,
    error: TimeDelta,
    timeline: Timeline,
    schedule: Schedule,
    paused: bool,
    /// The date and time of the post that the last change of settings promised.
    promised: Option<(Date, Time)>,
    days: Vec<Posted>,
    rng: ChaCha8Rng,
}

impl World {
    fn now(&self) -> Time {
        self.timeline.reached().time
    }

    fn past(&self) -> Past {
        Past { last: self.days.last().map(|day| (day.record.date, day.closes_at)), used_early: Vec::new() }
    }

    fn change_schedule(&mut self, schedule: Schedule) {
        self.schedule = schedule;
        let now = self.now();
        if let Some(day) = self.open_day() {
            let close = schedule.moving(day.record.date, Close { at: day.closes_at, moved: day.moved }, now);
            (day.closes_at, day.moved) = (close.at, close.moved);
        }
        let next = schedule.opening(&self.past(), now);
        self.promised = Some((next.date, next.due_at)).filter(|_| !self.paused && next.due_at > now);
    }

    /// Runs on to a few seconds after the promised post, as a scheduler is never exactly on time.
    fn wait_for_promised_post(&mut self) {
        let Some((date, due_at)) = self.promised.take() else { return };
        let late = TimeDelta::seconds(self.rng.random_range(1..300));
        self.tick(due_at - self.true_time + late);
        assert_eq!(self.days.last().map(|day| day.record.date), Some(date), "every promised post comes");
    }

    fn open_day(&mut self) -> Option<&mut Posted> {
        let now = self.now();
        self.days.last_mut().filter(|day| now < day.closes_at)
    }

    fn streak(&self) -> u32 {
        let required = self.days.iter().rfind(|day| day.closes_at <= self.now() && day.record.is_required());
        StreakSummary::of(self.days.iter().map(|day| (day.record, day.solved)))
            .current(required.map(|day| day.record.date))
            .current
    }

    /// Lets time pass, and posts what is due.
    fn tick(&mut self, elapsed: TimeDelta) {
        self.true_time += elapsed;
        let before = self.now();
        let now = self.timeline.read(ClockReading {
            clock: self.true_time + self.error,
            elapsed,
            moved: TimeDelta::zero(),
        });
        assert!(
            before <= now && now <= self.true_time + TimeDelta::minutes(2),
            "no day reopens, and none closes early"
        );
        let (last, opening) = (self.past().last, self.schedule.opening(&self.past(), now));
        if self.paused || opening.due_at > now {
            return;
        }
        if let Some((date, promised)) = last {
            assert!(promised <= now, "the last daily stayed open as long as its post said");
            assert!(date < opening.date, "no date comes twice");
            assert!(opening.closes_at - now >= SHORTEST_DAILY - PUNCTUAL);
            assert!(
                opening.date == date + Days::new(1) || self.schedule.zone.date(now) >= opening.date,
                "a date is skipped only once it is past"
            );
        }
        let record = DayRecord {
            date: opening.date,
            posted: true,
            excused: opening.is_short(now),
            downtime: opening.downtime(now, None),
        };
        self.days.push(Posted { record, closes_at: opening.closes_at, moved: None, solved: false });
    }

    /// Makes a change that takes no time, and checks that it leaves the streak and the open daily alone.
    fn change(&mut self, change: impl FnOnce(&mut Self)) {
        let (streak, open) = (self.streak(), self.open_day().map(|day| day.record.date));
        change(self);
        self.tick(TimeDelta::zero());
        assert_eq!(self.streak(), streak);
        assert!(open.is_none() || open == self.open_day().map(|day| day.record.date));
    }

    fn restart(&mut self) {
        self.timeline = Timeline::resume(self.timeline.reached(), self.true_time + self.error);
    }

    fn step(&mut self) {
        let minutes = TimeDelta::minutes(self.rng.random_range(0..24 * 60));
        match self.rng.random_range(0..20) {
            0..5 => {
                let (before, mut schedule) = (self.schedule, self.schedule);
                if self.rng.random() {
                    // Whole hours often leave a daily of exactly the shortest length.
                    schedule.time = NaiveTime::MIN + TimeDelta::hours(minutes.num_hours());
                } else if self.rng.random() {
                    schedule.time = NaiveTime::MIN + minutes;
                } else {
                    schedule.zone = zones().choose(&mut self.rng).copied().unwrap();
                }
                let (past, is_settled) =
                    (self.past(), self.open_day().is_some_and(|day| day.moved.is_none()));
                self.change(|world| world.change_schedule(schedule));
                match self.rng.random_range(0..3) {
                    0 if is_settled => {
                        self.change(|world| world.change_schedule(before));
                        assert_eq!(self.past(), past, "a change that is put back leaves no trace");
                    }
                    1 => self.wait_for_promised_post(),
                    _ => self.tick(TimeDelta::minutes(16)),
                }
            }
            5 => self.change(|world| world.paused = true),
            6..9 => self.change(|world| world.paused = false),
            9 => {
                self.true_time += minutes * 4;
                self.restart();
                self.tick(TimeDelta::zero());
            }
            10..13 => {
                let error =
                    *[TimeDelta::days(365), TimeDelta::hours(3), TimeDelta::hours(-1), TimeDelta::days(-30)]
                        .choose(&mut self.rng)
                        .unwrap();
                self.change(|world| {
                    world.error = error;
                    if error < TimeDelta::zero() && world.rng.random() {
                        world.restart();
                    }
                });
                self.tick(TimeDelta::seconds(2));
                self.error = TimeDelta::zero();
                self.tick(TimeDelta::zero());
            }
            13 if self.rng.random_bool(0.2) => {
                self.days.clear();
                self.tick(TimeDelta::zero());
            }
            _ => {
                for _ in 0..3 {
                    self.tick(minutes / 3);
                    if self.rng.random_bool(0.5)
                        && let Some(day) = self.open_day()
                    {
                        day.solved = true;
                    }
                }
            }
        }
    }
}

fn zones() -> &'static [parbot::game::zone::Zone] {
    static PARSED: std::sync::LazyLock<Vec<parbot::game::zone::Zone>> =
        std::sync::LazyLock::new(|| ZONES.map(|zone| zone.parse().unwrap()).to_vec());
    &PARSED
}

#[test]
fn the_calendars_rule_holds_over_thousands_of_sequences() {
    let mut posted = 0;
    for seed in 0..2_000 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let true_time = "2026-01-01T00:00:00Z".parse::<Time>().unwrap()
            + TimeDelta::minutes(rng.random_range(0..365 * 24 * 60));
        let timeline = Timeline::resume(Reached { time: true_time, leap: None }, true_time);
        let mut world = World {
            true_time,
            error: TimeDelta::zero(),
            timeline,
            schedule: Schedule::default(),
            paused: false,
            promised: None,
            days: Vec::new(),
            rng,
        };
        world.tick(TimeDelta::zero());
        let outcome =
            std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| (0..40).for_each(|_| world.step())));
        assert!(outcome.is_ok(), "seed {seed}");
        posted += world.days.len();
    }
    assert!(posted > 10_000, "{posted}");
}
