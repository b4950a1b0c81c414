//! A high three-quarter camera that always looks north, and follows the player's witch.

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    light::cluster::{ClusterConfig, GlobalClusterSettings},
    prelude::*,
    render::view::NoIndirectDrawing,
};
use witch_art::{RenderScale, lift};
use witch_net::client::{Session, Stage};

use crate::{
    core::{FrameSet, settings::Settings},
    view::{
        CameraOverride, Cutscene, EditorCamera, Focus, HitFeedback, Indoors, MainCamera, RenderView, Shot, Spectator,
    },
};

const PITCH_DEG: f32 = 52.0;
/// From higher up, a witch hides less of one to her north. From lower down, the winner's face shows under her hat.
const FIGHT_PITCH_DEG: f32 = 64.0;
const VICTORY_PITCH_DEG: f32 = 36.0;
const DISTANCE_M: f32 = 27.0;
const INDOOR_DISTANCE_M: f32 = 19.0;
/// With another witch this near, the camera closes in by so much, so that the two can be told apart.
const FIGHT_M: f32 = 4.5;
const FIGHT_CLOSES_M: f32 = 7.0;
const LAST_SECONDS_CLOSE_M: f32 = 9.0;
const CLOSE_UP_CLOSES_M: f32 = 15.0;
const NEAREST_M: f32 = 12.0;
const CLOSING_RATE: f32 = 2.8;
/// From the top of the window to the bottom.
pub const FIELD_OF_VIEW_DEG: f32 = 40.0;
/// The camera looks this far ahead of the witch, to show more of her cone. There is least room on screen to the
/// south, so it leads most that way.
const LEAD_M: Vec2 = Vec2::new(2.5, 3.5);
/// The tutorial's words take the top of the window, and must not hide the witch or the task.
const TUTORIAL_LEAD_M: Vec2 = Vec2::new(0.0, -2.8);
const SOUTH_BIAS_M: f32 = 1.2;
/// How fast the camera catches up with the witch, and with her turning, per second.
const FOLLOW_RATE: f32 = 12.0;
const LEAD_RATE: f32 = 2.5;
/// Farther than this, the camera cuts and does not pan.
const CUT_M: f32 = 20.0;
const FOG_PER_M: f32 = 1.4;
/// However wide the window, no more scenery is built than fills one of this shape.
const WIDEST_ASPECT: f32 = 4.0;
const GHOST_MPS: f32 = 18.0;
/// Behind a menu the camera goes once round a circle in this long.
const DRIFT_S: f32 = 120.0;

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(Color::linear_rgb(0.006, 0.006, 0.022)))
        .add_systems(Startup, spawn)
        .add_systems(Update, follow.in_set(FrameSet::Camera));
}

/// How far from the focus the fog is thickest.
pub(super) fn fog_m(camera_override: &CameraOverride) -> f32 {
    FOG_PER_M * camera_override.distance_m.unwrap_or(DISTANCE_M).max(DISTANCE_M)
}

fn spawn(mut commands: Commands, clusters: Option<ResMut<GlobalClusterSettings>>) {
    // There are no lights to sort, and too few meshes to be worth culling on the graphics card.
    if let Some(mut clusters) = clusters {
        clusters.gpu_clustering = None;
    }
    commands.spawn((MainCamera, RenderScale::FULL, unlit(FIELD_OF_VIEW_DEG)));
}

/// A camera that leaves the lighting to the material.
pub(crate) fn unlit(field_of_view_deg: f32) -> impl Bundle {
    let projection = PerspectiveProjection { fov: field_of_view_deg.to_radians(), near: 2.0, far: 300.0, ..default() };
    let no_lighting = (Tonemapping::None, DebandDither::Disabled, ClusterConfig::Single, NoIndirectDrawing);
    (Camera3d::default(), Projection::Perspective(projection), no_lighting)
}

pub(crate) fn follow(
    time: Res<Time>,
    stage: If<Res<Stage>>,
    shown: Res<RenderView>,
    spectator: Res<Spectator>,
    indoors: Res<Indoors>,
    camera_override: Res<CameraOverride>,
    feedback: Res<HitFeedback>,
    settings: Res<Settings>,
    session: Res<Session>,
    cutscene: Res<Cutscene>,
    editor_camera: Option<Res<EditorCamera>>,
    window: Single<&Window>,
    mut focus: ResMut<Focus>,
    mut camera: Single<&mut Transform, With<MainCamera>>,
) {
    if let Some(editor_camera) = editor_camera {
        **camera = editor_camera.eye;
        *focus = Focus { at: editor_camera.focus, visible_ground: editor_camera.ground, ..default() };
        return;
    }
    let map = &stage.map;
    let delta_s = time.delta_secs();
    let me = shown.me().map(|me| me.body.pose);
    let subject = match cutscene.shot {
        Some(Shot::LastSeconds(seat) | Shot::Victory(seat)) => Some(seat),
        Some(Shot::Fallen(_)) | None => spectator.seat(),
    };
    let followed = subject.and_then(|seat| shown.witch(seat)).map(|witch| witch.pose);
    let witch = me.or(followed);
    let motion = f32::from(!settings.reduced_motion);
    let drift = Vec2::from_angle(motion * time.elapsed_secs_wrapped() * std::f32::consts::TAU / DRIFT_S);
    let target = match (witch, *spectator) {
        (None, _) if let Some(anchor) = camera_override.anchor => anchor + drift * 1.5,
        _ if let Some(Shot::Fallen(at)) = cutscene.shot => at,
        (Some(pose), _) => pose.at,
        (None, Spectator::Flying(heading)) => {
            (focus.at.xz() + heading * GHOST_MPS / FOLLOW_RATE).clamp(Vec2::ZERO, map.size())
        }
        (None, _) if shown.0.is_some() => focus.at.xz(),
        // Behind the lobby, it drifts round the middle of the map.
        (None, _) => map.size() / 2.0 + drift * 6.0,
    };
    let target = lift(target, map);
    focus.on_witch = witch.is_some();
    if focus.at.distance(target) > CUT_M {
        focus.at = target;
    }
    focus.at.smooth_nudge(&target, FOLLOW_RATE, delta_s);
    let is_fight = !settings.reduced_motion
        && !camera_override.ignores_fights
        && shown.nearest_other_m().is_some_and(|metres| metres < FIGHT_M);
    let (closes_m, pitch_deg) = match cutscene.shot {
        Some(Shot::LastSeconds(_)) => (LAST_SECONDS_CLOSE_M, FIGHT_PITCH_DEG),
        Some(Shot::Fallen(_)) => (CLOSE_UP_CLOSES_M, FIGHT_PITCH_DEG),
        Some(Shot::Victory(_)) => (CLOSE_UP_CLOSES_M, VICTORY_PITCH_DEG),
        None if is_fight => (FIGHT_CLOSES_M, FIGHT_PITCH_DEG),
        None => (0.0, PITCH_DEG),
    };
    // With reduced motion it cuts.
    let rate = if settings.reduced_motion { f32::MAX } else { CLOSING_RATE };
    focus.closed_in_m.smooth_nudge(&closes_m, rate, delta_s);
    focus.raised_deg.smooth_nudge(&(pitch_deg - PITCH_DEG), rate, delta_s);
    let lead = match me {
        _ if matches!(cutscene.shot, Some(Shot::Victory(_))) => Vec2::NEG_Y * (SOUTH_BIAS_M + 1.8),
        _ if cutscene.is_on() => Vec2::NEG_Y * (SOUTH_BIAS_M + 0.3),
        Some(_) if session.playing.as_ref().is_some_and(|playing| playing.lesson.is_some()) => TUTORIAL_LEAD_M,
        // A fight belongs in the middle of the window.
        Some(_) if is_fight => Vec2::NEG_Y * SOUTH_BIAS_M,
        Some(pose) => pose.forward() * LEAD_M * motion,
        None => Vec2::ZERO,
    };
    focus.lead.smooth_nudge(&lead, LEAD_RATE, delta_s);

    let looked_at = focus.at
        + Vec3::new(focus.lead.x, 0.0, focus.lead.y + SOUTH_BIAS_M)
            * (1.0 - 0.6 * indoors.share)
            * camera_override.distance_m.map_or(1.0, |distance| (distance / DISTANCE_M).min(1.0));
    let usual_m = (DISTANCE_M - focus.closed_in_m).min(DISTANCE_M.lerp(INDOOR_DISTANCE_M, indoors.share));
    let distance = camera_override.distance_m.unwrap_or(usual_m.max(NEAREST_M));
    let (up, south) = (PITCH_DEG + focus.raised_deg).to_radians().sin_cos();
    **camera =
        Transform::from_translation(looked_at + Vec3::new(0.0, up, south) * distance).looking_at(looked_at, Vec3::Y);
    focus.visible_ground =
        ground_on_screen(&camera, looked_at.y, (window.width() / window.height()).min(WIDEST_ASPECT));
    if settings.camera_shake {
        camera.translation += feedback.offset(time.elapsed_secs_wrapped()) * motion;
    }
}

fn ground_on_screen(camera: &Transform, ground_m: f32, aspect: f32) -> Rect {
    let half = Vec2::new(aspect, 1.0) * (FIELD_OF_VIEW_DEG.to_radians() / 2.0).tan();
    let corners = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)].map(|corner| {
        let ray = camera.rotation * (Vec2::from(corner) * half).extend(-1.0);
        (camera.translation + ray * (ground_m - camera.translation.y) / ray.y).xz()
    });
    corners.into_iter().fold(Rect::EMPTY, |shown, corner| shown.union_point(corner))
}
