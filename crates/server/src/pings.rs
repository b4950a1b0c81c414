//! Answers pings in lightyear's place. The server looks at its packets once a tick, and lightyear would
//! count the time that a ping lay waiting as delay on the way, for which the guest would pay in lag.

use std::time::Duration;

use bevy::prelude::*;
use lightyear::{core::time::TickDelta, prelude::*};
use lightyear_sync::ping::plugin::PingSystems;
use witch_net::protocol::TICK;

use crate::socket::Caller;

/// The server's own only tell it how soon to send a message again. Until one is answered, it sends none again.
const EVERY: Duration = Duration::from_millis(250);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, answer.after(MessageSystems::Receive).before(PingSystems::Receive));
}

pub(crate) fn manager() -> PingManager {
    PingManager::new(PingConfig { ping_interval: EVERY })
}

fn answer(mut links: Query<(&Caller, &mut MessageReceiver<Ping>, &mut MessageSender<Pong>), With<Connected>>) {
    for (caller, mut pings, mut pongs) in &mut links {
        if let Some(ping) = pings.receive().last() {
            let frame_time = TickDelta::from_duration(caller.last_heard.elapsed(), TICK).into();
            pongs.send::<PingChannel>(Pong { ping_id: ping.id, frame_time });
        }
    }
}
