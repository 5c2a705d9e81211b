//! Environment variables, with a `.env` file behind them, and the token.
//!
//! figment's `Env` provider is not used. It reads only the process's own variables, so `.env` would have
//! to be written into the process's environment, and its errors quote values, which may be the token.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use secrecy::SecretString;

use super::{ConfigError, path, read_small_file, trimmed};

const VARIABLES: [&str; 11] = [
    "DISCORD_TOKEN",
    "DISCORD_TOKEN_FILE",
    "PARBOT_CONFIG",
    "PARBOT_DATABASE",
    "PARBOT_BACKUP_FOLDER",
    "PARBOT_API_URL",
    "PARBOT_HEALTH_ADDR",
    "PARBOT_WEB_ADDR",
    "PARBOT_WEB_URL",
    "PARBOT_LOG_FORMAT",
    "RUST_LOG",
];
/// These are accepted but not listed in errors. The first is for tests, and Kubernetes sets the others for
/// a service named `parbot`.
const UNLISTED_PREFIXES: [&str; 3] = ["PARBOT_CLOCK_FILE", "PARBOT_SERVICE_", "PARBOT_PORT"];

/// What Notepad and TextEdit make of the name `.env`. Windows hides the extension.
const MISNAMED_FILES: [&str; 3] = [".env.txt", ".env.rtf", "env.txt"];

/// It has no `Debug` form, as it holds the token.
#[derive(Default)]
pub struct Environment {
    variables: HashMap<String, String>,
    /// A file that was probably meant to be `.env`, which does not exist.
    misnamed_file: Option<&'static str>,
}

impl Environment {
    /// The process's variables, and those of `.env` in the working folder that the process lacks.
    pub fn of_process() -> Result<Self, ConfigError> {
        let file = Path::new(".env");
        let mut variables = if file.symlink_metadata().is_ok() { read_dotenv(file)? } else { Vec::new() };
        variables.extend(
            std::env::vars_os()
                .map(|(name, value)| (name.to_string_lossy().into(), value.to_string_lossy().into())),
        );
        let misnamed_file =
            MISNAMED_FILES.into_iter().find(|name| !file.is_file() && Path::new(name).is_file());
        Ok(Self { misnamed_file, ..Self::new(variables)? })
    }

    /// Later values win, and an empty one counts as not set.
    pub fn new(variables: impl IntoIterator<Item = (String, String)>) -> Result<Self, ConfigError> {
        let mut kept = HashMap::new();
        for (name, value) in variables {
            let capitals = name.to_ascii_uppercase();
            let is_listed = VARIABLES.contains(&capitals.as_str());
            if is_listed && name != capitals {
                return Err(ConfigError::new(name, format!("write it in capitals, as {capitals}")));
            }
            let is_known = is_listed || UNLISTED_PREFIXES.iter().any(|prefix| name.starts_with(prefix));
            if capitals.starts_with("PARBOT_") && !is_known {
                return Err(ConfigError::new(
                    name,
                    format!("there is no such setting; there are {}", VARIABLES.join(", ")),
                ));
            }
            let value = unquoted(&value);
            if !value.is_empty() {
                kept.insert(name, value.to_owned());
            }
        }
        Ok(Self { variables: kept, misnamed_file: None })
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.variables.get(name).map(String::as_str)
    }

    pub(super) fn home(&self) -> Option<PathBuf> {
        self.get("HOME").map(PathBuf::from).or_else(std::env::home_dir)
    }

    /// A variable that names a file.
    pub(super) fn file(&self, name: &str) -> Result<Option<PathBuf>, ConfigError> {
        let read = |text| path::read(text, Path::new(""), self.home().as_deref());
        self.get(name).map(read).transpose().map_err(|problem| ConfigError::new(name, problem))
    }

    pub fn token(&self) -> Result<SecretString, ConfigError> {
        let (place, text) = match (self.get("DISCORD_TOKEN"), self.file("DISCORD_TOKEN_FILE")?) {
            (Some(token), None) => ("DISCORD_TOKEN", token.to_owned()),
            (None, Some(path)) => {
                let text = read_small_file(&path)
                    .map_err(|error| ConfigError::new("DISCORD_TOKEN_FILE", error.problem))?;
                ("DISCORD_TOKEN_FILE", text)
            }
            (Some(_), Some(_)) => {
                return Err(ConfigError::new(
                    "DISCORD_TOKEN",
                    "DISCORD_TOKEN_FILE is set too; keep only one",
                ));
            }
            (None, None) => {
                if let Some(name) = self.misnamed_file {
                    let advice = format!(
                        "it is not set. This folder has {name}, which is not read: save it as plain text named .env"
                    );
                    return Err(ConfigError::new("DISCORD_TOKEN", advice));
                }
                let advice = "it is not set. Create an application at https://discord.com/developers/applications, press Reset Token \
                    on its Bot page, and put DISCORD_TOKEN=<the token> in the environment or in a .env file. \
                    To try Parbot without a token, run `parbot playground`";
                return Err(ConfigError::new("DISCORD_TOKEN", advice));
            }
        };
        let token = unquoted(text.trim());
        let token = token.strip_prefix("Bot ").unwrap_or(token).trim();
        if token.is_empty() || !token.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(ConfigError::new(place, "it must hold the token alone, which is one word of ASCII"));
        }
        Ok(token.into())
    }
}

fn read_dotenv(file: &Path) -> Result<Vec<(String, String)>, ConfigError> {
    let text = read_small_file(file)?;
    // dotenvy refuses a file that ends in a space.
    dotenvy::from_read_iter(text.trim_end().as_bytes()).collect::<Result<_, _>>().map_err(|error| {
        // The library's own error quotes the line, which may hold the token, so only its number is given.
        let quoted =
            if let dotenvy::Error::LineParse(quoted, _) = &error { quoted.lines().next() } else { None };
        let is_quoted =
            |line: &str| !line.starts_with('#') && quoted.is_some_and(|it| line.contains(it.trim()));
        let line = text.lines().position(is_quoted).map(|index| format!(", line {}", index + 1));
        ConfigError::new(
            format!("{}{}", file.display(), line.unwrap_or_default()),
            format!("write it as NAME=value, close every quote, and {}", path::HOW_TO_WRITE),
        )
    })
}

/// `docker run --env-file` passes quotes on as part of the value.
fn unquoted(value: &str) -> &str {
    let value = trimmed(value);
    trimmed(
        ['"', '\''].iter().find_map(|&quote| value.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(value),
    )
}
