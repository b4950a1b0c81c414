use std::{
    path::PathBuf,
    sync::{Arc, atomic::AtomicBool, mpsc::Sender},
    time::Duration,
};

use bevy::prelude::*;
use witch_art::Quality;
use witch_replay::ReplayStore;

use super::{Browser, settings::Settings};

/// What holds for this run alone, whatever the settings say.
#[derive(Resource, Clone, Default)]
pub struct Options {
    pub data_dir: Option<PathBuf>,
    /// The window's width and height.
    pub size: Option<[u32; 2]>,
    /// The codes of the languages that the system prefers, best first.
    pub system_languages: Vec<String>,
    pub autopilot: bool,
    /// For the autopilot's choices.
    pub seed: Option<u64>,
    pub log_fps: bool,
    pub quality: Option<Quality>,
    /// Takes one picture and leaves.
    pub photo: Option<Photo>,
    /// Set this from any thread, such as on Ctrl-C, and the game quits.
    pub should_quit: Arc<AtomicBool>,
    /// The page, if the client runs in one.
    pub browser: Option<Arc<dyn Browser>>,
}

impl Options {
    /// Nobody is there to read a screen, so the game exits when its connection ends.
    pub(crate) fn is_unattended(&self) -> bool {
        self.autopilot || self.photo.is_some()
    }

    pub fn folder(&self, name: &str) -> Option<PathBuf> {
        self.data_dir.as_ref().map(|folder| folder.join(name))
    }

    /// Where the player's replays are kept.
    pub(crate) fn replay_store(&self, settings: &Settings) -> Option<ReplayStore> {
        self.folder("replays").map(|folder| ReplayStore { folder, keeps: settings.replays_kept })
    }
}

#[derive(Resource, Clone)]
pub struct Photo {
    /// Without one, the camera is where it is in play.
    pub distance_m: Option<f32>,
    pub shows_hud: bool,
    /// Extra time to wait before the picture, once the scene has settled.
    pub wait: Duration,
    /// Receives the picture's size, and its rows of red, green, blue and alpha bytes.
    pub deliver: Sender<([u32; 2], Vec<u8>)>,
}
