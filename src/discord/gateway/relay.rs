//! Carries a shard's connection to the gateway over our own HTTP client.
//!
//! serenity's socket checks certificates with rustls-webpki 0.102, which trusts intermediates whose private
//! keys are public (RUSTSEC-2026-0382), and the token travels on that socket. So serenity only ever connects
//! to this relay on loopback, and the TLS is that of the REST calls. The relay adds no credentials, so
//! another local process gains nothing by using it. It can go once serenity is on rustls 0.23.

use std::io;
use std::net::Ipv4Addr;
use std::sync::{Arc, Mutex, PoisonError};

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::serve::ListenerExt;
use hyper::upgrade::OnUpgrade;
use hyper_util::rt::TokioIo;
use tokio::io::{copy, split};
use tokio::net::TcpListener;

use crate::discord::rest::RestError;

pub struct Relay {
    pub client: reqwest::Client,
    gateway: Mutex<String>,
}

impl Relay {
    pub fn new(client: reqwest::Client, gateway: &str) -> Arc<Self> {
        Arc::new(Self { client, gateway: gateway.to_owned().into() })
    }

    /// Sends later connections to another address.
    pub fn set_gateway(&self, gateway: String) {
        *self.gateway.lock().unwrap_or_else(PoisonError::into_inner) = gateway;
    }

    /// Serves for as long as the current runtime lives. Returns the address to give to serenity.
    pub async fn listen(self: Arc<Self>) -> io::Result<String> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let url = format!("ws://{}", listener.local_addr()?);
        let listener = listener.tap_io(|socket| drop(socket.set_nodelay(true)));
        tokio::spawn(axum::serve(listener, Router::new().fallback(handshake).with_state(self)).into_future());
        Ok(url)
    }

    fn url(&self, query: Option<&str>) -> String {
        let gateway = self.gateway.lock().unwrap_or_else(PoisonError::into_inner);
        format!("{}?{}", gateway.replacen("ws", "http", 1), query.unwrap_or_default())
    }
}

/// Passes serenity's handshake on as it is, so that serenity checks the gateway's own answer.
async fn handshake(State(relay): State<Arc<Relay>>, mut request: Request) -> (StatusCode, HeaderMap) {
    let mut headers = request.headers().clone();
    headers.remove(header::HOST);
    match relay.client.get(relay.url(request.uri().query())).headers(headers).send().await {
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
        _ = copy(&mut from_gateway, &mut to_serenity) => {}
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
        relay.set_gateway(format!("wss://{}", resume.local_addr().unwrap()));
        assert_eq!(relay.url(Some("v=10")), format!("https://{}?v=10", resume.local_addr().unwrap()));

        resume.set_nonblocking(true).unwrap();
        let resume = TcpListener::from_std(resume).unwrap();
        let relay_url = relay.listen().await.unwrap().replace("ws:", "http:");
        let (answer, first_byte) = tokio::join!(client.get(relay_url).send(), async {
            resume.accept().await.unwrap().0.read_u8().await.unwrap()
        });
        assert_eq!((first_byte, answer.unwrap().status()), (TLS_HANDSHAKE, StatusCode::BAD_GATEWAY));
    }
}
