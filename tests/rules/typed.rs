//! Times, dates and zones as people type them, and the calendar that comes of them.

use chrono::{NaiveTime, TimeDelta};
use parbot::app::input::vocabulary::vocabularies;
use parbot::catalogue::Language;
use parbot::game::calendar::Schedule;
use parbot::game::standings::Season;
use parbot::game::typed_time::DateError;
use parbot::game::zone::{Tz, Zone, ZoneError};
use parbot::game::{Date, Time, typed_time};
use parbot::view::text;
use proptest::prelude::*;

fn time_of_day(text: &str) -> Option<NaiveTime> {
    typed_time::time_of_day(text, &vocabularies(Language::ENGLISH))
}

fn read_date(text: &str, today: Date, language: Language) -> Result<Date, DateError> {
    typed_time::date(text, today, &vocabularies(language))
}

fn day(text: &str) -> Date {
    text.parse().unwrap()
}

#[test]
fn times_of_day() {
    for (expected, texts) in [
        ("09:00", &["9am", "9", "09:00", " 9 AM ", "9 a.m.", "9h", "0900", "９：００", "09:00:00"][..]),
        ("21:30", &["21:30", "9:30pm", "9.30 PM", "2130", "21h30", "21 30", "21:30 pm"]),
        ("00:00", &["12am", "midnight", "0:00", "24:00"]),
        ("12:00", &["12pm", "Noon", "12 noon", "12:00 midday"]),
        ("00:00", &["12 midnight", "12 at night", "24h"]),
        (
            "21:00",
            &["9:00 p. m.", "9\u{202F}PM", "21h", "at 9 o’clock in the evening", "9 at night", "٢١:٠٠"],
        ),
        ("", &["9 noon", "9 am pm", "9-10", "9:5", "pm", "24:30"]),
        ("", &["", "25:00", "9:60", "9.5", "13am", "0pm", "-9", "+9", "9:00 UTC", "soon"]),
    ] {
        for text in texts {
            assert_eq!(
                time_of_day(text).map(|time| time.format("%H:%M").to_string()).unwrap_or_default(),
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
        (
            "2025-12-24",
            &[
                "24 Dec",
                "Dec 24",
                "Wednesday 24 December",
                "Wed 24 Dec",
                "24th December",
                "the 24th of Dec.",
                "24/12",
                "20251224",
                "24dec2025",
            ],
        ),
        ("2026-11-29", &["29.11.2026", "11/29/2026", "2026 Nov 29", "Sunday, November 29th, 2026"]),
        ("2025-09-02", &["Tues 2 Sept"]),
        ("2026-04-04", &["04/04/2026"]),
        ("2026-04-03", &["Friday 03/04/2026"]),
        ("2026-01-08", &["tomorrow", "Thursday 8 January"]),
        ("2026-01-06", &["Yesterday"]),
        ("", &["", "01/02/2026", "1.2.26", "2026-02-30", "99999-01-01"]),
    ] {
        for text in texts {
            assert_eq!(
                read_date(text, today, Language::ENGLISH).map(|date| date.to_string()).unwrap_or_default(),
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
        ("America/Sao_Paulo", &["São Paulo", "Sa\u{303}o Paulo", "America/São_Paulo", "Sao Paulo, Brazil"]),
        ("Europe/Zurich", &["Zürich", "Switzerland", "Bern"]),
        ("Asia/Istanbul", &["İstanbul", "ıstanbul", "Istanbul"]),
        ("America/New_York", &["Eastern Time", "eastern standard time"]),
        ("America/Los_Angeles", &["Pacific Time", "Pacific Daylight Time", "pacific time zone"]),
        ("Europe/Berlin", &["Germany", "Munich, Germany", "🇩🇪", "Central European Summer Time"]),
        ("Asia/Kolkata", &["New Delhi", "India Standard Time"]),
        ("Asia/Seoul", &["South Korea"]),
        ("Europe/Madrid", &["Madrid", "Madrid, Spain"]),
        ("America/Puerto_Rico", &["San Juan, Puerto Rico"]),
        ("UTC+05:30", &["UTC+5.30", "UTC+5,5"]),
        ("UTC+05:03", &["UTC+05:03"]),
        ("", &["Munich", "Seattle", "time", ",", "Paris, Texas"]),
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
fn times_and_dates_are_read_in_every_language_whatever_the_members_own() {
    for language in Language::all() {
        for (expected, texts) in [
            (
                "21:00",
                &[
                    "21 Uhr",
                    "um 9 Uhr abends",
                    "a las 9 de la noche",
                    "às 21h",
                    "9 da noite",
                    "午後9時",
                    "２１時",
                ][..],
            ),
            (
                "21:30",
                &["21時30分", "午後9時半", "21 Uhr 30", "21.30 Uhr", "9 y media de la noche", "21h30min"],
            ),
            ("09:05", &["9時5分"]),
            ("12:00", &["meio-dia", "mediodia", "正午", "午後0時"]),
            ("12:30", &["meio-dia e meia"]),
            ("00:00", &["Mitternacht", "午前0時", "24 Uhr", "12 de la noche"]),
            ("", &["halb 10", "午前12時"]),
        ] {
            for text in texts {
                let read = typed_time::time_of_day(text, &vocabularies(language));
                assert_eq!(
                    read.map(|time| time.format("%R").to_string()).unwrap_or_default(),
                    expected,
                    "{text}"
                );
            }
        }
        for (expected, texts) in [
            (
                "2026-12-24",
                &["24 de diciembre", "quinta-feira, 24 de dezembro de 2026", "24. Dezember", "24.12."][..],
            ),
            ("2026-12-24", &["2026年12月24日", "12/24(木)", "木曜日", "gestern", "ayer", "ontem", "昨日"]),
            ("2026-12-23", &["vorgestern", "一昨日", "miercoles"]),
            ("2026-12-21", &["12月21日", "12月21日(月)"]),
            ("2026-03-03", &["mar 3 mar", "3 de março", "3. März"]),
            ("2026-05-01", &["1º de maio"]),
        ] {
            for text in texts {
                assert_eq!(read_date(text, day("2026-12-25"), language), Ok(day(expected)), "{text}");
            }
        }
    }
}

#[test]
fn the_members_language_settles_what_it_can() {
    let read = |text, locale| read_date(text, day("2026-12-25"), Language::of_locale(locale));
    assert_eq!(read("03.04.2026", "de"), Ok(day("2026-04-03")));
    assert!(matches!(read("03/04/2026", "de"), Err(DateError::Ambiguous(..))));
    assert_eq!(read("mar", "es"), Ok(day("2026-12-22")));
    assert_eq!(read("mar", "en"), Err(DateError::Unreadable));
}

#[test]
fn every_example_in_an_error_can_be_read() {
    for language in Language::all() {
        let check = |id, is_read: &dyn Fn(&str) -> bool| {
            let message = language.text(id, Some(&[("text", "")].into_iter().collect()));
            let examples: Vec<&str> = message.split('`').skip(1).step_by(2).collect();
            assert!(!examples.is_empty() && examples.into_iter().all(is_read), "{message}");
        };
        check("error-date", &|text| read_date(text, day("2026-12-25"), language).is_ok());
        check("error-time", &|text| time_of_day(text).is_some());
        check("error-zone", &|text| text.parse::<Zone>().is_ok());
    }
}

fn offered(text: &str) -> Vec<String> {
    let Err(ZoneError::Ambiguous(zones)) = text.parse::<Zone>() else { panic!("{text} raises no question") };
    zones.iter().map(Zone::to_string).collect()
}

#[test]
fn a_zone_with_several_readings_is_a_question() {
    assert_eq!(offered("UTC+5.3"), ["UTC+05:30", "UTC+05:18"]);
    assert_eq!(offered("UTC+5.50"), ["UTC+05:50", "UTC+05:30"]);
    assert_eq!(offered("UTC+5:3"), ["UTC+05:30", "UTC+05:03"]);
    assert_eq!(offered("San Juan"), ["America/Argentina/San_Juan", "America/Puerto_Rico"]);
    assert_eq!(offered("Spain"), ["Europe/Madrid", "Atlantic/Canary"]);
    for text in ["United States", "Seattle, USA"] {
        let zones = offered(text);
        assert!(zones.len() < 10, "{zones:?}");
        for zone in ["America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles"] {
            assert!(zones.iter().any(|offered| offered == zone), "{zones:?}");
        }
    }
}

#[test]
fn every_country_and_capital_in_the_table_leads_to_zones_that_exist() {
    let all = Tz::all();
    for line in include_str!("../../config/countries.txt").lines().filter(|line| !line.starts_with('#')) {
        let [names, capital, zones] = line.split('|').collect::<Vec<_>>()[..] else { panic!("{line}") };
        assert!(zones.split_whitespace().all(|zone| all.iter().any(|tz| tz.name() == zone)), "{line}");
        // A name is compared with every zone, so only the first of each country is tried.
        for name in names.split(';').take(1).chain([capital]).filter(|name| !name.trim().is_empty()) {
            assert_ne!(name.parse::<Zone>(), Err(ZoneError::Unknown), "{name}");
        }
    }
}

#[test]
fn a_zones_own_city_is_a_question_only_if_it_has_a_namesake() {
    let cities = Tz::all().into_iter().filter(|tz| !tz.name().starts_with("Etc/"));
    let cities = cities.filter_map(|tz| Some(tz.name().rsplit_once('/')?.1));
    let asked: std::collections::BTreeSet<&str> =
        cities.filter(|city| city.parse::<Zone>().is_err()).collect();
    // Victoria is also the capital of the Seychelles, and both Australia and Brazil have a West.
    assert_eq!(Vec::from_iter(asked), ["San_Juan", "Victoria", "West"]);
}

#[test]
fn a_date_with_two_readings_or_the_wrong_weekday_is_a_question() {
    let read = |text| read_date(text, day("2026-12-25"), Language::ENGLISH);
    for text in ["03/04/2026", "3.4.2026", "3/4"] {
        assert_eq!(read(text), Err(DateError::Ambiguous(day("2026-04-03"), day("2026-03-04"))), "{text}");
    }
    for text in ["Wednesday 24 December", "Mon 2026-12-24"] {
        assert_eq!(read(text), Err(DateError::WrongWeekday(day("2026-12-24"))), "{text}");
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
        if let Some(time) = time_of_day(&text) {
            assert_eq!(time_of_day(&time.format("%H:%M").to_string()), Some(time));
        }
        if let Ok(date) = read_date(&text, Date::default() + TimeDelta::days(20_500), Language::ENGLISH) {
            assert_eq!(read_date(&date.to_string(), date, Language::ENGLISH), Ok(date));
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
    fn every_printed_date_reads_back(days in 0..3_000i64, ahead in -358..=7i64) {
        let today = day("2026-01-01") + TimeDelta::days(days);
        let date = today + TimeDelta::days(ahead);
        for language in Language::all() {
            for print in [text::day, text::short_day, text::day_with_year] {
                let printed = print(language, date);
                prop_assert_eq!(read_date(&printed, today, language), Ok(date), "{}", printed);
            }
            // A public post is in the server's language, which need not be the reader's.
            let printed = text::day(language, date);
            for reader in Language::all() {
                prop_assert_eq!(read_date(&printed, today, reader), Ok(date), "{}", printed);
            }
        }
    }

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

#[test]
fn weeks_and_months_in_every_language() {
    let (month, week) = (|first| Some(Season::Month(day(first))), |monday| Some(Season::Week(day(monday))));
    let today = day("2027-01-06");
    for (expected, texts) in [
        (
            month("2026-12-01"),
            "December|dec|2026-12|12/2026|Dec 2026|Dezember|diciembre de 2026|dezembro|12月",
        ),
        (month("2026-12-01"), "last month|letzten Monat|el mes pasado|mês passado|先月|2026年12月"),
        (month("2027-01-01"), "January|this month|dieser Monat|este mes|este mês|今月"),
        (month("2025-03-01"), "March 2025|2025-3|im März 2025"),
        (week("2026-12-28"), "Last week|letzte Woche|la semana pasada|semana passada|先週"),
        (week("2027-01-04"), "this week|diese Woche|esta semana|nesta semana|今週"),
        (None, "|12|2026|2026-13|24 Dec|2026-12-24|Monday|today|last week 3|Monday last week|soon"),
    ] {
        for (text, language) in texts.split('|').flat_map(|text| Language::all().map(move |it| (text, it))) {
            assert_eq!(typed_time::span(text, today, &vocabularies(language)), expected, "{text}");
            assert!(expected.is_none() || read_date(text, today, language).is_err(), "{text}");
        }
    }
    assert_eq!(read_date("Monday last week", today, Language::ENGLISH), Err(DateError::Unreadable));
}

#[test]
fn zones_by_the_names_that_they_have_in_the_bots_languages() {
    for (zone, texts) in [
        ("Europe/Berlin", "Deutschland|MEZ|mesz|München, Deutschland"),
        ("Europe/Vienna", "Wien|Österreich|Oesterreich"),
        ("Europe/Zurich", "Schweiz|Zürich"),
        ("Europe/Lisbon", "Lisboa"),
        ("America/Mexico_City", "Ciudad de México|CDMX"),
        ("America/Sao_Paulo", "Horário de Brasília|BRT"),
        ("Asia/Tokyo", "東京|日本|日本時間"),
    ] {
        for text in texts.split('|') {
            assert_eq!(text.parse::<Zone>().map(|zone| zone.to_string()).as_deref(), Ok(zone), "{text}");
        }
    }
    for (native, english) in [("Brasil", "Brazil"), ("España", "Spain"), ("Estados Unidos", "USA")] {
        assert!(matches!(native.parse::<Zone>(), Err(ZoneError::Ambiguous(_))), "{native}");
        assert_eq!(native.parse::<Zone>(), english.parse());
    }
}
