//! iroh's relay, under the hub's limits. It passes encrypted packets between keys.

use std::{
    collections::HashMap,
    fmt,
    num::NonZeroU32,
    sync::{Arc, Mutex},
    time::Instant,
};

use hyper::{HeaderMap, header::HeaderName};
use iroh::EndpointId;
use iroh_relay::{
    KeyCache,
    server::{Access, AccessControl, ClientRateLimit, ClientRequest, ConnectionId, http_server::RelayService},
};
use witch_protocol::Digest;

use crate::{
    callers::Caller,
    state::{HubState, lock},
};

/// iroh shows its access check only the request, so the hub writes the caller's address into that.
pub(crate) const CALLER_HEADER: HeaderName = HeaderName::from_static("x-witch-one-caller");
/// A connection may send this many seconds' worth at once, as when a host hands out its map.
const BURST_S: NonZeroU32 = NonZeroU32::new(16).unwrap();
const KILO: NonZeroU32 = NonZeroU32::new(1000).unwrap();
/// Checking a key is slow, and every packet names one.
const KEYS_CACHED: usize = 32 * 1024;

pub(crate) fn service(state: Arc<HubState>) -> RelayService {
    let mut rate = ClientRateLimit::new(state.limits.kilobytes_per_s.saturating_mul(KILO));
    rate.max_burst_bytes = Some(rate.bytes_per_second.saturating_mul(BURST_S));
    let metrics = state.metrics.relay.clone();
    let connections = Arc::new(Connections { state, open: Mutex::default() });
    RelayService::new(
        Default::default(),
        HeaderMap::new(),
        Some(rate),
        KeyCache::new(KEYS_CACHED),
        connections,
        metrics,
    )
}

struct Connections {
    state: Arc<HubState>,
    /// Only a host has a token.
    open: Mutex<HashMap<ConnectionId, (Caller, Option<Digest>)>>,
}

impl Connections {
    fn admit(&self, request: &ClientRequest) -> Result<(), &'static str> {
        let address = request.headers().get(CALLER_HEADER).and_then(|value| value.to_str().ok()?.parse().ok());
        let mut open = lock(&self.open);
        let mut callers = self.state.callers();
        let caller = callers.identify(address.ok_or("it cannot tell your address")?);
        let allowance = callers.allowance(caller);
        if open.len() >= self.state.limits.connections {
            return Err("the hub is full");
        }
        if allowance.relay_connections >= self.state.limits.connections_per_address {
            return Err("too many connections have come from your address");
        }
        let token = request.auth_token().map(|token| Digest::of(token.as_bytes()));
        if token.is_some_and(|token| !self.state.rooms().connect(token, *request.endpoint_id().as_bytes())) {
            return Err("that token is another host's");
        }
        allowance.relay_connections += 1;
        open.insert(request.connection_id(), (caller, token));
        self.state.metrics.connections.inc();
        Ok(())
    }
}

impl AccessControl for Connections {
    async fn on_connect(&self, request: &ClientRequest) -> Access {
        let Err(reason) = self.admit(request) else { return Access::Allow };
        self.state.metrics.over_limit.inc();
        Access::Deny { reason: Some(reason.into()) }
    }

    fn on_disconnect(&self, _: EndpointId, connection: ConnectionId) {
        let Some((caller, token)) = lock(&self.open).remove(&connection) else { return };
        self.state.callers().allowance(caller).relay_connections -= 1;
        self.state.metrics.connections.dec();
        if let Some(token) = token {
            self.state.rooms().disconnect(token, Instant::now());
        }
    }
}

impl fmt::Debug for Connections {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Connections")
    }
}
