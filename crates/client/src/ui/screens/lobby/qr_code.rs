//! A link as a QR code.

use bevy_egui::egui::{self, Color32, ColorImage, Sense, TextureHandle, TextureOptions};
use qrcode::{Color, EcLevel, QrCode};

/// The light border that a scanner needs, in modules.
const QUIET_ZONE: usize = 3;
/// While the pointer is on it, so that it can be scanned from across a room.
const ENLARGED_SIDE: f32 = 320.0;

pub(super) fn draw(ui: &mut egui::Ui, link: &str, side: f32) {
    let id = egui::Id::new("QR code");
    let kept = ui.data(|data| data.get_temp::<(String, TextureHandle)>(id)).filter(|(shown, _)| shown == link);
    let make = || Some((link.to_owned(), ui.ctx().load_texture("QR code", image(link)?, TextureOptions::NEAREST)));
    let Some(kept) = kept.or_else(make) else { return };
    let picture = |side| egui::Image::new((kept.1.id(), egui::Vec2::splat(side)));
    ui.add(picture(side).sense(Sense::hover())).on_hover_ui(|ui| _ = ui.add(picture(ENLARGED_SIDE)));
    ui.data_mut(|data| data.insert_temp(id, kept));
}

/// A pixel for each module. There is none for a link that is too long.
fn image(link: &str) -> Option<ColorImage> {
    let code = QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
    let mut image = ColorImage::filled([code.width() + 2 * QUIET_ZONE; 2], Color32::WHITE);
    for (index, _) in code.to_colors().iter().enumerate().filter(|&(_, &module)| module == Color::Dark) {
        image[(index % code.width() + QUIET_ZONE, index / code.width() + QUIET_ZONE)] = Color32::BLACK;
    }
    Some(image)
}
