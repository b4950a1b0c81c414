//! OpenArena's dedicated server, to compare with. It listens on loopback only, and advertises nowhere.

use std::{
    net::UdpSocket,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Result, ensure};

use crate::process::Process;

/// Where Debian's `openarena-server` puts them, under `OPENARENA_ROOT`.
const ENGINE: &str = "usr/lib/ioquake3/ioq3ded";
const FILES: &str = "usr/lib/openarena-server";
const SETTINGS: [(&str, &str); 15] = [
    ("dedicated", "1"),
    ("net_enabled", "1"),
    ("net_ip", "127.0.0.1"),
    ("sv_master1", "\"\""),
    ("sv_master2", "\"\""),
    ("sv_master3", "\"\""),
    ("sv_master4", "\"\""),
    ("sv_master5", "\"\""),
    ("com_basegame", "baseoa"),
    ("vm_game", "0"),
    ("sv_maxclients", "16"),
    ("sv_fps", "30"),
    ("fraglimit", "0"),
    ("timelimit", "0"),
    ("bot_enable", "1"),
];

/// Returns once all its bots are in the game.
pub fn start(folder: &Path, bots: usize) -> Result<Process> {
    let root = PathBuf::from(std::env::var_os("OPENARENA_ROOT").unwrap_or("/".into()));
    ensure!(root.join(ENGINE).exists(), "Debian's `openarena-server` is not unpacked in {}", root.display());
    // OpenArena's command line holds too few commands.
    std::fs::create_dir_all(folder.join("baseoa"))?;
    std::fs::write(folder.join("baseoa/bench.cfg"), "map oa_shine\n".to_owned() + &"addbot Grism 3\n".repeat(bots))?;
    let port = UdpSocket::bind("127.0.0.1:0")?.local_addr()?.port();
    let mut command = Command::new("taskset");
    command
        .args(["--cpu-list", "0"])
        .arg(root.join(ENGINE))
        .args(["+set", "fs_basepath"])
        .arg(root.join(FILES))
        .args(SETTINGS.into_iter().flat_map(|(name, value)| ["+set", name, value]));
    command
        .args(["+set", "net_port", &port.to_string(), "+set", "fs_homepath"])
        .arg(folder)
        .args(["+exec", "bench.cfg"]);
    let mut peer = Process::start(command)?;
    peer.wait_for_output("the peer's bots", |output| (output.matches("ClientBegin").count() >= bots).then_some(()))?;
    Ok(peer)
}
