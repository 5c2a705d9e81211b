//! The second half of a double tap, on whatever button comes to lie under the finger.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use chrono::TimeDelta;
use parbot::standin::{Actor, Button, Message};

use crate::as_player::*;
use crate::duelling::{invite, open_board};
use crate::harness::*;

const WINDOW_MS: u32 = 600;
/// A step that plays an optimal solution, as its last press changes the buttons too.
const SOLVE: &str = "solve";

/// Discord's clock stands still between steps, so a slow machine cannot part the halves of a double tap.
struct Table {
    harness: Harness,
    elapsed_ms: Arc<AtomicI64>,
}

impl Table {
    async fn new(options: &str) -> Self {
        let elapsed_ms = Arc::new(AtomicI64::new(0));
        let elapsed = elapsed_ms.clone();
        let now = move || time(MONDAY) + TimeDelta::milliseconds(elapsed.load(Ordering::SeqCst));
        let mut harness = Harness::offline(MONDAY, |options| options.clock = Arc::new(now)).await;
        harness.settings.limits.double_tap_ms = WINDOW_MS;
        harness.start().await;
        harness.setup(options).await;
        Self { harness, elapsed_ms }
    }

    fn wait(&self, ms: u32) {
        self.elapsed_ms.fetch_add(ms.into(), Ordering::SeqCst);
    }

    /// A new member runs a command or starts at the post, and taps buttons at leisure.
    async fn walk(&self, path: &[&str]) -> (Actor, Message) {
        let (player, mut screen) = (self.harness.member("Otter"), self.harness.post());
        for &step in path {
            self.wait(WINDOW_MS);
            screen = match step {
                SOLVE => press_out(&player, &screen).await,
                _ if step.starts_with('/') => player.slash(step).await.message(),
                _ => player.press(&screen, step).await.message(),
            };
        }
        (player, screen)
    }

    async fn all_that_lasts(&self) -> Vec<i64> {
        let mut counts = vec![self.harness.discord.bot_messages(self.harness.channel).len() as i64];
        for table in ["actions", "attempts", "results"] {
            counts.push(self.harness.count(table).await);
        }
        counts
    }

    /// Each button gets a member of its own, so that no tap is guarded by the one tried before it. The first move
    /// of a row stands for the others.
    async fn assert_no_second_tap_lasts(&self, path: &[&str]) {
        let is_move = |button: &Button| button.custom_id.starts_with("1:press:");
        for index in 0.. {
            let (player, screen) = self.walk(path).await;
            let mut buttons = screen.buttons();
            buttons.dedup_by(|next, first| next.row == first.row && is_move(next) && is_move(first));
            let before = self.all_that_lasts().await;
            self.wait(WINDOW_MS - 1);
            assert!(player.press_id(&screen, &buttons[index].custom_id).acknowledged().await);
            // A member's requests are taken in order, so the tap is done with once this is answered.
            player.slash("/help").await.message();
            assert_eq!(self.all_that_lasts().await, before, "{:?} after {path:?}", buttons[index].label);
            if index + 1 == buttons.len() {
                break;
            }
        }
    }
}

#[tokio::test]
async fn no_second_tap_lasts_on_a_classic_daily() {
    let table = Table::new("rules:classic").await;
    for path in [
        &["Play Reels"][..],
        &["/play", "Give up"],
        &["/play", "Give up", "Keep playing"],
        &["/play", "Give up", "Yes, give up"],
        &["/play", "Hint"],
        &["/play", "Hint", "Take the hint"],
        &["/play", "One-minute start"],
        &["/play", SOLVE],
        &["/play", SOLVE, "Details"],
        &["/play", SOLVE, "Details", "Back"],
        &["/play", SOLVE, "Play Think-a-Dot"],
    ] {
        table.assert_no_second_tap_lasts(path).await;
    }
}

#[tokio::test]
async fn no_second_tap_lasts_on_a_daily_with_nudges() {
    let table = Table::new("puzzles:dots").await;
    let above_par = format!("/submit N1 N1 {}", solution(table.harness.scramble(parbot::puzzle::Kind::Dots)));
    for path in [
        &["Play Think-a-Dot"][..],
        &["/play", "Show the answer"],
        &["/play", "Show the answer", "Yes, show it"],
        &["/play", "Hint", "Keep playing"],
        &[&above_par, "Try for better"],
        &[&above_par, "Show the answer"],
        &[&above_par, "Show the answer", "Back"],
    ] {
        table.assert_no_second_tap_lasts(path).await;
    }
}

#[tokio::test]
async fn no_second_tap_lasts_in_practice_or_a_lesson() {
    let table = Table::new("").await;
    for path in [
        &["/practice rules:classic", "Show working"][..],
        &["/practice rules:classic", "Show working", "Hide working"],
        &["/practice rules:classic", "Show working", "Give up"],
        &["/practice", "Show the answer"],
        &["/practice", SOLVE],
        &["/practice", SOLVE, "Next"],
        &["/learn puzzle:dots", "2", "Try it"],
        &["/learn puzzle:dots", "2", "Try it", "Back"],
        &["/learn puzzle:dots", "2", "Try it", SOLVE],
    ] {
        table.assert_no_second_tap_lasts(path).await;
    }
}

#[tokio::test]
async fn a_double_tap_on_accept_does_not_start_the_turn_of_a_duel() {
    let table = Table::new("").await;
    let [otter, heron] = ["Otter", "Heron"].map(|name| table.harness.member(name));
    let invitation = invite(&table.harness, &otter, &heron, "").await;
    let accepted = heron.press(&invitation, "Accept").await.message();

    table.wait(WINDOW_MS - 1);
    assert!(heron.press(&accepted, "Play").acknowledged().await);
    heron.slash("/help").await.message();
    assert_eq!(table.harness.count("attempts").await, 0);
    table.wait(1);
    assert_eq!(strokes(&open_board(&heron, &accepted).await), 0);
}

#[tokio::test]
async fn quick_presses_all_count_even_across_the_switch() {
    let table = Table::new("").await;
    let (otter, board) = table.walk(&["/play"]).await;
    let board = press_all(&otter, &board, &["NA+", "NA+", "NA+", "Undo", "Undo", "NA-", "B+", "B-"]).await;
    assert_eq!(strokes(&board), 6);
    assert_eq!(table.harness.count("actions").await, 8);
}

#[tokio::test]
async fn a_tap_works_once_the_window_has_passed_and_other_members_never_wait() {
    let table = Table::new("").await;
    let (heron, herons) = table.walk(&["/play"]).await;
    let (otter, question) = table.walk(&["/play", "Show the answer"]).await;
    assert_eq!(strokes(&press_all(&heron, &herons, &["A+"]).await), 1);

    table.wait(WINDOW_MS - 1);
    assert!(otter.press(&question, "Yes, show it").acknowledged().await);
    assert_eq!(strokes(&otter.slash("/play puzzle:reels").await.message()), 0);
    table.wait(1);
    says(press_all(&otter, &question, &["Yes, show it"]).await.text(), "Saw the answer");
}
