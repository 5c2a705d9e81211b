//! Draws pictures without delaying presses. One picture takes as long as about a dozen presses.

use std::sync::LazyLock;
use std::time::Duration;

use tokio::runtime::{Builder, Runtime};
use tokio::sync::Semaphore;

use crate::threads::pool_size;
use crate::view::picture::Picture;

/// In a flood of requests for pictures, an answer goes without its own after this time.
const MAX_WAIT: Duration = Duration::from_secs(15);

static RENDER_SLOTS: LazyLock<Semaphore> = LazyLock::new(|| Semaphore::new(pool_size()));

/// The threads are not shared with other work, because each keeps its low priority.
static RENDER_THREADS: LazyLock<Runtime> = LazyLock::new(|| {
    return_large_blocks();
    let mut builder = Builder::new_current_thread();
    builder.max_blocking_threads(pool_size()).thread_name("render").on_thread_start(lower_thread_priority);
    builder.build().expect("a runtime without drivers needs nothing from the system")
});

/// The picture as a PNG, or `None` if it cannot be drawn. The message is still sent then, because its text
/// holds the same information.
pub async fn draw(picture: Picture) -> Option<Vec<u8>> {
    let _slot = tokio::time::timeout(MAX_WAIT, RENDER_SLOTS.acquire()).await.ok()?;
    let drawing = RENDER_THREADS.spawn_blocking(move || picture.png());
    drawing.await.ok()?.inspect_err(|error| tracing::error!(%error, "a picture could not be drawn")).ok()
}

/// Has large blocks go back to the system when they are freed. Left alone, glibc keeps as much memory as the largest
/// picture took, which is several mebibytes.
fn return_large_blocks() {
    // SAFETY: This only sets a number, under the allocator's own lock.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 512 << 10);
    }
}

/// Lowers this thread's priority, though not so far that a busy machine would starve it.
#[cfg(target_os = "linux")]
fn lower_thread_priority() {
    const NICENESS: i32 = 10;
    rustix::process::setpriority_process(None, NICENESS).ok();
}

/// On other systems the call would lower the priority of the whole process.
#[cfg(not(target_os = "linux"))]
fn lower_thread_priority() {}
