//! How far ahead of the server the client acts, and how far behind it the client sees. Together they are how far
//! the player's blow must be rewound, which the rules cap at `max_rewind_s`.

use std::time::Duration;

use bevy::prelude::*;
use lightyear::{
    prelude::{
        client::{InputDelayConfig, RemoteTimeline, input::InputSystems},
        *,
    },
    transport::plugin::{PacketReceived, TransportSystems},
};
use lightyear_sync::ping::plugin::PingSystems;
use witch_protocol::{TICK, TICKS_PER_SEND};

/// Enough to have a snapshot on each side of the moment that is shown.
const BUFFER_TICKS: f32 = TICKS_PER_SEND as f32 + 0.2;

pub(super) fn plugin(app: &mut App) {
    // Half of lightyear's allowance for jitter. An input is sent several times, and a late snapshot is bridged.
    let sync = SyncConfig { jitter_multiple: 2, ..default() };
    // Others come in snapshots, so how seldom the player's body is replicated has no bearing on them.
    let interpolation = InterpolationConfig { sync, ..default() }.with_send_interval_ratio(0.0);
    app.insert_resource(InputTimelineConfig::new(sync, InputDelayConfig::no_input_delay()))
        .insert_resource(interpolation.with_min_delay(TICK.mul_f32(BUFFER_TICKS)))
        .configure_sets(
            PostUpdate,
            (InputSystems::PrepareInputMessage, PingSystems::Send, TransportSystems::Send).run_if(is_time_to_send),
        )
        .add_observer(start_at_the_servers_tick)
        .add_systems(Update, add_half_rtt_to_delay);
}

/// One packet a tick. lightyear would send one a frame, which from a fast screen is a flood.
fn is_time_to_send(fixed: Res<Time<Fixed>>, real: Res<Time<Real>>, mut last: Local<(Duration, Duration)>) -> bool {
    // The client's ticks can be held up while it waits for the server, which must still hear from it.
    let is_time = fixed.elapsed() != last.0 || real.elapsed() > last.1 + 2 * TICK;
    if is_time {
        *last = (fixed.elapsed(), real.elapsed());
    }
    is_time
}

/// lightyear counts its delay from the server's present, and a snapshot is half a round trip old when it comes.
fn add_half_rtt_to_delay(link: Single<&Link, With<Connected>>, mut config: ResMut<InterpolationConfig>) {
    config.min_delay = link.stats.rtt / 2 + TICK.mul_f32(BUFFER_TICKS);
}

/// lightyear smooths the gap between the client's clock and the server's as an `f32`. If the client's began at 0, that
/// gap would be the server's whole age, and after a day it would be rounded by whole ticks.
fn start_at_the_servers_tick(packet: On<PacketReceived>, mut clock: Single<&mut RemoteTimeline>) {
    if clock.last_received_tick().is_none() {
        clock.set_now(packet.remote_tick.into());
    }
}
