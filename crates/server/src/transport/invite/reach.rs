//! Keeps the server known at its relay, and says whether guests can find it there.

use std::{io, sync::Arc, time::Duration};

use iroh::{Endpoint, RelayConfig, RelayMap, Watcher};
use tokio::{
    sync::watch,
    time::{Instant, timeout},
};
use witch_files::printable;
use witch_net::carrier::{
    invite::{HubClient, HubError, HubUrl, quic::Trust},
    link_to_code,
};
use witch_protocol::{
    Digest,
    hub::{HEARTBEAT, HubInfo, HubRefusal, Registration, RoomCode, RoomDetails},
};

use crate::transport::gateway::Gateway;

/// A relay that has not been connected to in this long is reported.
const PATIENCE: Duration = Duration::from_secs(10);
/// How soon a listing follows the server, and a failed call is made again.
const POLL: Duration = Duration::from_secs(1);

/// Whether the invite works just now. Guests who are connected directly need no relay.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Reach {
    Connecting,
    /// Only a hub gives a code.
    Open {
        code: Option<RoomCode>,
        /// To the hub's page, if it serves one.
        link: Option<String>,
    },
    Unreachable {
        cause: String,
    },
}

fn publish(report: &watch::Sender<Reach>, reach: Reach) {
    report.send_if_modified(|last| std::mem::replace(last, reach) != *last);
}

pub(super) async fn follow_public_relays(endpoint: Endpoint, report: watch::Sender<Reach>) {
    let mut relays = endpoint.home_relay_status();
    let mut last_connected = Instant::now();
    loop {
        if relays.get().iter().any(|relay| relay.is_connected()) {
            last_connected = Instant::now();
            publish(&report, Reach::Open { code: None, link: None });
        } else if last_connected.elapsed() < PATIENCE {
            publish(&report, Reach::Connecting);
        } else {
            let cause = "no public relay answers; this machine may be offline".into();
            publish(&report, Reach::Unreachable { cause });
        }
        if let Ok(Err(_)) = timeout(POLL, relays.updated()).await {
            return;
        }
    }
}

#[derive(Clone)]
pub(super) struct HubRoom {
    url: HubUrl,
    hub: HubClient,
    trust: Trust,
    /// Shown to the relay, where the key is proved, and then with each call, so the hub knows whose call it is.
    token: Digest,
    is_listed: bool,
}

impl HubRoom {
    pub fn new(url: HubUrl, trust: Trust, is_listed: bool) -> io::Result<Self> {
        let hub = HubClient::new(url.clone()).map_err(io::Error::other)?;
        Ok(Self { url, hub, trust, token: Digest::random(), is_listed })
    }

    /// For until the hub has said where its UDP port is.
    pub fn first_relay_map(&self) -> RelayMap {
        RelayConfig::new(self.url.url().clone().into(), None).with_auth_token(self.token.to_string()).into()
    }

    /// A hub stores nothing, so this is also how the room comes back after the hub has restarted.
    pub async fn keep_open(self, endpoint: Endpoint, gateway: Gateway, report: watch::Sender<Reach>) {
        let mut relays = endpoint.home_relay_status();
        let mut known_info: Option<HubInfo> = None;
        let mut registered: Option<(Registration, Instant)> = None;
        let mut waiting_since = Instant::now();
        loop {
            let listing = self.is_listed.then(|| RoomDetails::from(&gateway.admission.state.snapshot().status));
            let registration = Registration { listing };
            let is_current =
                registered.as_ref().is_some_and(|(sent, at)| *sent == registration && at.elapsed() + POLL < HEARTBEAT);
            if !is_current {
                let result = async {
                    if registered.is_none() {
                        self.update_relay(&endpoint, &mut known_info).await?;
                    }
                    self.hub.register(self.token, &registration).await
                };
                let result = result.await;
                let is_connecting = matches!(result, Err(HubError::Refused { reason: HubRefusal::NotConnected, .. }));
                if !is_connecting {
                    waiting_since = Instant::now();
                }
                let denial = relays.get().iter().find_map(|relay| relay.auth_denied_reason().map(printable));
                registered = result.is_ok().then(|| (registration, Instant::now()));
                publish(
                    &report,
                    match result {
                        Ok(room) => Reach::Open {
                            code: Some(room.code),
                            link: known_info.filter(|info| info.has_page).map(|_| link_to_code(&self.url, room.code)),
                        },
                        Err(_) if is_connecting && let Some(reason) = denial => {
                            Reach::Unreachable { cause: format!("the hub at {} refused: {reason:.100}", self.url) }
                        }
                        Err(_) if is_connecting && waiting_since.elapsed() < PATIENCE => Reach::Connecting,
                        Err(error) => Reach::Unreachable { cause: error.to_string() },
                    },
                );
            }
            match timeout(POLL, relays.updated()).await {
                Ok(Ok(_)) => registered = None,
                Ok(Err(_)) => return,
                Err(_) => {}
            }
        }
    }

    async fn update_relay(&self, endpoint: &Endpoint, known: &mut Option<HubInfo>) -> Result<(), HubError> {
        let info = self.hub.info().await?;
        if known.replace(info) != Some(info) {
            let relay = self.trust.hub(&self.url, info).with_auth_token(self.token.to_string());
            endpoint.insert_relay(relay.url.clone(), Arc::new(relay)).await;
        }
        Ok(())
    }

    pub async fn close(self) {
        _ = self.hub.close_room(self.token).await;
    }
}
