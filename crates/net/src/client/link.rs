//! Moves packets between the carrier and lightyear's `Link`, and validates those that arrive.

use bevy::prelude::*;
use lightyear::{prelude::*, transport::plugin::TransportSystems};

use super::session::{Session, SessionError};
use crate::{
    carrier::PacketIo,
    lightyear_internals::{PacketValidator, Registries, Sender, Verdict},
};

/// The system in `PreUpdate` that looks into each packet once it is decrypted.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub struct ValidatePackets;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(PreUpdate, ValidatePackets.after(ConnectionSystems::Receive).before(TransportSystems::Receive))
        .add_systems(PreUpdate, receive.in_set(LinkSystems::Receive))
        .add_systems(PreUpdate, validate_encrypted.after(LinkSystems::Receive).before(ConnectionSystems::Receive))
        .add_systems(PreUpdate, validate_decrypted.in_set(ValidatePackets))
        .add_systems(PostUpdate, send.in_set(LinkSystems::Send));
}

/// On the client's one link.
#[derive(Component)]
pub(super) struct Packets(pub Box<dyn PacketIo>);

fn receive(link: Single<(&mut Link, &mut Packets)>) {
    let (mut link, mut packets) = link.into_inner();
    while let Some(packet) = packets.0.receive() {
        link.recv.push_raw(packet[..].into());
    }
}

/// Anyone may have sent these, so a bad one is only dropped.
fn validate_encrypted(mut link: Single<&mut Link>) {
    for packet in Vec::from_iter(link.recv.drain()) {
        if Sender::Server.has_valid_header(&packet) {
            link.recv.push_raw(packet);
        }
    }
}

fn validate_decrypted(
    link: Single<(&mut Link, &mut PacketValidator)>,
    registries: Registries,
    mut session: ResMut<Session>,
) {
    let (mut link, mut validator) = link.into_inner();
    for packet in Vec::from_iter(link.recv.drain()) {
        match validator.validate(&packet, &registries) {
            Verdict::Pass => link.recv.push_raw(packet),
            Verdict::Early => {}
            Verdict::Malformed => session.fail(SessionError::Invalid("a malformed packet".into())),
        }
    }
}

fn send(link: Single<(&mut Link, &mut Packets)>) {
    let (mut link, mut packets) = link.into_inner();
    for packet in link.send.drain() {
        packets.0.send(&packet);
    }
}
