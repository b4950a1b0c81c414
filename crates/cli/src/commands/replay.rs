use std::io::{self, Write};

use witch_replay::Replay;

use crate::args;

pub fn print_log(args: &args::Replay) -> anyhow::Result<()> {
    Ok(io::stdout().write_all(Replay::open(&args.file)?.log.as_bytes())?)
}
