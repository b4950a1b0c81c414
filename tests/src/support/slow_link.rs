//! A slow and lossy link between one client and the server, on the party's clock.

use std::{
    fmt, io,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use bevy::{ecs::entity::EntityHashMap, prelude::*};
use lightyear::prelude::{Link, PingManager};
use lightyear_sync::ping::{estimator::RttEstimatorEwma, plugin::PingSystems};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use witch_net::{
    carrier::{Endpoint, PacketIo, Pending, Stream},
    clock::Clock,
};

#[derive(Clone, Copy, Default)]
pub struct LinkQuality {
    pub round_trip_ms: u64,
    /// Each way, a packet is up to half of this early or late, so a round trip is up to this.
    pub jitter_ms: u64,
    /// The share of packets that are lost, each way.
    pub loss: f64,
}

pub const BAD: LinkQuality = LinkQuality { round_trip_ms: 150, jitter_ms: 30, loss: 0.05 };

/// How long the latest packet took to the server, and the latest back.
#[derive(Resource, Clone, Default)]
pub struct Delays(Arc<Mutex<[Duration; 2]>>);

const UP: usize = 0;
const DOWN: usize = 1;

/// Wraps another carrier. Its streams are as fast as before.
#[derive(Clone)]
pub struct SlowEndpoint {
    pub inner: Arc<dyn Endpoint>,
    pub quality: LinkQuality,
    pub seed: u64,
    pub clock: Clock,
    pub delays: Delays,
}

impl fmt::Display for SlowEndpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner.fmt(f)
    }
}

impl Endpoint for SlowEndpoint {
    fn open_stream(&self) -> Pending<Stream> {
        self.inner.open_stream()
    }

    fn probe(&self) -> Pending<bool> {
        self.inner.probe()
    }

    fn open_packets(&self) -> io::Result<Box<dyn PacketIo>> {
        Ok(Box::new(SlowPackets {
            inner: self.inner.open_packets()?,
            link: self.clone(),
            random: ChaCha8Rng::seed_from_u64(self.seed),
            in_flight: default(),
        }))
    }
}

struct InFlight {
    sent: Instant,
    due: Instant,
    bytes: Vec<u8>,
}

struct SlowPackets {
    inner: Box<dyn PacketIo>,
    link: SlowEndpoint,
    random: ChaCha8Rng,
    in_flight: [Vec<InFlight>; 2],
}

impl SlowPackets {
    fn hold(&mut self, direction: usize, bytes: Vec<u8>) {
        let LinkQuality { round_trip_ms, jitter_ms, loss } = self.link.quality;
        let delay_ms = (round_trip_ms - jitter_ms) / 2 + self.random.random_range(0..=jitter_ms);
        if !self.random.random_bool(loss) {
            let sent = self.link.clock.now();
            self.in_flight[direction].push(InFlight { sent, due: sent + Duration::from_millis(delay_ms), bytes });
        }
    }

    fn take_due(&mut self, direction: usize) -> Option<Vec<u8>> {
        let now = self.link.clock.now();
        let packet = self.in_flight[direction].extract_if(.., |packet| packet.due <= now).next()?;
        self.link.delays.0.lock().unwrap()[direction] = now - packet.sent;
        Some(packet.bytes)
    }
}

impl PacketIo for SlowPackets {
    fn send(&mut self, packet: &[u8]) {
        self.hold(UP, packet.to_vec());
    }

    /// A client calls this in every frame, so it moves the packets of both directions.
    fn receive(&mut self) -> Option<Vec<u8>> {
        while let Some(packet) = self.take_due(UP) {
            self.inner.send(&packet);
        }
        while let Some(packet) = self.inner.receive() {
            self.hold(DOWN, packet);
        }
        self.take_due(DOWN)
    }
}

/// lightyear times its pings by the system's clock, which says nothing while the party's is stepped. This gives its
/// estimator the link's own delays in their place, one sample for each pong.
pub fn time_pings_by_delays(world: &mut World) {
    world.init_resource::<Delays>();
    world.resource_mut::<Schedules>().add_systems(PreUpdate, estimate_round_trip.after(PingSystems::Receive));
}

#[derive(Default)]
struct Estimate {
    pongs: u32,
    estimator: RttEstimatorEwma,
}

fn estimate_round_trip(
    delays: Res<Delays>,
    mut links: Query<(Entity, &mut Link, &mut PingManager)>,
    mut estimates: Local<EntityHashMap<Estimate>>,
) {
    for (entity, mut link, mut pings) in &mut links {
        let estimate = estimates.entry(entity).or_default();
        if estimate.pongs != pings.pongs_recv {
            estimate.pongs = pings.pongs_recv;
            estimate.estimator.update_with_new_sample(delays.0.lock().unwrap().iter().sum());
        }
        pings.rtt_estimator_ewma.final_stats = estimate.estimator.final_stats.clone();
        link.stats.rtt = pings.rtt();
        link.stats.jitter = pings.jitter();
    }
}
