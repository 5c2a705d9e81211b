//! The inspector hook, and the inspector that holds requests to Discord's OpenAPI file.

use std::sync::Arc;

use parbot::standin::{Options, Request};
use serde_json::{Value, json};

use crate::conformance;
use crate::fixture::{Fixture, row, text_body};

#[tokio::test]
async fn a_rejection_by_the_inspector_is_a_violation() {
    let picky =
        |request: &Request| if request.body["content"] == "no" { Err("not that".into()) } else { Ok(()) };
    let discord = Fixture::with(Options { inspector: Some(Arc::new(picky)), ..Options::default() }).await;
    assert_eq!(
        [discord.post(text_body("yes")).await, discord.post(text_body("no")).await],
        [(200, 0), (400, 50035)]
    );
    assert_eq!(discord.violations(), ["POST /channels/{id}/messages: 50035 not that"]);
}

#[test]
#[ignore = "needs DISCORD_OPENAPI to name Discord's openapi.json; run it with --include-ignored"]
fn the_openapi_file_tells_good_requests_from_bad() {
    let inspect = conformance::inspector().expect("DISCORD_OPENAPI should name Discord's openapi.json");
    let command = |permissions: &str| json!([{ "name": "setup", "description": "d", "default_member_permissions": permissions }]);
    let cases = [
        (
            true,
            "POST /channels/1/messages",
            json!({ "components": [row(&["Go"])], "attachments": [{ "id": 0 }] }),
        ),
        (true, "GET /channels/1/messages?limit=100&after=5", Value::Null),
        (true, "PATCH /webhooks/1/token/messages/@original", text_body("Done")),
        (true, "POST /interactions/1/token/callback", json!({ "type": 7, "data": text_body("Done") })),
        (true, "PUT /applications/1/commands", command("32")),
        (false, "PUT /applications/1/commands", command("all")),
        (false, "POST /channels/1/messages", json!({ "content": 7 })),
        (false, "POST /channels/1/messages", json!({ "allowed_mentions": { "parse": ["nobody"] } })),
        (
            false,
            "POST /interactions/1/token/callback",
            json!({ "type": 9, "data": { "title": "No inputs" } }),
        ),
        (false, "GET /channels/1/messages?limit=101", Value::Null),
        (false, "GET /channels/1/messages?newest=true", Value::Null),
        (false, "GET /channels/general/messages", Value::Null),
        (false, "PUT /channels/1/messages", Value::Null),
    ];
    for (good, route, body) in cases {
        let (method, target) = route.split_once(' ').unwrap();
        let (path, query) = target.split_once('?').unwrap_or((target, ""));
        let query = query
            .split('&')
            .filter_map(|pair| pair.split_once('='))
            .map(|(name, value)| (name.into(), value.into()));
        let request =
            Request { method: method.into(), path: path.into(), query: query.collect(), body, files: vec![] };
        let status_and_code = inspect(&request);
        assert_eq!(status_and_code.is_ok(), good, "{route} {}: {status_and_code:?}", request.body);
    }
}
