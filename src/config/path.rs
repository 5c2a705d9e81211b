//! Checks a setting that is a path, after the library has read it.

use std::path::{Path, PathBuf, is_separator};

pub const HOW_TO_WRITE: &str = r"write a path in straight single quotes, as in 'D:\backups'";

/// The path that was meant, or what is wrong with it. A relative one is read from `start`, and is returned as it is.
pub fn read(text: &str, start: &Path, home: Option<&Path>) -> Result<PathBuf, String> {
    if text.contains(char::is_control) {
        return Err(format!("a backslash in it was read as a control character; {HOW_TO_WRITE}"));
    }
    // A single curly quote inside a name is an apostrophe.
    if text.contains(['“', '”', '„']) || text.starts_with(['‘', '’', '‚', '«', '»', '"', '\'', '`'])
    {
        return Err(format!("its quotation marks would be part of the name; {HOW_TO_WRITE}"));
    }
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err("it is not UTF-8 text".to_owned());
    }
    if text.starts_with(['$', '%']) {
        return Err("a variable is not filled in here; write the whole path, or begin it with ~/".to_owned());
    }
    let Some(rest) = text.strip_prefix('~') else { return Ok(text.into()) };
    let home = home
        .filter(|_| rest.is_empty() || rest.starts_with(is_separator))
        .ok_or("it is not known which home folder is meant; write the whole path")?;
    let (meant, literal) = (home.join(rest.trim_start_matches(is_separator)), start.join(text));
    if literal.is_file() || literal.read_dir().is_ok_and(|mut files| files.next().is_some()) {
        return Err(format!(
            "it means {}, but there is data in a folder that is named ~. Stop the bot, and move {} there, \
             with the files beside it",
            meant.display(),
            std::path::absolute(&literal).unwrap_or(literal).display()
        ));
    }
    Ok(meant)
}
