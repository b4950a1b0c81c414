//! Draws the mist, and in a truce the line where it will close next.

use bevy::prelude::*;
use witch_art::{MistBank, faded};
use witch_map::{AreaSet, BLOCK_M};
use witch_net::client::Stage;

use super::scene::{MapEntity, SceneAssets};
use crate::{
    core::FrameSet,
    view::{Focus, RenderView},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, update.in_set(FrameSet::Draw));
}

/// What lies on one area.
#[derive(Component, Clone, Copy, PartialEq)]
struct Mist {
    area_centre: Vec2,
    bank: MistBank,
    /// The ground that it slopes down to.
    clear: AreaSet,
}

/// Builds only the banks that come on screen.
fn update(
    mut commands: Commands,
    stage: If<Res<Stage>>,
    assets: If<Res<SceneAssets>>,
    shown: Res<RenderView>,
    focus: Res<Focus>,
    drawn: Query<(Entity, &Mist)>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let mut wanted = Vec::new();
    if let Some(view) = &shown.0 {
        let layout = view.fixtures.layout;
        let banks = [(MistBank::Closed, layout.clear_at(view.tick)), (MistBank::Warning, layout.clear_after_draw)];
        for (index, area) in stage.map.areas().iter().enumerate() {
            let bank = banks.into_iter().find(|(_, clear)| !clear.contains(index));
            wanted.extend(bank.map(|(bank, clear)| Mist { area_centre: area.centre, bank, clear }));
        }
    }
    for (entity, _) in drawn.iter().filter(|(_, mist)| !wanted.contains(mist)) {
        commands.entity(entity).despawn();
    }
    let is_on_screen = |mist: &Mist| focus.visible_ground.inflate(BLOCK_M / 2.0 + 2.0).contains(mist.area_centre);
    for mist in wanted.into_iter().filter(|mist| is_on_screen(mist) && drawn.iter().all(|(_, other)| other != mist)) {
        let mut entity = commands.spawn((MapEntity, mist));
        if let Some(mesh) = mist.bank.mesh(mist.area_centre, mist.clear, &stage.map) {
            entity
                .insert((assets.on(&meshes.add(mesh)), faded(if mist.bank == MistBank::Closed { 0.25 } else { 0.5 })));
        }
    }
}
