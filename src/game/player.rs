//! A member who plays.

use super::ids::UserId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: UserId,
    /// The display name last seen, unescaped.
    pub name: String,
}
