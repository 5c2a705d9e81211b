//! Accepts connections, and bounds how many there are and how long each lasts.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::time::timeout;
use tokio_util::task::AbortOnDropHandle;

use super::{PATIENCE, routes};
use crate::app::App;

/// With Discord's connections and the database's files, this stays well under the usual limit of 1,024 open files.
pub const MOST_CONNECTIONS: usize = 256;
/// This ends a client that asks and never reads.
const LONGEST_CONNECTION: Duration = Duration::from_secs(5 * 60);
/// It bounds a request's head, and what a connection holds in memory.
const MOST_BUFFERED_BYTES: usize = 16 * 1024;

/// Serves until it is dropped, which closes every connection.
pub async fn serve(mut listener: TcpListener, app: Arc<App>) {
    let service = TowerToHyperService::new(routes(app));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(MOST_BUFFERED_BYTES);
    let mut open: VecDeque<AbortOnDropHandle<_>> = VecDeque::new();
    loop {
        let (stream, _) = Listener::accept(&mut listener).await;
        stream.set_nodelay(true).ok();
        open.retain(|connection| !connection.is_finished());
        // The oldest makes room. If the newest were refused, idle connections would keep every player out.
        if open.len() == MOST_CONNECTIONS {
            open.pop_front();
        }
        let connection = http.serve_connection(TokioIo::new(stream), service.clone());
        open.push_back(AbortOnDropHandle::new(tokio::spawn(timeout(LONGEST_CONNECTION, connection))));
    }
}
