//! The small map in the corner, and the name of the biome.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, egui::Align2};
use witch_art::{fonts, theme};
use witch_net::client::Stage;

use crate::{
    ui::kit::{lettering, minimap::Minimap, names::Named, plates::plate},
    view::{ExploredMap, Focus, RenderView},
};

const SMALL_SIDE: f32 = 112.0;
const SMALL_M: f32 = 64.0;

pub(super) fn explore(stage: If<Res<Stage>>, shown: Res<RenderView>, mut explored: ResMut<ExploredMap>) {
    if let Some(view) = &shown.0 {
        explored.0.see(view, &stage.map, &stage.rules);
    }
}

pub(super) fn draw(
    mut contexts: EguiContexts,
    stage: If<Res<Stage>>,
    shown: Res<RenderView>,
    focus: Res<Focus>,
    mut minimap: Minimap,
) -> Result {
    if shown.0.is_none() {
        return Ok(());
    }
    let biome = stage.map.area_at(focus.at.xz()).biome.title();
    plate(contexts.ctx_mut()?, "minimap", Align2::LEFT_TOP, |ui| {
        ui.add_space(4.0);
        minimap.show(ui, SMALL_SIDE, Some(SMALL_M));
        ui.label(lettering::fitted(ui.painter(), biome, fonts::display(18.0), theme::LILAC, SMALL_SIDE));
    });
    Ok(())
}
