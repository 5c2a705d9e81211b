//! Twelve days of overlapping rounds, duels, dailies, exclusions and restarts, checked against a plain recalculation.

mod ledger;

use std::collections::{BTreeMap, BTreeSet};

use chrono::{NaiveDate, TimeDelta};
use parbot::game::Time;
use parbot::puzzle::{Kind, Rules};
use parbot::standin::{Actor, Message};
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use self::ledger::{Ledger, name, round_table};
use crate::as_player::*;
use crate::harness::*;
use crate::simulation::player::{self, Solve, Way};

/// From a Thursday, so that two weeks end. Every other day is played.
const DAYS: i64 = 12;
const PLAYERS: usize = 5;
/// No board is begun this near to a close, as the clock also runs by itself.
const MARGIN: TimeDelta = TimeDelta::minutes(4);

#[derive(Clone, Copy)]
enum Step {
    Daily(usize),
    Join { round: usize, player: usize },
    Duel(usize, usize, Course),
    ExcludeOrInclude,
    Restart,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Course {
    Played,
    Restarted,
    Declined,
    Withdrawn,
    OneFinishes,
    NeitherFinishes,
}

struct OpenRound {
    post: Message,
    boards: usize,
    closes_at: Time,
    solves: BTreeMap<usize, Vec<Solve>>,
}

struct Simulation {
    harness: Harness,
    rng: ChaCha8Rng,
    players: Vec<Actor>,
    role: u64,
    /// The channels of rounds and duels.
    channels: [u64; 2],
    ledger: Ledger,
    open: BTreeMap<usize, OpenRound>,
    /// The messages of every round and duel that has ended, as they were when it was checked.
    results: Vec<Message>,
    /// The cases that came up.
    seen: BTreeSet<String>,
}

impl Simulation {
    async fn new(rules: Rules) -> Self {
        let harness = Harness::under(rules, THURSDAY, "puzzles:reels").await;
        let (discord, guild) = (&harness.discord, harness.guild);
        let role = discord.add_role(guild, "Champion", false);
        discord.let_bot_manage_roles(guild);
        discord.set_owner(guild, harness.admin.id);
        harness.setup("champion_role:Champion").await;
        Self {
            rng: ChaCha8Rng::seed_from_u64(12),
            players: (0..PLAYERS).map(|player| harness.member(&name(player))).collect(),
            role,
            channels: ["lounge", "arena"].map(|name| discord.add_channel(guild, name)),
            ledger: Ledger::default(),
            open: BTreeMap::new(),
            results: Vec::new(),
            seen: BTreeSet::new(),
            harness,
        }
    }

    fn today(&self) -> NaiveDate {
        self.harness.clock.now().date_naive()
    }

    fn actor(&self, player: usize, channel: u64) -> Actor {
        self.harness.discord.actor(self.players[player].id, channel)
    }

    fn note(&mut self, case: &str) {
        self.seen.insert(case.to_owned());
    }

    /// Runs a command that posts a round or an invitation, and returns that post.
    async fn start(&self, host: &Actor, line: &str) -> Message {
        let before = self.harness.discord.bot_messages(host.channel).len();
        let answer = host.slash(line).await.text();
        self.harness.settle().await;
        let mut messages = self.harness.discord.bot_messages(host.channel);
        assert_eq!(messages.len(), before + 1, "{line}: {answer}");
        messages.pop().unwrap()
    }

    async fn latest(&self, post: &Message) -> Message {
        self.harness.settle().await;
        self.harness.discord.message(post.id).unwrap()
    }

    async fn last_in(&self, channel: u64) -> Message {
        self.harness.settle().await;
        self.harness.discord.bot_messages(channel).pop().unwrap()
    }

    async fn open_round(&mut self, number: usize) {
        let host = (0..PLAYERS).find(|player| !self.ledger.excluded.contains(player)).unwrap();
        let (boards, minutes) = (self.rng.random_range(1..=3), [40, 60][number]);
        let line = format!(
            "/round puzzle:{} level:wednesday minutes:{minutes} boards:{boards}",
            Kind::ALL[number].key()
        );
        let closes_at = self.harness.clock.now() + TimeDelta::minutes(minutes);
        let post = self.start(&self.actor(host, self.channels[number]), &line).await;
        self.open.insert(number, OpenRound { post, boards, closes_at, solves: BTreeMap::new() });
    }

    fn detours(&mut self) -> u32 {
        *[0, 0, 1, 2].choose(&mut self.rng).unwrap()
    }

    /// Opens a board with a button, and solves it a while later. Returns the solve and the last screen.
    async fn solve_board(
        &mut self,
        actor: &Actor,
        from: &Message,
        label: &str,
        ways: &[Way],
    ) -> (Solve, Message) {
        let (way, detours) = (*ways.choose(&mut self.rng).unwrap(), self.detours());
        self.note(&format!("{way:?}"));
        player::solve(&self.harness, actor, actor.press(from, label), way, detours, &mut self.rng).await
    }

    async fn join(&mut self, number: usize, player: usize) {
        let Some(round) = self.open.get(&number) else { return };
        let (mut screen, boards) = (round.post.clone(), round.boards);
        let actor = self.actor(player, screen.channel);
        if self.ledger.excluded.contains(&player) {
            says(actor.press(&screen, "Join").await.text(), "excluded you");
            return self.note("excluded from a round");
        }
        let mut solves = Vec::new();
        for board in 0..self.rng.random_range(0..=2 * boards).min(boards) {
            let solve;
            let label = if board == 0 { "Join" } else { "Next board" };
            (solve, screen) = self.solve_board(&actor, &screen, label, Way::all(self.harness.rules)).await;
            solves.push(solve);
        }
        if solves.is_empty() {
            actor.press(&screen, "Join").await.message();
            self.note("joined without solving");
        }
        if solves.len() > 1 {
            self.note("several boards");
        }
        self.open.get_mut(&number).unwrap().solves.insert(player, solves);
    }

    /// Lets the rounds that close by a time do so, and checks their tables.
    async fn close_rounds(&mut self, by: Time) {
        let due: Vec<OpenRound> =
            self.open.extract_if(.., |_, round| round.closes_at <= by).map(|(_, round)| round).collect();
        for OpenRound { post, closes_at, mut solves, .. } in due {
            self.harness
                .pass((closes_at + TimeDelta::minutes(1) - self.harness.clock.now()).max(TimeDelta::zero()))
                .await;
            solves.retain(|player, _| !self.ledger.excluded.contains(player));
            let announcement = self.latest(&post).await;
            self.results.push(announcement.clone());
            if solves.is_empty() {
                says(announcement.text(), "Nobody joined");
                continue;
            }
            let later = self.harness.discord.bot_messages(post.channel);
            let result = later.into_iter().rfind(|it| it.text().contains("Round · result")).unwrap();
            assert!(result.id > post.id);
            assert_eq!(sorted_rows(&result), round_table(&solves), "{}", result.text());
            assert_eq!(
                result.text().matches("not solved").count(),
                solves.values().filter(|solves| solves.is_empty()).count()
            );
            self.results.push(result);
        }
    }

    async fn duel(&mut self, pair: [usize; 2], course: Course) {
        let channel = *self.channels.choose(&mut self.rng).unwrap();
        let [host, opponent] = pair.map(|player| self.actor(player, channel));
        let line = format!("/duel opponent:{} puzzle:dots level:tuesday", name(pair[1]));
        if pair.iter().any(|player| self.ledger.excluded.contains(player)) {
            says(
                host.slash(&line).await.text(),
                if self.ledger.excluded.contains(&pair[0]) { "excluded you" } else { "cannot duel" },
            );
            return self.note("excluded from a duel");
        }
        let post = self.start(&host, &line).await;
        assert_eq!(post.pings.users, [opponent.id]);
        let mut solves = [None, None];
        match course {
            Course::Withdrawn => _ = host.press(&post, "Decline").await.message(),
            Course::Declined => _ = opponent.press(&post, "Decline").await.message(),
            _ => {
                opponent.press(&post, "Accept").await.message();
                let accepted = self.last_in(channel).await;
                self.results.push(accepted.clone());
                for (side, player) in [(1, &opponent), (0, &host)] {
                    if course == Course::NeitherFinishes || (course == Course::OneFinishes && side == 0) {
                        give_up(player, &player.press(&accepted, "Play").await.message()).await;
                        continue;
                    }
                    // The second player's first solve may decide the duel, which leaves no second try.
                    let ways = if side == 0 { Way::OF_ONE_TRY } else { Way::all(self.harness.rules) };
                    let (solve, screen) = self.solve_board(player, &accepted, "Play", ways).await;
                    solves[side] = Some(solve);
                    settle_for(player, &screen).await;
                    if course == Course::Restarted && side == 1 {
                        self.restart().await;
                    }
                }
            }
        }
        let result = self.last_in(channel).await;
        self.results.push(self.latest(&post).await);
        if course == Course::Declined {
            // The same member may be invited again after this.
            self.harness.pass(TimeDelta::minutes(11)).await;
        }
        let text = result.text();
        match (course, self.ledger.add_duel(self.today(), pair, solves)) {
            (Course::Declined, _) => says(&text, "declined"),
            (Course::Withdrawn, _) => says(&text, "withdrew"),
            (_, None) => says(&text, "Neither finished"),
            (_, Some((winner, changes))) => {
                says(
                    &text,
                    &winner.map_or("It is a draw".to_owned(), |winner| format!("**{}** wins", name(winner))),
                );
                let shown: Vec<&str> =
                    text.lines().filter_map(|line| line.strip_prefix("-# Rating ")).collect();
                assert_eq!(
                    shown,
                    changes.iter().map(|(before, after)| format!("{before} → {after}")).collect::<Vec<_>>(),
                    "{text}"
                );
                if changes.is_empty() {
                    says(&text, "Not rated");
                    self.note("third duel of a day");
                }
            }
        }
        self.note(&format!("{course:?}"));
        self.results.push(result);
    }

    async fn daily(&mut self, player: usize) {
        let scramble = self.harness.scramble(Kind::Reels);
        let (moves, strokes) = player::list(scramble, self.detours());
        self.harness.reply(&self.players[player], &self.harness.post(), &moves).await;
        self.ledger.dailies.push((player, self.today(), player::points(scramble, strokes)));
    }

    /// Lets back whoever is excluded, or else excludes a champion or anyone.
    async fn exclude_or_include(&mut self) {
        let line = match self.ledger.excluded.pop_first() {
            Some(player) => format!("/admin include player:{}", name(player)),
            None => {
                let champion = self.ledger.champions(self.today()).first().copied();
                if champion.is_some() {
                    self.note("excluded a champion");
                }
                let player = champion.unwrap_or(self.rng.random_range(0..PLAYERS));
                self.ledger.excluded.insert(player);
                format!("/admin exclude player:{}", name(player))
            }
        };
        self.harness.admin.slash(&line).await.message();
        self.check_standings().await;
    }

    async fn restart(&mut self) {
        self.harness.settle().await;
        self.harness.restart().await;
    }

    async fn check_standings(&self) {
        let (harness, ledger, today) = (&self.harness, &self.ledger, self.today());
        let week_ago = today - TimeDelta::days(7);
        for (options, expected) in [
            ("period:today".to_owned(), ledger.day(today)),
            ("period:week".to_owned(), ledger.week(today)),
            (format!("period:week date:{week_ago}"), ledger.week(week_ago)),
            ("period:rating".to_owned(), ledger.rating_table()),
        ] {
            assert_eq!(
                sorted_rows(&harness.admin.slash(&format!("/leaderboard {options}")).await.message()),
                expected,
                "{options} on {today}"
            );
        }
        harness.settle().await;
        let champions: Vec<u64> =
            ledger.champions(today).iter().map(|&player| self.players[player].id).collect();
        assert_eq!(harness.discord.role_holders(harness.guild, self.role), champions, "the role on {today}");
    }

    fn plan(&mut self, day: usize) -> Vec<Step> {
        use Course::*;
        let mut steps = vec![if day.is_multiple_of(3) { Step::Restart } else { Step::ExcludeOrInclude }];
        for player in 0..PLAYERS {
            let wishes = [
                (0.85, Step::Daily(player)),
                (0.5, Step::Join { round: 0, player }),
                (0.5, Step::Join { round: 1, player }),
            ];
            steps.extend(wishes.into_iter().filter(|wish| self.rng.random_bool(wish.0)).map(|wish| wish.1));
        }
        let mut free: Vec<usize> =
            (0..PLAYERS).filter(|player| !self.ledger.excluded.contains(player)).collect();
        free.shuffle(&mut self.rng);
        let [a, b, c, d] = *free.first_chunk().unwrap();
        steps.extend([Step::Duel(a, b, Played), Step::Duel(c, d, Played), Step::Duel(d, a, Played)]);
        if day.is_multiple_of(3) {
            steps.extend([Step::Duel(b, a, Played), Step::Duel(a, b, Played)]);
        }
        steps.shuffle(&mut self.rng);
        // These come first, so that no change of who is excluded can keep a case from coming up.
        steps.insert(
            0,
            Step::Duel(b, c, [Declined, Withdrawn, OneFinishes, NeitherFinishes, Restarted][day % 5]),
        );
        for &player in &self.ledger.excluded {
            let refused = [
                Step::Join { round: 0, player },
                Step::Duel(player, a, Played),
                Step::Duel(a, player, Played),
            ];
            steps.splice(..0, refused);
        }
        steps
    }
}

under_both_rules!(rounds_duels_and_champions_equal_a_plain_recalculation);
async fn rounds_duels_and_champions_equal_a_plain_recalculation(rules: Rules) {
    let mut it = Simulation::new(rules).await;
    for day in 0..DAYS {
        it.harness.go_to(&(time(THURSDAY) + TimeDelta::days(day) + TimeDelta::hours(1)).to_rfc3339()).await;
        it.check_standings().await;
        if day % 2 == 1 {
            continue;
        }
        for number in 0..it.channels.len() {
            it.open_round(number).await;
        }
        for step in it.plan(day as usize / 2) {
            // The second pass catches a close that the first one has brought near.
            for _ in 0..2 {
                it.close_rounds(it.harness.clock.now() + MARGIN).await;
            }
            match step {
                Step::Daily(player) => it.daily(player).await,
                Step::Join { round, player } => it.join(round, player).await,
                Step::Duel(host, opponent, course) => it.duel([host, opponent], course).await,
                Step::ExcludeOrInclude => it.exclude_or_include().await,
                Step::Restart => it.restart().await,
            }
        }
        it.close_rounds(it.harness.clock.now() + TimeDelta::hours(2)).await;
        it.check_standings().await;
    }

    // Each round and duel has left only the messages that were checked, and none has changed since.
    let outline = |message: &Message| (message.id, message.text());
    let left: BTreeMap<_, _> = it
        .channels
        .iter()
        .flat_map(|&channel| it.harness.discord.bot_messages(channel))
        .map(|message| outline(&message))
        .collect();
    assert_eq!(left, it.results.iter().map(outline).collect());
    let cases = [
        "Declined",
        "Withdrawn",
        "NeitherFinishes",
        "OneFinishes",
        "Played",
        "Restarted",
        "excluded a champion",
        "excluded from a duel",
        "excluded from a round",
        "joined without solving",
        "several boards",
        "third duel of a day",
    ];
    let ways = Way::all(rules).iter().map(|way| format!("{way:?}"));
    assert_eq!(it.seen, cases.into_iter().map(String::from).chain(ways).collect());
    assert!(it.ledger.rating_table().len() >= 4 && !it.ledger.champions(it.today()).is_empty());
}
