//! Carries console commands from any thread to the server's, and their results back.

use std::{
    sync::{Mutex, mpsc},
    time::Duration,
};

use witch_files::printable;

use super::{shared::lock, waker::Waker};

const TIMEOUT: Duration = Duration::from_secs(6);
const MAX_WAITING: usize = 32;

/// What a command printed, or why it was not done.
pub(crate) type CommandResult = Result<String, String>;
type Submitted = (String, ConsoleReply);

/// Where one command's result goes.
pub(crate) struct ConsoleReply(mpsc::Sender<CommandResult>);

impl ConsoleReply {
    /// Makes each line safe for a terminal.
    pub fn send(self, result: CommandResult) {
        let lines = |text: String| text.lines().map(printable).collect::<Vec<_>>().join("\n");
        _ = self.0.send(result.map(lines).map_err(|cause| printable(&cause)));
    }
}

#[derive(Clone)]
pub struct Console {
    queue: mpsc::SyncSender<Submitted>,
    waker: Waker,
}

/// The server's end.
#[derive(bevy::prelude::Resource)]
pub(crate) struct ConsoleQueue(Mutex<mpsc::Receiver<Submitted>>);

impl Console {
    pub(crate) fn new(waker: Waker) -> (Self, ConsoleQueue) {
        let (queue, receiver) = mpsc::sync_channel(MAX_WAITING);
        (Self { queue, waker }, ConsoleQueue(Mutex::new(receiver)))
    }

    /// Queues a command. Its result comes once the server has updated.
    pub fn submit(&self, line: &str) -> Result<mpsc::Receiver<CommandResult>, String> {
        let (reply, result) = mpsc::channel();
        self.queue.try_send((line.to_owned(), ConsoleReply(reply))).map_err(|_| "the server is busy or has closed")?;
        self.waker.wake();
        Ok(result)
    }

    /// Waits for the result, so the server's own thread must not call it.
    pub fn run(&self, line: &str) -> CommandResult {
        self.submit(line)?.recv_timeout(TIMEOUT).map_err(|_| "the server has not answered yet; it may still do it")?
    }
}

impl ConsoleQueue {
    pub fn pop(&self) -> Option<Submitted> {
        lock(&self.0).try_recv().ok()
    }
}
