//! The invite carrier: requests and packets over QUIC, to a key that guests find at a relay. A server with no invite
//! starts none of it.

mod callers;
mod key;
mod reach;

use std::{fs::File, io, net::IpAddr, path::PathBuf};

use bevy::tasks::block_on;
use iroh::{Endpoint, endpoint::PortmapperConfig};
use tokio::sync::watch;
use tokio_util::task::AbortOnDropHandle;
use witch_net::carrier::{
    invite::{
        Invite, Relay, Scope,
        quic::{self, ALPN, Sockets, Trust},
    },
    runtime,
};

use self::reach::HubRoom;
pub use self::reach::Reach;
use super::{certificate::Certificate, direct::ListenError, gateway::Gateway};

#[derive(Clone)]
pub struct InviteConfig {
    pub relay: Relay,
    /// Whether the hub lists the room.
    pub is_listed: bool,
    /// Never go direct, so that no guest learns this machine's address.
    pub relay_only: bool,
    /// Whether to ask the router for a port. It is asked only if the relay is beyond it.
    pub maps_port: bool,
    /// As the direct carrier's.
    pub bind: IpAddr,
    /// Where the key is kept. Without it, the invite lasts until the server closes.
    pub state_dir: Option<PathBuf>,
}

/// Carries requests and packets until it is dropped. It keeps calling a relay that does not answer.
pub struct InviteCarrier {
    invite: Invite,
    endpoint: Endpoint,
    room: Option<HubRoom>,
    reach: watch::Receiver<Reach>,
    _tasks: [AbortOnDropHandle<()>; 2],
    _key_lock: Option<File>,
}

impl InviteCarrier {
    /// Does not wait for the relay.
    pub fn open(gateway: &Gateway, certificate: &Certificate, config: &InviteConfig) -> Result<Self, ListenError> {
        let (key, key_lock) = key::open(config.state_dir.as_deref())?;
        let trust = Trust::default();
        let room = match &config.relay {
            Relay::Hub(url) => Some(HubRoom::new(url.clone(), trust.clone(), config.is_listed)?),
            Relay::Public => None,
        };
        let relays = room.as_ref().map_or_else(quic::public_relays, HubRoom::first_relay_map);
        let sockets = if config.relay_only { Sockets::RelayOnly } else { Sockets::bound_to(config.bind) };
        let mut builder = quic::builder(&config.relay, relays, &trust, sockets)?
            .secret_key(key)
            .alpns(vec![ALPN.to_vec()])
            .transport_config(quic::host_transport());
        if config.maps_port && !config.relay_only && !config.bind.is_loopback() && config.relay.scope() == Scope::World
        {
            builder = builder.portmapper_config(PortmapperConfig::default());
        }
        let endpoint = block_on(runtime::run(builder.bind()))?.map_err(io::Error::other)?;

        let (report, reach) = watch::channel(Reach::Connecting);
        let answer = runtime::spawn(callers::accept(endpoint.clone(), gateway.clone(), certificate.clone()))?;
        let stay_reachable = match room.clone() {
            Some(room) => runtime::spawn(room.keep_open(endpoint.clone(), gateway.clone(), report))?,
            None => runtime::spawn(reach::follow_public_relays(endpoint.clone(), report))?,
        };
        let invite = Invite { key: endpoint.id(), relay: config.relay.clone() };
        Ok(Self { invite, endpoint, room, reach, _tasks: [answer, stay_reachable], _key_lock: key_lock })
    }

    pub fn invite(&self) -> &Invite {
        &self.invite
    }

    pub fn reach(&self) -> Reach {
        self.reach.borrow().clone()
    }

    /// Blocks for each change, and ends when the carrier is dropped.
    pub fn reach_changes(&self) -> impl Iterator<Item = Reach> + Send + use<> {
        let mut reach = self.reach.clone();
        std::iter::from_fn(move || block_on(reach.changed()).ok().map(|()| reach.borrow_and_update().clone()))
    }
}

impl Drop for InviteCarrier {
    fn drop(&mut self) {
        let endpoint = self.endpoint.clone();
        runtime::say_goodbye(async move { endpoint.close().await });
        if let Some(room) = self.room.take() {
            runtime::say_goodbye(room.close());
        }
    }
}
