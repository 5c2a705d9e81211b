//! Carries a shard's connection to the gateway over our own HTTP client.
//!
//! serenity's socket checks certificates with rustls-webpki 0.102, which trusts intermediates whose private
//! keys are public (RUSTSEC-2026-0382), and the token travels on that socket. So serenity only ever connects
//! to this relay on loopback, and the TLS is that of the REST calls. The relay adds no credentials, so
//! another local process gains nothing by using it.

use std::collections::HashMap;
use std::io;
use std::net::Ipv4Addr;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::serve::ListenerExt;
use hyper::upgrade::OnUpgrade;
use hyper_util::rt::TokioIo;
use serenity::all::{ShardId, ShardRunnerInfo};
use tokio::io::{copy, split};
use tokio::net::TcpListener;

use super::slim;
use crate::discord::rest::RestError;

/// serenity's table of its running shards.
type Runners = Arc<tokio::sync::Mutex<HashMap<ShardId, ShardRunnerInfo>>>;

pub struct Relay {
    pub client: reqwest::Client,
    /// Where every new session starts.
    gateway: String,
    /// Where the present session can be resumed.
    resume_gateway: Mutex<Option<String>>,
    pub runners: OnceLock<Runners>,
}

impl Relay {
    pub fn new(client: reqwest::Client, gateway: &str) -> Arc<Self> {
        Arc::new(Self {
            client,
            gateway: gateway.to_owned(),
            resume_gateway: Mutex::default(),
            runners: OnceLock::new(),
        })
    }

    /// Sends connections to another address for as long as the present session lasts.
    pub fn set_resume_gateway(&self, gateway: String) {
        *self.resume_gateway.lock().unwrap_or_else(PoisonError::into_inner) = Some(gateway);
    }

    /// Serves for as long as the current runtime lives. Returns the address to give to serenity.
    pub async fn listen(self: Arc<Self>) -> io::Result<String> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let url = format!("ws://{}", listener.local_addr()?);
        let listener = listener.tap_io(|socket| drop(socket.set_nodelay(true)));
        tokio::spawn(axum::serve(listener, Router::new().fallback(handshake).with_state(self)).into_future());
        Ok(url)
    }

    /// The handshake does not say whether a resume or an identify will follow. But serenity resumes within a
    /// shard's runner, and removes that runner before it connects to identify.
    async fn url(&self, query: Option<&str>) -> String {
        let starts_afresh = match self.runners.get() {
            Some(runners) => runners.lock().await.is_empty(),
            None => false,
        };
        let mut resume_gateway = self.resume_gateway.lock().unwrap_or_else(PoisonError::into_inner);
        resume_gateway.take_if(|_| starts_afresh);
        let gateway = resume_gateway.as_ref().unwrap_or(&self.gateway);
        format!("{}?{}", gateway.replacen("ws", "http", 1), query.unwrap_or_default())
    }
}

/// Passes serenity's handshake on as it is, so that serenity checks the gateway's own answer.
async fn handshake(State(relay): State<Arc<Relay>>, mut request: Request) -> (StatusCode, HeaderMap) {
    let mut headers = request.headers().clone();
    headers.remove(header::HOST);
    let query = request.uri().query().map(String::from);
    match relay.client.get(relay.url(query.as_deref()).await).headers(headers).send().await {
        Ok(answer) if answer.status() == StatusCode::SWITCHING_PROTOCOLS => {
            let headers = answer.headers().clone();
            tokio::spawn(forward(hyper::upgrade::on(&mut request), answer));
            (StatusCode::SWITCHING_PROTOCOLS, headers)
        }
        Ok(answer) => {
            tracing::warn!(status = answer.status().as_u16(), "the gateway refused a connection");
            (StatusCode::BAD_GATEWAY, HeaderMap::new())
        }
        Err(error) => {
            tracing::warn!(error = %RestError::unanswered(error), "no connection to the gateway");
            (StatusCode::BAD_GATEWAY, HeaderMap::new())
        }
    }
}

/// Copies bytes both ways until either side ends, and then closes the other.
async fn forward(serenity: OnUpgrade, gateway: reqwest::Response) {
    let (Ok(serenity), Ok(gateway)) = tokio::join!(serenity, gateway.upgrade()) else { return };
    let (mut from_serenity, mut to_serenity) = split(TokioIo::new(serenity));
    let (mut from_gateway, mut to_gateway) = split(gateway);
    tokio::select! {
        biased;
        _ = slim::copy(&mut from_gateway, &mut to_serenity) => {}
        _ = copy(&mut from_serenity, &mut to_gateway) => {}
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::AsyncReadExt;

    use super::*;

    #[tokio::test]
    async fn a_secure_resume_address_is_reached_over_tls_or_not_at_all() {
        const TLS_HANDSHAKE: u8 = 0x16;
        let [first, resume] = [(); 2].map(|()| std::net::TcpListener::bind("127.0.0.1:0").unwrap());
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let relay = Relay::new(client.clone(), &format!("ws://{}", first.local_addr().unwrap()));
        relay.set_resume_gateway(format!("wss://{}", resume.local_addr().unwrap()));
        assert_eq!(relay.url(Some("v=10")).await, format!("https://{}?v=10", resume.local_addr().unwrap()));

        resume.set_nonblocking(true).unwrap();
        let resume = TcpListener::from_std(resume).unwrap();
        let relay_url = relay.listen().await.unwrap().replace("ws:", "http:");
        let (answer, first_byte) = tokio::join!(client.get(relay_url).send(), async {
            resume.accept().await.unwrap().0.read_u8().await.unwrap()
        });
        assert_eq!((first_byte, answer.unwrap().status()), (TLS_HANDSHAKE, StatusCode::BAD_GATEWAY));
    }
}
