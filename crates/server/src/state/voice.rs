//! What the server keeps of each connection's voice, and of those that it is sent. It holds no sound.

use std::{collections::VecDeque, time::Duration};

use bevy::{platform::time::Instant, prelude::*};
use witch_net::rate_limit::TokenBucket;
use witch_protocol::{
    lobby::GuestId,
    voice::{FRAMES_PER_S, HeardFrame, MAX_VOICES, Speaker, SpokenFrame, steps_between},
};
use witch_sim::{Distance, VoiceSource};

/// A little over an honest rate, since a microphone has its own clock. A slow client sends its frames in bursts.
const FRAMES: TokenBucket = TokenBucket::new(FRAMES_PER_S as f32, 1.04 * FRAMES_PER_S as f32);
/// Each begins a stream at every listener, who has room for only so many.
const UTTERANCES: TokenBucket = TokenBucket::new(4.0, 4.0);
/// A client sends each frame twice, and the second is known by being among this many of the latest.
const FRAMES_REMEMBERED: usize = 32;
/// A speaker who has sent nothing for this long has stopped.
const PAUSE: Duration = Duration::from_millis(400);

#[derive(Component)]
pub(crate) struct VoiceInput {
    rate: TokenBucket,
    utterances: TokenBucket,
    /// The utterance and sequence of each.
    latest: VecDeque<(u8, u8)>,
    /// What the client has been told of the host's mute.
    pub sent_muted: Option<bool>,
}

impl Default for VoiceInput {
    fn default() -> Self {
        Self { rate: FRAMES, utterances: UTTERANCES, latest: VecDeque::new(), sent_muted: None }
    }
}

impl VoiceInput {
    /// Whether the frame is new, within the speaker's rate, and not a straggler from the utterance before.
    pub fn admit(&mut self, frame: &SpokenFrame, now: Instant) -> bool {
        let numbers = (frame.utterance, frame.sequence);
        let step = self.latest.back().map_or(1, |&(last, _)| steps_between(last, frame.utterance));
        if step == -1 || self.latest.contains(&numbers) {
            return false;
        }
        if step != 0 && !self.utterances.spend(1.0, now) || !self.rate.spend(1.0, now) {
            return false;
        }
        self.latest.push_back(numbers);
        if self.latest.len() > FRAMES_REMEMBERED {
            self.latest.pop_front();
        }
        true
    }
}

#[derive(Component, Default)]
pub(crate) struct VoiceOutput {
    pub muted: Vec<GuestId>,
    /// At most [`MAX_VOICES`].
    streams: Vec<Stream>,
}

/// One speaker's frames on their way to one listener.
struct Stream {
    from: GuestId,
    utterance: u8,
    speaker: Speaker,
    distance: Distance,
    handle: u16,
    /// The speaker's own count would tie one handle to the next, so each counts from its first frame.
    first_sequence: u8,
    last_frame_at: Instant,
}

impl VoiceOutput {
    /// The frame as this listener gets it. There is none while enough others talk who are no farther off.
    pub fn forward(
        &mut self,
        from: GuestId,
        frame: &SpokenFrame,
        (speaker, distance): (Speaker, Distance),
        now: Instant,
    ) -> Option<HeardFrame> {
        let continues = |stream: &Stream| stream.utterance == frame.utterance && is_told_alike(stream.speaker, speaker);
        self.streams.retain(|stream| now - stream.last_frame_at < PAUSE && (stream.from != from || continues(stream)));
        if self.streams.iter().all(|stream| stream.from != from) {
            if self.streams.len() == MAX_VOICES {
                let (index, farthest) = self.streams.iter().enumerate().max_by_key(|(_, stream)| stream.distance)?;
                if farthest.distance <= distance {
                    return None;
                }
                self.streams.remove(index);
            }
            let is_free = |handle: &u16| self.streams.iter().all(|stream| stream.handle != *handle);
            let handle = std::iter::repeat_with(rand::random).find(is_free)?;
            let SpokenFrame { utterance, sequence: first_sequence, .. } = *frame;
            self.streams.push(Stream {
                from,
                utterance,
                speaker,
                distance,
                handle,
                first_sequence,
                last_frame_at: now,
            });
        }
        let stream = self.streams.iter_mut().find(|stream| stream.from == from)?;
        stream.distance = distance;
        stream.last_frame_at = now;
        let sequence = frame.sequence.wrapping_sub(stream.first_sequence);
        Some(HeardFrame { handle: stream.handle, sequence, speaker, packet: frame.packet.clone() })
    }
}

/// An unseen speaker keeps her handle as she moves.
fn is_told_alike(one: Speaker, other: Speaker) -> bool {
    let is_unseen = |speaker| matches!(speaker, Speaker::Player(VoiceSource::Unseen(_)));
    one == other || is_unseen(one) && is_unseen(other)
}
