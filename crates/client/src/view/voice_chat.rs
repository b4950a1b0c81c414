use bevy::prelude::*;
use witch_protocol::voice::Speaker;
use witch_voice::Gate;

use crate::core::DeviceStatus;

/// How things stand with voice in this frame.
#[derive(Resource)]
pub(crate) struct VoiceChat {
    /// Others could be listening: the player is on a server that is not a private one, and that has voice.
    pub has_audience: bool,
    /// The settings' tab for voice is open.
    pub is_in_settings: bool,
    /// Nothing could show the player that the microphone is live.
    pub is_window_hidden: bool,
    /// While this is set the player's voice is played back, and sent to nobody.
    pub hears_self: bool,
    /// The button to talk is held, whether or not that does anything.
    pub wants_to_talk: bool,
    pub gate: Gate,
    pub devices: DeviceStatus,
    /// How loud the microphone is, from 0 to 1.
    pub meter: f32,
    /// The player's voice is going to the server.
    pub is_heard: bool,
    /// Who has lately been heard, with how many seconds ago.
    pub talkers: Vec<(Speaker, f32)>,
}

impl Default for VoiceChat {
    fn default() -> Self {
        Self {
            has_audience: false,
            is_in_settings: false,
            is_window_hidden: false,
            hears_self: false,
            wants_to_talk: false,
            gate: Gate::Shut,
            devices: default(),
            meter: 0.0,
            is_heard: false,
            talkers: Vec::new(),
        }
    }
}

impl VoiceChat {
    pub fn is_talking(&self, speaker: Speaker) -> bool {
        self.talkers.iter().any(|&(talker, _)| talker == speaker)
    }
}
