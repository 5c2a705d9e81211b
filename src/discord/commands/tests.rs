//! The declarations keep what was released, and read what Discord sends.

use serde_json::{Value, json};

use super::*;
use crate::puzzle::Kind;
use crate::request::Admin;

/// The list under a key, which is empty if the key is absent.
fn list<'a>(object: &'a Value, key: &str) -> &'a [Value] {
    object[key].as_array().map_or(&[], Vec::as_slice)
}

/// Checks a list of commands, or of options, and everything under them. Additions are allowed.
fn assert_still_offered(released: &[Value], current: &[Value], parent: &str) {
    for old in released {
        let path = format!("{parent}{} ", old["name"].as_str().unwrap());
        let new = current.iter().find(|new| new["name"] == old["name"]);
        let new = new.unwrap_or_else(|| panic!("{path}is gone"));
        for key in ["type", "required", "default_member_permissions"] {
            assert_eq!(new[key], old[key], "{path}has another {key}");
        }
        assert!(old["autocomplete"] != true || new["autocomplete"] == true, "{path}lost its suggestions");
        for key in ["contexts", "integration_types", "channel_types"] {
            for item in list(old, key) {
                assert!(list(new, key).contains(item), "{path}lost {item} from its {key}");
            }
        }
        for choice in list(old, "choices") {
            let is_offered = list(new, "choices").iter().any(|offered| offered["value"] == choice["value"]);
            assert!(is_offered, "{path}lost the choice {}", choice["value"]);
        }
        assert_still_offered(list(old, "options"), list(new, "options"), &path);
        for option in list(new, "options").iter().filter(|option| option["required"] == true) {
            let was_released = list(old, "options").iter().any(|old| old["name"] == option["name"]);
            assert!(was_released, "{path}now requires {}", option["name"]);
        }
    }
}

#[test]
fn every_released_command_option_and_choice_is_still_registered() {
    let released: Vec<Value> =
        serde_json::from_str(include_str!("../../../tests/vectors/commands-0.1.json")).unwrap();
    assert_eq!(released.len(), 12);
    assert_still_offered(&released, json!(definitions(true)).as_array().unwrap(), "/");
}

#[test]
fn every_description_is_in_the_catalogue_and_fits_discord() {
    fn check(declarations: &[Value]) {
        // A command in a message's menu has none.
        for declaration in declarations.iter().filter(|it| it["name"] != "Submit this") {
            let description = declaration["description"].as_str().unwrap();
            assert!(!description.starts_with("command-"), "{description}");
            assert!((1..=100).contains(&description.chars().count()), "{description}");
            check(list(declaration, "options"));
        }
    }
    check(json!(definitions(true)).as_array().unwrap());
}

fn request_of(name: &str, options: Value) -> Request {
    let data = json!({ "id": "1", "name": name, "type": 1, "options": options });
    request(&serde_json::from_value(data).unwrap())
}

fn text(name: &str, value: &str) -> Value {
    json!({ "name": name, "type": 3, "value": value })
}

fn subcommand(name: &str, options: Value) -> Value {
    json!([{ "name": name, "type": 1, "options": options }])
}

#[test]
fn options_are_read_by_name_and_type() {
    assert!(matches!(request_of("play", json!([])), Request::Play { kind: None }));
    assert!(matches!(
        request_of("submit", json!([text("puzzle", "dots"), text("moves", "A1")])),
        Request::Submit { moves, kind: Some(Kind::Dots) } if moves == "A1"
    ));
    assert!(matches!(
        request_of("admin", subcommand("void", json!([text("date", "yesterday")]))),
        Request::Admin(Admin::Void { date: Some(date) }) if date == "yesterday"
    ));
}

#[test]
fn a_use_that_fits_no_declaration_is_unknown() {
    for (name, options) in [
        ("dance", json!([])),
        ("play", json!([text("puzzle", "chess")])),
        ("play", subcommand("status", json!([]))),
        ("submit", json!([])),
        ("admin", json!([])),
        ("admin", subcommand("dance", json!([]))),
    ] {
        assert!(matches!(request_of(name, options.clone()), Request::Unknown), "/{name} {options}");
    }
}

#[test]
fn the_ping_role_is_kept_set_or_cleared() {
    let change = |options| match request_of("setup", options) {
        Request::Setup(setup) => setup.ping_role.map(|role| role.map(|role| role.get())),
        other => panic!("{other:?}"),
    };
    let role = |id: u64| json!({ "name": "ping_role", "type": 8, "value": id.to_string() });
    let clear = |value: bool| json!({ "name": "clear_ping_role", "type": 5, "value": value });
    assert_eq!(change(json!([clear(false)])), None);
    assert_eq!(change(json!([clear(true)])), Some(None));
    assert_eq!(change(json!([role(9), clear(true)])), Some(Some(9)));
}
