//! The ways in which a call to Discord fails.

use std::time::Duration;

/// Discord's JSON error codes.
pub mod code {
    pub const UNKNOWN_CHANNEL: u32 = 10_003;
    pub const UNKNOWN_GUILD: u32 = 10_004;
    pub const UNKNOWN_MEMBER: u32 = 10_007;
    pub const UNKNOWN_ROLE: u32 = 10_011;
    pub const UNKNOWN_MESSAGE: u32 = 10_008;
    pub const UNKNOWN_INTERACTION: u32 = 10_062;
    pub const OPENING_DMS_TOO_FAST: u32 = 40_003;
    pub const ANSWERED_ALREADY: u32 = 40_060;
    pub const NO_ACCESS: u32 = 50_001;
    pub const CANNOT_DM: u32 = 50_007;
    pub const NO_SHARED_SERVER: u32 = 50_278;
    pub const MISSING_PERMISSIONS: u32 = 50_013;
    pub const TWO_FACTOR_REQUIRED: u32 = 60_003;
    pub const THREAD_FULL: u32 = 30_033;
    pub const WRONG_CHANNEL_TYPE: u32 = 50_024;
    pub const THREAD_LOCKED: u32 = 160_005;
    pub const TOO_MANY_THREADS: u32 = 160_006;
}

/// An error never holds a URL or a body, as those can hold tokens.
#[derive(Clone, Debug, thiserror::Error)]
pub enum RestError {
    #[error("Discord refused with status {status}, code {code}{}", .field.as_ref().map(|field| format!(", at {field}")).unwrap_or_default())]
    Refused { status: u16, code: u32, field: Option<String> },
    /// Something in front of Discord's API answered in its place, which usually passes.
    #[error("Discord's network answered with status {0}")]
    Intercepted(u16),
    #[error("Discord asked for a pause of {} s", .0.as_secs())]
    Limited(Duration),
    /// The call may have taken effect all the same.
    #[error("{0}")]
    Unanswered(String),
}

impl RestError {
    pub fn code(&self) -> Option<u32> {
        match self {
            Self::Refused { code, .. } => Some(*code),
            _ => None,
        }
    }

    /// Whether the same call may work if it is made again.
    pub fn may_pass(&self) -> bool {
        !matches!(self, Self::Refused { .. })
    }

    /// How long to wait before the next try: what Discord asked for, or else `usual`.
    pub fn pause(&self, usual: Duration) -> Duration {
        if let Self::Limited(wait) = self { *wait } else { usual }
    }

    /// Whether Discord refused a message for what is in it.
    pub fn is_malformed(&self) -> bool {
        matches!(self, Self::Refused { status: 400 | 413, .. })
    }

    pub fn is_bad_token(&self) -> bool {
        matches!(self, Self::Refused { status: 401, .. })
    }

    pub(super) fn timed_out() -> Self {
        Self::Unanswered("Discord did not answer in time".to_owned())
    }

    pub(in crate::discord) fn unanswered(error: reqwest::Error) -> Self {
        if error.is_timeout() {
            return Self::timed_out();
        }
        let error = error.without_url();
        let mut cause: &dyn std::error::Error = &error;
        while let Some(deeper) = cause.source() {
            cause = deeper;
        }
        Self::Unanswered(format!("Discord could not be reached ({cause})"))
    }
}
