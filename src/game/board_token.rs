//! The token in the link to a web board. It names one attempt, and only the holder of the secret can make one.
//!
//! Its text is the tag of a language, a dot, and in base64 the attempt's id, a mark of its player and an HMAC of all three.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use ring::hmac;

use super::attempt::Attempt;
use super::ids::AttemptId;
use super::secret::Secret;

const ID_BYTES: usize = 8;
const MARK_BYTES: usize = 4;

/// What a token that has been checked says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardToken {
    pub attempt: AttemptId,
    /// The tag of the language in which the member uses Discord.
    pub language: String,
    player: [u8; MARK_BYTES],
}

fn key(secret: &Secret) -> hmac::Key {
    hmac::Key::new(hmac::HMAC_SHA256, &secret.derive("web board"))
}

/// It tells nobody who the player is, and differs between their attempts.
fn mark(secret: &Secret, attempt: &Attempt) -> [u8; MARK_BYTES] {
    let hash = secret.derive(&format!("web player {} {}", attempt.id, attempt.user));
    std::array::from_fn(|at| hash[at])
}

impl BoardToken {
    /// The text of an attempt's token.
    pub fn issue(secret: &Secret, attempt: &Attempt, language: &str) -> String {
        let named = [&attempt.id.0.to_be_bytes()[..], &mark(secret, attempt)].concat();
        let mac = hmac::sign(&key(secret), &[&named, language.as_bytes()].concat());
        format!("{language}.{}", BASE64_URL_SAFE_NO_PAD.encode([&named, mac.as_ref()].concat()))
    }

    /// Reads a token if this secret issued it exactly so.
    pub fn check(secret: &Secret, text: &str) -> Option<Self> {
        let (language, encoded) = text.split_once('.')?;
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(encoded).ok()?;
        let (named, mac) = bytes.split_at_checked(ID_BYTES + MARK_BYTES)?;
        hmac::verify(&key(secret), &[named, language.as_bytes()].concat(), mac).ok()?;
        let attempt = AttemptId(i64::from_be_bytes(*named.first_chunk()?));
        Some(Self { attempt, language: language.to_owned(), player: *named.last_chunk()? })
    }

    /// An erased attempt's id can be used again while the clock stands still, and its token must not open the new one.
    pub fn is_for(&self, secret: &Secret, attempt: &Attempt) -> bool {
        (self.attempt, self.player) == (attempt.id, mark(secret, attempt))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::attempt::Start;
    use crate::game::contest::Contest;
    use crate::game::ids::{EventId, ServerId, UserId};
    use crate::game::ladder::Level;
    use crate::game::scramble::Scramble;

    const SECRET: Secret = Secret([1; 32]);

    fn attempt_of(user: i64) -> Attempt {
        let start = Start { server: ServerId(1), user: UserId(user), event: EventId(1) };
        let scramble = Scramble { position: "1 2 3 nudge".parse().unwrap(), par: 1 };
        Attempt::new(AttemptId(77), start, Contest::Practice(Level::Monday), scramble)
    }

    #[test]
    fn a_token_opens_its_own_players_attempt_under_its_own_secret() {
        let text = BoardToken::issue(&SECRET, &attempt_of(5), "pt-BR");
        let token = BoardToken::check(&SECRET, &text).unwrap();
        assert_eq!((token.attempt, token.language.as_str()), (AttemptId(77), "pt-BR"));
        assert!(token.is_for(&SECRET, &attempt_of(5)) && !token.is_for(&SECRET, &attempt_of(6)));
        assert_eq!(BoardToken::check(&Secret([2; 32]), &text), None);
    }

    #[test]
    fn no_changed_added_or_missing_character_is_accepted() {
        let text = BoardToken::issue(&SECRET, &attempt_of(5), "en");
        for at in 0..text.len() {
            let (before, after) = (&text[..at], &text[at + 1..]);
            let changed = ('!'..='~').map(|c| format!("{before}{c}{after}")).filter(|other| *other != text);
            for other in changed.chain([before.to_owned(), format!("{before}{after}"), format!("{text}A")]) {
                assert_eq!(BoardToken::check(&SECRET, &other), None, "{other}");
            }
        }
    }
}
