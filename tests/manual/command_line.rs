//! The commands, options, examples, exit statuses and JSON keys that the manual shows, through the real binary.

use std::fs::{self, File};
use std::net::TcpListener;
use std::process::Command;

use parbot::puzzle::{Board, Moves, Position, Rules};
use serde_json::{Value, json};
use tempfile::TempDir;

const PAGE: &str = include_str!("../../docs/command-line.md");
const README: &str = include_str!("../../README.md");

/// An empty working folder. Commands run there without a token, so none of them can call Discord.
struct Folder(TempDir);

#[derive(Debug)]
struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    fn run(&self, args: &[&str], input: &str) -> Run {
        self.write("input.txt", input);
        let output = Command::new(env!("CARGO_BIN_EXE_parbot"))
            .args(args)
            .env_clear()
            .current_dir(self.0.path())
            .stdin(File::open(self.0.path().join("input.txt")).unwrap())
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }
}

/// Whether `actual` has every key of `shown` with the same value. The value `"*"` stands for any text,
/// because the wording of prose is not promised.
fn keeps(actual: &Value, shown: &Value) -> bool {
    match shown {
        Value::Object(keys) => {
            keys.iter().all(|(key, value)| actual.get(key).is_some_and(|actual| keeps(actual, value)))
        }
        Value::String(text) if text == "*" => actual.is_string(),
        _ => actual == shown,
    }
}

/// Runs a command with `--json`, checks its status and its one line of output, and returns that line.
#[track_caller]
fn assert_answer(args: &[&str], input: &str, status: i32, shown: Value) -> Value {
    let run = Folder::new().run(&[args, &["--json"]].concat(), input);
    let actual = serde_json::from_str(&run.out).unwrap_or_else(|error| panic!("{error}: {run:?}"));
    assert!(run.status == status && keeps(&actual, &shown), "{run:?} does not keep {shown}");
    actual
}

/// The pieces of a text that stand between backticks.
fn code_in(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

/// The cells of each row of the first table after a heading of the page.
fn table(heading: &str) -> Vec<Vec<&'static str>> {
    let lines = PAGE.split_once(heading).unwrap().1.lines().skip_while(|line| !line.starts_with('|'));
    let rows = lines.take_while(|line| line.starts_with('|')).skip(2);
    rows.map(|row| row.trim_matches('|').split('|').map(str::trim).collect()).collect()
}

#[test]
fn every_example_prints_what_the_manual_shows() {
    for page in [PAGE, README] {
        let blocks = page.split("```console\n").skip(1).map(|block| block.split_once("```").unwrap().0);
        let examples: Vec<&str> = blocks.flat_map(|block| block.split("$ ").skip(1)).collect();
        assert!(!examples.is_empty());
        for example in examples {
            let (command, shown) = example.split_once('\n').unwrap();
            let words = command.trim_start_matches("parbot ").trim_start_matches("cargo run -q -- ");
            let split = |(index, part): (usize, &'static str)| {
                if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
            };
            let args: Vec<&str> = words.split('"').enumerate().flat_map(split).collect();
            assert_eq!(Folder::new().run(&args, "").out, shown, "{command}");
        }
    }
}

#[test]
fn every_option_in_the_manual_is_in_its_commands_help() {
    let usages: Vec<&str> =
        PAGE.split("`parbot ").skip(1).map(|rest| rest.split_once('`').unwrap().0).collect();
    assert!(usages.len() > 10);
    for usage in usages.into_iter().filter(|usage| usage.contains("--")) {
        let command = usage.split(' ').take_while(|word| word.starts_with(char::is_lowercase));
        let help = Folder::new().run(&command.chain(["--help"]).collect::<Vec<_>>(), "");
        for option in usage.split([' ', '[', ']']).filter(|word| word.starts_with("--")) {
            assert!(help.status == 0 && help.out.contains(option), "{usage}: {help:?}");
        }
    }
}

#[test]
fn every_other_form_in_the_notation_means_the_canonical_one() {
    for row in table("### Positions") {
        let canonical = code_in(row[1]).next().unwrap();
        // The arrow is shown alone.
        for form in code_in(row[2]).filter(|&form| form != "→") {
            assert_eq!(form.parse::<Position>().unwrap().to_string(), canonical, "{form}");
        }
    }
    let boards = [Board::reels(9, 9), Board::dots(3)].map(|board| board.unwrap().with_rules(Rules::Nudge));
    for row in table("### Moves") {
        let canonical: Vec<&str> = code_in(row[1]).collect();
        for form in code_in(row[2]) {
            let mut readings = boards.iter().filter_map(|&board| Moves::parse(form, board).ok());
            assert!(
                readings.any(|moves| canonical.is_empty() || canonical.contains(&&*moves.to_string())),
                "{form}"
            );
        }
    }
}

#[test]
fn solve() {
    let solved = json!({
        "position": "7 0 2 4 2 4 2 5 3 base 9", "assumed_base": 9, "solvable": true, "par": 10,
        "moves": "D+2 E-2 F+2 G+2 H-2"
    });
    assert_answer(&["solve", "7 0 2 4 2 4 2 5 3"], "", 0, solved.clone());
    assert_answer(&["solve", "702", "424", "253"], "", 0, solved.clone());
    assert_answer(&["solve", "-"], "702424253\n", 0, solved);
    let unsolvable = json!({"position": "0 0 1 base 10", "solvable": false, "reason": "*"});
    assert_answer(&["solve", "0 0 1 base 10"], "", 1, unsolvable);
    assert_answer(&["solve", "what"], "", 2, json!({"input": "what", "error": "*"}));
    assert_answer(&["solve", "-"], "\nwhat\n", 2, json!({"input": "what", "error": "*", "line": 2}));
}

#[test]
fn solve_with_an_explanation() {
    for method in [&[][..], &["steps"], &["rows"], &["counter"], &["sides"], &["binary"]] {
        let args = [&["solve", "BBY/BB/BYB", "--explain"], method].concat();
        let shown = json!({"par": 5, "moves": "A1 C4", "explanation": {"title": "*"}});
        let answer = assert_answer(&args, "", 0, shown);
        let steps = answer["explanation"]["steps"].as_array().unwrap();
        let tables = [json!({"text": "*", "table": "*"}), json!({"text": "*", "table": null})];
        assert!(!steps.is_empty(), "{answer}");
        assert!(steps.iter().all(|step| tables.iter().any(|shown| keeps(step, shown))), "{answer}");
    }
    assert_answer(&["solve", "121", "--explain", "rows"], "", 2, json!({"input": "121", "error": "*"}));
}

#[test]
fn check() {
    let solved = json!({
        "position": "1 2 1 base 10", "assumed_base": 10, "moves": "B+2 B-1", "solved": true, "presses": 3,
        "par": 1, "end": "2 2 2 base 10"
    });
    assert_answer(&["check", "121", "B+2", "B-1"], "", 0, solved.clone());
    assert_answer(&["check", "-"], "121\tB+2 B-1\n", 0, solved.clone());
    assert_answer(&["check", "-", "B+2 B-1"], "121\n", 0, solved.clone());
    assert_answer(&["check", "121", "-"], "B+2\nB-1\n", 0, solved);
    assert_answer(&["check", "121", "A"], "", 1, json!({"solved": false, "par": 1, "end": "1 3 3 base 10"}));
    assert_answer(&["check", "001", "A"], "", 1, json!({"solved": false, "par": null}));
    assert_answer(&["check", "121 nudge", "NB-"], "", 0, json!({"presses": 1, "strokes": 2, "par": 1}));
    assert_answer(&["check", "121", "Z"], "", 2, json!({"input": "Z", "error": "*"}));
}

#[test]
fn census() {
    let toy = json!({
        "board": "3 holes", "positions": 128, "gods_number": 9, "by_par": [1, 3, 6, 10, 15, 21, 24, 24, 18, 6]
    });
    assert_answer(&["census", "dots"], "", 0, toy);
    for (args, board) in [
        (&["census", "dots", "--holes", "5"][..], "5 holes"),
        (&["census", "reels"], "10 reels, base 10"),
        (&["census", "reels", "--reels", "9"], "9 reels, base 9"),
        (&["census", "reels", "--reels", "4", "--base", "7"], "4 reels, base 7"),
    ] {
        assert_answer(args, "", 0, json!({"board": board}));
    }
    assert_answer(&["census", "dots", "--holes", "2"], "", 2, json!({"input": "--holes 2", "error": "*"}));
}

#[test]
fn help_and_version() {
    let folder = Folder::new();
    for command in ["playground", "run", "solve", "check", "census", "doctor", "backup", "restore"] {
        let help = folder.run(&[command, "--help"], "");
        assert!(help.status == 0 && help.out.contains("--config"), "{help:?}");
    }
    let version = folder.run(&["--version"], "");
    assert_eq!((version.status, version.out.trim()), (0, concat!("parbot ", env!("CARGO_PKG_VERSION"))));
    assert_eq!(folder.run(&["no-such-command"], "").status, 2);
}

#[test]
fn run_and_doctor_exit_with_2_without_a_token() {
    for command in ["run", "doctor"] {
        let run = Folder::new().run(&[command], "");
        assert!(run.status == 2 && format!("{}{}", run.out, run.err).contains("DISCORD_TOKEN"), "{run:?}");
    }
}

#[test]
fn backup_copies_the_database_that_the_settings_name() {
    let folder = Folder::new();
    folder.write("stored.db", include_bytes!("../fixtures/format-1.sqlite"));
    folder.write("own.toml", "database = 'stored.db'");
    folder.write("bad.toml", "no_such_key = 1");
    let status = |args| folder.run(args, "").status;
    assert_eq!(status(&["--config", "own.toml", "backup", "copy.db"]), 0);
    assert!(fs::read(folder.0.path().join("copy.db")).unwrap().starts_with(b"SQLite format 3"));
    assert_eq!(status(&["backup", "copy.db", "--config", "own.toml"]), 1, "the copy exists already");
    assert_eq!(status(&["backup", "other.db", "--config", "bad.toml"]), 2);
    folder.write(".env", "PARBOT_CONFIG=own.toml");
    assert_eq!(status(&["backup", "other.db"]), 0);
}

#[test]
fn playground_exits_with_1_if_its_port_is_taken() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let run = Folder::new().run(&["playground", "--port", &port], "");
    assert!(run.status == 1 && run.err.contains(&port), "{run:?}");
}
