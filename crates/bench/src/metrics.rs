//! Reads a server's `/metrics`.

use std::{
    io::{Read, Write},
    net::TcpStream,
    time::Duration,
};

use anyhow::Result;

/// For IPv4 and UDP.
const HEADER_BYTES: f64 = 28.0;

/// By name, without `witch_one_`, in the server's order.
pub struct Metrics(Vec<(String, f64)>);

impl Metrics {
    pub fn read(address: &str) -> Result<Self> {
        let mut stream = TcpStream::connect(address)?;
        let mut answer = String::new();
        stream.set_read_timeout(Some(Duration::from_secs(10)))?;
        stream.write_all(b"GET /metrics HTTP/1.1\r\n\r\n")?;
        stream.read_to_string(&mut answer)?;
        let samples = answer.lines().filter_map(|line| line.strip_prefix("witch_one_")?.rsplit_once(' '));
        Ok(Self(samples.filter_map(|(name, value)| Some((name.to_owned(), value.parse().ok()?))).collect()))
    }

    pub fn get(&self, name: &str) -> f64 {
        self.0.iter().find(|(own, _)| own == name).map_or(0.0, |&(_, value)| value)
    }

    pub fn is_in(&self, phase: &str) -> bool {
        self.get(&format!("phase{{phase=\"{phase}\"}}")) == 1.0
    }

    pub fn ticks(&self) -> f64 {
        self.get("tick_seconds_count")
    }

    /// What the counters have gained.
    pub fn since(&self, earlier: &Self) -> Self {
        Self(self.0.iter().map(|(name, value)| (name.clone(), value - earlier.get(name))).collect())
    }

    /// Headers included, over the time of the ticks that were counted.
    pub fn sent_kb_per_s(&self) -> f64 {
        let bytes = self.get("sent_bytes_total") + HEADER_BYTES * self.get("sent_datagrams_total");
        bytes / 1000.0 / (self.ticks() / f64::from(witch_sim::TICKS_PER_S))
    }

    /// The time that a `share` of ticks took less than, taking them to be spread evenly in each bucket.
    pub fn tick_ms(&self, share: f64) -> f64 {
        let bound =
            |name: &str| name.strip_prefix("tick_seconds_bucket{le=\"")?.strip_suffix("\"}")?.parse::<f64>().ok();
        let rank = share * self.ticks();
        let mut below = (0.0, 0.0);
        for (bound_s, count) in self.0.iter().filter_map(|(name, count)| Some((bound(name)?, *count))) {
            if count >= rank {
                return 1000.0 * (below.0 + (bound_s - below.0) * (rank - below.1) / (count - below.1));
            }
            below = (bound_s, count);
        }
        f64::NAN
    }
}
