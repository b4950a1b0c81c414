use bevy::prelude::*;
use witch_map::format::Zone;

/// The camera that fills the window.
#[derive(Component)]
pub(crate) struct MainCamera;

/// What the camera is on.
#[derive(Resource, Default)]
pub(crate) struct Focus {
    pub at: Vec3,
    pub on_witch: bool,
    /// The box round the ground that is on screen.
    pub visible_ground: Rect,
    /// How far ahead of the witch the camera looks, in metres.
    pub lead: Vec2,
    /// How much nearer than usual the camera has come, for a fight or a cutscene, in metres.
    pub closed_in_m: f32,
    /// How much steeper than usual it looks down.
    pub raised_deg: f32,
}

/// Overrides the camera's own choices, for a photograph and for the title screen.
#[derive(Resource, Default)]
pub(crate) struct CameraOverride {
    pub distance_m: Option<f32>,
    /// What the camera looks at when there is no witch to follow.
    pub anchor: Option<Vec2>,
    pub ignores_fights: bool,
}

/// The room that the camera is in or was last in, and how far it has closed in on it, from 0 to 1.
#[derive(Resource, Default)]
pub(crate) struct Indoors {
    pub room: Option<Zone>,
    pub share: f32,
}

/// Where the editor's camera is. It overrides the game's own.
#[derive(Resource, Clone, Copy)]
pub struct EditorCamera {
    pub eye: Transform,
    pub focus: Vec3,
    /// The ground to draw scenery on.
    pub ground: Rect,
    pub hides_roofs: bool,
}
