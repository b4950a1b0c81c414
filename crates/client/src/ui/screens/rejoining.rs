//! A small notice over any screen, while the client gets its connection back.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align2, RichText},
};
use witch_art::theme;
use witch_net::{client::Rejoining, clock::Clock};
use witch_text::t;

use crate::{core::UiSet, ui::kit::widgets, view::RenderView};

/// Clear of a match's clock.
const FROM_TOP: f32 = 96.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.run_if(resource_exists::<Rejoining>).in_set(UiSet::Screens));
}

fn draw(mut contexts: EguiContexts, clock: Res<Clock>, rejoining: Res<Rejoining>, shown: Res<RenderView>) -> Result {
    let area = egui::Area::new("rejoining".into()).order(egui::Order::Foreground).interactable(false).fade_in(false);
    area.anchor(Align2::CENTER_TOP, [0.0, FROM_TOP]).show(contexts.ctx_mut()?, |ui| {
        theme::card().inner_margin(8).show(ui, |ui| {
            ui.set_width(300.0);
            ui.vertical_centered(|ui| {
                let left = widgets::clock(rejoining.time_left(&clock).as_secs() as u32);
                ui.label(RichText::new(t!("rejoining-connection-lost-rejoining-left", left)).color(theme::GOLD));
                if shown.me().is_some() {
                    widgets::note(ui, t!("rejoining-bot-plays-your-witch"));
                }
            });
        });
    });
    Ok(())
}
