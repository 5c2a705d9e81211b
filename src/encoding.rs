//! Reads text however an editor or a shell saved it: UTF-8, or UTF-16 with a byte-order mark.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// The bytes are in no encoding that [`decode`] knows.
#[derive(Debug, thiserror::Error)]
#[error("This is not UTF-8 or UTF-16 text. Save it as UTF-8.")]
pub struct UnknownEncoding;

/// Turns UTF-16 into UTF-8 and drops a byte-order mark. Other bytes pass unchanged, for [`as_text`] to judge.
pub fn decode(reader: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(reader)
}

/// Checks bytes that came through [`decode`]. A zero byte is the sign of unmarked UTF-16, of UTF-32 or of a binary file.
pub fn as_text(bytes: &[u8]) -> Result<&str, UnknownEncoding> {
    str::from_utf8(bytes).ok().filter(|text| !text.contains('\0')).ok_or(UnknownEncoding)
}

/// Reads a whole text file. Line ends stay as they are.
pub fn read_text(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    decode(File::open(path)?).read_to_end(&mut bytes)?;
    as_text(&bytes).map(str::to_owned).map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))
}
