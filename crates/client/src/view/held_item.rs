use bevy::prelude::*;

/// The chosen slot, and the throw that is being aimed from it.
#[derive(Resource, Default)]
pub(crate) struct HeldItem {
    /// From 0.
    pub slot: u8,
    /// While she aims a throw, how far.
    pub aim_m: Option<f32>,
}
