//! The choice of scrambles.

use std::collections::HashSet;

use parbot::config::{Environment, Settings};
use parbot::game::ids::ServerId;
use parbot::game::ladder::Level;
use parbot::game::rung::Rung;
use parbot::game::secret::Secret;
use parbot::game::server::Mode;
use parbot::game::{Date, deal};
use parbot::puzzle::{Board, Kind, Position, Rules};

fn monday() -> Date {
    "2026-03-02".parse().unwrap()
}

#[test]
fn a_scramble_depends_on_secret_server_and_date_alone() {
    let rung = Rung::new(Board::reels(10, 10).unwrap(), 12..=19).unwrap();
    let draw = |secret, server, date| {
        deal::draw(&rung, &[], &mut Secret([secret; 32]).daily_rng(ServerId(server), 0, date, Kind::Reels))
            .position
    };
    // The same on every machine and in every release, so a restored backup deals the same day again.
    assert_eq!(draw(7, 1, monday()).to_string(), "5 5 5 1 1 5 3 1 9 3 base 10");
    let others = [
        draw(7, 1, monday()),
        draw(8, 1, monday()),
        draw(7, 2, monday()),
        draw(7, 1, monday().succ_opt().unwrap()),
    ];
    assert_eq!(HashSet::from(others).len(), 4);
}

#[test]
fn two_years_of_the_default_ladder_keep_their_bands_and_repeat_no_answer_in_120_days() {
    let ladder = Settings::parse("", "", &Environment::default()).unwrap().game.ladder;
    let reels = [
        ("4 reels, base 10", 3, 4),
        ("5 reels, base 10", 4, 6),
        ("6 reels, base 10", 6, 8),
        ("7 reels, base 10", 8, 10),
        ("8 reels, base 10", 10, 12),
        ("10 reels, base 10", 12, 19),
        ("9 reels, base 9", 16, 24),
    ];
    let dots = [
        ("3 holes", 3, 5),
        ("3 holes", 6, 7),
        ("4 holes", 6, 9),
        ("3 holes", 8, 9),
        ("4 holes", 10, 13),
        ("5 holes", 10, 13),
        ("5 holes", 14, 17),
    ];
    for (kind, week) in [(Kind::Reels, reels), (Kind::Dots, dots)] {
        let mut dealt: Vec<Position> = Vec::new();
        for (date, (board, lowest, highest)) in monday().iter_days().zip(week.iter().cycle()).take(730) {
            let recent = &dealt[dealt.len().saturating_sub(120)..];
            let scramble = deal::draw(
                &ladder.daily(kind, Level::of(date), Rules::Classic, Mode::Open),
                recent,
                &mut Secret([7; 32]).daily_rng(ServerId(1), 0, date, kind),
            )
            .position;
            assert_eq!(scramble.board().to_string(), *board);
            assert!((*lowest..=*highest).contains(&scramble.solve().unwrap().par()));
            assert!(recent.iter().all(|&old| deal::answer(old) != deal::answer(scramble)), "{date}");
            dealt.push(scramble);
        }
    }
}

#[test]
fn a_band_that_is_too_small_repeats_its_oldest_answer() {
    let rung = Rung::new(Board::dots(3).unwrap(), 9..=9).unwrap();
    let mut rng = Secret([7; 32]).daily_rng(ServerId(1), 0, monday(), Kind::Dots);
    let mut dealt = Vec::new();
    for _ in 0..12 {
        dealt.push(deal::draw(&rung, &dealt, &mut rng).position);
    }
    let answers: Vec<_> = dealt.into_iter().map(deal::answer).collect();
    assert_eq!(answers[..6], answers[6..]);
    assert_eq!(HashSet::<&_>::from_iter(&answers).len(), 6);
}
