//! Waiting for a match: who is here, and who is ready.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, RichText},
};
use lightyear::prelude::SyncedLocalTimeline;
use witch_art::theme;
use witch_net::{client::Session, protocol::ToServer};

use crate::{Options, scene::Paint};

/// The first frames of a map stall while shaders compile, and no match should start during them.
const WARM_UP_FRAMES: u32 = 5;

pub(super) fn start_ready(
    _: If<Res<Paint>>,
    _: SyncedLocalTimeline,
    options: Res<Options>,
    mut frames: Local<u32>,
    mut to_server: MessageWriter<ToServer>,
) {
    *frames = frames.saturating_add(1);
    if *frames == WARM_UP_FRAMES && (options.start_ready || options.autopilot) {
        to_server.write(ToServer::Ready(true));
    }
}

pub(super) fn draw(
    mut commands: Commands,
    mut contexts: EguiContexts,
    session: Res<Session>,
    mut to_server: MessageWriter<ToServer>,
) -> Result {
    let lobby = &session.lobby;
    super::card(contexts.ctx_mut()?, "lobby", 400.0, |ui| {
        ui.label(RichText::new("Witch One").size(40.0).color(theme::ORANGE));
        ui.label("Each round one witch is secretly cursed, and must kill before her clock runs out. The last one alive wins.");
        ui.separator();
        if lobby.guests.is_empty() {
            ui.label(RichText::new("Connecting…").color(theme::LILAC));
            return;
        }
        egui::ScrollArea::vertical().max_height(260.0).min_scrolled_height(260.0).show(ui, |ui| {
            for (index, guest) in lobby.guests.iter().enumerate() {
                let name = format!("{}{}", guest.name, if index == lobby.you { " (you)" } else { "" });
                let state = if guest.ready {
                    RichText::new("ready").color(theme::MINT)
                } else {
                    RichText::new("not ready").color(theme::LILAC)
                };
                egui::Sides::new().show(ui, |ui| ui.label(name), |ui| ui.label(state));
            }
        });
        let status = match (
            lobby.min_humans.saturating_sub(lobby.guests.len()),
            lobby.players.saturating_sub(lobby.guests.len()),
        ) {
            (0, 0) => "The match starts when everyone is ready.".to_owned(),
            (0, _) => format!("The match starts when everyone is ready. Bots fill it up to {}.", lobby.players),
            (missing, _) => format!("Waiting for {missing} more to join."),
        };
        ui.label(RichText::new(status).small().color(theme::LILAC));
        if super::go_on_or_leave(ui, &mut commands, if lobby.am_ready() { "Not ready" } else { "Ready" }) {
            to_server.write(ToServer::Ready(!lobby.am_ready()));
        }
    });
    Ok(())
}
