//! The message catalogue holds exactly the messages that the code asks for, in every language.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use parbot::catalogue::Language;
use parbot::game::Keyed;
use parbot::game::attempt::{Struck, Unranked};
use parbot::game::day::SendFailure;
use parbot::game::duel::Unrated;
use parbot::game::lessons::Lesson;
use parbot::request::button_id::Switch;
use parbot::request::error::{DiscussError, Permission, RoundError};

const CATALOGUE: &str = include_str!("../../locales/en.ftl");
/// Parts of button ids, a command and an HTTP header, which happen to begin as some messages do.
const LOOKALIKES: &[&str] = &[
    "erase-member",
    "post-edit",
    "end-round",
    "round-result",
    "erase-me",
    "erase-server",
    "remove-result",
    "no-store",
    "no-referrer",
];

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
        family::<DiscussError>("error-discuss"),
        family::<RoundError>("error-round"),
        family::<Unranked>("unranked"),
        family::<Unrated>("duel-unrated"),
        family::<Struck>("unranked"),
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

/// The variables, with their `$`, and the other messages that a pattern uses.
fn references(pattern: &Pattern<&str>) -> BTreeSet<String> {
    fn in_inline(inline: &InlineExpression<&str>) -> BTreeSet<String> {
        match inline {
            InlineExpression::VariableReference { id } => [format!("${}", id.name)].into(),
            InlineExpression::MessageReference { id, .. } => [id.name.to_owned()].into(),
            InlineExpression::Placeable { expression } => in_expression(expression),
            _ => BTreeSet::new(),
        }
    }
    fn in_expression(expression: &Expression<&str>) -> BTreeSet<String> {
        match expression {
            Expression::Inline(inline) => in_inline(inline),
            Expression::Select { selector, variants } => {
                variants.iter().flat_map(|it| references(&it.value)).chain(in_inline(selector)).collect()
            }
        }
    }
    let in_element = |element: &PatternElement<&str>| match element {
        PatternElement::Placeable { expression } => in_expression(expression),
        PatternElement::TextElement { .. } => BTreeSet::new(),
    };
    pattern.elements.iter().flat_map(in_element).collect()
}

fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let path = format!("{}/locales/{}.ftl", env!("CARGO_MANIFEST_DIR"), language.tag());
    let text = std::fs::read_to_string(&path).unwrap();
    let resource = fluent_syntax::parser::parse(text.as_str())
        .unwrap_or_else(|(_, errors)| panic!("{path}: {errors:?}"));
    let message = |entry: &Entry<&str>| match entry {
        Entry::Message(it) => Some((it.id.name.to_owned(), references(it.value.as_ref()?))),
        _ => None,
    };
    resource.body.iter().filter_map(message).collect()
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let english = messages(Language::ENGLISH);
    assert_eq!(english.len(), defined().len());
    for language in Language::all() {
        let translated = messages(language);
        let ids = english.keys().chain(translated.keys());
        let differing: BTreeSet<_> = ids.filter(|id| english.get(*id) != translated.get(*id)).collect();
        assert_eq!(differing, BTreeSet::new(), "in {}", language.tag());
    }
}
