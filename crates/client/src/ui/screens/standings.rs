//! The evening's score. After its last match there is a podium, with awards.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align2, RichText, Ui},
};
use witch_art::{Catalogue, faded, theme};
use witch_net::client::Session;
use witch_protocol::{
    evening::{Award, Standing, Standings},
    messages::ToServer,
};
use witch_sim::{Action, Gait};

use crate::{
    core::{UiSet, settings::Settings},
    state::{AppState, Menu, Navigate},
    ui::kit::{evening_words::summary, widgets},
    world::{
        Posture,
        model_preview::{Model, ModelPreview, PreviewModel, PreviewScene},
        rig::outfit,
    },
};

const TABLE_WIDTH: f32 = 520.0;
const PODIUM: egui::Vec2 = egui::vec2(380.0, 250.0);
/// For each of the first three: how far to the right she stands and how high, in metres, and her share of the picture's width.
const STEPS: [(f32, f32, f32); 3] = [(0.0, 0.8, 0.5), (-2.3, 0.4, 0.19), (2.3, 0.0, 0.81)];
const COLUMNS: [&str; 6] = ["Rounds", "Catches", "Pincers", "Wards", "Backed", "Wins"];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.run_if(in_state(Menu::Standings)).in_set(UiSet::Screens));
}

fn draw(
    mut contexts: EguiContexts,
    mut commands: Commands,
    time: Res<Time>,
    session: Res<Session>,
    settings: Res<Settings>,
    catalogue: Res<Catalogue>,
    mut preview: ResMut<ModelPreview>,
    mut to_server: MessageWriter<ToServer>,
) -> Result {
    let standings = &session.standings;
    let is_final = standings.is_final();
    widgets::card(contexts.ctx_mut()?, "standings", TABLE_WIDTH + if is_final { PODIUM.x + 20.0 } else { 0.0 }, |ui| {
        widgets::heading(ui, if is_final { "The podium" } else { "The evening so far" });
        ui.label(summary(standings).unwrap_or_default());
        if is_final {
            widgets::columns(ui, [PODIUM.x, TABLE_WIDTH], |[left, right]| {
                let time_s = if settings.reduced_motion { 0.0 } else { time.elapsed_secs_wrapped() };
                podium(left, standings, &catalogue, &mut preview, time_s);
                awards(left, standings);
                table(right, standings, 380.0);
            });
        } else {
            table(ui, standings, 280.0);
        }
        match widgets::footer(ui, ["Last match", "Lobby", if is_final { "Another evening" } else { "Next match" }]) {
            [true, ..] => commands.queue(Navigate::Back),
            [_, true, _] => commands.queue(Navigate::To(AppState::Lobby)),
            [.., true] => {
                to_server.write(ToServer::Ready(true));
                commands.queue(Navigate::To(AppState::Lobby));
            }
            _ => {}
        }
    });
    Ok(())
}

fn table(ui: &mut Ui, standings: &Standings, height: f32) {
    widgets::list(ui, "standings", height, |ui| {
        egui::Grid::new("standings").spacing([9.0, 5.0]).min_col_width(14.0).show(ui, |ui| {
            for title in ["", "", "Points"].into_iter().chain(COLUMNS) {
                ui.label(RichText::new(title).size(12.0).color(theme::LILAC));
            }
            ui.end_row();
            for row @ Standing { score, .. } in &standings.rows {
                let colour = if row.is_you { theme::ORANGE } else { theme::WHITE };
                ui.label(RichText::new(standings.place(row).to_string()).color(colour));
                ui.scope(|ui| {
                    ui.set_width(110.0);
                    ui.add(egui::Label::new(RichText::new(row.persona.name.as_str()).color(colour)).truncate());
                });
                ui.label(RichText::new(format!("{} (+{})", row.points, row.gained)).color(colour));
                for count in [score.rounds, score.catches, score.pincers, score.tends, score.backings, score.wins] {
                    ui.label(RichText::new(count.to_string()).color(theme::LILAC));
                }
                ui.end_row();
            }
        });
    });
}

fn podium(ui: &mut Ui, standings: &Standings, catalogue: &Catalogue, preview: &mut ModelPreview, time_s: f32) {
    let mut models = Vec::new();
    for (row, (right_m, _, _)) in standings.rows.iter().zip(STEPS) {
        let place = standings.place(row);
        let stand = Transform::from_xyz(right_m, STEPS.get(place - 1).map_or(0.0, |step| step.1), 0.0);
        // The winner raises her arms.
        let posture =
            Posture::doing(Gait::Still, if place == 1 { Action::Tending } else { Action::Idle }, time_s + right_m);
        models.push(PreviewModel {
            model: Model::Dais,
            place: stand.with_scale(Vec3::new(0.85, 2.5, 0.85)),
            look: None,
        });
        models.push(PreviewModel {
            model: Model::Witch(outfit(&row.persona, catalogue)),
            place: stand.with_rotation(Quat::from_rotation_y(-std::f32::consts::FRAC_PI_2 - 0.15 * right_m)),
            look: Some((posture, faded(0.0))),
        });
    }
    let eye = Transform::from_xyz(0.0, 3.2, 11.5).looking_at(Vec3::Y * 1.3, Vec3::Y);
    let picture = preview.show(ui, PODIUM, PreviewScene { eye, models }).rect;
    for (row, (_, _, across)) in standings.rows.iter().zip(STEPS) {
        let at = picture.lerp_inside(egui::vec2(across, 0.97));
        let room = egui::Rect::from_center_size(at, egui::vec2(PODIUM.x * 0.31, 80.0));
        let words = format!("{}. {}", standings.place(row), row.persona.name);
        widgets::outlined(&ui.painter_at(room), at, Align2::CENTER_BOTTOM, &words, 15.0, theme::GOLD);
    }
}

fn awards(ui: &mut Ui, standings: &Standings) {
    ui.spacing_mut().item_spacing.y = 2.0;
    for (award, row) in standings.awards() {
        let (title, one, many) = match award {
            Award::Catches => ("Deadliest", "catch", "catches"),
            Award::Pincers => ("Avenger", "pincer", "pincers"),
            Award::Tends => ("Crystal keeper", "ward", "wards"),
            Award::Rounds => ("Survivor", "round", "rounds"),
            Award::Backings => ("Lucky charm", "good pick", "good picks"),
            Award::Tricks => ("Poltergeist", "trick", "tricks"),
        };
        let count = award.count(row.score);
        let words = format!("{title}: {}, with {count} {}", row.persona.name, if count == 1 { one } else { many });
        ui.add(egui::Label::new(RichText::new(words).size(14.0).color(theme::GOLD)).truncate());
    }
}
