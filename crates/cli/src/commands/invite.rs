//! A dedicated server's invite.

use std::io::{self, Write};

use anyhow::ensure;
use witch_net::carrier::invite::Relay;
use witch_server::{ConfigFile, DirectConfig, InviteCarrier, InviteConfig, Reach};

use crate::args;

pub struct Choices {
    relay: Relay,
    is_listed: bool,
    relay_only: bool,
    maps_port: bool,
}

impl Choices {
    /// Flags override the file. There are none unless one of the two names a relay.
    pub fn new(args: &args::hub::Invite, file: &ConfigFile) -> anyhow::Result<Option<Self>> {
        let relay =
            |hub: &Option<_>, is_public: bool| hub.clone().map(Relay::Hub).or(is_public.then_some(Relay::Public));
        let relay = relay(&args.hub, args.public_relays).or(relay(&file.hub, file.public_relays == Some(true)));
        let is_listed = args.listed || file.listed == Some(true) && !args.public_relays;
        let relay_only = args.relay_only || file.relay_only == Some(true);
        ensure!(!is_listed || matches!(relay, Some(Relay::Hub(_))), "only a hub lists rooms; name one with --hub URL");
        ensure!(!relay_only || relay.is_some(), "--relay-only needs a relay; add --hub URL or --public-relays");
        let maps_port = !args.no_port_mapping && file.port_mapping != Some(false);
        Ok(relay.map(|relay| Self { relay, is_listed, relay_only, maps_port }))
    }

    pub fn config(self, direct: &DirectConfig) -> InviteConfig {
        let Self { relay, is_listed, relay_only, maps_port } = self;
        InviteConfig {
            relay,
            is_listed,
            relay_only,
            maps_port,
            bind: direct.bind.ip(),
            state_dir: direct.state_dir.clone(),
        }
    }
}

/// Prints the invite once the relay has answered or failed to, so a script can use it at once, and the code once there
/// is one. Then logs each change.
pub fn announce(carrier: &InviteCarrier, mut output: impl Write + Send + 'static) -> io::Result<()> {
    let invite = carrier.invite().clone();
    let changes = carrier.reach_changes().filter(|reach| *reach != Reach::Connecting);
    let follow = move || {
        let mut printed_code = None;
        let mut was_open = None;
        for reach in changes {
            if was_open.is_none() {
                _ = writeln!(output, "invite: {invite}");
            }
            let is_open = matches!(reach, Reach::Open { .. });
            let is_news = was_open.replace(is_open) != Some(is_open);
            match reach {
                Reach::Open { code, link } => {
                    if let Some(code) = code.filter(|&code| printed_code.replace(code) != Some(code)) {
                        _ = writeln!(output, "code: {code}");
                        if let Some(link) = link {
                            _ = writeln!(output, "link: {link}");
                        }
                    }
                    if is_news {
                        tracing::info!("the invite works, through {}", invite.relay);
                    }
                }
                Reach::Unreachable { cause } if is_news => {
                    tracing::warn!("the invite does not work just now, and the server keeps trying: {cause}");
                }
                _ => {}
            }
        }
    };
    std::thread::Builder::new().name("invite".into()).spawn(follow).map(drop)
}
