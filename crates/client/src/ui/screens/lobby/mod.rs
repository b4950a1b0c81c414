//! Waiting for a match: who is here, how the player looks, what is to be played, and the chat.

mod chat;
mod choices;
mod guests;
#[cfg(feature = "hosting")]
mod invite;
mod preview;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui::RichText};
use witch_art::{Catalogue, theme};
use witch_files::printable;
use witch_net::client::{Session, Stage};
use witch_protocol::{evening::Standings, lobby::Lobby, messages::ToServer};

use crate::{
    core::{UiSet, settings::Settings},
    session::{AskToLeave, LocalServer, OnlineSession},
    state::{AppState, Menu, Navigate},
    ui::kit::{
        map_image::MapImages,
        widgets::{self, PREMISE},
    },
};

const WIDTHS: [f32; 3] = [320.0, 362.0, 230.0];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.run_if(in_state(AppState::Lobby).and_then(in_state(Menu::Closed))).in_set(UiSet::Screens),
    );
}

/// What the player has typed and not yet sent.
#[derive(Default)]
struct Drafts {
    name: String,
    line: String,
}

fn draw(
    mut contexts: EguiContexts,
    session: Res<Session>,
    stage: Option<Res<Stage>>,
    catalogue: Res<Catalogue>,
    mut map_images: ResMut<MapImages>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
    online: Res<OnlineSession>,
    server: Option<Res<LocalServer>>,
    mut to_server: MessageWriter<ToServer>,
    mut drafts: Local<Drafts>,
) -> Result {
    let lobby = &session.lobby;
    let mut requests = Vec::new();
    let skips_lobby = online.skips_lobby && server.is_some();
    let Some(me) = lobby.me().filter(|_| !skips_lobby) else {
        if widgets::waiting_card(contexts.ctx_mut()?, if skips_lobby { "Loading the map…" } else { "Connecting…" })
        {
            commands.queue(AskToLeave);
        }
        return Ok(());
    };
    widgets::card(contexts.ctx_mut()?, "lobby", WIDTHS.iter().sum::<f32>() + 40.0, |ui| {
        widgets::heading(ui, &printable(&lobby.server_name));
        match server.as_deref() {
            #[cfg(feature = "hosting")]
            Some(LocalServer { invite: Some(carrier), .. }) => invite::draw(ui, carrier),
            _ => _ = ui.label(PREMISE),
        }
        ui.separator();
        widgets::columns(ui, WIDTHS, |[left, middle, right]| {
            if guests::draw(left, lobby, &session.links, &catalogue, &mut requests) {
                commands.queue(Navigate::Open(Menu::Players));
            }
            left.separator();
            chat::draw(left, &session, &mut drafts.line, &mut requests);
            if let Some(wanted) = choices::draw_own(middle, &me.persona, &catalogue, &mut drafts.name) {
                if wanted.name != me.persona.name {
                    settings.name = wanted.name.clone();
                } else {
                    settings.robe = Some(wanted.robe);
                    settings.class = Some(wanted.class);
                }
                requests.push(ToServer::SetPersona(wanted));
            }
            middle.separator();
            if choices::draw_match(middle, lobby, &mut requests) {
                commands.queue(Navigate::Open(Menu::Rules));
            }
            preview::draw(
                right,
                stage.as_deref(),
                &mut map_images,
                server.as_ref().and_then(|server| server.shared_at),
            );
        });
        ui.label(waiting_for(lobby, &session.standings, stage.is_some()));
        let ready = if me.ready { "Not ready" } else { "Ready" };
        let [leaves, to_settings, to_wardrobe, to_duel, to_recap, toggles_ready] =
            if session.playing.as_ref().is_some_and(|playing| playing.recap.is_some()) {
                widgets::footer(ui, ["Leave", "Settings", "Wardrobe", "Limbo duel", "Last match", ready])
            } else {
                let [leaves, to_settings, to_wardrobe, to_duel, toggles_ready] =
                    widgets::footer(ui, ["Leave", "Settings", "Wardrobe", "Limbo duel", ready]);
                [leaves, to_settings, to_wardrobe, to_duel, false, toggles_ready]
            };
        let menus = [
            (to_settings, Menu::Settings),
            (to_wardrobe, Menu::Wardrobe),
            (to_duel, Menu::Duel),
            (to_recap, Menu::Recap),
        ];
        if toggles_ready {
            requests.push(ToServer::Ready(!me.ready));
        }
        if leaves {
            commands.queue(AskToLeave);
        } else if let Some((_, menu)) = menus.into_iter().find(|&(is_pressed, _)| is_pressed) {
            commands.queue(Navigate::Open(menu));
        }
    });
    to_server.write_batch(requests);
    Ok(())
}

/// What the match is waiting for.
fn waiting_for(lobby: &Lobby, standings: &Standings, has_map: bool) -> RichText {
    let words = match (lobby.countdown_s, lobby.min_humans.saturating_sub(lobby.guests.len())) {
        (Some(seconds @ 1..), _) => {
            return RichText::new(format!("The match starts in {seconds}")).color(theme::ORANGE);
        }
        _ if !has_map => "Loading the map…".to_owned(),
        (Some(_), _) => "Waiting for everyone's map to load.".to_owned(),
        (None, 0) if !standings.rows.is_empty() && !standings.is_final() => {
            format!(
                "Match {} of the evening's {} starts when everyone is ready.",
                standings.matches_played + 1,
                standings.matches
            )
        }
        (None, 0) => "The match starts when everyone is ready, or on the leader's countdown.".to_owned(),
        (None, missing) => format!("Waiting for {missing} more to join, or for the leader's countdown."),
    };
    RichText::new(words).color(theme::LILAC)
}
