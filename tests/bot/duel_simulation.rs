//! Overlapping duels played at random hours, with restarts, a lost gateway, exclusions and deletions.

use std::collections::{BTreeMap, BTreeSet};

use chrono::TimeDelta;
use parbot::game::Time;
use parbot::standin::{Actor, Message};
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::as_player::*;
use crate::harness::*;

const PLAYERS: usize = 5;
const STEPS: usize = 170;

/// A member between two deletions of their data.
type Person = (usize, u32);

#[derive(Clone, Copy, Default)]
struct Turn {
    has_seen: bool,
    /// Pairs of strokes over par, and seconds.
    solve: Option<(usize, i64)>,
    was_hit: bool,
}

struct Duel {
    people: [Person; 2],
    /// Each duel has a channel of its own, so that its messages are known.
    play: Message,
    is_friendly: bool,
    closes_at: Time,
    turns: [Turn; 2],
}

struct Simulation {
    harness: Harness,
    rng: ChaCha8Rng,
    players: Vec<Actor>,
    lives: [u32; PLAYERS],
    excluded: Option<usize>,
    open: Vec<Duel>,
    ledger: Vec<([Person; 2], Outcomes)>,
    seen: BTreeSet<&'static str>,
}

impl Simulation {
    fn person(&self, player: usize) -> Person {
        (player, self.lives[player])
    }

    fn actor(&self, player: usize, channel: u64) -> Actor {
        self.harness.discord.actor(self.players[player].id, channel)
    }

    async fn last_in(&self, channel: u64) -> Message {
        self.harness.settle().await;
        self.harness.discord.bot_messages(channel).pop().unwrap()
    }

    async fn start(&mut self) {
        let pair = (0..PLAYERS).filter(|&player| Some(player) != self.excluded).sample(&mut self.rng, 2);
        if self.open.iter().any(|duel| duel.people.iter().all(|person| pair.contains(&person.0))) {
            return;
        }
        let channel = self.harness.discord.add_channel(self.harness.guild, "arena");
        let line = format!("/duel opponent:P{} level:monday", pair[1]);
        says(self.actor(pair[0], channel).slash(&line).await.text(), "being posted");
        let invitation = self.last_in(channel).await;
        self.actor(pair[1], channel).press(&invitation, "Accept").await.message();
        self.open.push(Duel {
            people: [self.person(pair[0]), self.person(pair[1])],
            play: self.last_in(channel).await,
            is_friendly: invitation.text().contains("Not rated"),
            closes_at: self.harness.clock.now() + TimeDelta::days(1),
            turns: Default::default(),
        });
    }

    /// Plays a whole turn in one of the open duels.
    async fn take_turn(&mut self, step: usize) {
        let is_waiting = |&(at, side): &(usize, usize)| {
            let duel = &self.open[at];
            !duel.turns[side].has_seen && self.person(duel.people[side].0) == duel.people[side]
        };
        let waiting =
            Vec::from_iter((0..self.open.len()).flat_map(|at| [(at, 0), (at, 1)]).filter(is_waiting));
        let Some((at, side)) = waiting.into_iter().choose(&mut self.rng) else { return };
        let player = self.actor(self.open[at].people[side].0, self.open[at].play.channel);
        let board = player.press(&self.open[at].play, "Play").await.new_message();
        // The answer to this waits for the board's delivery to be stored.
        player.slash("/duel").await.message();
        let mut turn = Turn { has_seen: true, ..Turn::default() };
        let seconds = [20, 25, 90][self.rng.random_range(0..3)];
        self.harness.pass(TimeDelta::seconds(seconds)).await;
        let outage = TimeDelta::minutes(4);
        match self.rng.random_range(0..16) {
            0 => self.harness.down_for(outage).await,
            1 if !self.seen.contains("lost gateway") || step.is_multiple_of(3) => {
                self.harness.lose_gateway_for(outage).await;
                self.seen.insert("lost gateway");
            }
            2 => self.harness.restart().await,
            _ => {}
        }
        let took =
            (self.harness.clock.now().timestamp_millis() - (board.id >> 22) as i64 - 1_420_070_400_000)
                / 1_000;
        turn.was_hit = took > 240;
        match self.rng.random_range(0..8) {
            0 => self.harness.pass(TimeDelta::minutes(16)).await,
            1 => _ = give_up(&player, &board).await,
            roll => {
                turn.solve = Some((roll % 2, took));
                settle_for(&player, &solve_over_par(&player, &board, roll % 2).await).await;
            }
        }
        self.open[at].turns[side] = turn;
    }

    async fn delete(&mut self, player: usize) {
        confirm(&self.players[player], "/mydata delete").await;
        let person = self.person(player);
        self.lives[player] += 1;
        if self.excluded == Some(player) {
            self.ledger.retain(|(people, _)| !people.contains(&person));
        }
        for duel in &mut self.open {
            if let Some(side) = duel.people.iter().position(|&it| it == person) {
                duel.turns[side].solve = None;
                // The record of what their turn lost goes with their data.
                duel.turns[side].was_hit = false;
                duel.is_friendly |= self.excluded == Some(player);
                self.seen.insert("deleted in a duel");
            }
        }
    }

    /// Checks the duels that should be over by now, and that no other is.
    async fn collect(&mut self) {
        self.harness.settle().await;
        for duel in std::mem::take(&mut self.open) {
            let is_gone = duel.people.map(|person| self.person(person.0) != person);
            let [host, opponent] = duel.turns;
            let is_over = duel.closes_at <= self.harness.clock.now()
                || (0..2).all(|side| duel.turns[side].has_seen || is_gone[side])
                || (is_gone.contains(&true) && !host.has_seen && !opponent.has_seen);
            let messages = self.harness.discord.bot_messages(duel.play.channel);
            assert_eq!(messages.len(), 2 + usize::from(is_over), "{:?}", messages.last().map(Message::text));
            if !is_over {
                self.open.push(duel);
                continue;
            }
            let ids = duel.people.map(|person| self.players[person.0].id);
            assert!(messages.iter().flat_map(|it| &it.pings.users).all(|user| ids.contains(user)));
            let outcome = match (host.solve, opponent.solve) {
                (None, None) => None,
                (Some(a), Some(b)) if a.0 == b.0 && (a.1 - b.1).abs() <= 10 => Some(Outcomes::DRAW),
                (Some(a), b) if b.is_none_or(|b| a < b) => Some(Outcomes::WIN),
                _ => Some(Outcomes::LOSS),
            };
            let (case, verdict) = match outcome {
                None => ("unfinished", "Neither finished".to_owned()),
                Some(Outcomes::DRAW) => ("draw", "It is a draw".to_owned()),
                Some(outcome) => {
                    ("win", format!("**P{}** wins", duel.people[usize::from(outcome == Outcomes::LOSS)].0))
                }
            };
            says(messages[2].text(), &verdict);
            let (is_played, is_hit) = (host.has_seen && opponent.has_seen, host.was_hit || opponent.was_hit);
            self.seen.extend(
                [case].into_iter().chain((!is_played).then_some("unplayed")).chain(is_hit.then_some("hit")),
            );
            self.ledger.extend(
                outcome.filter(|_| is_played && !is_hit && !duel.is_friendly).map(|it| (duel.people, it)),
            );
        }
    }

    async fn check_ratings(&self) {
        let barred = self.excluded.map(|player| self.person(player));
        let mut ratings: BTreeMap<Person, (Glicko2Rating, u32)> = BTreeMap::new();
        for (people, outcome) in
            self.ledger.iter().filter(|(people, _)| barred.is_none_or(|it| !people.contains(&it)))
        {
            let [host, opponent] = people.map(|person| ratings.get(&person).copied().unwrap_or_default());
            let after = glicko2(&host.0, &opponent.0, outcome, &Glicko2Config::new());
            ratings.extend([(people[0], (after.0, host.1 + 1)), (people[1], (after.1, opponent.1 + 1))]);
        }
        for player in 0..PLAYERS {
            let stats = self.harness.admin.slash(&format!("/stats player:P{player}")).await.text();
            match ratings.get(&self.person(player)) {
                Some((rating, duels)) => says(stats, &format!("{:.0} after {duels} duel", rating.rating)),
                None => omits(stats, "rating"),
            }
        }
    }
}

#[tokio::test]
async fn each_duel_has_one_outcome_nobody_is_rated_unseen_and_ratings_equal_a_full_replay() {
    let harness = Harness::set_up(MONDAY, "puzzles:reels").await;
    let players = Vec::from_iter((0..PLAYERS).map(|player| harness.member(&format!("P{player}"))));
    let (open, ledger, seen) = Default::default();
    let rng = ChaCha8Rng::seed_from_u64(24);
    let mut it =
        Simulation { harness, rng, players, lives: [0; PLAYERS], excluded: None, open, ledger, seen };
    for step in 1..=STEPS {
        let player = it.rng.random_range(0..PLAYERS);
        match step {
            _ if step % 40 == 0 => it.delete(it.excluded.filter(|_| step % 80 == 0).unwrap_or(player)).await,
            _ if step % 23 == 0 => {
                let (action, whom) = it.excluded.map_or(("exclude", player), |whom| ("include", whom));
                it.harness.admin.slash(&format!("/admin {action} player:P{whom}")).await.message();
                it.excluded = it.excluded.xor(Some(whom));
            }
            // No turn comes near the end of a duel's day, as turns take far less than these steps.
            _ if step % 13 == 0 => it.harness.pass(TimeDelta::hours(15)).await,
            _ if it.open.len() < 3 || it.rng.random_bool(0.15) => it.start().await,
            _ => it.take_turn(step).await,
        }
        it.collect().await;
        if step % 40 == 0 || step % 23 == 0 {
            it.check_ratings().await;
        }
    }
    it.harness.pass(TimeDelta::hours(25)).await;
    it.collect().await;
    it.check_ratings().await;
    assert_eq!(it.harness.count("duels").await, it.ledger.len() as i64);
    let cases = ["deleted in a duel", "draw", "hit", "lost gateway", "unfinished", "unplayed", "win"];
    assert!(
        it.seen == BTreeSet::from(cases) && it.ledger.len() > 12,
        "{:?}, {} rated",
        it.seen,
        it.ledger.len()
    );
}
