//! What can be shown without a running bot: the game's rules, the readers of input, and the tree's shape.

mod best_try;
mod button_ids;
mod calendar;
mod catalogue;
mod chat;
mod climb;
mod dealing;
mod depth;
mod layers;
mod learner;
mod lesson_advice;
mod lessons;
mod play;
mod settings;
mod typed;

#[path = "../support/seeded.rs"]
mod seeded;

/// Copies of well-formed texts with a few characters inserted, dropped or replaced, chosen by a fixed seed.
fn mutations(samples: &[&str], count: usize) -> Vec<String> {
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};
    let alphabet: Vec<char> =
        "0123456789:+-./ \t\n\r\0\"'=[]{},#AaYB>é９−💥\u{202E}\u{FEFF}".chars().collect();
    let mut rng = rand::rngs::ChaCha8Rng::seed_from_u64(88);
    let mutate = |_| {
        let mut text: Vec<char> = samples.choose(&mut rng).unwrap().chars().collect();
        for _ in 0..rng.random_range(1..4) {
            let start = rng.random_range(0..=text.len());
            let (end, insert) = ((start + rng.random_range(0..2)).min(text.len()), rng.random_range(0..3));
            text.splice(start..end, alphabet.sample(&mut rng, insert).copied());
        }
        text.into_iter().collect()
    };
    (0..count).map(mutate).collect()
}
