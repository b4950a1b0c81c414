//! Synthesis is an async function only so that a caller with one thread can take it in steps.

use std::{future::poll_fn, task::Poll};

/// Ends a step.
pub(crate) async fn pause() {
    let mut has_paused = false;
    poll_fn(|_| if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending }).await
}
