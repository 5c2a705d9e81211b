//! What brings members back: the numbered post, streaks, the finish, reminders and the way in.

use chrono::TimeDelta;
use parbot::puzzle::Kind;
use parbot::standin::{Message, Style};

use crate::as_player::*;
use crate::harness::*;

fn next_steps(result: &Message) -> Vec<String> {
    result.buttons().into_iter().filter(|it| it.style != Style::Secondary).map(|it| it.label).collect()
}

#[tokio::test]
async fn posts_are_numbered_and_have_yesterday_first_with_the_servers_streak() {
    let harness = Harness::new().await;
    says(harness.post().content, "golf for puzzles");
    for name in ["Otter", "Heron"] {
        harness.solve_by_reply(&harness.member(name)).await;
        harness.next_day().await;
    }
    let post = harness.post();
    let titles: Vec<_> = post.embeds.iter().map(|embed| embed["title"].as_str().unwrap()).collect();
    assert_eq!(titles, ["Recap of Tuesday 3 March", "⛳ Parbot #3 · Wed 4 Mar"]);
    says(post.text(), "Server streak: 2 days");
    omits(&post.content, "golf for puzzles");
    assert!(
        post.embeds[1]["description"]
            .as_str()
            .unwrap()
            .ends_with(&format!("`{}`", harness.scramble(Kind::Dots)))
    );

    harness.admin.slash("/admin pause").await.message();
    harness.pass(TimeDelta::days(5)).await;
    harness.admin.slash("/admin resume").await.message();
    let post = harness.last_message().await.text();
    says(&post, "Parbot #4 · Mon 9 Mar");
    omits(&post, "Server streak");
}

#[tokio::test]
async fn the_result_marks_a_personal_best_and_a_round_number_and_a_miss_is_mentioned_once() {
    let harness = Harness::new().await;
    let otter = harness.member("Otter");
    let mut streaks = Vec::new();
    for _ in 0..7 {
        let result = harness.solve(&otter, Kind::Reels).await.text();
        streaks.push(result.split("so far · ").nth(1).unwrap().to_owned());
        harness.next_day().await;
    }
    assert_eq!(streaks[..2], ["🔥 1 day", "🔥 2 days, a personal best"]);
    assert_eq!(streaks[6], "🎉 **7 days in a row**, a personal best!");

    harness.next_day().await;
    says(otter.slash("/play puzzle:reels").await.text(), "A fresh start. Best streak: 7 days.");
    omits(otter.slash("/play puzzle:dots").await.text(), "streak");
    harness.solve(&otter, Kind::Reels).await;
    harness.next_day().await;
    assert!(harness.solve(&otter, Kind::Reels).await.text().ends_with("🔥 2 days"));
}

#[tokio::test]
async fn a_result_keeps_the_solved_board_and_has_one_next_step() {
    let harness = Harness::new().await;
    let otter = harness.member("Otter");
    let reels = solve_over_par(&otter, &otter.slash("/play puzzle:reels").await.message(), 1).await;
    let [title, face] = reels.content.lines().collect::<Vec<_>>().try_into().unwrap();
    let digits: Vec<char> = face.chars().filter(char::is_ascii_digit).collect();
    assert_eq!(title, "**Reels · Mon 2 Mar**");
    assert!(digits.len() > 3 && digits.iter().all(|digit| *digit == digits[0]), "{face}");
    assert_eq!(next_steps(&reels), ["Play Think-a-Dot"]);

    let dots = harness.solve(&otter, Kind::Dots).await;
    assert_eq!((dots.content.lines().count(), next_steps(&dots)), (4, vec!["Share".to_owned()]));
    assert_eq!(next_steps(&otter.slash("/play puzzle:reels").await.message()), ["Try for better"]);
}

#[tokio::test]
async fn a_reminder_comes_at_seven_in_the_evening_where_that_leaves_two_hours_on_each_side() {
    for (time, expected) in [
        ("08:00", "2026-03-03T19:00:00+09:00"),
        ("17:00", "2026-03-03T19:00:00+09:00"),
        ("17:01", "2026-03-04T15:01:00+09:00"),
        ("20:59", "2026-03-04T18:59:00+09:00"),
        ("21:30", "2026-03-04T19:00:00+09:00"),
    ] {
        let harness =
            Harness::set_up("2026-03-02T22:00:00+09:00", &format!("time:{time} timezone:Tokyo")).await;
        harness.go_to(&format!("2026-03-03T{time}:00+09:00")).await;
        let otter = harness.member("Otter");
        omits(otter.slash("/remind enabled:true").await.text(), "next daily");
        harness.go_to(&(crate::harness::time(expected) - TimeDelta::seconds(30)).to_rfc3339()).await;
        assert_eq!(harness.discord.dms(otter.id).len(), 0, "{time}");
        harness.go_to(expected).await;
        assert_eq!(harness.discord.dms(otter.id).len(), 1, "{time}");
    }
}

#[tokio::test]
async fn a_mention_without_moves_gets_a_pointer_once_an_hour() {
    let harness = Harness::new().await;
    let (otter, mention) = (harness.member("Otter"), format!("<@{}>", harness.discord.bot_id()));
    let pointers = |discord: &parbot::standin::StandIn| -> Vec<Message> {
        discord
            .bot_messages(harness.channel)
            .into_iter()
            .filter(|it| it.text().contains("Tap Play"))
            .collect()
    };
    otter.reply(&harness.post(), "nice one");
    otter.say(&mention);
    harness.discord.wait_until("a pointer", |discord| !pointers(discord).is_empty()).await;
    otter.say(&format!("{mention} how does this work?"));
    harness.solve_by_reply(&otter).await;
    let [pointer] = pointers(&harness.discord).try_into().unwrap();
    says(otter.press(&pointer, "Play").await.new_message().text(), "Think-a-Dot · Mon 2 Mar");
    assert!(otter.press(&pointer, "How to play").await.new_message().ephemeral);

    harness.pass(TimeDelta::hours(1)).await;
    otter.say(&format!("{mention} hello"));
    harness.discord.wait_until("a second pointer", |discord| pointers(discord).len() == 2).await;
}

#[tokio::test]
async fn the_methods_of_explain_say_what_they_are() {
    let commands = Harness::online(MONDAY).await.discord.commands();
    let solve = commands.iter().find(|command| command["name"] == "solve").unwrap();
    let choices = solve["options"][1]["choices"].as_array().unwrap();
    assert_eq!(choices.len(), 5);
    for choice in choices {
        let words = choice["name"].as_str().unwrap().strip_prefix(choice["value"].as_str().unwrap()).unwrap();
        assert!(words.split(' ').count() > 3, "{choice}");
    }
}
