//! One server plays match after match on short timers. A guest stays throughout on each carrier, and others
//! join, are killed and return on any.

use std::{
    collections::BTreeSet,
    path::Path,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use rand::{RngExt, SeedableRng, rngs::ChaCha12Rng};
use witch_net::{
    admission::AdmissionClient,
    carrier::Endpoint,
    client::{Perception, Session, bot_app},
    headless,
    task::block_on,
};
use witch_sim::Gait;

use crate::{
    carriers::{Addresses, Carrier, Hub},
    metrics::Metrics,
    process::{Process, Server, every_core, game, wait_for},
};

/// A match takes about 19 s, so 120 take the server past the tick at which 16 bits would run out.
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
    #[arg(long, default_value_t = 120, value_parser = clap::value_parser!(u32).range(8..))]
    matches: u32,
    /// Stop after those, though the server has not passed tick 65,536
    #[arg(long)]
    short: bool,
}

/// What a guest who stays has seen.
#[derive(Default)]
struct Report {
    /// By number: the matches in which the guest's witch walked, and those whose recap arrived.
    walked: BTreeSet<u32>,
    finished: BTreeSet<u32>,
    ending: Option<String>,
}

/// A guest who plays on a thread of this process, and vanishes when this is dropped.
struct Resident(Arc<Mutex<Report>>);

impl Resident {
    fn join(server: &dyn Endpoint) -> Result<Self> {
        let ticket = block_on(AdmissionClient::anonymous().join(server, &Default::default()))?;
        let resident = Self(Arc::default());
        let report = Arc::downgrade(&resident.0);
        std::thread::spawn(move || {
            let mut app = bot_app(ticket, Some(1));
            while let Some(resident) = report.upgrade().map(Self) {
                app.update();
                headless::wait(&app);
                let session = app.world().resource::<Session>();
                let mut seen = resident.report();
                let me = app.world().resource::<Perception>().view.as_ref().and_then(|view| view.me);
                if let Some(playing) = &session.playing {
                    seen.walked.extend(me.filter(|me| me.body.gait != Gait::Still).map(|_| playing.number));
                    seen.finished.extend(playing.recap.as_ref().map(|_| playing.number));
                }
                if let Some(ending) = &session.ending {
                    seen.ending = Some(format!("{ending:?}"));
                    return;
                }
            }
        });
        Ok(resident)
    }

    fn report(&self) -> MutexGuard<'_, Report> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Kills some of those who are there, and brings back some who are not, under the names that they had.
fn churn(visitors: &mut [Option<Process>], folder: &Path, server: &Addresses, random: &mut ChaCha12Rng) -> Result<()> {
    for (number, visitor) in visitors.iter_mut().enumerate() {
        if let Some(process) = visitor {
            ensure!(!process.has_ended()?, "a visitor ended by herself:\n{}", process.output()?);
        }
        if random.random_bool(CHURN[usize::from(visitor.is_none())]) {
            let carrier = Carrier::ALL[random.random_range(0..Carrier::ALL.len())];
            let arguments = format!("bot {} --name Visitor{number}", server.arguments(carrier));
            let join = || Process::start(game(folder, &every_core(), &arguments)?);
            *visitor = if visitor.is_some() { None } else { Some(join()?) };
        }
    }
    Ok(())
}

/// Once all have gone, the server must get back to its lobby, and play again for whoever comes next.
fn wake_from_empty(server: &Server, endpoint: &dyn Endpoint) -> Result<()> {
    wait_for("the server to empty", || {
        let metrics = Metrics::read(&server.metrics)?;
        Ok((metrics.get("humans") == 0.0 && metrics.is_in("lobby")).then_some(()))
    })?;
    let newcomer = Resident::join(endpoint)?;
    wait_for("a newcomer's match", || Ok(newcomer.report().finished.first().map(drop)))
}

/// Takes the megabytes of a program's data after each match.
fn check_growth(program: &str, data_mb: &[f64]) -> Result<()> {
    let length = data_mb.len() / 4;
    let [second, last] =
        [1, 3].map(|quarter| data_mb[quarter * length..][..length].iter().sum::<f64>() / length as f64);
    println!("The {program}'s data took {second:.1} MB in the second quarter, and {last:.1} MB in the last.");
    ensure!(last - second < MOST_GROWTH_MB, "the {program}'s memory grew");
    Ok(())
}

pub fn run(args: &Args) -> Result<()> {
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("rules.ron"), RULES)?;
    let hub = Hub::start(folder.path(), &every_core())?;
    let players = Carrier::ALL.len() + VISITORS;
    let flags = format!("--players {players} --rules rules.ron --replays 5 --hub {}", hub.address);
    let mut server = Server::start(folder.path(), &every_core(), &flags)?;
    let invite = server.process.wait_for_output("its invite", |output| {
        Some(output.split_once("invite: ")?.1.split_once('\n')?.0.to_owned())
    })?;
    let addresses = Addresses { direct: server.address.clone(), invite };
    let join = |carrier| Ok((carrier, Resident::join(&*addresses.endpoint(carrier)?)?));
    let residents: Vec<(Carrier, Resident)> = Carrier::ALL.into_iter().map(join).collect::<Result<_>>()?;
    let mut visitors = [const { None }; VISITORS];
    let mut random = ChaCha12Rng::seed_from_u64(1);
    let (mut server_mb, mut hub_mb) = (Vec::new(), Vec::new());
    let mut last_end = Instant::now();
    let mut matches_past_wrap = 0;
    let metrics = loop {
        std::thread::sleep(STEP);
        for process in [&server.process, &hub.process] {
            let log = process.output()?;
            ensure!(process.data_mb().is_ok() && !log.contains("panicked"), "a program failed:\n{log}");
        }
        let log = server.process.output()?;
        for (carrier, resident) in &residents {
            let ending = &resident.report().ending;
            ensure!(ending.is_none(), "the guest who stays on {carrier:?} was cut off: {ending:?}\n{log}");
        }
        ensure!(last_end.elapsed() < STUCK, "no match has ended for {STUCK:?}:\n{log}");
        churn(&mut visitors, folder.path(), &addresses, &mut random)?;
        let metrics = Metrics::read(&server.metrics)?;
        if metrics.get("matches_total") as usize > server_mb.len() {
            let data_mb = server.process.data_mb()?;
            server_mb.push(data_mb);
            hub_mb.push(hub.process.data_mb()?);
            last_end = Instant::now();
            matches_past_wrap += u32::from(metrics.ticks() > WRAP_TICK);
            eprintln!("match {}, tick {}: {data_mb:.1} MB", server_mb.len(), metrics.ticks());
        }
        if server_mb.len() >= args.matches as usize && (args.short || matches_past_wrap >= 5) {
            break metrics;
        }
    };

    let matches = server_mb.len() as u32;
    println!("{matches} matches, {} ticks and {} joins.", metrics.ticks(), metrics.get("joins_total"));
    check_growth("server", &server_mb).and(check_growth("hub", &hub_mb))?;
    for (carrier, resident) in residents {
        let report = resident.report();
        // The first may have begun before she joined, and the recap of the last may still be on its way.
        let missed =
            Vec::from_iter((2..matches).filter(|it| !report.walked.contains(it) || !report.finished.contains(it)));
        ensure!(missed.is_empty(), "the guest who stays on {carrier:?} did not get to play matches {missed:?}");
    }
    drop(visitors);
    wake_from_empty(&server, &*addresses.endpoint(Carrier::Invite)?)?;
    println!("The soak has passed.");
    Ok(())
}
