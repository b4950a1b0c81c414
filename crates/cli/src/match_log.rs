//! Where `--log` goes.

use std::{
    fs::File,
    io::{self, Write},
    path::Path,
    sync::mpsc::{self, TrySendError},
    thread::JoinHandle,
};

use witch_server::Finished;
use witch_sim::Match;

use crate::args::Logging;

const MAX_WAITING_MATCHES: usize = 256;

pub enum MatchLog {
    Nowhere,
    StandardOutput,
    File { name: String, file: File },
}

impl MatchLog {
    pub fn open(logging: &Logging) -> io::Result<Self> {
        match logging.log.as_deref() {
            None => Ok(Self::Nowhere),
            Some(path) if path == Path::new("-") => Ok(Self::StandardOutput),
            Some(path) => {
                let name = path.display().to_string();
                // In append mode it follows a file that is emptied from outside, as logrotate does.
                let emptied = if logging.append_log { Ok(()) } else { File::create(path).map(drop) };
                let file = emptied.and_then(|()| File::options().create(true).append(true).open(path));
                file.map_err(|error| cannot_write(&name, &error)).map(|file| Self::File { name, file })
            }
        }
    }

    /// Writes a whole match at once.
    pub fn write(&mut self, number: u32, game: &Match) -> io::Result<()> {
        self.write_lines(witch_replay::log_text(game, number)?.as_bytes())
    }

    fn write_lines(&mut self, lines: &[u8]) -> io::Result<()> {
        match self {
            Self::Nowhere => Ok(()),
            Self::StandardOutput => io::stdout().write_all(lines),
            Self::File { name, file } => append_whole(file, lines).map_err(|error| cannot_write(name, &error)),
        }
    }

    /// Where a command's other results go, so that they never mix with the log's lines.
    pub fn other_output(&self) -> Box<dyn Write + Send> {
        match self {
            Self::StandardOutput => Box::new(io::stderr()),
            _ => Box::new(io::stdout()),
        }
    }
}

/// A write that fails part way, as on a full disk, is taken back.
fn append_whole(file: &mut File, lines: &[u8]) -> io::Result<()> {
    let length = file.metadata()?.len();
    file.write_all(lines).inspect_err(|_| _ = file.set_len(length))
}

/// A log that a thread of its own writes, so that a slow disk or a full pipe never holds up a server's tick.
pub struct BackgroundLog {
    matches: mpsc::SyncSender<String>,
    thread: JoinHandle<io::Result<()>>,
}

impl BackgroundLog {
    pub fn new(mut log: MatchLog) -> io::Result<Self> {
        let (matches, waiting) = mpsc::sync_channel::<String>(MAX_WAITING_MATCHES);
        let write_all = move || waiting.iter().try_for_each(|lines| log.write_lines(lines.as_bytes()));
        let thread = std::thread::Builder::new().name("match log".into()).spawn(write_all)?;
        Ok(Self { matches, thread })
    }

    /// An error in writing comes from [`Self::finish`].
    pub fn write(&self, finished: Finished) -> io::Result<()> {
        let lines = witch_replay::log_text(finished.game, finished.number)?;
        match self.matches.try_send(lines) {
            Err(TrySendError::Full(_)) => Err(io::Error::other("cannot write the match log: nothing reads it")),
            _ => Ok(()),
        }
    }

    pub fn has_failed(&self) -> bool {
        self.thread.is_finished()
    }

    /// Waits until all is written.
    pub fn finish(self) -> io::Result<()> {
        drop(self.matches);
        self.thread.join().unwrap_or_else(|_| Err(io::Error::other("the match log's thread crashed")))
    }
}

fn cannot_write(name: &str, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{name}: cannot write the match log: {error}"))
}
