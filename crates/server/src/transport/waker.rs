//! Lets a server with nobody connected sleep until a packet or a command comes.

use std::{
    sync::mpsc::{Receiver, SyncSender, sync_channel},
    time::Duration,
};

/// The server still wakes this often, to play the ticks that are due and to notice a signal. Bevy drops time beyond 250 ms.
const LONGEST_SLEEP: Duration = Duration::from_millis(200);

#[derive(Clone)]
pub(crate) struct Waker(SyncSender<()>);

pub(crate) struct Sleeper(Receiver<()>);

impl Waker {
    pub fn new() -> (Self, Sleeper) {
        let (sender, receiver) = sync_channel(1);
        (Self(sender), Sleeper(receiver))
    }

    pub fn wake(&self) {
        _ = self.0.try_send(());
    }
}

impl Sleeper {
    /// Returns at once if it has been woken since the last time.
    pub fn sleep(&self) {
        _ = self.0.recv_timeout(LONGEST_SLEEP);
    }
}
