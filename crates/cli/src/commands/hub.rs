//! `hub` and `rooms`.

use std::{
    io::{self, Write},
    net::{Ipv6Addr, SocketAddr},
    sync::atomic::Ordering,
    time::Duration,
};

use witch_http::Page;
use witch_hub::{Hub, HubConfig, Limits};
use witch_net::{
    carrier::{direct::lan, invite::HubClient},
    task::block_on,
};
use witch_protocol::{VERSION, hub::ListedRoom};

use crate::{args::hub as args, signals};

const SIGNAL_POLL: Duration = Duration::from_millis(200);

pub fn run(args: &args::Hub) -> anyhow::Result<()> {
    let should_close = signals::close_flag()?;
    let hub = Hub::start(&HubConfig {
        bind: SocketAddr::new(args.bind.map_or(Ipv6Addr::UNSPECIFIED.into(), |bind| bind.0), args.port),
        udp_port: args.udp_port,
        certificate: args.web.certificate(),
        page: Page::find(args.web.web.as_deref())?,
        metrics: args.metrics.map(|bind| bind.0),
        trusted_proxies: args.web.trusted_proxy.clone(),
        limits: Limits {
            rooms: args.max_rooms,
            rooms_per_address: args.max_rooms_per_address,
            connections: args.max_connections,
            connections_per_address: args.max_connections_per_address,
            kilobytes_per_s: args.max_rate,
        },
    })?;
    let scheme = if args.web.cert.is_some() { "https" } else { "http" };
    writeln!(io::stdout(), "{scheme}://{}", lan::address_to_share(hub.address))?;
    if args.metrics.is_some() {
        tracing::info!("metrics are at http://{}/metrics", hub.metrics_address);
    }
    while !should_close.load(Ordering::Relaxed) {
        std::thread::sleep(SIGNAL_POLL);
    }
    drop(hub);
    tracing::info!("the hub has closed");
    Ok(())
}

pub fn rooms(args: &args::Rooms) -> anyhow::Result<()> {
    let rooms = block_on(HubClient::list_rooms(args.hub.clone()))?;
    if args.json {
        return Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&rooms)?)?);
    }
    if rooms.is_empty() {
        tracing::info!("no room is listed");
    }
    for ListedRoom { code, details } in rooms {
        let door = match () {
            _ if details.version != VERSION => "other version",
            _ if details.locked => "locked",
            _ if details.has_password => "password",
            _ => "open",
        };
        let humans = format!("{} of {}", details.humans, details.max_players);
        writeln!(io::stdout(), "{code}  {humans:<8}  {:<12}  {door:<13}  {}", details.phase, details.name)?;
    }
    Ok(())
}
