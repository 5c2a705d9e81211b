//! Text files read the same however they were saved.

use std::io::{self, Read};

use parbot::encoding::{decode, read_text};

/// The text as UTF-8, UTF-16LE and UTF-16BE, each with and without a byte-order mark.
pub fn encodings(text: &str) -> Vec<Vec<u8>> {
    let forms = |text: String| {
        let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
        [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
    };
    [text.to_owned(), format!("\u{feff}{text}")].into_iter().flat_map(forms).collect()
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
    for bytes in [&b"caf\xe9"[..], b"\xff\xfe\0\0a\0\0\0"] {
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
