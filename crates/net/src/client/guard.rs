//! Screens what arrives, before it is decrypted and after.

use bevy::prelude::*;
use lightyear::{prelude::*, transport::plugin::TransportSystems};

use super::{Session, SessionError};
use crate::screen::{Registries, PacketValidator, Sender, Verdict};

/// The system in `PreUpdate` that looks into each packet once it is decrypted.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub struct ValidatePackets;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, screen_datagrams.after(LinkSystems::Receive).before(ConnectionSystems::Receive))
        .add_systems(
            PreUpdate,
            screen_packets.in_set(ValidatePackets).after(ConnectionSystems::Receive).before(TransportSystems::Receive),
        );
}

/// lightyear takes datagrams from any address, so these may be anyone's.
fn screen_datagrams(mut link: Single<&mut Link>) {
    let fit: Vec<_> = link.recv.drain().filter(|datagram| Sender::Server.may_send(datagram)).collect();
    fit.into_iter().for_each(|datagram| link.recv.push_raw(datagram));
}

fn screen_packets(link: Single<(&mut Link, &mut PacketValidator)>, registries: Registries, mut session: ResMut<Session>) {
    let (mut link, mut screen) = link.into_inner();
    for packet in link.recv.drain().collect::<Vec<_>>() {
        match screen.validate(&packet, &registries) {
            Verdict::Pass => link.recv.push_raw(packet),
            Verdict::Early => {}
            Verdict::Malformed => session.fail(SessionError::Nonsense("a malformed packet".into())),
        }
    }
}
