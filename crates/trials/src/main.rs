//! What takes too long to be a test. `scripts/bench`, `scripts/soak` and `scripts/fuzz` run it, on Linux.

mod bench;
mod fuzz;
mod metrics;
mod process;
mod soak;

use clap::Parser;

#[derive(Parser)]
enum Trial {
    /// Measure the rows of docs/performance.md
    Bench(bench::Args),
    /// Have one server play many matches while guests come and go
    Soak(soak::Args),
    /// Feed spoilt files and traffic to their readers
    Fuzz(fuzz::Args),
}

fn main() -> anyhow::Result<()> {
    match Trial::parse() {
        Trial::Bench(args) => bench::run(&args),
        Trial::Soak(args) => soak::run(&args),
        Trial::Fuzz(args) => fuzz::run(&args),
    }
}
