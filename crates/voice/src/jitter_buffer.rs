//! Turns frames that come late, twice, out of order or never into one for every 20 ms. Its clock is whoever pulls.

use std::{collections::BTreeMap, ops::RangeInclusive};

use witch_protocol::voice::{OpusPacket, steps_between};

/// How many frames a voice waits before it plays: 60 to 200 ms.
pub(crate) const DELAY_FRAMES: RangeInclusive<u32> = 3..=10;
/// After so many frames of guessing, the speaker is taken to have stopped.
const MAX_GUESSES: u32 = 5;
/// After so many frames of silence, the buffer is done with.
const MAX_SILENCE: u32 = 25;
/// With more waiting than this, as after a stall, all is skipped but the longest delay.
const MAX_WAITING: i64 = 30;
/// The delay shrinks by a frame when it was never needed in so many.
const SHRINK_EVERY: u32 = 25;

pub(crate) enum Pulled {
    Packet(OpusPacket),
    Missing,
    Silence,
}

pub(crate) struct JitterBuffer {
    /// By a count that does not wrap.
    waiting: BTreeMap<i64, OpusPacket>,
    /// The highest count so far.
    newest: i64,
    /// The count of the frame to play next. There is none before the first has played.
    next: Option<i64>,
    /// How many more pulls until it plays.
    wait: u32,
    /// How many pulls in a row have found it empty.
    empty_pulls: u32,
    /// The fewest frames that were in hand at a pull, and how many pulls that is of.
    least_spare: (i64, u32),
    /// What this line has been seen to need, for the next voice to begin with.
    pub delay: u32,
}

impl JitterBuffer {
    pub fn new(first_sequence: u8, delay: u32) -> Self {
        Self {
            waiting: BTreeMap::new(),
            newest: first_sequence.into(),
            next: None,
            wait: delay,
            empty_pulls: 0,
            least_spare: (i64::MAX, 0),
            delay,
        }
    }

    pub fn push(&mut self, sequence: u8, packet: OpusPacket) {
        let count = self.newest + i64::from(steps_between(self.newest as u8, sequence));
        if self.next.is_some_and(|next| count < next) {
            return;
        }
        match std::mem::take(&mut self.empty_pulls) {
            0 => {}
            guesses @ ..=MAX_GUESSES => {
                // A guess has either stood in for a frame that was lost, or held the voice back for one that was late.
                let next = self.next.unwrap_or(count);
                let lost = (count - next).min(guesses.into());
                self.skip_to(next + lost);
                self.delay = (self.delay + guesses - lost as u32).min(*DELAY_FRAMES.end());
            }
            _ => *self = Self { newest: self.newest, ..Self::new(sequence, self.delay) },
        }
        self.newest = self.newest.max(count);
        self.waiting.insert(count, packet);
        let oldest = self.next.or(self.waiting.keys().next().copied());
        if oldest.is_some_and(|oldest| self.newest - oldest > MAX_WAITING) {
            self.skip_to(self.newest - i64::from(*DELAY_FRAMES.end()));
        }
    }

    pub fn pull(&mut self) -> Pulled {
        if self.wait > 0 {
            self.wait -= 1;
            return Pulled::Silence;
        }
        let Some(&first) = self.waiting.keys().next() else {
            self.empty_pulls += 1;
            self.least_spare = (i64::MAX, 0);
            return if self.empty_pulls <= MAX_GUESSES { Pulled::Missing } else { Pulled::Silence };
        };
        let count = self.next.unwrap_or(first);
        let packet = self.waiting.remove(&count);
        self.next = Some(count + 1);
        self.shrink(count);
        packet.map_or(Pulled::Missing, Pulled::Packet)
    }

    pub fn is_done(&self) -> bool {
        self.empty_pulls > MAX_GUESSES + MAX_SILENCE
    }

    fn shrink(&mut self, playing: i64) {
        let (least, pulls) = self.least_spare;
        self.least_spare = (least.min(self.newest - playing), pulls + 1);
        if let (least, SHRINK_EVERY) = self.least_spare {
            self.least_spare = (i64::MAX, 0);
            let shortest = *DELAY_FRAMES.start();
            if least > shortest.into() || least == i64::from(shortest) && self.delay > shortest {
                self.skip_to(playing + 2);
                self.delay = (self.delay - 1).max(shortest);
            }
        }
    }

    fn skip_to(&mut self, count: i64) {
        self.waiting = self.waiting.split_off(&count);
        self.next = Some(count);
    }
}
