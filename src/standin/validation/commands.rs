//! Discord's rules for the definitions of commands.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::form::{Checked, each, length, localised, number, optional_number, require, sized, text, unique};
use super::limits;
use crate::standin::model::{id_of, items, permissions, text_of};

/// Types of command, besides slash commands.
pub const MESSAGE_COMMAND: u64 = 3;
pub const ENTRY_POINT: u64 = 4;

/// Types of option.
pub const SUB_COMMAND: u64 = 1;
pub const GROUP: u64 = 2;
pub const STRING: u64 = 3;
pub const INTEGER: u64 = 4;
pub const BOOLEAN: u64 = 5;
pub const USER: u64 = 6;
pub const CHANNEL: u64 = 7;
pub const ROLE: u64 = 8;
pub const NUMBER: u64 = 10;

pub fn kind_of(option: &Value) -> u64 {
    option["type"].as_u64().unwrap_or_default()
}

/// A sub-command or a group, as opposed to an option that takes a value.
pub fn is_branch(option: &Value) -> bool {
    matches!(kind_of(option), SUB_COMMAND | GROUP)
}

/// Whether a member with these permissions is offered a command.
/// A requirement of 0 leaves only administrators.
pub fn is_open_to(command: &Value, held: u64) -> bool {
    match id_of(&command["default_member_permissions"]) {
        None => true,
        Some(0) => held == permissions::ALL,
        Some(needed) => held & needed == needed,
    }
}

pub fn check(commands: &Value) -> Checked {
    let body = json!({ "commands": commands });
    let mut names = HashSet::new();
    each(&body, "commands", 0..=100, |command| {
        optional_number(command, "type", 1..=4)?;
        let permissions = &command["default_member_permissions"];
        let readable = permissions.is_null() || id_of(permissions).is_some();
        require(readable, "default_member_permissions", "NUMBER_TYPE_COERCE", "Must be a bit set.")?;
        sized("options", total_length(command), 0..=8000)?;
        if command["type"] == MESSAGE_COMMAND {
            let is_bare =
                text_of(&command["description"]).is_empty() && items(&command["options"]).is_empty();
            let message = "Commands in a menu take no description and no options.";
            require(is_bare, "description", "APPLICATION_COMMAND_CONTEXT_MENU_DESCRIPTION_INVALID", message)?;
            return localised(command, "name", |holder, key| text(holder, key, 1..=32));
        }
        named(command, &mut names).and(options(command, 0))
    })
}

fn named<'a>(item: &'a Value, names: &mut HashSet<&'a str>) -> Checked {
    localised(item, "name", valid_name)?;
    unique(item, "name", "APPLICATION_COMMANDS_DUPLICATE_NAME", names)?;
    localised(item, "description", |holder, key| text(holder, key, 1..=100))
}

fn valid_name(holder: &Value, key: &str) -> Checked {
    text(holder, key, 1..=32)?;
    let allowed = |c: char| c.is_alphanumeric() && !c.is_uppercase() || "-_'".contains(c);
    require(
        text_of(&holder[key]).chars().all(allowed),
        key,
        "APPLICATION_COMMAND_INVALID_NAME",
        "Not a valid name.",
    )
}

/// `parent_kind` is 0 for the command itself.
fn options(parent: &Value, parent_kind: u64) -> Checked {
    let has_branches = items(&parent["options"]).iter().any(is_branch);
    let (mut names, mut optional_seen) = (HashSet::new(), false);
    each(parent, "options", 0..=25, |option| {
        number(option, "type", 1..=11)?;
        named(option, &mut names)?;
        let fits = match parent_kind {
            0 => is_branch(option) == has_branches,
            GROUP => kind_of(option) == SUB_COMMAND,
            SUB_COMMAND => !is_branch(option),
            _ => false,
        };
        require(
            fits,
            "type",
            "APPLICATION_COMMAND_OPTIONS_TYPE_INVALID",
            "This type cannot be nested here.",
        )?;

        let required = option["required"] == true;
        let code = "APPLICATION_COMMAND_OPTIONS_REQUIRED_INVALID";
        require(!(required && optional_seen), "required", code, "Required options must come first.")?;
        optional_seen |= !required;
        value_rules(option).and(options(option, kind_of(option)))
    })
}

fn value_rules(option: &Value) -> Checked {
    limits::choices(option)?;
    optional_number(option, "min_length", 0..=6000)?;
    optional_number(option, "max_length", 1..=6000)?;
    let aids = u8::from(option["autocomplete"] == true) + u8::from(!items(&option["choices"]).is_empty());
    let allowed = u8::from(matches!(kind_of(option), STRING | INTEGER | NUMBER));
    let message = "Only strings and numbers take choices or autocomplete, and never both.";
    require(aids <= allowed, "choices", "APPLICATION_COMMAND_OPTION_CHOICES_INVALID", message)
}

/// Of a field and its translations, only the longest counts towards the size of a command.
fn longest(item: &Value, key: &str) -> usize {
    let translations =
        item[format!("{key}_localizations")].as_object().into_iter().flat_map(|it| it.values());
    translations.chain([&item[key]]).map(|it| length(text_of(it))).max().unwrap_or(0)
}

fn total_length(item: &Value) -> usize {
    let own: usize = ["name", "description", "value"].map(|key| longest(item, key)).iter().sum();
    own + items(&item["options"]).iter().chain(items(&item["choices"])).map(total_length).sum::<usize>()
}
