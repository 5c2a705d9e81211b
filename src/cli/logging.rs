//! Sets up logging to standard error.

use std::io::IsTerminal;

use tracing::{Level, Metadata};
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;
use tracing_subscriber::{EnvFilter, Layer, fmt};

use crate::config::LogFormat;

/// Libraries log requests and payloads, tokens included, in their spans and at their finer levels, and
/// serenity's socket does so even in warnings. No filter that an operator sets lets those through.
fn is_safe(event: &Metadata<'_>) -> bool {
    event.target().starts_with("parbot")
        || (event.is_event() && *event.level() <= Level::WARN && event.target() != "serenity::gateway::ws")
}

pub(super) fn start(filter: &str, format: LogFormat) {
    let layer = fmt::layer().with_writer(std::io::stderr).log_internal_errors(false);
    let layer = match format {
        LogFormat::Text => layer.with_ansi(std::io::stderr().is_terminal()).boxed(),
        LogFormat::Json => layer.json().flatten_event(true).boxed(),
    };
    // A filter that names only some modules must not hide the errors of the others.
    let filter = EnvFilter::new(format!("error,{filter}"));
    tracing_subscriber::registry().with(filter_fn(is_safe)).with(filter).with(layer).init();
}
