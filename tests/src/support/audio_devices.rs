//! Speakers and a microphone for a window. ALSA is set to use pipes, which the test empties and fills in real time.

use std::{
    fs::{self, File},
    io::{Read, Write},
    path::Path,
    process::Command,
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};

use witch_voice::{RATE, Resampler, level};

use super::{
    process::{Process, Sandbox},
    speech::SPEECH,
};

const DEVICE_RATE: usize = 48_000;
/// What the game reads at a time. ALSA's file plugin would pad a shorter read.
const BLOCK_FRAMES: usize = 1024;
const BLOCK: Duration = Duration::from_micros((1_000_000 * BLOCK_FRAMES / DEVICE_RATE) as u64);

pub type Heard = Mutex<Vec<[f32; 2]>>;

/// Gives ALSA the devices that are plugged in.
fn write_config(folder: &Path) {
    let device = |side: &str, name: &str, files: &str, channels: u8| {
        let pipe = folder.join(name);
        let file = format!(r#"type file, {files} "{}", format "raw", slave.pcm {{ type null }}"#, pipe.display());
        let slave = format!("format FLOAT_LE, rate {DEVICE_RATE}, channels {channels}, pcm {{ {file} }}");
        pipe.with_extension("plugged").exists().then(|| format!("{side}.pcm {{ type plug, slave {{ {slave} }} }}"))
    };
    let devices =
        [device("playback", "speakers", "file", 2), device("capture", "microphone", r#"file "/dev/null", infile"#, 1)];
    let config = format!("pcm.default {{ type asym {} }}", devices.map(Option::unwrap_or_default).join(" "));
    // In one step: ALSA would keep a half-written file until its time changes, which it reads in whole seconds.
    _ = witch_files::save(&folder.join("alsa.conf"), config.as_bytes());
}

/// Makes a pipe of that name, and calls `block` for every [`BLOCK_FRAMES`] until it says to stop. The device then stalls,
/// and cannot be opened again. One that was kept waiting does not make the time up.
fn plug_in(sandbox: &Sandbox, name: &str, mut block: impl FnMut(&mut File) -> bool + Send + 'static) {
    let (folder, new, mark) =
        (sandbox.path(""), sandbox.path("new pipe"), sandbox.path(name).with_extension("plugged"));
    Process::start(Command::new("mkfifo").arg(&new)).finish().succeeded();
    let mut pipe = File::options().read(true).write(true).open(&new).unwrap();
    fs::rename(new, sandbox.path(name)).unwrap();
    fs::write(&mark, "").unwrap();
    write_config(&folder);
    thread::spawn(move || {
        let mut due = Instant::now();
        while block(&mut pipe) {
            due = due.max(Instant::now() - 5 * BLOCK) + BLOCK;
            thread::sleep(due.saturating_duration_since(Instant::now()));
        }
        // The sandbox may have gone.
        if fs::remove_file(mark).is_ok() {
            write_config(&folder);
        }
        // ALSA's file plugin aborts the game if its pipe is closed.
        std::mem::forget(pipe);
    });
}

/// Returns what has been heard from them so far. After that is dropped, they take no more sound.
pub fn plug_in_speakers(sandbox: &Sandbox) -> Arc<Heard> {
    let heard = Arc::new(Heard::default());
    let frames = Arc::downgrade(&heard);
    plug_in(sandbox, "speakers", move |pipe| {
        let mut block = [[[0; 4]; 2]; BLOCK_FRAMES];
        pipe.read_exact(block.as_flattened_mut().as_flattened_mut()).unwrap();
        let Some(frames) = frames.upgrade() else { return false };
        frames.lock().unwrap().extend(block.map(|frame| frame.map(f32::from_le_bytes)));
        true
    });
    heard
}

/// It hears speech over and over, until what this returns is dropped.
pub fn plug_in_microphone(sandbox: &Sandbox) -> Arc<()> {
    let plug = Arc::new(());
    let is_plugged = Arc::downgrade(&plug);
    let mut samples = Resampler::new(RATE, DEVICE_RATE as u32).convert(&SPEECH).into_iter().cycle();
    plug_in(sandbox, "microphone", move |pipe| {
        let bytes = Vec::from_iter(samples.by_ref().take(BLOCK_FRAMES).flat_map(f32::to_le_bytes));
        pipe.write_all(&bytes).is_ok() && is_plugged.strong_count() > 0
    });
    plug
}

/// The last so many seconds of it, once there are that many.
pub fn latest(heard: &Heard, seconds: usize) -> Option<Vec<[f32; 2]>> {
    let heard = heard.lock().unwrap();
    Some(heard[heard.len().checked_sub(seconds * DEVICE_RATE)?..].into())
}

pub fn has_speech(heard: &Heard) -> bool {
    latest(heard, 1).is_some_and(|frames| level(frames.as_flattened()) > 0.005)
}

pub fn is_silent(heard: &Heard) -> bool {
    latest(heard, 4).is_some_and(|frames| frames.iter().all(|frame| *frame == [0.0; 2]))
}
