//! What is drawn in this frame: the view, with her own pose smoothed and the wire's margin clipped.

use bevy::prelude::*;
use lightyear::prelude::RollbackSystems;
use witch_net::{
    client::{Perception, Stage},
    protocol::OwnBody,
};
use witch_sim::{Margin, Me, Pose, Seat, Sight, Sighting, View};

use crate::FrameSet;

/// How fast a correction from the server is blended away, per second.
const CORRECTION_DECAY: f32 = 12.0;
/// Nothing but a teleport moves her so far at once, and she is not drawn sliding along one.
const JUMP_M: f32 = 6.0;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<RenderView>()
        .add_observer(start_smoothing)
        .add_systems(PreUpdate, absorb_correction.after(RollbackSystems::Rollback))
        .add_systems(FixedFirst, remember_pose)
        .add_systems(Update, show.in_set(FrameSet::Perceive));
}

/// Absent until a match's first snapshot.
#[derive(Resource, Default)]
pub(crate) struct RenderView(pub Option<View>);

impl RenderView {
    pub fn me(&self) -> Option<Me> {
        self.0.as_ref()?.me
    }

    pub fn witch(&self, seat: Seat) -> Option<Sighting> {
        self.witches().find(|witch| witch.seat == seat)
    }

    /// Her own, while she lives.
    pub fn sight<'a>(&'a self, stage: &'a Stage) -> Option<Sight<'a>> {
        let view = self.0.as_ref()?;
        Some(Sight::new(&view.me?.body, Margin::NONE, view.surroundings(&stage.map, &stage.rules)))
    }

    /// Every witch to draw, her own included.
    pub fn witches(&self) -> impl Iterator<Item = Sighting> {
        self.0.iter().flat_map(|view| {
            view.me.map(|me| Sighting::of(me.seat, &me.body, false)).into_iter().chain(view.witches.iter().copied())
        })
    }
}

/// Her body moves 30 times a second and jumps when corrected. What is drawn does neither.
#[derive(Component)]
struct Smoothing {
    /// Absent when she came from there by teleport.
    tick_before: Option<Pose>,
    /// Where her body was when the last frame was drawn.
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

/// No tick has run since the last frame, so if her body has moved, a rollback moved it.
fn absorb_correction(own: Single<(&OwnBody, &mut Smoothing)>) {
    let (own, mut smoothing) = own.into_inner();
    let jump = own.body.pose.at - smoothing.predicted;
    smoothing.error = if jump.length() < JUMP_M { smoothing.error - jump } else { Vec2::ZERO };
}

fn show(
    time: Res<Time>,
    fixed: Res<Time<Fixed>>,
    stage: Option<Res<Stage>>,
    perception: Res<Perception>,
    own: Option<Single<(&OwnBody, &mut Smoothing)>>,
    mut shown: ResMut<RenderView>,
) {
    let own = own.map(Single::into_inner).filter(|(own, _)| own.body.is_sound());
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
