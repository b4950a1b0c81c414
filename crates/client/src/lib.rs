//! The game in a window. It draws the `View` that `witch-net` keeps, and turns keys into an intent.
//! It knows nothing that the server did not send.

mod buildings;
mod camera;
mod chunks;
mod controls;
mod figures;
mod footprints;
mod frame_rate;
mod ghost;
mod hud;
mod items;
mod per_match;
mod photo;
mod posture;
mod quality;
mod scene;
mod screens;
mod shown;
mod sparks;
mod spells;
mod window;

use std::sync::mpsc;

use bevy::prelude::*;
use bevy_egui::{EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};
use witch_net::{
    admission::Ticket,
    client::{Autopilot, ClientPlugin, Ending, Session, SessionError, leave},
};

pub use witch_art::Quality;

pub use self::{photo::Photo, window::check_display};

#[derive(Resource, Clone)]
pub struct Options {
    /// The window's width and height.
    pub size: [u32; 2],
    /// Be ready for the first match without being asked.
    pub start_ready: bool,
    pub autopilot: bool,
    /// For the autopilot's choices.
    pub seed: Option<u64>,
    pub log_fps: bool,
    /// Without one, it takes what suits the graphics card.
    pub quality: Option<Quality>,
    /// Takes one picture and leaves.
    pub photo: Option<Photo>,
}

#[derive(Debug, thiserror::Error)]
pub enum ClientError {
    #[error("there is no display to open a window on; `server` and `simulate` need none")]
    NoDisplay,
    #[error("cannot open a window (`server` and `simulate` need none): {0}")]
    Window(String),
    #[error(transparent)]
    Session(#[from] SessionError),
}

/// The steps of a frame, in order.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
enum Frame {
    /// Work out what is shown.
    Perceive,
    /// Read keys and pointer.
    Control,
    /// Move the camera and what it looks at.
    Draw,
}

/// The layers of the interface, from the bottom up.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
enum Layer {
    Style,
    Hud,
    Screens,
}

/// Opens the window, and returns when it closes or the session ends.
pub fn run(ticket: Ticket, options: Options) -> Result<Ending, ClientError> {
    let mut app = window::open(&options)?;
    app.add_plugins((EguiPlugin::default(), witch_art::plugin, ClientPlugin(ticket)))
        .configure_sets(Update, (Frame::Perceive, Frame::Control, Frame::Draw).chain())
        .configure_sets(EguiPrimaryContextPass, (Layer::Style, Layer::Hud, Layer::Screens).chain())
        // Or a glyph that is new to egui's atlas is missing from its first frame.
        .configure_sets(PostUpdate, bevy::asset::AssetEventSystems.after(EguiPostUpdateSet::PostProcessOutput))
        .add_plugins((shown::plugin, controls::plugin, ghost::plugin, camera::plugin, scene::plugin))
        .add_plugins((buildings::plugin, figures::plugin, items::plugin, spells::plugin, footprints::plugin))
        .add_plugins((sparks::plugin, hud::plugin, screens::plugin, frame_rate::plugin))
        .add_plugins((chunks::plugin, quality::plugin));
    if let Some(photo) = options.photo.clone() {
        app.insert_resource(photo).add_plugins(photo::plugin);
    }
    if options.autopilot {
        app.insert_resource(Autopilot::new(options.seed));
    }

    let (report, ending) = mpsc::channel();
    let exit_when_over = move |session: Res<Session>, mut exit: MessageWriter<AppExit>| {
        if let Some(ending) = session.ending.clone() {
            _ = report.send(ending);
            exit.write(AppExit::Success);
        }
    };
    app.add_systems(Update, leave.run_if(on_message::<bevy::window::WindowCloseRequested>))
        .add_systems(Last, exit_when_over);
    match (app.insert_resource(options).run(), ending.try_recv()) {
        (_, Ok(ending)) => Ok(ending?),
        (AppExit::Success, _) => Ok(Ending::Left),
        (AppExit::Error(_), _) => Err(ClientError::Window("the renderer stopped".into())),
    }
}
