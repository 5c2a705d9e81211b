//! Replaces the odd characters that keyboards, phones and web pages produce with their plain forms.

use icu_normalizer::DecomposingNormalizerBorrowed;
use icu_properties::props::{DefaultIgnorableCodePoint, GeneralCategory};
use icu_properties::{CodePointMapData, CodePointSetData};

const NFKD: DecomposingNormalizerBorrowed = DecomposingNormalizerBorrowed::new_nfkd();

/// Returns the text with every character in its plain form, and without the invisible ones.
pub fn plain_text(text: &str) -> String {
    text.chars().filter(|&c| !is_invisible(c)).map(plain_char).collect()
}

/// Returns the ASCII form of a full-width character, a digit of any script, a dash, a line break or a space.
pub fn plain_char(c: char) -> char {
    match c {
        '！'..='～' => NFKD.normalize_iter([c].into_iter()).next().unwrap_or(c),
        '‐'..='―' | '−' | '﹣' | '➖' | '˗' => '-',
        '\n' | '\r' | '\u{2028}' | '\u{2029}' => '\n',
        _ if c.is_whitespace() => ' ',
        _ if !c.is_ascii() && is_digit(c) => ascii_digit(c),
        _ => c,
    }
}

pub fn category(c: char) -> GeneralCategory {
    CodePointMapData::<GeneralCategory>::new().get(c)
}

fn is_digit(c: char) -> bool {
    category(c) == GeneralCategory::DecimalNumber
}

/// Unicode promises to encode every script's digits as an unbroken run from 0 to 9. Some runs touch.
fn ascii_digit(digit: char) -> char {
    let before = ('\0'..digit).rev().take_while(|&c| is_digit(c)).count();
    char::from(b'0' + (before % 10) as u8)
}

/// Splits accents from their letters, and replaces styled forms such as `𝐃` and `²` with ordinary ones.
pub fn decomposed(text: &str) -> String {
    NFKD.normalize(text).into_owned()
}

/// Returns the form in which words are compared: plain, in lower case and without accents. Invisible
/// characters stay.
pub fn bare_text(text: &str) -> String {
    // Going through upper case turns `ß` into `ss`, and the Turkish `ı` into `i`.
    let text = decomposed(text).to_uppercase().to_lowercase();
    text.chars().filter(|&c| category(c) != GeneralCategory::NonspacingMark).map(plain_char).collect()
}

/// Whether the text would show nothing.
pub fn is_blank(text: &str) -> bool {
    // Unicode counts these two as symbols, although they have no ink.
    const EMPTY_BRAILLE_CELL: char = '\u{2800}';
    const NULL_NOTEHEAD: char = '\u{1D159}';
    let is_empty = |c| matches!(c, EMPTY_BRAILLE_CELL | NULL_NOTEHEAD);
    text.chars().all(|c| c.is_whitespace() || c.is_control() || is_empty(c) || is_invisible(c))
}

/// Whether Unicode says to show nothing for this, as for a soft hyphen, a direction mark or an emoji selector.
pub fn is_invisible(c: char) -> bool {
    !c.is_ascii() && CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
}

/// Folds only line endings and the no-break and zero-width spaces that copying from a web page brings.
///
/// This suits a file that holds paths, in which any other character may be part of a real name.
pub fn plain_spacing(text: &str) -> String {
    let fold = |c| match c {
        '\r' => Some('\n'),
        '\u{A0}' | '\u{202F}' => Some(' '),
        '\u{200B}' | '\u{FEFF}' => None,
        _ => Some(c),
    };
    text.replace("\r\n", "\n").chars().filter_map(fold).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_text_gets_plain_signs_and_keeps_its_letters() {
        assert_eq!(plain_text("\u{FEFF}Ａ−２\u{3000}é–\u{200E}1\u{2028}\t"), "A-2 é-1\n ");
    }

    #[test]
    fn folding_the_spacing_keeps_the_characters_of_a_path() {
        assert_eq!(plain_spacing("\u{FEFF}a\u{A0}=\u{202F}\u{200B}1\r\nb\rc"), "a = 1\nb\nc");
        let path = "データ\u{3000}２–👩\u{200D}💻\t.db";
        assert_eq!(plain_spacing(path), path);
    }
}
