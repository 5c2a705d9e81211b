//! Discord's rules for the translations of commands.

use serde_json::{Value, json};

use crate::fixture::Fixture;

const ACCEPTED: (u16, u64) = (200, 0);
const REFUSED: (u16, u64) = (400, 50035);

#[tokio::test]
async fn a_translation_needs_a_known_locale_and_obeys_the_rules_of_its_field() {
    let discord = Fixture::new().await;
    for (field, locale, text, expected) in [
        ("description_localizations", "es-419", "x".repeat(100), ACCEPTED),
        ("description_localizations", "es-419", "x".repeat(101), REFUSED),
        ("description_localizations", "es", "Juega".into(), REFUSED),
        ("name_localizations", "de", "spielen".into(), ACCEPTED),
        ("name_localizations", "de", "Spielen".into(), REFUSED),
    ] {
        let command = json!({ "name": "play", "description": "Plays", field: { locale: text } });
        assert_eq!(discord.register(json!([command])).await, expected, "{command}");
    }
}

#[tokio::test]
async fn the_longest_translation_of_each_field_counts_towards_a_commands_size() {
    let discord = Fixture::new().await;
    let long = "x".repeat(100);
    let choice = json!({ "name": "a", "value": "a", "name_localizations": { "de": long, "ja": long } });
    let option =
        |n| json!({ "type": 3, "name": format!("o{n}"), "description": "O", "choices": vec![&choice; 25] });
    for (count, expected) in [(3, ACCEPTED), (4, REFUSED)] {
        let options: Value = (0..count).map(option).collect();
        let commands = json!([{ "name": "play", "description": "Plays", "options": options }]);
        assert_eq!(discord.register(commands).await, expected);
    }
}
