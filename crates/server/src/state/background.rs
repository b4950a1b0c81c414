//! Work that would hold up a tick: the disk, and loading a map.

use std::{
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
    sync::{Mutex, PoisonError, mpsc},
    time::Duration,
};

use bevy::prelude::*;

use crate::transport::Waker;

/// How long a server that closes waits for each piece of work, such as a replay that is being saved.
const CLOSING_TIMEOUT: Duration = Duration::from_secs(10);

type Finish = Box<dyn FnOnce(&mut World) + Send>;

#[derive(Resource)]
pub(crate) struct Background {
    sender: mpsc::Sender<Finish>,
    receiver: Mutex<mpsc::Receiver<Finish>>,
    running: usize,
    /// Done, and waiting for the next update.
    finished: Mutex<Vec<Finish>>,
    waker: Waker,
}

impl Background {
    pub fn new(waker: Waker) -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { sender, receiver: Mutex::new(receiver), running: 0, finished: Mutex::default(), waker }
    }

    /// Runs `work` on another thread, and then `finish` with its result in a later update.
    pub fn spawn<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
        finish: impl FnOnce(T, &mut World) + Send + 'static,
    ) {
        let sender = self.sender.clone();
        let waker = self.waker.clone();
        self.running += 1;
        witch_net::task::detach_blocking(move || {
            let result = catch_unwind(AssertUnwindSafe(work));
            _ = sender.send(Box::new(|world| finish(result.unwrap_or_else(|panic| resume_unwind(panic)), world)));
            waker.wake();
        });
    }

    /// For work whose result the server does not need.
    pub fn run(&mut self, work: impl FnOnce() + Send + 'static) {
        self.spawn(work, |(), _| {});
    }

    /// Waits for all the work that is running, each for at most `timeout`.
    pub fn collect(&mut self, timeout: Duration) {
        let receiver = self.receiver.get_mut().unwrap_or_else(PoisonError::into_inner);
        // Only a wait reads the system's clock, which a browser lacks.
        let next = || {
            receiver.try_recv().ok().or_else(|| (!timeout.is_zero()).then(|| receiver.recv_timeout(timeout).ok())?)
        };
        while self.running > 0
            && let Some(finish) = next()
        {
            self.running -= 1;
            self.finished.get_mut().unwrap_or_else(PoisonError::into_inner).push(finish);
        }
    }

    pub fn take_finished(&mut self) -> Vec<Finish> {
        self.collect(Duration::ZERO);
        std::mem::take(self.finished.get_mut().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.collect(CLOSING_TIMEOUT);
    }
}
