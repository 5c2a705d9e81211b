//! Drawing pictures without holding up presses. A picture takes as long as a dozen of them.

use std::sync::LazyLock;

use tokio::sync::Semaphore;

use crate::view::picture::Picture;

/// Drawing gets half the cores, so that presses find one free, and four at most, which bounds its memory.
static EASELS: LazyLock<Semaphore> = LazyLock::new(|| {
    Semaphore::new(std::thread::available_parallelism().map_or(1, |cores| (cores.get() / 2).clamp(1, 4)))
});

/// The picture as a PNG. One that cannot be drawn is left out, as the text says all that it does.
pub async fn draw(picture: Picture) -> Option<Vec<u8>> {
    let _easel = EASELS.acquire().await;
    let drawing = tokio::task::spawn_blocking(move || {
        give_way();
        picture.png()
    });
    drawing.await.ok()?.inspect_err(|error| tracing::error!(%error, "a picture could not be drawn")).ok()
}

/// Lowers this thread's priority, though not so far that a busy machine would starve it.
#[cfg(target_os = "linux")]
fn give_way() {
    const NICENESS: i32 = 10;
    rustix::process::setpriority_process(None, NICENESS).ok();
}

/// Elsewhere the call would lower the whole process.
#[cfg(not(target_os = "linux"))]
fn give_way() {}
