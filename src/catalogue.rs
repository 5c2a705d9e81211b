//! Everything that members read, looked up by id in the Fluent files under `locales/`.

use std::sync::{Arc, Mutex, PoisonError};

pub use fluent_bundle::FluentArgs;
use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

/// Each language's tag and text, as `build.rs` found them. English is the first.
const LOCALES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// A language is parsed when it is first used.
static BUNDLES: [Mutex<Option<Arc<Bundle>>>; LOCALES.len()] = [const { Mutex::new(None) }; LOCALES.len()];

type Bundle = FluentBundle<FluentResource>;

/// Frees every language but English until it is next used. Each takes most of a mebibyte.
pub fn unload_translations() {
    for bundle in &BUNDLES[1..] {
        bundle.lock().unwrap_or_else(PoisonError::into_inner).take();
    }
}

fn parse(tag: &str, text: &str) -> Bundle {
    let mut bundle =
        FluentBundle::new_concurrent(vec![tag.parse().expect("a file is named by its language tag")]);
    // Fluent would wrap every value in invisible direction marks, which break Discord's markup.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(text.to_owned());
    let resource = resource.unwrap_or_else(|(_, errors)| panic!("{tag}.ftl is not valid: {errors:?}"));
    bundle.add_resource(resource).expect("no message is defined twice");
    bundle
}

/// Formats a message from the first of the bundles that has it. A missing message or variable is our own fault,
/// so it stops a debug build, and a release shows what it can.
fn format(
    bundles: impl IntoIterator<Item = Arc<Bundle>>,
    id: &str,
    variables: Option<&FluentArgs<'_>>,
) -> String {
    let mut errors = Vec::new();
    let text = bundles.into_iter().find_map(|bundle| {
        Some(bundle.format_pattern(bundle.get_message(id)?.value()?, variables, &mut errors).into_owned())
    });
    debug_assert!(text.is_some(), "the catalogue has no message {id}");
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    text.unwrap_or_else(|| id.to_owned())
}

/// A language that the catalogue has. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..LOCALES.len()).map(Self)
    }

    /// The name of its file, such as `pt-BR`.
    pub fn tag(self) -> &'static str {
        LOCALES[self.0].0
    }

    /// The nearest language to one of Discord's locales, such as `es-419`, or else English.
    pub fn of_locale(locale: &str) -> Self {
        let same_language = |language: &Self| language.tag().split('-').next() == locale.split('-').next();
        Self::all()
            .find(|language| language.tag() == locale)
            .or_else(|| Self::all().find(same_language))
            .unwrap_or_default()
    }

    fn bundle(self) -> Arc<Bundle> {
        let mut bundle = BUNDLES[self.0].lock().unwrap_or_else(PoisonError::into_inner);
        bundle.get_or_insert_with(|| parse(self.tag(), LOCALES[self.0].1).into()).clone()
    }

    /// Formats a message, in English if this language lacks it.
    pub fn text(self, id: &str, variables: Option<&FluentArgs<'_>>) -> String {
        format([self, Self::ENGLISH].into_iter().map(Self::bundle), id, variables)
    }
}

/// Formats a message, as in `t!(language, "strokes", count = 3)`. A value is a number or a string.
macro_rules! t {
    ($language:expr, $id:expr) => {
        $language.text($id, None)
    };
    ($language:expr, $id:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut variables = $crate::catalogue::FluentArgs::new();
        $(variables.set(stringify!($name), $value);)+
        $language.text($id, Some(&variables))
    }};
}

pub(crate) use t;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_message_falls_back_to_english() {
        let partial = Arc::new(parse("fr", "cancel = Annuler"));
        assert_eq!(
            ["cancel", "back"].map(|id| format([partial.clone(), Language::ENGLISH.bundle()], id, None)),
            ["Annuler", "Back"]
        );
    }
}
