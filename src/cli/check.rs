//! `parbot check`: plays moves and compares them with par.

use std::fmt;
use std::process::ExitCode;

use serde::Serialize;

use super::input::{STDIN, answer_lines, answer_whole};
use super::output::{Answer, InputError, InputPosition, Output, Status, as_text};
use crate::puzzle::{Moves, Position, Rules, quote};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The position, in quotes; - reads one a line from standard input, each followed by a tab and its moves
    /// unless MOVES is given
    position: String,
    /// Such as "D+2 E-2" or "A1 C4"; - reads them from standard input
    #[arg(allow_hyphen_values = true)]
    moves: Vec<String>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

pub(super) fn run(Args { position, moves, json }: Args) -> ExitCode {
    // Moves may begin with a minus sign, so clap also hands over a flag that comes after them.
    let (flags, words): (Vec<_>, Vec<_>) = moves.into_iter().partition(|word| word == "--json");
    let moves = (!words.is_empty()).then(|| words.join(" "));
    Output::run(json || !flags.is_empty(), |output| match (position.as_str(), moves.as_deref()) {
        (STDIN, None | Some(STDIN)) => answer_lines(output, check_line),
        (STDIN, Some(moves)) => answer_lines(output, |position| check(position, moves)),
        (position, Some(STDIN)) => answer_whole(output, |moves| check(position, moves)),
        (position, Some(moves)) => output.print(check(position, moves)),
        (position, None) => output.print(Err::<Report, _>(InputError::new(
            position,
            "No moves were given. Example: parbot check 702424253 \"D+2 E-2\"",
        ))),
    })
}

/// The moves follow the last tab, since a spreadsheet may also put tabs between the reels.
fn check_line(line: &str) -> Result<Report, InputError> {
    let missing =
        || InputError::new(line, format!("{} needs a position, a tab and then the moves.", quote(line)));
    // A tab at the start is kept, because it may be an empty cell of the position.
    let split = line.trim_end().rsplit_once('\t').filter(|(position, _)| !position.trim().is_empty());
    let split = split.or_else(|| line.trim_start().split_once('\t'));
    let (position, moves) = split.ok_or_else(missing)?;
    check(position, moves)
}

fn check(position: &str, moves: &str) -> Result<Report, InputError> {
    let input = InputPosition::read(position)?;
    let moves = Moves::parse(moves, input.position.board()).map_err(|error| InputError::new(moves, error))?;
    let end = input.position.play(&moves);
    let par = input.position.solve().ok().map(|solution| solution.par());
    Ok(Report {
        input,
        solved: end.is_solved(),
        presses: moves.len(),
        strokes: (end.rules() == Rules::Nudge).then(|| moves.strokes()),
        par,
        moves,
        end,
    })
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    input: InputPosition,
    #[serde(serialize_with = "as_text")]
    moves: Moves,
    solved: bool,
    /// The number of moves, nudges included.
    presses: usize,
    /// Under the classic rules it would only repeat `presses`.
    #[serde(skip_serializing_if = "Option::is_none")]
    strokes: Option<u32>,
    /// This is `None` if the position cannot be solved.
    par: Option<u32>,
    #[serde(serialize_with = "as_text")]
    end: Position,
}

impl Answer for Report {
    fn status(&self) -> Status {
        if self.solved { Status::Done } else { Status::Failed }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { input, end, .. } = self;
        let strokes = self.moves.strokes();
        let par = match input.position.solve() {
            Ok(solution) => solution.par(),
            Err(reason) => return write!(f, "{input}: unsolvable, ends at {end}. {reason}"),
        };
        match strokes.checked_sub(par).filter(|_| self.solved) {
            Some(0) => write!(f, "{input}: solved in {strokes}, which is par"),
            Some(over) => write!(f, "{input}: solved in {strokes}, {over} over par {par}"),
            None => write!(f, "{input}: not solved after {strokes} (par {par}), ends at {end}"),
        }
    }
}
