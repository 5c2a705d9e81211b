//! Times, dates and zones as people type them, and the calendar that comes of them.

use chrono::{NaiveTime, TimeDelta};
use parbot::game::calendar::Schedule;
use parbot::game::zone::{Tz, Zone};
use parbot::game::{Date, Time, typed_time};
use proptest::prelude::*;

#[test]
fn times_of_day() {
    for (expected, texts) in [
        ("09:00", &["9am", "9", "09:00", " 9 AM ", "9 a.m.", "9h", "0900", "９：００", "09:00:00"][..]),
        ("21:30", &["21:30", "9:30pm", "9.30 PM", "2130", "21h30", "21 30", "21:30 pm"]),
        ("00:00", &["12am", "midnight", "0:00", "24:00"]),
        ("12:00", &["12pm", "Noon"]),
        ("", &["", "25:00", "9:60", "9.5", "13am", "0pm", "-9", "+9", "9:00 UTC", "soon"]),
    ] {
        for text in texts {
            assert_eq!(
                typed_time::time_of_day(text)
                    .map(|time| time.format("%H:%M").to_string())
                    .unwrap_or_default(),
                expected,
                "{text}"
            );
        }
    }
}

#[test]
fn dates() {
    let today = "2026-01-07".parse().unwrap();
    for (expected, texts) in [
        (
            "2026-01-05",
            &["2026-01-05", "2026/1/5", "5 Jan", "January 5, 2026", "Monday", "mon", "5 JANUARY 2026"][..],
        ),
        ("2025-12-24", &["24 Dec", "Dec 24"]),
        ("2026-01-06", &["Yesterday"]),
        ("", &["", "01/02/2026", "1.2.26", "2026-02-30", "99999-01-01"]),
    ] {
        for text in texts {
            assert_eq!(
                typed_time::date(text, today).map(|date| date.to_string()).unwrap_or_default(),
                expected,
                "{text}"
            );
        }
    }
}

#[test]
fn zones() {
    for (expected, texts) in [
        ("Europe/Berlin", &["Europe/Berlin", "europe/berlin", " Berlin ", "CET", "cest"][..]),
        ("America/New_York", &["new york", "New_York", "EST", "america/new york"]),
        ("UTC", &["utc", "GMT", "Z"]),
        ("UTC+02:00", &["UTC+2", "gmt + 2", "+02:00", "UTC+0200"]),
        ("UTC-03:30", &["UTC−3:30", "utc-3.5", "-0330"]),
        ("", &["", "IST", "CST", "Narnia", "UTC+15", "UTC+", "UTC++2"]),
    ] {
        for text in texts {
            assert_eq!(
                text.parse::<Zone>().map(|zone| zone.to_string()).unwrap_or_default(),
                expected,
                "{text}"
            );
        }
    }
}

#[test]
fn mutated_input_never_panics_and_what_is_stored_parses_back() {
    let samples = [
        "9:30 p.m.",
        "0930",
        "UTC+5:30",
        "gmt-0330",
        "Europe/Berlin",
        "utc",
        "Etc/GMT+2",
        "2026-03-02",
        "2 Mar",
    ];
    for text in crate::mutations(&samples, 1_500) {
        if let Ok(zone) = text.parse::<Zone>() {
            assert_eq!(zone.to_string().parse(), Ok(zone), "{text}");
        }
        if let Some(time) = typed_time::time_of_day(&text) {
            assert_eq!(typed_time::time_of_day(&time.format("%H:%M").to_string()), Some(time));
        }
        if let Some(date) = typed_time::date(&text, Date::default() + TimeDelta::days(20_500)) {
            assert_eq!(typed_time::date(&date.to_string(), date), Some(date));
        }
    }
}

#[test]
fn every_zone_that_can_be_chosen_reads_back_as_itself() {
    // A member who types MST is asked whether they mean Denver or Phoenix, so that name is never stored.
    for tz in Tz::all().into_iter().filter(|tz| tz.name() != "MST") {
        let zone = tz.name().parse::<Zone>().unwrap_or_else(|error| panic!("{tz:?}: {error:?}"));
        assert_eq!(zone.to_string().parse(), Ok(zone));
    }
}

proptest! {
    #![proptest_config(crate::seeded::config())]

    #[test]
    fn at_any_moment_exactly_one_daily_is_open(zone in prop::sample::select(Tz::all()), minute in 0..1_440i64, day in 0..358i64) {
        let schedule = Schedule { time: NaiveTime::MIN + TimeDelta::minutes(minute), zone: Zone::Named(zone) };
        for hours in (0..7 * 24).step_by(5) {
            let now = "2026-01-01T00:00:00Z".parse::<Time>().unwrap() + TimeDelta::days(day) + TimeDelta::hours(hours);
            let date = schedule.date_due(now);
            prop_assert!(schedule.opens_at(date) <= now && now < schedule.closes_at(date));
        }
    }
}
