//! A guest's side of the invite carrier. Each connection has an iroh endpoint of its own, with new sockets and a new
//! key. So a rejoin owes nothing to the network as it was, and a relay cannot follow a guest from game to game.

use std::{
    fmt,
    future::ready,
    io,
    net::SocketAddr,
    sync::{Arc, Mutex, PoisonError, mpsc},
    time::Duration,
};

use bevy::tasks::ConditionalSendFuture;
use iroh::{EndpointAddr, EndpointId, RelayMap, endpoint::Connection};
use n0_future::task::AbortOnDropHandle;
use witch_protocol::hub::{HubRefusal, RoomCode};

use super::{
    hub::{HubClient, HubError},
    hub_url::HubUrl,
    packets::{self, PacketSender},
    quic::{self, ALPN, Sockets, Trust},
    text::{Invite, Relay},
};
use crate::carrier::{
    Endpoint, JoinError, PacketIo, Pending, Stream, runtime,
    stream::{RequestStream, within},
};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// Closing a connection drops the datagrams that are still to be sent, and the last of them say goodbye.
const LAST_PACKETS: Duration = Duration::from_millis(100);
/// For a client that has stalled. Further packets are dropped, as a socket would drop them.
const MAX_QUEUED: usize = 1024;

#[derive(Clone)]
enum Target {
    Invite(Invite),
    Code(HubUrl, RoomCode),
}

/// A server that is not yet connected to.
#[derive(Clone)]
pub struct InviteEndpoint {
    target: Target,
    relay_only: bool,
    /// Where it last answered directly, which may do if its hub is down.
    last_address: Option<SocketAddr>,
}

impl InviteEndpoint {
    pub fn of_invite(invite: Invite, relay_only: bool) -> Self {
        Self { target: Target::Invite(invite), relay_only, last_address: None }
    }

    pub fn of_code(hub: HubUrl, code: RoomCode, relay_only: bool) -> Self {
        Self { target: Target::Code(hub, code), relay_only, last_address: None }
    }

    /// Asks the hub first, since it can say why a room is not there, where a relay only stays silent.
    async fn locate(&self, trust: &Trust) -> Result<(Invite, RelayMap), JoinError> {
        let url = match &self.target {
            Target::Invite(invite @ Invite { relay: Relay::Public, .. }) => {
                return Ok((invite.clone(), quic::public_relays()));
            }
            Target::Invite(Invite { relay: Relay::Hub(url), .. }) | Target::Code(url, _) => url,
        };
        let hub = HubClient::new(url.clone())?;
        let room = match &self.target {
            Target::Invite(invite) => hub.room_by_key(invite.key).await.map(|_| invite.key),
            Target::Code(_, code) => hub.room_by_code(*code).await.and_then(|room| {
                EndpointId::from_bytes(&room.key).map_err(|_| HubError::NotAHub { hub: url.to_string() })
            }),
        };
        let key = match (room, &self.target) {
            (Ok(key), _) => key,
            (Err(HubError::Refused { reason: HubRefusal::RoomClosed, .. }), _) => return Err(JoinError::RoomClosed),
            (Err(_), Target::Invite(invite)) if self.last_address.is_some() => {
                return Ok((invite.clone(), RelayMap::empty()));
            }
            (Err(HubError::Refused { reason: HubRefusal::UnknownRoom, hub }), &Target::Code(_, code)) => {
                return Err(JoinError::UnknownCode { hub, code });
            }
            (Err(HubError::Refused { reason: HubRefusal::UnknownRoom | HubRefusal::HostAway, .. }), _) => {
                return Err(JoinError::RoomNotOpen);
            }
            (Err(error), _) => return Err(error.into()),
        };
        let relays = trust.hub(url, hub.info().await?).into();
        Ok((Invite { key, relay: Relay::Hub(url.clone()) }, relays))
    }

    async fn connect(self) -> Result<Connected, JoinError> {
        let trust = Trust::default();
        let (invite, relays) = self.locate(&trust).await?;
        let sockets = if self.relay_only { Sockets::RelayOnly } else { Sockets::All };
        let address = invite.relay.urls().into_iter().fold(EndpointAddr::new(invite.key), EndpointAddr::with_relay_url);
        let address = self.last_address.into_iter().fold(address, EndpointAddr::with_ip_addr);
        let connect = async {
            let builder = quic::builder(&invite.relay, relays, &trust, sockets)?;
            let endpoint = builder.transport_config(quic::guest_transport()).bind().await.map_err(io::Error::other)?;
            let endpoint = OwnEndpoint(endpoint);
            let connection = endpoint.0.connect(address, ALPN).await.map_err(io::Error::other)?;
            Ok((endpoint, connection))
        };
        let (endpoint, connection) =
            within(CONNECT_TIMEOUT, connect).await.map_err(|error| JoinError::HostSilent(error.to_string()))?;
        Ok(Connected(Arc::new(Session {
            name: self.to_string(),
            invite,
            relay_only: self.relay_only,
            last_address: Mutex::new(self.last_address),
            connection,
            _endpoint: endpoint,
        })))
    }
}

impl fmt::Display for InviteEndpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.target {
            Target::Invite(invite) => write!(f, "invite {:.14}…", invite.to_string()),
            Target::Code(_, code) => write!(f, "room {code}"),
        }
    }
}

impl Endpoint for InviteEndpoint {
    fn open_stream(&self) -> Pending<Stream> {
        let endpoint = self.clone();
        on_runtime(async move { endpoint.connect().await?.open().await })
    }

    fn probe(&self) -> Pending<bool> {
        Box::pin(ready(Ok(true)))
    }

    fn open_packets(&self) -> io::Result<Box<dyn PacketIo>> {
        Err(io::ErrorKind::NotConnected.into())
    }
}

fn on_runtime<T: Send + 'static>(
    work: impl ConditionalSendFuture<Output = Result<T, JoinError>> + 'static,
) -> Pending<T> {
    let work = runtime::run(work);
    Box::pin(async { work.await.map_err(|error| JoinError::HostSilent(error.to_string()))? })
}

/// Closes its connection, and tells the host so, when it is dropped.
struct OwnEndpoint(iroh::Endpoint);

impl Drop for OwnEndpoint {
    fn drop(&mut self) {
        let endpoint = self.0.clone();
        runtime::say_goodbye(async move { endpoint.close().await });
    }
}

struct Session {
    name: String,
    invite: Invite,
    relay_only: bool,
    last_address: Mutex<Option<SocketAddr>>,
    connection: Connection,
    _endpoint: OwnEndpoint,
}

/// Its streams and packets share one connection, so they need no hub once that has gone direct.
#[derive(Clone)]
struct Connected(Arc<Session>);

impl Connected {
    async fn open(self) -> Result<Stream, JoinError> {
        let connect =
            async { Ok(self.0.connection.open_bi().await.map(|(send, receive)| tokio::io::join(receive, send))?) };
        let opened = RequestStream::open(connect).await;
        let (stream, fingerprint) = opened.map_err(|error| JoinError::HostSilent(error.to_string()))?;
        Ok(Stream {
            fingerprint,
            pin_name: None,
            endpoint: Arc::new(self.clone()),
            exchange: Box::new(runtime::portable(move |request, max_body_bytes| {
                on_runtime(async move {
                    stream.exchange(request, max_body_bytes).await.map_err(|error| JoinError::not_a_server(self, error))
                })
            })),
        })
    }
}

impl fmt::Display for Connected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.name)
    }
}

impl Endpoint for Connected {
    fn open_stream(&self) -> Pending<Stream> {
        on_runtime(self.clone().open())
    }

    /// Its packets go the same way as its streams.
    fn probe(&self) -> Pending<bool> {
        Box::pin(ready(Ok(true)))
    }

    fn open_packets(&self) -> io::Result<Box<dyn PacketIo>> {
        let connection = self.0.connection.clone();
        let (sender, send_large) = PacketSender::new(connection.clone());
        let (deliver, received) = mpsc::sync_channel(MAX_QUEUED);
        let task = runtime::spawn(async move {
            _ = tokio::join!(send_large, packets::receive(&connection, |packet| _ = deliver.try_send(packet.to_vec())));
        })?;
        Ok(Box::new(QuicPackets { session: self.0.clone(), sender, received: Mutex::new(received), _task: task }))
    }

    fn redial(&self) -> Option<Arc<dyn Endpoint>> {
        let Session { invite, relay_only, last_address, connection, .. } = &*self.0;
        let mut last_address = last_address.lock().unwrap_or_else(PoisonError::into_inner);
        *last_address = quic::direct_address(connection).or(*last_address);
        let endpoint = InviteEndpoint::of_invite(invite.clone(), *relay_only);
        Some(Arc::new(InviteEndpoint { last_address: *last_address, ..endpoint }))
    }

    fn bookmark(&self) -> Option<String> {
        Some(self.0.invite.to_string())
    }
}

struct QuicPackets {
    session: Arc<Session>,
    sender: PacketSender,
    received: Mutex<mpsc::Receiver<Vec<u8>>>,
    _task: AbortOnDropHandle<()>,
}

impl PacketIo for QuicPackets {
    fn send(&mut self, packet: &[u8]) {
        self.sender.send(packet);
    }

    fn receive(&mut self) -> Option<Vec<u8>> {
        self.received.get_mut().ok()?.try_recv().ok()
    }
}

impl Drop for QuicPackets {
    fn drop(&mut self) {
        let session = self.session.clone();
        runtime::say_goodbye(async move {
            n0_future::time::sleep(LAST_PACKETS).await;
            drop(session);
        });
    }
}
