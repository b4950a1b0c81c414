//! Answers pings in lightyear's place. A ping waits for the server's next tick, and its answer for the next packet.
//! lightyear would count those waits as delay on the way, for which the guest would pay in lag.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};
use lightyear::{core::time::TickDelta, prelude::*};
use lightyear_sync::ping::plugin::PingSystems;
use witch_protocol::TICK;

use crate::clock::Clock;

/// The server's own pings only tell it how soon to send a message again. Until one is answered, it sends none again.
const PING_INTERVAL: Duration = Duration::from_millis(250);

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, take.after(MessageSystems::Receive).before(PingSystems::Receive))
        .add_systems(PostUpdate, answer.in_set(PingSystems::Send));
}

/// On each of the server's links: when its latest packet arrived.
#[derive(Component)]
#[require(UnansweredPing, PingManager = PingManager::new(PingConfig { ping_interval: PING_INTERVAL }))]
pub struct LastArrival(pub Instant);

#[derive(Component, Default)]
struct UnansweredPing(Option<(Ping, Instant)>);

fn take(mut links: Query<(&LastArrival, &mut MessageReceiver<Ping>, &mut UnansweredPing), With<Connected>>) {
    for (arrival, mut pings, mut unanswered) in &mut links {
        if let Some(ping) = pings.receive().last() {
            unanswered.0 = Some((ping, arrival.0));
        }
    }
}

fn answer(clock: Res<Clock>, mut links: Query<(&mut UnansweredPing, &mut MessageSender<Pong>), With<Connected>>) {
    for (mut unanswered, mut pongs) in &mut links {
        if let Some((ping, arrived_at)) = unanswered.0.take() {
            let frame_time = TickDelta::from_duration(clock.now() - arrived_at, TICK).into();
            pongs.send::<PingChannel>(Pong { ping_id: ping.id, frame_time });
        }
    }
}
