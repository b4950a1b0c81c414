//! A hub with twenty rooms: waiting, playing directly, and playing through its relay.

use std::{fs, path::Path, thread::sleep, time::Duration};

use anyhow::{Context, Result, ensure};

use super::{
    Target, report,
    server::{ENDLESS_ROUND, other_cores},
};
use crate::{
    carriers::Hub,
    metrics::Metrics,
    process::{Process, Server, every_core, headless, wait_for},
};

const ROOMS: usize = 20;
/// The host is a room's fifth player.
const GUESTS_PER_ROOM: usize = 4;
/// Two cores cannot also run four relayed guests for each room.
const RELAYED_GUESTS_PER_ROOM: usize = 2;
/// A server that sent fewer ticks than this share would flatter the hub.
const LEAST_TICK_SHARE: f64 = 0.97;
const SETTLING: Duration = Duration::from_secs(8);

pub fn run(folder: &Path, span: Duration) -> Result<()> {
    fs::write(folder.join("rules.ron"), ENDLESS_ROUND)?;
    let cases =
        [("waiting", 0, ""), ("direct", GUESTS_PER_ROOM, ""), ("relayed", RELAYED_GUESTS_PER_ROOM, "--relay-only")];
    for (what, guests, guest_flags) in cases {
        let Hub { process: hub, address } = Hub::start(folder, "0")?;
        if guests == 0 {
            report("Hub with no room: memory", hub.memory_mb()?, " MB", Target::None);
        }
        let mut rooms = Vec::new();
        for _ in 0..ROOMS {
            let flags =
                format!("--hub {address} --listed --rules rules.ron --players 5 --min-humans {}", guests.max(1));
            let mut server = Server::start(folder, &other_cores(), &flags)?;
            let code = server
                .process
                .wait_for_output("its code", |output| Some(output.split_once("code: ")?.1.get(..6)?.to_owned()))?;
            let bots = (guests > 0).then(|| {
                Process::start(headless(
                    folder,
                    &every_core(),
                    &format!("bot {code} --hub {address} --count {guests} {guest_flags}"),
                )?)
            });
            let bots = bots.transpose()?;
            wait_for("the guests", || {
                Ok((bots.is_none() || !Metrics::read(&server.metrics)?.is_in("lobby")).then_some(()))
            })?;
            rooms.push((server, bots));
        }
        sleep(SETTLING);

        let read = || {
            anyhow::Ok((Metrics::read(&address)?, Metrics::read(&rooms[0].0.metrics)?, loopback_tcp_bytes(&address)?))
        };
        let before = read()?;
        let cpu = hub.cpu_share(span)?;
        let after = read()?;

        ensure!(after.0.get("hub_connections") == (ROOMS * (1 + guests)) as f64, "someone is not connected");
        let tick_share = after.1.since(&before.1).ticks() / span.as_secs_f64() / f64::from(witch_sim::TICKS_PER_S);
        ensure!(tick_share > LEAST_TICK_SHARE, "this machine cannot keep {ROOMS} rooms playing");
        let kb_per_s = |bytes: f64| bytes / 1000.0 / span.as_secs_f64();
        report(&format!("Hub with {ROOMS} rooms of {guests} guests, {what}"), 100.0 * cpu, "% of a core", Target::None);
        report("Its memory", hub.memory_mb()?, " MB", Target::None);
        report(
            "Payload that it relays",
            kb_per_s(after.0.since(&before.0).get("hub_sent_bytes_total")),
            " kB/s",
            Target::None,
        );
        report("TCP traffic, in and out together, with headers", kb_per_s(after.2 - before.2), " kB/s", Target::None);
    }
    Ok(())
}

/// Counts with nftables, in the benchmark's own network namespace.
fn loopback_tcp_bytes(address: &str) -> Result<f64> {
    let port = address.rsplit(':').next().context("no port")?;
    let script = format!(
        "PATH=$PATH:/usr/sbin:/sbin
        nft list counter hub{port} tcp_bytes 2>/dev/null && exit
        nft 'table hub{port} {{ counter tcp_bytes {{}}; chain count {{ type filter hook output priority 0
            tcp dport {port} counter name tcp_bytes; tcp sport {port} counter name tcp_bytes; }}; }}' && echo bytes 0"
    );
    let output = std::process::Command::new("sh").args(["-c", &script]).output()?;
    let listing = String::from_utf8_lossy(&output.stdout);
    let bytes = listing.split_whitespace().skip_while(|&word| word != "bytes").nth(1);
    Ok(bytes.with_context(|| format!("nft failed: {}", String::from_utf8_lossy(&output.stderr)))?.parse()?)
}
