//! The message catalogue holds exactly the messages that the code asks for.

use std::collections::BTreeSet;
use std::path::Path;

use parbot::game::Keyed;
use parbot::game::attempt::Unranked;
use parbot::game::day::SendFailure;
use parbot::game::lesson::Lesson;
use parbot::game::moderation::RoleProblem;
use parbot::request::button_id::Switch;
use parbot::request::error::{Permission, RoundError};

const CATALOGUE: &str = include_str!("../../locales/en.ftl");
/// Parts of button ids, a command and an HTTP header, which happen to begin as some messages do.
const LOOKALIKES: &[&str] =
    &["erase-member", "post-edit", "end-round", "erase-me", "erase-server", "remove-result", "no-store"];

fn is_id(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_lowercase())
        && !text.ends_with('-')
        && text.bytes().all(|c| matches!(c, b'a'..=b'z' | b'0'..=b'9' | b'-'))
}

fn defined() -> BTreeSet<&'static str> {
    CATALOGUE.lines().filter_map(|line| line.split_once(" =")).map(|it| it.0).filter(|id| is_id(id)).collect()
}

fn source(path: &Path) -> String {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|it| it == "rs") => {
            let text = std::fs::read_to_string(path).unwrap();
            text.lines().map(str::trim).filter(|line| !line.starts_with("//")).collect()
        }
        Err(_) => String::new(),
    }
}

fn code() -> String {
    source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
}

/// The string literals that have the form of an id.
fn literals(code: &str) -> impl Iterator<Item = &str> {
    code.split('"').filter(|text| is_id(text))
}

/// The ids that the code makes from the key of a value.
fn built_from_keys() -> Vec<String> {
    fn family<T: Keyed>(prefix: &str) -> Vec<String> {
        T::ALL.iter().map(|value| format!("{prefix}-{}", value.key())).collect()
    }
    let lessons = family::<Lesson>("lesson");
    let parts =
        |lesson| ["name", "text", "alt", "task", "par", "over"].map(|part| format!("{lesson}-{part}"));
    [
        family::<Switch>("switch"),
        family::<RoundError>("error-round"),
        family::<RoleProblem>("role-problem"),
        family::<Unranked>("unranked"),
        family::<Permission>("permission"),
        family::<SendFailure>("failure"),
        lessons.iter().flat_map(parts).collect(),
    ]
    .concat()
}

#[test]
fn every_id_in_the_code_is_in_the_catalogue() {
    let (code, defined, built) = (code(), defined(), built_from_keys());
    let is_call = |at: &usize| !code[..*at].ends_with(char::is_alphanumeric);
    let calls = code.match_indices("t!(").map(|it| it.0).filter(is_call);
    let direct: Vec<&str> = calls
        .filter_map(|at| code[at..].split_once(',')?.1.trim_start().strip_prefix('"')?.split('"').next())
        .collect();
    assert!(direct.len() > 200, "only {} calls were recognised", direct.len());

    // An id that reaches `t!` through a variable is known by its first word, which other messages share.
    let group = |id: &str| id.split_once('-').map(|it| it.0.to_owned());
    let groups: BTreeSet<String> = defined.iter().filter_map(|id| group(id)).collect();
    let indirect = literals(&code)
        .filter(|id| group(id).is_some_and(|it| groups.contains(&it)) && !LOOKALIKES.contains(id));

    let wanted = direct.into_iter().chain(indirect).chain(built.iter().map(String::as_str));
    let missing: BTreeSet<&str> = wanted.filter(|id| !defined.contains(id)).collect();
    assert_eq!(missing, BTreeSet::new());
}

#[test]
fn every_message_in_the_catalogue_is_used() {
    let (code, built) = (code(), built_from_keys());
    let used: BTreeSet<&str> = literals(&code).chain(built.iter().map(String::as_str)).collect();
    let is_unused = |id: &&str| !used.contains(id) && !CATALOGUE.contains(&format!("{{ {id} }}"));
    assert_eq!(defined().into_iter().filter(is_unused).collect::<Vec<_>>(), Vec::<&str>::new());
}
