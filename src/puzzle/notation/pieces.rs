//! Tells the moves in a chat message from its words, many of which can be spelt with the letters A to J.

use super::moves::read_tidied;
use super::notes::without_notes;
use super::tidy::{LONG_DASH, is_bracket, tidy_chat};
use super::tokens::{Symbol, Token, is_notation, names_a_move, tokens};
use crate::puzzle::Board;

/// Stands for a word that is no part of a list.
const WORD: &str = "#";

/// Words that the rule of [`is_spelt`] would take for moves. `bce` is what tidying makes of a Russian one.
const LOOKALIKES: &str = "a e i I gg GG i'd I'd g2g b2b f2f n1ce ace Ace add Add bee cab abba baa bce BCE";

/// Moves that touch, with their signs and counts, such as `E-2`, `ACCCC` or `nudge C down`. Or else a count
/// for every button.
#[derive(Clone, Debug, Default)]
pub(super) struct Piece {
    pub text: String,
    /// Pieces share this number unless a word or a line break comes between them.
    pub line: usize,
    pub buttons: Vec<Symbol>,
    pub strokes: usize,
    pub has_sign: bool,
    pub has_count: bool,
    /// If not, it may be a word.
    pub is_sure: bool,
}

/// The pieces of a message, and whether it also has words.
pub(super) fn pieces(text: &str) -> (Vec<Piece>, bool) {
    let text = without_words(&without_notes(&tidy_chat(text.strip_suffix(" :D").unwrap_or(text))));
    let (mut pieces, mut number, has_words) = (Vec::new(), 0, text.contains(WORD));
    for between_words in text.split(WORD) {
        let mut run = Vec::new();
        for line in between_words.lines() {
            let tokens = tokens(line).unwrap_or_default();
            number += 1;
            pieces.extend(counts(line, &tokens, has_words).map(|piece| Piece { line: number, ..piece }));
            run.extend(
                moves(line, &tokens, has_words).into_iter().map(|piece| Piece { line: number, ..piece }),
            );
        }
        pieces.extend(weighed(run, has_words));
    }
    pieces.sort_by_key(|piece| piece.line);
    (pieces, has_words)
}

/// Whether letters look like `bad` or `idea`, and not like `ACCCC`, `CAB` or `DFG`.
fn is_spelt(word: &str) -> bool {
    let letters = word.to_ascii_lowercase().into_bytes();
    let is_within = |last: u8| letters.iter().all(|&letter| letter <= last);
    letters.iter().all(u8::is_ascii_lowercase)
        && letters.iter().any(|letter| b"aei".contains(letter))
        && letters.iter().any(|&letter| letter != letters[0])
        && !(is_within(b'c') || (is_within(b'e') && letters.is_sorted()))
        && !letters.windows(3).any(|three| three.iter().all(|letter| b"bcdfgj".contains(letter)))
}

/// Whether a run of Latin letters and digits is a word, given what follows it up to the end of the next run.
fn is_word(run: &str, ahead: &str) -> bool {
    let lower = run.to_ascii_lowercase();
    match lower.as_bytes() {
        [b'i'] => ahead.starts_with(" #"),
        [b'n', b'a'..=b'j'] => false,
        _ if is_notation(run) => run.contains(char::is_lowercase) && is_spelt(run) && names_a_move(run),
        b"nudge" | [b'n' | b'x'] | [_, b'x'] => !is_notation(&[run, ahead].concat()),
        // `Z+1` stays, to be refused as a slip.
        _ => !(run.len() == 1 && matches!(ahead.as_bytes(), [b'+' | b'-', b'0'..=b'9', ..])),
    }
}

/// Leaves only what the notation has: words become [`WORD`], and marks and emoji become commas.
fn without_words(text: &str) -> String {
    let is_latin = |c: char| c.is_ascii_alphanumeric() || ('À'..='ɏ').contains(&c);
    let is_sign = |c| matches!(c, '+' | '-' | '\'' | LONG_DASH);
    let chars: Vec<char> = text.chars().collect();
    let mut parts =
        Vec::from_iter(chars.chunk_by(|&a, &b| is_latin(a) && is_latin(b)).map(String::from_iter));
    // It goes backward because `nudge` and `x` are notation only if what follows them is.
    let mut next_run = 0;
    for at in (0..parts.len()).rev() {
        let is = |at: usize, word| parts[at].eq_ignore_ascii_case(word);
        let plain = match parts[at].chars().next().unwrap_or(' ') {
            _ if at > 1 && is(at - 2, "nudge") && (is(at, "reel") || is(at, "gate")) => " ",
            first if is_latin(first) => {
                let ahead = parts[at + 1..=std::mem::replace(&mut next_run, at).max(at)].concat();
                if !is_word(&parts[at], &ahead) {
                    continue;
                }
                // The dash of `D2-thanks` belongs to the word.
                for beside in [at.wrapping_sub(1), at + 1] {
                    parts
                        .get_mut(beside)
                        .into_iter()
                        .filter(|it| it.starts_with(is_sign))
                        .for_each(String::clear);
                }
                WORD
            }
            first if first.is_alphabetic() => WORD,
            first if is_sign(first) || is_bracket(first) || " \n:=*>".contains(first) => continue,
            _ => ",",
        };
        plain.clone_into(&mut parts[at]);
    }
    parts.concat()
}

/// Gives each move the one sign and the one count that follow it, so that `C-2 = 10` ends at the 2.
fn moves(line: &str, tokens: &[Token], has_words: bool) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = Vec::new();
    let (mut start, mut is_open, mut has_sign, mut has_count) = (0, false, false, false);
    for (at, token) in tokens.iter().enumerate() {
        let touched = tokens[..at].last().filter(|last| last.span.end == token.span.start);
        let next = tokens.get(at + 1);
        if token.symbol.begins_move() && !(is_open && touched.is_some()) {
            start = line[..token.span.start].trim_end_matches(['(', '[', '{']).len();
            pieces.push(Piece::default());
        }
        is_open = match token.symbol {
            symbol if symbol.begins_move() => true,
            _ if !is_open => false,
            Symbol::Break => false,
            Symbol::Number(_) => !has_count,
            Symbol::Yellow => true,
            // `D++` stays whole, to be refused.
            _ if touched.is_some() => !has_sign || touched.is_some_and(|last| last.symbol.is_sign()),
            Symbol::Prime => !has_sign,
            _ => !has_sign && !has_count && (next.is_some() || !has_words),
        };
        let Some(piece) = pieces.last_mut().filter(|_| is_open) else { continue };
        match token.symbol {
            Symbol::Number(times) => {
                (has_count, piece.has_count) = (true, true);
                piece.strokes += times.clamp(1, 99) - 1;
            }
            button if button.begins_move() => {
                let is_gate = matches!(button, Symbol::NudgeGate(_));
                (has_sign, has_count, piece.has_count) = (is_gate, is_gate, piece.has_count || is_gate);
                piece.strokes += if matches!(button, Symbol::Button(_)) { 1 } else { 2 };
                piece.buttons.push(button);
            }
            _ => (has_sign, piece.has_sign) = (true, true),
        }
        line[start..next.map_or(line.len(), |next| next.span.start)].trim_end().clone_into(&mut piece.text);
    }
    pieces
}

/// Reads `0 2 -1 0` or `(1,0,4)` at the start of a line. Numbers that count up or down are chat.
fn counts(line: &str, tokens: &[Token], has_words: bool) -> Option<Piece> {
    let numbers = tokens.iter().take_while(|token| !token.symbol.begins_move()).filter_map(|token| {
        if let Symbol::Number(number) = token.symbol { Some((number, &token.span)) } else { None }
    });
    let (numbers, spans): (Vec<usize>, Vec<_>) = numbers.unzip();
    let before = &line[..spans.first()?.start];
    let text = &line[before.strip_suffix('-').unwrap_or(before).len()..spans.last()?.end];
    read_tidied(text, Board::reels(numbers.len().try_into().ok()?, 10).ok()?).ok()?;
    let is_counting = numbers.windows(3).all(|n| n[0].abs_diff(n[1]) == 1 && n[0].abs_diff(n[2]) == 2);
    // Digits in a sentence are more often a position that someone quotes.
    let is_marked = (numbers.len() == 3 && numbers.contains(&0)) || before.contains(is_bracket) || !has_words;
    let is_sure = text.contains('-') || (is_marked && !is_counting);
    numbers.iter().all(|&n| n < 10).then(|| Piece { text: text.to_owned(), is_sure, ..Piece::default() })
}

/// Settles which of the pieces between two words are surely moves. Only those at either end can be words.
fn weighed(mut run: Vec<Piece>, has_words: bool) -> Vec<Piece> {
    let has_capitals = run.iter().any(|piece| piece.has_count && piece.text.contains(char::is_uppercase));
    let may_be_word = |piece: &Piece| {
        let text = piece.text.trim_matches(|c| is_bracket(c) || ":* ".contains(c));
        let head = text.split(' ').next().unwrap_or_default();
        let is_bare = head.bytes().all(|letter| letter.is_ascii_lowercase()) && head != "nudge";
        (has_words || text.len() > 1)
            && (LOOKALIKES.split(' ').any(|word| word == head)
                || text == "nudge a"
                || (is_bare && (has_capitals || matches!(head.as_bytes(), [a, b] if a != b))))
    };
    let Some(first) = run.iter().position(|piece| !may_be_word(piece)) else {
        return if has_words { Vec::new() } else { run };
    };
    // A capital A before a word may begin a sentence.
    let last =
        run.iter().rposition(|it| !(may_be_word(it) || (has_words && it.text == "A"))).unwrap_or(first);
    let (lone, is_lone) = (&run[first], first == last);
    if !(is_lone && !lone.has_count && ((has_words && lone.buttons.len() < 3) || is_spelt(&lone.text))) {
        run[first..=last].iter_mut().for_each(|piece| piece.is_sure = true);
    }
    run
}
