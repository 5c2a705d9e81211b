//! The shape of a message.

use super::picture::Picture;
use crate::game::ids::{RoleId, UserId};
use crate::request::button_id::ButtonId;

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub text: String,
    pub cards: Vec<Card>,
    pub rows: Vec<Vec<Button>>,
    pub link: Option<Link>,
    pub document: Option<Document>,
    /// The only mentions that are allowed to ping.
    pub ping: Option<Ping>,
}

/// Discord's limit on a message's content.
const LONGEST_TEXT: usize = 2_000;
/// Discord's limit on the rows of buttons under a message.
pub const MOST_ROWS: usize = 5;

#[derive(Clone, Debug)]
pub struct Link {
    pub label: String,
    pub url: String,
}

impl Link {
    /// The angle brackets keep Discord from fetching the page for a preview.
    fn after_a_title(&self) -> String {
        format!(" · [{}](<{}>)", self.label, self.url)
    }
}

#[derive(Clone, Debug)]
pub enum Ping {
    Role(RoleId),
    Users(Vec<UserId>),
}

impl Message {
    pub fn text(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// Adds a card, if there is one, below the others.
    pub fn card(mut self, card: Option<Card>) -> Self {
        self.cards.extend(card);
        self
    }

    /// Adds a row of buttons, unless it is empty.
    pub fn row(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let row: Vec<Button> = buttons.into_iter().collect();
        if !row.is_empty() {
            self.rows.push(row);
        }
        self
    }

    /// Adds a link: a button above the others, or where the rows are full, words at the end of the first line.
    pub fn with_link(mut self, link: Option<Link>) -> Self {
        if let Some(link) = link.as_ref().filter(|_| self.rows.len() >= MOST_ROWS) {
            self.text.insert_str(self.text.find('\n').unwrap_or(self.text.len()), &link.after_a_title());
        }
        Self { link, ..self }
    }

    /// The link, if it is shown as a button.
    pub fn link_button(&self) -> Option<&Link> {
        self.link.as_ref().filter(|_| self.rows.len() < MOST_ROWS)
    }

    pub fn text_fits(&self) -> bool {
        self.text.encode_utf16().count() <= LONGEST_TEXT
    }

    pub fn remove_link(&mut self) {
        if let Some(link) = self.link.take() {
            self.text = self.text.replace(&link.after_a_title(), "");
        }
    }

    pub fn document(self, name: impl Into<String>, bytes: Vec<u8>) -> Self {
        Self { document: Some(Document { name: name.into(), bytes }), ..self }
    }
}

impl From<Card> for Message {
    fn from(card: Card) -> Self {
        Self { cards: vec![card], ..Self::default() }
    }
}

#[derive(Clone, Debug)]
pub struct Document {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// A card's colour. It only ever repeats what the words say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain = 0x5B_7C_FA,
    Good = 0x3B_B2_73,
    Gold = 0xF5_C5_42,
    Warning = 0xE8_83_3A,
    Quiet = 0x80_86_99,
}

/// What Discord calls an embed.
#[derive(Clone, Debug)]
pub struct Card {
    pub tone: Tone,
    pub title: String,
    pub body: String,
    pub fields: Vec<(String, String)>,
    pub footer: String,
    /// At most one card of a message has a picture.
    pub picture: Option<Picture>,
}

impl Card {
    pub fn new(tone: Tone, title: impl Into<String>, body: impl Into<String>) -> Self {
        Self {
            tone,
            title: title.into(),
            body: body.into(),
            fields: Vec::new(),
            footer: String::new(),
            picture: None,
        }
    }

    pub fn field(mut self, name: impl Into<String>, value: impl Into<String>) -> Self {
        self.fields.push((name.into(), value.into()));
        self
    }

    pub fn footer(self, footer: impl Into<String>) -> Self {
        Self { footer: footer.into(), ..self }
    }

    pub fn picture(self, picture: Picture) -> Self {
        Self { picture: Some(picture), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Primary,
    Secondary,
    Success,
    Danger,
}

#[derive(Clone, Debug)]
pub enum Emoji {
    Standard(&'static str),
    /// One of the application's own.
    Own {
        id: u64,
        name: String,
    },
}

#[derive(Clone, Debug)]
pub struct Button {
    pub label: String,
    pub emoji: Option<Emoji>,
    pub id: ButtonId,
    pub style: Style,
    pub enabled: bool,
}

impl Button {
    pub fn new(label: impl Into<String>, id: ButtonId) -> Self {
        Self { label: label.into(), emoji: None, id, style: Style::Secondary, enabled: true }
    }

    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub fn primary(self) -> Self {
        self.style(Style::Primary)
    }

    /// Makes it stand out among its neighbours when it is the current choice.
    pub fn chosen(self, chosen: bool) -> Self {
        if chosen { self.primary() } else { self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

/// Spreads buttons evenly over as few rows as hold them.
pub fn even_rows(buttons: &[Button]) -> Vec<Vec<Button>> {
    const BUTTONS_IN_A_ROW: usize = 5;
    let rows = buttons.len().div_ceil(BUTTONS_IN_A_ROW).max(1);
    buttons.chunks(buttons.len().div_ceil(rows).max(1)).map(<[Button]>::to_vec).collect()
}

/// A form with one text box to fill in.
#[derive(Clone, Debug)]
pub struct Modal {
    pub id: ButtonId,
    pub title: String,
    /// The label and text of a box above it that is only for reading, as a form hides the board on a phone.
    pub reference: (String, String),
    pub label: String,
    pub placeholder: String,
}
