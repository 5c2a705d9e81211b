//! The settings and variables that `docs/operating.md` shows.

use std::path::Path;

use chrono::{Days, NaiveDate};
use parbot::config::{Environment, LogFormat, Settings};
use parbot::game::ladder::Level;
use parbot::game::server::Mode;
use parbot::puzzle::{Kind, Rules};
use secrecy::ExposeSecret;
use tempfile::NamedTempFile;

const MANUAL: &str = include_str!("../../docs/operating.md");
const DEFAULTS: &str = include_str!("../../config/default.toml");

/// A value other than the default for every key outside the ladder.
const CHANGED: &str = r#"
database = "data/own.db"
api_url = "http://127.0.0.1:3000"
health_addr = "127.0.0.1:9090"
log_filter = "parbot=debug"
log_format = "json"

[limits]
requests_per_second = 11
member_actions_per_second = 12
practice_boards_per_minute = 13
"#;

fn file(text: &str) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    file
}

fn environment(variables: &[(&str, &str)]) -> Environment {
    Environment::new(variables.iter().map(|&(name, value)| (name.to_owned(), value.to_owned()))).unwrap()
}

fn load(text: &str, variables: &[(&str, &str)]) -> Settings {
    Settings::load(Some(file(text).path()), &environment(variables)).unwrap()
}

/// The board and the band of par of each day, from Monday on.
fn week(settings: &Settings, kind: Kind) -> [String; 7] {
    let monday = NaiveDate::from_ymd_opt(2026, 3, 2).unwrap();
    std::array::from_fn(|day| {
        let rung = settings.game.ladder.daily(
            kind,
            Level::of(monday + Days::new(day as u64)),
            Rules::Classic,
            Mode::Open,
        );
        format!("{} {:?}", rung.board(), rung.pars())
    })
}

fn limits(settings: &Settings) -> [u32; 3] {
    let limits = settings.limits;
    [limits.requests_per_second, limits.member_actions_per_second, limits.practice_boards_per_minute]
        .map(u32::from)
}

#[test]
fn every_key_variable_and_example_of_the_manual_is_taken() {
    let table = MANUAL.lines().skip_while(|line| !line.starts_with("| Variable | Key"));
    let rows: Vec<Vec<&str>> = table
        .take_while(|line| !line.is_empty())
        .skip(2)
        .map(|row| row.split('|').map(|cell| cell.trim_matches([' ', '`'])).collect())
        .collect();
    assert!(rows.len() > 10);
    for row in rows {
        let (key, default) = (row[2], row[3]);
        if !key.is_empty() && !["", "Off", "Discord"].contains(&default) {
            let is_text = default != "true" && default.parse::<u32>().is_err();
            let line = if is_text { format!("{key} = '{default}'") } else { format!("{key} = {default}") };
            assert_eq!(summary(&load(&line, &[])), summary(&load("", &[])), "{line} is not the default");
        }
        for variable in row[1].split('`').filter(|name| name.starts_with("PARBOT_")) {
            environment(&[(variable, "")]);
        }
    }
    let examples: Vec<&str> =
        MANUAL.split("```toml").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    assert_eq!(
        load(examples[0], &[]).game.ladder.daily(Kind::Reels, Level::Monday, Rules::Nudge, Mode::Open).pars(),
        4..=5
    );
}

fn summary(it: &Settings) -> String {
    format!("{:?}", (&it.database, &it.log_filter, it.log_format, it.tiles, &it.backups, it.limits))
}

#[test]
fn a_whole_copy_of_the_default_file_means_the_defaults() {
    let settings = load(DEFAULTS, &[]);
    assert_eq!(settings.database, Path::new("parbot.db"));
    assert_eq!((settings.api_url.as_deref(), settings.health_addr), (None, None));
    assert_eq!((settings.log_filter.as_str(), settings.log_format), ("info", LogFormat::Text));
    assert_eq!(limits(&settings), [47, 25, 20]);
    assert_eq!(
        week(&settings, Kind::Reels),
        [
            "4 reels, base 10 3..=4",
            "5 reels, base 10 4..=6",
            "6 reels, base 10 6..=8",
            "7 reels, base 10 8..=10",
            "8 reels, base 10 10..=12",
            "10 reels, base 10 12..=19",
            "9 reels, base 9 16..=24",
        ]
    );
    assert_eq!(
        week(&settings, Kind::Dots),
        [
            "3 holes 3..=5",
            "3 holes 6..=7",
            "4 holes 6..=9",
            "3 holes 8..=9",
            "4 holes 10..=13",
            "5 holes 10..=13",
            "5 holes 14..=17",
        ]
    );
}

#[test]
fn every_key_takes_effect() {
    let settings = load(CHANGED, &[]);
    assert_eq!(settings.database, Path::new("data/own.db"));
    assert_eq!(settings.api_url.as_deref(), Some("http://127.0.0.1:3000"));
    assert_eq!(settings.health_addr, "127.0.0.1:9090".parse().ok());
    assert_eq!((settings.log_filter.as_str(), settings.log_format), ("parbot=debug", LogFormat::Json));
    assert_eq!(limits(&settings), [11, 12, 13]);
}

#[test]
fn each_day_of_the_ladder_can_be_set_alone() {
    let days = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
    for (kind, rung, meaning) in [
        (Kind::Reels, "{ size = 3, base = 7, par = [1, 2] }", "3 reels, base 7 1..=2"),
        (Kind::Dots, "{ size = 5, par = [1, 2] }", "5 holes 1..=2"),
    ] {
        let usual = week(&load("", &[]), kind);
        for (index, day) in days.into_iter().enumerate() {
            let mut expected = usual.clone();
            expected[index] = meaning.to_owned();
            assert_eq!(week(&load(&format!("[ladder.{}]\n{day} = {rung}", kind.key()), &[]), kind), expected);
        }
    }
}

#[test]
fn a_day_takes_the_keys_that_it_leaves_out_from_the_built_in_ladder() {
    let settings = load("[ladder.reels]\nwednesday = { par = [2, 3] }\nsunday = { size = 10 }", &[]);
    let [_, _, wednesday, .., sunday] = week(&settings, Kind::Reels);
    assert_eq!([wednesday, sunday], ["6 reels, base 10 2..=3", "10 reels, base 9 16..=24"]);
}

#[test]
fn every_variable_overrides_its_key() {
    let settings = load(
        CHANGED,
        &[
            ("PARBOT_DATABASE", "other.db"),
            ("PARBOT_API_URL", "http://127.0.0.1:4000"),
            ("PARBOT_HEALTH_ADDR", "127.0.0.1:9191"),
            ("RUST_LOG", "warn"),
            ("PARBOT_LOG_FORMAT", "text"),
            ("PARBOT_CLOCK_FILE", "clock.txt"),
        ],
    );
    assert_eq!(settings.database, Path::new("other.db"));
    assert_eq!(settings.api_url.as_deref(), Some("http://127.0.0.1:4000"));
    assert_eq!(settings.health_addr, "127.0.0.1:9191".parse().ok());
    assert_eq!((settings.log_filter.as_str(), settings.log_format), ("warn", LogFormat::Text));
    assert_eq!(settings.clock_file.as_deref(), Some(Path::new("clock.txt")));
}

#[test]
fn parbot_config_names_the_file_unless_the_flag_does() {
    let (named, flagged) = (file("database = 'named.db'"), file("database = 'flagged.db'"));
    let environment = environment(&[("PARBOT_CONFIG", named.path().to_str().unwrap())]);
    let database = |flag| Settings::load(flag, &environment).unwrap().database;
    assert_eq!(database(None), Path::new("named.db"));
    assert_eq!(database(Some(flagged.path())), Path::new("flagged.db"));
}

#[test]
fn the_variables_that_kubernetes_sets_for_a_service_named_parbot_are_ignored() {
    let variables = [("PARBOT_SERVICE_HOST", "127.0.0.1"), ("PARBOT_PORT", "tcp://127.0.0.1:9090")];
    let settings = load("", &variables);
    assert_eq!((settings.api_url, settings.health_addr), (None, None));
}

#[test]
fn the_token_comes_from_a_variable_or_a_file() {
    let token_file = file("abc.def\n");
    for variable in
        [("DISCORD_TOKEN", "abc.def"), ("DISCORD_TOKEN_FILE", token_file.path().to_str().unwrap())]
    {
        assert_eq!(environment(&[variable]).token().unwrap().expose_secret(), "abc.def");
    }
}
