//! `parbot solve`, `check` and `census`, through the real binary.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::thread;

use serde_json::{Value, json};

use crate::encoding::encodings;
use crate::{EXAMPLE, EXAMPLE_ANSWER};

#[derive(Debug, PartialEq)]
struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn column(&self, key: &str) -> Value {
        self.json().iter().map(|line| line[key].clone()).collect()
    }
}

fn start(args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parbot"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(mut child: Child, input: &[u8]) -> Run {
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // The command may rightly stop before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn piped(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    finish(start(args), input.as_ref())
}

fn run(args: &[&str]) -> Run {
    piped(args, "")
}

#[test]
fn solve_answers_in_text_and_json() {
    let text = run(&["solve", EXAMPLE]);
    assert_eq!(text.out, format!("{EXAMPLE} base 9 (assumed): par 10, {EXAMPLE_ANSWER}\n"));
    assert_eq!(text.status, 0);
    assert_eq!(run(&["solve", "7", "0", "2", "4", "2", "4", "2", "5", "3"]), text);
    let expected =
        json!({"position": "YBY/BB/YBY > BBY/BB/BYB", "solvable": true, "par": 5, "moves": "A1 C4"});
    assert_eq!(run(&["solve", "bbybbbyb", "--json"]).json(), [expected]);
}

#[test]
fn solve_tells_unsolvable_from_unreadable() {
    let unsolvable = run(&["solve", "--json", "0 0 1"]);
    assert_eq!((unsolvable.status, unsolvable.column("solvable")), (1, json!([false])));
    assert!(unsolvable.json()[0]["reason"].as_str().unwrap().contains("reel C"));
    let unreadable = run(&["solve", "--json", "what"]);
    assert_eq!((unreadable.status, unreadable.column("input")), (2, json!(["what"])));
    let as_text = run(&["solve", "what"]);
    assert_eq!((as_text.status, as_text.out.as_str()), (2, ""));
    assert!(as_text.err.contains(unreadable.json()[0]["error"].as_str().unwrap()));
}

#[test]
fn explain_goes_before_or_after_the_position() {
    let after = run(&["solve", EXAMPLE, "--explain"]);
    assert!(after.out.contains("4.5 -4.5 0 2 -2 2 -2.5 2.5 0"), "{after:?}");
    assert_eq!(run(&["solve", "--explain", EXAMPLE]), after);
    assert_eq!(run(&["solve", "--explain", "702", "424", "253"]), after);
    assert_eq!(piped(&["solve", "--explain", "-"], EXAMPLE), after);
    let sides = run(&["solve", "--explain", "Sides", "BBYBBBYB", "--json"]);
    assert_eq!(sides.json()[0]["explanation"]["title"], "Think-a-Dot by the sides method");
    for (method, cause) in [("guess", "is not a method"), ("rows", "Use steps")] {
        let refused = run(&["solve", EXAMPLE, "--explain", method]);
        assert!(refused.status == 2 && refused.err.contains(cause), "{refused:?}");
    }
}

#[test]
fn a_file_of_positions_reads_the_same_however_it_is_saved() {
    let clean = piped(&["solve", "-", "--json"], "702424253\n0 0 1\nBBY/BB/BYB\n");
    assert_eq!((clean.status, clean.column("par")), (1, json!([10, null, 5])));
    for ending in ["\n", "\r\n", "\r"] {
        let messy =
            ["", "  ７０２４２４２５３\u{a0}", " \t", "\"0,0,1\",,", ",,,", "```text", "🔵🔵🟡 🔵🔵 🔵🟡🔵 "]
                .join(ending);
        for bytes in encodings(&messy) {
            assert_eq!(piped(&["solve", "-", "--json"], bytes), clean);
        }
    }
}

#[test]
fn a_bad_line_is_numbered_and_stops_nothing() {
    let input =
        [b"0 0 1\r\n\r\nwhat\r\n", "7".repeat(3_000_000).as_bytes(), b"\r\n1\xa02\xa01\r\n121"].concat();
    let answers = piped(&["solve", "-", "--json"], &input);
    assert_eq!((answers.status, answers.column("line")), (2, json!([null, 3, 4, 5, null])));
    assert!(answers.out.len() < 4000);
    let errors = piped(&["solve", "-"], &input).err;
    assert!(
        ["line 3: \"what\"", "too long", "line 5: This is not UTF-8"]
            .iter()
            .all(|said| errors.contains(said))
    );
}

#[test]
fn utf16_without_its_mark_is_refused_with_the_cause() {
    let run = piped(&["solve", "-"], b"1\x002\x001\0\n\0");
    assert!(run.status == 2 && run.out.is_empty() && run.err.contains("Save it as UTF-8"), "{run:?}");
}

#[test]
fn an_empty_input_is_mentioned() {
    let run = piped(&["solve", "-"], "\r\n");
    assert!(run.status == 0 && run.out.is_empty() && run.err.contains("no position"), "{run:?}");
}

#[test]
fn each_line_is_answered_before_the_next_is_read() {
    let mut child = start(&["solve", "-"]);
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..2 {
        child.stdin.as_ref().unwrap().write_all(b"121\r\n").unwrap();
        assert!(answers.next().unwrap().unwrap().ends_with("par 1, B+1"));
    }
    assert_eq!(finish(child, b"").status, 0);
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = start(&["solve", "-"]);
    drop(child.stdout.take());
    let run = finish(child, "702424253\n".repeat(50_000).as_bytes());
    assert_eq!((run.status, run.err.as_str()), (0, ""));
}

#[test]
fn check_compares_with_par() {
    let over = run(&["check", "121 base 4", "B+2", "B-1", "--json"]);
    let expected = json!({
        "position": "1 2 1 base 4", "moves": "B+2 B-1", "solved": true, "presses": 3, "par": 1, "end": "2 2 2 base 4"
    });
    assert_eq!((over.status, over.json()), (0, vec![expected]));
    for (args, status, said) in [
        (&[EXAMPLE, EXAMPLE_ANSWER][..], 0, "solved in 10, which is par"),
        (&["123", "-1 0 0"], 0, "solved in 1"),
        (&["123", "-1", "0", "0"], 0, "solved in 1"),
        (&[EXAMPLE, "D+2"], 1, "ends at 4 4 4 4 4 8 8 4 4 base 9"),
        (&["0 0 1", "A"], 1, "unsolvable"),
        (&[EXAMPLE, "D-E-F"], 2, "could mean"),
        (&[EXAMPLE], 2, "No moves"),
    ] {
        let run = run(&[&["check"], args].concat());
        assert!(run.status == status && format!("{}{}", run.out, run.err).contains(said), "{run:?}");
    }
}

#[test]
fn check_takes_either_argument_from_standard_input() {
    let both = piped(&["check", "-", "--json"], "1\t2\t1\tB+\r\n\n777\t\n121\tA+\t\n121 B+\n");
    assert_eq!((both.status, both.column("solved")), (2, json!([true, true, false, null])));
    let positions = piped(&["check", "-", "B+", "--json"], "121\n123\n");
    assert_eq!((positions.status, positions.column("solved")), (1, json!([true, false])));
    let moves = piped(&["check", EXAMPLE, "-", "--json"], EXAMPLE_ANSWER.replace(' ', "\r\n"));
    assert_eq!((moves.status, moves.column("presses")), (0, json!([10])));
}

#[test]
fn an_empty_cell_in_a_file_is_refused() {
    for (command, lines) in
        [("solve", "7\t0\t\t4\n\t7\t0\t4\n,7,0,4\n"), ("check", "7\t0\t\t4\tA+\n\t7\t0\t4\tA+\n,7,0,4\tA+\n")]
    {
        let run = piped(&[command, "-"], lines);
        assert_eq!((run.status, run.err.matches("has an empty cell").count()), (2, 3), "{run:?}");
    }
}

#[test]
fn census_charts_any_board() {
    let toy = json!({"board": "3 holes", "positions": 128, "gods_number": 9, "by_par": [1, 3, 6, 10, 15, 21, 24, 24, 18, 6]});
    assert_eq!(run(&["census", "dots", "--json"]).json(), [toy]);
    assert_eq!(run(&["census", "reels", "--json"]).column("gods_number"), json!([19]));
    let chart = run(&["census", "reels", "--reels", "9"]).out;
    assert!(chart.starts_with("9 reels, base 9: 43,046,721 solvable positions, God's number 32\n"));
    assert!(chart.contains(&format!(" 18   4,530,432  {}\n", "█".repeat(50))));
    let refused = run(&["census", "dots", "--holes", "6"]);
    assert!(refused.status == 2 && refused.err.contains("from 3 to 5"));
}
