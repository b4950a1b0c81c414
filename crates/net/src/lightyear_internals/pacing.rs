//! Has the server send one packet in every [`TICKS_PER_SEND`] ticks. lightyear would send one whenever it has
//! a ping to make or a packet to acknowledge, which is in every tick.

use bevy::prelude::*;
use lightyear::{prelude::*, transport::plugin::TransportSystems};
use lightyear_sync::ping::plugin::PingSystems;
use witch_protocol::{TICK, TICKS_PER_SEND};

use super::validator::ACKS;

pub fn plugin(app: &mut App) {
    app.configure_sets(PostUpdate, PingSystems::Send.run_if(is_time_to_send)).add_systems(
        PostUpdate,
        drop_lone_acks.run_if(not(is_time_to_send)).after(TransportSystems::Send).before(ConnectionSystems::Send),
    );
}

/// A run condition for the server. It counts by the clock that replication's timer follows, so that the two agree.
pub fn is_time_to_send(time: Res<Time<Fixed>>, mut last_period: Local<u128>) -> bool {
    let period = time.elapsed().as_nanos() / (TICKS_PER_SEND * TICK).as_nanos();
    std::mem::replace(&mut *last_period, period) != period
}

/// The next packet acknowledges the same again.
fn drop_lone_acks(mut links: Query<&mut Link>) {
    for mut link in &mut links {
        for packet in Vec::from_iter(link.send.drain()) {
            if packet.first() != Some(&ACKS) {
                link.send.push(packet);
            }
        }
    }
}
