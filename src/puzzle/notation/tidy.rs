//! Undoes what keyboards, phones and chat do to text, so that the readers meet one spelling of each sign.

use super::quote;

/// The longest text that is read.
pub const MAX_TEXT_CHARS: usize = 2000;

/// What every kind of arrow becomes.
pub(in crate::puzzle) const ARROW: char = '>';

/// Returns the text in plain signs and without its wrapping, or the cause for refusing it.
pub(super) fn tidy(text: &str) -> Result<String, String> {
    if let Some((limit, _)) = text.char_indices().nth(MAX_TEXT_CHARS) {
        return Err(format!(
            "{} is too long: the limit is {MAX_TEXT_CHARS} characters.",
            quote(&text[..limit])
        ));
    }
    let plain: String = text.chars().filter(|&c| !is_invisible(c)).map(plain).collect();
    let mut inner = plain.trim();
    // Bold or italic markup, and the single quotes that the Windows command prompt passes on.
    for mark in ['*', '_', '\''] {
        while let Some(unwrapped) = inner.strip_prefix(mark).and_then(|rest| rest.strip_suffix(mark)) {
            inner = unwrapped.trim();
        }
    }
    Ok(inner.replace("->", ">").replace("=>", ">"))
}

fn plain(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match c {
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET).map_or(c, plain),
        '‐'..='―' | '−' | '﹣' | '➖' => '-',
        '➕' => '+',
        '‘' | '’' | '′' | '´' | 'ʼ' => '\'',
        '×' | '✕' | '✖' => '*',
        '→' | '↓' | '⇒' | '⇨' | '➔' | '➜' | '➡' | '⟶' | '⬇' => ARROW,
        '、' | '•' | '·' => ',',
        '\n' | '\r' | '\u{2028}' | '\u{2029}' => '\n',
        '|' | '`' | '"' | '“' | '”' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// Soft hyphens, zero-width characters, direction marks, emoji selectors and the byte-order mark.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{AD}' | '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}'
            | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}'
    )
}

/// Brackets carry no meaning in any notation.
pub(in crate::puzzle) fn is_bracket(c: char) -> bool {
    matches!(c, '(' | ')' | '[' | ']' | '{' | '}')
}
