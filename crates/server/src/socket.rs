//! The game's UDP socket, in place of lightyear's, which keeps an entity for any address that sends
//! it a byte. Here a stranger's datagram is dropped on a thread of its own, before the game sees it,
//! unless it asks to connect with a token that was minted and is not yet used.

use std::{
    collections::{HashMap, hash_map::Entry},
    io,
    net::{SocketAddr, UdpSocket},
    ops::Range,
    sync::{Arc, Mutex, Weak},
    time::{Duration, Instant},
};

use bevy::prelude::*;
use lightyear::{
    link::RecvPayload,
    prelude::{server::*, *},
    transport::plugin::TransportSystems,
};
use witch_net::{
    admission::probe,
    protocol::Dismissal,
    screen::{Registries, PacketValidator, Sender, Verdict},
};

use crate::{
    allowance::TokenBucket,
    waker::Waker,
    door::{AdmissionState, PendingAuth},
    lock,
    metrics::{Counter, Metrics},
    pings,
};

const MAX_DATAGRAM_BYTES: usize = 1472;
/// The length of a connection request, and where it has its token's nonce.
const REQUEST_BYTES: usize = 1078;
const NONCE_IN_REQUEST: Range<usize> = 30..54;
/// From one address between two updates. The rest are dropped.
const MAX_QUEUED: usize = 128;
/// Guests, and handshakes under way.
const MAX_PEERS: usize = 128;
const HANDSHAKE: Duration = Duration::from_secs(10);
/// How often the thread looks up to see whether the server has gone.
const POLL: Duration = Duration::from_millis(250);
/// In bytes. An honest guest sends about 3 kB a second.
const FROM_A_GUEST: TokenBucket = TokenBucket::new(128e3, 32e3);
/// What she does not acknowledge is sent again and again, so this also bounds what is kept for her.
const TO_A_GUEST: TokenBucket = TokenBucket::new(4e6, 400e3);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (receive, forget_handshakes).in_set(LinkSystems::Receive))
        .add_systems(PreUpdate, screen.after(ConnectionSystems::Receive).before(TransportSystems::Receive))
        .add_systems(PostUpdate, send.in_set(LinkSystems::Send));
}

#[derive(Resource)]
pub(crate) struct Socket {
    udp: Arc<UdpSocket>,
    peers: Arc<Peers>,
    metrics: Arc<Metrics>,
}

type Peers = Mutex<HashMap<SocketAddr, Peer>>;

struct Peer {
    auth: PendingAuth,
    link: Option<Entity>,
    queue: Vec<RecvPayload>,
    last_heard: Instant,
}

/// On every link, from its first datagram.
#[derive(Component)]
pub(crate) struct Caller {
    pub auth: PendingAuth,
    /// Why she is to be sent away.
    pub fault: Option<Dismissal>,
    /// When her latest datagram reached the socket.
    pub last_heard: Instant,
    came: Instant,
    inbound: TokenBucket,
    outbound: TokenBucket,
}

impl Socket {
    pub fn open(udp: UdpSocket, desk: Arc<AdmissionState>, metrics: Arc<Metrics>, waker: Waker) -> io::Result<Self> {
        udp.set_read_timeout(Some(POLL))?;
        let socket = Self { udp: Arc::new(udp), peers: Arc::default(), metrics };
        let (udp, peers, metrics) = (socket.udp.clone(), Arc::downgrade(&socket.peers), socket.metrics.clone());
        std::thread::Builder::new()
            .name("socket".into())
            .spawn(move || listen(&udp, &peers, &desk, &metrics, &waker))?;
        Ok(socket)
    }

    /// Guests, and handshakes under way.
    pub fn has_peers(&self) -> bool {
        !lock(&self.peers).is_empty()
    }
}

fn listen(udp: &UdpSocket, peers: &Weak<Peers>, desk: &AdmissionState, metrics: &Metrics, waker: &Waker) {
    let mut buffer = [0; MAX_DATAGRAM_BYTES];
    while let Some(peers) = peers.upgrade() {
        let Ok((length, from)) = udp.recv_from(&mut buffer) else { continue };
        let datagram = &buffer[..length];
        metrics.add(Counter::ReceivedBytes, length);
        if let Some(answer) = probe::answer(datagram) {
            _ = udp.send_to(answer, from);
        } else if !Sender::Client.may_send(datagram) || enqueue(&mut lock(&peers), from, datagram, desk).is_none() {
            metrics.add(Counter::DroppedDatagrams, 1);
        } else {
            waker.ring();
        }
    }
}

fn enqueue(peers: &mut HashMap<SocketAddr, Peer>, from: SocketAddr, datagram: &[u8], desk: &AdmissionState) -> Option<()> {
    let is_request = datagram.len() == REQUEST_BYTES && datagram[0] == 0 && peers.len() < MAX_PEERS;
    let peer = match peers.entry(from) {
        Entry::Occupied(known) => known.into_mut(),
        Entry::Vacant(new) if is_request => new.insert(Peer {
            auth: desk.redeem(&datagram[NONCE_IN_REQUEST])?,
            link: None,
            queue: Vec::new(),
            last_heard: Instant::now(),
        }),
        Entry::Vacant(_) => return None,
    };
    peer.last_heard = Instant::now();
    (peer.queue.len() < MAX_QUEUED).then(|| peer.queue.push(datagram.into()))
}

fn receive(
    mut commands: Commands,
    socket: Res<Socket>,
    server: Single<Entity, With<NetcodeServer>>,
    mut links: Query<(&mut Link, &mut Caller)>,
) {
    lock(&socket.peers).retain(|&address, peer| {
        let Some(entity) = peer.link else {
            let caller = Caller {
                auth: peer.auth.clone(),
                fault: None,
                last_heard: peer.last_heard,
                came: Instant::now(),
                inbound: FROM_A_GUEST,
                outbound: TO_A_GUEST,
            };
            let link = (
                LinkOf { server: *server },
                Link::default(),
                Linked,
                PeerAddr(address),
                caller,
                PacketValidator::new(Sender::Client),
                pings::manager(),
            );
            peer.link = Some(commands.spawn(link).id());
            return true;
        };
        let Ok((mut link, mut caller)) = links.get_mut(entity) else { return false };
        peer.queue.drain(..).for_each(|datagram| link.recv.push_raw(datagram));
        caller.last_heard = peer.last_heard;
        true
    });
}

/// lightyear never gives up on a handshake, and keeps a little of everyone who has left. It can be
/// made to forget them only all at once.
fn forget_handshakes(
    mut commands: Commands,
    mut netcode: Single<&mut NetcodeServer>,
    callers: Query<(Entity, &Caller, Has<Connected>)>,
    mut had_callers: Local<bool>,
) {
    for (link, ..) in
        callers.iter().filter(|&(_, caller, is_connected)| !is_connected && caller.came.elapsed() > HANDSHAKE)
    {
        commands.entity(link).try_despawn();
    }
    if std::mem::replace(&mut *had_callers, !callers.is_empty()) && callers.is_empty() {
        netcode.reset();
    }
}

/// These have been decrypted, so a bad one is truly hers.
fn screen(registries: Registries, mut links: Query<(&mut Link, &mut PacketValidator, &mut Caller)>) {
    for (mut link, mut screen, mut caller) in &mut links {
        for packet in link.recv.drain().collect::<Vec<_>>() {
            let is_allowed = caller.fault != Some(Dismissal::Misbehaved) && caller.inbound.spend(packet.len() as f32);
            match if is_allowed { screen.validate(&packet, &registries) } else { Verdict::Malformed } {
                Verdict::PendingAuth => link.recv.push_raw(packet),
                Verdict::Early => {}
                Verdict::Malformed => caller.fault = Some(Dismissal::Misbehaved),
            }
        }
    }
}

fn send(socket: Res<Socket>, mut links: Query<(&mut Link, &PeerAddr, &mut Caller)>) {
    for (mut link, address, mut caller) in &mut links {
        for datagram in link.send.drain() {
            if caller.outbound.spend(datagram.len() as f32) {
                socket.metrics.add(Counter::SentBytes, socket.udp.send_to(&datagram, address.0).unwrap_or(0));
                socket.metrics.add(Counter::SentDatagrams, 1);
            } else {
                caller.fault.get_or_insert(Dismissal::TooSlow);
            }
        }
    }
}

/// Here and not in `tests/`, since lightyear shows nothing of what it keeps.
#[cfg(test)]
mod tests {
    use witch_net::Digest;

    use super::*;

    fn caller(came: Instant) -> Caller {
        let (claim, address) = (Digest::of(b""), std::net::Ipv4Addr::LOCALHOST.into());
        let auth = PendingAuth { client_id: 1, name: default(), claim, person: claim, address };
        Caller { auth, fault: None, last_heard: came, came, inbound: FROM_A_GUEST, outbound: TO_A_GUEST }
    }

    #[test]
    fn netcode_is_reset_once_each_time_that_the_last_caller_goes_and_never_while_one_is_there() {
        let mut world = World::new();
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
            for link in [(); 2].map(|()| world.spawn(caller(Instant::now())).id()) {
                assert!(!resets(&mut world));
                world.despawn(link);
            }
            assert!(resets(&mut world) && !resets(&mut world));
        }
        // A handshake that is never finished does not put it off for ever.
        world.spawn(caller(Instant::now() - 2 * HANDSHAKE));
        assert!(!resets(&mut world) && resets(&mut world));
    }
}
