//! A server's results as CSV.

use super::message::Message;
use crate::catalogue::{Language, t};
use crate::game::Date;
use crate::game::day::Day;
use crate::game::score::{DetailedScore, Score};
use crate::puzzle::Rules;

/// Under Discord's 10 MiB, with room for the rest of the request.
pub const MAX_FILE_BYTES: usize = 9 << 20;
/// The byte-order mark makes Excel read names as UTF-8.
const HEADER: &str =
    "\u{FEFF}date,puzzle,user_id,name,strokes,par,points,race_ms,rules,time_ms,hints,mention,excluded\r\n";

#[derive(Default)]
pub struct Export {
    rows: Vec<u8>,
    count: u32,
    /// The newest day that did not fit.
    rest: Option<Date>,
}

/// Spreadsheets run a cell that begins like a formula, unless an apostrophe comes first. One that is set to another
/// separator begins a new cell inside the name, whatever quotation marks are around it.
fn as_text(name: &str) -> String {
    let guard = |cell: &str| {
        let start = cell.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let is_formula =
            start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) || cell.starts_with(['\t', '\r']);
        format!("{}{cell}", if is_formula { "'" } else { "" })
    };
    name.split_inclusive([';', '\t', '\r', '\n']).map(guard).collect()
}

fn csv(rules: Rules, results: &[DetailedScore]) -> csv::Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    for DetailedScore { player, score, time_ms, hints, is_excluded } in results {
        let Score { date, kind, strokes, par, points, race_ms, .. } = score;
        writer.serialize((
            date.to_string(),
            kind.key(),
            player.id.get(),
            as_text(&player.name),
            strokes,
            par,
            points,
            race_ms,
            rules.key(),
            time_ms,
            hints,
            // A spreadsheet rounds a bare id, which has more digits than its numbers hold.
            format!("<@{}>", player.id),
            is_excluded,
        ))?;
    }
    Ok(writer.into_inner().map_err(|failure| failure.into_error())?)
}

impl Export {
    /// Adds a day's results, and returns whether they fitted.
    pub fn add(&mut self, day: &Day, results: &[DetailedScore]) -> bool {
        let rows = csv(day.rules(), results).expect("writing to memory cannot fail");
        if self.count > 0 && self.rows.len() + rows.len() > MAX_FILE_BYTES {
            self.rest = Some(day.date);
            return false;
        }
        self.rows.extend(rows);
        self.count += results.len() as u32;
        true
    }

    pub fn message(self, language: Language) -> Message {
        let mut text = t!(language, "export-done", count = self.count);
        text.extend(
            self.rest.map(|date| format!(" {}", t!(language, "export-rest", date = date.to_string()))),
        );
        Message::text(text).document("parbot-results.csv", [HEADER.as_bytes(), &self.rows].concat())
    }
}
