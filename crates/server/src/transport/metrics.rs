//! What the server counts, and that as Prometheus text. It tells nothing that `status` does not.
#![cfg_attr(not(feature = "listen"), expect(dead_code, reason = "only a listening server is asked for them"))]

use std::{
    fmt::Write as _,
    sync::{
        Mutex,
        atomic::{AtomicU64, Ordering},
    },
    time::{Duration, Instant},
};

use witch_protocol::admission::Status;

use super::shared::lock;

/// A server whose last update is older than this is not healthy.
const STALL: Duration = Duration::from_secs(5);

const TICK_BOUNDS_US: [u32; 22] = [
    50, 100, 150, 200, 300, 400, 500, 600, 700, 800, 1000, 1200, 1500, 2000, 2500, 3000, 4000, 5000, 7500, 15_000,
    33_333, 100_000,
];
const PHASES: [&str; 5] = ["lobby", "intermission", "survival", "result", "closing"];

#[derive(Clone, Copy)]
pub(crate) enum Counter {
    Matches,
    Joins,
    Dismissals,
    ReceivedBytes,
    SentBytes,
    SentDatagrams,
    DroppedDatagrams,
    Updates,
}

/// In the order of [`Counter`].
const COUNTERS: [(&str, &str); 8] = [
    ("matches_total", "Matches played to their end."),
    ("joins_total", "Guests who joined or returned."),
    ("dismissals_total", "Guests who were kicked, banned or dropped."),
    ("received_bytes_total", "UDP payload received."),
    ("sent_bytes_total", "UDP payload sent."),
    ("sent_datagrams_total", "UDP datagrams sent."),
    ("dropped_datagrams_total", "Datagrams that were malformed, from strangers, or too many."),
    ("updates_total", "Passes of the server's loop."),
];

#[derive(Default)]
pub(crate) struct Metrics {
    counts: [AtomicU64; COUNTERS.len()],
    work: Mutex<Work>,
}

#[derive(Default, Clone)]
struct Work {
    last_ended: Option<Instant>,
    total: Duration,
    since_tick: Duration,
    /// How many ticks took up to each of `TICK_BOUNDS_US` and more than the one before, and how many took longer.
    ticks: [u64; TICK_BOUNDS_US.len() + 1],
}

impl Metrics {
    pub fn add(&self, counter: Counter, amount: usize) {
        self.counts[counter as usize].fetch_add(amount as u64, Ordering::Relaxed);
    }

    /// A tick's work is that of every update since the last tick, shared among the `ticks` that this one played.
    pub fn record_update(&self, took: Duration, ticks: u32) {
        let mut work = lock(&self.work);
        work.last_ended = Some(Instant::now());
        work.total += took;
        work.since_tick += took;
        if let Some(each) = work.since_tick.checked_div(ticks) {
            work.ticks[TICK_BOUNDS_US.partition_point(|&bound| u128::from(bound) < each.as_micros())] +=
                u64::from(ticks);
            work.since_tick = Duration::ZERO;
        }
        self.add(Counter::Updates, 1);
    }

    pub fn is_stalled(&self) -> bool {
        lock(&self.work).last_ended.is_none_or(|last| last.elapsed() >= STALL)
    }

    pub fn exposition(&self, status: &Status) -> String {
        let mut text = String::new();
        let mut family = |name: &str, help: &str, samples: Vec<(String, f64)>| {
            let kind = match name.rsplit('_').next() {
                Some("total") => "counter",
                Some("seconds") => "histogram",
                _ => "gauge",
            };
            _ = writeln!(text, "# HELP witch_one_{name} {help}\n# TYPE witch_one_{name} {kind}");
            for (labels, value) in samples {
                _ = writeln!(text, "witch_one_{name}{labels} {value}");
            }
        };
        let alone = |value: f64| vec![(String::new(), value)];
        family("humans", "People who are connected.", alone(status.humans as f64));
        family("max_players", "How many people are admitted.", alone(status.max_players as f64));
        let phases = PHASES.map(|phase| (format!("{{phase=\"{phase}\"}}"), f64::from(status.phase == phase)));
        family("phase", "1 for the phase that the server is in.", phases.to_vec());
        for ((name, help), count) in COUNTERS.into_iter().zip(&self.counts) {
            family(name, help, alone(count.load(Ordering::Relaxed) as f64));
        }
        let work = lock(&self.work).clone();
        family(
            "update_seconds_total",
            "Time spent in the server's loop, and not waiting.",
            alone(work.total.as_secs_f64()),
        );
        let bounds =
            TICK_BOUNDS_US.map(|bound| (f64::from(bound) / 1e6).to_string()).into_iter().chain(["+Inf".into()]);
        let mut samples = Vec::new();
        let mut count = 0;
        for (bound, ticks) in bounds.zip(work.ticks) {
            count += ticks;
            samples.push((format!("_bucket{{le=\"{bound}\"}}"), count as f64));
        }
        samples
            .extend([("_sum".into(), (work.total - work.since_tick).as_secs_f64()), ("_count".into(), count as f64)]);
        family("tick_seconds", "The work of each tick, which must stay under a thirtieth of a second.", samples);
        text
    }
}
