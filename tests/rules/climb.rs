//! The levels of practice that climbs.

use std::collections::HashSet;

use parbot::config::{Environment, Settings};
use parbot::game::climb::{Height, TOP};
use parbot::game::deal;
use parbot::game::ladder::Level;
use parbot::game::lessons::Lesson;
use parbot::game::rung::Rung;
use parbot::game::scramble::Scramble;
use parbot::puzzle::{Kind, Rules};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

fn boards(rung: &Rung) -> Vec<Scramble> {
    let mut rng = ChaCha8Rng::seed_from_u64(20);
    (0..6).map(|_| deal::draw(rung, &[], &mut rng)).collect()
}

#[test]
fn every_level_deals_varied_boards_that_need_no_idea_before_its_lesson_is_offered() {
    for &kind in Kind::ALL {
        let mut offered = Vec::new();
        for level in Height::all() {
            offered.extend(level.new_lesson(kind));
            let (rung, at) = (level.rung(kind), format!("{kind:?} {level:?}"));
            let boards = boards(&rung);
            assert!(rung.example().is_some(), "{at}");
            assert!(boards.iter().map(|board| board.position).collect::<HashSet<_>>().len() > 4, "{at}");
            for board in boards {
                let plan = board.position.plan().unwrap();
                // Marbles alone, or with one nudge, come before the lesson on choosing between the two.
                let is_first_steps = kind == Kind::Dots && level.number() <= 3;
                assert!(is_first_steps || offered.contains(&Lesson::teaching(plan.idea)), "{at}");
            }
        }
        assert_eq!(offered, Lesson::course(kind, Rules::Nudge));
    }
}

#[test]
fn the_first_level_is_one_press_and_the_top_is_harder_than_sunday() {
    let ladder = Settings::parse("", "file", &Environment::default()).unwrap().game.ladder;
    for &kind in Kind::ALL {
        let [first, top] = [1, TOP].map(|level| boards(&Height::new(level).unwrap().rung(kind)));
        assert!(first.iter().all(|board| board.par == 1));
        let sundays = boards(&ladder.practice(kind, Level::Sunday, Rules::Nudge));
        assert!(top.iter().map(|board| board.par).min() > sundays.iter().map(|board| board.par).max());
        assert!(
            kind != Kind::Reels || top.iter().all(|board| board.position.plan().unwrap().nudges().len() == 4)
        );
    }
}
