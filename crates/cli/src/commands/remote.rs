//! `status`, `admin` and `lan`, and the admission client of `join` and `bot`.

use std::{
    io::{self, Write},
    path::Path,
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, ensure};
use serde_json::{Value, json};
use witch_files::printable;
use witch_net::{
    admission::{AdmissionClient, StatusReport},
    carrier::{Endpoint, JoinError, RelayOptions, endpoint_for},
    task::block_on,
};
use witch_protocol::VERSION;

use crate::args;

pub const PASSWORD_VARIABLE: &str = "WITCH_ONE_PASSWORD";
pub const ADMIN_PASSWORD_VARIABLE: &str = "WITCH_ONE_ADMIN_PASSWORD";
const LAN_TIMEOUT: Duration = Duration::from_secs(2);

/// An empty variable is no password.
pub fn password_from(variable: &str) -> Option<String> {
    std::env::var_os(variable).filter(|value| !value.is_empty()).map(|value| value.to_string_lossy().into_owned())
}

pub fn endpoint(args: &args::Remote) -> Result<Arc<dyn Endpoint>, JoinError> {
    endpoint_for(&args.address, &RelayOptions { hub: args.hub.clone(), relay_only: args.relay_only })
}

pub fn client(args: &args::Remote, data_dir: Option<&Path>) -> anyhow::Result<AdmissionClient> {
    let mut client = data_dir
        .map_or_else(|| Ok(AdmissionClient::anonymous()), |folder| AdmissionClient::stored_in(folder.to_owned()))?;
    client.password = password_from(PASSWORD_VARIABLE);
    client.trusts_change = args.trust;
    Ok(client)
}

pub fn status(args: &args::Status, data_dir: Option<&Path>) -> anyhow::Result<()> {
    let StatusReport { mut status, fingerprint, game_port_answers } =
        block_on(client(&args.server, data_dir)?.status(&*endpoint(&args.server)?))?;
    for text in [&mut status.name, &mut status.version, &mut status.map, &mut status.phase]
        .into_iter()
        .chain(&mut status.players)
    {
        *text = printable(text);
    }
    let mut out = io::stdout().lock();
    let written = if args.json {
        let mut object = json!(status);
        object["game_port_answers"] = game_port_answers.into();
        object["fingerprint"] = json!(fingerprint);
        writeln!(out, "{object}")
    } else {
        let rows = [
            ("name", status.name),
            (
                "version",
                if status.version == VERSION {
                    status.version
                } else {
                    format!("{} (you run {VERSION})", status.version)
                },
            ),
            ("map", status.map),
            ("phase", status.phase),
            ("humans", format!("{} of {}", status.humans, status.max_players)),
            ("players", status.players.join(", ")),
            ("password", if status.has_password { "needed" } else { "none" }.into()),
            ("newcomers", if status.locked || status.draining { "not admitted" } else { "admitted" }.into()),
            ("game port", if game_port_answers { "answers" } else { "does not answer" }.into()),
            ("fingerprint", fingerprint.to_string()),
        ];
        rows.into_iter().try_for_each(|(label, value)| writeln!(out, "{label:<13}{value}"))
    };
    ensure!(game_port_answers, "the server answers over TCP but not over UDP, so nobody can join from here");
    Ok(written?)
}

pub fn admin(args: &args::Admin, data_dir: Option<&Path>) -> anyhow::Result<()> {
    let password = password_from(ADMIN_PASSWORD_VARIABLE)
        .with_context(|| format!("set {ADMIN_PASSWORD_VARIABLE} to the server's admin password"))?;
    let client = client(&args.server, data_dir)?;
    let output = block_on(client.admin(&*endpoint(&args.server)?, password, args.command.join(" ")))?;
    for line in output.lines() {
        writeln!(io::stdout(), "{}", printable(line))?;
    }
    Ok(())
}

pub fn lan(args: &args::Lan) -> anyhow::Result<()> {
    let found = block_on(witch_net::carrier::direct::lan::search(LAN_TIMEOUT))
        .map_err(|error| anyhow::anyhow!("cannot search the local network: {error}"))?;
    if args.json {
        let list = found.iter().map(|server| json!({ "name": server.name, "address": server.address }));
        return Ok(writeln!(io::stdout(), "{}", Value::from_iter(list))?);
    }
    if found.is_empty() {
        tracing::info!("no server answered");
    }
    for server in &found {
        writeln!(io::stdout(), "{}  {}", server.address, server.name)?;
    }
    Ok(())
}
