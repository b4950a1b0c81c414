//! The longest frame while scenery is built: the real window follows a witch who runs across the standard map.

use std::{
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, ensure};
use bevy::prelude::*;
use witch_files::Source;
use witch_server::{Config, DirectCarrier, DirectConfig, Director, GameServer, Script};
use witch_sim::{Intent, Match, Pace, Pose, Rules, Seat, Setup, Staged, Staging, ticks};

use super::{
    Target, report,
    window::{Display, LOW},
};
use crate::process::{every_core, game};

/// No director moves a guest's witch, so the guest goes out at once, and follows the others as a familiar.
const RULES: &str = "(first_intermission_s: 0.1, survival_base_s: 0.1, survival_spread_s: 0, intermission_s: 80000, \
    run_stamina_per_s: 0, mist: false, crystal: false)";
const PLAYERS: u8 = 4;
/// The window has shown the guest's fall by then.
const START_S: f32 = 15.0;
const TIMEOUT: Duration = Duration::from_secs(180);
const REACHED_M: f32 = 0.5;

/// For each seat, the points that she has yet to reach, last first.
struct Runners(Vec<Vec<Vec2>>);

impl Director for Runners {
    fn intent(&mut self, game: &Match, seat: Seat) -> Intent {
        let (at, path) = (game.place_of(seat), &mut self.0[seat.index()]);
        path.pop_if(|next| next.distance(at) < REACHED_M);
        // A second apart, so that they do not jostle.
        let Some(next) = path.last().filter(|_| game.tick() > ticks(START_S + f32::from(seat.0))) else {
            return default();
        };
        let heading = (*next - at).normalize_or_zero();
        Intent { heading, face: Some(heading.to_angle()), pace: Pace::Run, ..default() }
    }
}

pub fn run(folder: &Path) -> Result<()> {
    let map = Arc::new(witch_map::load("standard", None).map_err(|error| anyhow!("{error:?}"))?.map);
    let spawns = map.contents().spawn_points.iter().copied();
    let corners = [Vec2::ZERO, map.size()].map(|corner| spawns.clone().min_by_key(|at| at.distance(corner) as u32));
    let [Some(from), Some(to)] = corners else { anyhow::bail!("the map has no spawn points") };
    let mut path = map.path(from, to).context("no path crosses the map")?;
    path.reverse();

    let setup = Setup::new(map, Rules::parse(&Source::new("crossing", RULES))?.into(), PLAYERS.into())?;
    let witches =
        (0..PLAYERS).map(|seat| Staged::at(Pose { at: from + Vec2::from_angle(seat.into()) * 0.6, facing: 0.0 }));
    let script = Script {
        staging: Staging { witches: witches.collect(), draws: vec![Seat(0)], ..default() },
        director: Arc::new(move || Box::new(Runners(vec![path.clone(); PLAYERS.into()]))),
    };
    let mut server = GameServer::start(Config { script: Some(script), ..Config::private(setup) })?;
    let carrier = DirectCarrier::open(server.gateway(), &DirectConfig::loopback())?;
    let display = Display::start()?;
    let arguments = format!("join {} --autopilot --log-fps {LOW}", carrier.address());
    let window = display.open(game(folder, &every_core(), &arguments)?)?;

    let began = Instant::now();
    let mut serve_until = |what: &str, holds: &dyn Fn(&Match) -> bool| {
        while !server.game().is_some_and(holds) {
            ensure!(began.elapsed() < TIMEOUT, "gave up waiting for {what}:\n{}", window.output()?);
            server.serve();
        }
        Ok(frame_times(&window.output()?))
    };
    let before = serve_until("the start", &|game| game.tick() > ticks(START_S))?;
    let have_arrived = |game: &Match| (1..PLAYERS).all(|seat| game.place_of(Seat(seat)).distance(to) < 4.0);
    let mut periods = serve_until("the far corner", &have_arrived)?.split_off(before.len());
    periods.sort_by(|one, other| one.0.total_cmp(&other.0));
    let (median_ms, _) = periods.get(periods.len() / 2).context("no frames")?;
    let longest_ms = periods.iter().map(|&(_, longest)| longest).fold(0.0, f64::max);
    report("The longest frame while crossing the standard map", longest_ms, " ms", Target::None);
    report("That against the median", longest_ms / median_ms, "×", Target::Under(3.0));
    Ok(())
}

/// The median and the longest frame of each period that the window has logged, in ms.
fn frame_times(log: &str) -> Vec<(f64, f64)> {
    let times = log.lines().filter_map(|line| {
        line.split_once("the median frame took ")?.1.strip_suffix(" ms")?.split_once(" ms, and the longest ")
    });
    times.filter_map(|(median, longest)| Some((median.parse().ok()?, longest.parse().ok()?))).collect()
}
