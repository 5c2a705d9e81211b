//! Discord's errors, each marked with whether it shows a bug in the bot.

use std::borrow::Cow;

use serde_json::{Value, json};

use super::form::FieldError;

#[derive(Debug)]
pub struct ApiError {
    pub status: u16,
    pub code: u32,
    message: Cow<'static, str>,
    invalid: Option<Box<FieldError>>,
    /// False if a correct bot can get this error, as when a permission is removed or a message is deleted.
    pub is_bug: bool,
}

const fn not_a_bug(status: u16, code: u32, message: &'static str) -> ApiError {
    ApiError { status, code, message: Cow::Borrowed(message), invalid: None, is_bug: false }
}

const fn bug(status: u16, code: u32, message: &'static str) -> ApiError {
    ApiError { status, code, message: Cow::Borrowed(message), invalid: None, is_bug: true }
}

impl ApiError {
    pub const UNAUTHORIZED: Self = not_a_bug(401, 0, "401: Unauthorized");
    pub const UNKNOWN_CHANNEL: Self = not_a_bug(404, 10003, "Unknown Channel");
    pub const UNKNOWN_GUILD: Self = not_a_bug(404, 10004, "Unknown Guild");
    pub const UNKNOWN_MEMBER: Self = not_a_bug(404, 10007, "Unknown Member");
    pub const UNKNOWN_MESSAGE: Self = not_a_bug(404, 10008, "Unknown Message");
    pub const UNKNOWN_ROLE: Self = not_a_bug(404, 10011, "Unknown Role");
    pub const UNKNOWN_USER: Self = not_a_bug(404, 10013, "Unknown User");
    pub const UNKNOWN_EMOJI: Self = not_a_bug(404, 10014, "Unknown Emoji");
    pub const UNKNOWN_WEBHOOK: Self = not_a_bug(404, 10015, "Unknown Webhook");
    pub const UNKNOWN_INTERACTION: Self = not_a_bug(404, 10062, "Unknown interaction");
    pub const TOO_MANY_EMOJIS: Self = not_a_bug(400, 30008, "Maximum number of emojis reached (2000)");
    pub const OPENING_DMS_TOO_FAST: Self = not_a_bug(400, 40003, "You are opening direct messages too fast");
    pub const TWO_FACTOR_REQUIRED: Self = not_a_bug(403, 60003, "Two factor is required for this operation");
    pub const MISSING_ACCESS: Self = not_a_bug(403, 50001, "Missing Access");
    pub const CANNOT_DM: Self = not_a_bug(403, 50007, "Cannot send messages to this user");
    pub const MISSING_PERMISSIONS: Self = not_a_bug(403, 50013, "Missing Permissions");
    pub const EXPIRED_TOKEN: Self = not_a_bug(401, 50027, "Invalid Webhook Token");
    pub const NO_MUTUAL_GUILD: Self =
        not_a_bug(403, 50278, "Cannot send messages to this user: no mutual guilds");
    pub const THREAD_FULL: Self = not_a_bug(400, 30033, "Max number of thread participants has been reached");
    pub const WRONG_CHANNEL_TYPE: Self = not_a_bug(400, 50024, "Cannot execute action on this channel type");
    pub const THREAD_ARCHIVED: Self = not_a_bug(400, 50083, "Thread is archived");
    pub const THREAD_LOCKED: Self = not_a_bug(403, 160005, "Thread is locked");
    pub const TOO_MANY_THREADS: Self = not_a_bug(400, 160006, "Maximum number of active threads reached");
    pub const UNAVAILABLE: Self = not_a_bug(503, 0, "503: Service Unavailable");
    /// The client went away in mid-request, as a killed bot does.
    pub const CUT_SHORT: Self = not_a_bug(400, 0, "400: Bad Request");

    pub const NO_ROUTE: Self = bug(404, 0, "404: Not Found");
    pub const UNKNOWN_APPLICATION: Self = bug(404, 10002, "Unknown Application");
    pub const TOO_LARGE: Self = bug(413, 40005, "Request entity too large");
    pub const ALREADY_ANSWERED: Self = bug(400, 40060, "Interaction has already been acknowledged.");
    pub const BAD_USER_AGENT: Self = bug(403, 40333, "The User-Agent must start with DiscordBot");
    pub const NOT_THE_AUTHOR: Self = bug(403, 50005, "Cannot edit a message authored by another user");
    pub const EMPTY_MESSAGE: Self = bug(400, 50006, "Cannot send an empty message");
    pub const BAD_CONTENT_TYPE: Self = bug(400, 50035, "The Content-Type is not one that this route takes");
    pub const ENTRY_POINT_LEFT_OUT: Self =
        bug(400, 50240, "You cannot remove this app's Entry Point command in a bulk update operation.");
    pub const BAD_JSON: Self = bug(400, 50109, "The request body contains invalid JSON.");

    pub fn by_inspector(reason: String) -> Self {
        Self { message: reason.into(), ..bug(400, 50035, "") }
    }

    pub fn injected(status: u16, code: u32) -> Self {
        if code != 50035 {
            return not_a_bug(status, code, "Refused on purpose");
        }
        let emoji = FieldError::new("emoji", "BUTTON_COMPONENT_INVALID_EMOJI", "Invalid emoji");
        let invalid = emoji.within(0).within("components").within(0).within("components").within("data");
        Self { status, is_bug: false, ..invalid.into() }
    }

    pub fn with_is_bug(self, is_bug: bool) -> Self {
        Self { is_bug, ..self }
    }

    pub fn body(&self) -> Value {
        let mut body = json!({ "code": self.code, "message": self.message });
        if let Some(invalid) = &self.invalid {
            body["errors"] = invalid.tree();
        }
        body
    }
}

impl From<FieldError> for ApiError {
    fn from(invalid: FieldError) -> Self {
        Self { invalid: Some(Box::new(invalid)), ..bug(400, 50035, "Invalid Form Body") }
    }
}

impl std::fmt::Display for ApiError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} {}", self.code, self.message)?;
        self.invalid.as_ref().map_or(Ok(()), |invalid| write!(f, ": {invalid}"))
    }
}
