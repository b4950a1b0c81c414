//! Lines of JSON over a stream, bounded in length and in total time however slowly they drip in.

use std::{
    io::{self, BufRead, Read, Write},
    net::TcpStream,
    time::Duration,
};

use bevy::platform::time::Instant;
use serde::{Serialize, de::DeserializeOwned};

/// How long a request may take, apart from sending a stage or a replay.
pub const REQUEST_TIMEOUT: Duration = Duration::from_secs(8);
pub const BODY_TIMEOUT: Duration = Duration::from_secs(180);
pub(crate) const MAX_LINE_BYTES: u64 = 32 * 1024;

/// A connection that fails once its deadline has passed.
pub struct DeadlineStream {
    stream: TcpStream,
    deadline: Instant,
}

impl DeadlineStream {
    pub fn new(stream: TcpStream) -> Self {
        _ = stream.set_nodelay(true);
        Self { stream, deadline: Instant::now() + REQUEST_TIMEOUT }
    }

    pub fn into_inner(self) -> TcpStream {
        self.stream
    }

    pub fn extend(&mut self, by: Duration) {
        self.deadline += by;
    }

    fn within_deadline<T>(&mut self, work: impl FnOnce(&mut TcpStream) -> io::Result<T>) -> io::Result<T> {
        let too_slow = || io::Error::other("it took too long to answer");
        let left =
            self.deadline.checked_duration_since(Instant::now()).filter(|left| !left.is_zero()).ok_or_else(too_slow)?;
        self.stream.set_read_timeout(Some(left))?;
        self.stream.set_write_timeout(Some(left))?;
        work(&mut self.stream).map_err(|error| {
            if matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::TimedOut) { too_slow() } else { error }
        })
    }
}

impl Read for DeadlineStream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.within_deadline(|stream| stream.read(buffer))
    }
}

impl Write for DeadlineStream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.within_deadline(|stream| stream.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn send(stream: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    stream.write_all(&encode(value)?)?;
    stream.flush()
}

pub fn receive<T: DeserializeOwned>(stream: &mut impl BufRead) -> io::Result<T> {
    let mut line = Vec::new();
    stream.take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
    decode(&line)
}

pub(crate) fn encode(value: &impl Serialize) -> io::Result<Vec<u8>> {
    let mut line = serde_json::to_vec(value)?;
    line.push(b'\n');
    Ok(line)
}

pub(crate) fn decode<T: DeserializeOwned>(line: &[u8]) -> io::Result<T> {
    if !line.ends_with(b"\n") {
        return Err(io::Error::other("the line is too long, or was cut short"));
    }
    Ok(serde_json::from_slice(line)?)
}

pub(crate) fn check_body_length(length: usize, max_bytes: usize) -> io::Result<()> {
    if length > max_bytes {
        return Err(io::Error::other(format!("it offered more than {} MiB", max_bytes >> 20)));
    }
    Ok(())
}
