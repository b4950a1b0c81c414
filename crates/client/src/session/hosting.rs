//! A game that others can join. Nothing else in the client listens on a socket.

use std::{error::Error, net::SocketAddr};

use bevy::log::{info, warn};
use witch_http::Page;
use witch_net::carrier::{direct::lan, invite::Relay};
use witch_server::{Config, DirectCarrier, DirectConfig, InviteCarrier, InviteConfig, ServerThread, WebConfig};
use witch_sim::Setup;

use super::local_server::LocalServer;
use crate::core::{
    Options,
    settings::{InviteChoice, Settings},
};

pub(super) fn config(setup: Setup, name: String, password: Option<String>, options: &Options) -> Config {
    Config { name, password, has_owner: true, ..Config::public(setup, options.data_dir.as_deref()) }
}

pub(super) fn start(config: Config, settings: &Settings) -> Result<LocalServer, Box<dyn Error>> {
    let page = Page::find(None).inspect_err(|error| warn!("{error}")).unwrap_or_default();
    let direct = DirectConfig {
        bind: SocketAddr::new(settings.hosting.bind.0, settings.hosting.port),
        state_dir: config.state_dir.clone(),
        metrics: None,
        lan: settings.lan,
        web: WebConfig { page, ..WebConfig::default() },
    };
    let thread = ServerThread::spawn(config, |_| Ok(()))?;
    let carrier = DirectCarrier::open(thread.gateway(), &direct)?;
    let address = lan::address_to_share(carrier.address());
    info!("hosting at {address}");
    let mut server = LocalServer::new(thread);
    server.shared_at = Some(address);
    server.has_page = direct.web.page.is_some();
    if let Some(config) = invite_config(settings, &direct) {
        server.invite = Some(InviteCarrier::open(&server.endpoint().0, carrier.certificate(), &config)?);
    }
    server.direct = Some(carrier);
    Ok(server)
}

fn invite_config(settings: &Settings, direct: &DirectConfig) -> Option<InviteConfig> {
    let relay = match settings.hosting.invite {
        InviteChoice::PublicRelays => Relay::Public,
        InviteChoice::Hub => Relay::Hub(settings.hub.clone()?),
        InviteChoice::Ask | InviteChoice::Off => return None,
    };
    Some(InviteConfig {
        relay,
        is_listed: settings.hosting.listed,
        relay_only: settings.relay_only,
        maps_port: settings.hosting.port_mapping,
        bind: direct.bind.ip(),
        state_dir: direct.state_dir.clone(),
    })
}
