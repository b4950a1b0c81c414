//! The evening's score. After its last match there is a podium, with awards.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align2, RichText, Ui},
};
use witch_art::{Catalogue, Thing, faded, fonts, icon, theme};
use witch_net::client::Session;
use witch_protocol::{
    evening::{Award, Standing, Standings},
    messages::ToServer,
};
use witch_sim::{Action, Gait};
use witch_text::t;

use crate::{
    core::{UiSet, settings::Settings},
    state::{AppState, Menu, Navigate},
    ui::kit::{cards, evening_words::summary, lettering, portrait::Portrait, widgets},
    world::{
        Posture,
        model_preview::{Model, ModelPreview, PreviewModel, PreviewScene},
        rig::outfit,
    },
};

const TABLE_WIDTH: f32 = 570.0;
const PODIUM: egui::Vec2 = egui::vec2(355.0, 236.0);
/// For each of the first three: how far to the right she stands and how high, in metres, and her share of the picture's width.
const STEPS: [(f32, f32, f32); 3] = [(0.0, 0.8, 0.5), (-2.3, 0.4, 0.19), (2.3, 0.0, 0.81)];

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
    cards::card(contexts.ctx_mut()?, "standings", TABLE_WIDTH + if is_final { PODIUM.x + 20.0 } else { 0.0 }, |ui| {
        widgets::heading(ui, if is_final { t!("standings-the-podium") } else { t!("standings-evening-so-far") });
        ui.label(summary(standings).unwrap_or_default());
        if is_final {
            widgets::columns(ui, [PODIUM.x, TABLE_WIDTH], |[left, right]| {
                let time_s = if settings.reduced_motion { 0.0 } else { time.elapsed_secs_wrapped() };
                podium(left, standings, &catalogue, &mut preview, time_s);
                awards(left, standings);
                table(right, standings, &catalogue);
            });
        } else {
            table(ui, standings, &catalogue);
        }
        match widgets::footer(
            ui,
            [t!("last-match"), t!("lobby"), if is_final { t!("another-evening") } else { t!("standings-next-match") }],
        ) {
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

fn table(ui: &mut Ui, standings: &Standings, catalogue: &Catalogue) {
    let height = (34.0 + 35.0 * standings.rows.len() as f32).min(330.0);
    widgets::list(ui, "standings", height, |ui| {
        egui::Grid::new("standings").spacing([7.0, 5.0]).min_col_width(14.0).show(ui, |ui| {
            let titles = [
                t!("score-points"),
                t!("score-rounds"),
                t!("score-catches"),
                t!("score-pincers"),
                t!("score-wards"),
                t!("score-backed"),
                t!("score-wins"),
            ];
            for title in [const { String::new() }; 3].into_iter().chain(titles) {
                ui.label(lettering::fitted(ui.painter(), title, fonts::body(13.0), theme::LILAC, 52.0));
            }
            ui.end_row();
            for row @ Standing { score, .. } in &standings.rows {
                let colour = if row.is_you { theme::ORANGE } else { theme::WHITE };
                ui.label(RichText::new(standings.place(row).to_string()).color(colour));
                Portrait::in_robe(catalogue.robe_colour(row.persona.robe.into())).show(ui, 30.0);
                ui.scope(|ui| {
                    ui.set_width(84.0);
                    ui.add(egui::Label::new(RichText::new(row.persona.name.as_str()).color(colour)).truncate());
                });
                ui.horizontal(|ui| {
                    ui.set_min_width(62.0);
                    ui.spacing_mut().item_spacing.x = 4.0;
                    ui.label(RichText::new(row.points.to_string()).font(fonts::bold(18.0)).color(colour));
                    ui.label(RichText::new(format!("+{}", row.gained)).small().color(theme::MINT));
                });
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
        let posture = if place == 1 {
            Posture::cheering(time_s)
        } else {
            Posture::doing(Gait::Still, Action::Idle, time_s + right_m)
        };
        models.push(PreviewModel {
            model: Model::Thing(Thing::Dais),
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
        lettering::outlined(
            &ui.painter_at(room.expand(12.0)),
            at,
            Align2::CENTER_BOTTOM,
            &words,
            fonts::bold(16.0),
            theme::GOLD,
        );
    }
}

fn awards(ui: &mut Ui, standings: &Standings) {
    ui.spacing_mut().item_spacing.y = 2.0;
    for (award, row) in standings.awards() {
        let (name, count) = (row.persona.name.as_str(), award.count(row.score));
        let words = match award {
            Award::Catches => t!("award-catches", name, count),
            Award::Pincers => t!("award-pincers", name, count),
            Award::Tends => t!("award-tends", name, count),
            Award::Rounds => t!("award-rounds", name, count),
            Award::Backings => t!("award-backings", name, count),
            Award::Tricks => t!("award-tricks", name, count),
        };
        ui.horizontal(|ui| {
            ui.label(RichText::new(icon::MEDAL).font(fonts::icons(17.0)).color(theme::BRASS));
            ui.label(lettering::fitted(ui.painter(), words, fonts::body(15.0), theme::GOLD, ui.available_width()));
        });
    }
}
