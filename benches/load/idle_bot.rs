//! The yardstick: a plain serenity bot that answers everything with a ten-reel board and stores nothing.

use std::sync::OnceLock;

use parbot::game::attempt::{Attempt, Start};
use parbot::game::board_token::BoardToken;
use parbot::game::contest::Contest;
use parbot::game::ids::{AttemptId, EventId, ServerId, UserId};
use parbot::game::scramble::Scramble;
use parbot::game::secret::Secret;
use parbot::game::server::Mode;
use parbot::view::board::{self, BoardState};
use parbot::view::tiles::Tile;
use parbot::view::ui::{Assets, Ui};
use serenity::all::*;
use serenity::async_trait;

pub const ARGUMENT: &str = "idle-bot";

#[derive(Default)]
struct Handler(OnceLock<CreateInteractionResponseMessage>);

#[async_trait]
impl EventHandler for Handler {
    async fn ready(&self, context: Context, _: Ready) {
        let assets = upload_tiles(&context).await.into();
        self.0.get_or_init(|| board(&Ui { assets, ..Ui::default() }));
        let play = CreateCommand::new("play").description("Play");
        Command::set_global_commands(&context.http, vec![play]).await.unwrap();
        println!("connected");
    }

    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let board = self.0.get().unwrap().clone();
        let sent = match interaction {
            Interaction::Command(it) => {
                it.create_response(&context, CreateInteractionResponse::Message(board.ephemeral(true))).await
            }
            Interaction::Component(it) => {
                it.create_response(&context, CreateInteractionResponse::UpdateMessage(board)).await
            }
            _ => Ok(()),
        };
        sent.unwrap();
    }
}

async fn upload_tiles(context: &Context) -> Assets {
    let mut assets = Assets::default();
    for tile in Tile::all() {
        let image = CreateAttachment::bytes(tile.picture().png().unwrap(), "tile.png").to_base64();
        let emoji = context.create_application_emoji(&tile.name(), &image).await.unwrap();
        assets.tiles.insert(tile, (emoji.id.get(), emoji.name));
    }
    assets
}

/// Parbot's own board, made once.
fn board(ui: &Ui) -> CreateInteractionResponseMessage {
    let now = crate::rig::start();
    let contest = Contest::Daily { date: now.date_naive(), mode: Mode::Open, closes_at: now };
    let scramble = Scramble::new("2 3 8 7 0 7 8 3 2 5 nudge".parse().unwrap()).unwrap();
    let start = Start { server: ServerId(1), user: UserId(1), event: EventId::at(now) };
    let attempt = Attempt::new(AttemptId(EventId::at(now).0), start, contest, scramble);
    let token = BoardToken::issue(&Secret([1; 32]), &attempt, ui.language.tag());
    let link = format!("https://parbot.example.org/board#{token}");
    let message = board::show(ui, &attempt, BoardState::default(), false, Some(link));
    let button = |button: &parbot::view::message::Button| {
        CreateButton::new(button.id.to_string()).label(&button.label)
    };
    let rows = message.rows.iter().map(|row| CreateActionRow::Buttons(row.iter().map(button).collect()));
    CreateInteractionResponseMessage::new().content(&message.text).components(rows.collect())
}

#[tokio::main]
pub async fn run() {
    let [origin, token] = ["PARBOT_API_URL", "DISCORD_TOKEN"].map(|name| std::env::var(name).unwrap());
    // With its limiter on, serenity would ignore the proxy and call the real Discord.
    let http = HttpBuilder::new(token).proxy(&origin).ratelimiter_disabled(true).build();
    let mut client = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS)
        .event_handler(Handler::default())
        .await
        .unwrap();
    assert!(client.ws_url.lock().await.starts_with("ws://127.0.0.1:"), "the gateway must be the stand-in's");
    client.start().await.unwrap();
}
