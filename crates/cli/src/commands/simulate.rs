use std::{
    io::{self, Write},
    path::Path,
    time::Instant,
};

use indicatif::ProgressBar;
use serde_json::json;
use witch_balance::Batch;
use witch_sim::{Match, Seat, seconds, seeds};

use crate::{args, match_log::MatchLog, setup::setup};

pub fn run(args: &args::Simulate, data_dir: Option<&Path>) -> anyhow::Result<()> {
    let setup = setup(&args.game, 0, data_dir)?;
    let mut log = MatchLog::create(args.game.log.as_deref())?;
    let mut out = log.other_output();
    let batch = Batch::new(args.jobs.unwrap_or(0))?;
    let progress = if args.matches > 1 { ProgressBar::new(args.matches.into()) } else { ProgressBar::hidden() };

    let began = Instant::now();
    let (mut simulated_s, mut results) = (0.0, Vec::new());
    for (number, game) in (1..).zip(batch.play(&setup, seeds(args.game.seed).take(args.matches as usize))) {
        let length_s = f64::from(game.tick()) / f64::from(witch_sim::TICKS_PER_S);
        simulated_s += length_s;
        progress.suspend(|| log.write(number, &game))?;
        if args.json {
            results.push(
                json!({ "match": number, "seed": game.seed(), "winner": game.winner(), "simulated_s": length_s }),
            );
        } else {
            progress.suspend(|| tell(&mut out, number, &game))?;
        }
        progress.inc(1);
    }
    progress.finish_and_clear();

    let wall_s = began.elapsed().as_secs_f64();
    if args.json {
        writeln!(
            out,
            "{}",
            json!({ "matches": args.matches, "simulated_s": simulated_s, "wall_s": wall_s, "results": results })
        )?;
    } else {
        // On standard error, so that one seed always gives the same standard output.
        writeln!(
            io::stderr(),
            "Simulated {simulated_s:.0} s in {wall_s:.2} s: {:.0}× real time.",
            simulated_s / wall_s
        )?;
    }
    Ok(())
}

fn tell(out: &mut dyn Write, number: u32, game: &Match) -> io::Result<()> {
    let name = |seat: Seat| format!("player {}", seat.0);
    let clock = |tick| format!("{:>3}:{:02}", seconds(tick) as u32 / 60, seconds(tick) as u32 % 60);
    let map = witch_files::printable(game.map().name());
    writeln!(out, "Match {number}: {} players on {map}, seed {}", game.players(), game.seed())?;
    for fall in game.falls() {
        writeln!(out, "{}  round {:<2}  {} {}", clock(fall.tick), fall.round, name(fall.player), fall.describe(name))?;
    }
    game.winner().map_or(Ok(()), |winner| writeln!(out, "{}  {} wins\n", clock(game.tick()), name(winner)))
}
