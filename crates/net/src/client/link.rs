//! Moves packets between the carrier and lightyear's `Link`, and validates those that arrive.

use bevy::{platform::time::Instant, prelude::*};
use lightyear::{
    prelude::{client::*, *},
    transport::plugin::TransportSystems,
};

use super::session::{Session, SessionError};
use crate::{
    admission::Ticket,
    carrier::PacketIo,
    clock::Clock,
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
#[require(LastHeard)]
struct Packets(Box<dyn PacketIo>);

/// When a packet last came that was truly the server's.
#[derive(Component, Default)]
pub(super) struct LastHeard(pub Option<Instant>);

pub(super) fn all(world: &mut World) -> Vec<Entity> {
    world.query_filtered::<Entity, With<Client>>().iter(world).collect()
}

/// Drops any link with no goodbye, and connects a new one.
pub(super) fn replace(world: &mut World, ticket: Ticket) {
    for entity in all(world) {
        // lightyear then despawns the body that came over it, and forgets its timelines.
        world.trigger(Disconnect { entity });
        world.flush();
        world.despawn(entity);
    }
    match new_link(&ticket) {
        Ok(link) => _ = world.spawn(link).trigger(|entity| Connect { entity }),
        Err(error) => world.resource_mut::<Session>().fail(error),
    }
    world.insert_resource(ticket);
    world.flush();
}

fn new_link(ticket: &Ticket) -> Result<impl Bundle + use<>, SessionError> {
    let netcode = NetcodeClient::new(Authentication::Token(ticket.token.clone()), NetcodeConfig::default())
        .map_err(|error| SessionError::Invalid(error.to_string()))?;
    let packets = ticket.endpoint.open_packets().map_err(|error| SessionError::Carrier(error.to_string()))?;
    Ok((netcode, Packets(packets), Linked, ReplicationReceiver, PacketValidator::new(Sender::Server)))
}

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
    clock: Res<Clock>,
    link: Single<(&mut Link, &mut PacketValidator, &mut LastHeard)>,
    registries: Registries,
    mut session: ResMut<Session>,
) {
    let (mut link, mut validator, mut heard) = link.into_inner();
    for packet in Vec::from_iter(link.recv.drain()) {
        heard.0 = Some(clock.now());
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
