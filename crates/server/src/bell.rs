//! Lets a server with nobody connected sleep until someone calls.

use std::{
    sync::mpsc::{Receiver, SyncSender, sync_channel},
    time::Duration,
};

/// It still looks up this often, to play the ticks that are due and to notice a signal. Bevy drops time beyond 250 ms.
const DOZE: Duration = Duration::from_millis(200);

#[derive(Clone)]
pub(crate) struct Waker(SyncSender<()>);

pub(crate) struct Sleeper(Receiver<()>);

pub(crate) fn hang() -> (Waker, Sleeper) {
    let (sender, receiver) = sync_channel(1);
    (Waker(sender), Sleeper(receiver))
}

impl Waker {
    pub fn ring(&self) {
        _ = self.0.try_send(());
    }
}

impl Sleeper {
    /// Returns at once if the bell has rung since the last time.
    pub fn doze(&self) {
        _ = self.0.recv_timeout(DOZE);
    }
}
