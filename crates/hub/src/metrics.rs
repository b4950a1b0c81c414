//! What the hub counts, for Prometheus. It names no room and no address.

use std::sync::Arc;

use iroh_relay::server::Metrics as RelayMetrics;
use prometheus_client::{
    encoding::prometheus_text,
    metrics::{
        counter::{ConstCounter, Counter},
        gauge::{ConstGauge, Gauge},
    },
    registry::Registry,
};

#[derive(Default)]
pub(crate) struct Metrics {
    pub connections: Gauge,
    pub requests: Counter,
    pub wrong_codes: Counter,
    pub over_limit: Counter,
    pub relay: Arc<RelayMetrics>,
}

impl Metrics {
    /// In Prometheus's text format.
    pub fn exposition(&self, (rooms, listed): (usize, usize)) -> String {
        let mut registry = Registry::with_prefix("witch_one_hub");
        let gauges = [
            ("rooms", "Rooms that are open", rooms as i64),
            ("listed_rooms", "Those of them that are listed", listed as i64),
            ("connections", "Hosts and guests who are connected to the relay", self.connections.get()),
        ];
        for (name, help, value) in gauges {
            registry.register(name, help, ConstGauge::new(value));
        }
        let counters = [
            ("requests", "HTTP requests", self.requests.get()),
            ("wrong_codes", "Codes that named no room", self.wrong_codes.get()),
            ("over_limit", "Requests and connections that a limit refused", self.over_limit.get()),
            ("received_bytes", "Payload that came in to be relayed", self.relay.bytes_recv.get()),
            ("sent_bytes", "Payload that was relayed", self.relay.bytes_sent.get()),
            ("dropped_packets", "Packets whose receiver was gone or too slow", self.relay.send_packets_dropped.get()),
            ("throttled_bytes", "Bytes that the rate limit delayed", self.relay.bytes_rx_ratelimited_total.get()),
        ];
        for (name, help, value) in counters {
            registry.register(name, help, ConstCounter::new(value));
        }
        let mut text = String::new();
        // Writing to a `String` cannot fail.
        _ = prometheus_text::encode(&mut text, &registry);
        text
    }
}
