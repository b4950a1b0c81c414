//! The chat of the lobby and the recap.

use bevy_egui::egui::{self, Key, Modifiers, RichText};
use witch_art::theme;
use witch_files::{pasted_line, printable};
use witch_net::client::{ChatEntry, Session};
use witch_protocol::messages::ToServer;
use witch_sim::ChatLine;
use witch_text::t;

use super::widgets;
use crate::session::server_words;

pub(crate) fn words(entry: &ChatEntry) -> RichText {
    // Colour, and not a name, marks the server's lines, so that no guest can pass for it.
    let (words, colour) = match entry {
        ChatEntry::Guest(name, line) => (t!("chat-line", name = name.as_str(), words = line.as_str()), theme::WHITE),
        ChatEntry::Host(line) => (line.as_str().to_owned(), theme::GOLD),
        ChatEntry::Denied(denial) => (server_words::denial(denial).words(), theme::GOLD),
        ChatEntry::Announced(news) => (server_words::announcement(news).words(), theme::GOLD),
        ChatEntry::MissedTheEnd => (t!("chat-match-ended-while-you"), theme::GOLD),
    };
    RichText::new(words).small().color(colour)
}

/// Returns the line that the player has just sent. `height` is that of the lines above the field.
pub(crate) fn draw(ui: &mut egui::Ui, session: &Session, height: f32) -> Option<ToServer> {
    let area = egui::ScrollArea::vertical().id_salt("chat").auto_shrink(false).stick_to_bottom(true);
    area.max_height(height).min_scrolled_height(height).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for entry in &session.chat {
            ui.add(egui::Label::new(words(entry)).wrap());
        }
        if session.chat.is_empty() {
            widgets::note(ui, t!("chat-nobody-said-anything-yet"));
        }
    });
    // One draft serves both screens.
    let draft = egui::Id::new("chat draft");
    let mut typed: String = ui.data(|data| data.get_temp(draft)).unwrap_or_default();
    let has_focus = ui
        .add(widgets::field(&mut typed, ChatLine::MAX_CHARACTERS, t!("chat-click-here-chat")).return_key(None))
        .has_focus();
    // With nothing typed, Enter is left to the default button.
    let sends = has_focus && !typed.is_empty() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
    let sent = sends.then(|| std::mem::take(&mut typed));
    ui.data_mut(|data| data.insert_temp(draft, typed));
    printable(&pasted_line(&sent?)).parse().ok().map(ToServer::Chat)
}
