use bevy::prelude::*;
use witch_sim::Seat;

/// A moment for which the camera is taken from the player, and the HUD is put away.
#[derive(Resource, Default, Clone, Copy)]
pub(crate) struct Cutscene {
    pub shot: Option<Shot>,
    /// How long that shot has run.
    pub age_s: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shot {
    /// The player's witch lies there.
    Fallen(Vec2),
    /// What the player saw before that, once more.
    LastSeconds(Seat),
    Victory(Seat),
}

impl Cutscene {
    pub fn is_on(&self) -> bool {
        self.shot.is_some()
    }

    pub fn cut_to(&mut self, shot: Option<Shot>) {
        *self = Self { shot, age_s: 0.0 };
    }
}
