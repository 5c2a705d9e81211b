//! After a restore, the channel has one post of the day, and it shows what the bot deals.

use parbot::puzzle::Kind;
use parbot::store::file;

use crate::as_player::*;
use crate::harness::*;

async fn restore(harness: &mut Harness) {
    harness.stop().await;
    std::fs::copy(harness.path("backup.db"), &harness.settings.database).unwrap();
    harness.start().await;
}

#[tokio::test]
async fn a_post_from_the_replaced_database_is_corrected_with_its_picture_even_just_after_the_post_time() {
    let mut harness = Harness::set_up(SATURDAY, "").await;
    file::backup(&harness.settings.database, &harness.path("backup.db")).await.unwrap();
    harness.setup("difficulty:gentle").await;
    harness.go_to("2026-03-08T09:00:00Z").await;
    let gentle = harness.scramble(Kind::Reels);
    restore(&mut harness).await;
    assert_eq!(dates(&harness.posts()), ["2026-03-07", "2026-03-08"]);
    let post = harness.post();
    let dealt = position(&harness.admin.press(&post, "Play Reels").await.message());
    assert_ne!(dealt.board(), gentle.board());
    assert_eq!((harness.scramble(Kind::Reels), post.files.len()), (dealt, 1));
    says(post.files[0].alt.as_ref().unwrap(), &dealt.to_string());
}
