//! Converts messages to Discord's JSON. Every message passes through here, so none can ping by accident.

use std::fmt::Write;

use serde::Serialize;
use serenity::all::{ButtonStyle, InputTextStyle, MessageFlags, ReactionType};
use serenity::builder::{
    CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton, CreateEmbed, CreateEmbedFooter,
    CreateInputText, CreateModal,
};
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};

use super::render_pool;
use crate::game::ids::ScreenId;
use crate::puzzle::MAX_TEXT_CHARS;
use crate::view::message::{Button, Card, Emoji, Message, Modal, Ping, Style};
use crate::view::picture::Picture;

const PICTURE_NAME: &str = "parbot.png";
/// The id of the box in which a form takes moves.
pub const MOVES_INPUT: &str = "moves";
/// Comes between a form's id and the hash of its position.
pub const FORM_ID_END: char = '~';
const MAX_ALT_CHARS: usize = 1_024;

#[derive(Serialize)]
struct AttachmentRef {
    id: u8,
    filename: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<String>,
}

/// A whole message. Empty parts are sent too, so that an update leaves nothing of the old one.
#[derive(Serialize)]
pub struct Body {
    content: String,
    embeds: Vec<CreateEmbed>,
    components: Vec<CreateActionRow>,
    allowed_mentions: CreateAllowedMentions,
    /// `None` keeps the files that a message has.
    #[serde(skip_serializing_if = "Option::is_none")]
    attachments: Option<Vec<AttachmentRef>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nonce: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    enforce_nonce: Option<bool>,
    #[serde(skip)]
    file: Option<CreateAttachment>,
}

async fn rasterise(picture: Picture) -> Option<CreateAttachment> {
    let alt: String = picture.alt.chars().take(MAX_ALT_CHARS).collect();
    Some(CreateAttachment::bytes(render_pool::draw(picture).await?, PICTURE_NAME).description(alt))
}

fn embed(card: Card) -> CreateEmbed {
    let fields = card.fields.into_iter().map(|(name, value)| (name, value, false));
    let mut embed = CreateEmbed::new().colour(card.tone as u32).title(card.title).fields(fields);
    if !card.body.is_empty() {
        embed = embed.description(card.body);
    }
    if !card.footer.is_empty() {
        embed = embed.footer(CreateEmbedFooter::new(card.footer));
    }
    if card.picture.is_some() { embed.attachment(PICTURE_NAME) } else { embed }
}

fn button(button: Button) -> CreateButton {
    let style = match button.style {
        Style::Primary => ButtonStyle::Primary,
        Style::Secondary => ButtonStyle::Secondary,
        Style::Success => ButtonStyle::Success,
        Style::Danger => ButtonStyle::Danger,
    };
    // `to_string` would grow each id three times, and a board has two dozen.
    let mut id = String::with_capacity(48);
    write!(id, "{}", button.id).expect("a string takes any text");
    let plain = CreateButton::new(id).label(button.label).style(style).disabled(!button.enabled);
    match button.emoji {
        None => plain,
        Some(Emoji::Standard(emoji)) => plain.emoji(ReactionType::Unicode(emoji.to_owned())),
        Some(Emoji::Own { id, name }) => {
            plain.emoji(ReactionType::Custom { animated: false, id: id.into(), name: Some(name) })
        }
    }
}

impl Body {
    /// Draws the message's picture, which may have to wait its turn.
    pub async fn of(mut message: Message) -> Self {
        let mut file =
            message.document.take().map(|document| CreateAttachment::bytes(document.bytes, document.name));
        for card in &mut message.cards {
            if let Some(picture) = card.picture.clone() {
                match rasterise(picture).await {
                    Some(drawn) => file = Some(drawn),
                    None => card.picture = None,
                }
            }
        }
        let reference = |file: &CreateAttachment| AttachmentRef {
            id: 0,
            filename: file.filename.clone(),
            description: file.description.clone(),
        };
        let pinged = match &message.ping {
            Some(Ping::Users(users)) => users.iter().map(|user| user.get()).collect(),
            _ => Vec::new(),
        };
        let edit = Self::edit(message);
        Self {
            attachments: Some(file.iter().map(reference).collect()),
            file,
            allowed_mentions: edit.allowed_mentions.users(pinged),
            ..edit
        }
    }

    /// An edit of a message that has its picture already. An edit notifies nobody, but Discord works its mentions
    /// out anew, so the role is allowed again to keep the post's highlight.
    pub fn edit(message: Message) -> Self {
        let role = if let Some(Ping::Role(role)) = message.ping { Some(role.get()) } else { None };
        let link =
            message.link_button().map(|link| vec![CreateButton::new_link(&link.url).label(&link.label)]);
        let rows = message.rows.into_iter().map(|row| row.into_iter().map(button).collect());
        Self {
            content: message.text,
            embeds: message.cards.into_iter().map(embed).collect(),
            components: link.into_iter().chain(rows).map(CreateActionRow::Buttons).collect(),
            allowed_mentions: CreateAllowedMentions::new().roles(role),
            attachments: None,
            flags: None,
            nonce: None,
            enforce_nonce: None,
            file: None,
        }
    }

    pub fn private(self) -> Self {
        Self { flags: Some(MessageFlags::EPHEMERAL), ..self }
    }

    /// Adds a nonce. If the same nonce is sent again within a few minutes, Discord returns the first
    /// message and creates no second one.
    pub fn once(self, nonce: String) -> Self {
        Self { nonce: Some(nonce), enforce_nonce: Some(true), ..self }
    }

    pub fn request(mut self, route: Route<'_>, method: LightMethod) -> Request<'_> {
        let file = self.file.take();
        request(route, method, &self, file)
    }

    /// The first answer to an interaction, of one of Discord's callback types.
    pub fn callback(mut self, route: Route<'_>, kind: u8) -> Request<'_> {
        #[derive(Serialize)]
        struct Callback {
            r#type: u8,
            data: Body,
        }
        let file = self.file.take();
        request(route, LightMethod::Post, &Callback { r#type: kind, data: self }, file)
    }
}

pub fn request<'a>(
    route: Route<'a>,
    method: LightMethod,
    body: &impl Serialize,
    file: Option<CreateAttachment>,
) -> Request<'a> {
    let json = serde_json::to_string(body).expect("our bodies are plain data");
    let request = Request::new(route, method);
    match file {
        None => request.body(Some(json.into_bytes())),
        Some(file) => request.multipart(Some(Multipart {
            upload: MultipartUpload::Attachments(vec![file]),
            fields: Vec::new(),
            payload_json: Some(json),
        })),
    }
}

/// The input is put in an action row, because serenity loses the value of an input inside a Label.
pub fn modal(modal: Modal) -> CreateModal {
    let input = CreateInputText::new(InputTextStyle::Paragraph, modal.label, MOVES_INPUT)
        .placeholder(modal.placeholder)
        .max_length(MAX_TEXT_CHARS as u16);
    let (label, text) = modal.reference;
    // Phones keep showing the first text that they saw under an id, so the id changes with the text.
    let id = format!("{}{FORM_ID_END}{}", modal.id, ScreenId::of(&text));
    let reference =
        CreateInputText::new(InputTextStyle::Paragraph, label, "board").value(text).required(false);
    CreateModal::new(id, modal.title).components([reference, input].map(CreateActionRow::InputText).to_vec())
}
