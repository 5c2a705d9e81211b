//! The languages that Discord offers.

/// Discord's locales, in the order of its documentation.
pub const LOCALES: [&str; 32] = [
    "id", "da", "de", "en-GB", "en-US", "es-ES", "es-419", "fr", "hr", "it", "lt", "hu", "nl", "no", "pl",
    "pt-BR", "ro", "fi", "sv-SE", "vi", "tr", "cs", "el", "bg", "ru", "uk", "hi", "th", "zh-CN", "ja",
    "zh-TW", "ko",
];

/// The two differ, so that a bot that confuses them can be caught.
pub const USER_DEFAULT: &str = "en-GB";
pub const GUILD_DEFAULT: &str = "en-US";
