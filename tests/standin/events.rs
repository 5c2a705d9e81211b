//! The real serenity client can read all that the stand-in sends, and is understood in return.

use std::sync::Arc;
use std::time::Duration;

use parbot::standin::{Options, Style, permissions};
use serde_json::json;
use serenity::all::*;
use tokio::sync::mpsc;

use crate::conformance;
use crate::fixture::Fixture;

struct Forward(mpsc::UnboundedSender<Event>);

#[serenity::async_trait]
impl RawEventHandler for Forward {
    async fn raw_event(&self, _: Context, event: Event) {
        self.0.send(event).ok();
    }
}

struct Bot {
    http: Arc<Http>,
    events: mpsc::UnboundedReceiver<Event>,
}

/// Skips to the next event that fits the pattern.
macro_rules! next {
    ($bot:expr, $pattern:pat => $result:expr) => {
        loop {
            let event = tokio::time::timeout(Duration::from_secs(20), $bot.events.recv()).await;
            match event.expect(stringify!($pattern)).unwrap() {
                $pattern => break $result,
                Event::Unknown(unknown) => panic!("serenity could not read {unknown:?}"),
                _ => {}
            }
        }
    };
}

macro_rules! interaction {
    ($bot:expr, $kind:ident) => {
        next!($bot, Event::InteractionCreate(InteractionCreateEvent { interaction: Interaction::$kind(it), .. }) => it)
    };
}

fn commands() -> Vec<CreateCommand> {
    let option = |kind, name| CreateCommandOption::new(kind, name, "An option");
    let set = option(CommandOptionType::SubCommand, "set")
        .add_sub_option(option(CommandOptionType::User, "player"))
        .add_sub_option(option(CommandOptionType::Role, "role"))
        .add_sub_option(option(CommandOptionType::Channel, "channel").channel_types(vec![ChannelType::Text]))
        .add_sub_option(option(CommandOptionType::Boolean, "on"))
        .add_sub_option(option(CommandOptionType::Integer, "count").min_int_value(1))
        .add_sub_option(option(CommandOptionType::String, "zone").set_autocomplete(true));
    let solve = CreateCommand::new("solve")
        .description("Solves")
        .contexts(vec![InteractionContext::Guild])
        .add_option(option(CommandOptionType::String, "position").required(true))
        .add_option(option(CommandOptionType::String, "explain").add_string_choice("Step by step", "steps"));
    let admin = CreateCommand::new("admin").description("Manages").add_option(set);
    vec![solve, admin.default_member_permissions(Permissions::MANAGE_GUILD)]
}

async fn start() -> (Fixture, Bot) {
    // The first use of an operation compiles its schema, which a busy machine must have time for.
    let callback_deadline = Duration::from_secs(20);
    let discord = Fixture::with(Options {
        inspector: conformance::inspector(),
        callback_deadline,
        ..Options::default()
    })
    .await;
    // With its limiter on, serenity ignores the proxy and calls the real Discord.
    let http = HttpBuilder::new(discord.token()).client(discord.client.clone());
    let http = http.proxy(discord.url()).ratelimiter_disabled(true).build();
    let (sender, events) = mpsc::unbounded_channel();
    let builder = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGES);
    let mut client = builder.raw_event_handler(Forward(sender)).await.unwrap();
    assert_eq!(*client.ws_url.lock().await, discord.gateway_url());

    let mut bot = Bot { http: client.http.clone(), events };
    tokio::spawn(async move { client.start_autosharded().await });
    let ready = next!(bot, Event::Ready(it) => it.ready);
    bot.http.set_application_id(ready.application.id);
    Command::set_global_commands(&bot.http, commands()).await.unwrap();
    discord.wait_ready().await;
    (discord, bot)
}

#[tokio::test]
async fn a_command_carries_its_options_and_permissions() {
    let (discord, mut bot) = start().await;
    let heron = discord.add_admin(discord.channel, "Heron");
    let role = discord.add_role(discord.guild, "Solvers", true);
    discord.set_bot_permissions(discord.channel, permissions::VIEW_CHANNEL);

    let pending = heron
        .command("admin set player:@Otter channel:#puzzles on:true", json!({ "role": role, "count": 3 }));
    let command = interaction!(bot, Command);
    assert_eq!((command.id.get(), command.user.display_name()), (pending.id, "Heron"));
    assert_eq!(command.id.created_at().unix_timestamp(), discord.now.lock().unwrap().timestamp());
    assert!(command.member.as_ref().unwrap().permissions.unwrap().manage_guild());
    assert_eq!(command.app_permissions, Some(Permissions::VIEW_CHANNEL));
    let ResolvedValue::SubCommand(options) = &command.data.options()[0].value else {
        panic!("no sub-command")
    };
    let values: Vec<_> = options.iter().map(|option| &option.value).collect();
    assert!(
        matches!(values[..], [
            ResolvedValue::User(user, Some(_)), ResolvedValue::Role(found), ResolvedValue::Channel(channel),
            ResolvedValue::Boolean(true), ResolvedValue::Integer(3),
        ] if user.id == discord.otter.id && found.id == role && channel.id == discord.channel),
        "{values:?}"
    );

    command.defer_ephemeral(&bot.http).await.unwrap();
    assert!(heron.private_messages()[0].thinking);
    command.edit_response(&bot.http, EditInteractionResponse::new().content("Set.")).await.unwrap();
    assert_eq!(pending.await.text(), "Set.");
    assert_eq!(command.get_response(&bot.http).await.unwrap().content, "Set.");
    command
        .create_followup(&bot.http, CreateInteractionResponseFollowup::new().content("Public"))
        .await
        .unwrap();
    assert_eq!((heron.private_messages().len(), discord.messages(discord.channel).len()), (1, 1));

    let pending = heron.autocomplete("/admin set", "zone", "ber");
    let typing = interaction!(bot, Autocomplete);
    assert_eq!(typing.data.autocomplete().unwrap().value, "ber");
    let choices = CreateAutocompleteResponse::new().add_string_choice("Berlin", "Europe/Berlin");
    typing.create_response(&bot.http, CreateInteractionResponse::Autocomplete(choices)).await.unwrap();
    assert_eq!(pending.await.choices()[0].value, "Europe/Berlin");
    assert_eq!(discord.violations(), [""; 0]);
}

#[tokio::test]
async fn a_board_is_played_by_button_and_modal() {
    let (discord, mut bot) = start().await;
    let pending = discord.otter.slash("/solve 7 0 2 explain:Step by step");
    let command = interaction!(bot, Command);
    let values: Vec<_> = command.data.options.iter().map(|option| option.value.as_str().unwrap()).collect();
    assert_eq!(values, ["7 0 2", "steps"]);
    let board = CreateInteractionResponseMessage::new()
        .ephemeral(true)
        .embed(CreateEmbed::new().title("Reels").field("Par", "4", true).attachment("board.png"))
        .add_file(CreateAttachment::bytes(*b"picture", "board.png").description("Three reels"))
        .allowed_mentions(CreateAllowedMentions::new())
        .button(CreateButton::new("type").label("Type moves").style(ButtonStyle::Success));
    command.create_response(&bot.http, CreateInteractionResponse::Message(board)).await.unwrap();
    let board = pending.await.new_message();
    assert_eq!((board.text().as_str(), board.ephemeral), ("Reels\nPar\n4", true));
    assert_eq!(
        (&board.files[0].bytes[..], board.files[0].alt.as_deref()),
        (&b"picture"[..], Some("Three reels"))
    );
    assert_eq!(board.buttons()[0].style, Style::Success);

    let pending = discord.otter.press(&board, "Type moves");
    let press = interaction!(bot, Component);
    assert_eq!((press.data.custom_id.as_str(), press.message.id.get()), ("type", board.id));
    assert!(press.message.attachments.is_empty() && press.message.embeds[0].image.is_some());
    let input = CreateActionRow::InputText(CreateInputText::new(InputTextStyle::Short, "Moves", "moves"));
    let modal = CreateModal::new("typed", "Type moves").components(vec![input]);
    press.create_response(&bot.http, CreateInteractionResponse::Modal(modal)).await.unwrap();

    let pending = discord.otter.submit(&pending.await.modal(), &["A+ B-"]);
    let submit = interaction!(bot, Modal);
    let ActionRowComponent::InputText(input) = &submit.data.components[0].components[0] else {
        panic!("no input")
    };
    let solved = CreateInteractionResponseMessage::new().content(input.value.clone().unwrap()).embeds(vec![]);
    submit.create_response(&bot.http, CreateInteractionResponse::UpdateMessage(solved)).await.unwrap();
    let solved = pending.await.update();
    assert_eq!((solved.id, solved.text().as_str(), solved.files.len()), (board.id, "A+ B-", 0));
    assert_eq!(solved.labels(), ["Type moves"]);
    assert_eq!(discord.violations(), [""; 0]);
}

#[tokio::test]
async fn only_messages_that_ping_the_bot_have_content() {
    let (discord, mut bot) = start().await;
    let channel = ChannelId::new(discord.channel);
    let daily =
        CreateMessage::new().content("Daily").nonce(Nonce::String("day-1".into())).enforce_nonce(true);
    let daily = discord.message(channel.send_message(&bot.http, daily).await.unwrap().id.get()).unwrap();
    let pending = discord.otter.slash("/solve 1");
    let answer =
        CreateInteractionResponse::Message(CreateInteractionResponseMessage::new().content("Answer"));
    interaction!(bot, Command).create_response(&bot.http, answer).await.unwrap();
    let answer = pending.await.message();
    assert_eq!(next!(bot, Event::MessageCreate(it) => it.message.content), "Answer");

    discord.otter.reply(&daily, "A+ B+");
    let reply = next!(bot, Event::MessageCreate(it) => it.message);
    assert!(reply.mentions_user_id(discord.bot_id()) && reply.member.is_some());
    assert_eq!(
        (reply.content.as_str(), reply.referenced_message.unwrap().content.as_str()),
        ("A+ B+", "Daily")
    );
    discord.otter.reply_without_ping(&daily, "quiet");
    discord.otter.reply(&answer, "to an answer");
    discord.otter.say("chat");
    for _ in 0..3 {
        assert_eq!(next!(bot, Event::MessageCreate(it) => it.message.content), "");
    }
    let history = channel.messages(&bot.http, GetMessages::new().limit(4)).await.unwrap();
    assert_eq!(history.iter().map(|it| it.content.as_str()).collect::<Vec<_>>(), ["", "", "", "A+ B+"]);
    assert_eq!(discord.violations(), [""; 0]);
}

#[tokio::test]
async fn guilds_and_permissions_read_as_serenity_expects() {
    let (discord, mut bot) = start().await;
    let role = discord.add_role(discord.guild, "Bots", false);
    discord.give_role(discord.guild, discord.bot_id(), role);
    discord.set_overwrite(
        discord.channel,
        discord.guild,
        0,
        permissions::VIEW_CHANNEL | permissions::ATTACH_FILES,
    );
    discord.set_overwrite(discord.channel, role, permissions::VIEW_CHANNEL, 0);
    let guild = bot.http.get_guild(discord.guild.into()).await.unwrap();
    let channel = bot.http.get_channel(discord.channel.into()).await.unwrap().guild().unwrap();
    let member = bot.http.get_member(guild.id, discord.bot_id().into()).await.unwrap();
    assert_eq!(
        guild.user_permissions_in(&channel, &member).bits(),
        permissions::USUAL & !permissions::ATTACH_FILES
    );
    assert_eq!(bot.http.get_current_application_info().await.unwrap().id, discord.bot_id());
    assert!(bot.http.get_current_user().await.unwrap().bot);

    let dm = bot
        .http
        .create_private_channel(&json!({ "recipient_id": discord.otter.id.to_string() }))
        .await
        .unwrap();
    dm.id.say(&bot.http, "Two hours left").await.unwrap();
    assert_eq!(discord.dms(discord.otter.id)[0].content, "Two hours left");

    discord.set_available(discord.guild, false);
    assert!(next!(bot, Event::GuildDelete(it) => it.guild.unavailable));
    discord.set_available(discord.guild, true);
    assert_eq!(next!(bot, Event::GuildCreate(it) => it.guild.channels.len()), 1);
    discord.delete_channel(discord.channel);
    assert_eq!(next!(bot, Event::ChannelDelete(it) => it.channel.id), discord.channel);
    discord.remove_bot(discord.guild);
    assert!(!next!(bot, Event::GuildDelete(it) => it.guild.unavailable));
    assert_eq!(discord.violations(), [""; 0]);
}

#[tokio::test]
async fn serenity_resumes_and_gets_what_it_missed() {
    let (discord, mut bot) = start().await;
    for cut in [parbot::standin::StandIn::drop_gateway, parbot::standin::StandIn::request_reconnect] {
        cut(&discord);
        let pending = discord.otter.late().slash("/solve 1");
        assert_eq!(interaction!(bot, Command).id, pending.id);
    }
    assert_eq!((discord.counts().identifies, discord.counts().resumes), (1, 2));
}
