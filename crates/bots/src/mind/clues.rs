//! What a bot has heard, and the tracks that she has found: signs of those whom she does not see.

use glam::Vec2;
use witch_sim::{Footprint, Notice, View, seconds};

use crate::assumptions::Habits;

/// A sound this near to someone in sight is that witch's.
const EXPLAINED_M: f32 = 1.5;
/// The next print of a trail is no farther on than this.
const NEXT_PRINT_M: f32 = 2.0;
/// Where the prints end, she goes on this far to look for more.
const BEYOND_M: f32 = 2.0;
const ARRIVED_M: f32 = 1.2;

#[derive(Default)]
pub(crate) struct Clues {
    trail_s: f32,
    /// The last sound that nobody in sight made, and when.
    noise: Option<(Vec2, u32)>,
    /// Others' fresh prints, in the order found.
    prints: Vec<(Footprint, u32)>,
    has_new_prints: bool,
    /// Where the last trail that she found leads, and the tick in which she worked that out.
    trail_end: Option<(Vec2, u32)>,
}

impl Clues {
    pub fn new(habits: Habits) -> Self {
        Self { trail_s: habits.trail_s, ..Self::default() }
    }

    pub fn observe(&mut self, view: &View, now: u32) {
        for notice in &view.notices {
            match notice {
                Notice::Heard { sound, own: false } => {
                    let at = sound.at.metres();
                    if view.witches.iter().all(|witch| witch.pose.at.distance(at) > EXPLAINED_M) {
                        self.noise = Some((at, now));
                    }
                }
                Notice::Tracks { found, gone } => {
                    self.prints.retain(|(print, when)| seconds(now - when) < self.trail_s && !gone.contains(&print.at));
                    let known = self.prints.len();
                    self.prints
                        .extend(found.iter().filter(|print| print.fresh && !print.own).map(|&print| (print, now)));
                    self.has_new_prints |= self.prints.len() > known;
                }
                _ => {}
            }
        }
    }

    /// Where a sound came from, if it was no longer ago than `within_s`.
    pub fn noise_within(&self, within_s: f32, now: u32) -> Option<Vec2> {
        self.noise.filter(|&(_, when)| seconds(now - when) <= within_s).map(|(at, _)| at)
    }

    /// Just past the end of the trail that she found last, until she has got there.
    pub fn trail_end(&mut self, here: Vec2, now: u32) -> Option<Vec2> {
        let has_new_prints = std::mem::take(&mut self.has_new_prints);
        if has_new_prints && let Some((&(mut last, _), earlier)) = self.prints.split_last() {
            let comes_after = |print: &Footprint, last: Footprint| {
                let step = print.at.metres() - last.at.metres();
                step.length() < NEXT_PRINT_M
                    && step.dot(last.direction() + print.direction()) > 0.0
                    && print.direction().dot(last.direction()) > -0.3
            };
            let mut rest: Vec<Footprint> = earlier.iter().map(|&(print, _)| print).collect();
            while let Some(index) = rest.iter().position(|print| comes_after(print, last)) {
                last = rest.swap_remove(index);
            }
            self.trail_end = Some((last.at.metres() + last.direction() * BEYOND_M, now));
        }
        self.trail_end.take_if(|(end, when)| end.distance(here) < ARRIVED_M || seconds(now - *when) > self.trail_s);
        self.trail_end.map(|(end, _)| end)
    }

    pub fn has_trail(&self) -> bool {
        self.trail_end.is_some()
    }

    /// She has been to that place, or found no way to it.
    pub fn give_up(&mut self, place: Vec2) {
        self.noise.take_if(|(at, _)| *at == place);
        self.trail_end.take_if(|(at, _)| *at == place);
    }
}
