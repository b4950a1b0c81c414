//! The faces that the interface is set in. Each has Latin and Cyrillic, and falls back on egui's own for signs.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext,
    egui::{FontData, FontDefinitions, FontFamily, FontId, FontTweak},
};

const BOLD: &str = "bold";
const DISPLAY: &str = "display";
const ICONS: &str = "icons";

pub(crate) fn plugin(app: &mut App) {
    // Before its first pass, in which egui would panic at a family that it does not have.
    app.add_observer(|added: On<Add, EguiContext>, mut contexts: Query<&mut EguiContext>| {
        if let Ok(mut context) = contexts.get_mut(added.entity) {
            context.get_mut().set_fonts(definitions());
        }
    });
}

/// Noto Sans.
pub fn body(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

/// Libertinus Serif, for headings and large numbers.
pub fn display(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(DISPLAY.into()))
}

/// For the letters of [`crate::icon`].
pub fn icons(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(ICONS.into()))
}

/// Those that a player's own words may be set in.
pub fn text_families() -> [FontFamily; 3] {
    [body, bold, display].map(|face| face(1.0).family)
}

pub fn definitions() -> FontDefinitions {
    // Noto is drawn large for its size.
    let noto = |bytes| FontData::from_static(bytes).tweak(FontTweak { scale: 0.95, ..default() });
    let faces = [
        ("Noto Sans", noto(notosans::REGULAR_TTF), body(1.0)),
        ("Noto Sans Bold", noto(notosans::BOLD_TTF), bold(1.0)),
        ("Libertinus", FontData::from_static(include_bytes!(concat!(env!("OUT_DIR"), "/display.otf"))), display(1.0)),
        ("Phosphor", egui_phosphor::Variant::Fill.font_data(), icons(1.0)),
    ];
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (name, data, font) in faces {
        fonts.font_data.insert(name.into(), data.into());
        fonts.families.insert(font.family, [name.to_owned()].into_iter().chain(fallbacks.clone()).collect());
    }
    fonts
}
