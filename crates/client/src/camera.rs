//! A high three-quarter camera that always looks north, and follows her witch.

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    light::cluster::ClusterConfig,
    prelude::*,
    render::renderer::RenderAdapterInfo,
};
use witch_art::lift;
use witch_net::client::Stage;

use crate::{Frame, buildings::Indoors, ghost::Haunt, shown::Shown};

const PITCH_DEG: f32 = 52.0;
const DISTANCE_M: f32 = 27.0;
const INDOOR_DISTANCE_M: f32 = 19.0;
const FIELD_OF_VIEW_DEG: f32 = 40.0;
/// It looks this far ahead of her, to show more of her cone. There is least room on screen to the
/// south, so it leads most that way.
const LEAD_M: Vec2 = Vec2::new(2.5, 3.5);
const SOUTH_BIAS_M: f32 = 1.2;
/// How fast it catches up with her, and with her turning, per second.
const FOLLOW_RATE: f32 = 12.0;
const LEAD_RATE: f32 = 2.5;
/// Farther than this, it cuts and does not pan.
const CUT_M: f32 = 20.0;
const GHOST_MPS: f32 = 18.0;

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(Color::linear_rgb(0.006, 0.006, 0.022)))
        .init_resource::<Focus>()
        .add_systems(Startup, spawn)
        .add_systems(Update, follow.in_set(Frame::Draw));
}

/// What the camera is on.
#[derive(Resource, Default)]
pub(crate) struct Focus {
    pub at: Vec3,
    pub on_witch: bool,
    lead: Vec2,
}

fn spawn(mut commands: Commands, adapter: Res<RenderAdapterInfo>) {
    // Bevy does not export the type's name.
    let is_software = format!("{:?}", adapter.device_type) == "Cpu";
    commands.spawn((
        Camera3d::default(),
        Projection::Perspective(PerspectiveProjection {
            fov: FIELD_OF_VIEW_DEG.to_radians(),
            near: 2.0,
            far: 120.0,
            ..default()
        }),
        if is_software { Msaa::Off } else { Msaa::Sample4 },
        // The material does its own lighting.
        (Tonemapping::None, DebandDither::Disabled, ClusterConfig::Single),
    ));
}

pub(crate) fn follow(
    time: Res<Time>,
    stage: If<Res<Stage>>,
    shown: Res<Shown>,
    haunt: Res<Haunt>,
    indoors: Res<Indoors>,
    mut focus: ResMut<Focus>,
    mut camera: Single<&mut Transform, With<Camera3d>>,
) {
    let (map, delta_s) = (&stage.map, time.delta_secs());
    let me = shown.0.as_ref().and_then(|view| view.me).map(|me| me.body.pose);
    let followed = shown.witches().find(|witch| *haunt == Haunt::Following(witch.seat)).map(|witch| witch.pose);
    let witch = me.or(followed);
    let target = match (witch, *haunt) {
        (Some(pose), _) => pose.at,
        (None, Haunt::Flying(heading)) => {
            (focus.at.xz() + heading * GHOST_MPS / FOLLOW_RATE).clamp(Vec2::ZERO, map.size())
        }
        (None, _) if shown.0.is_some() => focus.at.xz(),
        // Behind the lobby, it drifts round the middle of the map.
        (None, _) => {
            map.size() / 2.0 + Vec2::from_angle(time.elapsed_secs_wrapped() * std::f32::consts::TAU / 120.0) * 6.0
        }
    };
    let target = lift(target, map);
    focus.on_witch = witch.is_some();
    if focus.at.distance(target) > CUT_M {
        focus.at = target;
    }
    focus.at.smooth_nudge(&target, FOLLOW_RATE, delta_s);
    focus.lead.smooth_nudge(&me.map_or(Vec2::ZERO, |pose| pose.forward() * LEAD_M), LEAD_RATE, delta_s);

    let looked_at = focus.at + Vec3::new(focus.lead.x, 0.0, focus.lead.y + SOUTH_BIAS_M) * (1.0 - 0.6 * indoors.share);
    let distance = DISTANCE_M.lerp(INDOOR_DISTANCE_M, indoors.share);
    let (up, south) = PITCH_DEG.to_radians().sin_cos();
    **camera =
        Transform::from_translation(looked_at + Vec3::new(0.0, up, south) * distance).looking_at(looked_at, Vec3::Y);
}
