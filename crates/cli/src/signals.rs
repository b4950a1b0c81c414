//! The signals that end a server or a hub.

use std::{
    io,
    sync::{Arc, atomic::AtomicBool},
};

use signal_hook::{
    consts::{SIGINT, SIGTERM},
    flag,
};

/// It is set when the process is asked to close.
pub fn close_flag() -> io::Result<Arc<AtomicBool>> {
    let should_close = Arc::new(AtomicBool::new(false));
    for signal in [SIGTERM, SIGINT] {
        flag::register(signal, should_close.clone())?;
    }
    #[cfg(unix)]
    if !ignores_hangup() {
        flag::register(signal_hook::consts::SIGHUP, should_close.clone())?;
    }
    Ok(should_close)
}

/// Under `nohup`, a server is meant to outlast its terminal. Only Linux is asked.
#[cfg(unix)]
fn ignores_hangup() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    ignored.is_some_and(|mask| mask >> (signal_hook::consts::SIGHUP - 1) & 1 == 1)
}
