//! Tells lightyear of every channel, message and replicated component. Client and server add the same [`plugin`].

use std::time::Duration;

use bevy::prelude::*;
use lightyear::prelude::{
    input::{InputConfig, native::InputPlugin},
    *,
};
use witch_protocol::{
    Input, Snapshot, TICK,
    messages::{OwnBody, ToClient, ToServer},
    voice::{HeardFrame, SpokenFrame},
};

/// Ordered and resent, both ways.
pub struct Reliable;
/// For snapshots and voice. What is lost is not worth resending, and what is late may still be in time.
pub struct Unreliable;

pub fn plugin(app: &mut App) {
    app.add_observer(allow_late_acks);
    // An acknowledgement waits for the other end's next frame, however short the way is.
    let reliable = ChannelMode::OrderedReliable(ReliableSettings { rtt_resend_min_delay: 3 * TICK, ..default() });
    app.add_channel::<Reliable>(ChannelSettings { mode: reliable, ..default() })
        .add_direction(NetworkDirection::Bidirectional);
    app.add_channel::<Unreliable>(ChannelSettings { mode: ChannelMode::UnorderedUnreliable, ..default() })
        .add_direction(NetworkDirection::Bidirectional);

    app.register_message::<ToClient>().add_direction(NetworkDirection::ServerToClient);
    app.register_message::<Snapshot>().add_direction(NetworkDirection::ServerToClient);
    app.register_message::<ToServer>().add_direction(NetworkDirection::ClientToServer);
    app.register_message::<SpokenFrame>().add_direction(NetworkDirection::ClientToServer);
    app.register_message::<HeardFrame>().add_direction(NetworkDirection::ServerToClient);

    app.add_plugins(InputPlugin::<Input> { config: InputConfig { lag_compensation: true, ..default() } });
    app.component::<OwnBody>().replicate().predict().with_rollback_condition(|one, other| {
        one.handled_presses != other.handled_presses || !one.body.is_close_to(&other.body)
    });
}

/// lightyear ignores an acknowledgement that comes after one and a half round trips. Each end sends
/// only once a tick, so on a short link all would be too late, and every message be resent for ever.
fn allow_late_acks(connected: On<Add, Connected>, mut transports: Query<&mut Transport>) {
    if let Ok(mut transport) = transports.get_mut(connected.entity) {
        transport.set_packet_nack_settings(PacketNackSettings { minimum_timeout: Duration::from_secs(1), ..default() });
    }
}
