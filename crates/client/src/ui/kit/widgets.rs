//! What the screens are built from.

use std::ops::RangeInclusive;

use bevy_egui::egui::{self, Align2, Color32, Key, Modifiers, RichText, Sense, Ui};
use witch_art::{fonts, theme};
use witch_protocol::{PlayerName, lobby::Skill};
use witch_text::t;

use super::{lettering, names::Named, ornament};
use crate::input::{is_steered_by_pad, take_sideways_steps};

/// For the rows of the title's forms.
pub(crate) const FORM_LABEL_WIDTH: f32 = 124.0;
pub(crate) const DROPDOWN_WIDTH: f32 = 180.0;
const WIDEST_BUTTON: f32 = 280.0;
const ROW_HEIGHT: f32 = 26.0;

pub(crate) fn premise() -> String {
    t!("premise")
}

pub(crate) fn heading(ui: &mut Ui, text: impl Into<String>) {
    let (room, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), 38.0), Sense::hover());
    let words = lettering::fitted(ui.painter(), text, fonts::display(34.0), theme::ORANGE, room.width());
    ornament::flank(ui.painter(), lettering::paint(ui.painter(), room.center(), Align2::CENTER_CENTER, words), room);
}

/// The title of a part of a card, with one of [`witch_art::icon`].
pub(crate) fn subheading(ui: &mut Ui, icon: &str, text: impl Into<String>) {
    let (room, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), 24.0), Sense::hover());
    let painter = ui.painter();
    lettering::icon(painter, room.left_center() + egui::vec2(9.0, 0.0), icon, 18.0, theme::BRASS);
    let words = lettering::fitted(painter, text, fonts::display(21.0), theme::GOLD, room.width() - 26.0);
    let words = lettering::paint(painter, room.left_center() + egui::vec2(24.0, 0.0), Align2::LEFT_CENTER, words);
    let rule = (words.right() + 8.0).min(room.right())..=room.right();
    painter.hline(rule, room.center().y + 2.0, (1.0, theme::BRASS.lerp_to_gamma(theme::INK, 0.5)));
}

/// Small words that explain.
pub(crate) fn note(ui: &mut Ui, text: impl Into<String>) {
    ui.add(egui::Label::new(RichText::new(text).small().color(theme::LILAC)).wrap());
}

/// Small words on what has gone wrong.
pub(crate) fn warning(ui: &mut Ui, text: impl Into<String>) {
    ui.add(egui::Label::new(RichText::new(text).small().color(theme::GOLD)).wrap());
}

/// The cause names a file and a line, in English.
pub(crate) fn file_warning(ui: &mut Ui, cause: &str) {
    warning(ui, t!("file-warning", cause));
}

/// A raised button of a set size, whose words shrink to fit.
pub(crate) fn button(ui: &mut Ui, size: [f32; 2], label: impl Into<String>) -> egui::Response {
    raised(ui, size, label.into(), None)
}

fn raised(ui: &mut Ui, size: [f32; 2], label: String, fill: Option<Color32>) -> egui::Response {
    let (place, response) = ui.allocate_exact_size(size.into(), Sense::click());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, ui.is_enabled(), &label));
    let colour = if fill.is_some() { theme::INK } else { theme::WHITE };
    let lit = ui.ctx().animate_bool_with_time(response.id, response.hovered() || response.has_focus(), 0.08);
    let fill = fill.unwrap_or(theme::VIOLET).lerp_to_gamma(theme::WHITE, 0.16 * lit);
    let pressed = if response.is_pointer_button_down_on() { 2.0 } else { 0.0 };
    let face = place.with_max_y(place.bottom() - 3.0).translate(egui::Vec2::Y * pressed);
    let painter = ui.painter();
    painter.rect_filled(place.with_min_y(face.top()), 8, fill.lerp_to_gamma(theme::INK, 0.55));
    painter.rect(face, 8, fill, (1.0, fill.lerp_to_gamma(theme::WHITE, 0.22)), egui::StrokeKind::Inside);
    let words = lettering::fitted(painter, label, fonts::bold(17.0), colour, size[0] - 14.0);
    lettering::paint(painter, face.center(), Align2::CENTER_CENTER, words);
    response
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
pub(crate) fn main_button(ui: &mut Ui, size: [f32; 2], label: impl Into<String>) -> bool {
    let response = raised(ui, size, label.into(), Some(theme::ORANGE));
    let is_free = ui.memory(|memory| memory.focused().is_none());
    if is_free && is_steered_by_pad(ui.ctx()) {
        response.request_focus();
    }
    let takes_enter = ui.is_enabled() && (is_free || ui.ctx().text_edit_focused());
    response.clicked() || takes_enter && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
}

/// A row of buttons across a card, of which the last is the default. Says of each whether it was pressed.
pub(crate) fn footer<const N: usize>(ui: &mut Ui, labels: [String; N]) -> [bool; N] {
    let pressed = footer_of(ui, &labels);
    std::array::from_fn(|index| pressed == Some(index))
}

/// Like [`footer`], for a number of buttons that varies. Returns the index of the one that was pressed.
pub(crate) fn footer_of(ui: &mut Ui, labels: &[String]) -> Option<usize> {
    ui.add_space(4.0);
    let has_focus = ui.memory(|memory| memory.focused().is_some()) && !ui.ctx().text_edit_focused();
    let names_key = !has_focus && !is_steered_by_pad(ui.ctx());
    let mut pressed = None;
    ui.scope(|ui| {
        ui.set_max_width(ui.available_width().min(WIDEST_BUTTON * labels.len() as f32));
        ui.columns(labels.len(), |columns| {
            for (index, (ui, label)) in columns.iter_mut().zip(labels).enumerate() {
                let size = [ui.available_width(), 38.0];
                let is_pressed = if index + 1 < labels.len() {
                    button(ui, size, label).clicked()
                } else {
                    main_button(ui, size, if names_key { t!("default-button", label) } else { label.clone() })
                };
                pressed = pressed.or(is_pressed.then_some(index));
            }
        });
    });
    pressed
}

/// A label of a set width, and what it labels.
pub(crate) fn row<R>(
    ui: &mut Ui,
    label_width: f32,
    label: impl Into<String>,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let show = |ui: &mut Ui| {
        let (place, _) = ui.allocate_exact_size(egui::vec2(label_width, ROW_HEIGHT), Sense::hover());
        let words = lettering::fitted(ui.painter(), label, fonts::body(16.0), theme::LILAC, label_width);
        lettering::paint(ui.painter(), place.left_center(), Align2::LEFT_CENTER, words);
        contents(ui)
    };
    ui.horizontal(show).inner
}

pub(crate) fn field(text: &mut String, most_characters: usize, hint: impl Into<String>) -> egui::TextEdit<'_> {
    egui::TextEdit::singleline(text)
        .char_limit(most_characters)
        .hint_text(RichText::new(hint).color(theme::LILAC.gamma_multiply(0.7)))
        .margin(egui::vec2(6.0, 2.0))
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
        ui.selectable_value(skill, choice, choice.title());
    }
}

/// A slider that moves in twentieths, and shows a percentage.
pub(crate) fn slider(ui: &mut Ui, value: &mut f32, range: RangeInclusive<f32>) -> egui::Response {
    let response = bare_slider(ui, value, range, 240.0);
    ui.label(t!("percent", percent = (*value * 100.0).round() as u32));
    response
}

/// The same, for a crowded row that is laid out from the right. It has no label to see, so `name` is its hint.
pub(crate) fn short_slider(ui: &mut Ui, value: &mut f32, range: RangeInclusive<f32>, name: &str) -> egui::Response {
    let percent = t!("percent", percent = (*value * 100.0).round() as u32);
    ui.add_sized([46.0, ROW_HEIGHT], egui::Label::new(RichText::new(percent).small()));
    let response = bare_slider(ui, value, range, 100.0);
    response.widget_info(|| egui::WidgetInfo::slider(true, f64::from(*value), name));
    response.on_hover_text(name)
}

fn bare_slider(ui: &mut Ui, value: &mut f32, range: RangeInclusive<f32>, width: f32) -> egui::Response {
    ui.spacing_mut().slider_width = width;
    let response =
        ui.add(egui::Slider::new(value, range).step_by(0.05).show_value(false).clamping(egui::SliderClamping::Edits));
    take_sideways_steps(&response);
    response
}

/// A list that drops down, and shows each choice by its `title`. Returns what the player has just picked.
pub(crate) fn dropdown(
    ui: &mut Ui,
    name: &str,
    picked: &str,
    offered: &[String],
    title: impl Fn(&str) -> String,
) -> Option<String> {
    wide_dropdown(ui, name, DROPDOWN_WIDTH, picked, offered, title)
}

pub(crate) fn wide_dropdown(
    ui: &mut Ui,
    name: &str,
    width: f32,
    picked: &str,
    offered: &[String],
    title: impl Fn(&str) -> String,
) -> Option<String> {
    let mut chosen = None;
    let menu = egui::ComboBox::from_id_salt(name).selected_text(title(picked)).width(width).height(320.0).truncate();
    ui.spacing_mut().interact_size.y = ROW_HEIGHT;
    let button = menu.show_ui(ui, |ui| {
        let items: Vec<_> =
            offered.iter().map(|name| (name, ui.selectable_label(name == picked, title(name)))).collect();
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

/// Each button on a keycap, and what it does.
pub(crate) fn key_table(ui: &mut Ui, keys: &[(String, String)]) {
    egui::Grid::new(ui.next_auto_id()).spacing([8.0, 1.0]).min_row_height(14.0).show(ui, |ui| {
        for (key, does) in keys {
            let cap = egui::Frame::new().fill(theme::DUSK).corner_radius(4).inner_margin(egui::Margin::symmetric(5, 0));
            cap.show(ui, |ui| {
                ui.add(egui::Label::new(RichText::new(key).font(fonts::bold(13.0)).color(theme::GOLD)).extend())
            });
            ui.add(egui::Label::new(RichText::new(does).small()).extend());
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
    let words = lettering::fitted(painter, words, fonts::bold(theme::SMALL), theme::WHITE, place.width() - 8.0);
    lettering::paint(painter, place.center(), Align2::CENTER_CENTER, words);
}

/// Minutes and seconds.
pub(crate) fn clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
