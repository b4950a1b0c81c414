//! A PulseAudio server with no hardware, whose devices keep real time.
//!
//! Its one sink, `room`, has two channels. What is played into `mouth` is the left, and is what `microphone` hears.
//! What is played into `ear` is the right. So one recording has both on one clock.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use witch_voice::RATE;

use crate::process::{Process, wait_for};

const MODULES: [&str; 7] = [
    "module-null-sink sink_name=room rate=48000 norewinds=1",
    "module-null-sink sink_name=nowhere rate=48000 norewinds=1",
    "module-remap-sink sink_name=mouth master=room channels=1 master_channel_map=front-left channel_map=mono remix=no",
    "module-remap-sink sink_name=ear master=room channels=1 master_channel_map=front-right channel_map=mono remix=no",
    "module-remap-source source_name=microphone master=room.monitor channels=1 master_channel_map=front-left \
     channel_map=mono remix=no",
    "module-null-source source_name=nothing",
    "module-native-protocol-unix auth-anonymous=1 socket=SOCKET",
];

pub struct Room {
    folder: PathBuf,
    _server: Process,
}

impl Room {
    pub fn open(folder: &Path) -> Result<Self> {
        let socket = folder.join("pulse.socket");
        let mut server = Command::new("pulseaudio");
        server.args(["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"]).env("HOME", folder);
        server.env("XDG_RUNTIME_DIR", folder).env("XDG_CONFIG_HOME", folder).env_remove("DBUS_SESSION_BUS_ADDRESS");
        for module in MODULES {
            server.arg("--load").arg(module.replace("SOCKET", &socket.to_string_lossy()));
        }
        let server = Process::start(server).context("this needs PulseAudio")?;
        wait_for("PulseAudio", || Ok(socket.exists().then_some(())))?;
        fs::write(folder.join("alsa.conf"), "pcm.default { type pulse }")?;
        Ok(Self { folder: folder.into(), _server: server })
    }

    /// Makes these the command's default devices.
    pub fn connect(&self, command: &mut Command, source: &str, sink: &str) {
        command
            .env("PULSE_SERVER", self.folder.join("pulse.socket"))
            .env("PULSE_SOURCE", source)
            .env("PULSE_SINK", sink);
        command.env("ALSA_CONFIG_PATH", self.folder.join("alsa.conf")).env("XDG_CONFIG_HOME", &self.folder);
    }

    /// Returns when the file has been played into the mouth.
    pub fn speak(&self, file: &Path) -> Result<()> {
        let mut play = Command::new("paplay");
        self.connect(&mut play, "nothing", "mouth");
        ensure!(play.arg(file).status()?.success(), "paplay failed");
        Ok(())
    }

    /// The mouth and the ear while `work` goes on, at [`RATE`].
    pub fn record(&self, work: impl FnOnce() -> Result<()>) -> Result<[Vec<f32>; 2]> {
        let path = self.folder.join("room.raw");
        let mut record = Command::new("parec");
        self.connect(&mut record, "room.monitor", "nowhere");
        record.args(["--raw", "--format=float32le", "--latency-msec=20", &format!("--rate={RATE}")]).arg(&path);
        let recorder = Process::start(record)?;
        work()?;
        drop(recorder);
        let bytes = fs::read(path)?;
        let (samples, _) = bytes.as_chunks();
        Ok([0, 1].map(|side| samples.chunks_exact(2).map(|frame| f32::from_le_bytes(frame[side])).collect()))
    }
}
