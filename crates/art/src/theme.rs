//! The menus' look: violet, white and orange.

use bevy_egui::egui::{self, Color32, CornerRadius, FontId, Frame, Margin, Stroke, TextStyle, Visuals};
use witch_map::format::Colour;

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

pub fn colour(Colour([red, green, blue]): Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// The backing of a piece of the HUD.
pub fn plate() -> Frame {
    Frame::new().fill(INK.gamma_multiply(0.98)).corner_radius(8).inner_margin(Margin::symmetric(12, 7))
}

/// The backing of a menu.
pub fn card() -> Frame {
    Frame::new().fill(INK).stroke(Stroke::new(2.0, VIOLET)).corner_radius(14).inner_margin(20)
}

/// The editor has many small controls, so it takes the `compact` sizes.
pub fn apply(context: &egui::Context, compact: bool) {
    let mut visuals = Visuals::dark();
    visuals.override_text_color = Some(WHITE);
    visuals.selection.bg_fill = VIOLET;
    visuals.window_fill = INK;
    visuals.window_stroke = Stroke::new(2.0, VIOLET);
    visuals.extreme_bg_color = INK.lerp_to_gamma(VIOLET, 0.3);
    visuals.weak_text_color = Some(LILAC);
    visuals.slider_trailing_fill = true;
    visuals.panel_fill = INK;
    visuals.faint_bg_color = VIOLET.gamma_multiply(0.18);
    visuals.widgets.noninteractive.bg_stroke = Stroke::new(1.0, VIOLET);
    let widgets = &mut visuals.widgets;
    for (state, outline) in [
        (&mut widgets.inactive, VIOLET),
        (&mut widgets.hovered, ORANGE),
        (&mut widgets.active, WHITE),
        (&mut widgets.open, ORANGE),
    ] {
        state.weak_bg_fill = VIOLET;
        state.bg_fill = VIOLET;
        state.fg_stroke = Stroke::new(2.0, WHITE);
        state.bg_stroke = Stroke::new(if compact { 1.0 } else { 2.0 }, outline);
        state.corner_radius = CornerRadius::same(if compact { 4 } else { 8 });
    }
    context.all_styles_mut(|style| {
        style.visuals = visuals.clone();
        style.interaction.selectable_labels = false;
        style.spacing.scroll = egui::style::ScrollStyle::solid();
        style.spacing.button_padding = if compact { egui::vec2(6.0, 2.0) } else { egui::vec2(18.0, 7.0) };
        let sizes = if compact { [11.0, 13.0, 13.0, 18.0] } else { [12.0, 15.0, 17.0, 30.0] };
        for (text, size) in
            [TextStyle::Small, TextStyle::Body, TextStyle::Button, TextStyle::Heading].into_iter().zip(sizes)
        {
            style.text_styles.insert(text, FontId::proportional(size));
        }
    });
}
