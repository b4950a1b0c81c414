//! `/metrics` for Prometheus, and `/health`. Neither tells anything that `status` does not.

use std::{
    fmt::Write as _,
    io::{self, BufRead, BufReader, Read, Write},
    net::TcpStream,
    sync::{
        Mutex,
        atomic::{AtomicU64, Ordering},
    },
    time::{Duration, Instant},
};

use witch_net::admission::{Status, line::Timed};

use crate::door::lock;

/// A server whose last update is older than this is not healthy.
const STALL: Duration = Duration::from_secs(5);
const MAX_REQUEST_BYTES: u64 = 8192;
const PHASES: [&str; 5] = ["lobby", "intermission", "survival", "result", "closing"];

#[derive(Clone, Copy)]
pub(crate) enum Counter {
    Matches,
    Joins,
    Dismissals,
    ReceivedBytes,
    SentBytes,
    DroppedDatagrams,
    Updates,
}

/// In the order of [`Counter`].
const COUNTERS: [(&str, &str); 7] = [
    ("matches_total", "Matches played to their end."),
    ("joins_total", "Guests who joined or returned."),
    ("dismissals_total", "Guests who were kicked, banned or dropped."),
    ("received_bytes_total", "UDP payload received."),
    ("sent_bytes_total", "UDP payload sent."),
    ("dropped_datagrams_total", "Datagrams that were malformed, from strangers, or too many."),
    ("updates_total", "Passes of the server's loop."),
];

#[derive(Default)]
pub(crate) struct Metrics {
    counts: [AtomicU64; COUNTERS.len()],
    /// When the last update ended, and how long all of them have taken.
    updates: Mutex<(Option<Instant>, Duration)>,
}

impl Metrics {
    pub fn add(&self, counter: Counter, amount: usize) {
        self.counts[counter as usize].fetch_add(amount as u64, Ordering::Relaxed);
    }

    pub fn updated(&self, took: Duration) {
        let mut updates = lock(&self.updates);
        *updates = (Some(Instant::now()), updates.1 + took);
        self.add(Counter::Updates, 1);
    }

    pub fn attend(&self, stream: TcpStream, status: impl FnOnce() -> Status) -> io::Result<()> {
        let mut stream = Timed::new(stream);
        let mut lines = BufReader::new((&mut stream).take(MAX_REQUEST_BYTES)).lines().map_while(Result::ok);
        let request = lines.next().unwrap_or_default();
        // A socket that closes with its request unread loses its answer.
        lines.take_while(|header| !header.is_empty()).for_each(drop);
        let (status, mut words) = (status(), request.split([' ', '?']));
        let is_healthy = status.phase != "closing" && lock(&self.updates).0.is_some_and(|last| last.elapsed() < STALL);
        let (code, body) = match (words.next(), words.next()) {
            (Some("GET"), Some("/metrics")) => ("200 OK", self.exposition(&status)),
            (Some("GET"), Some("/health")) if is_healthy => ("200 OK", "ok\n".into()),
            (Some("GET"), Some("/health")) => ("503 Service Unavailable", "closing or stalled\n".into()),
            _ => ("404 Not Found", "there are GET /metrics and GET /health\n".into()),
        };
        let headers =
            format!("Content-Type: text/plain; version=0.0.4\r\nContent-Length: {}\r\nConnection: close", body.len());
        stream.write_all(format!("HTTP/1.1 {code}\r\n{headers}\r\n\r\n{body}").as_bytes())
    }

    fn exposition(&self, status: &Status) -> String {
        let mut text = String::new();
        let mut family = |name: &str, help: &str, samples: Vec<(String, f64)>| {
            let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
            _ = writeln!(text, "# HELP witch_one_{name} {help}\n# TYPE witch_one_{name} {kind}");
            samples.into_iter().for_each(|(labels, value)| _ = writeln!(text, "witch_one_{name}{labels} {value}"));
        };
        let alone = |value: f64| vec![(String::new(), value)];
        family("humans", "People who are connected.", alone(status.humans as f64));
        family("max_players", "How many people are admitted.", alone(status.max_players as f64));
        let phases = PHASES.map(|phase| (format!("{{phase=\"{phase}\"}}"), f64::from(status.phase == phase)));
        family("phase", "1 for the phase that the server is in.", phases.to_vec());
        for ((name, help), count) in COUNTERS.into_iter().zip(&self.counts) {
            family(name, help, alone(count.load(Ordering::Relaxed) as f64));
        }
        family(
            "update_seconds_total",
            "Time spent in the server's loop, and not waiting.",
            alone(lock(&self.updates).1.as_secs_f64()),
        );
        text
    }
}
