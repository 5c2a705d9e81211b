//! What people type, beyond the known answers: spellings and errors.

use parbot::catalogue::Language;
use parbot::puzzle::{Moves, Position};

use crate::{dots, moves, position, reels};

#[test]
fn other_spellings_of_moves() {
    for typed in [
        "D+2 E-2",
        "D->D->E-->E-",
        "D+D+E-E-",
        "D+2 - E-2",
        "D+2-E-2",
        "1. D+2 2. E-2",
        "1) DD\n2) E-\n3) E-",
        "D+2 // a bad idea, not F+1\nE-2 // done",
        "D+2 // a bad idea E-2 // added",
        "D+2 // E-2",
        "D 2. E -2.",
        "D2+ E2-",
        "D x 2 E' x2",
        "D*2 Ex-2",
        "Ｄ＋２　Ｅ－２",
        "D\u{a0}+2\r\nE\u{200b}–2.",
        "- D +2\n- E -2",
        "```\nD+2\nE-2\n```",
        "**||D+2|| ||E-2||**",
        "'D+2 E-2'",
        "D(+2), E(-2)",
        "D (+2), E (-2)",
        "D = 2, E = -2",
        "(D+2 E-2)",
        "(D D) + (E' E')",
        "`D2` `E-2`",
        "D+2 E-2`",
        "D+2—E—2",
        "D + 2 E — 2",
        "¡D2 E-2!",
        "「D2、Eｰ2」。",
        "‚D2 E-2‘",
        "‹D2 E-2›?!",
        "**D2 E-2**!",
        "【D२ E-๒】",
        "D۲، E-۲",
        "D² E⁻²",
        "𝐃𝟐 𝐄-𝟚",
        "D2 Ε-2",
        "dх2 е-2",
        "press D twice and then E with yellow twice",
        "[0, 0, 0, +2, −2, 0, 0, 0, 0]",
    ] {
        assert_eq!(moves(typed, reels(9, 9)).to_string(), "D+2 E-2", "{typed}");
    }
    for typed in [
        "A+1 C+2",
        "A - C - C",
        "A1-C2",
        "A → C → C",
        "a + c x2",
        "hole A once, C 2 times",
        "A—C—C",
        "A—>C—>C",
        "а с с",
        "Α1 С2",
        "A (1) C (2)",
        "A=1 C=2",
        "A C x2",
        "A C C`",
    ] {
        assert_eq!(moves(typed, dots(3)).to_string(), "A1 C2", "{typed}");
    }
    assert!(moves(" ", dots(3)).is_empty());
}

#[test]
fn other_spellings_of_positions() {
    for typed in [
        "702 424 253",
        "7\t0\t2\t4\t2\t4\t2\t5\t3",
        "7-0-2-4-2-4-2-5-3",
        "base 9: 702424253",
        "`702424253 (BASE9)`",
        "«٧٠٢٤٢٤٢٥٣»!",
        "702424253`",
        "\t7 0 2 4 2 4 2 5 3",
        ",702424253",
        "2) 7 0 2 4 2 4 2 5 3",
        "(12) 702424253",
        "2. 7 0 2 4 2 4 2 5 3",
        "2: 7 0 2 4 2 4 2 5 3",
        "7: 0: 2: 4: 2: 4: 2: 5: 3",
        "(7) (0) (2) (4) (2) (4) (2) (5) (3)",
        "(702424253) base 9",
        "7 0 2 4 2 4 2 5 3 base 9 (assumed)",
        "7,\t0,\t2,\t4,\t2,\t4,\t2,\t5,\t3",
        "7\t0\t2\t4\t2\t4\t2\t5\t3\t\tbase 9\t",
    ] {
        assert_eq!(position(typed).to_string(), "7 0 2 4 2 4 2 5 3 base 9", "{typed}");
    }
    for typed in [
        "yby bb yby to bby bb byb",
        "B B Y B B B Y B",
        "3) BBY/BB/BYB",
        "||RLL/LL/RRR||",
        "🟦🟦🟨\n🟦🟦\n🟦🟨🟦",
        "YBYBBYBY=>BBYBBBYB",
        "YBYBBYBY—>BBYBBBYB",
        "ВВУ/ВВ/ВУВ",
    ] {
        assert_eq!(position(typed).to_string(), "YBY/BB/YBY > BBY/BB/BYB", "{typed}");
    }
}

#[test]
fn an_assumed_base_is_reported() {
    for (text, base) in [
        ("702424253", Some(9)),
        ("702424259", Some(10)),
        ("7024", Some(10)),
        ("7024 base 8", None),
        ("BBYBBBYB", None),
    ] {
        assert_eq!(Position::read(text).unwrap().1, base, "{text}");
    }
}

fn assert_says(error: impl ToString, cause: &str) {
    let said = error.to_string();
    assert!(said.contains(cause) && said.contains(" Example: "), "{said}");
}

#[test]
fn unreadable_moves_name_the_cause() {
    for (typed, cause) in [
        ("D-E-F", "\"D-E\" could mean D- then E, or D+ then E"),
        ("D2-E2", "could mean"),
        ("D -E", "could reverse D or E"),
        ("-E", "\"-E\" is not a move"),
        ("2D", "come after their button"),
        ("D+2 J+1", "\"J+1\" is not a move here: the buttons are A to I"),
        ("A1 banana C2", "\"banana\" is not a move"),
        ("A1 BANANA C2", "\"BANANA\""),
        ("A1 dna C2", "\"dna\""),
        ("D+2 oops", "\"oops\""),
        ("D+2.5", "\"D+2.5\" is not a whole number"),
        ("E-2'", "more than one direction"),
        ("D 2 2", "more than one count"),
        ("0 0 2", "each of the 9 buttons, but it has 3"),
        ("0-0-0-2-2-2-2-2-0", "minus sign or only a separator"),
        ("(D F G)2 (E H)2'", "\"(D F G)2\" puts a count or a sign on a group"),
        ("(DFG)x2 E-2", "on a group"),
        ("[D F] twice", "on a group"),
        ("(E H)'", "on a group"),
        ("(E H)- D", "on a group"),
        ("A 2(D F)", "\"2(D F)\" puts"),
        ("A 2x(D F)", "on a group"),
        ("DFG x2", "\"DFG x2\" puts"),
        ("D++ E", "\"D++\" has more than one direction"),
        ("E--F+", "more than one direction"),
        ("D+- E", "more than one direction"),
        ("D2 E” F", "more than one direction"),
        ("D2 E— F2", "one minus or two"),
        ("E—>F", "one minus or two"),
        ("D2 E` E` F2", "could be a prime"),
        ("`D2 E``", "could be a prime"),
        ("```\nD2 E2`\n```", "could be a prime"),
        ("D2 E-2 F (6)", "the total of strokes"),
        ("D2 E-2 F - 5", "the total of strokes"),
        ("D2²", "is not a move"),
        ("DÉ", "is not a move"),
        ("А Б В", "\"Б\" is not a move"),
        (&"NA".repeat(13), "is not a move"),
        ("A250 B251", "the limit is 500"),
    ] {
        assert_says(Moves::parse(typed, reels(9, 9)).unwrap_err(), cause);
    }
    for typed in ["A C C C C (5)", "A C C C C = 5", "ACCCC(5)", "A C C C C 5", "A C C C C (4)", "A1 C4 [5]."]
    {
        assert_says(Moves::parse(typed, dots(3)).unwrap_err(), "the total of strokes");
    }
    assert_says(Moves::parse("A++ C", dots(3)).unwrap_err(), "more than one direction");
    for typed in ["A-1", "A'", "1 0 -4"] {
        assert_says(Moves::parse(typed, dots(3)).unwrap_err(), "no reverse");
    }
}

#[test]
fn unreadable_positions_name_the_cause() {
    for (typed, cause) in [
        ("", "No position"),
        ("hello", "\"hello\" is not a position"),
        ("2) 1 2", "from 3 to 10, not 2"),
        ("70", "from 3 to 10, not 2"),
        ("7 10 2", "\"10\" could be one reel or 2"),
        ("7,0,,4", "empty place"),
        ("7\t0\t\t4", "\"7⇥0⇥⇥4\" has an empty cell"),
        ("\t7\t0\t4", "empty cell"),
        (",7,0,4", "empty cell"),
        ("[;7;0;4] base 9", "empty cell"),
        ("\"\",\"7\",\"0\",\"4\"", "empty cell"),
        ("7 -1 2", "\"-1\" is not a digit"),
        ("1 2 3 base 11", "base must be from 3 to 10"),
        ("1 2 3 base", "does not give a base"),
        ("1 2 3 base 4 1", "more digits after"),
        ("1 2 7 base 5", "\"7\" in base 5"),
        ("YBY/BB/YBG", "\"YBG\" is not a row"),
        ("YB/YBB/YBY", "2-3-3"),
        ("YBY/BB/YBY >", "missing"),
        ("YBY/BB/YBY > YBBY/BBB/YBBY", "has 3 holes but"),
    ] {
        assert_says(typed.parse::<Position>().unwrap_err(), cause);
    }
}

#[test]
fn limits_are_exact_and_errors_stay_short() {
    let board = reels(9, 9);
    assert_eq!(moves(&"A+1 B-1 ".repeat(250), board).len(), 500);
    assert_eq!(moves(&format!("{:　<2000}", "A"), board).len(), 1);
    for text in [format!("{:<2001}", "A"), "7".repeat(5_000_000)] {
        for error in [Moves::parse(&text, board).unwrap_err(), text.parse::<Position>().unwrap_err()] {
            assert!(error.to_string().len() < 200);
            assert_says(error, "too long");
        }
    }
}

#[test]
fn the_base_is_read_as_each_language_prints_it() {
    for language in Language::all() {
        for base in [9, 10] {
            let size = reels(3, base).in_words(language);
            let words = size.rsplit([',', '、']).next().unwrap();
            for text in [format!("1 2 3 {words}"), format!("{words} 123")] {
                assert_eq!(
                    Position::read(&text),
                    Ok((position(&format!("1 2 3 base {base}")), None)),
                    "{text}"
                );
            }
        }
    }
}
