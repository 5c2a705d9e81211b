//! Undoes what keyboards, phones and chat do to text, so that the readers meet one spelling of each sign.

use std::borrow::Cow;

use icu_properties::props::{GeneralCategory, QuotationMark, Script};
use icu_properties::{CodePointMapData, CodePointSetData};

use super::quote;
use crate::fold;
use crate::puzzle::phrase::{Phrase, phrase};
use crate::puzzle::text::replaced;

/// The longest text that is read.
pub const MAX_TEXT_CHARS: usize = 2000;

/// What every kind of arrow becomes.
pub(in crate::puzzle) const ARROW: char = '>';

/// What a phone makes of `--`.
pub(super) const LONG_DASH: char = '—';

/// Returns the text in plain signs and without its wrapping, or the cause for refusing it.
///
/// A long dash, backtick or quotation mark stays where it might be the direction of a move, since only
/// the board can settle that.
pub(super) fn tidy(text: &str) -> Result<Cow<'_, str>, Phrase> {
    if text.len() <= MAX_TEXT_CHARS && is_tidy(text) {
        return Ok(text.trim().into());
    }
    if let Some((limit, _)) = text.char_indices().nth(MAX_TEXT_CHARS) {
        return Err(phrase!("parse-too-long", piece = quote(&text[..limit]), limit = MAX_TEXT_CHARS));
    }
    let plain = in_plain_signs(text, &['`', '"']);
    let mut inner = without_exclamation(&plain);
    // These marks are bold or italic markup, and the single quotes that the Windows command prompt passes on.
    for mark in ['*', '_', '\''] {
        let unwrap = |text| {
            let text = str::strip_prefix(text, mark)?;
            text.strip_suffix(mark).or_else(|| text.strip_suffix('.')?.strip_suffix(mark))
        };
        while let Some(unwrapped) = unwrap(inner) {
            inner = without_exclamation(unwrapped);
        }
    }
    Ok(replaced(replaced(inner.into(), "->", ">"), "=>", ">").into_owned().into())
}

/// Whether the text has only characters that tidying never changes, as every canonical position has.
fn is_tidy(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b' ' | b'/' | b'>' | b',' | b';'))
}

/// Like [`tidy`] for a chat message, which may be longer and may have a quotation anywhere.
pub(super) fn tidy_chat(text: &str) -> String {
    in_plain_signs(&text.replace("->", ">"), &['`', '"', '\''])
}

fn in_plain_signs(text: &str, quotation_marks: &[char]) -> String {
    let mut chars: Vec<char> = text.chars().filter(|&c| !fold::is_invisible(c)).map(plain_sign).collect();
    if !text.is_ascii() {
        latinise(&mut chars);
        lower_exponents(&mut chars);
        shorten_dashes(&mut chars);
    }
    for &mark in quotation_marks {
        blank_wrapping(&mut chars, mark);
    }
    chars.into_iter().collect()
}

/// Settles the marks that [`tidy`] left, for text that has no directions in it.
pub(super) fn without_directions(text: &str) -> Cow<'_, str> {
    if is_tidy(text) {
        return text.trim().into();
    }
    text.replace(LONG_DASH, "-").replace("->", ">").replace(['`', '"'], " ").trim().to_owned().into()
}

fn without_exclamation(text: &str) -> &str {
    let is_closing = |c| matches!(c, '!' | '?' | '…' | '‼' | '⁉' | '؟' | '।' | ' ' | '\n');
    text.trim_start_matches(['¡', '¿', ' ', '\n']).trim_end_matches(is_closing)
}

/// Returns the one spelling that the notation uses for a sign.
fn plain_sign(c: char) -> char {
    if matches!(c, LONG_DASH | '―') {
        return LONG_DASH;
    }
    match fold::plain_char(c) {
        '|' => ' ',
        c if c.is_ascii() => c,
        '➕' | '⁺' => '+',
        // A Japanese keyboard gives its long-vowel mark for the minus key.
        'ー' | 'ｰ' | '⁻' => '-',
        '‘' | '’' | '‚' | '‛' | '′' | '´' | 'ʼ' | 'ʹ' => '\'',
        '×' | '✕' | '✖' => '*',
        '→' | '↓' | '⇒' | '⇨' | '➔' | '➜' | '➡' | '⟶' | '⬇' => ARROW,
        '、' | '､' | '،' | '•' | '·' | '・' => ',',
        '؛' => ';',
        '。' | '｡' | '۔' => '.',
        c if CodePointSetData::new::<QuotationMark>().contains(c) => '"',
        c => match fold::category(c) {
            GeneralCategory::OpenPunctuation => '(',
            GeneralCategory::ClosePunctuation => ')',
            _ => c,
        },
    }
}

/// Rewrites the words in which every letter looks like a Latin one. Any other word is left for an error
/// to quote.
fn latinise(chars: &mut [char]) {
    let words = chars.chunk_by_mut(|a, b| a.is_alphabetic() && b.is_alphabetic());
    for word in words.filter(|word| !word.iter().all(char::is_ascii)) {
        if let Some(latin) = word.iter().map(|&c| latin_letter(c)).collect::<Option<Vec<char>>>() {
            word.copy_from_slice(&latin);
        }
    }
}

/// An accented letter has none, because a dead key makes `DÉ` out of `D´E`, in which the accent is a prime.
fn latin_letter(c: char) -> Option<char> {
    let letter = match (c, CodePointMapData::<Script>::new().get(c)) {
        _ if c.is_ascii() => return Some(c),
        ('İ' | 'ı', _) => return Some('I'),
        // The buttons are labelled in capitals, so those are what a writer matches.
        (_, Script::Cyrillic | Script::Greek) => {
            let skeleton: String = unicode_security::skeleton(&c.to_uppercase().to_string()).collect();
            // Unicode's list of look-alikes files every capital I under the small L.
            skeleton.replace('l', "I")
        }
        (_, Script::Common) if c.is_alphabetic() => fold::decomposed(&c.to_string()),
        _ => return None,
    };
    letter.parse().ok().filter(char::is_ascii_alphabetic)
}

/// Reads `D²` as `D2`, and leaves `D2²`, which is not `D22`.
fn lower_exponents(chars: &mut [char]) {
    let mut after_digit = false;
    for c in chars {
        if !matches!(c, '¹' | '²' | '³' | '⁰' | '⁴'..='⁹') {
            after_digit = c.is_ascii_digit();
        } else if !after_digit {
            *c = fold::decomposed(&c.to_string()).parse().unwrap_or(*c);
        }
    }
}

/// A long dash is a plain one, unless it stands where `E--` would: after a letter and with no count.
fn shorten_dashes(chars: &mut [char]) {
    for at in 0..chars.len() {
        if chars[at] == LONG_DASH {
            let has_count = chars[at + 1..].iter().find(|&&c| c != ' ').is_some_and(char::is_ascii_digit);
            if has_count || !chars[..at].last().is_some_and(char::is_ascii_alphabetic) {
                chars[at] = '-';
            }
        }
    }
}

/// Turns the marks that open or close a quotation into spaces. One that follows a letter or digit and
/// closes nothing stays.
fn blank_wrapping(chars: &mut [char], mark: char) {
    let (mut open, mut after_word) = (0, false);
    for run in chars.chunk_by_mut(|a, b| a == b) {
        let first = run[0];
        if first == mark && (run.len() == open || !after_word) {
            open = if open == 0 { run.len() } else { open.saturating_sub(run.len()) };
            run.fill(' ');
        }
        after_word = first.is_ascii_alphanumeric();
    }
}

/// Brackets only set text apart. A count on a bracketed group of moves is refused.
pub(in crate::puzzle) fn is_bracket(c: char) -> bool {
    matches!(c, '(' | ')' | '[' | ']' | '{' | '}')
}
