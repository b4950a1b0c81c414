//! The dedicated server: with bots, with guests, and with nobody.

use std::{path::Path, thread::sleep, time::Duration};

use anyhow::{Result, ensure};

use super::{Target, peer, report};
use crate::{
    metrics::Metrics,
    process::{Process, Server, every_core, headless, wait_for},
};

const WARM_UP: Duration = Duration::from_secs(10);
/// Everyone plays as in a round, and nobody can go out, so that all stay alive while they are measured.
pub(super) const ENDLESS_ROUND: &str = "(first_intermission_s: 5, survival_base_s: 80000, scent_share: 1, blow_stamina: 999, rock_damage: 0, fire_damage: 0)";

pub(super) fn other_cores() -> String {
    every_core().replacen('0', "1", 1)
}

fn serve(folder: &Path, flags: &str) -> Result<Server> {
    std::fs::write(folder.join("rules.ron"), ENDLESS_ROUND)?;
    Server::start(folder, "0", &format!("--rules rules.ron {flags}"))
}

/// The server must have been in its first survival period all along.
fn measure<T>(server: &Server, span: Duration, meanwhile: impl FnOnce(Duration) -> Result<T>) -> Result<(Metrics, T)> {
    wait_for("the round", || Ok(Metrics::read(&server.metrics)?.is_in("survival").then_some(())))?;
    sleep(WARM_UP / 2);
    let before = Metrics::read(&server.metrics)?;
    let result = meanwhile(span)?;
    let after = Metrics::read(&server.metrics)?;
    ensure!(after.is_in("survival") && after.get("humans") == before.get("humans"), "someone went out or left");
    Ok((after.since(&before), result))
}

pub fn with_bots(folder: &Path, span: Duration) -> Result<()> {
    let peer = peer::start(folder, 15)?;
    sleep(WARM_UP);
    let peer_cpu = peer.cpu_share(span)?;
    let peer_mb = peer.memory_mb()?;
    drop(peer);
    let server = serve(folder, "--players 15 --min-humans 0")?;
    let (_, cpu) = measure(&server, span, |span| server.process.cpu_share(span))?;
    report("OpenArena with 15 bots", 100.0 * peer_cpu, "% of a core", Target::None);
    report("Its memory", peer_mb, " MB", Target::None);
    report("Server with 15 bots alive and nobody connected", 100.0 * cpu, "% of a core", Target::None);
    report("That against OpenArena", cpu / peer_cpu, "×", Target::Under(0.3));
    report("Its memory", server.process.memory_mb()?, " MB", Target::Under(50.0));

    drop(server);

    // Alone, it plays its ticks in batches. For one guest it must wake for each, as the peer always does.
    let server = serve(folder, "--players 15 --min-humans 1")?;
    let _guest = Process::start(headless(folder, &other_cores(), &format!("bot {} --seed 1", server.address))?)?;
    let (_, cpu) = measure(&server, span, |span| server.process.cpu_share(span))?;
    report("Server with 14 bots and a playing guest, against OpenArena", cpu / peer_cpu, "×", Target::Under(0.3));
    report("Its memory", server.process.memory_mb()?, " MB", Target::Under(50.0));
    Ok(())
}

pub fn with_clients(folder: &Path, span: Duration) -> Result<()> {
    let with = |count: usize| {
        let server = serve(folder, &format!("--players {count} --min-humans {count}"))?;
        let bots = format!("bot {} --count {count} --seed 1", server.address);
        let _guests = Process::start(headless(folder, &other_cores(), &bots)?)?;
        let (metrics, _) = measure(&server, span, |span| server.process.cpu_share(span))?;
        anyhow::Ok((metrics, server.process.memory_mb()?))
    };
    let (usual, memory_mb) = with(15)?;
    report("Server with 15 clients: median tick", usual.tick_ms(0.5), " ms", Target::Under(1.2));
    report("99th percentile", usual.tick_ms(0.99), " ms", Target::Under(3.0));
    report("Its memory", memory_mb, " MB", Target::None);
    report("Traffic to each living client", usual.sent_kb_per_s() / 15.0, " kB/s", Target::Under(2.5));
    report(
        "Median tick with 32 clients, against 15",
        with(32)?.0.tick_ms(0.5) / usual.tick_ms(0.5),
        "×",
        Target::Under(4.0),
    );
    Ok(())
}

pub fn empty(folder: &Path, span: Duration) -> Result<()> {
    let server = Server::start(folder, "0", "")?;
    sleep(WARM_UP / 5);
    report("Empty server", 100.0 * server.process.cpu_share(span)?, "% of a core", Target::Under(0.5));
    Ok(())
}
