//! Notices a player who has walked away from her keyboard.

use bevy::math::Vec2;
use witch_net::protocol::Idleness;
use witch_sim::{Intent, Pace, Phase, Public, angle_between};

/// The camera settles for a moment after she stops, and turns her pointer by less than this, in radians.
const LEAST_TURN: f32 = 0.25;

/// She is warned at a draw if she has done nothing since the intermission before it began, and
/// replaced at the next draw, a whole round later, if she has still done nothing.
#[derive(Default)]
pub(crate) struct IdleWatch {
    pub state: Idleness,
    has_acted: bool,
    facing: Option<f32>,
    was_survival: bool,
}

impl IdleWatch {
    pub fn note_activity(&mut self) {
        (self.state, self.has_acted) = (Idleness::Active, true);
    }

    /// Call in every tick of her life while she is connected.
    pub fn observe(&mut self, intent: &Intent, public: Public) {
        let is_survival = public.phase == Phase::Survival;
        match (std::mem::replace(&mut self.was_survival, is_survival), is_survival) {
            (true, false) => self.has_acted = false,
            (false, true) if !self.has_acted => {
                self.state = if self.state == Idleness::Active { Idleness::Warned } else { Idleness::Replaced }
            }
            _ => {}
        }
        let anchor = intent.face.map(|face| *self.facing.get_or_insert(face));
        let has_turned =
            intent.face.zip(anchor).is_some_and(|(face, anchor)| angle_between(face, anchor).abs() > LEAST_TURN);
        if has_turned {
            self.facing = intent.face;
        }
        // While a bot walks her about, a pointer that lies still points a different way in every tick.
        let is_moving = intent.heading != Vec2::ZERO || intent.deed.is_some() || intent.pace == Pace::Sneak;
        if is_moving || has_turned && self.state != Idleness::Replaced {
            self.note_activity();
        }
    }
}
