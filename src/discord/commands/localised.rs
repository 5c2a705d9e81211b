//! The text of commands in each of Discord's locales.

use crate::catalogue::Language;

/// Discord refuses a command that names any other locale.
const LOCALES: [&str; 30] = [
    "bg", "cs", "da", "de", "el", "es-419", "es-ES", "fi", "fr", "hi", "hr", "hu", "id", "it", "ja", "ko",
    "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr", "uk", "vi", "zh-CN", "zh-TW",
];

/// A text for each locale that has a language other than English.
pub fn localised(text: impl Fn(Language) -> String) -> impl Iterator<Item = (&'static str, String)> {
    let languages = LOCALES.into_iter().map(|locale| (locale, Language::of_locale(locale)));
    languages
        .filter(|(_, language)| *language != Language::ENGLISH)
        .map(move |(locale, language)| (locale, text(language)))
}
