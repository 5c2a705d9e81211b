//! A database that release 0.1.0 wrote in stored format 1 keeps working after it is migrated.
//!
//! That release's code wrote `format-1-in-play.sqlite` by playing 6 and 7 March 2026 on the stand-in, in an
//! open-mode server and a race-mode server. It holds open, solved, given-up, hinted, race, practice and
//! lesson attempts, typed lists and misses, a ban on replies and a request for reminders. The race server's
//! post for 7 March is still waiting, because the stand-in answered it with 500. The secret differs from the
//! one that the harness gives a new database, so losing it would change the scrambles.
//!
//! `format-1-in-play.json` records the boards and buttons that were posted, and what the same release then
//! answered when it reopened the file and was given the steps of these tests. Neither file may be rewritten.

#[cfg(unix)]
mod killed;

use chrono::TimeDelta;
use parbot::game::Keyed;
use parbot::game::day::SendFailure;
use parbot::game::ids::AttemptId;
use parbot::puzzle::Kind;
use parbot::standin::{Actor, Outcome};
use parbot::store::{Error, Store, attempts};
use serde_json::{Value, json};

use crate::as_player::*;
use crate::harness::*;

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1-in-play.sqlite");
const RECORD: &str = include_str!("../fixtures/format-1-in-play.json");
/// About an hour after the fixture was written.
const REOPENED_AT: &str = "2026-03-07T11:00:00Z";

/// The fixture's two servers and their members.
struct Servers {
    harness: Harness,
    race_channel: u64,
    members: [(&'static str, Actor); 4],
}

impl Servers {
    /// The stand-in gives out the same ids in every run, so these match the fixture's.
    async fn offline(now: &str) -> Self {
        let harness = Harness::offline(now, |_| {}).await;
        let race_channel = harness.discord.add_guild_with_channel("Racers");
        let members = ["Otter", "Heron", "Lynx", "Vole"].map(|name| (name, harness.member(name)));
        for (_, member) in &members {
            harness.discord.join(harness.discord.guild_of(race_channel), member.id);
        }
        Self { harness, race_channel, members }
    }

    async fn from_fixture() -> Self {
        let mut servers = Self::offline(REOPENED_AT).await;
        std::fs::write(&servers.harness.settings.database, std::fs::read(FIXTURE).unwrap()).unwrap();
        servers.harness.start().await;
        servers
    }

    /// `who` is a name and a server, such as `Otter in race` or `Heron in open`.
    fn actor(&self, who: &str) -> Actor {
        let (name, server) = who.split_once(" in ").unwrap();
        let (_, member) = self.members.iter().find(|(known, _)| *known == name).unwrap();
        let channel = if server == "race" { self.race_channel } else { self.harness.channel };
        self.harness.discord.actor(member.id, channel)
    }

    /// Presses a button of a message that this stand-in never saw. A help message takes that one's place.
    async fn press(&self, who: &str, custom_id: &str) -> Outcome {
        let member = self.actor(who);
        member.press_id(&member.slash("/help").await.message(), custom_id).await
    }

    /// The open server's scrambles on its latest post, and Otter's own in the race server.
    async fn scrambles(&self) -> Value {
        let (mut open, mut race) = (Vec::new(), Vec::new());
        for kind in [Kind::Reels, Kind::Dots] {
            open.push(self.harness.scramble(kind).to_string());
            let board = self.actor("Otter in race").slash(&format!("/play puzzle:{}", kind.key())).await;
            race.push(position(&board.message()).to_string());
        }
        json!({ "date": dates(&[self.harness.post()])[0], "open": open, "race": race })
    }
}

/// The entries of one section of the record.
fn recorded(section: &str) -> Vec<Value> {
    let entries = serde_json::from_str::<Value>(RECORD).unwrap()[section].as_array().unwrap().clone();
    assert!(!entries.is_empty(), "nothing is recorded under {section}");
    entries
}

fn field<'a>(entry: &'a Value, key: &str) -> &'a str {
    entry[key].as_str().unwrap()
}

/// The facts that identify a screen, without the rest of its wording. The release showed a result and its
/// review together, so the review's facts are read from behind the result's button.
async fn summary(member: &Actor, outcome: Outcome) -> Value {
    let message = match outcome {
        Outcome::Modal(modal) => return json!({ "heading": modal.title }),
        other => other.message(),
    };
    let text = message.text();
    let headed = match message.button("Details") {
        Some(_) => member.press(&message, "Details").await.update(),
        None => message.clone(),
    };
    json!({
        "heading": headed.text().lines().next().map(|line| line.trim_matches('*')),
        "position": positions(&headed).first().map(ToString::to_string),
        "strokes": text.contains("Strokes ").then(|| strokes(&message)),
        "score": text.lines().find(|line| line.contains(" stroke") && line.contains(" par ")),
    })
}

/// What the release showed, under the heading that the same screen has now.
fn expected(entry: &Value) -> Value {
    let mut shown = entry["shown"].clone();
    shown["heading"] = match field(&shown, "heading") {
        "Review" => "Details".to_owned(),
        "The working" => "Lesson 1 · One marble".to_owned(),
        "Leaderboard · streaks" => "Leaderboard · live streaks".to_owned(),
        other => other.replace("Saturday 7 March", "Sat 7 Mar").replace("Think-a-Dot lesson", "Lesson"),
    }
    .into();
    shown
}

async fn export(member: &Actor) -> Value {
    serde_json::from_slice(&member.slash("/mydata export").await.message().files[0].bytes).unwrap()
}

async fn assert_recorded_standings(servers: &Servers) {
    for entry in recorded("standings") {
        let shown = standings(&servers.actor(field(&entry, "who")), field(&entry, "options")).await;
        assert_eq!(shown, entry["shown"], "{entry}");
    }
}

#[tokio::test]
async fn every_daily_resumes_with_the_same_position_and_strokes() {
    let servers = Servers::from_fixture().await;
    for entry in recorded("dailies") {
        let member = servers.actor(field(&entry, "who"));
        let shown = summary(&member, member.slash(field(&entry, "command")).await).await;
        assert_eq!(shown, expected(&entry), "{entry}");
    }
}

#[tokio::test]
async fn every_open_daily_is_played_to_its_end_and_scored() {
    let servers = Servers::from_fixture().await;
    let mut results = servers.harness.count("results").await;
    let open: Vec<Value> =
        recorded("dailies").into_iter().filter(|entry| entry["shown"]["strokes"].is_u64()).collect();
    assert_eq!(open.len(), 4);
    for entry in open {
        let member = servers.actor(field(&entry, "who"));
        let board = member.slash(field(&entry, "command")).await.message();
        let left = par(field(&entry["shown"], "position").parse().unwrap());
        let strokes = entry["shown"]["strokes"].as_u64().unwrap() as u32 + left;
        let par = number_after(&board.text(), "Par ");
        let result = press_out(&member, &board).await.text();
        says(&result, &format!("{strokes} strokes, par {par}"));
        if entry["what"] == "unranked by /solve" {
            says(&result, "Unranked");
        } else {
            let points = 100 * par / strokes;
            says(&result, &format!("· {points} points"));
            let puzzle = field(&entry, "command").trim_start_matches("/play ");
            let table = standings(&member, &format!("period:today {puzzle}")).await;
            says(table, &format!("{} {points}", field(&entry, "who").split(' ').next().unwrap()));
            results += 1;
        }
        assert_eq!(servers.harness.count("results").await, results);
    }
}

/// This also resumes the practice and lesson boards, which only their buttons lead to.
#[tokio::test]
async fn every_button_posted_before_the_migration_does_what_it_did() {
    let servers = Servers::from_fixture().await;
    for entry in recorded("presses") {
        let who = field(&entry, "who");
        if entry["label"] == "Share" {
            // A shared result is now a card, which gives the same strokes against par.
            let score = field(&entry["shown"], "score");
            let over = score.split_once("(").and_then(|it| it.1.split_once(')')).map(|it| it.0);
            let outcome = if score.contains("points") { over.unwrap_or("par") } else { "✗" };
            let puzzle = field(&entry["shown"], "heading").split(" · ").next().unwrap();
            says(servers.press(who, field(&entry, "id")).await.text(), &format!("{puzzle} {outcome}"));
            continue;
        }
        let shown = summary(&servers.actor(who), servers.press(who, field(&entry, "id")).await).await;
        // The record leaves out the position of a board that the button deals at random.
        for (key, expected) in expected(&entry).as_object().unwrap() {
            assert_eq!(&shown[key], expected, "{entry}");
        }
    }
}

/// Checks that all the old values are in the new ones, which may have more keys.
fn assert_keeps(new: &Value, old: &Value) {
    match old {
        Value::Object(fields) => {
            fields.iter().for_each(|(key, old)| assert_keeps(new.get(key).expect(key), old))
        }
        Value::Array(items) => {
            assert_eq!(new.as_array().unwrap().len(), items.len());
            items.iter().enumerate().for_each(|(index, old)| assert_keeps(&new[index], old));
        }
        _ => assert_eq!(new, old),
    }
}

#[tokio::test]
async fn standings_streaks_and_exports_are_unchanged() {
    let servers = Servers::from_fixture().await;
    assert_recorded_standings(&servers).await;
    for entry in recorded("exports") {
        let mut old = entry["data"].clone();
        // The release had one key for what are now two.
        for attempt in old["attempts"].as_array_mut().unwrap() {
            let purpose = attempt.as_object_mut().unwrap().remove("purpose").unwrap();
            let mut words = purpose.as_str().unwrap().splitn(2, ' ');
            (attempt["contest"], attempt["topic"]) = (json!(words.next()), json!(words.next()));
        }
        assert_keeps(&export(&servers.actor(field(&entry, "who"))).await, &old);
    }
}

async fn assert_filled_in(harness: &Harness) {
    let select = "SELECT scramble, par, start_event_id = id FROM attempts";
    let rows: Vec<(String, Option<u32>, Option<bool>)> =
        sqlx::query_as(select).fetch_all(&mut harness.db().await).await.unwrap();
    assert_eq!(rows.len(), 16);
    for (scramble, stored_par, starts_at_its_id) in rows {
        assert_eq!(
            (stored_par, starts_at_its_id),
            (Some(par(scramble.parse().unwrap())), Some(true)),
            "{scramble}"
        );
    }
    // The release stored the time of a race, and that of any other solve is worked out in the same way.
    let solves = "results JOIN attempts USING (server_id, date, user_id, puzzle)";
    assert!(harness.count(&format!("{solves} WHERE race_ms = solve_ms")).await > 0);
    assert_eq!(harness.count(&format!("{solves} WHERE solve_ms IS NULL OR race_ms != solve_ms")).await, 0);
    assert_eq!(harness.count("attempts WHERE solve_ms IS NOT NULL AND ended IS NOT 'solved'").await, 0);
}

#[tokio::test]
async fn every_attempt_gains_its_par_its_start_event_and_the_time_of_its_solve() {
    assert_filled_in(&Servers::from_fixture().await.harness).await;
}

/// The release with format 2 leaves such a database, and so does a kill between the two migrations.
#[tokio::test]
async fn attempts_that_came_by_way_of_format_2_are_filled_in_too() {
    let mut harness = Servers::offline(REOPENED_AT).await.harness;
    std::fs::write(&harness.settings.database, std::fs::read(FIXTURE).unwrap()).unwrap();
    let mut db = harness.db().await;
    parbot::store::MIGRATIONS.run_to(2, &mut db).await.unwrap();
    sqlx::Connection::close(db).await.unwrap();
    harness.start().await;
    assert_filled_in(&harness).await;
}

#[tokio::test]
async fn a_damaged_practice_board_does_not_stop_the_migration_and_is_reported_when_it_is_loaded() {
    let harness = Servers::offline(REOPENED_AT).await.harness;
    std::fs::write(&harness.settings.database, std::fs::read(FIXTURE).unwrap()).unwrap();
    let mut db = harness.db().await;
    let damage = sqlx::query_scalar("UPDATE attempts SET scramble = '?' WHERE date IS NULL RETURNING id");
    let id = AttemptId(damage.fetch_all(&mut db).await.unwrap()[0]);
    sqlx::Connection::close(db).await.unwrap();

    let store = Store::open(&harness.settings.database).await.unwrap();
    let error = attempts::get(&mut store.read().await.unwrap(), id).await.unwrap_err();
    assert!(matches!(&error, Error::Damaged { text, .. } if text == "?"), "{error}");
    store.close().await;
}

#[tokio::test]
async fn the_waiting_post_goes_out_once_and_the_sent_one_is_not_repeated() {
    let mut servers = Servers::from_fixture().await;
    assert_eq!(dates(&servers.harness.posts_in(servers.race_channel)), ["2026-03-07"]);
    servers.harness.down_for(TimeDelta::hours(1)).await;
    assert_eq!(dates(&servers.harness.posts_in(servers.race_channel)), ["2026-03-07"]);
    assert!(servers.harness.posts().is_empty());
}

#[tokio::test]
async fn the_request_for_reminders_is_kept() {
    let servers = Servers::from_fixture().await;
    servers.harness.go_to("2026-03-08T07:00:00Z").await;
    let reminders =
        servers.members.each_ref().map(|(_, member)| servers.harness.discord.dms(member.id).len());
    assert_eq!(reminders, [0, 0, 1, 0], "only Lynx asked");
}

#[tokio::test]
async fn the_ban_on_replies_is_kept() {
    let servers = Servers::from_fixture().await;
    let (harness, vole) = (&servers.harness, servers.actor("Vole in open"));
    // This stand-in never saw the day's post, so the test posts its Play button in the bot's name.
    let button =
        json!({ "type": 2, "style": 1, "label": "Play Reels", "custom_id": "1:play:2026-03-07:reels" });
    let route = format!("channels/{}/messages", harness.channel);
    harness.post_as_bot(&route, json!({ "components": [{ "type": 1, "components": [button] }] })).await;
    let post = harness.discord.bot_messages(harness.channel).pop().unwrap();

    let board = vole.slash("/play puzzle:reels").await.message();
    let answer = harness.reply(&vole, &post, &solution(position(&board))).await;
    says(answer.text(), "not taking more replies");
}

#[tokio::test]
async fn the_next_fourteen_days_have_the_scrambles_that_the_release_deals() {
    let servers = Servers::from_fixture().await;
    let days = recorded("scrambles");
    assert_eq!(days.len(), 14);
    for expected in days {
        servers.harness.next_day().await;
        assert_eq!(servers.scrambles().await, expected);
    }
}

#[tokio::test]
async fn the_stored_sentences_of_failed_posts_become_keys() {
    use SendFailure::*;
    let causes = [
        ("the channel was deleted", ChannelGone),
        ("I cannot see the channel (View Channel)", CannotSee),
        (
            "I lack a permission in the channel (Send Messages, Embed Links or Attach Files)",
            MissingPermissions,
        ),
        ("the day closed before it could be posted", DayClosed),
        ("Discord asked for a pause of 30 s", Limited),
        ("Discord refused with status 401, code 0", BadToken),
        ("Discord refused with status 400, code 50035", Refused),
        ("I could not read my database", Database),
        ("a fault in the bot", Fault),
        ("error sending request", Unreachable),
    ];
    let mut harness = Servers::offline(REOPENED_AT).await.harness;
    std::fs::write(&harness.settings.database, std::fs::read(FIXTURE).unwrap()).unwrap();
    let mut db = harness.db().await;
    for (id, (sentence, _)) in (1_000..).zip(causes) {
        let insert = "INSERT INTO outbox (id, server_id, date, channel_id, state, due_at, try_at, error)
                      SELECT ?, server_id, date, channel_id, 'failed', due_at, try_at, ? FROM outbox LIMIT 1";
        sqlx::query(insert).bind(id).bind(sentence).execute(&mut db).await.unwrap();
    }
    sqlx::Connection::close(db).await.unwrap();

    harness.start().await;
    let select =
        sqlx::query_scalar("SELECT error FROM outbox WHERE id >= 1000 AND state = 'failed' ORDER BY id");
    let keys: Vec<String> = select.fetch_all(&mut harness.db().await).await.unwrap();
    assert_eq!(keys, causes.map(|(_, cause)| cause.key()));
}
