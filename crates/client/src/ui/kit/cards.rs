//! The framed cards that the menus are on.

use bevy_egui::egui::{self, Align2, Id, Sense, Ui, Vec2};
use witch_art::{fonts, theme};
use witch_text::t;

use super::ornament;

/// A card over a match sits this much below the middle, clear of the clock.
const BELOW_CLOCK: f32 = 42.0;
const WINDOW_MARGIN: f32 = 10.0;
/// A card rises into place from this far below, in this long.
const RISE: f32 = 16.0;
const OPENING_S: f64 = 0.14;

/// What the cards of one pass tell the next.
#[derive(Clone, Copy, Default)]
struct Shown {
    room: Vec2,
    card: Option<Id>,
    /// The card of the last pass, and when that opened.
    last: Option<(Id, f64)>,
    may_move: bool,
}

fn shown<R>(context: &egui::Context, read: impl FnOnce(&mut Shown) -> R) -> R {
    context.data_mut(|data| read(data.get_temp_mut_or_default(Id::NULL)))
}

/// Returns the room, in points, that the last pass needed.
pub(super) fn begin_pass(context: &egui::Context, may_move: bool) -> Vec2 {
    shown(context, |shown| {
        let last = shown.last.filter(|&(id, _)| Some(id) == shown.card);
        std::mem::replace(shown, Shown { last, may_move, ..Shown::default() }).room
    })
}

/// The interface is scaled down until the window has this much room.
pub(crate) fn ask_for_room(context: &egui::Context, size: Vec2) {
    shown(context, |shown| shown.room = shown.room.max(size + Vec2::splat(WINDOW_MARGIN)));
}

/// A card in the middle of the window.
pub(crate) fn card(context: &egui::Context, name: &str, width: f32, contents: impl FnOnce(&mut Ui)) {
    card_at(context, name, width, 0.0, contents);
}

pub(crate) fn card_over_match(context: &egui::Context, name: &str, width: f32, contents: impl FnOnce(&mut Ui)) {
    card_at(context, name, width, BELOW_CLOCK, contents);
}

fn card_at(context: &egui::Context, name: &str, width: f32, lowered: f32, contents: impl FnOnce(&mut Ui)) {
    let id = Id::new(name);
    let now_s = context.input(|input| input.time);
    let opened = shown(context, |shown| {
        shown.card = Some(id);
        let (_, since_s) = *shown.last.insert(shown.last.filter(|&(last, _)| last == id).unwrap_or((id, now_s)));
        if shown.may_move { ((now_s - since_s) / OPENING_S).min(1.0) as f32 } else { 1.0 }
    });
    let offset = egui::vec2(0.0, lowered + RISE * (1.0 - opened).powi(2));
    let area = egui::Area::new(id).sense(Sense::hover()).fade_in(false).anchor(Align2::CENTER_CENTER, offset);
    let size = area.show(context, |ui| {
        framed(ui, theme::card(), |ui| {
            ui.set_width(width);
            ui.spacing_mut().item_spacing.y = 7.0;
            ui.spacing_mut().button_padding = egui::vec2(10.0, 3.0);
            ui.vertical_centered(contents);
        });
    });
    ask_for_room(context, size.response.rect.size() + Vec2::Y * 2.0 * lowered);
}

/// The frame, with a card's shading and ornament under what is in it.
pub(crate) fn framed(ui: &mut Ui, frame: egui::Frame, contents: impl FnOnce(&mut Ui)) {
    let mut frame = frame.begin(ui);
    let backing = frame.content_ui.painter().add(egui::Shape::Noop);
    contents(&mut frame.content_ui);
    let place = frame.end(ui).rect;
    ui.painter().set(backing, ornament::backing(place));
}

/// A card with only a Cancel button. Returns whether that was pressed.
pub(crate) fn waiting_card(context: &egui::Context, words: &str) -> bool {
    let mut cancels = false;
    card(context, "waiting", 400.0, |ui| {
        ui.label(egui::RichText::new(words).font(fonts::display(24.0)));
        cancels = ui.add_sized([160.0, 32.0], egui::Button::new(t!("cancel"))).clicked();
    });
    cancels
}
