//! What the server counts, for Prometheus. It tells nothing that `status` does not.
#![cfg_attr(not(feature = "listen"), expect(dead_code, reason = "only a listening server is asked for them"))]

use std::{
    sync::{Mutex, atomic::AtomicU64},
    time::Duration,
};

use bevy::platform::time::Instant;
use prometheus_client::{
    encoding::prometheus_text,
    metrics::{counter, family::Family, gauge::Gauge, histogram::Histogram},
    registry::Registry,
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

/// In the order of [`Counter`]. The library ends each name with `_total`.
const COUNTERS: [(&str, &str); 8] = [
    ("matches", "Matches played to their end"),
    ("joins", "Guests who joined or returned"),
    ("dismissals", "Guests who were kicked, banned or dropped"),
    ("received_bytes", "UDP payload received"),
    ("sent_bytes", "UDP payload sent"),
    ("sent_datagrams", "UDP datagrams sent"),
    ("dropped_datagrams", "Datagrams that were malformed, from strangers, or too many"),
    ("updates", "Passes of the server's loop"),
];

pub(crate) struct Metrics {
    counts: [counter::Counter; COUNTERS.len()],
    update_seconds: counter::Counter<f64, AtomicU64>,
    tick_seconds: Histogram,
    last_update: Mutex<LastUpdate>,
}

#[derive(Default)]
struct LastUpdate {
    ended: Option<Instant>,
    work_since_tick: Duration,
}

impl Default for Metrics {
    fn default() -> Self {
        Self {
            counts: Default::default(),
            update_seconds: Default::default(),
            tick_seconds: Histogram::new(TICK_BOUNDS_US.map(|bound| f64::from(bound) / 1e6)),
            last_update: Mutex::default(),
        }
    }
}

impl Metrics {
    pub fn add(&self, counter: Counter, amount: usize) {
        self.counts[counter as usize].inc_by(amount as u64);
    }

    /// A tick's work is that of every update since the last tick, shared among the `ticks` that this one played.
    pub fn record_update(&self, took: Duration, ticks: u32) {
        let mut last = lock(&self.last_update);
        last.ended = Some(Instant::now());
        last.work_since_tick += took;
        if let Some(each) = last.work_since_tick.checked_div(ticks) {
            for _ in 0..ticks {
                self.tick_seconds.observe(each.as_secs_f64());
            }
            last.work_since_tick = Duration::ZERO;
        }
        self.update_seconds.inc_by(took.as_secs_f64());
        self.add(Counter::Updates, 1);
    }

    pub fn is_stalled(&self) -> bool {
        lock(&self.last_update).ended.is_none_or(|ended| ended.elapsed() >= STALL)
    }

    /// In Prometheus's text format.
    pub fn exposition(&self, status: &Status) -> String {
        let mut registry = Registry::with_prefix("witch_one");
        let gauges = [
            ("humans", "People who are connected", status.humans),
            ("max_players", "How many people are admitted", status.max_players),
            ("draining", "1 once it is to close after the match that is on", status.draining.into()),
        ];
        for (name, help, value) in gauges {
            let gauge = Gauge::<i64>::default();
            gauge.set(value as i64);
            registry.register(name, help, gauge);
        }
        let phases = Family::<[(&str, &str); 1], Gauge>::default();
        for phase in PHASES {
            phases.get_or_create(&[("phase", phase)]).set((status.phase == phase).into());
        }
        registry.register("phase", "1 for the phase that the server is in", phases);
        for ((name, help), count) in COUNTERS.into_iter().zip(&self.counts) {
            registry.register(name, help, count.clone());
        }
        let help = "Time spent in the server's loop, and not waiting";
        registry.register("update_seconds", help, self.update_seconds.clone());
        let help = "The work of each tick, which must stay under a thirtieth of a second";
        registry.register("tick_seconds", help, self.tick_seconds.clone());

        let mut text = String::new();
        // Writing to a `String` cannot fail.
        _ = prometheus_text::encode(&mut text, &registry);
        // A label names its series, so this one keeps the spelling that hosts' graphs have.
        text.replace(r#"le="5e-05""#, r#"le="0.00005""#)
    }
}
