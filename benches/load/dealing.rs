//! Every deal of a year of the nudge ladder, and many of each level of practice, timed one by one, since the target is for the slowest.

use std::time::Instant;

use parbot::config::{Environment, Settings};
use parbot::game::climb::Height;
use parbot::game::deal::{self, DAYS_WITHOUT_REPEAT};
use parbot::game::ladder::Level;
use parbot::game::server::Mode;
use parbot::puzzle::{Kind, Position, Rules};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

const DAYS: usize = 364;
const DEALS_OF_A_LEVEL: usize = 200;
const RACERS: usize = 30;

fn timed<T>(times: &mut Vec<f64>, work: impl FnOnce() -> T) -> T {
    let started = Instant::now();
    let done = work();
    times.push(started.elapsed().as_secs_f64() * 1e3);
    done
}

pub async fn run() {
    let ladder = Settings::parse("", "defaults", &Environment::default()).unwrap().game.ladder;
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for &kind in Kind::ALL {
        let (mut history, mut dailies, mut racers): (Vec<Position>, _, _) = Default::default();
        let mut repeats = 0;
        for &level in Level::weekdays().iter().cycle().take(DAYS) {
            let [open, race] =
                [Mode::Open, Mode::Race].map(|mode| ladder.daily(kind, level, Rules::Nudge, mode));
            let recent = &history[history.len().saturating_sub(DAYS_WITHOUT_REPEAT as usize)..];
            history.push(timed(&mut dailies, || deal::draw(&open, recent, &mut rng)).position);
            let (model, mut dealt) = (timed(&mut dailies, || deal::draw(&race, &[], &mut rng)), Vec::new());
            for _ in 0..RACERS {
                let own = timed(&mut racers, || deal::draw_for_racer(model, &dealt, &mut rng)).position;
                repeats += usize::from(dealt.iter().any(|&other| deal::answer(other) == deal::answer(own)));
                dealt.push(own);
            }
        }
        let mut levels = Vec::new();
        for rung in Height::all().map(|level| level.rung(kind)) {
            for _ in 0..DEALS_OF_A_LEVEL {
                timed(&mut levels, || deal::draw(&rung, &history[..1], &mut rng));
            }
        }
        for (name, mut times) in
            [("a daily", dailies), ("a racer's board", racers), ("a level of practice", levels)]
        {
            times.sort_by(f64::total_cmp);
            let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
            println!("{kind:?}, {name}: median {median:.2} ms, slowest {slowest:.1} ms of {}", times.len());
        }
        println!("{kind:?}: {repeats} racers got an answer that another of the {RACERS} had");
    }
}
