//! A cable that delays and loses IP packets, so that TCP and QUIC meet the loss themselves.

use std::{
    sync::{Arc, mpsc},
    thread,
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use tun_tap::{Iface, Mode};

use super::Namespace;
use crate::support::slow_link::LinkQuality;

/// From this process's namespace to another. It lasts as long as the process, and keeps packets in order.
pub(super) fn connect(device: &str, other: &Namespace, others_device: &str, quality: LinkQuality) {
    let open = |name| Arc::new(Iface::without_packet_info(name, Mode::Tun).expect("the tests need /dev/net/tun"));
    let (near, far) = (open(device), open(others_device));
    Namespace::own().run(&format!("ip link set dev {others_device} netns {}", other.pid));
    carry(near.clone(), far.clone(), quality, 1);
    carry(far, near, quality, 2);
}

fn carry(from: Arc<Iface>, to: Arc<Iface>, LinkQuality { round_trip_ms, jitter_ms, loss }: LinkQuality, seed: u64) {
    let (hold, held) = mpsc::channel::<(Instant, Vec<u8>)>();
    thread::spawn(move || {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut buffer = [0; 2048];
        while let Ok(length) = from.recv(&mut buffer) {
            let delay_ms = (round_trip_ms - jitter_ms) / 2 + random.random_range(0..=jitter_ms);
            if !random.random_bool(loss) {
                _ = hold.send((Instant::now() + Duration::from_millis(delay_ms), buffer[..length].to_vec()));
            }
        }
    });
    thread::spawn(move || {
        for (due, packet) in held {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            _ = to.send(&packet);
        }
    });
}
