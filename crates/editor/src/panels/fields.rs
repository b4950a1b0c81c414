//! The rows of the inspector. None changes a value that has not been touched, however far out of range it is.

use std::{fmt::Debug, ops::RangeInclusive};

use bevy::math::{Vec2, Vec3};
use bevy_egui::egui::{self, ComboBox, DragValue, TextEdit, Ui, emath::Numeric};
use witch_draft::{
    AssetLibrary,
    shape::{self, HALF_M},
};
use witch_map::{
    BLOCK_M,
    format::{Colour, Prop, Throwable, Zone, limits},
};

use super::plain;

const LABEL: f32 = 72.0;

pub fn row<R>(ui: &mut Ui, label: &str, add: impl FnOnce(&mut Ui) -> R) -> R {
    let laid = ui.horizontal_top(|ui| {
        ui.allocate_ui([LABEL, 18.0].into(), |ui| {
            ui.set_min_width(LABEL);
            ui.weak(label)
        });
        ui.vertical(|ui| ui.horizontal_wrapped(add).inner).inner
    });
    laid.inner
}

pub fn drag<N: Numeric>(ui: &mut Ui, value: &mut N, range: RangeInclusive<N>) {
    let span = range.end().to_f64() - range.start().to_f64();
    let speed = if N::INTEGRAL { 0.2 } else { span / 600.0 };
    ui.add(
        DragValue::new(value).range(range).clamp_existing_to_range(false).speed(speed).max_decimals(if N::INTEGRAL {
            0
        } else {
            2
        }),
    );
}

pub fn number<N: Numeric>(ui: &mut Ui, label: &str, value: &mut N, range: RangeInclusive<N>) {
    row(ui, label, |ui| drag(ui, value, range));
}

pub fn pair(ui: &mut Ui, label: &str, values: [&mut f32; 2], range: RangeInclusive<f32>) {
    row(ui, label, |ui| values.map(|value| drag(ui, value, range.clone())));
}

pub fn triple(ui: &mut Ui, label: &str, value: &mut Vec3, range: RangeInclusive<f32>) {
    row(ui, label, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for figure in value.as_mut() {
            drag(ui, figure, range.clone());
        }
    });
}

pub fn flag(ui: &mut Ui, label: &str, value: &mut bool, words: &str) {
    row(ui, label, |ui| ui.checkbox(value, words));
}

/// A field that shows `current`, except while it is typed in. Returns the text whenever that changes.
pub fn text(ui: &mut Ui, salt: &str, current: &str, hint: &str, width: f32) -> Option<String> {
    let id = ui.id().with(salt);
    let typed = ui.data(|data| data.get_temp::<String>(id)).filter(|_| ui.memory(|memory| memory.has_focus(id)));
    let mut text = typed.unwrap_or_else(|| current.to_owned());
    let field = TextEdit::singleline(&mut text)
        .id(id)
        .hint_text(hint)
        .desired_width(width)
        .char_limit(limits::GROUP_NAME_CHARACTERS)
        .show(ui);
    let has_changed = field.response.changed();
    super::select_on_focus(field, false);
    ui.data_mut(|data| data.insert_temp(id, text.clone()));
    has_changed.then_some(text)
}

/// One row for a field of many things. It shows the first one's value, and a change goes to all that have the field.
pub fn shared<T, V: Clone + PartialEq>(
    ui: &mut Ui,
    label: &str,
    all: &mut [&mut T],
    field: fn(&mut T) -> Option<&mut V>,
    show: impl FnOnce(&mut Ui, &str, &mut V),
) {
    let values: Vec<&mut V> = all.iter_mut().filter_map(|one| field(one)).collect();
    let Some(before) = values.first().map(|first| V::clone(first)) else { return };
    let mut after = before.clone();
    ui.push_id(label, |ui| show(ui, label, &mut after));
    if values.iter().any(|value| **value != before) {
        row(ui, "", |ui| ui.small("differs among these"));
    }
    for value in values.into_iter().filter(|_| after != before) {
        value.clone_from(&after);
    }
}

pub fn point(ui: &mut Ui, label: &str, at: &mut Vec2) {
    pair(ui, label, [&mut at.x, &mut at.y], -HALF_M..=HALF_M);
}

/// Folded away at first, since points are more often dragged than typed.
pub fn points(ui: &mut Ui, label: &str, points: &mut Vec<Vec2>) {
    egui::CollapsingHeader::new(format!("{label}: {}", points.len())).id_salt(label).show(ui, |ui| {
        points.retain_mut(|at| {
            let line = ui.horizontal(|ui| {
                drag(ui, &mut at.x, -HALF_M..=HALF_M);
                drag(ui, &mut at.y, -HALF_M..=HALF_M);
                !ui.small_button("×").on_hover_text("Remove this point").clicked()
            });
            line.inner
        });
        if ui.button("Add a point").clicked() {
            points.push(points.last().map_or(Vec2::ZERO, |&last| shape::inside(last - last.signum() * 2.0)));
        }
    });
}

pub fn combo<T: Copy + PartialEq + Debug>(ui: &mut Ui, id: impl std::hash::Hash + Debug, value: &mut T, all: &[T]) {
    ComboBox::from_id_salt(id).height(400.0).selected_text(format!("{value:?}")).show_ui(ui, |ui| {
        for &one in all {
            ui.selectable_value(value, one, format!("{one:?}"));
        }
    });
}

pub fn one_of<T: Copy + PartialEq + Debug>(ui: &mut Ui, label: &str, value: &mut T, all: &[T]) {
    row(ui, label, |ui| combo(ui, label, value, all));
}

/// Adds or removes `one`, and leaves `chosen` in the order of `all`.
pub fn toggle<T: Copy + PartialEq>(chosen: &mut Vec<T>, one: T, all: &[T]) {
    *chosen = all.iter().copied().filter(|other| chosen.contains(other) != (*other == one)).collect();
}

pub fn some_of<T: Copy + PartialEq + Debug>(ui: &mut Ui, label: &str, chosen: &mut Vec<T>, all: &[T]) {
    row(ui, label, |ui| {
        for &one in all {
            if super::choice(ui, chosen.contains(&one), &format!("{one:?}")).clicked() {
                toggle(chosen, one, all);
            }
        }
    });
}

pub fn colour(ui: &mut Ui, label: &str, colour: &mut Colour) {
    row(ui, label, |ui| {
        let mut shown = colour.0;
        if ui.color_edit_button_srgb(&mut shown).changed() {
            colour.0 = shown;
        }
        let typed = text(ui, label, &String::from(*colour), "", 64.0)
            .map(|typed| format!("#{}", typed.trim().trim_start_matches('#')));
        *colour = typed.and_then(|typed| typed.try_into().ok()).unwrap_or(*colour);
    });
}

pub fn name<'a>(ui: &mut Ui, label: &str, value: &mut String, all: impl Iterator<Item = &'a str>) {
    let shown = |name: &str| if name.is_empty() { "none".into() } else { plain(name).to_owned() };
    row(ui, label, |ui| {
        ComboBox::from_id_salt(label).height(400.0).truncate().selected_text(shown(value)).show_ui(ui, |ui| {
            for name in all {
                ui.selectable_value(value, name.to_owned(), shown(name));
            }
        })
    });
}

pub fn props(assets: &AssetLibrary, fits: impl Fn(&Prop) -> bool) -> impl Iterator<Item = &str> {
    assets
        .props
        .iter()
        .filter(move |(_, prop)| prop.as_ref().is_ok_and(|prop| fits(prop)))
        .map(|(name, _)| name.as_str())
}

pub fn zone(ui: &mut Ui, zone: &mut Zone) {
    let at = zone.centre();
    let size = zone.size();
    let is_rect = matches!(zone, Zone::Rect { .. });
    row(ui, "zone", |ui| {
        if super::choice(ui, is_rect, "Rect").clicked() && !is_rect {
            *zone = Zone::rect(at, shape::tidy(size));
        }
        if super::choice(ui, !is_rect, "Circle").clicked() && is_rect {
            *zone = Zone::Circle { at, radius: shape::round(size.min_element() / 2.0) };
        }
    });
    match zone {
        Zone::Rect { at, size, turn } => {
            point(ui, "at", at);
            pair(ui, "size", [&mut size.x, &mut size.y], 0.2..=BLOCK_M);
            number(ui, "turn", turn, limits::TURN_DEG);
        }
        Zone::Circle { at, radius } => {
            point(ui, "at", at);
            number(ui, "radius", radius, 0.1..=HALF_M);
        }
    }
}

pub fn loot(ui: &mut Ui, loot: &mut Vec<(Throwable, u32)>) {
    ui.weak("loot, by weight");
    let total = loot.iter().map(|&(_, weight)| u64::from(weight)).sum::<u64>().max(1);
    let mut index = 0..;
    loot.retain_mut(|(item, weight)| {
        let line = ui.horizontal(|ui| {
            combo(ui, index.next(), item, &Throwable::ALL);
            drag(ui, weight, limits::LOOT_WEIGHT);
            ui.weak(format!("{}%", 100 * u64::from(*weight) / total));
            !ui.add(egui::Button::new("×").small()).clicked()
        });
        line.inner
    });
    if ui.button("Add an item").clicked() {
        loot.push((Throwable::Rock, 1));
    }
}
