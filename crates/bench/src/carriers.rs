//! Every way by which a guest reaches a server over a network.

use std::{path::Path, sync::Arc};

use anyhow::Result;
use witch_net::carrier::{Endpoint, RelayOptions, endpoint_for};

use crate::process::{Process, headless};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Carrier {
    Direct,
    Invite,
    RelayedInvite,
    WebSocket,
}

impl Carrier {
    pub const ALL: [Self; 4] = [Self::Direct, Self::Invite, Self::RelayedInvite, Self::WebSocket];
}

/// What a server tells its guests to join by.
pub struct Addresses {
    pub direct: String,
    pub invite: String,
}

impl Addresses {
    fn typed(&self, carrier: Carrier) -> String {
        match carrier {
            Carrier::Direct => self.direct.clone(),
            Carrier::Invite | Carrier::RelayedInvite => self.invite.clone(),
            Carrier::WebSocket => format!("ws://{}", self.direct),
        }
    }

    pub fn endpoint(&self, carrier: Carrier) -> Result<Arc<dyn Endpoint>> {
        let options = RelayOptions { hub: None, relay_only: carrier == Carrier::RelayedInvite };
        Ok(endpoint_for(&self.typed(carrier), &options)?)
    }

    /// For the `bot` and `join` commands.
    pub fn arguments(&self, carrier: Carrier) -> String {
        self.typed(carrier) + if carrier == Carrier::RelayedInvite { " --relay-only" } else { "" }
    }
}

/// A hub on loopback.
pub struct Hub {
    pub process: Process,
    pub address: String,
}

impl Hub {
    pub fn start(folder: &Path, cores: &str) -> Result<Self> {
        let mut process = Process::start(headless(folder, cores, "hub --bind 127.0.0.1 --port 0")?)?;
        let address = process.wait_for_output("its URL", |output| {
            Some(output.strip_prefix("http://")?.split_once('\n')?.0.to_owned())
        })?;
        Ok(Self { process, address })
    }
}
