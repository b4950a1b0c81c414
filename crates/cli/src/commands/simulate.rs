use std::{
    io::{self, Write},
    path::Path,
    time::Instant,
};

use indicatif::ProgressBar;
use serde_json::json;
use witch_balance::{Batch, BotMatch};
use witch_bots::Character;
use witch_replay::{EXTENSION, Player, Recorder};
use witch_sim::{Match, Seat, Setup, seconds, seeds};

use crate::{args, match_log::MatchLog, setup::setup};

pub fn run(args: &args::Simulate, data_dir: Option<&Path>) -> anyhow::Result<()> {
    let setup = setup(&args.game, 0, data_dir)?;
    let mut log = MatchLog::open(&args.logging)?;
    let mut out = log.other_output();
    let batch = Batch::new(args.jobs.unwrap_or(0))?;
    let progress = if args.matches > 1 { ProgressBar::new(args.matches.into()) } else { ProgressBar::hidden() };

    let began = Instant::now();
    let mut simulated_s = 0.0;
    let mut results = Vec::new();
    let matches = (1..=args.matches).zip(seeds(args.game.seed));
    for (number, played) in (1..).zip(batch.play(matches, |(number, seed)| play(args, &setup, number, seed))) {
        let game = played?;
        let length_s = f64::from(game.tick()) / f64::from(witch_sim::TICKS_PER_S);
        simulated_s += length_s;
        progress.suspend(|| log.write(number, &game))?;
        if args.json {
            results.push(
                json!({ "match": number, "seed": game.seed(), "winner": game.winner(), "simulated_s": length_s }),
            );
        } else {
            progress.suspend(|| print_match(&mut out, number, &game))?;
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

fn play(args: &args::Simulate, setup: &Setup, number: u32, seed: u64) -> anyhow::Result<Match> {
    let bots = BotMatch::cast(setup, seed, |_| Character::of_skill(args.game.skill.unwrap_or_default()));
    let Some(folder) = &args.record else { return Ok(bots.play_to_end()) };
    let mut recorder = Recorder::default();
    let game = bots.play_watched(|game| recorder.record(game));
    let players = Seat::all(game.players()).map(|Seat(seat)| Player {
        name: format!("Player {seat}"),
        attire: Vec::new(),
        robe: seat,
        class: seat % 3,
    });
    // With the seed in its name, another run's replay is not lost to it.
    let path = folder.join(format!("match-{number}-seed-{seed}.{EXTENSION}"));
    witch_files::save(&path, &recorder.finish(&game, number, players.collect())?)?;
    Ok(game)
}

fn print_match(out: &mut dyn Write, number: u32, game: &Match) -> io::Result<()> {
    let name = |seat: Seat| format!("player {}", seat.0);
    let clock = |tick| format!("{:>3}:{:02}", seconds(tick) as u32 / 60, seconds(tick) as u32 % 60);
    let map = witch_files::printable(game.map().name());
    writeln!(out, "Match {number}: {} players on {map}, seed {}", game.players(), game.seed())?;
    for fall in game.falls() {
        writeln!(out, "{}  round {:<2}  {} {}", clock(fall.tick), fall.round, name(fall.player), fall.describe(name))?;
    }
    game.winner().map_or(Ok(()), |winner| writeln!(out, "{}  {} wins\n", clock(game.tick()), name(winner)))
}
