//! What the screens are built from.

use std::ops::RangeInclusive;

use bevy_egui::egui::{self, Align2, Color32, FontId, Key, Modifiers, RichText, Sense, Ui};
use witch_art::{Emblem, theme};
use witch_files::printable;
use witch_protocol::{PlayerName, lobby::Skill};

use crate::input::{is_steered_by_pad, take_sideways_steps};

pub(crate) const PREMISE: &str =
    "Each round one witch is secretly cursed, and must kill before her clock runs out. The last one alive wins.";
/// For the rows of the title's forms.
pub(crate) const FORM_LABEL_WIDTH: f32 = 110.0;
const ROW_HEIGHT: f32 = 26.0;
/// A card over a match sits this much below the middle, clear of the clock.
const BELOW_CLOCK: f32 = 42.0;

/// A card in the middle of the window.
pub(crate) fn card(context: &egui::Context, name: &str, width: f32, contents: impl FnOnce(&mut Ui)) {
    card_at(context, name, width, 0.0, contents);
}

pub(crate) fn card_over_match(context: &egui::Context, name: &str, width: f32, contents: impl FnOnce(&mut Ui)) {
    card_at(context, name, width, BELOW_CLOCK, contents);
}

fn card_at(context: &egui::Context, name: &str, width: f32, lowered: f32, contents: impl FnOnce(&mut Ui)) {
    let area = egui::Area::new(egui::Id::new(name)).sense(Sense::hover()).fade_in(false);
    area.anchor(Align2::CENTER_CENTER, egui::vec2(0.0, lowered)).show(context, |ui| {
        theme::card().show(ui, |ui| {
            ui.set_width(width);
            ui.spacing_mut().item_spacing.y = 8.0;
            ui.spacing_mut().button_padding = egui::vec2(10.0, 3.0);
            ui.vertical_centered(contents);
        });
    });
}

/// A card with only a Cancel button. Returns whether that was pressed.
pub(crate) fn waiting_card(context: &egui::Context, words: &str) -> bool {
    let mut cancels = false;
    card(context, "waiting", 380.0, |ui| {
        ui.label(egui::RichText::new(words).size(20.0));
        cancels = ui.add_sized([160.0, 32.0], egui::Button::new("Cancel")).clicked();
    });
    cancels
}

pub(crate) fn heading(ui: &mut Ui, text: &str) {
    ui.add(egui::Label::new(RichText::new(text).heading().color(theme::ORANGE)).truncate());
}

/// Small words that explain.
pub(crate) fn note(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).size(13.0).color(theme::LILAC));
}

/// Columns of set widths, side by side.
pub(crate) fn columns<const N: usize>(ui: &mut Ui, widths: [f32; N], contents: impl FnOnce(&mut [Ui; N])) {
    let mut corner = ui.cursor().min;
    let gap = (ui.available_width() - widths.iter().sum::<f32>()) / (N - 1) as f32;
    let mut columns = widths.map(|width| {
        let room = egui::Rect::from_min_size(corner, egui::vec2(width, ui.ctx().viewport_rect().height()));
        corner.x += width + gap;
        let mut column =
            ui.new_child(egui::UiBuilder::new().max_rect(room).layout(egui::Layout::top_down(egui::Align::Min)));
        column.spacing_mut().item_spacing = egui::vec2(6.0, 6.0);
        column
    });
    contents(&mut columns);
    let height = columns.iter().map(|column| column.min_size().y).fold(0.0, f32::max);
    ui.allocate_space(egui::vec2(ui.available_width(), height));
}

/// A list of a set height, which keeps the focus in view.
pub(crate) fn list(ui: &mut Ui, name: &str, height: f32, contents: impl FnOnce(&mut Ui)) {
    let area =
        egui::ScrollArea::vertical().id_salt(name).auto_shrink(false).max_height(height).min_scrolled_height(height);
    area.show(ui, |ui| {
        // Room for the focus's ring.
        egui::Frame::new()
            .inner_margin(4)
            .show(ui, |ui| ui.with_layout(egui::Layout::top_down(egui::Align::Min), contents));
        let focused = ui.memory(|memory| memory.focused());
        let last =
            ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default::<Option<egui::Id>>(ui.id()), focused));
        if let Some(focused) = focused.filter(|_| focused != last).and_then(|id| ui.ctx().read_response(id))
            && ui.min_rect().contains_rect(focused.rect)
            && (!focused.interact_rect.is_positive() || ui.clip_rect().intersects(focused.rect))
        {
            ui.scroll_to_rect(focused.rect.expand(ROW_HEIGHT), None);
        }
    });
}

/// The default button. Enter presses it unless another button has the focus, and a gamepad starts on it.
pub(crate) fn main_button(ui: &mut Ui, size: [f32; 2], label: &str) -> bool {
    let response = ui.add_sized(size, egui::Button::new(RichText::new(label).color(theme::INK)).fill(theme::ORANGE));
    let is_free = ui.memory(|memory| memory.focused().is_none());
    if is_free && is_steered_by_pad(ui.ctx()) {
        response.request_focus();
    }
    let takes_enter = ui.is_enabled() && (is_free || ui.ctx().text_edit_focused());
    response.clicked() || takes_enter && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
}

/// A row of buttons across a card, of which the last is the default. Says of each whether it was pressed.
pub(crate) fn footer<const N: usize>(ui: &mut Ui, labels: [&str; N]) -> [bool; N] {
    ui.add_space(4.0);
    let has_focus = ui.memory(|memory| memory.focused().is_some()) && !ui.ctx().text_edit_focused();
    let hint = if has_focus || is_steered_by_pad(ui.ctx()) { "" } else { " (Enter)" };
    ui.columns_const::<N, _>(|columns| {
        std::array::from_fn(|index| {
            let size = [columns[index].available_width(), 36.0];
            let ui = &mut columns[index];
            if index + 1 == N {
                main_button(ui, size, &format!("{}{hint}", labels[index]))
            } else {
                ui.add_sized(size, egui::Button::new(labels[index])).clicked()
            }
        })
    })
}

/// A label of a set width, and what it labels.
pub(crate) fn row<R>(ui: &mut Ui, label_width: f32, label: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let show = |ui: &mut Ui| {
        let (place, _) = ui.allocate_exact_size(egui::vec2(label_width, ROW_HEIGHT), Sense::hover());
        ui.painter().text(place.left_center(), Align2::LEFT_CENTER, label, FontId::proportional(15.0), theme::LILAC);
        contents(ui)
    };
    ui.horizontal(show).inner
}

pub(crate) fn field<'a>(text: &'a mut String, most_characters: usize, hint: &str) -> egui::TextEdit<'a> {
    egui::TextEdit::singleline(text)
        .char_limit(most_characters)
        .hint_text(RichText::new(hint).italics())
        .margin(egui::vec2(6.0, 4.0))
        .desired_width(f32::INFINITY)
}

/// A field that shows a value until the player types in it. Returns what is in it after each change.
pub(crate) fn value_field(ui: &mut Ui, name: &str, value: &str, most_characters: usize, hint: &str) -> Option<String> {
    let id = ui.id().with(name);
    let draft = ui.data(|data| data.get_temp(id)).filter(|_| ui.memory(|memory| memory.has_focus(id)));
    let mut typed: String = draft.unwrap_or_else(|| value.to_owned());
    let has_changed = ui.add(field(&mut typed, most_characters, hint).id(id)).changed();
    ui.data_mut(|data| data.insert_temp(id, typed.clone()));
    has_changed.then_some(typed)
}

pub(crate) fn name_field(ui: &mut Ui, name: &mut PlayerName) {
    if let Some(typed) = value_field(ui, "name", name.as_str(), PlayerName::MAX_CHARACTERS, "") {
        *name = typed.parse().unwrap_or_default();
    }
}

/// Minus and plus. Returns the new value, if one was pressed.
pub(crate) fn stepper(ui: &mut Ui, value: usize, range: RangeInclusive<usize>) -> Option<usize> {
    let [less, more] = ["−", "+"].map(|sign| ui.add(egui::Button::new(sign).min_size([32.0, 0.0].into())).clicked());
    Some((value + usize::from(more)).saturating_sub(less.into())).filter(|new| *new != value && range.contains(new))
}

pub(crate) fn skill_choice(ui: &mut Ui, skill: &mut Skill) {
    for choice in Skill::ALL {
        ui.selectable_value(skill, choice, choice.name());
    }
}

/// A slider that moves in twentieths, and shows a percentage.
pub(crate) fn slider(ui: &mut Ui, value: &mut f32, range: RangeInclusive<f32>) -> egui::Response {
    ui.spacing_mut().slider_width = 240.0;
    let response =
        ui.add(egui::Slider::new(value, range).step_by(0.05).show_value(false).clamping(egui::SliderClamping::Edits));
    take_sideways_steps(&response);
    ui.label(format!("{:.0}%", *value * 100.0));
    response
}

/// A list that drops down. Returns what the player has just picked.
pub(crate) fn dropdown(ui: &mut Ui, name: &str, picked: &str, offered: &[String]) -> Option<String> {
    let mut chosen = None;
    let menu = egui::ComboBox::from_id_salt(name).selected_text(printable(picked)).width(200.0).truncate();
    let button = menu.show_ui(ui, |ui| {
        let items: Vec<_> =
            offered.iter().map(|name| (name, ui.selectable_label(name == picked, printable(name)))).collect();
        let needs_focus = is_steered_by_pad(ui.ctx()) && items.iter().all(|(_, item)| !item.has_focus());
        for (name, item) in items {
            if needs_focus && name == picked {
                item.request_focus();
            }
            if item.has_focus() {
                item.scroll_to_me(None);
            }
            if item.clicked() {
                chosen = Some(name.clone());
                ui.close();
            }
        }
    });
    if chosen.is_some() && is_steered_by_pad(ui.ctx()) {
        button.response.request_focus();
    }
    chosen
}

pub(crate) fn emblem(ui: &mut Ui, index: usize, robe: Color32) {
    let (badge, _) = ui.allocate_exact_size(egui::Vec2::splat(14.0), Sense::hover());
    Emblem::nth(index).paint(ui.painter(), badge.center(), 6.5, robe);
}

pub(crate) fn key_table(ui: &mut Ui, keys: &[(String, &str)]) {
    egui::Grid::new(ui.next_auto_id()).spacing([14.0, 1.0]).min_row_height(14.0).show(ui, |ui| {
        for (key, does) in keys {
            ui.label(RichText::new(key).size(13.0).color(theme::ORANGE));
            ui.label(RichText::new(*does).size(13.0));
            ui.end_row();
        }
    });
}

/// A gauge that is full at a `share` of 1, with words on it.
pub(crate) fn bar(painter: &egui::Painter, place: egui::Rect, share: f32, colour: Color32, words: &str) {
    let filled = place.with_max_x(place.left() + place.width() * share.clamp(0.0, 1.0));
    painter.rect_filled(place, 6, theme::INK);
    painter.with_clip_rect(filled).rect_filled(place, 6, colour.lerp_to_gamma(theme::INK, 0.45));
    painter.rect_stroke(place, 6, (1.5, colour), egui::StrokeKind::Inside);
    painter.text(place.center(), Align2::CENTER_CENTER, words, FontId::proportional(13.0), theme::WHITE);
}

/// Minutes and seconds.
pub(crate) fn clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Large letters with a dark edge, which read over any scene.
pub(crate) fn outlined(
    painter: &egui::Painter,
    at: egui::Pos2,
    align: Align2,
    text: &str,
    size: f32,
    colour: Color32,
) -> egui::Rect {
    let font = FontId::proportional(size);
    let edge = theme::INK.gamma_multiply(f32::from(colour.a()) / 255.0);
    let ring = |radius: f32| {
        (0..12).map(move |step| at + egui::Vec2::angled(step as f32 * std::f32::consts::TAU / 12.0) * radius)
    };
    for at in ring(size / 16.0 + 0.8) {
        painter.text(at, align, text, font.clone(), edge);
    }
    // The one font is thin, so this thickens it.
    ring(size / 70.0)
        .step_by(2)
        .fold(egui::Rect::NOTHING, |all, at| all.union(painter.text(at, align, text, font.clone(), colour)))
}
