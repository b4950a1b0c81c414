//! What the client asks of the system's or the browser's audio devices, and what it is told of them.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct WantedDevices {
    pub is_microphone_open: bool,
    /// Each by its id. Without one, the system's default.
    pub microphone: Option<String>,
    pub speakers: Option<String>,
    /// The player is looking at the list of devices, so it is to be kept up to date.
    pub is_listing: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
pub struct DeviceStatus {
    pub microphone: MicrophoneState,
    pub microphones: Vec<AudioDevice>,
    pub speakers: Vec<AudioDevice>,
}

#[derive(Debug, Clone, PartialEq, Deserialize)]
pub struct AudioDevice {
    pub id: String,
    pub name: String,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
pub enum MicrophoneState {
    #[default]
    Closed,
    Opening,
    Open,
    /// It is open, and has given nothing but zeros. That is how macOS refuses.
    Silent,
    Missing,
    Refused,
    Unplugged,
    /// A browser gives none to a page on plain HTTP.
    NeedsHttps,
}

impl MicrophoneState {
    pub(crate) fn is_open(self) -> bool {
        matches!(self, Self::Open | Self::Silent)
    }
}
