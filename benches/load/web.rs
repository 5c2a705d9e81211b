//! Presses in Discord while strangers flood the web board's port.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use tokio::io::AsyncReadExt;
use tokio::net::TcpStream;
use tokio_util::sync::CancellationToken;

use crate::figures::pairs;
use crate::presses::{seated, steady_p99};
use crate::rig::Rig;

const BAD_REQUESTS_PER_SECOND: u32 = 2_000;
const IDLE_CONNECTIONS: usize = 1_000;
const SENDERS: u32 = 20;
/// A connection that the bot has cut off comes back after this long.
const RETURN_AFTER: Duration = Duration::from_secs(1);

/// A token of the right form, so that each request costs the bot an HMAC.
fn forged_token() -> String {
    format!("en.{}", "A".repeat(59))
}

async fn stay_idle(addr: SocketAddr, delay: Duration) {
    tokio::time::sleep(delay).await;
    loop {
        if let Ok(mut stream) = TcpStream::connect(addr).await {
            stream.read_u8().await.ok();
        }
        tokio::time::sleep(RETURN_AFTER).await;
    }
}

async fn send_bad_requests(addr: SocketAddr, refused: Arc<AtomicUsize>) {
    let client = reqwest::Client::builder().no_proxy().tls_built_in_root_certs(false).build().unwrap();
    let mut tick = tokio::time::interval(Duration::from_secs(1) * SENDERS / BAD_REQUESTS_PER_SECOND);
    loop {
        tick.tick().await;
        let request = client.post(format!("http://{addr}/api/solve")).bearer_auth(forged_token());
        if let Ok(response) = request.send().await {
            assert_eq!(response.status(), 401);
            refused.fetch_add(usize::from(response.bytes().await.is_ok()), Ordering::Relaxed);
        }
    }
}

/// The flood has a thread of its own, so that it does not delay the stand-in's timing of the presses.
fn flood(addr: SocketAddr, stop: CancellationToken) -> std::thread::JoinHandle<f64> {
    std::thread::spawn(move || {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let (refused, started) = (Arc::new(AtomicUsize::new(0)), Instant::now());
        for idler in 0..IDLE_CONNECTIONS as u32 {
            runtime.spawn(stay_idle(addr, RETURN_AFTER * idler / IDLE_CONNECTIONS as u32));
        }
        for _ in 0..SENDERS {
            runtime.spawn(send_bad_requests(addr, refused.clone()));
        }
        runtime.block_on(stop.cancelled());
        refused.load(Ordering::Relaxed) as f64 / started.elapsed().as_secs_f64()
    })
}

pub async fn run() {
    pairs(
        ["flooded p99 ms", "quiet", "difference"],
        |a, b| a - b,
        async |is_flooded| {
            let rig = Rig::new(|_| {}).await.with_parbot().await;
            let (players, stop) = (seated(&rig).await, CancellationToken::new());
            let flood = is_flooded.then(|| flood(rig.web_addr, stop.clone()));
            let p99 = steady_p99(&players).await;
            stop.cancel();
            if let Some(flood) = flood {
                println!(
                    "    {:.0} requests refused a second, peak {:.1} MiB",
                    flood.join().unwrap(),
                    rig.mib("VmHWM")
                );
            }
            rig.finish().await;
            p99
        },
    )
    .await;
}
