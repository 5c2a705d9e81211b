//! An emoji that the application has uploaded.

use axum::body::Bytes;
use serde_json::{Value, json};

#[derive(serde::Deserialize, serde::Serialize)]
pub struct Emoji {
    pub name: String,
    #[serde(with = "super::base64_text")]
    pub png: Bytes,
}

impl Emoji {
    pub fn json(&self, id: u64, uploader: Value) -> Value {
        json!({
            "id": id.to_string(), "name": self.name, "user": uploader, "roles": [], "require_colons": true,
            "managed": false, "animated": false, "available": true,
        })
    }
}
