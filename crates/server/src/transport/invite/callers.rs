//! Accepts QUIC connections, and hands their requests and packets to the gateway.

use std::{
    io,
    sync::{Arc, Weak},
    time::Duration,
};

use iroh::{
    Endpoint,
    endpoint::{Connection, Incoming},
};
use tokio::{task::JoinSet, time::Instant};
use tokio_util::task::AbortOnDropHandle;
use witch_net::carrier::{
    invite::{
        packets::{self, PacketSender},
        quic,
    },
    stream,
};
use witch_protocol::admission::{Ask, Reply, Request};

use crate::transport::{
    certificate::Certificate,
    gateway::{Gateway, unreadable},
    origin::Origin,
    peers::{InUse, PacketSink, PeerKey},
};

const MAX_CONNECTIONS: usize = 256;
/// How long a new connection is given to go direct, where its address matters.
const PUNCHING: Duration = Duration::from_secs(2);
const POLL: Duration = Duration::from_millis(50);

struct Caller {
    task: AbortOnDropHandle<io::Result<()>>,
    users: Weak<InUse>,
}

pub(super) async fn accept(endpoint: Endpoint, gateway: Gateway, certificate: Certificate) {
    let mut callers = Vec::<Caller>::new();
    for number in 0.. {
        let Some(incoming) = endpoint.accept().await else { return };
        callers.retain(|caller| !caller.task.is_finished());
        // There are fewer peers than connections, so idle callers never keep a new one out or push a guest out.
        if callers.len() >= MAX_CONNECTIONS
            && let Some(oldest) = callers.iter().position(|caller| caller.users.strong_count() < 2)
        {
            callers.remove(oldest);
        }
        let in_use = Arc::new(InUse);
        let users = Arc::downgrade(&in_use);
        let work = serve(incoming, PeerKey::Quic(number), in_use, gateway.clone(), certificate.clone());
        callers.push(Caller { task: AbortOnDropHandle::new(tokio::spawn(work)), users });
    }
}

async fn serve(
    incoming: Incoming,
    key: PeerKey,
    in_use: Arc<InUse>,
    gateway: Gateway,
    certificate: Certificate,
) -> io::Result<()> {
    let connection = incoming.await.map_err(io::Error::other)?;
    let (sender, send_large) = PacketSender::new(connection.clone());
    let sink = || Arc::new(QuicSink { sender: sender.clone(), _in_use: in_use.clone() }) as Arc<dyn PacketSink>;
    tokio::select! {
        ended = send_large => ended,
        ended = packets::receive(&connection, |packet| gateway.receive(key, packet, sink)) => ended,
        ended = accept_requests(&connection, &gateway, &certificate) => ended,
    }
}

async fn accept_requests(connection: &Connection, gateway: &Gateway, certificate: &Certificate) -> io::Result<()> {
    let punched_by = Instant::now() + PUNCHING;
    let mut requests = JoinSet::new();
    loop {
        let (send, receive) = connection.accept_bi().await?;
        // A download must not hold up the game's large packets.
        _ = send.set_priority(-1);
        while requests.try_join_next().is_some() {}
        let (connection, gateway) = (connection.clone(), gateway.clone());
        let answer = move |request| answer(request, connection, gateway, punched_by);
        requests.spawn(stream::serve(tokio::io::join(receive, send), certificate.tls.clone(), answer));
    }
}

async fn answer(
    request: io::Result<Request>,
    connection: Connection,
    gateway: Gateway,
    punched_by: Instant,
) -> io::Result<Reply> {
    let request = match request {
        Ok(request) => request,
        Err(error) => return Ok(unreadable(&error)),
    };
    let needs_address = match request.ask {
        Ask::Admin { .. } => true,
        Ask::Join { is_rejoin, .. } => !is_rejoin && gateway.admission.state.goes_by_address(),
        _ => false,
    };
    while needs_address && origin_of(&connection) == Origin::Relay && Instant::now() < punched_by {
        tokio::time::sleep(POLL).await;
    }
    Ok(tokio::task::spawn_blocking(move || gateway.answer(request, origin_of(&connection))).await?)
}

fn origin_of(connection: &Connection) -> Origin {
    quic::direct_address(connection).map_or(Origin::Relay, |address| Origin::Ip(address.ip().to_canonical()))
}

struct QuicSink {
    sender: PacketSender,
    _in_use: Arc<InUse>,
}

impl PacketSink for QuicSink {
    fn send(&self, packet: &[u8]) -> bool {
        self.sender.send(packet)
    }

    fn origin(&self) -> Origin {
        origin_of(self.sender.connection())
    }
}
