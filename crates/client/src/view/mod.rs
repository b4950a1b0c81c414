//! Data only: what is shown, and how the player is looking at it. `session` and `world` write it, and all that
//! draws or sounds reads it.

mod camera;
mod cutscene;
mod held_item;
mod hit_feedback;
mod notebook;
mod render_view;
mod spectator;
mod voice_chat;

use bevy::prelude::*;
use witch_net::client::MinimapFog;

pub use self::{camera::EditorCamera, render_view::drawn_view};
pub(crate) use self::{
    camera::{CameraOverride, Focus, Indoors, MainCamera},
    cutscene::{Cutscene, Shot},
    held_item::{HeldItem, ThrownItem},
    hit_feedback::HitFeedback,
    notebook::{Mark, Notebook},
    render_view::RenderView,
    spectator::Spectator,
    voice_chat::VoiceChat,
};
use crate::core::per_match;

/// What the player's map shows.
#[derive(Resource, Default)]
pub(crate) struct ExploredMap(pub MinimapFog);

/// The trick that the player's familiar would play now, and where.
#[derive(Resource, Default)]
pub(crate) struct TrickAim(pub Option<(witch_sim::Trick, Vec2)>);

/// A sound of the menus, which comes from no place.
#[derive(Message)]
pub(crate) struct UiSound(pub witch_sound::Cue);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<RenderView>()
        .init_resource::<Focus>()
        .init_resource::<CameraOverride>()
        .init_resource::<Indoors>()
        .init_resource::<Spectator>()
        .init_resource::<TrickAim>()
        .init_resource::<VoiceChat>()
        .add_message::<UiSound>()
        .add_plugins((
            per_match::plugin::<Cutscene>,
            per_match::plugin::<HeldItem>,
            per_match::plugin::<HitFeedback>,
            per_match::plugin::<Notebook>,
            per_match::plugin::<ExploredMap>,
        ));
}
