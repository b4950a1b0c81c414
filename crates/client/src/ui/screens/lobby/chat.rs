//! The lobby's chat.

use bevy_egui::egui::{self, Key, Modifiers, RichText};
use witch_art::theme;
use witch_files::{pasted_line, printable};
use witch_net::client::Session;
use witch_protocol::messages::ToServer;
use witch_sim::ChatLine;

use crate::ui::kit::widgets;

const HEIGHT: f32 = 115.0;

pub(super) fn draw(ui: &mut egui::Ui, session: &Session, typed: &mut String, requests: &mut Vec<ToServer>) {
    let area = egui::ScrollArea::vertical().id_salt("chat").auto_shrink(false).stick_to_bottom(true);
    area.max_height(HEIGHT).min_scrolled_height(HEIGHT).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for (speaker, line) in &session.chat {
            // Colour, and not a name, marks the server's lines, so that no guest can pass for it.
            let text = speaker.as_ref().map_or_else(
                || RichText::new(line.as_str()).color(theme::GOLD),
                |name| format!("{name}: {}", line.as_str()).into(),
            );
            ui.add(egui::Label::new(text.size(13.0)).wrap());
        }
    });
    let has_focus =
        ui.add(widgets::field(typed, ChatLine::MAX_CHARACTERS, "Click here to chat").return_key(None)).has_focus();
    // With nothing typed, Enter is left to mean "ready".
    if has_focus && !typed.is_empty() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter)) {
        requests.extend(printable(&pasted_line(&std::mem::take(typed))).parse().ok().map(ToServer::Chat));
    }
}
