//! Draws the familiars that a familiar sees, herself among them.

use bevy::prelude::*;
use witch_art::{Thing, faded, lift};
use witch_net::client::{Session, Stage};

use super::scene::{MapEntity, SceneAssets};
use crate::{
    core::{FrameSet, settings::Settings},
    view::{Cutscene, RenderView},
};

pub(crate) const FAMILIAR_HEIGHT_M: f32 = 1.6;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, place.in_set(FrameSet::Draw));
}

/// A pooled entity, which may stand for any familiar.
#[derive(Component)]
struct Drawn;

fn place(
    mut commands: Commands,
    time: Res<Time>,
    stage: If<Res<Stage>>,
    assets: If<Res<SceneAssets>>,
    session: Res<Session>,
    settings: Res<Settings>,
    shown: Res<RenderView>,
    cutscene: Res<Cutscene>,
    mut drawn: Query<(Entity, &mut Transform), With<Drawn>>,
) {
    let own_seat = session.playing.as_ref().and_then(|playing| playing.seat);
    let bob_m = |seat: u8| {
        f32::from(!settings.reduced_motion) * 0.15 * (time.elapsed_secs_wrapped() * 2.5 + f32::from(seat)).sin()
    };
    let mut wanted = shown.familiars(own_seat).filter(|_| !cutscene.is_on()).map(|(seat, at)| {
        let height_m = FAMILIAR_HEIGHT_M + bob_m(seat.0);
        Transform::from_translation(lift(at, &stage.map) + Vec3::Y * height_m).with_scale(Vec3::splat(1.3))
    });
    for (entity, mut transform) in &mut drawn {
        match wanted.next() {
            Some(place) => *transform = place,
            None => commands.entity(entity).despawn(),
        }
    }
    for place in wanted {
        commands.spawn((MapEntity, Drawn, assets.thing(Thing::Familiar), faded(0.0), place));
    }
}
