//! Discord accepts the screens of every language, with the largest boards, tiles and the longest names.

use chrono::TimeDelta;
use parbot::catalogue::Language;
use parbot::game::Keyed;
use parbot::game::lessons::Lesson;
use parbot::puzzle::{Method, Rules};
use parbot::standin::{Actor, Message, Pending};

use crate::as_player::*;
use crate::harness::*;

/// A member who reads one language.
struct Reader {
    actor: Actor,
    language: Language,
}

impl Reader {
    /// The bot apologises in place of a screen that it could not make or send.
    async fn see(&self, pending: Pending) -> Message {
        let message = pending.await.message();
        omits(message.text(), &self.language.text("error-apology", None));
        message
    }

    async fn run(&self, line: &str) -> Message {
        self.see(self.actor.slash(line)).await
    }

    /// Presses the buttons whose labels are these messages of the catalogue, one screen after another.
    async fn tap(&self, screen: &Message, labels: &[&str]) -> Message {
        let mut screen = screen.clone();
        for label in labels {
            screen = self.see(self.actor.press(&screen, &self.language.text(label, None))).await;
        }
        screen
    }

    /// Solves a board that has no form. A move's id works whatever the switch shows.
    async fn press_out(&self, board: &Message) {
        let button = board.buttons().into_iter().find(|it| it.custom_id.starts_with("1:press:")).unwrap();
        let (prefix, _) = button.custom_id.rsplit_once(':').unwrap();
        for press in best(position(board)).presses() {
            self.see(self.actor.press_id(board, &format!("{prefix}:{press}"))).await;
        }
    }

    async fn solve(&self, board: &Message) -> Message {
        let form = self.actor.press(board, &self.language.text("button-type", None)).await.modal();
        self.see(self.actor.submit(&form, &[&solution(position(board))])).await
    }
}

async fn walk(harness: &Harness, language: Language) {
    let channel = harness.discord.add_guild_with_channel("Club");
    let [admin, rival] = ["_", "*"].map(|mark| {
        let actor = harness.discord.add_admin(channel, &mark.repeat(32));
        harness.discord.set_locale(actor.id, language.tag());
        Reader { actor, language }
    });
    let newest = async || {
        harness.settle().await;
        harness.discord.bot_messages(channel).pop().unwrap()
    };
    admin.run(&format!("/setup rules:nudge language:{}", language.tag())).await;
    let how = admin.tap(&newest().await, &["button-how"]).await;

    for puzzle in ["reels", "dots"] {
        let board = admin.run(&format!("/play puzzle:{puzzle}")).await;
        admin.tap(&admin.solve(&board).await, &["button-details"]).await;
        let board = rival.run(&format!("/play puzzle:{puzzle}")).await;
        rival.tap(&board, &["button-hint", "button-take-hint", "button-answer", "button-answer-yes"]).await;
        for rules in ["nudge", "classic"] {
            let board = admin.run(&format!("/practice puzzle:{puzzle} level:hardest rules:{rules}")).await;
            let board = admin
                .tap(&board, &["button-hint", "button-working"][..if rules == "classic" { 2 } else { 1 }])
                .await;
            admin.solve(&board).await;
            admin.run(&format!("/solve position:{} explain:steps", position(&board))).await;
        }
    }
    for method in Method::ALL {
        admin.run(&format!("/solve position:YBY/BB/YBY > BBY/BB/BYB explain:{}", method.key())).await;
    }
    for lesson in Lesson::ALL {
        let page = admin.see(admin.actor.press_id(&how, &format!("1:lesson:{}", lesson.key()))).await;
        let board = admin.see(admin.actor.press_id(&page, &format!("1:try:{}", lesson.key()))).await;
        let is_classic = position(&board).rules() == Rules::Classic;
        admin
            .press_out(&admin.tap(&board, &[if is_classic { "button-working" } else { "button-hint" }]).await)
            .await;
    }

    admin.run("/round level:hardest").await;
    admin.solve(&admin.tap(&newest().await, &["button-join"]).await).await;
    admin.run("/admin end-round").await;
    admin.run(&format!("/duel opponent:{} level:hardest", rival.actor.id)).await;
    let invitation = newest().await;
    let accepted = rival.tap(&invitation, &["button-accept"]).await;
    rival.solve(&rival.tap(&accepted, &["button-play-now"]).await).await;
    admin.run("/duel").await;
    let duel = harness.later(&invitation, TimeDelta::zero()).await;
    admin.solve(&admin.tap(&duel, &["button-play-now"]).await).await;

    for period in ["today", "week", "all", "streak"] {
        admin.run(&format!("/leaderboard period:{period}")).await;
    }
    for line in [
        "/learn",
        "/practice",
        "/help",
        "/stats",
        "/mydata delete",
        "/admin status",
        "/admin void",
        "/admin erase",
    ] {
        admin.run(line).await;
    }
    for action in ["inspect", "remove-result", "forget", "exclude", "include"] {
        rival.run(&format!("/admin {action} player:{}", admin.actor.id)).await;
    }
}

#[tokio::test]
async fn discord_accepts_the_screens_of_every_language() {
    // Saturday's dailies have the largest boards.
    let mut harness = Harness::offline(SATURDAY, |_| {}).await;
    harness.settings.tiles = true;
    harness.start().await;
    eventually("the tiles", async || harness.bot().has_tiles()).await;
    for language in Language::all() {
        walk(&harness, language).await;
    }
    // The next posts hold the recaps.
    let posts = harness.discord.counts().posts;
    harness.next_day().await;
    assert!(harness.discord.counts().posts >= posts + Language::all().count() as u64);
    assert_eq!(harness.discord.violations(), Vec::<String>::new());
}
