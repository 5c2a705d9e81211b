//! Feeds standard input to the puzzle commands in constant memory, however long it or a line of it is.

use std::io::{self, BufRead, BufReader, Read};

use super::output::{Answer, InputError, Output, PIPE_BYTES, complain};
use crate::encoding::{as_text, decode};
use crate::puzzle::{MAX_TEXT_CHARS, quote};

/// The argument that stands for standard input.
pub(super) const STDIN: &str = "-";

/// This is more than a position and its moves can take up, at four bytes a character.
const MAX_BYTES: usize = 2 * 4 * (MAX_TEXT_CHARS + 1);

/// Prints an answer for each line that is not blank.
pub(super) fn answer_lines<A: Answer>(
    output: &mut Output,
    answer: impl Fn(&str) -> Result<A, InputError>,
) -> io::Result<()> {
    let mut reader = BufReader::with_capacity(PIPE_BYTES, decode(io::stdin().lock()));
    let mut line = Vec::new();
    let mut number = 1;
    let mut after_return = false;
    let mut answered = false;
    loop {
        // A caller may wait for an answer before writing more, so flush before a read that can block.
        if reader.buffer().is_empty() {
            output.flush()?;
        }
        let chunk = reader.fill_buf().map_err(unreadable)?;
        let end = chunk.iter().position(|&byte| matches!(byte, b'\n' | b'\r'));
        let piece = &chunk[..end.unwrap_or(chunk.len())];
        line.extend_from_slice(&piece[..piece.len().min(MAX_BYTES - line.len())]);
        let (ending, finished) = (end.map(|end| chunk[end]), chunk.is_empty());
        let used = piece.len() + usize::from(ending.is_some());
        reader.consume(used);
        if ending.is_none() && !finished {
            continue;
        }
        if let Some(text) = text(&line).map(|text| (!is_blank(text)).then_some(text)).transpose() {
            output.print(text.and_then(&answer).map_err(|error| error.on_line(number)))?;
            answered = true;
        }
        if finished {
            if !answered {
                complain("standard input holds no position");
            }
            return Ok(());
        }
        let second_half_of_crlf = after_return && line.is_empty() && ending == Some(b'\n');
        number += u64::from(!second_half_of_crlf);
        after_return = ending == Some(b'\r');
        line.clear();
    }
}

/// Prints one answer for the whole input.
pub(super) fn answer_whole<A: Answer>(
    output: &mut Output,
    answer: impl Fn(&str) -> Result<A, InputError>,
) -> io::Result<()> {
    let mut bytes = Vec::new();
    decode(io::stdin().lock()).take(MAX_BYTES as u64).read_to_end(&mut bytes).map_err(unreadable)?;
    output.print(text(&bytes).and_then(answer))
}

fn text(bytes: &[u8]) -> Result<&str, InputError> {
    if bytes.len() >= MAX_BYTES {
        let start: String = String::from_utf8_lossy(bytes).chars().take(MAX_TEXT_CHARS).collect();
        let error = format!("{} is too long: the limit is {MAX_TEXT_CHARS} characters.", quote(&start));
        return Err(InputError::new(&start, error));
    }
    as_text(bytes).map_err(|error| InputError::new(&String::from_utf8_lossy(bytes), error))
}

/// Spreadsheets save an empty row as separators, joined files leave marks between them, DOS ends with ^Z,
/// and a list copied from chat keeps its code fence.
fn is_blank(line: &str) -> bool {
    let is_fence = |language: &str| language.chars().all(|c| c.is_ascii_lowercase());
    line.trim().strip_prefix("```").is_some_and(is_fence)
        || line.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\u{FEFF}' | '\u{1A}'))
}

fn unreadable(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot read standard input: {error}"))
}
