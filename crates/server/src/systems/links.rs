//! Moves packets between the peers of every carrier and lightyear's links.

use std::time::Duration;

use bevy::prelude::*;
use lightyear::prelude::{server::*, *};
use witch_net::{
    clock::Clock,
    lightyear_internals::{PacketValidator, Registries, Sender, Verdict, pings::LastArrival},
};
use witch_protocol::messages::Dismissal;

use crate::{
    state::PeerLink,
    transport::{Counter, Metrics, Peers, Shared},
};

const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(10);

/// Gives each new peer a link, and each link its packets. A peer whose link has gone is forgotten.
pub(crate) fn receive(
    mut commands: Commands,
    clock: Res<Clock>,
    peers: Res<Shared<Peers>>,
    server: Single<Entity, With<NetcodeServer>>,
    mut links: Query<(&mut Link, &mut LastArrival)>,
) {
    let now = clock.now();
    peers.retain(|peer| {
        let Some(entity) = peer.link else {
            let link = commands.spawn((
                LinkOf { server: *server },
                Link::default(),
                Linked,
                PeerLink::new(peer.auth.clone(), peer.sink.clone(), now),
                PacketValidator::new(Sender::Client),
                LastArrival(now),
            ));
            peer.link = Some(link.id());
            return true;
        };
        let Ok((mut link, mut arrival)) = links.get_mut(entity) else { return false };
        for packet in peer.queue.drain(..) {
            link.recv.push_raw(packet);
        }
        arrival.0 = peer.last_heard;
        true
    });
}

/// lightyear never gives up on a handshake, and keeps a little of everyone who has left. It can be
/// made to forget them only all at once.
pub(crate) fn forget_handshakes(
    mut commands: Commands,
    clock: Res<Clock>,
    mut netcode: Single<&mut NetcodeServer>,
    links: Query<(Entity, &PeerLink, Has<Connected>)>,
    mut had_links: Local<bool>,
) {
    for (link, peer, is_connected) in &links {
        if !is_connected && clock.now() - peer.opened_at > HANDSHAKE_TIMEOUT {
            commands.entity(link).try_despawn();
        }
    }
    if *had_links && links.is_empty() {
        netcode.reset();
    }
    *had_links = !links.is_empty();
}

/// These packets have been decrypted, so a bad one is truly the client's.
pub(crate) fn validate(
    clock: Res<Clock>,
    registries: Registries,
    mut links: Query<(&mut Link, &mut PacketValidator, &mut PeerLink)>,
) {
    let now = clock.now();
    for (mut link, mut validator, mut peer) in &mut links {
        for packet in Vec::from_iter(link.recv.drain()) {
            if peer.fault == Some(Dismissal::Misbehaved) {
                break;
            }
            peer.heard_at = now;
            let is_within_rate = peer.inbound.spend(packet.len() as f32, now);
            let verdict = if is_within_rate { validator.validate(&packet, &registries) } else { Verdict::Malformed };
            match verdict {
                Verdict::Pass => link.recv.push_raw(packet),
                Verdict::Early => {}
                Verdict::Malformed => peer.fault = Some(Dismissal::Misbehaved),
            }
        }
    }
}

pub(crate) fn send(clock: Res<Clock>, metrics: Res<Shared<Metrics>>, mut links: Query<(&mut Link, &mut PeerLink)>) {
    let now = clock.now();
    for (mut link, mut peer) in &mut links {
        for packet in link.send.drain() {
            if !peer.outbound.spend(packet.len() as f32, now) {
                peer.fault.get_or_insert(Dismissal::TooSlow);
            } else if peer.sink.send(&packet) {
                metrics.add(Counter::SentBytes, packet.len());
                metrics.add(Counter::SentDatagrams, 1);
            }
        }
    }
}

/// Here and not in `tests/`, since lightyear shows nothing of what it keeps.
#[cfg(test)]
mod tests {
    use super::*;

    struct Nowhere;

    impl crate::transport::PacketSink for Nowhere {
        fn send(&self, _: &[u8]) -> bool {
            false
        }

        fn origin(&self) -> crate::transport::Origin {
            crate::transport::Origin::InProcess
        }
    }

    fn peer(opened_at: bevy::platform::time::Instant) -> PeerLink {
        let claim = witch_protocol::Digest::of(b"");
        let origin = crate::transport::Origin::InProcess;
        let auth = crate::transport::PendingAuth {
            is_owner: false,
            is_rejoin: false,
            client_id: 1,
            name: default(),
            claim,
            person: claim,
            origin,
        };
        PeerLink::new(auth, std::sync::Arc::new(Nowhere), opened_at)
    }

    #[test]
    fn netcode_is_reset_once_each_time_that_the_last_link_goes_and_never_while_one_is_there() {
        let mut world = World::new();
        let clock = Clock::stepped();
        world.insert_resource(clock.clone());
        let netcode = world.spawn(NetcodeServer::new(NetcodeConfig::default())).id();
        let system = world.register_system(forget_handshakes);
        let resets = |world: &mut World| {
            let changed = |world: &World| world.entity(netcode).get_ref::<NetcodeServer>().unwrap().last_changed();
            let before = changed(world);
            world.increment_change_tick();
            world.run_system(system).unwrap();
            changed(world) != before
        };
        for _ in 0..2 {
            for link in [(); 2].map(|()| world.spawn(peer(clock.now())).id()) {
                assert!(!resets(&mut world));
                world.despawn(link);
            }
            assert!(resets(&mut world) && !resets(&mut world));
        }
        // A handshake that is never finished does not put it off for ever.
        world.spawn(peer(clock.now()));
        clock.advance(2 * HANDSHAKE_TIMEOUT);
        assert!(!resets(&mut world) && resets(&mut world));
    }
}
