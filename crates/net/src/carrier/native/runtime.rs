//! The one thread that iroh and WebSockets run on. It starts when either is first used, and not before.

use std::{io, sync::OnceLock, time::Duration};

use tokio::runtime::{Builder, Runtime};
use tokio_util::task::{AbortOnDropHandle, TaskTracker};

/// For admission, which reads the bans from disk, and for looking names up.
const MAX_BLOCKING_THREADS: usize = 16;
const GOODBYE: Duration = Duration::from_secs(2);

struct Shared {
    runtime: Runtime,
    goodbyes: TaskTracker,
}

static SHARED: OnceLock<io::Result<Shared>> = OnceLock::new();

fn shared() -> io::Result<&'static Shared> {
    let start = || {
        let mut builder = Builder::new_multi_thread();
        builder.worker_threads(1).max_blocking_threads(MAX_BLOCKING_THREADS).thread_name("carriers").enable_all();
        Ok(Shared { runtime: builder.build()?, goodbyes: TaskTracker::new() })
    };
    SHARED.get_or_init(start).as_ref().map_err(|error| io::Error::new(error.kind(), error.to_string()))
}

/// Any executor can await the handle. Dropping it cancels the work.
pub fn spawn<T: Send + 'static>(work: impl Future<Output = T> + Send + 'static) -> io::Result<AbortOnDropHandle<T>> {
    Ok(AbortOnDropHandle::new(shared()?.runtime.spawn(work)))
}

pub async fn run<T: Send + 'static>(work: impl Future<Output = T> + Send + 'static) -> io::Result<T> {
    Ok(spawn(work)?.await?)
}

/// For work that tells the other side that this one is leaving. It is cut short if nobody answers.
pub fn say_goodbye(work: impl Future<Output = ()> + Send + 'static) {
    if let Ok(Shared { runtime, goodbyes }) = shared() {
        goodbyes.spawn_on(async { tokio::time::timeout(GOODBYE, work).await }, runtime.handle());
    }
}

/// Call this before the process exits.
pub fn wait_for_goodbyes() {
    if let Some(Ok(Shared { runtime, goodbyes })) = SHARED.get() {
        goodbyes.close();
        runtime.block_on(goodbyes.wait());
    }
}

/// Lets a closure cross threads. It matters only in a browser.
pub fn portable<A, B, R>(work: impl FnOnce(A, B) -> R + Send) -> impl FnOnce(A, B) -> R + Send {
    work
}
