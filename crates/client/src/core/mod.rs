//! What every other layer stands on: options, settings, system sets and errors.

mod audio_devices;
mod browser;
mod error;
mod languages;
mod options;
pub(crate) mod per_match;
mod sets;
pub(crate) mod settings;

use bevy::prelude::*;

pub use self::{
    audio_devices::{AudioDevice, DeviceStatus, MicrophoneState, WantedDevices},
    browser::{Browser, ChosenFile},
    error::ClientError,
    options::{Options, Photo},
    sets::UiSet,
};
pub(crate) use self::{error::FailureSender, languages::Languages, sets::FrameSet};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Languages>().add_plugins((sets::plugin, settings::plugin, per_match::announce));
}
