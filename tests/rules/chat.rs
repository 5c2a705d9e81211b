//! Finding a list among words, and finding none in chat.

use parbot::puzzle::{Board, Chat, Kind, Moves, Position, Press, Rules};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

/// Everyday lines, written by a model.
const CHAT: &str = include_str!("../vectors/chat.txt");

/// Reels that `A-1 C-2` solves.
fn reels() -> Position {
    solved_by("0 0 0 0 nudge", "A+1 C+2")
}

fn solved_by(goal: &str, inverse: &str) -> Position {
    let goal: Position = goal.parse().unwrap();
    goal.play(&Moves::parse(inverse, goal.board()).unwrap())
}

fn scrambles(rng: &mut ChaCha8Rng) -> Vec<Position> {
    let boards =
        [Board::reels(4, 10), Board::reels(7, 9), Board::reels(10, 10), Board::dots(3), Board::dots(5)]
            .map(Result::unwrap);
    let both = boards.into_iter().flat_map(|board| [board, board.with_rules(Rules::Nudge)]);
    // No daily has a par under 3.
    both.map(|board| board.draw(3..=7, rng).unwrap())
        .filter(|scramble| scramble.solve().unwrap().par() >= 3)
        .collect()
}

/// The lists in a message that solve one of the scrambles.
fn solving(text: &str, scrambles: &[Position]) -> Vec<(Kind, Moves)> {
    let solves =
        |kind, moves: &Moves| scrambles.iter().any(|it| it.kind() == kind && it.play(moves).is_solved());
    let boards: Vec<Board> = scrambles.iter().map(|scramble| scramble.board()).collect();
    Chat::new(text).lists(&boards, solves).into_iter().filter(|(kind, moves)| solves(*kind, moves)).collect()
}

fn found(text: &str, scrambles: &[Position]) -> String {
    let mut lists = solving(text, scrambles);
    lists.sort_by_key(|(kind, _)| *kind);
    lists.iter().map(|(_, moves)| moves.to_string()).collect::<Vec<_>>().join(" | ")
}

/// How many ways [`spell_run`] has to write a run of one move.
const SPELLINGS: usize = 7;

/// Writes a run in the ways of the manual's table of moves.
fn spell_run(run: &[Press], kind: Kind, way: usize) -> String {
    let (press, times) = (run[0], run.len());
    let letter = char::from(b'A' + press.button());
    let (sign, prime) = if press.is_reverse() { ("-", "'") } else { ("+", "") };
    let repeated = |one: String, between| vec![one; times].join(between);
    match (kind, press.is_nudge(), way) {
        (_, _, 0) => run.iter().copied().collect::<Moves>().to_string(),
        (Kind::Dots, true, 1..=3) => repeated(press.to_string(), " "),
        (Kind::Dots, true, _) => repeated(format!("nudge {}", press.button() + 1), " "),
        (_, true, 1 | 2) => repeated(format!("N{letter}{sign}"), " "),
        (_, true, 3) => repeated(format!("N{letter}{prime}"), " "),
        (_, true, 4) => repeated(format!("nudge {letter}{sign}"), " "),
        (_, true, _) => {
            format!("nudge {letter} {} {times} times", if press.is_reverse() { "down" } else { "up" })
        }
        (Kind::Dots, _, 1) if times == 1 => letter.to_string(),
        (_, _, 1) => format!("{letter}{times}{prime}"),
        (_, _, 2) => repeated(format!("{letter}{prime}"), ""),
        (Kind::Dots, _, 3) => repeated(letter.to_string(), "-"),
        (_, _, 3) => repeated(format!("{letter}{sign}"), " "),
        (_, _, 4) if press.is_reverse() => format!("{letter} -{times} times"),
        (_, _, 4) => format!("{letter}x{times}"),
        (_, _, 5) => format!("{letter}: {sign}{times}"),
        _ if press.is_reverse() => format!("{letter} button + Yellow button {times} times"),
        _ => format!("{letter} button {times} times"),
    }
}

fn spell(moves: &Moves, kind: Kind, way: usize, between: &str) -> String {
    let runs = moves.presses().chunk_by(PartialEq::eq).map(|run| spell_run(run, kind, way));
    runs.collect::<Vec<_>>().join(between)
}

fn every_spelling(scramble: Position, rng: &mut ChaCha8Rng) -> Vec<String> {
    let (moves, kind) = (scramble.solve().unwrap().moves(), scramble.kind());
    let mut between = || *[" ", " ", ", ", "; ", "\n", " → ", " -> "].choose(rng).unwrap();
    let mut lists: Vec<String> = (0..SPELLINGS).map(|way| spell(&moves, kind, way, between())).collect();
    lists.extend([lists[0].to_lowercase(), format!("||{}||", lists[0]), format!("`{}`", lists[0])]);
    if !moves.presses().iter().any(|press| press.is_nudge()) {
        let count = |button| {
            let own = moves.presses().iter().filter(|press| press.button() == button);
            own.map(|press| if press.is_reverse() { -1 } else { 1 }).sum::<i32>().to_string()
        };
        let counts: Vec<String> = (0..scramble.board().buttons()).map(count).collect();
        lists.extend([counts.join(" "), format!("({})", counts.join(","))]);
        if kind == Kind::Dots {
            lists.extend([spell(&moves, kind, 2, ""), spell(&moves, kind, 3, "-")]);
        }
    }
    lists
}

#[test]
fn a_solution_counts_in_every_spelling_joined_to_words_by_any_mark_or_emoji() {
    let before =
        ["Got it", "phew", "my answer", "I did it", "Reels", "ich habe", "できた", "já", "not a bad one"];
    let after =
        ["that was hard", "Thanks", "finally", "3rd try", "easy as a pie", "です", "I think", "qué difícil"];
    let ascii = (b' '..=b'~').map(char::from).filter(|c| !c.is_alphanumeric()).map(String::from);
    let others = [
        "...", "->", "…", "—", "–", " - ", "➡️", "🎉", "👍🏽", "🇩🇪", "。", "¡", "«", "•", "\n", "**", "||",
        "//",
    ];
    let marks: Vec<String> = ascii.chain(others.map(String::from)).collect();
    let mut rng = ChaCha8Rng::seed_from_u64(14);
    let mut missed = Vec::new();
    for scramble in (0..30).flat_map(|_| scrambles(&mut rng)).collect::<Vec<_>>() {
        for list in every_spelling(scramble, &mut rng) {
            let [first, second] = [(); 2].map(|()| marks.choose(&mut rng).unwrap());
            let (before, after) = (before.choose(&mut rng).unwrap(), after.choose(&mut rng).unwrap());
            // These marks are part of the notation where they stand: a minus, a prime, or the end of an arrow.
            let is_sign = |mark: &str| ["-", "—", "–", "'"].contains(&mark);
            if (is_sign(second) && *after == "です")
                || (is_sign(first) && *before == "できた")
                || (first == "'" && list.contains('\''))
                || (second == ">" && list.ends_with('-'))
            {
                continue;
            }
            let text = format!("{before}{first}{list}{second}{after}");
            let strokes: Vec<u32> = solving(&text, &[scramble]).iter().map(|it| it.1.strokes()).collect();
            if strokes != [scramble.solve().unwrap().par()] {
                missed.push(text);
            }
        }
    }
    assert!(missed.is_empty(), "{} were missed: {:#?}", missed.len(), &missed[..missed.len().min(60)]);
}

#[test]
fn a_random_list_scores_only_what_it_earns_from_its_first_move() {
    let mut rng = ChaCha8Rng::seed_from_u64(16);
    for _ in 0..20 {
        for scramble in scrambles(&mut rng) {
            let (board, best) = (scramble.board(), scramble.solve().unwrap().moves());
            let choices = [board.presses(), board.nudges()].concat();
            let length = *[1, 2, 5, 100].choose(&mut rng).unwrap();
            let random: Moves = (0..length).map(|_| *choices.choose(&mut rng).unwrap()).collect();
            let ending = scramble.play(&random).solve().unwrap().moves();
            // The first three hold a stretch that solves, and the last solves as a whole.
            for parts in [[&random, &best], [&best, &random], [&best, &best], [&random, &ending]] {
                let moves: Moves = parts.iter().flat_map(|part| part.presses()).copied().collect();
                let list = spell(&moves, scramble.kind(), rng.random_range(0..2) * 5, " ");
                let earned = scramble.play(&moves).is_solved().then(|| (scramble.kind(), moves));
                for text in [format!("so {list} easy!"), list] {
                    assert_eq!(solving(&text, &[scramble]), Vec::from_iter(earned.clone()), "{text}");
                }
            }
        }
    }
}

#[test]
fn whatever_touches_a_list_or_stands_in_it_it_is_plain_and_read_whole() {
    let long = "well ".repeat(780);
    for text in [
        "Got it—A-1 C-2",
        "phew...A-1 C-2",
        "my answer➡️A-1 C-2",
        "answer->A-1 C-2",
        "Solved it.A-1 C-2",
        "A-1 C-2...that was hard",
        "A-1 C-2.Thanks",
        "A-1 C-2(finally)",
        "I did A-1 and finally C-2",
        "first, A-1, and C-2",
        "A-1 plus C-2",
        "A-1 & C-2",
        "A-1 followed by C-2",
        "A-1 (to fix the ramp), C-2",
        "1. A-1 2. C-2",
        "1) A- 2) C- 3) C-",
        "A-1 // bad, not B+1\nC-2 // add a D",
        "I did a A-1 C-2 = 3",
        "gg a-1 c-2 10/10",
        "he'd add 'A-1 C-2' c ya",
        "A-1 C-2 :D",
        "A-1 C-2! A good one, B was a trap",
        "is it A-1 C-2?",
        "A-1 C-2 with no nudge I think",
        &format!("{long}A-1 C-2"),
    ] {
        assert_eq!(
            (found(text, &[reels()]).as_str(), Chat::new(text).is_plain()),
            ("A-1 C-2", true),
            "{text}"
        );
    }
    let dots = "YBY/BB/YBY > YBY/BB/YBY nudge".parse::<Position>().unwrap().board();
    let lists = Chat::new("Got it! nudge 4, A1, B1").lists(&[dots], |_, _| true);
    assert_eq!(lists[0].1.to_string(), "N4 A1 B1");
    for text in ["B A-1 C-2", "try B+ A-1 C-2", "A-1 C-2 B", "A-1 C-2 and then B+1", "B+1 oops A-1 C-2"] {
        assert_eq!(found(text, &[reels()]), "", "{text}");
    }
}

#[test]
fn a_piece_of_text_counts_for_one_puzzle() {
    let dots = |text: &str| {
        let goal = "YBY/BB/YBY > YBY/BB/YBY nudge";
        solved_by(goal, &format!("{text} ").repeat(7))
    };
    assert_eq!(found("A-1 B+3", &[solved_by("0 0 0 0 nudge", "A+1 B-3"), dots("B3")]), "A-1 B+3");
    let both = [dots("A1 C4"), reels()];
    for text in ["A-1 C-2 A1 C4", "ACCCC, A-1 C-2", "-1 0 -2 0\n(1,0,4)", "dots: A C4, reels: A' C2'"] {
        assert_eq!(found(text, &both), "A-1 C-2 | A1 C4", "{text}");
    }
    assert_eq!(found("B2 C1 or A1 C4", &both), "");
    assert_eq!(found("A-1 C-2 B", &both), "");
}

#[test]
fn everyday_chat_is_no_list_and_is_not_read_as_a_solution() {
    let mut rng = ChaCha8Rng::seed_from_u64(15);
    let scrambles: Vec<Position> = (0..3).flat_map(|_| scrambles(&mut rng)).collect();
    assert!(CHAT.lines().count() > 200);
    // Links are dropped before a message gets here.
    let lines = CHAT
        .lines()
        .filter(|line| !line.contains("://"))
        .flat_map(|line| [line.to_owned(), format!("{line} lol")]);
    let is_taken = |line: &String| {
        // `gate A4` cannot be told from `got it, A4` on a day when four marbles in A are the solution.
        let solves = |&scramble| solving(line, &[scramble]).iter().any(|list| list.1.to_string() != "A4");
        Chat::new(line).is_plain() || scrambles.iter().any(solves)
    };
    assert_eq!(lines.filter(is_taken).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_list_is_plain_with_or_without_words() {
    let lists = "D+2 E-2|d2 e2'|DD E'E' FF|0 0 0 2 -2 2 2 -2 0|D button 2 times, E button|A1 C4|a1 c4|a c4|A C4|\
        (1,0,4)|1 0 4|A-C-C|ACCCC|accc|A B B|A+3|A+ B-|A1 B1|C-1 NC-1|N1 N5|nudge 4, A1";
    for text in lists.split('|').flat_map(|list| [list.to_owned(), format!("maybe {list}, who knows")]) {
        assert!(Chat::new(&text).is_plain(), "{text}");
    }
    assert!(!Chat::new("why is 7 0 2 4 so hard").is_plain(), "a position is quoted");
    for alone in ["B3", "C-2", "A B C", "3,2,6"] {
        assert!(Chat::new(alone).is_plain(), "{alone}");
    }
}
