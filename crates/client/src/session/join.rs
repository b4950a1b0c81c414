use std::sync::Arc;

use witch_net::{
    admission::{AdmissionClient, Ticket},
    carrier::{Endpoint, JoinError, RelayOptions, endpoint_for, invite::HubUrl},
};
use witch_protocol::PlayerName;

use super::local_server::LocalServer;
use crate::core::{Options, settings::Settings};

/// Whose server it is, and what the game is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GameKind {
    /// Someone else's.
    Joined,
    /// The player's own, which others may join.
    Hosted,
    /// The player's own, with no stop in the lobby.
    Solo,
    /// Like solo, but it earns nothing and its replay is not kept.
    Playtest,
}

/// All that it takes to join a server, and to get the same seat back.
#[derive(Clone)]
pub struct JoinRequest {
    pub client: AdmissionClient,
    pub server: Arc<dyn Endpoint>,
    pub name: PlayerName,
    pub kind: GameKind,
}

/// A request that the server has granted. `OnEnter(Online)` takes it, and connects.
#[derive(bevy::prelude::Resource)]
pub struct Admitted {
    pub(super) request: JoinRequest,
    pub(super) ticket: Ticket,
    pub(super) server: Option<LocalServer>,
}

impl JoinRequest {
    /// From what the player has pasted or picked, and the hub that a code would belong to.
    pub(crate) fn typed(
        typed: &str,
        hub: Option<HubUrl>,
        settings: &Settings,
        options: &Options,
    ) -> Result<Self, JoinError> {
        let server = endpoint_for(typed, &RelayOptions { hub, relay_only: settings.relay_only })?;
        let mut client =
            options.data_dir.clone().map_or_else(|| Ok(AdmissionClient::anonymous()), AdmissionClient::stored_in)?;
        client.may_rename = true;
        Ok(Self { client, server, name: settings.name.clone(), kind: GameKind::Joined })
    }

    pub async fn send(mut self) -> Result<Box<Admitted>, JoinError> {
        let ticket = self.client.join(&*self.server, &self.name).await?;
        // The player trusted one change of certificate, and not any to come.
        self.client.trusts_change = false;
        Ok(Box::new(Admitted { request: self, ticket, server: None }))
    }
}

/// Joins over the in-process carrier, which answers at once.
pub(super) fn join_own(
    server: LocalServer,
    name: &PlayerName,
    password: Option<String>,
    kind: GameKind,
) -> Result<Box<Admitted>, JoinError> {
    let mut client = AdmissionClient::anonymous();
    client.password = password;
    let request = JoinRequest { client, server: Arc::new(server.endpoint()), name: name.clone(), kind };
    let mut admitted = bevy::tasks::block_on(request.send())?;
    admitted.server = Some(server);
    Ok(admitted)
}
