//! Prints the answers of the puzzle commands, as text or JSON, and keeps their exit status.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};
use std::process::ExitCode;

use serde::{Serialize, Serializer};

use crate::puzzle::Position;

/// A pipe holds this much on Linux, so one system call can fill or empty it.
pub(super) const PIPE_BYTES: usize = 64 * 1024;

/// The exit statuses, from best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Done = 0,
    Failed = 1,
    Unreadable = 2,
    /// Discord refused the bot for good. This is `EX_CONFIG`, and only `run --if-refused stop` gives it.
    Refused = 78,
}

/// Something that a command reports. Its `Display` is the text form.
pub(super) trait Answer: Display + Serialize {
    fn status(&self) -> Status;
}

/// Input that cannot be answered, with the reason.
#[derive(Serialize)]
pub(super) struct InputError {
    input: String,
    error: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
}

impl InputError {
    pub(super) fn new(input: &str, error: impl Display) -> Self {
        Self { input: input.into(), error: error.to_string(), line: None }
    }

    pub(super) fn on_line(self, line: u64) -> Self {
        Self { line: Some(line), ..self }
    }
}

/// The position that an answer is about, as it was understood.
#[derive(Clone, Copy, Serialize)]
pub(super) struct InputPosition {
    #[serde(serialize_with = "as_text")]
    pub position: Position,
    #[serde(skip_serializing_if = "Option::is_none")]
    assumed_base: Option<u8>,
}

impl InputPosition {
    pub(super) fn read(text: &str) -> Result<Self, InputError> {
        let (position, assumed_base) = Position::read(text).map_err(|error| InputError::new(text, error))?;
        Ok(Self { position, assumed_base })
    }
}

impl Display for InputPosition {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let text = self.position.to_string();
        match self.assumed_base {
            Some(base) => {
                f.write_str(&text.replace(&format!("base {base}"), &format!("base {base} (assumed)")))
            }
            None => f.write_str(&text),
        }
    }
}

pub(super) fn as_text<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}

pub(super) struct Output {
    stdout: BufWriter<StdoutLock<'static>>,
    json: bool,
    worst: Status,
}

impl Output {
    /// Calls `work` with an output, and returns the worst status of all that it printed.
    pub(super) fn run(json: bool, work: impl FnOnce(&mut Output) -> io::Result<()>) -> ExitCode {
        let mut output = Output {
            stdout: BufWriter::with_capacity(PIPE_BYTES, io::stdout().lock()),
            json,
            worst: Status::Done,
        };
        // A reader such as `head` closes the pipe once it has all that it wants.
        if let Err(error) = work(&mut output).and_then(|()| output.flush())
            && error.kind() != io::ErrorKind::BrokenPipe
        {
            complain(error);
            output.worst = output.worst.max(Status::Failed);
        }
        ExitCode::from(output.worst as u8)
    }

    pub(super) fn print(&mut self, outcome: Result<impl Answer, InputError>) -> io::Result<()> {
        self.worst = self.worst.max(outcome.as_ref().map_or(Status::Unreadable, Answer::status));
        match outcome {
            Ok(answer) if self.json => self.print_json(&answer),
            Ok(answer) => writeln!(self.stdout, "{answer}"),
            Err(error) if self.json => self.print_json(&error),
            Err(InputError { error, line, .. }) => {
                // Flushing first keeps the two streams in order on a terminal.
                self.flush()?;
                complain(line.map_or_else(|| error.clone(), |line| format!("line {line}: {error}")));
                Ok(())
            }
        }
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.stdout.flush()
    }

    fn print_json(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.stdout, value)?;
        writeln!(self.stdout)
    }
}

pub(super) fn complain(message: impl Display) {
    // With standard error closed there is nowhere left to report to, and `eprintln!` would panic.
    let _ = io::stderr().write_all(format!("parbot: {message}\n").as_bytes());
}
