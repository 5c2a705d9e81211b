//! The hand methods, and the words around them.

use parbot::catalogue::Language;
use parbot::puzzle::{Explanation, Kind, Method, Position};

use crate::{EXAMPLE, all_boards, dots, pattern_text, position, rng};

pub fn whole_text(explanation: &Explanation) -> String {
    let steps = explanation.steps.iter().map(|step| {
        format!("{}\n{}\n", step.text(Language::ENGLISH), step.table(Language::ENGLISH).unwrap_or_default())
    });
    format!("{}\n{}", explanation.title(Language::ENGLISH), steps.collect::<String>())
}

fn assert_holds_in_order(text: &str, method: Method, pieces: &[&str]) {
    let whole = whole_text(&position(text).explain(method).unwrap());
    let mut rest = whole.as_str();
    for piece in pieces {
        rest = rest.split_once(piece).unwrap_or_else(|| panic!("{piece} is missing from {whole}")).1;
    }
}

#[test]
fn the_worked_example_shows_its_counts_and_reels() {
    let pieces = [
        "4.5 -4.5 0 2 -2 2 -2.5 2.5 0",
        "0 0 0 2 -2 2 2 -2 0",
        "D+2 E-2 F+2 G+2 H-2",
        "4 4 4 4 4 8 8 4 4",
        "5 7 0 2 4 6 4 7 5",
        "6 6 6 6 6 6 6 2 2",
        "0 7 5 3 1 8 6 4 6",
        "4 4 4 4 4 4 4 4 4",
    ];
    assert_holds_in_order(EXAMPLE, Method::Steps, &pieces);
}

#[test]
fn an_even_base_shows_its_half_turn() {
    assert_holds_in_order("2 3 8", Method::Steps, &["-3 -2 0", "2 -2 0", "half a turn apart", "par is 5"]);
}

#[test]
fn every_dots_method_ends_with_the_four_equivalents() {
    for &method in Method::ALL {
        for equivalent in ["3 2 6       11\n", "5 4 0        9\n", "7 6 2       15\n", "1 0 4        5  best"]
        {
            assert_holds_in_order("BBY/BB/BYB", method, &["BBY/BB/BYB", "par is 5", equivalent]);
        }
    }
}

#[test]
fn every_method_solves_every_solvable_pair_on_the_toy() {
    const METHODS: [Method; 4] = [Method::Rows, Method::Counter, Method::Sides, Method::Binary];
    let (mut pairs, mut rows_at_par, mut worst) = (0, 0, [0; 4]);
    for bits in 0..1 << 16 {
        let position = position(&format!("{}>{}", pattern_text(3, bits >> 8), pattern_text(3, bits)));
        let (Position::Dots(toy), Ok(solution)) = (position, position.solve()) else { continue };
        let by_hand = METHODS.map(|method| toy.by_hand(method).unwrap());
        for (moves, worst) in by_hand.iter().zip(&mut worst) {
            assert!(position.play(moves).is_solved(), "{position}: {moves}");
            *worst = moves.len().max(*worst);
        }
        assert_eq!(by_hand[2], by_hand[3], "{position}");
        pairs += 1;
        rows_at_par += usize::from(by_hand[0].len() == solution.par() as usize);
    }
    assert_eq!((pairs, rows_at_par, worst), (32_768, 104 * 256, [9, 15, 15, 15]));
}

#[test]
fn explanations_fit_a_phone_and_end_solved() {
    let mut rng = rng();
    for board in all_boards() {
        let hardest = board.census().gods_number();
        let methods = if board == dots(3) { Method::ALL } else { &[Method::Steps] };
        let repeats = if board.buttons() == 10 || board.kind() == Kind::Dots { 10 } else { 1 };
        for band in [1..=hardest, hardest..=hardest].iter().cycle().take(2 * repeats) {
            let position = board.draw(band.clone(), &mut rng).unwrap();
            for &method in methods {
                let explanation = position.explain(method).unwrap();
                let text = whole_text(&explanation);
                assert_eq!(Ok(explanation.solution), position.solve());
                assert!(text.chars().count() <= 3000, "{text}");
                let mut tables = explanation.steps.iter().filter_map(|step| step.table(Language::ENGLISH));
                assert!(tables.all(|table| table.lines().all(|line| line.chars().count() <= 32)), "{text}");
                let end = match position.play(&explanation.solution.moves()) {
                    Position::Dots(end) => end.start().to_string(),
                    end => end.to_string().split(" base").next().unwrap().to_owned(),
                };
                assert!(text.contains(&end), "{text}");
            }
        }
    }
}

#[test]
fn a_solved_position_needs_no_working() {
    for text in ["4 4 4", "YBY/BB/YBY"] {
        assert_eq!(position(text).explain(Method::Steps).unwrap().steps.len(), 1);
    }
}

#[test]
fn a_method_that_does_not_fit_names_one_that_does() {
    let refusal = |text, method| position(text).explain(method).unwrap_err().to_string();
    assert!(refusal(EXAMPLE, Method::Rows).contains("Use steps instead"));
    assert!(refusal("RLLL/LLL/RLLL", Method::Binary).contains("Use steps or rows instead"));
    assert!(refusal("0 0 1", Method::Steps).contains("reel C"));
}
