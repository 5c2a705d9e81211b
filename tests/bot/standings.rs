//! Leaderboards, streaks, champions and `/stats`.

use chrono::TimeDelta;
use parbot::puzzle::Kind;
use parbot::standin::Actor;

use crate::as_player::*;
use crate::harness::*;

/// Many members solve today's reels at par, all at once.
async fn crowd(harness: &Harness, names: impl Iterator<Item = String>) -> Vec<Actor> {
    let (post, moves) = (harness.post(), solution(harness.scramble(Kind::Reels)));
    let members: Vec<Actor> = names.map(|name| harness.member(&name)).collect();
    let before = harness.discord.counts().posts;
    for (index, batch) in members.chunks(20).enumerate() {
        batch.iter().for_each(|member| drop(member.reply(&post, &moves)));
        harness
            .discord
            .wait_until("the answers", |it| it.counts().posts - before == (index * 20 + batch.len()) as u64)
            .await;
    }
    members
}

#[tokio::test]
async fn solves_either_side_of_midnight_make_a_streak_of_two() {
    let harness = Harness::set_up("2026-03-02T23:50:00Z", "time:midnight").await;
    harness.solve_by_reply(&harness.admin).await;
    harness.go_to("2026-03-03T00:10:00Z").await;
    harness.solve_by_reply(&harness.admin).await;
    assert_eq!(standings(&harness.admin, "period:streak").await, "1 Badger 2");
}

#[tokio::test]
async fn long_downtime_breaks_no_streak_but_short_downtime_excuses_nobody() {
    let mut harness = Harness::new().await;
    let streak = async |harness: &Harness| standings(&harness.admin, "period:streak").await;
    harness.solve_by_reply(&harness.admin).await;
    harness.down_for(TimeDelta::days(2)).await;
    harness.solve_by_reply(&harness.admin).await;
    assert_eq!(streak(&harness).await, "1 Badger 2");

    // Two outages of one day add up.
    harness.next_day().await;
    harness.down_for(TimeDelta::hours(4)).await;
    harness.down_for(TimeDelta::hours(3)).await;
    harness.go_to("2026-03-06T09:00:00Z").await;
    assert_eq!(streak(&harness).await, "1 Badger 2");

    harness.down_for(TimeDelta::hours(5)).await;
    harness.go_to("2026-03-07T09:00:00Z").await;
    assert_eq!(streak(&harness).await, "");
}

#[tokio::test]
async fn a_week_off_ends_the_streak_and_keeps_the_best() {
    let harness = Harness::new().await;
    for day in 0..10 {
        if day < 3 {
            harness.solve_by_reply(&harness.admin).await;
        }
        harness.next_day().await;
    }
    for line in ["/leaderboard period:streak", "/leaderboard period:streak puzzle:reels"] {
        says(harness.admin.slash(line).await.text(), "Nobody has a streak now.");
    }
    says(harness.admin.slash("/stats").await.text(), "0 days · best 3");
}

#[tokio::test]
async fn each_server_has_its_own_week() {
    let harness = Harness::set_up("2026-03-07T22:00:00Z", "timezone:Auckland").await;
    let angeleno = harness.other_server("timezone:Los Angeles").await;
    harness.solve_by_reply(&harness.admin).await;
    harness.solve_by_reply(&angeleno).await;
    harness.next_day().await;
    assert_eq!(standings(&harness.admin, "period:week").await, "");
    says(harness.post().text(), "🏆 Champion of the week of 2 March: **Badger** (100 points)");
    assert_eq!(standings(&angeleno, "period:week").await, "1 Stoat 100");
    omits(harness.posts_in(angeleno.channel)[1].text(), "Champion");
}

#[tokio::test]
async fn a_week_counts_the_best_five_days_and_a_month_all() {
    let harness = Harness::set_up("2026-05-25T10:00:00Z", "").await;
    let (otter, newt) = (harness.member("Otter"), harness.member("Newt"));
    for day in 0..7 {
        harness.solve_by_reply(&otter).await;
        if day >= 2 {
            harness.solve_by_reply(&newt).await;
        }
        if day == 6 {
            assert_eq!(standings(&otter, "period:week").await, "1 Otter 500, 2 Newt 500");
            let stats = newt.slash("/stats player:Otter").await.message();
            says(stats.text(), "Week 500 · Month 700 · All 700");
            says(stats.text(), "100%, 7 of 7 solves");
            says(calendar(&stats), "25: par –");
        }
        harness.next_day().await;
    }
    says(harness.post().text(), "Champion of the week of 25 May: **Otter** (500 points)");
    says(harness.post().text(), "Champion of May 2026: **Otter** (700 points)");
}

#[tokio::test]
async fn a_days_pages_are_the_same_from_its_totals_and_later_from_its_results() {
    for mode in ["open", "race"] {
        let harness = Harness::set_up(MONDAY, &format!("mode:{mode}")).await;
        let members = Vec::from_iter((0..24).map(|number| harness.member(&format!("P{number}"))));
        for (number, member) in members.iter().enumerate() {
            solve_over_par(member, &member.slash("/play").await.message(), number % 3).await;
            if number % 5 == 0 {
                press_out(member, &member.slash("/play puzzle:dots").await.message()).await;
            }
        }
        for excluded in [0, 4] {
            harness.admin.slash(&format!("/admin exclude player:P{excluded}")).await.message();
        }
        let pages = async || {
            let mut texts = Vec::new();
            for (viewer, filter) in [(1, ""), (5, "puzzle:reels"), (4, "puzzle:dots"), (10, ""), (23, "")] {
                let pages = all_pages(&members[viewer], &format!("date:2026-03-02 {filter}")).await;
                texts.extend(pages.iter().map(|page| page.text()));
            }
            texts
        };
        let live = pages().await;
        says(&live[0], "22 players");
        harness.pass(TimeDelta::days(10)).await;
        harness.admin.slash("/help").await.message();
        harness.pass(TimeDelta::hours(1)).await;
        assert_eq!(harness.count("totals WHERE period = 'today'").await, 0);
        assert_eq!(pages().await, live);
    }
}

#[tokio::test]
async fn forty_who_tie_share_first_place_on_every_page() {
    let harness = Harness::new().await;
    crowd(&harness, (0..40).map(|n| format!("Tie{n}"))).await;
    let last = harness.member("Last");
    harness
        .reply(&last, &harness.post(), &format!("A+ A- {}", solution(harness.scramble(Kind::Reels))))
        .await;

    let all: Vec<_> = all_pages(&harness.admin, "")
        .await
        .iter()
        .flat_map(rows)
        .map(|(place, name, _)| (place, name))
        .collect();
    assert_eq!(
        all,
        (0..40).map(|n| (1, format!("Tie{n}"))).chain([(41, "Last".to_owned())]).collect::<Vec<_>>()
    );
    let own = rows(&last.press(&harness.post(), "Leaderboard").await.new_message());
    assert_eq!((own.len(), own[10].0), (11, 41), "the caller's row is always shown");
    harness.next_day().await;
    says(harness.post().text(), "** and 35 more (par)");
}

#[tokio::test]
async fn rows_are_by_id_under_the_latest_name() {
    let harness = Harness::new().await;
    let members = crowd(&harness, ["Twin", "Twin", "Old", "Gone"].map(String::from).into_iter()).await;
    harness.discord.rename(members[2].id, "New");
    harness.discord.leave(harness.guild, members[3].id);
    assert_eq!(standings(&members[2], "period:all").await, "1 Twin 100, 1 Twin 100, 1 New 100, 1 Gone 100");
}

#[tokio::test]
async fn hostile_names_show_as_typed_and_stay_text_in_csv() {
    let harness = Harness::new().await;
    let mention = format!("<@{}>", harness.admin.id);
    let names = [
        "@everyone",
        &mention,
        "**b** _i_ ~~s~~",
        "[x](https://e.co/a)",
        "```",
        "\u{202E}שלום",
        "=SUM(A1,\"x\")",
        "# > -",
        "Plain",
    ];
    crowd(&harness, names.map(String::from).into_iter()).await;
    let shown: Vec<String> =
        rows(&harness.admin.slash("/leaderboard").await.message()).into_iter().map(|row| row.1).collect();
    let escaped_mention = format!(r"\<\@{}…", &harness.admin.id.to_string()[..13]);
    assert_eq!(
        shown,
        [
            r"\@everyone",
            &escaped_mention,
            r"\*\*b\*\* \_i\_ \~\~s\~\~",
            r"\[x\](https\://e.c…",
            r"\`\`\`",
            "\u{2068}שלום\u{2069}",
            "=SUM(A1,\"x\")",
            r"\# > -",
            "Plain"
        ]
    );

    let export = harness.admin.slash("/admin export").await.message();
    let cells: Vec<String> = csv::Reader::from_reader(&export.files[0].bytes[..])
        .records()
        .map(|row| row.unwrap()[3].to_owned())
        .collect();
    assert_eq!(
        cells,
        names.map(|name| if name.starts_with(['=', '@']) { format!("'{name}") } else { name.to_owned() })
    );
    harness.next_day().await;
    assert!(harness.post().pings.is_empty());
}

#[tokio::test]
async fn five_hundred_long_names_fit_with_no_call_per_row() {
    let harness = Harness::set_up("2026-05-31T10:00:00Z", "").await;
    let members = crowd(&harness, (0..500).map(|n| format!("{}{n:03}", "*_".repeat(14)))).await;
    let calls = harness.discord.requests("");
    assert_eq!(rows(&members[499].slash("/leaderboard period:all").await.message()).len(), 11);
    assert_eq!(harness.discord.requests(""), calls + 1);
    harness.next_day().await;
    assert_eq!(harness.post().text().matches("and 495 more").count(), 3);
}
