//! The game in a window. It draws the `View` that `witch-net` keeps, and turns keys into an intent.
//! Of a match it knows nothing that the server did not send.

mod activity;
mod audio;
mod buildings;
mod camera;
mod chart;
mod chunks;
mod controls;
mod duel;
mod feel;
mod figures;
mod flourishes;
mod fonts;
mod footprints;
mod frame_rate;
mod ghost;
mod hats;
mod hud;
mod input;
mod items;
mod per_match;
mod photo;
mod posture;
mod progress;
mod rig;
mod quality;
mod scene;
mod screens;
mod settings;
mod shown;
mod sparks;
mod spells;
mod preview;
mod style;
mod window;
pub mod editor_status;

use std::{io, path::PathBuf, sync::mpsc};

use bevy::prelude::*;
use bevy_egui::{EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};
pub use witch_art::Quality;
use witch_net::client::{Autopilot, ClientPlugin, SessionError};

pub use self::{
    activity::{Call, Start},
    camera::FIELD_OF_VIEW_DEG,
    photo::Photo,
    scene::SceneAssets,
    settings::{Act, Button, Settings, SettingsStore},
    window::check_display,
};

use crate::editor_status::EditorScreen;

/// What holds for this run alone, whatever the settings say.
#[derive(Resource, Clone, Default)]
pub struct Options {
    pub data_dir: Option<PathBuf>,
    /// The window's width and height.
    pub size: Option<[u32; 2]>,
    pub autopilot: bool,
    /// For the autopilot's choices.
    pub seed: Option<u64>,
    pub log_fps: bool,
    pub quality: Option<Quality>,
    /// Takes one picture and leaves.
    pub photo: Option<Photo>,
}

impl Options {
    /// Nobody is there to read a screen, so the game exits when its connection ends.
    fn is_unattended(&self) -> bool {
        self.autopilot || self.photo.is_some()
    }

    pub fn folder(&self, name: &str) -> Option<PathBuf> {
        self.data_dir.as_ref().map(|folder| folder.join(name))
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ClientError {
    #[error("there is no display to open a window on; `server` and `simulate` need none")]
    NoDisplay,
    #[error("cannot open a window (`server` and `simulate` need none): {0}")]
    Window(String),
    #[error(transparent)]
    Session(#[from] SessionError),
    #[error(transparent)]
    Server(io::Error),
}

/// Carries out of the app what the game is to fail with.
#[derive(Resource, Clone)]
struct Failures(mpsc::Sender<ClientError>);

/// The steps of a frame, in order.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
enum FrameSet {
    /// Go from one activity to another, and play on what has no server.
    Arrive,
    /// Work out what is shown.
    Perceive,
    /// Act on keys, pointer and gamepad.
    Control,
    /// Move the camera and what it looks at.
    Draw,
}

/// The layers of the interface, from the bottom up.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
enum UiSet {
    Style,
    Hud,
    Screens,
    /// Looks at what has been drawn.
    Review,
}

/// Opens the window, and returns when it closes. `extend` may add to the app.
pub fn run(
    start: Start,
    options: Options,
    store: SettingsStore,
    extend: impl FnOnce(&mut App),
) -> Result<(), ClientError> {
    let (mut app, (report, failures)) = (window::open(&options, &store.settings)?, mpsc::channel());
    app.insert_resource(options.clone())
        .insert_resource(Failures(report))
        .insert_resource(store.settings.clone())
        .insert_resource(store)
        .add_plugins((EguiPlugin::default(), witch_art::plugin, ClientPlugin(None)))
        .configure_sets(Update, (FrameSet::Arrive, FrameSet::Perceive, FrameSet::Control, FrameSet::Draw).chain())
        .configure_sets(EguiPrimaryContextPass, (UiSet::Style, UiSet::Hud, UiSet::Screens, UiSet::Review).chain())
        .configure_sets(
            EguiPrimaryContextPass,
            EditorScreen.in_set(UiSet::Screens).run_if(resource_equals(screens::Screen::Editor)),
        )
        // Or a glyph that is new to egui's atlas is missing from its first frame.
        .configure_sets(PostUpdate, bevy::asset::AssetEventSystems.after(EguiPostUpdateSet::PostProcessOutput))
        .add_plugins((settings::plugin, input::plugin, window::plugin, per_match::announce, activity::plugin))
        .add_plugins((shown::plugin, controls::plugin, ghost::plugin, camera::plugin, scene::plugin, chunks::plugin))
        .add_plugins((buildings::plugin, figures::plugin, items::plugin, spells::plugin, footprints::plugin))
        .add_plugins((sparks::plugin, hats::plugin, feel::plugin, audio::plugin, quality::plugin, frame_rate::plugin))
        .add_plugins((progress::plugin, duel::plugin, preview::plugin, flourishes::plugin))
        .add_plugins((chart::plugin, style::plugin, hud::plugin, screens::plugin, fonts::plugin));
    if let Some(photo) = options.photo {
        app.insert_resource(photo).add_plugins(photo::plugin);
    }
    if options.autopilot {
        app.insert_resource(Autopilot::new(options.seed));
    }
    extend(&mut app);
    window::spare_the_cores(&mut app);
    activity::begin(app.world_mut(), start);
    match (app.run(), failures.try_recv()) {
        (_, Ok(failure)) => Err(failure),
        (AppExit::Success, _) => Ok(()),
        (AppExit::Error(_), _) => Err(ClientError::Window("the renderer stopped".into())),
    }
}
