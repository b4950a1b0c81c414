//! Synthesised speech through real windows in a lobby, and their audio devices.

mod bad_line;
mod room;

use std::{fs, path::Path, process::Command, thread::sleep, time::Duration};

use anyhow::{Context, Result, ensure};
use witch_voice::{RATE, level, wav};

use self::room::Room;
use super::{Target, report, window::Display};
use crate::{
    metrics::Metrics,
    process::{Process, Server, every_core, game},
};

const SENTENCE: &str = "Meet me at the old well behind the mill, and bring a lantern, for the mist is rising.";
/// Software rendering takes the cores that a graphics card would leave free, so the windows are tiny.
const WINDOW: &str = "--quality low --size 320x320";
/// Levels are compared in steps of 2 ms.
const STEP_SAMPLES: usize = RATE as usize / 500;
const STEP_MS: f64 = 2.0;
/// The delay is found anew for each second of speech, and is taken to be under 0.8 s.
const PIECE_STEPS: usize = 500;
const MAX_DELAY_STEPS: usize = 400;

struct Setup<'a> {
    folder: &'a Path,
    room: Room,
    display: Display,
    speech_s: f64,
}

pub fn run(folder: &Path, span: Duration) -> Result<()> {
    let text = SENTENCE.repeat((span.as_secs() as usize / 10).max(2));
    let speech = folder.join("speech.wav");
    let espeak = Command::new("espeak-ng").arg("-w").arg(&speech).arg(text).status();
    ensure!(espeak.context("this needs espeak-ng")?.success(), "espeak-ng failed");
    let speech_s = wav::read(&speech)?.len() as f64 / f64::from(RATE);
    let setup = Setup { folder, room: Room::open(folder)?, display: Display::start()?, speech_s };
    setup.conversation(false)?;
    setup.conversation(true)?;
    setup.echo()?;
    setup.traffic()
}

impl Setup<'_> {
    fn server(&self) -> Result<Server> {
        Server::start(self.folder, &every_core(), "--min-humans 15")
    }

    /// It has the keyboard until another is opened.
    fn window(&self, name: &str, address: &str, [source, sink]: [&str; 2]) -> Result<Process> {
        let folder = self.folder.join(name);
        fs::create_dir_all(&folder)?;
        fs::write(
            folder.join("settings.ron"),
            "(lan: false, voice: (on: true), volumes: (music: 0, ambience: 0, effects: 0))",
        )?;
        let mut command = game(&folder, &every_core(), &format!("join {address} --name {name} --log-fps {WINDOW}"))?;
        self.room.connect(&mut command, source, sink);
        let mut window = self.display.open(command)?;
        window.wait_for_output("its microphone", |output| output.contains("the microphone is open").then_some(()))?;
        self.display.xdotool(&format!(
            "search --all --pid {} --onlyvisible --name Witch.One windowfocus --sync",
            window.id()
        ))?;
        Ok(window)
    }

    fn bot(&self, address: &str, flags: &str) -> Result<Process> {
        Process::start(game(self.folder, &every_core(), &format!("bot {address} {flags}"))?)
    }

    fn conversation(&self, is_line_bad: bool) -> Result<()> {
        let server = self.server()?;
        let address = |seed| -> Result<String> {
            Ok(if is_line_bad {
                bad_line::to(server.address.parse()?, seed)?.to_string()
            } else {
                server.address.clone()
            })
        };
        let listener = self.window("Bea", &address(1)?, ["nothing", "ear"])?;
        // A window that is covered sends nothing.
        self.display.xdotool("getwindowfocus windowmove 640 0")?;
        let _speaker = self.window("Ada", &address(2)?, ["microphone", "nowhere"])?;
        sleep(Duration::from_secs(5));
        self.display.xdotool("keydown b")?;
        let [mouth, ear] = self.room.record(|| self.room.speak(&self.folder.join("speech.wav")))?;
        self.display.xdotool("keyup b")?;

        let (mut delays, longest_gap) = compare(&steps(&mouth), &steps(&ear));
        delays.sort_unstable();
        let median_ms = *delays.get(delays.len() / 2).context("nothing was heard")? as f64 * STEP_MS;
        let line = if is_line_bad { "with 5% loss and 30 ms of jitter on both lines" } else { "on loopback" };
        let [delay_target, gap_target] =
            if is_line_bad { [Target::None, Target::Under(100.0)] } else { [Target::Under(250.0), Target::None] };
        report(&format!("From mouth to ear {line}, median"), median_ms, " ms", delay_target);
        report("The longest gap in that speech", longest_gap as f64 * STEP_MS, " ms", gap_target);
        report(
            "The listener's window meanwhile",
            super::window::median_frame_rate(&listener)?,
            " frames/s",
            Target::None,
        );
        Ok(())
    }

    /// A window's speakers play straight into its microphone while it holds the key, and a bot talks to it and listens.
    fn echo(&self) -> Result<()> {
        let server = self.server()?;
        let _window = self.window("Cora", &server.address, ["microphone", "mouth"])?;
        sleep(Duration::from_secs(5));
        self.display.xdotool("keydown b")?;
        let mut bot = self.bot(&server.address, "--say speech.wav --hear echo.wav")?;
        let [at_microphone, _] = self.room.record(|| {
            sleep(Duration::from_secs_f64(self.speech_s + 2.0));
            Ok(())
        })?;
        bot.stop()?;
        self.display.xdotool("keyup b")?;
        let returned = wav::read(&self.folder.join("echo.wav"))?;
        ensure!(level(&returned) > 0.0 && level(&at_microphone) > 0.001, "no voice went round");
        // The bot's recording has a voice in the middle, where each side gets 3 dB less.
        let decibels = 20.0 * (level(&at_microphone) / level(&returned)).log10() - 3.0;
        report("Less echo, from the first word", decibels.into(), " dB", Target::AtLeast(20.0));
        Ok(())
    }

    /// Five listeners more are sent what four speakers say, so the rest of the traffic is taken off.
    fn traffic(&self) -> Result<()> {
        let mut sent_kb_per_s = Vec::new();
        for (speakers, listeners) in [("", 1), ("", 6), ("--say speech.wav", 1), ("--say speech.wav", 6)] {
            let server = self.server()?;
            let _listeners = self.bot(&server.address, &format!("--name Listener --count {listeners}"))?;
            sleep(Duration::from_secs(1));
            let _speakers = self.bot(&server.address, &format!("--count 4 {speakers}"))?;
            sleep(Duration::from_secs(3));
            let span = Duration::from_secs_f64(self.speech_s - 4.0);
            let before = Metrics::read(&server.metrics)?;
            sleep(span);
            sent_kb_per_s.push(Metrics::read(&server.metrics)?.since(&before).sent_kb_per_s());
        }
        let more = ((sent_kb_per_s[3] - sent_kb_per_s[2]) - (sent_kb_per_s[1] - sent_kb_per_s[0])) / 5.0;
        report("More traffic to a listener with four speakers, with headers", more, " kB/s", Target::Under(16.0));
        Ok(())
    }
}

fn steps(samples: &[f32]) -> Vec<f32> {
    samples.chunks_exact(STEP_SAMPLES).map(level).collect()
}

/// The delay of each piece of speech, and the longest time in which the mouth spoke and the ear was 30 dB too quiet.
fn compare(mouth: &[f32], ear: &[f32]) -> (Vec<usize>, usize) {
    let speaks = level(mouth) / 2.0;
    let faint = level(ear) / level(mouth) / 32.0;
    let mut delays = Vec::new();
    let mut gap = 0;
    let mut longest_gap = 0;
    for start in (0..ear.len().saturating_sub(PIECE_STEPS + MAX_DELAY_STEPS)).step_by(PIECE_STEPS) {
        let said = &mouth[start..][..PIECE_STEPS];
        if level(said) < speaks {
            continue;
        }
        let heard = |delay: usize| &ear[start + delay..][..PIECE_STEPS];
        let likeness = |delay: &usize| {
            said.iter().zip(heard(*delay)).map(|(one, other)| one * other).sum::<f32>() / level(heard(*delay)).max(1e-9)
        };
        let delay = (0..MAX_DELAY_STEPS).max_by(|one, other| likeness(one).total_cmp(&likeness(other))).unwrap_or(0);
        delays.push(delay);
        for (&said, &heard) in said.iter().zip(heard(delay)).filter(|&(&said, _)| said > speaks) {
            gap = if heard < said * faint { gap + 1 } else { 0 };
            longest_gap = longest_gap.max(gap);
        }
    }
    (delays, longest_gap)
}
