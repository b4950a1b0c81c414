//! The game's name, and the way to everything.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align2, Color32, RichText, Sense, Shape, Stroke},
};
use witch_art::theme;

use crate::{
    core::{UiSet, settings::SettingsStore},
    session::{CareerTracker, Job, Quit, Start},
    state::{AppState, EditorStatus, Menu, Navigate},
    ui::kit::{career_widgets, widgets},
};

const MARGIN: f32 = 56.0;
const BUTTON: [f32; 2] = [250.0, 34.0];
const CAREER_WIDTH: f32 = 250.0;
/// The scene is darkened this far from the left.
const SHADE_WIDTH: f32 = 520.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.run_if(in_state(AppState::Title).and_then(in_state(Menu::Closed))).in_set(UiSet::Screens),
    );
}

fn draw(
    mut commands: Commands,
    mut contexts: EguiContexts,
    store: Res<SettingsStore>,
    career: Res<CareerTracker>,
    editor_status: Option<Res<EditorStatus>>,
) -> Result {
    let context = contexts.ctx_mut()?;
    shade(context);
    egui::Area::new("title".into()).sense(Sense::hover()).anchor(Align2::LEFT_CENTER, [MARGIN, 0.0]).show(
        context,
        |ui| {
            ui.set_width(330.0);
            let (name, _) = ui.allocate_exact_size(egui::vec2(330.0, 122.0), Sense::hover());
            let letters = widgets::outlined(
                ui.painter(),
                name.left_bottom(),
                Align2::LEFT_BOTTOM,
                "Witch One",
                66.0,
                theme::ORANGE,
            );
            hat(ui.painter(), letters.left_top() + egui::vec2(letters.width() * 0.715, 16.0));
            ui.label(RichText::new("One of you is cursed. Nobody knows which.").color(theme::WHITE));
            ui.add_space(18.0);
            ui.spacing_mut().item_spacing.y = 9.0;
            if widgets::main_button(ui, BUTTON, "Play with bots") {
                commands.queue(Navigate::Open(Menu::PlayBots));
            }
            let mut button = |label| ui.add_sized(BUTTON, egui::Button::new(label)).clicked();
            let pages = [
                #[cfg(feature = "hosting")]
                ("Host a game", Menu::Host),
                ("Join a game", Menu::Join),
                ("Replays", Menu::Replays),
                ("Settings", Menu::Settings),
            ];
            for (label, menu) in pages {
                if button(label) {
                    commands.queue(Navigate::Open(menu));
                }
            }
            if button("Tutorial") {
                commands.queue(Job::Tutorial);
            }
            if editor_status.is_some() && button("Editor") {
                commands.queue(Start::Editor);
            }
            if button("Quit") {
                commands.queue(Quit);
            }
        },
    );
    draw_career(context, &career, &mut commands);
    egui::Area::new("version".into()).anchor(Align2::RIGHT_TOP, [-12.0, 12.0]).interactable(false).show(
        context,
        |ui| {
            theme::plate().show(ui, |ui| {
                ui.set_max_width(400.0);
                match career.store.warning().or(store.warning.as_deref()) {
                    Some(warning) => _ = ui.label(RichText::new(warning).size(13.0).color(theme::GOLD)),
                    None => widgets::note(ui, concat!("Version ", env!("CARGO_PKG_VERSION"))),
                }
            });
        },
    );
    Ok(())
}

fn draw_career(context: &egui::Context, career: &CareerTracker, commands: &mut Commands) {
    let area = egui::Area::new("career".into()).sense(Sense::hover()).anchor(Align2::RIGHT_BOTTOM, [-12.0, -12.0]);
    area.show(context, |ui| {
        theme::plate().inner_margin(12).show(ui, |ui| {
            ui.set_width(CAREER_WIDTH);
            ui.spacing_mut().item_spacing.y = 8.0;
            career_widgets::level_bar(ui, CAREER_WIDTH, career.profile().experience);
            let wardrobe = egui::Button::new("Wardrobe").right_text(career_widgets::coins(career.profile().coins));
            let duel = egui::Button::new("Limbo duel").right_text("");
            for (button, menu) in [(wardrobe, Menu::Wardrobe), (duel, Menu::Duel)] {
                if ui.add(button.min_size([CAREER_WIDTH, BUTTON[1]].into())).clicked() {
                    commands.queue(Navigate::Open(menu));
                }
            }
        });
    });
}

fn shade(context: &egui::Context) {
    let window = context.viewport_rect();
    let mut mesh = egui::Mesh::default();
    for (x, colour) in
        [(0.0, theme::INK.gamma_multiply(0.96)), (0.6, theme::INK.gamma_multiply(0.85)), (1.0, Color32::TRANSPARENT)]
    {
        for y in [window.top(), window.bottom()] {
            mesh.colored_vertex(egui::pos2(x * SHADE_WIDTH, y), colour);
        }
    }
    for first in 0..4 {
        mesh.add_triangle(first, first + 1, first + 2);
    }
    context.layer_painter(egui::LayerId::background()).add(mesh);
}

/// Draws the hat on the game's name. `brim` is the middle of its brim.
fn hat(painter: &egui::Painter, brim: egui::Pos2) {
    let piece = |corners: &[(f32, f32)], fill| {
        let corners =
            corners.iter().map(|&corner| brim + egui::emath::Rot2::from_angle(0.16) * egui::Vec2::from(corner));
        painter.add(Shape::convex_polygon(corners.collect(), fill, Stroke::NONE));
    };
    let felt = theme::VIOLET.lerp_to_gamma(theme::CURSE, 0.35);
    piece(&[(-19.0, -2.0), (-6.0, -40.0), (9.0, -35.0), (19.0, -2.0)], felt);
    piece(&[(-6.0, -40.0), (7.0, -52.0), (28.0, -44.0), (9.0, -34.0)], felt);
    piece(&[(-19.0, -3.0), (-16.0, -12.0), (16.0, -12.0), (19.0, -3.0)], theme::ORANGE);
    piece(&[(-38.0, 3.0), (-20.0, -4.0), (20.0, -4.0), (38.0, 3.0), (18.0, 7.0), (-18.0, 7.0)], felt);
}
