//! The release binary under load, against the stand-in. `cargo bench --bench load` runs every part,
//! and `cargo bench --bench load -- NAME` one of them. It reads memory from `/proc`, so it needs Linux.

#[cfg(target_os = "linux")]
#[path = "../../tests/support/large_database.rs"]
mod large_database;
#[cfg(target_os = "linux")]
#[path = "../../tests/support/process.rs"]
mod process;

#[cfg(target_os = "linux")]
mod crowds;
#[cfg(target_os = "linux")]
mod dealing;
#[cfg(target_os = "linux")]
mod figures;
#[cfg(target_os = "linux")]
mod idle_bot;
#[cfg(target_os = "linux")]
mod ledger;
#[cfg(target_os = "linux")]
mod long_work;
#[cfg(target_os = "linux")]
mod migration;
#[cfg(target_os = "linux")]
mod neighbour;
#[cfg(target_os = "linux")]
mod posts;
#[cfg(target_os = "linux")]
mod presses;
#[cfg(target_os = "linux")]
mod rig;
#[cfg(target_os = "linux")]
mod standings;
#[cfg(target_os = "linux")]
mod stream;
#[cfg(target_os = "linux")]
mod usage;
#[cfg(target_os = "linux")]
mod web;

#[cfg(target_os = "linux")]
#[tokio::main(flavor = "current_thread")]
async fn main() {
    let names: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    if names == [idle_bot::ARGUMENT] {
        return std::thread::spawn(idle_bot::run).join().unwrap();
    }
    let parts: [(&str, futures_util::future::LocalBoxFuture<'_, ()>); 15] = [
        ("throughput", Box::pin(presses::throughput())),
        ("latency", Box::pin(presses::latency())),
        ("busy-latency", Box::pin(posts::latency_while_posting())),
        ("memory", Box::pin(presses::memory())),
        ("standings", Box::pin(standings::run())),
        ("new-week", Box::pin(crowds::new_week())),
        ("full-round", Box::pin(crowds::full_round())),
        ("full-table", Box::pin(crowds::full_table())),
        ("long-ledger", Box::pin(ledger::run())),
        ("long-work", Box::pin(long_work::run())),
        ("fan-out", Box::pin(posts::fan_out())),
        ("stream", Box::pin(stream::run())),
        ("web-flood", Box::pin(web::run())),
        ("dealing", Box::pin(dealing::run())),
        ("migration", Box::pin(migration::run())),
    ];
    for (name, part) in parts {
        if names.is_empty() || names.iter().any(|wanted| wanted == name) {
            println!("\n== {name}");
            let before = usage::ticks();
            part.await;
            let after = usage::ticks();
            let [all, stolen] = [0, 1].map(|column| after[column] - before[column]);
            println!("processor time taken by the virtual machine's host: {:.1}%", 100.0 * stolen / all);
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("The load benchmark needs Linux.");
}
