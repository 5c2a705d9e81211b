//! Random positions are within their band, and spread evenly over it.

use std::collections::{HashMap, HashSet};

use parbot::puzzle::Position;

use crate::{all_boards, dots, reels, rng};

#[test]
fn every_board_can_be_drawn_at_its_rarest_pars() {
    let mut rng = rng();
    for board in all_boards() {
        let hardest = board.census().gods_number();
        for band in [0..=0, 1..=1, 2..=3, hardest..=hardest, hardest - 1..=u32::MAX] {
            let position = board.draw(band.clone(), &mut rng).unwrap();
            assert_eq!(position.board(), board);
            assert!(band.contains(&position.solve().unwrap().par()), "{position} is not in {band:?}");
        }
        assert_eq!(board.draw(hardest + 1..=u32::MAX, &mut rng), None);
        assert_eq!(board.draw(hardest..=0, &mut rng), None);
    }
}

#[test]
fn draws_are_even() {
    const EXPECTED: f64 = 25.0;
    let mut rng = rng();
    for (board, low, high) in
        [(reels(4, 10), 4, 7), (reels(5, 4), 1, 4), (reels(4, 5), 2, 5), (dots(3), 5, 9)]
    {
        let positions = board.census().by_par()[low..=high].iter().sum::<u64>() as f64;
        let mut seen = HashMap::new();
        for _ in 0..(positions * EXPECTED) as usize {
            let position = board.draw(low as u32..=high as u32, &mut rng).unwrap();
            *seen.entry(position.solve().unwrap()).or_insert(0.0) += 1.0;
        }
        assert_eq!(seen.len() as f64, positions, "{board}");
        let chi_squared: f64 = seen.values().map(|count| (count - EXPECTED).powi(2) / EXPECTED).sum();
        assert!(chi_squared < positions + 4.0 * (2.0 * positions).sqrt(), "{board}: {chi_squared}");
    }
}

#[test]
fn the_shift_and_the_start_pattern_vary() {
    let mut rng = rng();
    for (board, draws, solved_positions) in [(reels(3, 10), 200, 10), (dots(3), 4000, 256)] {
        let seen: HashSet<Position> = (0..draws).filter_map(|_| board.draw(0..=0, &mut rng)).collect();
        assert_eq!(seen.len(), solved_positions);
    }
}
