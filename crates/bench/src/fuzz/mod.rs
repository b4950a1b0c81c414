//! Spoils files and traffic at random, and keeps what makes their readers panic or crawl.

mod files;
mod models;
mod spoil;
mod voice;
mod wire;

use std::{path::PathBuf, time::Duration};

use anyhow::{Result, ensure};
use clap::ValueEnum;
use witch_net::lightyear_internals::Sender;

use self::files::Kind;

const SLOW: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Args {
    /// Only these [default: all]
    targets: Vec<Target>,
    /// How long to spend on each
    #[arg(long, default_value_t = 300)]
    seconds: u64,
    /// That of the first case
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Where to keep the cases that fail. A file that ends the process, or never ends, is left there too
    #[arg(long, default_value = "fuzz-cases")]
    keep: PathBuf,
}

#[derive(Debug, Clone, Copy, PartialEq, ValueEnum)]
enum Target {
    Block,
    Map,
    /// The glTF that `map import` reads
    Model,
    Replay,
    /// The frames of voice that a listener decodes
    Voice,
    /// What guests send to a server
    Server,
    /// What a server sends to its guests
    Client,
}

#[derive(Default)]
struct Tally {
    cases: u32,
    /// The cases that got past the first reader, and were put to use.
    accepted: u32,
    failures: u32,
}

pub fn run(args: &Args) -> Result<()> {
    let span = Duration::from_secs(args.seconds);
    let mut failed = false;
    std::fs::create_dir_all(&args.keep)?;
    for target in Target::value_variants().iter().filter(|it| args.targets.is_empty() || args.targets.contains(it)) {
        let Tally { cases, accepted, failures } = match target {
            Target::Block => files::run(Kind::Block, span, args.seed, &args.keep),
            Target::Map => files::run(Kind::Map, span, args.seed, &args.keep),
            Target::Model => files::run(Kind::Model, span, args.seed, &args.keep),
            Target::Replay => files::run(Kind::Replay, span, args.seed, &args.keep),
            Target::Voice => Ok(voice::run(span, args.seed)),
            Target::Server => wire::run(Sender::Client, span, args.seed, &args.keep),
            Target::Client => wire::run(Sender::Server, span, args.seed, &args.keep),
        }?;
        println!("{target:?}: {cases} cases, of which {accepted} were accepted and {failures} failed");
        failed |= failures > 0;
    }
    ensure!(!failed, "the cases that failed are named above, or kept in {}", args.keep.display());
    Ok(())
}
