//! The `balance` commands.

use std::{num::NonZeroU32, path::PathBuf};

use clap::Subcommand;
use witch_sim::{MAX_PLAYERS, MIN_PLAYERS};

use super::{Game, count};

#[derive(Subcommand)]
pub enum Command {
    /// Play batches of bot matches, and report how they went against the targets
    #[command(mut_arg("players", |players| players.help("Only this party size [default: 5, 10 and 15]")))]
    Match(Box<Matches>),
    /// Work out each weapon's exact chance in the limbo duel
    Duel(Duel),
    /// Play whole careers on the game's rewards, and report how long they take
    Career(Career),
}

#[derive(clap::Args)]
pub struct Career {
    /// Find the experience curve that takes `--hours`, and report on that one
    #[arg(long)]
    pub fit: bool,
    /// The median career to fit the curve to
    #[arg(long, value_name = "H", default_value_t = 42.0, requires = "fit", value_parser = hours)]
    pub hours: f64,
    /// How many careers
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    pub careers: u32,
    /// How many bot matches of each party size they draw on
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    pub matches: u32,
    /// The first of the seeds [default: one from the system]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// A file that changes what is assumed about a player
    #[arg(long, value_name = "FILE")]
    pub assumptions: Option<PathBuf>,
    /// Print the default assumptions, as a file to start from, and exit
    #[arg(long)]
    pub print_assumptions: bool,
    #[command(flatten)]
    pub report: Report,
}

fn hours(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|hours| (2.0..=1000.0).contains(hours)).ok_or("write a number from 2 to 1000")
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
    /// The sizes of party to study, where `--players` names none
    #[arg(long, value_name = "N,N,...", value_delimiter = ',', value_parser = count(MIN_PLAYERS, MAX_PLAYERS), default_values_t = witch_balance::career::PARTIES, conflicts_with = "players")]
    pub parties: Vec<usize>,
    /// Play the same seeds under these rules too, and set the two side by side
    #[arg(long, value_name = "RULES")]
    pub compare: Option<PathBuf>,
    /// A file that changes what the bots assume
    #[arg(long, value_name = "FILE")]
    pub assumptions: Option<PathBuf>,
    /// Print the default assumptions, as a file to start from, and exit
    #[arg(long)]
    pub print_assumptions: bool,
    /// Leave out the batches with a baseline bot, and those of whole evenings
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
