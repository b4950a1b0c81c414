//! Answers pings in lightyear's place. The server looks at its packets once a tick, and lightyear would
//! count the time that a ping lay waiting as delay on the way, for which the guest would pay in lag.

use std::time::Duration;

use bevy::prelude::*;
use lightyear::{core::time::TickDelta, prelude::*};
use lightyear_sync::ping::plugin::PingSystems;
use witch_protocol::TICK;

/// The server's own pings only tell it how soon to send a message again. Until one is answered, it sends none again.
const PING_INTERVAL: Duration = Duration::from_millis(250);

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, answer.after(MessageSystems::Receive).before(PingSystems::Receive));
}

/// On each of the server's links: how long its latest packet waited for this update.
#[derive(Component, Default)]
#[require(PingManager = PingManager::new(PingConfig { ping_interval: PING_INTERVAL }))]
pub struct QueueDelay(pub Duration);

fn answer(mut links: Query<(&QueueDelay, &mut MessageReceiver<Ping>, &mut MessageSender<Pong>), With<Connected>>) {
    for (delay, mut pings, mut pongs) in &mut links {
        if let Some(ping) = pings.receive().last() {
            let frame_time = TickDelta::from_duration(delay.0, TICK).into();
            pongs.send::<PingChannel>(Pong { ping_id: ping.id, frame_time });
        }
    }
}
