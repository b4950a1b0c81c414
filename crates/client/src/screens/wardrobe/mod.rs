//! Trying cosmetics on, buying them and wearing them.

mod statistics;

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, FontId, RichText, Ui},
};
use witch_art::{Catalogue, faded, theme};
use witch_career::{Career, Change, Cosmetic, Obstacle, Profile, Slot};
use witch_net::lobby::Persona;
use witch_sim::{Action, Gait};
use witch_sound::Cue;

use super::{Screen, Turn, standing, widgets};
use crate::{
    audio::UiSound,
    input::Actions,
    posture::Posture,
    progress::CareerTracker,
    rig,
    screens::own_persona::OwnPersona,
    settings::Settings,
    preview::{Exhibit, Model, Picture, ModelPreview},
};

const WIDTHS: [f32; 2] = [320.0, 510.0];
const LIST_HEIGHT: f32 = 338.0;
const ROW: [f32; 2] = [340.0, 27.0];
const BUTTON_WIDTH: f32 = 140.0;
/// How far she turns, in radians: in a second at a stick's full tilt, and for each point that she is dragged.
const STICK_TURN: f32 = 3.0;
const DRAG_TURN: f32 = 0.015;
/// Left alone she swings to and fro, once in this long.
const SWING_S: f32 = 9.0;
const STEPS_SHOWN: u8 = 9;

#[derive(Default)]
pub(super) struct Fitting {
    slot: Slot,
    shows_statistics: bool,
    trying: Option<&'static Cosmetic>,
    /// By her own hand, which stops the swing.
    turned: f32,
    swung_s: f32,
}

pub(super) fn draw(
    mut contexts: EguiContexts,
    time: Res<Time>,
    screen: Res<Screen>,
    catalogue: Res<Catalogue>,
    settings: Res<Settings>,
    actions: Res<Actions>,
    own_persona: OwnPersona,
    mut progress: ResMut<CareerTracker>,
    mut preview: ResMut<ModelPreview>,
    mut turn: ResMut<Turn>,
    mut sounds: MessageWriter<UiSound>,
    mut fitting: Local<Fitting>,
) -> Result {
    if screen.is_changed() {
        progress.store.sync();
        *fitting = default();
    }
    let (profile, mut changes) = (progress.profile(), Vec::new());
    let mut persona = own_persona.persona(profile);
    fitting.trying.inspect(|cosmetic| persona.attire.put(cosmetic.slot, Some(cosmetic)));
    widgets::card(contexts.ctx_mut()?, "wardrobe", WIDTHS[0] + WIDTHS[1] + 20.0, |ui| {
        widgets::heading(ui, "Wardrobe");
        widgets::columns(ui, WIDTHS, |[left, right]| {
            standing::level_bar(left, WIDTHS[0], profile.experience);
            let picture = picture(&persona, &catalogue, &fitting, time.elapsed_secs_wrapped());
            let preview = preview.show(left, [WIDTHS[0], LIST_HEIGHT + 8.0].into(), picture);
            let coins = standing::coins(profile.coins);
            let corner = preview.rect.left_top() + egui::vec2(10.0, 8.0);
            left.painter().text(corner, Align2::LEFT_TOP, coins.text(), FontId::proportional(18.0), theme::GOLD);
            fitting.turned +=
                STICK_TURN * actions.right_stick.x * time.delta_secs() + DRAG_TURN * preview.drag_delta().x;
            if !settings.reduced_motion && fitting.turned == 0.0 {
                fitting.swung_s += time.delta_secs();
            }

            right.horizontal(|ui| tabs(ui, &mut fitting));
            widgets::list(right, "rails", LIST_HEIGHT, |ui| match fitting.shows_statistics {
                true => statistics::draw(ui, profile),
                false => changes = rail(ui, profile, &mut fitting),
            });
        });
        match progress.store.warning() {
            Some(warning) => _ = ui.label(RichText::new(warning).size(13.0).color(theme::GOLD)),
            None => widgets::note(
                ui,
                "Matches and duels earn levels and coins. Others see what you wear, and it changes no rule.",
            ),
        }
        if let [true] = widgets::footer(ui, ["Done"]) {
            *turn = Turn::Back;
        }
    });
    if let Some(first) = changes.first() {
        sounds.write(UiSound(if matches!(first, Change::Buy(_)) { Cue::WellDone } else { Cue::PickUp }));
        progress.change(changes);
    }
    Ok(())
}

fn tabs(ui: &mut Ui, fitting: &mut Fitting) {
    for slot in Slot::ALL {
        if ui.selectable_label(!fitting.shows_statistics && fitting.slot == slot, slot.plural()).clicked() {
            *fitting = Fitting { slot, ..default() };
        }
    }
    if ui.selectable_label(fitting.shows_statistics, "Statistics").clicked() {
        (fitting.shows_statistics, fitting.trying) = (true, None);
    }
}

/// Picking a row only tries it on. Returns what the button beside it has asked for.
fn rail(ui: &mut Ui, profile: &Profile, fitting: &mut Fitting) -> Vec<Change<'static>> {
    let (career, mut changes) = (Career::builtin(), Vec::new());
    ui.spacing_mut().item_spacing.y = 3.0;
    for cosmetic in career.in_slot(fitting.slot) {
        let (is_worn, obstacle) =
            (profile.worn.in_slot(cosmetic.slot) == Some(cosmetic), profile.obstacle(cosmetic, career));
        let (status, offer) = match obstacle {
            _ if is_worn => {
                (RichText::new("worn").color(theme::MINT), Ok(("Take off", vec![Change::TakeOff(cosmetic.slot)])))
            }
            _ if profile.owns(cosmetic) => (RichText::new("yours"), Ok(("Wear", vec![Change::Wear(cosmetic)]))),
            Some(obstacle @ Obstacle::Level(level)) => {
                let words = format!("level {level}, {}", standing::coins(cosmetic.price).text());
                (RichText::new(words).color(theme::LILAC), Err(obstacle))
            }
            Some(obstacle) => (standing::coins(cosmetic.price), Err(obstacle)),
            None => (
                standing::coins(cosmetic.price),
                Ok(("Buy and wear", vec![Change::Buy(cosmetic), Change::Wear(cosmetic)])),
            ),
        };
        ui.horizontal(|ui| {
            let row =
                egui::Button::selectable(fitting.trying == Some(cosmetic), RichText::new(&cosmetic.name).size(15.0));
            let row = ui.add(row.right_text(status.size(14.0)).min_size(ROW.into()));
            if row.clicked() || row.has_focus() {
                fitting.trying = Some(cosmetic);
            }
            match offer {
                Ok((label, asked)) => {
                    let button = egui::Button::new(RichText::new(label).size(15.0));
                    if ui.add_sized([BUTTON_WIDTH, ROW[1]], button).clicked() {
                        (changes, fitting.trying) = (asked, None);
                    }
                }
                Err(obstacle) if fitting.trying == Some(cosmetic) => widgets::note(ui, obstacle.to_string()),
                Err(_) => {}
            }
        });
    }
    changes
}

/// She turns on a dais. For footprints she walks, with a ring of them about her.
fn picture(persona: &Persona, catalogue: &Catalogue, fitting: &Fitting, time_s: f32) -> Picture {
    let walks = fitting.slot == Slot::Footprints && !fitting.shows_statistics;
    // At 0 her staff's side is to the camera. A robe is shown from behind as well.
    let (middle, swing) = if fitting.slot == Slot::Robe { (0.0, 1.5) } else { (-1.1, 0.6) };
    let angle = middle + swing * (TAU * fitting.swung_s / SWING_S).sin() + fitting.turned;
    let turned = Transform::from_rotation(Quat::from_rotation_y(angle));
    let posture = Posture::doing(if walks { Gait::Walk } else { Gait::Still }, Action::Idle, time_s);
    let mut exhibits = vec![
        Exhibit { model: Model::Dais, place: turned, look: None },
        Exhibit {
            model: Model::Witch(rig::outfit(persona, catalogue)),
            place: turned,
            look: Some((posture, faded(0.0))),
        },
    ];
    if let Some(footprints) = persona.attire.in_slot(Slot::Footprints) {
        exhibits.extend((0..STEPS_SHOWN).map(|step| {
            let round = Transform::from_rotation(Quat::from_rotation_y(TAU * f32::from(step) / f32::from(STEPS_SHOWN)));
            let place = turned * round * Transform::from_xyz(0.0, 0.01, 0.85).with_scale(Vec3::splat(0.9));
            Exhibit { model: Model::Stamp(footprints.key.clone()), place, look: None }
        }));
    }
    let eye = if walks { Vec3::new(0.0, 5.4, 6.2) } else { Vec3::new(0.0, 3.0, 7.6) };
    Picture {
        eye: Transform::from_translation(eye).looking_at(Vec3::Y * if walks { 0.9 } else { 1.2 }, Vec3::Y),
        exhibits,
    }
}
