//! What is drawn over a match, one element to a file.

mod aim;
mod minimap;
mod banner;
mod clock;
mod edges;
mod feed;
mod hints;
mod icons;
mod lesson;
mod markers;
mod overlay;
mod prompts;
mod rings;
mod slots;
mod strikes;
mod vitals;
mod voices;
mod watching;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2},
};
use witch_art::theme;
use witch_net::client::Session;

pub(crate) use self::minimap::Minimap;
use crate::{FrameSet, UiSet, activity::Activity, duel, per_match, screens::Screen};

const EDGE: f32 = 12.0;

pub(crate) fn plugin(app: &mut App) {
    let on_the_world =
        (strikes::draw, rings::draw, aim::draw, lesson::draw_mark, markers::draw, prompts::draw, voices::draw_bubbles);
    let at_the_edges = (
        (minimap::draw, lesson::draw, vitals::draw, slots::draw, feed::draw),
        (hints::draw, watching::draw, voices::draw_log, banner::draw),
    );
    let duels = |screen: Res<Screen>, activity: Res<Activity>, session: Res<Session>| {
        duel::is_over_match(*screen, &activity, &session)
    };
    let hud = (
        (rings::draw, markers::draw, voices::draw_bubbles, clock::draw, feed::draw, voices::draw_log)
            .chain()
            .run_if(duels),
        (edges::draw, clock::draw).chain().run_if(|screen: Res<Screen>| screen.shows_match()),
        (on_the_world.chain(), at_the_edges).chain().run_if(|screen: Res<Screen>| screen.shows_hud()),
    );
    app.add_plugins((
        per_match::plugin::<feed::Feed>,
        per_match::plugin::<banner::Banner>,
        per_match::plugin::<minimap::Known>,
    ))
    .add_plugins((per_match::plugin::<rings::Rings>, per_match::plugin::<voices::Voices>))
    .add_systems(
        Update,
        (feed::listen, banner::listen, rings::listen, voices::listen, minimap::survey).in_set(FrameSet::Draw),
    )
    .add_systems(EguiPrimaryContextPass, hud.chain().in_set(UiSet::Hud));
}

/// Shows a piece of the HUD on a plate at the window's edge.
fn plate(context: &egui::Context, name: &str, corner: Align2, contents: impl FnOnce(&mut egui::Ui)) {
    raised_plate(context, name, corner, 0.0, contents);
}

fn raised_plate(
    context: &egui::Context,
    name: &str,
    corner: Align2,
    raised: f32,
    contents: impl FnOnce(&mut egui::Ui),
) {
    let offset = -corner.to_sign() * EDGE - egui::vec2(0.0, raised);
    egui::Area::new(egui::Id::new(name)).anchor(corner, offset).interactable(false).show(context, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        theme::plate().show(ui, contents);
    });
}

/// Lays out centred lines in a column as wide as the widest of them, and wraps any that is wider than `most`.
fn centred(ui: &mut egui::Ui, lines: impl IntoIterator<Item = egui::RichText>, most: f32) {
    let lay_out = |line: egui::RichText| {
        egui::WidgetText::from(line).into_galley(ui, Some(egui::TextWrapMode::Wrap), most, egui::TextStyle::Body)
    };
    let galleys: Vec<_> = lines.into_iter().map(lay_out).collect();
    ui.set_width(galleys.iter().map(|galley| galley.size().x).fold(0.0, f32::max));
    ui.vertical_centered(|ui| galleys.into_iter().for_each(|galley| _ = ui.label(galley)));
}
