//! The real window under Xvfb, with its server on the same cores.

use std::{
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};

use super::{Target, report};
use crate::process::{Process, every_core, game};

pub const LOW: &str = "--quality low --size 1280x720";

/// Of the logged rates, each over 5 s. The first takes in the start-up, and is left out.
pub fn median_frame_rate(window: &Process) -> Result<f64> {
    let output = window.output()?;
    let rates = output.lines().filter_map(|line| line.strip_suffix(" frames/s")?.rsplit(' ').next()?.parse().ok());
    let mut rates: Vec<f64> = rates.skip(1).collect();
    rates.sort_by(f64::total_cmp);
    rates.get(rates.len() / 2).copied().context("no frames")
}

pub struct Display {
    name: String,
    _server: Process,
}

impl Display {
    pub fn start() -> Result<Self> {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args("-displayfd 1 -nolisten tcp -noreset -screen 0 1280x720x24".split(' '));
        let mut xvfb = Process::start(xvfb)?;
        let number: u32 =
            xvfb.wait_for_output("its display", |output| output.lines().find_map(|line| line.parse().ok()))?;
        Ok(Self { name: format!(":{number}"), _server: xvfb })
    }

    pub fn open(&self, mut command: Command) -> Result<Process> {
        command.env("DISPLAY", &self.name).env_remove("WAYLAND_DISPLAY");
        Process::start(command)
    }

    pub fn xdotool(&self, arguments: &str) -> Result<()> {
        let status = Command::new("xdotool").args(arguments.split(' ')).env("DISPLAY", &self.name).status()?;
        ensure!(status.success(), "xdotool {arguments} failed");
        Ok(())
    }
}

pub fn run(folder: &Path, span: Duration) -> Result<()> {
    let display = Display::start()?;
    let arguments = format!("play --autopilot --players 15 --seed 1 --log-fps {LOW}");

    let launched = Instant::now();
    let mut window = display.open(game(folder, &every_core(), &arguments)?)?;
    window.wait_for_output("the match", |output| output.contains("her witch is on screen").then_some(()))?;
    report("From launch to her witch on screen", launched.elapsed().as_secs_f64(), " s", Target::Under(5.0));
    std::thread::sleep(span);
    report("The window in a match of 15", median_frame_rate(&window)?, " frames/s", Target::None);
    Ok(())
}
