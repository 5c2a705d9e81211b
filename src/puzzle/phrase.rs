//! A message of the catalogue with its values, kept until the reader's language is known.

use crate::catalogue::{FluentArgs, Language};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Phrase {
    pub id: &'static str,
    pub values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Value {
    Text(String),
    Number(i64),
    Phrase(Phrase),
}

/// Makes a [`Phrase`], as in `phrase!("parse-stray", piece = quote(text))`.
macro_rules! phrase {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::puzzle::phrase::Phrase { id: $id, values: vec![$((stringify!($name), $value.into())),*] }
    };
}

pub(super) use phrase;

impl Phrase {
    pub fn in_words(&self, language: Language) -> String {
        let mut variables = FluentArgs::new();
        for (name, value) in &self.values {
            match value {
                Value::Text(text) => variables.set(*name, text),
                Value::Number(number) => variables.set(*name, *number),
                Value::Phrase(phrase) => variables.set(*name, phrase.in_words(language)),
            }
        }
        language.text(self.id, Some(&variables))
    }
}

macro_rules! values {
    ($($from:ty),+ => |$value:ident| $made:expr) => {
        $(impl From<$from> for Value {
            fn from($value: $from) -> Self {
                $made
            }
        })+
    };
}

values!(String, &str, char => |text| Self::Text(text.to_string()));
values!(i8, u8, u32, usize => |number| Self::Number(number as i64));
values!(Phrase => |phrase| Self::Phrase(phrase));
