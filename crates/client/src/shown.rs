//! What is drawn in this frame: the view, with her own pose smoothed and the wire's margin clipped.

use bevy::prelude::*;
use lightyear::prelude::RollbackSystems;
use witch_net::{
    client::{Perception, Stage},
    protocol::OwnBody,
};
use witch_sim::{Pose, Sighting, View};

use crate::Frame;

/// How fast a correction from the server is blended away, per second.
const CORRECTION_DECAY: f32 = 12.0;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Shown>()
        .add_observer(start_smoothing)
        .add_systems(PreUpdate, absorb_correction.after(RollbackSystems::Rollback))
        .add_systems(FixedFirst, remember_pose)
        .add_systems(Update, show.in_set(Frame::Perceive));
}

/// Absent until a match's first snapshot.
#[derive(Resource, Default)]
pub(crate) struct Shown(pub Option<View>);

impl Shown {
    /// Every witch to draw, her own included.
    pub fn witches(&self) -> impl Iterator<Item = Sighting> {
        self.0.iter().flat_map(|view| {
            view.me.map(|me| Sighting::of(me.seat, &me.body)).into_iter().chain(view.witches.iter().copied())
        })
    }
}

/// Her body moves 30 times a second and jumps when corrected. What is drawn does neither.
#[derive(Component)]
struct Smoothing {
    tick_before: Pose,
    /// Where her body was when the last frame was drawn.
    predicted: Vec2,
    error: Vec2,
}

fn start_smoothing(added: On<Add, OwnBody>, mut commands: Commands, bodies: Query<&OwnBody>) {
    if let Ok(own) = bodies.get(added.entity) {
        commands.entity(added.entity).insert(Smoothing {
            tick_before: own.body.pose,
            predicted: own.body.pose.at,
            error: Vec2::ZERO,
        });
    }
}

fn remember_pose(mut own: Single<(&OwnBody, &mut Smoothing)>) {
    own.1.tick_before = own.0.body.pose;
}

/// No tick has run since the last frame, so if her body has moved, a rollback moved it.
fn absorb_correction(own: Single<(&OwnBody, &mut Smoothing)>) {
    let (own, mut smoothing) = own.into_inner();
    let jump = own.body.pose.at - smoothing.predicted;
    smoothing.error -= jump;
}

fn show(
    time: Res<Time>,
    fixed: Res<Time<Fixed>>,
    stage: If<Res<Stage>>,
    perception: Res<Perception>,
    own: Option<Single<(&OwnBody, &mut Smoothing)>>,
    mut shown: ResMut<Shown>,
) {
    shown.0.clone_from(&perception.view);
    if let Some((own, mut smoothing)) = own.map(Single::into_inner).filter(|(own, _)| own.body.is_sound()) {
        smoothing.predicted = own.body.pose.at;
        smoothing.error *= (-CORRECTION_DECAY * time.delta_secs()).exp();
        if let Some(me) = shown.0.as_mut().and_then(|view| view.me.as_mut()) {
            me.body = own.body;
            me.body.pose = smoothing.tick_before.lerp(own.body.pose, fixed.overstep_fraction());
            me.body.pose.at += smoothing.error;
        }
    }
    if let Some(view) = &mut shown.0 {
        view.clip(&stage.map, &stage.rules);
    }
}
