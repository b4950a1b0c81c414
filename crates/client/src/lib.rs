//! The game in a window. It draws the `View` that `witch-net` keeps, and turns keys into an intent.
//! Of a match it knows nothing that the server did not send.
//!
//! Its layers, from the bottom up. Each imports only those before it, which a test checks.
//!
//! | Layer | Holds |
//! |---|---|
//! | `core` | Options, settings and system sets |
//! | `state` | The app's state, menus and overlays, and the back stack |
//! | `view` | Data only: what is shown, the camera's focus, whom a ghost follows |
//! | `input` | Buttons as actions |
//! | `session` | Connecting, hosting, replays, controls, the duel and the career |
//! | `world`, `audio` | The 3D scene, and sound |
//! | `ui` | Widgets, the HUD and the screens |
//! | `tour` | Pictures of every screen, for `scripts/screenshots` |
//! | `app` | All of it, put together |

mod app;
mod audio;
mod core;
mod input;
mod session;
mod state;
mod tour;
mod ui;
mod view;
mod world;

pub use witch_art::Quality;

pub use self::{
    app::{run, without_window},
    core::{
        AudioDevice, Browser, ChosenFile, ClientError, DeviceStatus, Options, Photo, UiSet, WantedDevices,
        settings::{Act, Button, Settings, SettingsStore},
    },
    session::{GameKind, JoinRequest, Quit, Start},
    state::{AppState, EditorStatus, Screen},
    tour::{TourPicture, add_tour},
    ui::drawn_words,
    view::{EditorCamera, drawn_view},
    world::{FIELD_OF_VIEW_DEG, SceneAssets, window::check_display},
};
