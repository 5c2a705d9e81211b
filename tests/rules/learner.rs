//! A newcomer who reads only the board's line of bends, and knows only what the Reels lessons say.

use parbot::config::{Environment, Settings};
use parbot::game::attempt::{Attempt, Start};
use parbot::game::climb::{Height, TOP};
use parbot::game::contest::Contest;
use parbot::game::ids::{AttemptId, EventId, ServerId, UserId};
use parbot::game::ladder::Level;
use parbot::game::lessons::{Lesson, boards};
use parbot::game::score::points;
use parbot::game::scramble::Scramble;
use parbot::game::secret::Secret;
use parbot::game::server::Mode;
use parbot::game::{Date, deal};
use parbot::puzzle::{Kind, Position, Rules};
use parbot::view;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

#[derive(Clone, Copy)]
struct Bend {
    size: f64,
    /// What the board says to press, which is nothing for a half that needs a nudge.
    presses: Option<i32>,
}

/// Trying a move and undoing it is free, so the learner may look at the board after a move that they do not keep.
#[derive(Clone)]
struct Learner {
    position: Position,
    strokes: u32,
    bends: Vec<Bend>,
}

impl Learner {
    fn at(position: Position, strokes: u32) -> Self {
        let start = Start { server: ServerId(1), user: UserId(1), event: EventId(1) };
        let contest = Contest::Daily { date: Date::MIN, mode: Mode::Open, closes_at: Default::default() };
        let attempt = Attempt::new(AttemptId(1), start, contest, Scramble { position, par: 0 });
        let board = view::board::show(&Default::default(), &attempt, Default::default(), false, None).text;
        let line = board.lines().find_map(|line| line.strip_prefix("-# Bends: ")).unwrap().replace('−', "-");
        let read = |named: &str| {
            let mut words = named.split(['\u{A0}', '(', ')']).filter(|word| !word.is_empty()).skip(1);
            let size: f64 = words.next().unwrap().replace('½', ".5").parse().unwrap();
            let whole = (size.fract() == 0.0).then_some(size as i32);
            Bend { size, presses: whole.or_else(|| words.next().map(|presses| presses.parse().unwrap())) }
        };
        Self { position, strokes, bends: line.split(", ").map(read).collect() }
    }

    fn after(&self, prefix: &str, reel: usize, count: i32) -> Self {
        let name = format!("{prefix}{}{}", char::from(b'A' + reel as u8), if count > 0 { '+' } else { '-' });
        let press = self.position.board().press(&name).unwrap();
        let position = (0..count.abs()).fold(self.position, |position, _| position.press(press));
        Self::at(position, self.strokes + count.unsigned_abs() * press.cost())
    }

    /// The strokes so far and the presses that the bends ask for.
    fn price(&self) -> f64 {
        let presses =
            self.bends.iter().map(|bend| bend.presses.map_or(bend.size.abs(), |it| it.abs().into()));
        f64::from(self.strokes) + presses.sum::<f64>()
    }

    fn cheapest(choices: impl IntoIterator<Item = Self>) -> Option<Self> {
        choices.into_iter().min_by(|a, b| a.price().total_cmp(&b.price()))
    }

    /// The two bends that a nudge moves by a half. The ends are one bend.
    fn sides(&self, reel: usize) -> [usize; 2] {
        [reel.saturating_sub(1), self.bends.len().min(reel + 1) % self.bends.len()]
    }

    fn is_half(&self, bend: usize) -> bool {
        self.bends[bend].size.fract() != 0.0
    }

    /// Both ways of nudging each reel that has so many halves beside it: two for a sandwich, and one for a hop.
    fn nudges(&self, halves: usize) -> Vec<Self> {
        let has_them =
            |&reel: &usize| self.sides(reel).iter().filter(|&&side| self.is_half(side)).count() == halves;
        (0..=self.bends.len())
            .filter(has_them)
            .flat_map(|reel| [1, -1].map(|way| self.after("N", reel, way)))
            .collect()
    }

    /// The fewest hops after which two halves have a reel between them.
    fn hops_to_a_sandwich(&self) -> usize {
        let from = |half: usize| {
            let mut reached = vec![half];
            (0..).find(|_| {
                let steps = (0..=self.bends.len()).map(|reel| self.sides(reel));
                reached =
                    steps.filter(|sides| sides.iter().any(|it| reached.contains(it))).flatten().collect();
                reached.iter().any(|&bend| bend != half && self.is_half(bend))
            })
        };
        (0..self.bends.len()).filter(|&bend| self.is_half(bend)).filter_map(from).min().unwrap()
    }

    fn next_nudges(&self) -> Option<Self> {
        let must = self.bends.iter().any(|bend| bend.presses.is_none());
        let pays = |after: &Self| must || after.price() < self.price();
        Self::cheapest(self.nudges(2))
            .filter(pays)
            .or_else(|| {
                Self::cheapest(self.nudges(1).iter().flat_map(|hopped| hopped.nudges(2))).filter(pays)
            })
            .or_else(|| match must {
                true => self.nudges(1).into_iter().min_by_key(Self::hops_to_a_sandwich),
                false => Self::cheapest(self.nudges(1)).filter(pays),
            })
    }

    fn strokes_for(position: Position) -> u32 {
        let mut learner = Self::at(position, 0);
        while let Some(after) = learner.next_nudges() {
            learner = after;
        }
        let size = |learner: &Self, reel: usize| learner.bends[reel].size as i32;
        let largest = (1..learner.bends.len()).max_by_key(|&reel| size(&learner, reel).abs()).unwrap();
        let (first, other) = (size(&learner, 0), size(&learner, largest));
        if position.to_string().contains("base 10") && first.abs() + other.abs() > 5 {
            learner = learner.after("", largest, other - 5 * other.signum());
        }
        for reel in (0..learner.bends.len()).rev() {
            learner = learner.after("", reel, learner.bends[reel].presses.unwrap());
        }
        assert!(learner.position.is_solved(), "{position}");
        learner.strokes
    }
}

#[test]
fn the_learner_makes_par_on_the_board_of_every_reels_lesson() {
    for &lesson in Lesson::course(Kind::Reels, Rules::Nudge) {
        for seed in 0..12 {
            let Scramble { position, par } =
                boards::deal(lesson, Rules::Nudge, &[], &mut ChaCha8Rng::seed_from_u64(seed));
            assert_eq!(Learner::strokes_for(position), par, "{lesson:?} on {position}");
        }
    }
}

#[test]
fn over_eight_weeks_the_learner_scores_well_and_makes_par_on_mondays_but_seldom_at_the_weekend() {
    let ladder = Settings::parse("", "file", &Environment::default()).unwrap().game.ladder;
    let (mut dealt, mut earned, mut at_par) = (Vec::new(), [0; 7], [0; 7]);
    for date in "2026-03-02".parse::<Date>().unwrap().iter_days().take(8 * 7) {
        let (level, mut rng) =
            (Level::of(date), Secret([7; 32]).daily_rng(ServerId(1), 0, date, Kind::Reels));
        let Scramble { position, par } =
            deal::draw(&ladder.daily(Kind::Reels, level, Rules::Nudge, Mode::Open), &dealt, &mut rng);
        dealt.push(position);
        let strokes = Learner::strokes_for(position);
        earned[level as usize] += points(par, strokes);
        at_par[level as usize] += u32::from(strokes == par);
    }
    let mean = earned.iter().sum::<u32>() / 56;
    println!(
        "the learner's mean points: {mean}, by weekday {:?}, at par of 8 {at_par:?}",
        earned.map(|sum| sum / 8)
    );
    assert!(mean >= 80 && at_par[0] > 4 && at_par[4..].iter().sum::<u32>() < 12);
}

/// The learner looks at the answer whenever they miss par, which takes them down a level.
#[test]
fn the_learner_climbs_past_the_first_weekdays_and_stalls_below_the_top() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut levels = vec![1];
    for _ in 0..80 {
        let level = levels[levels.len() - 1];
        let Scramble { position, par } =
            deal::draw(&Height::new(level).unwrap().rung(Kind::Reels), &[], &mut rng);
        levels.push(if Learner::strokes_for(position) == par { TOP.min(level + 1) } else { level - 1 });
    }
    println!("the learner's levels: {levels:?}");
    assert!(levels[5..].iter().all(|level| (5..TOP).contains(level)) && levels.contains(&10));
}
