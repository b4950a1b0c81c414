//! What takes too long to be a test. `scripts/bench`, `scripts/soak` and `scripts/fuzz` run it, on Linux.

mod benchmarks;
mod carriers;
mod fuzz;
mod metrics;
mod process;
mod soak;

use clap::Parser;

#[derive(Parser)]
enum Command {
    /// Measure the rows of docs/performance.md
    Bench(benchmarks::Args),
    /// Have one server play many matches while guests come and go
    Soak(soak::Args),
    /// Feed spoilt files and traffic to their readers
    Fuzz(fuzz::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Bench(args) => benchmarks::run(&args),
        Command::Soak(args) => soak::run(&args),
        Command::Fuzz(args) => fuzz::run(&args),
    }
}
