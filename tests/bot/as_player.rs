//! Reading the bot's messages as a player would, and playing what they show.

use parbot::puzzle::{Moves, Position, Rules};
use parbot::standin::{Actor, Button, Message};

#[track_caller]
pub fn says(text: impl AsRef<str>, wanted: &str) {
    assert!(text.as_ref().contains(wanted), "expected {wanted:?} in:\n{}", text.as_ref());
}

#[track_caller]
pub fn omits(text: impl AsRef<str>, unwanted: &str) {
    assert!(!text.as_ref().contains(unwanted), "did not expect {unwanted:?} in:\n{}", text.as_ref());
}

pub fn is_post(message: &Message) -> bool {
    // The answer to a mention has How to play too, but no leaderboard.
    message.button("How to play").is_some() && message.button("Leaderboard").is_some()
}

/// The date of each post, from its first button.
pub fn dates(posts: &[Message]) -> Vec<String> {
    posts.iter().map(|post| post.buttons()[0].custom_id.split(':').nth(2).unwrap().to_owned()).collect()
}

/// The positions that a message gives in canonical form.
pub fn positions(message: &Message) -> Vec<Position> {
    message
        .text()
        .split('`')
        .filter_map(|code| code.parse().ok().filter(|position: &Position| position.to_string() == code))
        .collect()
}

pub fn position(board: &Message) -> Position {
    *positions(board).first().unwrap_or_else(|| panic!("no position in {}", board.text()))
}

/// The moves of par, in the order in which hints and results give them.
pub fn best(position: Position) -> Moves {
    if position.rules() == Rules::Nudge {
        position.plan().unwrap().moves
    } else {
        position.solve().unwrap().moves()
    }
}

pub fn solution(position: Position) -> String {
    best(position).to_string()
}

/// The same moves in the order in which `/solve` gives them.
pub fn solvers_answer(position: Position) -> String {
    position.solve().unwrap().to_string()
}

pub fn par(position: Position) -> u32 {
    position.solve().unwrap().par()
}

/// The number that follows a word.
#[track_caller]
pub fn number_after(text: &str, word: &str) -> u32 {
    let rest = text.split(word).nth(1).unwrap_or_else(|| panic!("no {word:?} in {text}"));
    rest.split(|c: char| !c.is_ascii_digit()).next().unwrap().parse().unwrap()
}

#[track_caller]
pub fn strokes(board: &Message) -> u32 {
    number_after(&board.text(), "Strokes ")
}

pub async fn press_all(player: &Actor, board: &Message, labels: &[&str]) -> Message {
    let mut board = board.clone();
    for label in labels {
        if move_button(&board, label).is_none()
            && let Some(setting) = switch_for(label).filter(|setting| board.button(setting).is_some())
        {
            board = player.press(&board, setting).await.update();
        }
        board = match move_button(&board, label) {
            Some(button) => player.press_id(&board, &button.custom_id),
            None => player.press(&board, label),
        }
        .await
        .update();
    }
    board
}

/// The button for a move such as `N5`, whose label may be only a part of the move.
fn move_button(board: &Message, name: &str) -> Option<Button> {
    board.buttons().into_iter().find(|button| {
        button.custom_id.starts_with("1:press:") && button.custom_id.rsplit(':').next() == Some(name)
    })
}

/// The setting of a board's switch under which a move such as `NC-` is on the buttons.
fn switch_for(label: &str) -> Option<&'static str> {
    match label.as_bytes() {
        [_, b'+'] => Some("Press +"),
        [_, b'-'] => Some("Press -"),
        [b'N', _, b'+'] => Some("Nudge +"),
        [b'N', _, b'-'] => Some("Nudge -"),
        _ => None,
    }
}

/// Finishes a board by its buttons, in the fewest strokes.
pub async fn press_out(player: &Actor, board: &Message) -> Message {
    press_moves(player, board, &best(position(board))).await
}

pub async fn press_moves(player: &Actor, board: &Message, moves: &Moves) -> Message {
    let labels: Vec<String> = moves.presses().iter().map(ToString::to_string).collect();
    press_all(player, board, &labels.iter().map(String::as_str).collect::<Vec<_>>()).await
}

pub async fn type_moves(player: &Actor, board: &Message, moves: &str) -> Message {
    let form = player.press(board, "Type moves").await.modal();
    player.submit(&form, &[moves]).await.message()
}

/// A leaderboard's rows: place, name as written, and points or streak.
pub fn rows(leaderboard: &Message) -> Vec<(u32, String, u32)> {
    let row = |line: &str| {
        let (place, rest) = line.strip_prefix('`')?.split_once("` **")?;
        let (name, rest) = rest.rsplit_once("** · ")?;
        Some((
            place.trim_start_matches(['▸', ' ']).parse().ok()?,
            name.to_owned(),
            rest.split(' ').next()?.parse().ok()?,
        ))
    };
    leaderboard.text().lines().filter_map(row).collect()
}

/// The same with equals in the order of their names.
pub fn sorted_rows(leaderboard: &Message) -> Vec<(u32, String, u32)> {
    let mut rows = rows(leaderboard);
    rows.sort();
    rows
}

/// One page of standings as "1 Otter 200, 2 Heron 100".
pub async fn standings(viewer: &Actor, options: &str) -> String {
    let rows = rows(&viewer.slash(&format!("/leaderboard {options}")).await.message());
    rows.iter().map(|(place, name, amount)| format!("{place} {name} {amount}")).collect::<Vec<_>>().join(", ")
}

/// Every page of a leaderboard, for a viewer who is not on it.
pub async fn all_pages(viewer: &Actor, options: &str) -> Vec<Message> {
    let mut pages = vec![viewer.slash(&format!("/leaderboard {options}")).await.message()];
    while let Some(page) = pages.last().filter(|page| page.button("Next").is_some_and(|next| !next.disabled))
    {
        pages.push(viewer.press(page, "Next").await.update());
    }
    pages
}

/// Runs a command that asks first, and confirms it.
pub async fn confirm(member: &Actor, line: &str) -> String {
    let question = member.slash(line).await.message();
    member.press(&question, question.labels()[0]).await.update().text()
}

/// A member's `/mydata export`.
pub async fn my_data(member: &Actor) -> serde_json::Value {
    serde_json::from_slice(&member.slash("/mydata export").await.message().files[0].bytes).unwrap()
}

/// The names in bold on the first line of a text that has some words.
#[track_caller]
pub fn names_on_line(text: &str, words: &str) -> Vec<String> {
    let line =
        text.lines().find(|line| line.contains(words)).unwrap_or_else(|| panic!("no {words:?} in {text}"));
    line.split("**").skip(1).step_by(2).map(str::to_owned).collect()
}

/// How a message gives a moment.
pub fn stamp(moment: &str) -> String {
    format!("<t:{}:f>", crate::harness::time(moment).timestamp())
}

/// Solves a board from its form, with some strokes wasted first.
pub async fn solve_over_par(player: &Actor, board: &Message, pairs_wasted: usize) -> Message {
    type_moves(player, board, &format!("{}{}", "A+ A- ".repeat(pairs_wasted), solution(position(board))))
        .await
}

/// Ends an attempt to see the answer, from its board or from between two tries.
pub async fn give_up(player: &Actor, screen: &Message) -> Message {
    let is_classic = screen.button("Give up").is_some();
    let labels = if is_classic { ["Give up", "Yes, give up"] } else { ["Show the answer", "Yes, show it"] };
    press_all(player, screen, &labels).await
}

/// Ends an attempt that could still be bettered, which only happens under the nudge rules.
pub async fn settle_for(player: &Actor, result: &Message) {
    if result.button("Done").is_some() {
        player.press(result, "Done").await.update();
    } else if result.button("Try for better").is_some() {
        give_up(player, result).await;
    }
}

/// What a calendar's picture says of each day, as in "2: par +2, 3: – par".
pub fn calendar(stats: &Message) -> String {
    stats.files[0].alt.as_deref().unwrap().strip_prefix("Results by day. ").unwrap().to_owned()
}
