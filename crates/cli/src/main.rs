//! The `witch-one` binary: arguments and wiring only.

mod args;
mod commands;
mod crash;
mod match_log;
mod setup;
mod signals;

use std::{
    error::Error,
    io::{self, IsTerminal, Write},
    process::ExitCode,
};

use tracing_appender::non_blocking::NonBlockingBuilder;
use tracing_subscriber::EnvFilter;

/// The engine's own messages are for its developers; `RUST_LOG` shows them.
const DEFAULT_LOG_FILTER: &str =
    "error,lightyear=off,iroh=off,noq=off,netwatch=off,portmapper=off,rustls=off,witch=info";
const MAX_WAITING_LINES: usize = 4096;

fn main() -> ExitCode {
    let args = args::Args::from_command_line();
    if let Some(data_dir) = args.data_dir() {
        crash::report_panics(data_dir);
    }
    // A terminal that is paused must not stop a server, so a thread of its own writes the log. It drops what cannot wait.
    let (log, flusher) = NonBlockingBuilder::default().buffered_lines_limit(MAX_WAITING_LINES).finish(io::stderr());
    tracing_subscriber::fmt()
        .with_env_filter(EnvFilter::try_from_default_env().unwrap_or_else(|_| DEFAULT_LOG_FILTER.into()))
        .with_writer(log)
        .with_ansi(cfg!(unix) && io::stderr().is_terminal())
        .with_target(false)
        .log_internal_errors(false)
        .init();
    let result = commands::run(args);
    witch_net::carrier::runtime::wait_for_goodbyes();
    drop(flusher);
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            _ = writeln!(io::stderr(), "error: {}", report(&error));
            ExitCode::FAILURE
        }
    }
}

/// One line, and under it the line of a file that is at fault.
fn report(error: &anyhow::Error) -> String {
    let error: &dyn Error = error.as_ref();
    let [plain, with_excerpt] = [format!("{error}"), format!("{error:#}")];
    // Only a `FileError` prints differently, and it makes each of its lines safe itself.
    if plain == with_excerpt { witch_files::printable(&plain) } else { with_excerpt }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
