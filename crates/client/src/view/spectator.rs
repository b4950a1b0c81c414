use bevy::prelude::*;
use witch_sim::{Seat, View};

/// What a ghost's camera does.
#[derive(Resource, Default, Clone, Copy, PartialEq)]
pub(crate) enum Spectator {
    /// The player has not chosen, so the camera stays where their witch fell.
    #[default]
    Lingering,
    Following(Seat),
    /// The camera goes to each new Cursed One, and in a truce stays with the last.
    Chasing(Option<Seat>),
    Flying(Vec2),
}

impl Spectator {
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Following(seat) => Some(seat),
            Self::Chasing(seat) => seat,
            Self::Lingering | Self::Flying(_) => None,
        }
    }

    /// Follows the next witch in seat order, or the one before.
    pub fn step(&mut self, view: &View, is_forward: bool) {
        let mut seats: Vec<Seat> = view.witches.iter().map(|witch| witch.seat).collect();
        if !is_forward {
            seats.reverse();
        }
        let is_beyond =
            |&&seat: &&Seat| self.seat().is_some_and(|current| seat != current && (seat > current) == is_forward);
        *self = seats.iter().find(is_beyond).or(seats.first()).map_or(*self, |&seat| Self::Following(seat));
    }
}
