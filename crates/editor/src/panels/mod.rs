//! All that is round the viewport.

mod bar;
pub mod fields;
mod inspector;
mod object_fields;
mod object_list;
mod palette;
mod pictures;
mod problems;

use bevy_egui::egui::{self, Color32, Painter, Pos2, RichText, Ui};
use witch_art::theme;
use witch_map::{BUILTIN_PREFIX, format::Object};

pub use self::palette::Palette;

pub fn plain(name: &str) -> &str {
    name.trim_start_matches(BUILTIN_PREFIX)
}

pub fn title(object: &Object) -> String {
    let own = match (object, object.prop()) {
        (Object::Prop { name, .. }, _) => plain(name).into(),
        (_, Some(prop)) => format!("{} of {}", object.kind(), plain(prop)),
        (Object::Path { surface, .. } | Object::Patch { surface, .. } | Object::Fill { surface, .. }, _) => {
            format!("{} of {surface:?}", object.kind())
        }
        _ => object.kind().into(),
    };
    object.group().map_or(own.clone(), |group| format!("{group}: {own}"))
}

/// Words on a dark plate.
pub fn tag(painter: &Painter, centre: Pos2, words: &str, colour: Color32) {
    let galley = painter.layout_no_wrap(words.into(), egui::FontId::proportional(12.0), colour);
    let rect = egui::Rect::from_center_size(centre, galley.size());
    painter.rect_filled(rect.expand2(egui::vec2(5.0, 2.0)), 4, theme::INK.gamma_multiply(0.85));
    painter.galley(rect.min, galley, colour);
}

pub fn arrow(painter: &Painter, from: Pos2, tip: Pos2, size: f32, colour: Color32) {
    let along = (tip - from).normalized() * size * 1.3;
    painter.line_segment([from, tip], egui::Stroke::new(2.5, colour));
    let head = vec![tip + along, tip - along - along.rot90() * 0.8, tip - along + along.rot90() * 0.8];
    painter.add(egui::Shape::convex_polygon(head, colour, egui::Stroke::NONE));
}

/// Selects all of a field's text, so that typing replaces it.
pub fn select_on_focus(mut field: egui::text_edit::TextEditOutput, takes_focus: bool) {
    if takes_focus {
        field.response.request_focus();
    }
    if takes_focus || field.response.clicked() {
        field.state.cursor.set_char_range(Some(egui::text::CCursorRange::select_all(&field.galley)));
        field.state.store(&field.response.ctx, field.response.id);
    }
}

pub fn heading(ui: &mut Ui, words: impl Into<String>) {
    ui.add_space(4.0);
    ui.label(RichText::new(words).size(15.0).color(theme::GOLD));
}

/// A button that is orange while it is chosen.
pub fn choice(ui: &mut Ui, is_chosen: bool, words: &str) -> egui::Response {
    let button = if is_chosen {
        egui::Button::new(RichText::new(words).color(theme::INK)).fill(theme::ORANGE)
    } else {
        egui::Button::new(words)
    };
    ui.add(button)
}
