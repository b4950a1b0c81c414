//! Who is in the lobby.

use bevy_egui::egui::{self, RichText};
use witch_art::{Catalogue, theme};
use witch_protocol::{
    lobby::{LeaderCommand, LeaderRight, LinkReport, Lobby, Route},
    messages::ToServer,
};

use crate::ui::kit::widgets;

const HEIGHT: f32 = 137.0;
/// Past this, the lag is felt.
const SLOW_MS: u16 = 150;

/// Returns whether the player asks for the Players screen.
pub(super) fn draw(
    ui: &mut egui::Ui,
    lobby: &Lobby,
    links: &[LinkReport],
    catalogue: &Catalogue,
    requests: &mut Vec<ToServer>,
) -> bool {
    widgets::list(ui, "guests", HEIGHT, |ui| {
        // Guests take their seats, and so their emblems, in this order.
        for (index, guest) in lobby.guests.iter().enumerate() {
            let name = |ui: &mut egui::Ui| {
                widgets::emblem(ui, index, catalogue.robe_colour(guest.persona.robe.into()));
                ui.label(format!("{}{}", guest.persona.name, if guest.id == lobby.you { " (you)" } else { "" }));
            };
            egui::Sides::new().shrink_left().truncate().height(22.0).show(ui, name, |ui| {
                ui.label(if guest.ready {
                    RichText::new("ready").color(theme::MINT)
                } else {
                    RichText::new("not ready").color(theme::LILAC)
                });
                if lobby.leader == Some(guest.id) {
                    ui.label(RichText::new("leader").color(theme::GOLD));
                } else if lobby.may(LeaderRight::Kick)
                    && ![Some(lobby.you), lobby.owner].contains(&Some(guest.id))
                    && ui.button(RichText::new("Kick").small()).clicked()
                {
                    requests.push(ToServer::LeaderCommand(LeaderCommand::Kick(guest.id)));
                }
                if let Some(words) = links.iter().find(|link| link.guest == guest.id).and_then(describe) {
                    ui.label(words.size(12.0));
                }
            });
        }
    });
    let label = if lobby.is_locked { "Players (the game is locked)" } else { "Players" };
    ui.add_sized([ui.available_width(), 22.0], egui::Button::new(RichText::new(label).small())).clicked()
}

fn describe(link: &LinkReport) -> Option<RichText> {
    let route = match link.route {
        Route::Local => return None,
        Route::Silent => return Some(RichText::new("no answer").color(theme::GOLD)),
        Route::Direct => "direct",
        Route::Relayed => "relayed",
    };
    let colour = if link.round_trip_ms > SLOW_MS { theme::GOLD } else { theme::LILAC };
    Some(RichText::new(format!("{} ms {route}", link.round_trip_ms)).color(colour))
}
