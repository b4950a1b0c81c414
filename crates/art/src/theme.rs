//! The menus' look: night violet, with brass and candlelight.

use bevy_egui::egui::{self, Color32, CornerRadius, Frame, Margin, Stroke, TextStyle, Visuals};
use witch_map::format::Colour;

use crate::fonts::{body, bold, display};

pub const INK: Color32 = Color32::from_rgb(0x14, 0x0c, 0x28);
pub const VIOLET: Color32 = Color32::from_rgb(0x5a, 0x3a, 0xa8);
pub const LILAC: Color32 = Color32::from_rgb(0xbc, 0xae, 0xe4);
pub const WHITE: Color32 = Color32::from_rgb(0xf6, 0xf2, 0xff);
pub const ORANGE: Color32 = Color32::from_rgb(0xff, 0xa2, 0x3c);
pub const BLOOD: Color32 = Color32::from_rgb(0xff, 0x4f, 0x6e);
pub const CURSE: Color32 = Color32::from_rgb(0xe0, 0x6c, 0xff);
pub const MINT: Color32 = Color32::from_rgb(0x74, 0xe0, 0xa8);
pub const GOLD: Color32 = Color32::from_rgb(0xff, 0xd8, 0x50);
pub const SKY: Color32 = Color32::from_rgb(0x58, 0xdc, 0xff);
pub const LIME: Color32 = Color32::from_rgb(0xa8, 0xf0, 0x38);

/// Frames and ornament.
pub const BRASS: Color32 = Color32::from_rgb(0xb8, 0x8a, 0x4c);
/// The top of a card, which darkens to [`INK`].
pub const DUSK: Color32 = Color32::from_rgb(0x2e, 0x1c, 0x58);
/// No words are smaller. It is 10 pixels high in the HUD of a window of 640 × 360.
pub const SMALL: f32 = 14.0;

pub fn colour(Colour([red, green, blue]): Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// The backing of a piece of the HUD.
pub fn plate() -> Frame {
    let edge = Stroke::new(1.0, BRASS.lerp_to_gamma(INK, 0.45));
    Frame::new().fill(INK.gamma_multiply(0.985)).stroke(edge).corner_radius(10).inner_margin(Margin::symmetric(12, 6))
}

/// The backing of a menu.
pub fn card() -> Frame {
    Frame::new().fill(INK).stroke(Stroke::new(2.0, BRASS)).corner_radius(14).inner_margin(Margin::symmetric(22, 16))
}

/// The editor has many small controls, so it takes the `compact` sizes.
pub fn apply(context: &egui::Context, compact: bool) {
    let mut visuals = Visuals::dark();
    visuals.override_text_color = Some(WHITE);
    visuals.selection.bg_fill = if compact { VIOLET } else { VIOLET.lerp_to_gamma(CURSE, 0.3) };
    visuals.window_fill = INK;
    visuals.window_stroke = Stroke::new(2.0, VIOLET);
    visuals.extreme_bg_color = INK.lerp_to_gamma(VIOLET, 0.3);
    visuals.weak_text_color = Some(LILAC);
    visuals.slider_trailing_fill = true;
    visuals.panel_fill = INK;
    visuals.faint_bg_color = VIOLET.gamma_multiply(0.18);
    visuals.widgets.noninteractive.bg_stroke = Stroke::new(1.0, VIOLET);
    let widgets = &mut visuals.widgets;
    let lit = VIOLET.lerp_to_gamma(LILAC, 0.2);
    for (state, fill, outline) in [
        (&mut widgets.inactive, if compact { VIOLET } else { VIOLET.lerp_to_gamma(INK, 0.25) }, lit),
        (&mut widgets.hovered, lit, ORANGE),
        (&mut widgets.active, VIOLET, WHITE),
        (&mut widgets.open, VIOLET, ORANGE),
    ] {
        state.weak_bg_fill = fill;
        state.bg_fill = VIOLET;
        state.fg_stroke = Stroke::new(2.0, WHITE);
        state.bg_stroke = Stroke::new(if compact { 1.0 } else { 1.5 }, outline);
        state.corner_radius = CornerRadius::same(if compact { 4 } else { 8 });
    }
    context.all_styles_mut(|style| {
        style.visuals = visuals.clone();
        style.interaction.selectable_labels = false;
        style.spacing.scroll = egui::style::ScrollStyle::solid();
        style.spacing.button_padding = if compact { egui::vec2(6.0, 2.0) } else { egui::vec2(18.0, 7.0) };
        let fonts = if compact {
            [body(11.0), body(13.0), body(13.0), display(20.0)]
        } else {
            [body(SMALL), body(16.0), bold(15.5), display(34.0)]
        };
        style
            .text_styles
            .extend([TextStyle::Small, TextStyle::Body, TextStyle::Button, TextStyle::Heading].into_iter().zip(fonts));
    });
}
