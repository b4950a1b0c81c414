//! A picture of each cosmetic in a slot, and what can be done with the one that is being tried on.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Sense, Ui};
use witch_art::{Catalogue, faded, fonts, icon, theme};
use witch_career::{Career, Change, Cosmetic, Profile, PurchaseError, Slot};
use witch_protocol::lobby::Persona;
use witch_sim::{Action, Gait};
use witch_text::t;

use crate::{
    ui::kit::{lettering, names, widgets},
    world::{
        Posture,
        model_preview::{Model, ModelPreview, PreviewModel, PreviewScene},
        rig,
    },
};

const COLUMNS: usize = 4;
const TILE: egui::Vec2 = egui::vec2(135.0, 102.0);
const BUTTON: [f32; 2] = [190.0, 34.0];

/// Picking one only tries it on. Returns whether a gamepad has chosen it, and so is to go on to its button.
pub(super) fn draw(
    ui: &mut Ui,
    preview: &mut ModelPreview,
    catalogue: &Catalogue,
    profile: &Profile,
    dressed: &Persona,
    slot: Slot,
    trying: &mut Option<&'static Cosmetic>,
) -> bool {
    let mut is_chosen = false;
    let cosmetics = Vec::from_iter(Career::builtin().in_slot(slot).enumerate());
    for row in cosmetics.chunks(COLUMNS) {
        ui.horizontal(|ui| {
            for &(index, cosmetic) in row {
                let (place, tile) = ui.allocate_exact_size(TILE, Sense::click());
                tile.widget_info(|| {
                    egui::WidgetInfo::labeled(egui::WidgetType::Button, true, names::cosmetic(cosmetic))
                });
                if tile.clicked() || tile.has_focus() {
                    *trying = Some(cosmetic);
                }
                is_chosen |= tile.clicked() && tile.has_focus();
                let (ground, edge) = match () {
                    _ if *trying == Some(cosmetic) => (theme::VIOLET, theme::ORANGE),
                    _ if tile.hovered() => (theme::DUSK, theme::LILAC),
                    _ => (theme::DUSK, theme::VIOLET),
                };
                ui.painter().rect_filled(place, 10, ground);
                preview.paint_still(index, ui, place, scene(cosmetic, dressed, catalogue));
                let painter = ui.painter();
                let strip = place.with_min_y(place.bottom() - 21.0);
                painter.rect_filled(strip, egui::CornerRadius { sw: 10, se: 10, ..default() }, theme::INK);
                let name = lettering::fitted(
                    painter,
                    names::cosmetic(cosmetic),
                    fonts::body(theme::SMALL),
                    theme::WHITE,
                    TILE.x - 8.0,
                );
                lettering::paint(painter, strip.center(), Align2::CENTER_CENTER, name);
                if let Some((sign, figure, colour)) = badge(cosmetic, profile) {
                    let size = egui::vec2(
                        if figure.len() > 2 { 36.0 } else { 28.0 },
                        if figure.is_empty() { 28.0 } else { 43.0 },
                    );
                    let corner = egui::Rect::from_min_size(place.min, size);
                    painter.rect_filled(corner, egui::CornerRadius { nw: 10, se: 10, ..default() }, theme::INK);
                    lettering::icon(painter, corner.center_top() + egui::vec2(0.0, 14.0), sign, 17.0, colour);
                    painter.text(
                        corner.center_bottom() - egui::vec2(0.0, 2.0),
                        Align2::CENTER_BOTTOM,
                        figure,
                        fonts::bold(13.0),
                        colour,
                    );
                }
                painter.rect_stroke(place, 10, (2.0, edge), egui::StrokeKind::Inside);
            }
        });
    }
    is_chosen
}

/// A tick if it is worn, a lock and its level, or its price.
fn badge(cosmetic: &Cosmetic, profile: &Profile) -> Option<(&'static str, String, Color32)> {
    Some(match profile.purchase_error(cosmetic, Career::builtin()) {
        _ if profile.worn.in_slot(cosmetic.slot) == Some(cosmetic) => (icon::CHECK_CIRCLE, String::new(), theme::MINT),
        _ if profile.owns(cosmetic) => return None,
        Some(PurchaseError::Level(level)) => (icon::LOCK, level.to_string(), theme::LILAC),
        _ => (icon::COINS, cosmetic.price.to_string(), theme::GOLD),
    })
}

/// The player's own witch wears it, and the camera is close on that part of her.
fn scene(cosmetic: &'static Cosmetic, dressed: &Persona, catalogue: &Catalogue) -> PreviewScene {
    let looking = |at: Vec3, from: Vec3| Transform::from_translation(at + from).looking_at(at, Vec3::Y);
    if cosmetic.slot == Slot::Footprints {
        let step = |at: Vec3| PreviewModel {
            model: Model::Stamp(cosmetic.key.clone()),
            place: Transform::from_translation(at),
            look: None,
        };
        let models = vec![step(Vec3::new(-0.27, 0.0, 0.1)), step(Vec3::new(0.35, 0.0, -0.2))];
        return PreviewScene { eye: looking(Vec3::Z * 0.1, Vec3::new(0.0, 2.7, 1.2)), models };
    }
    let mut persona = dressed.clone();
    persona.attire.put(cosmetic.slot, Some(cosmetic));
    let (turn, eye) = match cosmetic.slot {
        Slot::Hat => (-1.75, looking(Vec3::Y * 1.74, Vec3::new(0.0, 0.8, 4.6))),
        Slot::Robe => (0.9, looking(Vec3::Y * 0.62, Vec3::new(0.0, 1.0, 4.3))),
        Slot::Crystal | Slot::Footprints => (0.0, looking(Vec3::new(0.5, 1.62, 0.4), Vec3::new(0.0, 0.4, 2.7))),
    };
    let witch = PreviewModel {
        model: Model::Witch(rig::outfit(&persona, catalogue)),
        place: Transform::from_rotation(Quat::from_rotation_y(turn)),
        look: Some((Posture::doing(Gait::Still, Action::Idle, 0.0), faded(0.0))),
    };
    PreviewScene { eye, models: vec![witch] }
}

/// Returns what the player has asked for.
pub(super) fn offer(
    ui: &mut Ui,
    profile: &Profile,
    trying: Option<&'static Cosmetic>,
    takes_focus: bool,
) -> Vec<Change<'static>> {
    let Some(cosmetic) = trying else {
        widgets::note(ui, t!("wardrobe-pick-one-try-on"));
        return Vec::new();
    };
    let price = t!("coins", count = cosmetic.price);
    let (status, offer) = match profile.purchase_error(cosmetic, Career::builtin()) {
        _ if profile.worn.in_slot(cosmetic.slot) == Some(cosmetic) => {
            (t!("wardrobe-worn"), Some((t!("wardrobe-take-off"), vec![Change::TakeOff(cosmetic.slot)])))
        }
        _ if profile.owns(cosmetic) => {
            (t!("wardrobe-owned"), Some((t!("wardrobe-wear"), vec![Change::Wear(cosmetic)])))
        }
        Some(PurchaseError::Level(level)) => (t!("wardrobe-locked", level, price), None),
        Some(PurchaseError::Coins(count)) => (t!("wardrobe-too-dear", count), None),
        None => (price, Some((t!("wardrobe-buy-and-wear"), vec![Change::Buy(cosmetic), Change::Wear(cosmetic)]))),
    };
    let sides = egui::Sides::new().height(BUTTON[1]).shrink_left().truncate();
    let (_, asked) = sides.show(
        ui,
        |ui| ui.label(egui::RichText::new(status).color(theme::GOLD)),
        |ui| {
            let (label, changes) = offer?;
            let button = widgets::button(ui, BUTTON, label);
            let is_pressed = button.clicked();
            if takes_focus {
                button.request_focus();
            }
            is_pressed.then_some(changes)
        },
    );
    asked.unwrap_or_default()
}
