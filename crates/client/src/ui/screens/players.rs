//! The people at a server, and what can be done about each.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, RichText},
};
use witch_art::{Catalogue, fonts, icon, theme};
use witch_net::client::{ChatEntry, Session};
use witch_protocol::{
    lobby::{LeaderCommand, LeaderRight, Lobby, LobbyGuest},
    messages::ToServer,
    voice::VoiceRule,
};
use witch_text::t;

use crate::{
    core::UiSet,
    state::{Menu, Navigate},
    ui::kit::{cards, chat, portrait::Portrait, widgets},
};

const MAX_VOLUME: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.run_if(in_state(Menu::Players)).in_set(UiSet::Screens));
}

fn draw(
    mut commands: Commands,
    mut contexts: EguiContexts,
    catalogue: Res<Catalogue>,
    mut session: ResMut<Session>,
    mut to_server: MessageWriter<ToServer>,
) -> Result {
    let Session { lobby, mutes, chat, .. } = &mut *session;
    let mut requests = Vec::new();
    cards::card_over_match(contexts.ctx_mut()?, "players", 780.0, |ui| {
        widgets::heading(ui, t!("players"));
        widgets::list(ui, "players", 300.0, |ui| {
            for guest in &lobby.guests {
                let name = |ui: &mut egui::Ui| {
                    Portrait::in_robe(catalogue.robe_colour(guest.persona.robe.into())).show(ui, 28.0);
                    draw_name(ui, lobby, guest)
                };
                egui::Sides::new().shrink_left().truncate().height(26.0).show(ui, name, |ui| {
                    if guest.id != lobby.you {
                        let is_muted = mutes.contains(&guest.persona.name);
                        if ui.button(if is_muted { t!("players-unmute") } else { t!("players-mute") }).clicked() {
                            mutes.set(guest, !is_muted);
                        }
                        let mut volume = mutes.volume(&guest.persona.name);
                        let label = t!("players-volume", name = guest.persona.name.as_str());
                        if lobby.voice != VoiceRule::Off {
                            if widgets::short_slider(ui, &mut volume, 0.0..=MAX_VOLUME, &label).changed() {
                                mutes.set_volume(guest, volume);
                            }
                            ui.label(RichText::new(icon::SPEAKER_HIGH).font(fonts::icons(17.0)).color(theme::LILAC));
                        }
                    }
                    draw_requests(ui, lobby, guest, &mut requests);
                });
            }
        });
        if lobby.am_owner() {
            let label =
                if lobby.is_locked { t!("players-unlock-the-game") } else { t!("players-lock-game-against-newcomers") };
            if ui.button(label).clicked() {
                requests.push(ToServer::LeaderCommand(LeaderCommand::Lock(!lobby.is_locked)));
            }
        }
        // The server answers a vote in the chat, which this card covers.
        if let Some(entry) = chat.iter().rfind(|entry| !matches!(entry, ChatEntry::Guest(..))) {
            ui.label(chat::words(entry));
        }
        widgets::note(ui, t!("players-mute-note"));
        if lobby.voice != VoiceRule::Off {
            widgets::note(ui, t!("players-volume-note"));
        }
        if widgets::footer(ui, [t!("back")]) == [true] {
            commands.queue(Navigate::Back);
        }
    });
    to_server.write_batch(requests);
    Ok(())
}

fn draw_name(ui: &mut egui::Ui, lobby: &Lobby, guest: &LobbyGuest) {
    ui.label(guest.persona.name.as_str());
    for (id, mark) in
        [(Some(lobby.you), t!("mark-you")), (lobby.owner, t!("mark-host")), (lobby.leader, t!("mark-leader"))]
    {
        if id == Some(guest.id) {
            ui.label(RichText::new(mark).small().color(theme::GOLD));
        }
    }
}

fn draw_requests(ui: &mut egui::Ui, lobby: &Lobby, guest: &LobbyGuest, requests: &mut Vec<ToServer>) {
    let can_be_kicked = guest.id != lobby.you && Some(guest.id) != lobby.owner;
    if can_be_kicked && lobby.may(LeaderRight::Kick) {
        if ui.button(t!("players-kick")).clicked() {
            requests.push(ToServer::LeaderCommand(LeaderCommand::Kick(guest.id)));
        }
    } else if can_be_kicked && lobby.allows_vote_kick && ui.button(t!("players-vote-to-kick")).clicked() {
        requests.push(ToServer::VoteKick(guest.id));
    }
    // During a match there is no leader to be seen.
    let can_lead = lobby.leader.is_some_and(|leader| leader != guest.id) && (lobby.am_leader() || lobby.am_owner());
    if can_lead
        && ui
            .button(if guest.id == lobby.you { t!("players-take-the-lead") } else { t!("players-make-leader") })
            .clicked()
    {
        requests.push(ToServer::LeaderCommand(LeaderCommand::Lead(guest.id)));
    }
}
