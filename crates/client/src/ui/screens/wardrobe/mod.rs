//! Trying cosmetics on, buying them and wearing them.

mod rail;
mod statistics;

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align2, Ui},
};
use witch_art::{Catalogue, Thing, faded, fonts, theme};
use witch_career::{Change, Cosmetic, Slot};
use witch_protocol::lobby::Persona;
use witch_sim::{Action, Gait};
use witch_sound::Cue;
use witch_text::t;

use crate::{
    core::{UiSet, settings::Settings},
    input::Actions,
    session::CareerTracker,
    state::{Menu, Navigate, reset},
    ui::kit::{cards, career_widgets, names::Named, own_persona::OwnPersona, widgets},
    view::UiSound,
    world::{
        Posture,
        model_preview::{Model, ModelPreview, PreviewModel, PreviewScene},
        rig,
    },
};

const WIDTHS: [f32; 2] = [320.0, 560.0];
const HEIGHT: f32 = 366.0;

/// How far the witch turns, in radians: in a second at a stick's full tilt, and for each point that she is dragged.
const STICK_TURN: f32 = 3.0;
const DRAG_TURN: f32 = 0.015;
/// Left alone, the witch swings to and fro, once in this long.
const SWING_S: f32 = 9.0;
const STEPS_SHOWN: u8 = 9;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WardrobeState>()
        .add_systems(OnEnter(Menu::Wardrobe), (read_profile, reset::<WardrobeState>))
        .add_systems(EguiPrimaryContextPass, draw.run_if(in_state(Menu::Wardrobe)).in_set(UiSet::Screens));
}

#[derive(Resource, Default)]
pub(crate) struct WardrobeState {
    pub slot: Slot,
    pub shows_statistics: bool,
    trying: Option<&'static Cosmetic>,
    /// How far the player has turned the witch, in radians. Any turn stops the swing.
    turned: f32,
    swung_s: f32,
}

/// Another client of this data folder may have earned or bought something.
fn read_profile(mut career: ResMut<CareerTracker>) {
    career.store.sync();
}

fn draw(
    mut contexts: EguiContexts,
    time: Res<Time>,
    catalogue: Res<Catalogue>,
    settings: Res<Settings>,
    actions: Res<Actions>,
    own_persona: OwnPersona,
    mut career: ResMut<CareerTracker>,
    mut preview: ResMut<ModelPreview>,
    mut commands: Commands,
    mut sounds: MessageWriter<UiSound>,
    mut state: ResMut<WardrobeState>,
) -> Result {
    let profile = career.profile();
    let mut changes = Vec::new();
    let dressed = own_persona.persona(profile);
    let mut persona = dressed.clone();
    if let Some(cosmetic) = state.trying {
        persona.attire.put(cosmetic.slot, Some(cosmetic));
    }
    cards::card(contexts.ctx_mut()?, "wardrobe", WIDTHS[0] + WIDTHS[1] + 20.0, |ui| {
        widgets::heading(ui, t!("wardrobe"));
        widgets::columns(ui, WIDTHS, |[left, right]| {
            career_widgets::level_bar(left, WIDTHS[0], profile.experience);
            let picture = picture(&persona, &catalogue, &state, time.elapsed_secs_wrapped());
            let shown = preview.show(left, [WIDTHS[0], HEIGHT].into(), picture);
            let coins = career_widgets::coins(profile.coins);
            let corner = shown.rect.left_top() + egui::vec2(10.0, 8.0);
            left.painter().text(corner, Align2::LEFT_TOP, coins.text(), fonts::display(22.0), theme::GOLD);
            state.turned += STICK_TURN * actions.right_stick.x * time.delta_secs() + DRAG_TURN * shown.drag_delta().x;
            if !settings.reduced_motion && state.turned == 0.0 {
                state.swung_s += time.delta_secs();
            }

            right.horizontal(|ui| tabs(ui, &mut state));
            if state.shows_statistics {
                widgets::list(right, "statistics", HEIGHT - 8.0, |ui| statistics::draw(ui, profile));
            } else {
                let slot = state.slot;
                let is_chosen = rail::draw(right, &mut preview, &catalogue, profile, &dressed, slot, &mut state.trying);
                changes = rail::offer(right, profile, state.trying, is_chosen);
            }
        });
        match career.store.warning() {
            Some(cause) => widgets::file_warning(ui, cause),
            None => widgets::note(ui, t!("wardrobe-matches-duels-earn-levels")),
        }
        if let [true] = widgets::footer(ui, [t!("done")]) {
            commands.queue(Navigate::Back);
        }
    });
    if let Some(first) = changes.first() {
        sounds.write(UiSound(if matches!(first, Change::Buy(_)) { Cue::WellDone } else { Cue::PickUp }));
        state.trying.take_if(|_| matches!(changes[0], Change::TakeOff(_)));
        career.change(changes);
    }
    Ok(())
}

fn tabs(ui: &mut Ui, state: &mut WardrobeState) {
    for slot in Slot::ALL {
        if ui.selectable_label(!state.shows_statistics && state.slot == slot, slot.title()).clicked() {
            *state = WardrobeState { slot, ..default() };
        }
    }
    if ui.selectable_label(state.shows_statistics, t!("wardrobe-statistics")).clicked() {
        state.shows_statistics = true;
        state.trying = None;
    }
}

/// The witch turns on a dais. For footprints she walks, with a ring of them about her.
fn picture(persona: &Persona, catalogue: &Catalogue, state: &WardrobeState, time_s: f32) -> PreviewScene {
    let walks = state.slot == Slot::Footprints && !state.shows_statistics;
    // At 0 her staff's side is to the camera. A robe is shown from behind as well.
    let (middle, swing) = if state.slot == Slot::Robe { (0.0, 1.5) } else { (-1.1, 0.6) };
    let angle = middle + swing * (TAU * state.swung_s / SWING_S).sin() + state.turned;
    let turned = Transform::from_rotation(Quat::from_rotation_y(angle));
    let posture = Posture::doing(if walks { Gait::Walk } else { Gait::Still }, Action::Idle, time_s);
    let mut models = vec![
        PreviewModel { model: Model::Thing(Thing::Dais), place: turned, look: None },
        PreviewModel {
            model: Model::Witch(rig::outfit(persona, catalogue)),
            place: turned,
            look: Some((posture, faded(0.0))),
        },
    ];
    if let Some(footprints) = persona.attire.in_slot(Slot::Footprints) {
        models.extend((0..STEPS_SHOWN).map(|step| {
            let round = Transform::from_rotation(Quat::from_rotation_y(TAU * f32::from(step) / f32::from(STEPS_SHOWN)));
            let place = turned * round * Transform::from_xyz(0.0, 0.01, 0.85).with_scale(Vec3::splat(0.9));
            PreviewModel { model: Model::Stamp(footprints.key.clone()), place, look: None }
        }));
    }
    let eye = if walks { Vec3::new(0.0, 5.4, 6.2) } else { Vec3::new(0.0, 3.0, 7.6) };
    PreviewScene {
        eye: Transform::from_translation(eye).looking_at(Vec3::Y * if walks { 0.9 } else { 1.2 }, Vec3::Y),
        models,
    }
}
