//! Notices a player who has walked away from the keyboard.

use bevy::math::Vec2;
use witch_protocol::messages::Idleness;
use witch_sim::{Intent, Pace, Phase, Public, angle_between, ticks};

/// The camera settles for a moment after the player stops, and turns the pointer by less than this, in radians.
const LEAST_TURN: f32 = 0.25;
/// As a player takes a seat the camera flies to the witch, which swings the pointer all the way round.
const ARRIVAL_S: f32 = 2.0;
const AWAKE_S: f32 = 60.0;

/// A player who has done nothing since the intermission began is warned at its draw, and is
/// replaced at the next draw, a whole round later, if still idle.
#[derive(Default)]
pub(crate) struct IdleWatch {
    pub state: Idleness,
    /// By `ticks_watched`.
    last_acted: Option<u32>,
    has_acted: bool,
    facing: Option<f32>,
    /// Absent until the player's first tick, so that one who returns in a survival period has seen no draw.
    was_survival: Option<bool>,
    ticks_watched: u32,
}

impl IdleWatch {
    pub fn note_activity(&mut self) {
        self.state = Idleness::Active;
        self.has_acted = true;
        self.last_acted = Some(self.ticks_watched);
    }

    /// Whether the player has done something lately. Unlike `state`, this does not wait for a draw.
    pub fn is_awake(&self) -> bool {
        self.state == Idleness::Active && self.last_acted.is_some_and(|tick| self.ticks_watched - tick < ticks(AWAKE_S))
    }

    /// Call in every tick while the player is alive and connected.
    pub fn observe(&mut self, intent: &Intent, public: Public) {
        self.ticks_watched += 1;
        let is_survival = public.phase == Phase::Survival;
        match (self.was_survival.replace(is_survival), is_survival) {
            (Some(true), false) => self.has_acted = false,
            (Some(false), true) if !self.has_acted => {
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
        // While a bot walks the witch about, a pointer that lies still points a different way in every tick.
        let is_moving =
            intent.heading != Vec2::ZERO || intent.deed.is_some() || intent.tends || intent.pace == Pace::Sneak;
        if is_moving || has_turned && self.state != Idleness::Replaced && self.ticks_watched > ticks(ARRIVAL_S) {
            self.note_activity();
        }
    }
}
