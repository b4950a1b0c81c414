//! Who is in the lobby.

use bevy_egui::egui::{self, RichText, Sense};
use witch_art::{Catalogue, Emblem, theme};
use witch_net::{
    lobby::{Lobby, Order},
    protocol::ToServer,
};

const HEIGHT: f32 = 170.0;

pub(super) fn draw(ui: &mut egui::Ui, lobby: &Lobby, catalogue: &Catalogue, asks: &mut Vec<ToServer>) {
    egui::ScrollArea::vertical()
        .id_salt("guests")
        .auto_shrink(false)
        .max_height(HEIGHT)
        .min_scrolled_height(HEIGHT)
        .show(ui, |ui| {
            // They take their seats, and so their emblems, in this order.
            for (index, guest) in lobby.guests.iter().enumerate() {
                let name = |ui: &mut egui::Ui| {
                    let (badge, _) = ui.allocate_exact_size(egui::Vec2::splat(14.0), Sense::hover());
                    Emblem::nth(index).paint(
                        ui.painter(),
                        badge.center(),
                        7.0,
                        theme::colour(catalogue.robe(guest.persona.robe.into())),
                    );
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
                    } else if lobby.am_leader() && ui.button(RichText::new("Kick").small()).clicked() {
                        asks.push(ToServer::Order(Order::Kick(guest.id)));
                    }
                });
            }
        });
}
