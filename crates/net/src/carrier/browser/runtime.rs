//! Tasks on the page's own event loop. `native/runtime.rs` says what each function does.

use std::{io, time::Duration};

use n0_future::task::AbortOnDropHandle;
use send_wrapper::SendWrapper;

const GOODBYE: Duration = Duration::from_secs(2);

pub fn spawn<T: 'static>(work: impl Future<Output = T> + 'static) -> io::Result<AbortOnDropHandle<T>> {
    Ok(AbortOnDropHandle::new(n0_future::task::spawn(work)))
}

/// A page has one thread, so the work is never really sent to another.
pub fn run<T: 'static>(work: impl Future<Output = T> + 'static) -> impl Future<Output = io::Result<T>> + Send {
    SendWrapper::new(async { Ok(work.await) })
}

pub fn say_goodbye(work: impl Future<Output = ()> + 'static) {
    drop(n0_future::task::spawn(n0_future::time::timeout(GOODBYE, work)));
}

pub fn portable<A, B, R>(work: impl FnOnce(A, B) -> R) -> impl FnOnce(A, B) -> R + Send {
    let work = SendWrapper::new(work);
    move |first, second| work.take()(first, second)
}
