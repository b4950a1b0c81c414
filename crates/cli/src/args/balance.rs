//! The `balance` commands.

use std::{num::NonZeroU32, path::PathBuf};

use clap::Subcommand;

use super::{Game, count};

#[derive(Subcommand)]
pub enum Command {
    /// Play batches of bot matches, and report how they went against the targets
    #[command(mut_arg("players", |players| players.help("Only this party size [default: 5, 10 and 15]")))]
    Match(Box<Matches>),
    /// Work out each weapon's exact chance in the limbo duel
    Duel(Duel),
}

#[derive(clap::Args)]
pub struct Duel {
    /// The level whose attacks to show
    #[arg(long, value_name = "N", default_value = "1")]
    pub level: NonZeroU32,
    /// Print one JSON object, from each weapon to its chance
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct Matches {
    /// How many matches in each batch
    #[arg(long, value_name = "N", default_value_t = 50, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub matches: u32,
    /// Play the same seeds under these rules too, and set the two side by side
    #[arg(long, value_name = "RULES")]
    pub compare: Option<PathBuf>,
    /// A file that changes what the bots assume
    #[arg(long, value_name = "FILE")]
    pub assumptions: Option<PathBuf>,
    /// Print the default assumptions, as a file to start from, and exit
    #[arg(long)]
    pub print_assumptions: bool,
    /// Leave out the batches with a statue or a berserker
    #[arg(long)]
    pub no_baselines: bool,
    /// Leave out the batch in which the assumptions vary
    #[arg(long)]
    pub no_sensitivity: bool,
    #[command(flatten)]
    pub game: Game,
    #[command(flatten)]
    pub report: Report,
}

/// What every study takes.
#[derive(clap::Args)]
pub struct Report {
    /// How many matches at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = count(1, 1024))]
    pub jobs: Option<usize>,
    /// Also write a report with charts, as one file
    #[arg(long, value_name = "F")]
    pub html: Option<PathBuf>,
    /// Print one JSON object and not text
    #[arg(long)]
    pub json: bool,
}
