use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub(super) fn plugin(app: &mut App) {
    use FrameSet::*;
    app.configure_sets(Update, (Navigate, Transition, Play, Perceive, Control, Camera, Draw).chain())
        .configure_sets(EguiPrimaryContextPass, (UiSet::Style, UiSet::Hud, UiSet::Screens, UiSet::Review).chain());
}

/// The steps of `Update`, in order.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum FrameSet {
    /// Ask for another screen, because of a button or of what has happened.
    Navigate,
    /// Change to that screen, so that the rest of the frame is on it.
    Transition,
    /// Advance what has no server: a replay, or the title's backdrop.
    Play,
    /// Work out what is shown.
    Perceive,
    /// Act on keys, pointer and gamepad.
    Control,
    Camera,
    /// Move what the camera looks at, and play sounds.
    Draw,
}

/// The steps of egui's pass, in order.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub enum UiSet {
    Style,
    Hud,
    Screens,
    /// Look at what has been drawn.
    Review,
}
