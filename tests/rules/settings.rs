//! The settings file and the environment.

use parbot::config::{ConfigError, Environment, LogFormat, Settings};
use parbot::game::ladder::Level;
use parbot::game::server::Mode;
use parbot::puzzle::{Kind, Rules};
use proptest::prelude::*;
use secrecy::ExposeSecret;

const SAMPLE: &str = "# Größe\ndatabase = \"data/bot.db\"\nlog_format = \"json\"\n\n[ladder.reels]\nmonday = { size = 5, par = [2, 6] }\n";

fn environment(variables: &[(&str, &str)]) -> Environment {
    Environment::new(variables.iter().map(|&(name, value)| (name.to_owned(), value.to_owned()))).unwrap()
}

fn load(bytes: &[u8]) -> Result<Settings, ConfigError> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    Settings::load(Some(file.path()), &Environment::default())
}

fn monday(settings: &Settings) -> String {
    let rung = settings.game.ladder.daily(
        Kind::Reels,
        Level::of("2026-03-02".parse().unwrap()),
        Rules::Classic,
        Mode::Open,
    );
    format!("{} {:?}", rung.board(), rung.pars())
}

#[test]
fn the_file_reads_the_same_however_it_was_saved() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let marked = format!("\u{FEFF}{}", SAMPLE.replace('\n', "\r\n"));
    for bytes in [
        SAMPLE.into(),
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        SAMPLE.replace('\n', "\r").into_bytes(),
        SAMPLE.replace('\n', " \t\n\n  ").into_bytes(),
        SAMPLE.replace(' ', "\u{A0}").into_bytes(),
        SAMPLE.replace("\"json\"", "\" JSON \"").into_bytes(),
    ] {
        let settings = load(&bytes).unwrap();
        assert_eq!((settings.database.to_str(), settings.log_format), (Some("data/bot.db"), LogFormat::Json));
        assert_eq!(monday(&settings), "5 reels, base 10 2..=6");
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    for (text, cause) in [
        (&b"colour = 1"[..], "key colour"),
        (b"database = 7", "key database"),
        (b"database = ''", "key database: it must not be empty"),
        (b"database = 'sqlite://x.db'", "plain path"),
        (b"api_url = 'example.org'", "key api_url"),
        (b"log_format = 'xml'", "\"xml\" is not text or json"),
        (b"log_filter = 'parbot=loud'", "key log_filter"),
        (b"log_filter = 'warning'", "is not error, warn, "),
        (br#"backups.folder = "D:\backups""#, r"key backups.folder: a backslash in it was read as a control"),
        (br#"backups.folder = "\temp""#, r"single quotes, as in 'D:\backups'"),
        (br#"backups.folder = "C:\Users""#, r"single quotes, as in 'D:\backups'"),
        ("database = “my.db”".as_bytes(), "straight single quotes"),
        ("database = '‘my.db’'".as_bytes(), "straight single quotes"),
        (b"database = '$HOME/my.db'", "a variable is not filled in"),
        (b"database = '~otter/my.db'", "which home folder"),
        (b"limits.requests_per_second = 0", "key limits.requests_per_second"),
        (b"ladder.reels.monday.size = 11", "key ladder.reels.monday"),
        (b"ladder.reels.monday.par = [4, 3]", "between 1 and 7"),
        (b"ladder.dots.monday.base = 9", "has no base"),
        (b"ladder.dots.funday = { size = 3, par = [1, 2] }", "no such day"),
        (b"ladder.cube.monday = { size = 3, par = [1, 2] }", "no such puzzle"),
        (b"\n\nDISCORD_TOKEN=hunter2", "line 3"),
        (b"token = 'hunter2'", "key token"),
        (b"# Gr\xF6\xDFe", "not UTF-8"),
        (&vec![b'#'; 2 << 20], "over 1 MiB"),
    ] {
        let message = load(text).unwrap_err().to_string();
        assert!(message.contains(cause) && !message.contains("hunter2"), "{message}");
    }
}

#[test]
fn the_environment_wins_and_the_test_clock_needs_a_stand_in() {
    let parse = |variables| Settings::parse(SAMPLE, "sample", &environment(variables)).unwrap();
    let settings = parse(&[
        ("PARBOT_DATABASE", " \"other.db\"\r"),
        ("PARBOT_LOG_FORMAT", ""),
        ("PARBOT_CLOCK_FILE", "clock"),
    ]);
    assert_eq!(
        (settings.database.to_str(), settings.log_format, settings.clock_file),
        (Some("other.db"), LogFormat::Json, None)
    );
    let settings =
        parse(&[("PARBOT_API_URL", "http://127.0.0.1:3000/api/v10/"), ("PARBOT_CLOCK_FILE", "clock")]);
    assert!(settings.api_url.as_deref() == Some("http://127.0.0.1:3000") && settings.clock_file.is_some());
}

#[test]
fn a_tilde_is_the_home_folder_unless_data_lies_under_a_folder_of_that_name() {
    let folder = tempfile::tempdir().unwrap();
    let database = folder.path().join("Otter’s.db");
    let environment =
        environment(&[("HOME", "/home/otter"), ("PARBOT_DATABASE", database.to_str().unwrap())]);
    let parse = || Settings::parse("backups.folder = '~/safe'", "sample", &environment);
    let settings = parse().unwrap();
    assert_eq!((settings.database, settings.backups.folder), (database, "/home/otter/safe".into()));

    let literal = folder.path().join("~/safe");
    std::fs::create_dir_all(&literal).unwrap();
    std::fs::write(literal.join("parbot-2026-03-02T1000Z.db"), "").unwrap();
    let message = parse().unwrap_err().to_string();
    assert!(message.contains(&format!("move {} there", literal.display())), "{message}");
}

#[test]
fn a_token_is_read_as_it_is_pasted() {
    for pasted in ["abc.def", " abc.def\r\n", "'abc.def'", "Bot abc.def"] {
        assert_eq!(environment(&[("DISCORD_TOKEN", pasted)]).token().unwrap().expose_secret(), "abc.def");
    }
    let message = environment(&[("DISCORD_TOKEN", "abc def")]).token().unwrap_err().to_string();
    assert!(message.contains("one word") && !message.contains("abc"), "{message}");
}

#[test]
fn mutated_files_never_panic() {
    let outcomes: Vec<_> = crate::mutations(&[SAMPLE], 600)
        .iter()
        .map(|text| Settings::parse(text, "sample", &Environment::default()))
        .collect();
    assert!(outcomes.iter().any(Result::is_ok));
    assert!(
        outcomes
            .iter()
            .filter_map(|outcome| outcome.as_ref().err())
            .all(|error| error.to_string().starts_with("sample"))
    );
}

proptest! {
    #![proptest_config(crate::seeded::config())]

    #[test]
    fn any_rung_is_read_as_written_or_refused_by_name(size in 0..13u8, base in 0..13u8, lowest in 0..9u32, highest in 0..20u32) {
        let text = format!("ladder.reels.monday = {{ size = {size}, base = {base}, par = [{lowest}, {highest}] }}");
        match Settings::parse(&text, "sample", &Environment::default()) {
            Ok(settings) => prop_assert_eq!(monday(&settings), format!("{size} reels, base {base} {lowest}..={highest}")),
            Err(error) => prop_assert!(error.to_string().contains("ladder.reels.monday")),
        }
    }
}

#[test]
fn the_web_board_needs_both_settings_and_a_link_that_discord_takes() {
    let web = |addr: &str, url: &str| {
        let variables = environment(&[("PARBOT_WEB_ADDR", addr), ("PARBOT_WEB_URL", url)]);
        Settings::parse("", "file", &variables).map(|it| it.web).map_err(|error| error.to_string())
    };
    assert_eq!(web("", ""), Ok(None));
    for url in ["https://a.example.org", "https://A.Example.org/", " \"https://a.example.org:443/board\" "] {
        let read = web("localhost:8080", url).unwrap().unwrap();
        assert_eq!(
            (read.addr.to_string(), read.url.unwrap()),
            ("127.0.0.1:8080".into(), "https://a.example.org".into())
        );
    }
    let long = format!("https://{}org", "abcdefghi.".repeat(50));
    for (addr, url, cause) in [
        ("0.0.0.0:8080", "", "PARBOT_WEB_URL (key web_url): it is not set"),
        ("", "https://a.example.org", "PARBOT_WEB_ADDR (key web_addr): it is not set"),
        ("8080", "https://a.example.org", "PARBOT_WEB_ADDR: \"8080\" is not an address"),
        ("0.0.0.0:8080", "a.example.org", "is not an origin such as https://"),
        ("0.0.0.0:8080", "http://localhost:8080", "its host has no dot"),
        ("0.0.0.0:8080", "http://0.0.0.0:8080", "0.0.0.0 belongs in PARBOT_WEB_ADDR"),
        ("0.0.0.0:8080", "https://example.org/parbot", "nothing after the host and port"),
        ("0.0.0.0:8080", &long, "its host is too long"),
    ] {
        assert!(web(addr, url).unwrap_err().contains(cause), "{:?}", web(addr, url));
    }
    let file = load(b"web_addr = '127.0.0.1:8080'\nweb_url = 'https://a.example.org'").unwrap();
    assert_eq!(Ok(file.web), web("127.0.0.1:8080", "https://a.example.org"));
}
