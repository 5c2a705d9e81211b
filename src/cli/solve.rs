//! `parbot solve`: par and an optimal solution, with the working if asked for.

use std::fmt;
use std::process::ExitCode;

use serde::Serialize;

use super::input::{STDIN, answer_lines};
use super::output::{Answer, InputError, InputPosition, Output, Status, as_text};
use crate::catalogue::Language;
use crate::puzzle::{self, Method, Position, Solution, Unsolvable, quote};

const PROSE_COLUMNS: usize = 76;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Such as "7 0 2 4 2 4 2 5 3" or "YBY/BB/YBY > BBY/BB/BYB"; - reads one a line from standard input
    #[arg(required_unless_present = "explain")]
    position: Vec<String>,
    /// Show the working: steps (the default), or for Think-a-Dot rows, counter, sides or binary
    #[arg(long, value_name = "METHOD", num_args = 0..=1, default_missing_value = Method::Steps.key())]
    explain: Option<String>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> ExitCode {
    Output::run(args.json, |output| match request(&args) {
        Ok((text, method)) if text == STDIN => answer_lines(output, |line| solve(line, method)),
        request => output.print(request.and_then(|(text, method)| solve(&text, method))),
    })
}

/// The position's text and the method. In `--explain 702424253` the word taken for a method is the position.
fn request(args: &Args) -> Result<(String, Option<Method>), InputError> {
    let text = args.position.join(" ");
    let Some(word) = &args.explain else { return Ok((text, None)) };
    if let Some(method) = Method::from_key(&word.to_ascii_lowercase()) {
        return Ok((text, Some(method)));
    }
    let whole = format!("{word} {text}").trim_end().to_owned();
    if text.is_empty() || whole.parse::<Position>().is_ok() {
        return Ok((whole, Some(Method::Steps)));
    }
    let methods: Vec<_> = Method::ALL.iter().map(|method| method.key()).collect();
    Err(InputError::new(
        word,
        format!("{} is not a method. Choose from {}.", quote(word), methods.join(", ")),
    ))
}

fn solve(text: &str, method: Option<Method>) -> Result<Report, InputError> {
    let input = InputPosition::read(text)?;
    let outcome = match input.position.solve() {
        Ok(solution) => {
            let explained = method.map(|method| input.position.explain(method)).transpose();
            let explanation = explained.map_err(|error| InputError::new(text, error))?.map(Explanation::from);
            Outcome::Solved { par: solution.par(), moves: solution, explanation }
        }
        Err(reason) => Outcome::Unsolvable { reason },
    };
    Ok(Report { input, solvable: matches!(outcome, Outcome::Solved { .. }), outcome })
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    input: InputPosition,
    solvable: bool,
    #[serde(flatten)]
    outcome: Outcome,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Outcome {
    Solved {
        par: u32,
        #[serde(serialize_with = "as_text")]
        moves: Solution,
        #[serde(skip_serializing_if = "Option::is_none")]
        explanation: Option<Explanation>,
    },
    Unsolvable {
        #[serde(serialize_with = "as_text")]
        reason: Unsolvable,
    },
}

/// The JSON keys are promised to scripts, so they are spelt here and not taken from the library's type.
#[derive(Serialize)]
struct Explanation {
    title: String,
    steps: Vec<Step>,
}

#[derive(Serialize)]
struct Step {
    text: String,
    table: Option<String>,
}

impl From<puzzle::Explanation> for Explanation {
    fn from(explanation: puzzle::Explanation) -> Self {
        let language = Language::ENGLISH;
        let step = |step: &puzzle::Step| Step { text: step.text(language), table: step.table(language) };
        Self { title: explanation.title(language), steps: explanation.steps.iter().map(step).collect() }
    }
}

impl Answer for Report {
    fn status(&self) -> Status {
        if self.solvable { Status::Done } else { Status::Failed }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.input)?;
        match &self.outcome {
            Outcome::Unsolvable { reason } => write!(f, "unsolvable. {reason}"),
            Outcome::Solved { par: 0, .. } => write!(f, "par 0, already solved"),
            Outcome::Solved { par, moves, explanation: None } => write!(f, "par {par}, {moves}"),
            Outcome::Solved { par, moves, explanation: Some(work) } => {
                write!(f, "par {par}, {moves}\n\n{work}")
            }
        }
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.title)?;
        for (number, step) in (1..).zip(&self.steps) {
            writeln!(f, "\n{number}. {}", wrap(&step.text).join("\n   "))?;
            if let Some(table) = &step.table {
                writeln!(f, "\n     {}", table.replace('\n', "\n     "))?;
            }
        }
        Ok(())
    }
}

/// Breaks prose between words, but not inside a list of numbers.
fn wrap(text: &str) -> Vec<String> {
    let words: Vec<&str> = text.split(' ').collect();
    let is_number = |word: &str| word.starts_with(|c: char| c.is_ascii_digit() || c == '-');
    let mut lines: Vec<String> = Vec::new();
    for piece in words.chunk_by(|a, b| is_number(a) && is_number(b)).map(|words| words.join(" ")) {
        match lines.last_mut() {
            Some(line) if line.len() + 1 + piece.len() <= PROSE_COLUMNS => *line = format!("{line} {piece}"),
            _ => lines.push(piece),
        }
    }
    lines
}
