//! The real window under Xvfb, with its server on the same cores.

use std::{
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};

use super::{Target, report};
use crate::process::{Process, every_core, game};

const LOW: &str = "--quality low --size 960x540";

/// The logged rates, each over 5 s, from the slowest. The first takes in the start-up, and is left out.
fn frame_rates(window: &Process) -> Result<Vec<f64>> {
    let output = window.output()?;
    let rates = output.lines().filter_map(|line| line.strip_suffix(" frames/s")?.rsplit(' ').next()?.parse().ok());
    let mut rates: Vec<f64> = rates.skip(1).collect();
    rates.sort_by(f64::total_cmp);
    Ok(rates)
}

pub fn run(folder: &Path, span: Duration) -> Result<()> {
    let mut xvfb = Command::new("Xvfb");
    xvfb.args("-displayfd 1 -nolisten tcp -noreset -screen 0 960x540x24".split(' '));
    let mut xvfb = Process::start(xvfb)?;
    let number: u32 =
        xvfb.wait_for_output("its display", |output| output.lines().find_map(|line| line.parse().ok()))?;
    let open = |arguments: &str| {
        let mut command = game(folder, &every_core(), arguments)?;
        command.env("DISPLAY", format!(":{number}")).env_remove("WAYLAND_DISPLAY");
        Process::start(command)
    };
    let median =
        |window: &Process| frame_rates(window).and_then(|it| it.get(it.len() / 2).copied().context("no frames"));

    let launched = Instant::now();
    let mut window = open(&format!("play --autopilot --players 15 --seed 1 --log-fps {LOW}"))?;
    window.wait_for_output("the match", |output| output.contains("her witch is on screen").then_some(()))?;
    report("From launch to her witch on screen", launched.elapsed().as_secs_f64(), " s", Target::Under(5.0));
    std::thread::sleep(span);
    report("The window in a match of 15", median(&window)?, " frames/s", Target::AtLeast(25.0));
    drop(window);

    let window =
        open(&format!("map photo standard --area hamlet --at -1,5 --facing 100 --hud --wait 600 -o a.png {LOW}"))?;
    std::thread::sleep(span / 3 + Duration::from_secs(10));
    report("The window in the densest block, `hamlet`", median(&window)?, " frames/s", Target::AtLeast(25.0));
    Ok(())
}
