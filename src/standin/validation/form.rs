//! Checks on the fields of a JSON body, which say where in it they failed.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::{Value, json};

use crate::standin::model::locale::LOCALES;
use crate::standin::model::{items, text_of};

pub type Checked = Result<(), FieldError>;

#[derive(Debug)]
pub struct FieldError {
    /// The path to the field, innermost key first, because keys are added as the error is passed up.
    path: Vec<String>,
    code: &'static str,
    message: String,
}

impl FieldError {
    pub fn new(key: &str, code: &'static str, message: impl Into<String>) -> Self {
        Self { path: vec![key.into()], code, message: message.into() }
    }

    pub fn within(mut self, key: impl ToString) -> Self {
        self.path.push(key.to_string());
        self
    }

    /// Discord's `errors` object, which has the shape of the request.
    pub fn tree(&self) -> Value {
        let leaf = json!({ "_errors": [{ "code": self.code, "message": self.message }] });
        self.path.iter().fold(leaf, |inner, key| json!({ key: inner }))
    }
}

impl std::fmt::Display for FieldError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let path: Vec<&str> = self.path.iter().rev().map(String::as_str).collect();
        write!(f, "{}: {}", path.join("."), self.message)
    }
}

/// Discord does not say what a character is. UTF-16 units are the strictest reading.
pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

pub fn require(holds: bool, key: &str, code: &'static str, message: &str) -> Checked {
    if holds { Ok(()) } else { Err(FieldError::new(key, code, message)) }
}

pub fn sized(key: &str, size: usize, allowed: RangeInclusive<usize>) -> Checked {
    if allowed.contains(&size) {
        return Ok(());
    }
    let message = format!("Must be between {} and {} in length, not {size}.", allowed.start(), allowed.end());
    Err(FieldError::new(key, "BASE_TYPE_BAD_LENGTH", message))
}

/// A string, which may be absent if it may be empty.
pub fn text(object: &Value, key: &str, allowed: RangeInclusive<usize>) -> Checked {
    let value = &object[key];
    require(value.is_string() || value.is_null(), key, "STRING_TYPE_CONVERT", "Must be a string.")?;
    let text = text_of(value);
    sized(key, if text.trim().is_empty() { 0 } else { length(text) }, allowed)
}

/// Checks a field, and each of its translations in `{key}_localizations`.
pub fn localised(object: &Value, key: &str, check: impl Fn(&Value, &str) -> Checked) -> Checked {
    check(object, key)?;
    part(object, &format!("{key}_localizations"), |translations| {
        translations.as_object().into_iter().flatten().try_for_each(|(locale, _)| {
            require(LOCALES.contains(&locale.as_str()), locale, "ENUM_TYPE_COERCE", "Not a known locale.")?;
            check(translations, locale)
        })
    })
}

pub fn number(object: &Value, key: &str, allowed: RangeInclusive<u64>) -> Checked {
    if object[key].as_u64().is_some_and(|number| allowed.contains(&number)) {
        return Ok(());
    }
    let message = format!("Must be an integer from {} to {}.", allowed.start(), allowed.end());
    Err(FieldError::new(key, "NUMBER_TYPE_OUT_OF_RANGE", message))
}

pub fn optional_number(object: &Value, key: &str, allowed: RangeInclusive<u64>) -> Checked {
    if object[key].is_null() { Ok(()) } else { number(object, key, allowed) }
}

/// An object, which may be absent.
pub fn part<'a>(object: &'a Value, key: &str, check: impl FnOnce(&'a Value) -> Checked) -> Checked {
    match &object[key] {
        Value::Null => Ok(()),
        part => an_object(part, key).and_then(|()| check(part).map_err(|invalid| invalid.within(key))),
    }
}

/// A list of objects, which may be absent if it may be empty.
pub fn each<'a>(
    object: &'a Value,
    key: &str,
    allowed: RangeInclusive<usize>,
    mut check: impl FnMut(&'a Value) -> Checked,
) -> Checked {
    let list = &object[key];
    require(list.is_array() || list.is_null(), key, "LIST_TYPE_CONVERT", "Must be a list.")?;
    sized(key, items(list).len(), allowed)?;
    items(list).iter().enumerate().try_for_each(|(n, item)| {
        an_object(item, key)?;
        check(item).map_err(|invalid| invalid.within(n).within(key))
    })
}

pub fn unique<'a>(object: &'a Value, key: &str, code: &'static str, seen: &mut HashSet<&'a str>) -> Checked {
    let text = text_of(&object[key]);
    if seen.insert(text) {
        Ok(())
    } else {
        Err(FieldError::new(key, code, format!("{text:?} is used twice.")))
    }
}

fn an_object(value: &Value, key: &str) -> Checked {
    require(value.is_object(), key, "MODEL_TYPE_CONVERT", "Must be an object.")
}
