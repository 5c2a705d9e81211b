//! Everything that members read, looked up by id in the Fluent files under `locales/`.

use std::sync::LazyLock;

pub use fluent_bundle::FluentArgs;
use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

const ENGLISH: &str = include_str!("../locales/en.ftl");

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a valid language tag")]);
    // Fluent would wrap every value in invisible direction marks, which break Discord's markup.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(ENGLISH.to_owned());
    let resource = resource.unwrap_or_else(|(_, errors)| panic!("the catalogue is not valid: {errors:?}"));
    bundle.add_resource(resource).expect("no message is defined twice");
    bundle
});

/// A language that the catalogue has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(u8);

impl Language {
    pub const ENGLISH: Self = Self(0);

    /// Formats a message. A missing message or variable is our own fault, so it stops a debug build, and a
    /// release shows what it can.
    pub fn text(self, id: &str, variables: Option<&FluentArgs<'_>>) -> String {
        let Some(pattern) = BUNDLE.get_message(id).and_then(|message| message.value()) else {
            debug_assert!(false, "the catalogue has no message {id}");
            return id.to_owned();
        };
        let mut errors = Vec::new();
        let text = BUNDLE.format_pattern(pattern, variables, &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text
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
