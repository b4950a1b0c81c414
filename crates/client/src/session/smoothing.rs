//! Fills the `RenderView`, with the player's own pose smoothed between ticks and over corrections.

use bevy::prelude::*;
use lightyear::prelude::RollbackSystems;
use witch_net::client::{Perception, Stage};
use witch_protocol::messages::OwnBody;
use witch_sim::Pose;

use super::{cutscenes, own_throw};
use crate::{core::FrameSet, view::RenderView};

/// How fast a correction from the server is blended away, per second.
const CORRECTION_DECAY: f32 = 12.0;
/// Nothing but a teleport moves a witch so far at once, so such a correction is not smoothed.
const JUMP_M: f32 = 6.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(start_smoothing)
        .add_systems(PreUpdate, absorb_correction.after(RollbackSystems::Rollback))
        .add_systems(FixedFirst, remember_pose)
        .add_systems(
            Update,
            (fill_render_view, own_throw::predict, cutscenes::direct).chain().in_set(FrameSet::Perceive),
        );
}

/// The player's body moves 30 times a second and jumps when corrected. What is drawn does neither.
#[derive(Component)]
struct Smoothing {
    /// The pose before the last tick. Absent if that tick was a teleport.
    tick_before: Option<Pose>,
    /// Where the body was when the last frame was drawn.
    predicted: Vec2,
    error: Vec2,
}

fn start_smoothing(added: On<Add, OwnBody>, mut commands: Commands, bodies: Query<&OwnBody>) {
    if let Ok(own) = bodies.get(added.entity) {
        commands.entity(added.entity).insert(Smoothing {
            tick_before: None,
            predicted: own.body.pose.at,
            error: Vec2::ZERO,
        });
    }
}

fn remember_pose(mut own: Single<(&OwnBody, &mut Smoothing)>) {
    own.1.tick_before = Some(own.0.body).filter(|body| !body.is_about_to_teleport()).map(|body| body.pose);
}

/// This runs before the frame's ticks, so if the body has moved since the last frame, a rollback moved it.
fn absorb_correction(own: Single<(&OwnBody, &mut Smoothing)>) {
    let (own, mut smoothing) = own.into_inner();
    let jump = own.body.pose.at - smoothing.predicted;
    smoothing.error = if jump.length() < JUMP_M { smoothing.error - jump } else { Vec2::ZERO };
}

fn fill_render_view(
    time: Res<Time>,
    fixed: Res<Time<Fixed>>,
    stage: Option<Res<Stage>>,
    perception: Res<Perception>,
    own: Option<Single<(&OwnBody, &mut Smoothing)>>,
    mut shown: ResMut<RenderView>,
) {
    let own = own.map(Single::into_inner).filter(|(own, _)| own.body.is_well_formed());
    let body = own.map(|(own, mut smoothing)| {
        smoothing.predicted = own.body.pose.at;
        smoothing.error *= (-CORRECTION_DECAY * time.delta_secs()).exp();
        let mut body = own.body;
        body.pose = smoothing.tick_before.unwrap_or(body.pose).lerp(body.pose, fixed.overstep_fraction());
        body.pose.at += smoothing.error;
        body
    });
    shown.0 = stage.and_then(|stage| perception.seen_from(body, &stage));
}
