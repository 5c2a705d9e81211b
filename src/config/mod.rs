//! Settings: the built-in defaults, then a TOML file, then the environment.

mod environment;
mod ladder;
mod path;

use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

pub use environment::Environment;
use figment::Figment;
use figment::providers::{Format, Toml};
use secrecy::SecretString;
use serde::Deserialize;
use tracing_subscriber::EnvFilter;
use tracing_subscriber::filter::LevelFilter;

use crate::app::GameSettings;
use crate::discord::rest::Access;
use crate::puzzle::quote;
use crate::store::backups::BackupSettings;
use crate::web::WebSettings;
use crate::{encoding, fold};

const DEFAULTS: &str = include_str!("../../config/default.toml");
const MAX_FILE_BYTES: u64 = 1 << 20;

#[derive(Debug, thiserror::Error)]
#[error("{place}: {problem}")]
pub struct ConfigError {
    /// The file, key or variable at fault.
    place: String,
    problem: String,
}

impl ConfigError {
    fn new(place: impl ToString, problem: impl ToString) -> Self {
        Self { place: place.to_string(), problem: problem.to_string() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogFormat {
    Text,
    Json,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Limits {
    pub requests_per_second: NonZeroU32,
    pub member_actions_per_second: NonZeroU32,
    pub practice_boards_per_minute: NonZeroU32,
    pub double_tap_ms: u32,
}

/// The settings as a file holds them.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    database: String,
    api_url: String,
    health_addr: String,
    web_addr: String,
    web_url: String,
    log_filter: String,
    log_format: String,
    tiles: bool,
    backups: BackupSettings,
    limits: Limits,
    ladder: ladder::Written,
    nudge_ladder: ladder::Written,
}

#[derive(Clone, Debug)]
pub struct Settings {
    pub database: PathBuf,
    pub api_url: Option<String>,
    pub health_addr: Option<SocketAddr>,
    pub web: Option<WebSettings>,
    pub log_filter: String,
    pub log_format: LogFormat,
    pub tiles: bool,
    pub backups: BackupSettings,
    pub limits: Limits,
    pub game: GameSettings,
    /// A file that holds the time, for tests of the real binary. It is ignored without `api_url`.
    pub clock_file: Option<PathBuf>,
}

fn read_small_file(path: &Path) -> Result<String, ConfigError> {
    if path.is_dir() {
        return Err(ConfigError::new(path.display(), "it is a folder, and must be a text file"));
    }
    if path.metadata().is_ok_and(|file| file.len() > MAX_FILE_BYTES) {
        return Err(ConfigError::new(
            path.display(),
            "the file is over 1 MiB, which is too large to be settings",
        ));
    }
    let text = encoding::read_text(path).map_err(|error| ConfigError::new(path.display(), error))?;
    Ok(fold::plain_spacing(&text))
}

/// A tab or a line break at the start stays, as it is what `\temp` or `\new` was read as.
fn trimmed(value: &str) -> &str {
    value.trim_end().trim_start_matches(|c: char| c.is_whitespace() && !c.is_control())
}

fn origin(text: &str) -> Result<String, &'static str> {
    let url = reqwest::Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    // People paste the whole API address, of which the bot adds the end itself.
    let url = url.filter(|url| {
        matches!(url.path().trim_end_matches('/'), "" | "/api" | "/api/v10") && url.query().is_none()
    });
    url.filter(|url| url.username().is_empty())
        .map(|url| url.origin().ascii_serialization())
        .ok_or("an origin such as http://127.0.0.1:3000")
}

/// Discord refuses a whole message whose link has no dot in its host, or is longer than 512 characters. A host has at most
/// 253, which leaves room for the token.
fn public_origin(text: &str) -> Result<String, &'static str> {
    let url = reqwest::Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url = url.ok_or("an origin such as https://parbot.example.org")?;
    let is_plain = matches!(url.path().trim_end_matches('/'), "" | "/board") && url.username().is_empty();
    match url.host_str().unwrap_or_default() {
        _ if !is_plain || url.query().is_some() || url.fragment().is_some() => {
            Err("an origin such as https://parbot.example.org, with nothing after the host and port")
        }
        "0.0.0.0" => Err("an address that a browser can open; 0.0.0.0 belongs in PARBOT_WEB_ADDR"),
        host if !host.trim_matches('.').contains('.') => {
            Err("a link that Discord takes, as its host has no dot")
        }
        host if host.len() > 253 => Err("a link that Discord takes, as its host is too long"),
        _ => Ok(url.origin().ascii_serialization()),
    }
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    text.replace("localhost:", "127.0.0.1:").parse().map_err(|_| "an address and port such as 127.0.0.1:9090")
}

fn log_format(text: &str) -> Result<LogFormat, &'static str> {
    match text.to_lowercase().as_str() {
        "text" => Ok(LogFormat::Text),
        "json" => Ok(LogFormat::Json),
        _ => Err("text or json"),
    }
}

fn log_filter(text: &str) -> Result<String, &'static str> {
    // The library takes a lone word that is no level, such as `warning`, for the name of a module.
    let is_meant =
        |part: &&str| part.contains('=') || part.starts_with("parbot") || part.parse::<LevelFilter>().is_ok();
    let parts: Vec<&str> = text.split(',').map(str::trim).collect();
    Some(parts.join(","))
        .filter(|filter| parts.iter().all(is_meant) && EnvFilter::builder().parse(filter).is_ok())
        .ok_or("error, warn, info, debug, trace, off or a tracing filter such as info,parbot=debug")
}

impl Settings {
    /// Reads the file that `--config` or `PARBOT_CONFIG` names, if either does.
    pub fn load(file: Option<&Path>, environment: &Environment) -> Result<Self, ConfigError> {
        let file = match file {
            Some(file) => Some(file.to_owned()),
            None => environment.file("PARBOT_CONFIG")?,
        };
        match file {
            Some(path) => Self::parse(&read_small_file(&path)?, &path.display().to_string(), environment),
            None => Self::parse("", "the built-in settings", environment),
        }
    }

    pub fn parse(toml: &str, source: &str, environment: &Environment) -> Result<Self, ConfigError> {
        let written: Written =
            Figment::from(Toml::string(DEFAULTS)).merge(Toml::string(toml)).extract().map_err(|error| {
                let key = if error.path.is_empty() {
                    String::new()
                } else {
                    format!(", key {}", error.path.join("."))
                };
                // A syntax error quotes its line, which could be a token that was pasted into the wrong file.
                let problem = error.kind.to_string();
                let (quoted, mut lines): (Vec<&str>, Vec<&str>) =
                    problem.lines().partition(|line| line.contains('|'));
                if quoted.iter().any(|line| line.contains(['\\', '“', '„', '‘'])) {
                    lines.push(path::HOW_TO_WRITE);
                }
                ConfigError::new(format!("{source}{key}"), lines.join(": "))
            })?;
        let own_file = Figment::from(Toml::string(toml));
        let layers = Layers { source, environment };
        let api_url = layers.read("api_url", &written.api_url, "PARBOT_API_URL", origin)?;
        let (place, database) = layers.find("database", &written.database, "PARBOT_DATABASE");
        let database = match database {
            "" => Err("it must not be empty".to_owned()),
            text if text.starts_with("sqlite:") || text == ":memory:" => {
                Err(format!("{} is not the plain path of a file, such as parbot.db", quote(text)))
            }
            text => path::read(text, Path::new(""), environment.home().as_deref()),
        }
        .map_err(|problem| ConfigError::new(place, problem))?;
        let folder = written.backups.folder.to_string_lossy();
        let (place, folder) = layers.find("backups.folder", &folder, "PARBOT_BACKUP_FOLDER");
        let folder = path::read(folder, &database.with_file_name(""), environment.home().as_deref())
            .map_err(|problem| ConfigError::new(place, problem))?;
        let web = match (
            layers.read("web_addr", &written.web_addr, "PARBOT_WEB_ADDR", address)?,
            layers.read("web_url", &written.web_url, "PARBOT_WEB_URL", public_origin)?,
        ) {
            (Some(addr), url @ Some(_)) => Some(WebSettings { addr, url }),
            (None, None) => None,
            (addr, _) => {
                let missing = if addr.is_none() {
                    "PARBOT_WEB_ADDR (key web_addr)"
                } else {
                    "PARBOT_WEB_URL (key web_url)"
                };
                let problem = "it is not set; the web board needs both where to listen and its public origin";
                return Err(ConfigError::new(missing, problem));
            }
        };
        Ok(Self {
            database,
            web,
            clock_file: environment.get("PARBOT_CLOCK_FILE").filter(|_| api_url.is_some()).map(PathBuf::from),
            api_url,
            health_addr: layers.read("health_addr", &written.health_addr, "PARBOT_HEALTH_ADDR", address)?,
            log_filter: layers
                .read("log_filter", &written.log_filter, "RUST_LOG", log_filter)?
                .unwrap_or_default(),
            log_format: layers
                .read("log_format", &written.log_format, "PARBOT_LOG_FORMAT", log_format)?
                .unwrap_or(LogFormat::Text),
            tiles: written.tiles,
            backups: BackupSettings { folder, ..written.backups },
            limits: written.limits,
            game: GameSettings {
                ladder: ladder::read(&written.ladder, &written.nudge_ladder, |key| own_file.contains(key))
                    .map_err(|(key, problem)| ConfigError::new(format!("{source}, key {key}"), problem))?
                    .into(),
                practice_boards_per_minute: written.limits.practice_boards_per_minute.get(),
            },
        })
    }

    pub fn access(&self, token: SecretString) -> Access {
        Access { token, api_url: self.api_url.clone(), requests_per_second: self.limits.requests_per_second }
    }
}

struct Layers<'a> {
    source: &'a str,
    environment: &'a Environment,
}

impl Layers<'_> {
    /// The place and the text of a setting: its variable, or else its key.
    fn find<'a>(&'a self, key: &str, written: &'a str, variable: &str) -> (String, &'a str) {
        match self.environment.get(variable) {
            Some(text) => (variable.to_owned(), text),
            None => (format!("{}, key {key}", self.source), trimmed(written)),
        }
    }

    /// A setting's value, or none if it is empty.
    fn read<T>(
        &self,
        key: &str,
        written: &str,
        variable: &str,
        parse: impl FnOnce(&str) -> Result<T, &'static str>,
    ) -> Result<Option<T>, ConfigError> {
        let (place, text) = self.find(key, written, variable);
        if text.is_empty() {
            return Ok(None);
        }
        parse(text)
            .map(Some)
            .map_err(|expected| ConfigError::new(place, format!("{} is not {expected}", quote(text))))
    }
}
