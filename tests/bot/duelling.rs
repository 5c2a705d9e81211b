//! The steps of a duel, as its players take them.

use parbot::standin::{Actor, Message};

use crate::as_player::*;
use crate::harness::Harness;

/// Returns the invitation.
pub async fn invite(harness: &Harness, host: &Actor, opponent: &Actor, options: &str) -> Message {
    says(host.slash(&format!("/duel opponent:{} {options}", opponent.id)).await.text(), "being posted");
    harness.last_message().await
}

/// Invites and accepts. Returns the message with Play that tells the host so.
pub async fn agree(harness: &Harness, host: &Actor, opponent: &Actor) -> Message {
    says(opponent.press(&invite(harness, host, opponent, "").await, "Accept").await.text(), "Accepted");
    harness.last_message().await
}

pub async fn open_board(player: &Actor, duel: &Message) -> Message {
    player.press(duel, "Play").await.new_message()
}

/// The same, and opens the host's and the opponent's boards.
pub async fn begin(harness: &Harness, host: &Actor, opponent: &Actor) -> (Message, Message, Message) {
    let duel = agree(harness, host, opponent).await;
    let (hosts, opponents) = (open_board(host, &duel).await, open_board(opponent, &duel).await);
    (duel, hosts, opponents)
}

/// Plays a duel that the host wins, and returns its outcome.
pub async fn beat(harness: &Harness, winner: &Actor, loser: &Actor) -> Message {
    let (_, winners, losers) = begin(harness, winner, loser).await;
    settle_for(loser, &solve_over_par(loser, &losers, 1).await).await;
    solve_over_par(winner, &winners, 0).await;
    harness.last_message().await
}

pub fn pinged(message: &Message) -> Vec<u64> {
    let mut users = Vec::from_iter(message.pings.users.iter().copied());
    users.sort();
    users
}
