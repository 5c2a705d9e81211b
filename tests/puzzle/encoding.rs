//! Text files read the same however they were saved.

use std::io::{self, Read};

use parbot::encoding::{decode, read_text};

fn utf16(text: &str) -> [Vec<u8>; 2] {
    [u16::to_le_bytes, u16::to_be_bytes].map(|order| text.encode_utf16().flat_map(order).collect())
}

/// The text as UTF-8 with and without a byte-order mark, and as UTF-16LE and UTF-16BE with one.
pub fn encodings(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    [utf16(&marked), [text.into(), marked.into()]].concat()
}

fn read_back(bytes: &[u8]) -> io::Result<String> {
    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(&file, bytes)?;
    read_text(file.path())
}

#[test]
fn every_encoding_gives_the_same_text() {
    for text in ["", "a", "🟡 = \"é\"\r\n", &"key = 1\n".repeat(3000)] {
        for bytes in encodings(text) {
            assert_eq!(read_back(&bytes).unwrap(), text);
        }
    }
}

#[test]
fn other_encodings_are_named_as_the_cause() {
    let [little, big] = utf16("key = 1\n");
    for bytes in [&b"caf\xe9"[..], &little, &big, b"\xff\xfe\0\0a\0\0\0"] {
        assert!(read_back(bytes).unwrap_err().to_string().contains("Save it as UTF-8"));
    }
}

#[test]
fn a_failure_at_the_first_byte_is_not_lost() {
    struct Failing;
    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("bad disk"))
        }
    }
    assert_eq!(io::read_to_string(decode(Failing)).unwrap_err().to_string(), "bad disk");
}
