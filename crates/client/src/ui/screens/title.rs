//! The game's name, and the way to everything.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align2, Color32, RichText, Sense, Shape, Stroke},
};
use witch_art::{fonts, icon, theme};
use witch_text::t;

use crate::{
    core::{Languages, Options, UiSet, settings::SettingsStore},
    session::{CareerTracker, Job, Quit, Start},
    state::{AppState, EditorStatus, Menu, Navigate},
    ui::kit::{cards, career_widgets, lettering, widgets},
};

const MARGIN: f32 = 56.0;
const GAME_NAME: &str = "Witch One";
const WIDTH: f32 = 390.0;
const BUTTON: [f32; 2] = [280.0, 38.0];
/// From a button's top left corner.
const ICON_AT: egui::Vec2 = egui::vec2(23.0, 17.5);
const CAREER_WIDTH: f32 = BUTTON[0];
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
    languages: Res<Languages>,
    options: Res<Options>,
    editor_status: Option<Res<EditorStatus>>,
) -> Result {
    let context = contexts.ctx_mut()?;
    shade(context);
    let area = egui::Area::new("title".into()).sense(Sense::hover()).anchor(Align2::LEFT_CENTER, [MARGIN, 0.0]);
    let menu = area.show(context, |ui| {
        ui.set_width(WIDTH);
        let (name, _) = ui.allocate_exact_size(egui::vec2(WIDTH, 118.0), Sense::hover());
        let letters = lettering::outlined(
            ui.painter(),
            name.left_bottom(),
            Align2::LEFT_BOTTOM,
            GAME_NAME,
            fonts::display(80.0),
            theme::ORANGE,
        );
        hat(ui.painter(), letters.left_top() + egui::vec2(letters.width() * 0.7, 21.0));
        ui.label(RichText::new(t!("tagline")).size(17.0));
        ui.add_space(14.0);
        ui.spacing_mut().item_spacing.y = 7.0;
        let corner = ui.cursor().min;
        if widgets::main_button(ui, BUTTON, t!("play-with-bots")) {
            commands.queue(Navigate::Open(Menu::PlayBots));
        }
        lettering::icon(ui.painter(), corner + ICON_AT, icon::MAGIC_WAND, 21.0, theme::INK);
        let pages = [
            #[cfg(feature = "hosting")]
            (icon::CAMPFIRE, t!("host-a-game"), Menu::Host),
            (icon::USERS_THREE, t!("join-a-game"), Menu::Join),
            (icon::FILM_STRIP, t!("replays"), Menu::Replays),
            (icon::GEAR_SIX, t!("settings"), Menu::Settings),
        ];
        for (sign, label, menu) in pages {
            if button(ui, sign, label) {
                commands.queue(Navigate::Open(menu));
            }
        }
        if button(ui, icon::GRADUATION_CAP, t!("title-tutorial")) {
            commands.queue(Job::Tutorial);
        }
        if editor_status.is_some() && button(ui, icon::HAMMER, t!("title-editor")) {
            commands.queue(Start::Editor);
        }
        if options.browser.is_none() && button(ui, icon::DOOR_OPEN, t!("title-quit")) {
            commands.queue(Quit);
        }
    });
    cards::ask_for_room(context, menu.response.rect.size());
    draw_career(context, &career, &mut commands);
    egui::Area::new("version".into()).anchor(Align2::RIGHT_TOP, [-12.0, 12.0]).interactable(false).show(
        context,
        |ui| {
            theme::plate().show(ui, |ui| {
                ui.set_max_width(400.0);
                let fault = languages.library.faults.first().map(|fault| format!("{}: {}", fault.file, fault.cause));
                match career.store.warning().or(store.warning.as_deref()).or(fault.as_deref()) {
                    Some(cause) => widgets::file_warning(ui, cause),
                    None => {
                        _ = ui.add(
                            egui::Label::new(
                                RichText::new(t!("title-version-version", version = env!("CARGO_PKG_VERSION")))
                                    .small()
                                    .color(theme::LILAC),
                            )
                            .extend(),
                        )
                    }
                }
            });
        },
    );
    Ok(())
}

fn button(ui: &mut egui::Ui, sign: &str, label: String) -> bool {
    let button = widgets::button(ui, BUTTON, label);
    lettering::icon(ui.painter(), button.rect.min + ICON_AT, sign, 21.0, theme::GOLD);
    button.clicked()
}

fn draw_career(context: &egui::Context, career: &CareerTracker, commands: &mut Commands) {
    let area = egui::Area::new("career".into()).sense(Sense::hover()).anchor(Align2::RIGHT_BOTTOM, [-12.0, -12.0]);
    area.show(context, |ui| {
        theme::plate().inner_margin(12).show(ui, |ui| {
            ui.set_width(CAREER_WIDTH);
            ui.spacing_mut().item_spacing.y = 8.0;
            career_widgets::level_bar(ui, CAREER_WIDTH, career.profile().experience);
            ui.horizontal(|ui| {
                ui.label(RichText::new(icon::COINS).font(fonts::icons(18.0)).color(theme::GOLD));
                ui.label(career_widgets::coins(career.profile().coins));
            });
            for (sign, label, menu) in
                [(icon::COAT_HANGER, t!("wardrobe"), Menu::Wardrobe), (icon::SWORD, t!("limbo-duel"), Menu::Duel)]
            {
                if button(ui, sign, label) {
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
