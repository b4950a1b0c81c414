//! How a voice is to sound, from what the listener is told of its speaker.

use glam::Vec2;
use witch_protocol::voice::Speaker;
use witch_sim::{Rules, Seat, VoiceSource};
use witch_sound::Placement;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Position {
    pub placement: Placement,
    pub is_muffled: bool,
}

impl Position {
    pub const CENTRE: Self = Self { placement: Placement::CENTRE, is_muffled: false };

    /// For a match in which voices carry only so far. `offset_of` gives the way from the listener to a witch in
    /// sight. There is none for a speaker whom the client does not show yet.
    pub fn in_earshot(speaker: Speaker, rules: &Rules, offset_of: impl FnOnce(Seat) -> Option<Vec2>) -> Option<Self> {
        let (offset, is_muffled) = match speaker {
            Speaker::Player(VoiceSource::Seen(seat)) => (offset_of(seat)?, false),
            Speaker::Player(VoiceSource::Unseen(place)) => (place.offset(rules), place.is_muffled),
            Speaker::Player(VoiceSource::Anywhere | VoiceSource::Ghost(_)) | Speaker::Guest(_) => {
                return Some(Self::CENTRE);
            }
        };
        // A ghost who sees everything is sent the whole map, and hears what is near the camera.
        let placement = Placement::at(offset, rules.voice_m);
        let gain = placement.gain * (rules.voice_m + EDGE_M - offset.length()).clamp(0.0, 1.0);
        Some(Self { placement: Placement { gain, ..placement }, is_muffled })
    }
}

/// A client's picture runs behind the server, so a speaker in earshot may seem this much too far.
const EDGE_M: f32 = 3.0;
