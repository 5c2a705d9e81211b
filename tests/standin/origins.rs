//! Pages on other sites cannot reach the stand-in through the visitor's browser.

use serde_json::Value;

use crate::fixture::{Fixture, status_and_code};
use crate::socket::Socket;

#[tokio::test]
async fn other_hosts_and_origins_are_refused() {
    let discord = Fixture::new().await;
    let own = discord.url();
    let cases = [
        ("origin", own.as_str(), 200),
        ("host", "localhost:8080", 200),
        ("host", "elsewhere.example", 403),
        ("host", "localhost.elsewhere.example:80", 403),
        ("origin", "https://elsewhere.example", 403),
        ("origin", "http://127.0.0.1:1", 403),
        ("origin", "null", 403),
    ];
    for (name, value, status) in cases {
        let request = discord.request("GET /gateway", &Value::Null).header(name, value);
        assert_eq!(status_and_code(request).await.0, status, "{name}: {value}");
    }
    assert_eq!(Socket::open(&discord, "/gateway", Some("https://elsewhere.example")).await.err(), Some(403));
}
