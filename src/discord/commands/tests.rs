//! The declarations fit Discord's limits, and read what Discord sends.

use serde_json::{Value, json};

use super::*;
use crate::puzzle::Kind;
use crate::request::Admin;

#[test]
fn every_description_is_in_the_catalogue_and_fits_discord() {
    fn check(declarations: &[Value]) {
        // A command in a message's menu has none.
        for declaration in declarations.iter().filter(|it| it["name"] != "Submit this") {
            let description = declaration["description"].as_str().unwrap();
            assert!(!description.starts_with("command-"), "{description}");
            assert!((1..=100).contains(&description.chars().count()), "{description}");
            check(declaration["options"].as_array().map_or(&[], Vec::as_slice));
        }
    }
    check(&definitions(true));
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
fn an_option_that_is_being_typed_asks_for_its_own_suggestions_and_runs_nothing() {
    let typing = |command, name: &str| {
        let option = json!({ "name": name, "type": 3, "value": "ye", "focused": true });
        request_of("admin", subcommand(command, json!([option])))
    };
    assert!(matches!(typing("void", "date"), Request::SuggestDays(typed) if typed == "ye"));
    assert!(matches!(typing("restore", "date"), Request::SuggestStruckDays(_)));
    assert!(matches!(typing("pause", "date"), Request::Unknown));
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
