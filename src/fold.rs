//! Replaces the odd characters that keyboards, phones and web pages produce with their plain forms.

/// Returns the text with every character in its plain form, and without the invisible ones.
pub fn plain_text(text: &str) -> String {
    text.chars().filter(|&c| !is_invisible(c)).map(plain_char).collect()
}

/// Returns the ASCII form of a full-width character, a dash, a line break or a space.
pub fn plain_char(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match c {
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET).unwrap_or(c),
        '‐'..='―' | '−' | '﹣' | '➖' => '-',
        '\n' | '\r' | '\u{2028}' | '\u{2029}' => '\n',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// Whether this is a soft hyphen, a zero-width character, a direction mark, an emoji selector or the
/// byte-order mark.
pub fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{AD}' | '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}'
            | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}'
    )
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
