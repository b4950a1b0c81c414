//! One server plays match after match on short timers. One guest stays throughout, and others join, are killed and return.

use std::{
    collections::BTreeSet,
    path::Path,
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use rand::{RngExt, SeedableRng, rngs::ChaCha12Rng};
use witch_net::{
    admission::AdmissionClient,
    carrier::direct::DirectEndpoint,
    client::{Perception, Session, bot_app},
    headless,
    task::block_on,
};
use witch_sim::Gait;

use crate::{
    metrics::Metrics,
    process::{Process, Server, every_core, game, wait_for},
};

/// A match takes about 11 s, so 200 take the server past the tick at which 16 bits would run out.
const RULES: &str = "(first_intermission_s: 2, intermission_s: 0.5, survival_base_s: 1.2, survival_spread_s: 0)";
const WRAP_TICK: f64 = 65_536.0;
/// Nobody has longer to load a map or to time out, with a match to spare.
const STUCK: Duration = Duration::from_secs(60);
const STEP: Duration = Duration::from_millis(500);
const VISITORS: usize = 4;
/// In each step, the chance that a visitor who is there is killed, and that one who is away returns.
const CHURN: [f64; 2] = [0.02, 0.1];
/// The last quarter may use this much more than the second, by when every cache has filled.
const MOST_GROWTH_MB: f64 = 2.0;

#[derive(clap::Args)]
pub struct Args {
    /// At least so many matches
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(8..))]
    matches: u32,
    /// Stop after those, though the server has not passed tick 65,536
    #[arg(long)]
    short: bool,
}

/// What the guest who stays has seen.
#[derive(Default)]
struct ResidentReport {
    /// By number: the matches in which the guest's witch walked, and those whose recap arrived.
    walked: BTreeSet<u32>,
    finished: BTreeSet<u32>,
    ending: Option<String>,
    should_stop: bool,
}

fn spawn_resident(address: &str) -> Result<Arc<Mutex<ResidentReport>>> {
    let ticket = block_on(AdmissionClient::anonymous().join(&DirectEndpoint::new(address), &Default::default()))?;
    let seen = Arc::<Mutex<ResidentReport>>::default();
    let report = seen.clone();
    std::thread::spawn(move || {
        let mut app = bot_app(ticket, Some(1));
        loop {
            app.update();
            headless::wait(&app);
            let session = app.world().resource::<Session>();
            let mut seen = report.lock().unwrap_or_else(PoisonError::into_inner);
            let me = app.world().resource::<Perception>().view.as_ref().and_then(|view| view.me);
            if let Some(playing) = &session.playing {
                seen.walked.extend(me.filter(|me| me.body.gait != Gait::Still).map(|_| playing.number));
                seen.finished.extend(playing.recap.as_ref().map(|_| playing.number));
            }
            if seen.should_stop {
                return;
            }
            if let Some(ending) = &session.ending {
                seen.ending = Some(format!("{ending:?}"));
                return;
            }
        }
    });
    Ok(seen)
}

/// Kills some of those who are there, and brings back some who are not, under the names that they had.
fn churn(visitors: &mut [Option<Process>], folder: &Path, address: &str, random: &mut ChaCha12Rng) -> Result<()> {
    for (number, visitor) in visitors.iter_mut().enumerate() {
        if let Some(process) = visitor {
            ensure!(!process.has_ended()?, "a visitor ended by herself:\n{}", process.output()?);
        }
        if random.random_bool(CHURN[usize::from(visitor.is_none())]) {
            let join =
                || Process::start(game(folder, &every_core(), &format!("bot {address} --name Visitor{number}"))?);
            *visitor = if visitor.is_some() { None } else { Some(join()?) };
        }
    }
    Ok(())
}

/// Once all have gone, the server must get back to its lobby, and play again for whoever comes next.
fn wake_from_empty(server: &Server) -> Result<()> {
    wait_for("the server to empty", || {
        let metrics = Metrics::read(&server.metrics)?;
        Ok((metrics.get("humans") == 0.0 && metrics.is_in("lobby")).then_some(()))
    })?;
    let newcomer = spawn_resident(&server.address)?;
    wait_for("a newcomer's match", || {
        Ok(newcomer.lock().unwrap_or_else(PoisonError::into_inner).finished.first().map(drop))
    })
}

pub fn run(args: &Args) -> Result<()> {
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("rules.ron"), RULES)?;
    let mut server = Server::start(folder.path(), &every_core(), "--players 5 --rules rules.ron --replays 5")?;
    let resident = spawn_resident(&server.address)?;
    let mut visitors = [const { None }; VISITORS];
    let mut random = ChaCha12Rng::seed_from_u64(1);
    let mut data_mb = Vec::new();
    let mut last_end = Instant::now();
    let mut matches_past_wrap = 0;
    let metrics = loop {
        std::thread::sleep(STEP);
        let log = server.process.output()?;
        ensure!(!server.process.has_ended()? && !log.contains("panicked"), "the server failed:\n{log}");
        let ending = resident.lock().unwrap_or_else(PoisonError::into_inner).ending.clone();
        ensure!(ending.is_none(), "the guest who stays was cut off: {ending:?}\n{log}");
        ensure!(last_end.elapsed() < STUCK, "no match has ended for {STUCK:?}:\n{log}");
        churn(&mut visitors, folder.path(), &server.address, &mut random)?;
        let metrics = Metrics::read(&server.metrics)?;
        if metrics.get("matches_total") as usize > data_mb.len() {
            data_mb.push(server.process.data_mb()?);
            last_end = Instant::now();
            matches_past_wrap += u32::from(metrics.ticks() > WRAP_TICK);
            eprintln!("match {}, tick {}: {:.1} MB", data_mb.len(), metrics.ticks(), server.process.data_mb()?);
        }
        if data_mb.len() >= args.matches as usize && (args.short || matches_past_wrap >= 5) {
            break metrics;
        }
    };

    let matches = data_mb.len();
    let mut report = resident.lock().unwrap_or_else(PoisonError::into_inner);
    let mean_of =
        |quarter: usize| data_mb[quarter * (matches / 4)..][..matches / 4].iter().sum::<f64>() / (matches / 4) as f64;
    println!(
        "{matches} matches, {} ticks and {} joins. Its data took {:.1} MB in the second quarter, and {:.1} MB in the last.",
        metrics.ticks(),
        metrics.get("joins_total"),
        mean_of(1),
        mean_of(3)
    );
    // The recap of the last may still be on its way.
    let missed: Vec<u32> =
        (1..matches as u32).filter(|it| !report.walked.contains(it) || !report.finished.contains(it)).collect();
    ensure!(missed.is_empty(), "the guest who stays did not get to play matches {missed:?}");
    ensure!(mean_of(3) - mean_of(1) < MOST_GROWTH_MB, "memory grew");
    report.should_stop = true;
    drop((report, visitors));
    wake_from_empty(&server)?;
    println!("The soak has passed.");
    Ok(())
}
