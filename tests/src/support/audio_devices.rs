//! Speakers and a microphone for a window. ALSA is set to use pipes, which the test empties and fills in real time.

use std::{
    fs::{self, File},
    io::{Read, Write},
    process::Command,
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};

use witch_voice::{RATE, level};

use super::{
    process::{Process, Sandbox},
    speech::SPEECH,
};

const BLOCK: Duration = Duration::from_millis(10);
const SPEAKER_RATE: usize = 48_000;

pub type Heard = Mutex<Vec<[f32; 2]>>;

/// Makes the pipe `NAME/pipe`, and calls `block` every 10 ms until it says to stop. The device then stalls, and cannot be
/// opened again. One that was kept waiting does not make the time up.
fn plug_in(sandbox: &Sandbox, name: &str, mut block: impl FnMut(&mut File) -> bool + Send + 'static) {
    let device = |name: &str, files: &str, rate, channels| {
        let path = sandbox.path(name).join("pipe");
        let file = format!(r#"type file, {files} "{}", format "raw", slave.pcm {{ type null }}"#, path.display());
        format!("{{ type plug, slave {{ format FLOAT_LE, rate {rate}, channels {channels}, pcm {{ {file} }} }} }}")
    };
    let playback = device("speakers", "file", SPEAKER_RATE, 2);
    let capture = device("microphone", r#"file "/dev/null", infile"#, RATE as usize, 1);
    // In one step: ALSA would keep a half-written file until its time changes, which it reads in whole seconds.
    let config = format!("pcm.default {{ type asym playback.pcm {playback} capture.pcm {capture} }}");
    witch_files::save(&sandbox.path("alsa.conf"), config.as_bytes()).unwrap();

    let (new, folder) = (sandbox.path("new device"), sandbox.path(name));
    fs::create_dir(&new).unwrap();
    Process::start(Command::new("mkfifo").arg(new.join("pipe"))).finish().succeeded();
    let mut pipe = File::options().read(true).write(true).open(new.join("pipe")).unwrap();
    fs::rename(new, &folder).unwrap();
    thread::spawn(move || {
        let mut due = Instant::now();
        while block(&mut pipe) {
            due = due.max(Instant::now() - 10 * BLOCK) + BLOCK;
            thread::sleep(due.saturating_duration_since(Instant::now()));
        }
        _ = fs::remove_dir_all(folder);
        // ALSA's file plugin aborts the game if its pipe is closed.
        std::mem::forget(pipe);
    });
}

/// Returns what has been heard from them so far. After that is dropped, they take no more sound.
pub fn plug_in_speakers(sandbox: &Sandbox) -> Arc<Heard> {
    let heard = Arc::new(Heard::default());
    let frames = Arc::downgrade(&heard);
    plug_in(sandbox, "speakers", move |pipe| {
        let mut block = [[[0; 4]; 2]; SPEAKER_RATE / 100];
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
    let mut blocks = SPEECH.chunks_exact(RATE as usize / 100).cycle();
    plug_in(sandbox, "microphone", move |pipe| {
        let bytes = Vec::from_iter(blocks.next().unwrap().iter().flat_map(|sample| sample.to_le_bytes()));
        pipe.write_all(&bytes).is_ok() && is_plugged.strong_count() > 0
    });
    plug
}

/// The last so many seconds of it, once there are that many.
pub fn latest(heard: &Heard, seconds: usize) -> Option<Vec<[f32; 2]>> {
    let heard = heard.lock().unwrap();
    Some(heard[heard.len().checked_sub(seconds * SPEAKER_RATE)?..].into())
}

pub fn has_speech(heard: &Heard) -> bool {
    latest(heard, 1).is_some_and(|frames| level(frames.as_flattened()) > 0.005)
}

pub fn is_silent(heard: &Heard) -> bool {
    latest(heard, 4).is_some_and(|frames| frames.iter().all(|frame| *frame == [0.0; 2]))
}
