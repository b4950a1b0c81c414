use bevy::prelude::*;

/// The chosen slot, and the throw that is being aimed from it.
#[derive(Resource, Default)]
pub(crate) struct HeldItem {
    /// Counted from 0.
    pub slot: u8,
    /// The throw's distance, while the player aims one.
    pub aim_m: Option<f32>,
    /// The throw that the player has just let go of, until it has been drawn leaving the hand.
    pub thrown: Option<ThrownItem>,
}

#[derive(Clone, Copy)]
pub(crate) struct ThrownItem {
    pub item: witch_sim::Item,
    pub distance_m: f32,
}
