//! Reads text however an editor or a shell saved it: UTF-8 or UTF-16, with or without a byte-order mark.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

const LITTLE_ENDIAN: &[u8] = b"\xFF\xFE";
const BIG_ENDIAN: &[u8] = b"\xFE\xFF";

/// The bytes are in no encoding that [`decode`] knows.
#[derive(Debug, thiserror::Error)]
#[error("This is not UTF-8 or UTF-16 text. Save it as UTF-8.")]
pub struct UnknownEncoding;

/// Turns UTF-16 into UTF-8 and drops a byte-order mark. Other bytes pass unchanged, for [`as_text`] to judge.
///
/// It reads the start of the input at once. A failure to do so is returned by the first read.
pub fn decode(reader: impl Read) -> impl Read {
    let mut reader = BufReader::new(reader);
    let (mark, failure) = match reader.fill_buf() {
        Ok(start) => (missing_mark(start), None),
        Err(error) => (&[][..], Some(error)),
    };
    let marked = Deferred(failure).chain(mark).chain(reader);
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(marked)
}

/// Checks bytes that came through [`decode`]. A zero byte is the sign of UTF-32 or of a binary file.
pub fn as_text(bytes: &[u8]) -> Result<&str, UnknownEncoding> {
    str::from_utf8(bytes).ok().filter(|text| !text.contains('\0')).ok_or(UnknownEncoding)
}

/// Reads a whole text file. Line ends stay as they are.
pub fn read_text(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    decode(File::open(path)?).read_to_end(&mut bytes)?;
    as_text(&bytes).map(str::to_owned).map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))
}

/// The mark that unmarked UTF-16 should have had. Its ASCII characters each hold a zero byte, all on one side.
fn missing_mark(start: &[u8]) -> &'static [u8] {
    if start.starts_with(LITTLE_ENDIAN) || start.starts_with(BIG_ENDIAN) {
        return &[];
    }
    let zeros = |side| start.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    let (mark, zeros) = if zeros(0) > zeros(1) { (BIG_ENDIAN, zeros(0)) } else { (LITTLE_ENDIAN, zeros(1)) };
    // One stray zero must not turn a whole file of UTF-8 into nonsense.
    if zeros > start.len() / 16 { mark } else { &[] }
}

/// Fails once with a stored error, and is otherwise empty.
struct Deferred(Option<io::Error>);

impl Read for Deferred {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), Err)
    }
}
