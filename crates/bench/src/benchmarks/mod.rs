//! The rows of `docs/performance.md`. A server runs on the first core, and its guests on the others.

mod crossing;
mod crowd;
mod hub;
mod peer;
mod server;
mod voice;
mod window;

use std::{path::Path, time::Duration};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;

use crate::process::{Process, headless};

#[derive(clap::Args)]
pub struct Args {
    /// Only these [default: all]
    rows: Vec<Row>,
    /// How long each is measured for
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u64).range(10..=3600))]
    seconds: u64,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Row {
    Bots,
    Clients,
    Crossing,
    Crowd,
    Empty,
    Hub,
    Simulate,
    Voice,
    Window,
}

enum Target {
    Under(f64),
    AtLeast(f64),
    None,
}

/// Prints a row of a Markdown table. A missed target is no failure of the run.
fn report(what: &str, value: f64, unit: &str, target: Target) {
    let verdict = |is_met: bool| if is_met { "met" } else { "MISSED" };
    let target = match target {
        Target::Under(most) => format!("Under {most}{unit}: {}", verdict(value < most)),
        Target::AtLeast(least) => format!("{least}{unit}: {}", verdict(value >= least)),
        Target::None => String::new(),
    };
    let decimals = if value < 10.0 { 2 } else { usize::from(value < 100.0) };
    println!("| {what} | {value:.decimals$}{unit} | {target} |");
}

pub fn run(args: &Args) -> Result<()> {
    ensure!(std::thread::available_parallelism()?.get() > 1, "the benchmarks need two cores");
    println!("| Work | Result | Target |\n|---|---|---|");
    for row in Row::value_variants().iter().filter(|row| args.rows.is_empty() || args.rows.contains(row)) {
        let folder = tempfile::tempdir()?;
        let span = Duration::from_secs(args.seconds);
        match row {
            Row::Bots => server::with_bots(folder.path(), span),
            Row::Clients => server::with_clients(folder.path(), span),
            Row::Crossing => crossing::run(folder.path()),
            Row::Crowd => crowd::run(span / 3),
            Row::Empty => server::empty(folder.path(), span / 3),
            Row::Hub => hub::run(folder.path(), span / 2),
            Row::Simulate => simulate(folder.path()),
            Row::Voice => voice::run(folder.path(), span),
            Row::Window => window::run(folder.path(), span),
        }?;
    }
    Ok(())
}

fn simulate(folder: &Path) -> Result<()> {
    let mut run =
        Process::start(headless(folder, "0", "simulate --players 15 --matches 10 --jobs 1 --seed 1 --json")?)?;
    let result: serde_json::Value =
        run.wait_for_output("its result", |output| output.lines().find_map(|line| serde_json::from_str(line).ok()))?;
    let [simulated_s, wall_s] = ["simulated_s", "wall_s"].map(|field| result[field].as_f64().context(field));
    report("`simulate`, 15 bots on one core", simulated_s? / wall_s?, "× real time", Target::AtLeast(300.0));
    Ok(())
}
