//! Keeps the application's emoji equal to the tiles that this version draws.

use std::collections::HashMap;
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};
use chrono::TimeDelta;
use serde::Deserialize;
use serde_json::json;
use serenity::all::{ApplicationId, CreateAttachment, EmojiId};
use serenity::http::{LightMethod, Request, Route};
use tokio::time::sleep;

use super::rest::RestError;
use super::{Context, render_pool, wire};
use crate::view::tiles::{NAME_PREFIX, Tile};

const RETRY_BACKOFF: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_secs(1))
    .with_max_delay(Duration::from_secs(60 * 60))
    .without_max_times();
/// Discord takes text with a deleted emoji, so only its list shows that such a tile is gone.
const CHECK_EVERY: TimeDelta = TimeDelta::days(1);
const CLOCK_POLL: Duration = Duration::from_secs(10 * 60);
const OUTBOX_POLL: Duration = Duration::from_millis(200);

#[derive(Deserialize)]
struct EmojiList {
    items: Vec<Emoji>,
}

#[derive(Deserialize)]
struct Emoji {
    id: EmojiId,
    name: String,
}

#[derive(Debug, thiserror::Error)]
enum SyncError {
    #[error(transparent)]
    Rest(#[from] RestError),
    #[error("a tile could not be drawn")]
    Drawing,
}

/// Runs for as long as the bot does. A board uses standard emoji whenever one of its tiles is missing.
pub async fn run(context: &Context) {
    let Some(identity) = context.identity.get() else { return };
    loop {
        let checked_at = context.app.clock().now();
        for delay in RETRY_BACKOFF.build() {
            let Err(error) = sync(context, identity.application).await else { break };
            let delay =
                if let SyncError::Rest(RestError::Limited(wait)) = error { wait.max(delay) } else { delay };
            tracing::warn!(%error, seconds = delay.as_secs(), "the tiles are not all uploaded yet");
            sleep(delay).await;
        }
        let mut moves = context.app.clock().moves();
        while (context.app.clock().now() - checked_at).abs() < CHECK_EVERY {
            tokio::select! {
                () = context.tiles_in_doubt.notified() => break,
                () = sleep(CLOCK_POLL) => {}
                _ = moves.changed() => {}
            }
        }
    }
}

/// Each try starts from Discord's list, so an upload whose answer was lost is found and not repeated.
async fn sync(context: &Context, application_id: ApplicationId) -> Result<(), SyncError> {
    let list: EmojiList = context.rest.get(Route::Emojis { application_id }).await?;
    let ours = list.items.into_iter().filter(|emoji| emoji.name.starts_with(NAME_PREFIX));
    let mut unused: HashMap<String, EmojiId> = ours.map(|emoji| (emoji.name, emoji.id)).collect();
    let (mut found, mut missing) = (HashMap::new(), Vec::new());
    for tile in Tile::all() {
        match unused.remove_entry(&tile.name()) {
            Some((name, id)) => _ = found.insert(tile, (id.get(), name)),
            None => missing.push(tile),
        }
    }
    context.app.change_assets(|assets| assets.tiles = found);
    for tile in missing {
        let id = upload(context, application_id, tile).await?;
        context.app.change_assets(|assets| _ = assets.tiles.insert(tile, (id.get(), tile.name())));
    }
    for emoji_id in unused.into_values() {
        wait_for_outbox(context).await;
        context
            .rest
            .call(Request::new(Route::Emoji { application_id, emoji_id }, LightMethod::Delete))
            .await?;
    }
    Ok(())
}

async fn upload(context: &Context, application_id: ApplicationId, tile: Tile) -> Result<EmojiId, SyncError> {
    wait_for_outbox(context).await;
    let png = render_pool::draw(tile.picture()).await.ok_or(SyncError::Drawing)?;
    let body = json!({ "name": tile.name(), "image": CreateAttachment::bytes(png, "tile.png").to_base64() });
    let request = wire::request(Route::Emojis { application_id }, LightMethod::Post, &body, None);
    Ok(context.rest.fetch::<Emoji>(request).await?.id)
}

/// Posts and tiles share Discord's allowance of calls, and posts come first.
async fn wait_for_outbox(context: &Context) {
    while !context.app.outbox_is_idle().await.unwrap_or(false) {
        sleep(OUTBOX_POLL).await;
    }
}
