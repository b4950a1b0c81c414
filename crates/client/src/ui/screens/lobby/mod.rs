//! Waiting for a match: the party round its fire, how the player looks, what is to be played, and the chat.

mod campfire;
mod choices;
#[cfg(feature = "hosting")]
mod invite;
mod preview;
#[cfg(feature = "hosting")]
mod qr_code;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui::RichText};
use witch_art::{Catalogue, icon, theme};
use witch_files::printable;
use witch_net::client::{Session, Stage};
use witch_protocol::{evening::Standings, lobby::Lobby, messages::ToServer};
use witch_text::t;

use self::campfire::Campfire;
use crate::{
    core::{MicrophoneState, UiSet, settings::Settings},
    input::Actions,
    session::{AskToLeave, LocalServer, OnlineSession},
    state::{AppState, Menu, Navigate},
    ui::kit::{cards, chat, map_image::MapImages, voice_status, widgets},
    view::VoiceChat,
};

const WIDTH: f32 = 940.0;
/// The fire and the map.
const UPPER_WIDTHS: [f32; 2] = [770.0, 160.0];
/// The player's witch, the match and the chat.
const LOWER_WIDTHS: [f32; 3] = [272.0, 376.0, 260.0];
const CHAT_HEIGHT: f32 = 119.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(campfire::plugin).add_systems(
        EguiPrimaryContextPass,
        draw.run_if(in_state(AppState::Lobby).and_then(in_state(Menu::Closed))).in_set(UiSet::Screens),
    );
}

fn draw(
    mut contexts: EguiContexts,
    session: Res<Session>,
    stage: Option<Res<Stage>>,
    catalogue: Res<Catalogue>,
    mut campfire: Campfire,
    mut map_images: ResMut<MapImages>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
    online: Res<OnlineSession>,
    server: Option<Res<LocalServer>>,
    mut to_server: MessageWriter<ToServer>,
    voice: Res<VoiceChat>,
    actions: Res<Actions>,
    mut typed_name: Local<String>,
) -> Result {
    let lobby = &session.lobby;
    let mut requests = Vec::new();
    let skips_lobby = online.skips_lobby && server.is_some();
    let Some(me) = lobby.me().filter(|_| !skips_lobby) else {
        if cards::waiting_card(
            contexts.ctx_mut()?,
            &if skips_lobby { t!("lobby-loading-the-map") } else { t!("connecting") },
        ) {
            commands.queue(AskToLeave);
        }
        return Ok(());
    };
    cards::card(contexts.ctx_mut()?, "lobby", WIDTH, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let heading = printable(&lobby.server_name);
        match server.as_deref() {
            #[cfg(feature = "hosting")]
            Some(server) => invite::draw(ui, heading, server, settings.hosting.page.as_ref()),
            _ => {
                widgets::heading(ui, heading);
                widgets::note(ui, widgets::premise());
            }
        }
        widgets::columns(ui, UPPER_WIDTHS, |[left, right]| {
            let place = campfire.show(left, &session, &voice, !settings.reduced_motion);
            campfire::caption(left, place, waiting_for(lobby, &session.standings, stage.is_some()));
            let shared_at = server.as_ref().and_then(|server| server.shared_at);
            preview::draw(right, stage.as_deref(), &mut map_images, shared_at);
        });
        widgets::columns(ui, LOWER_WIDTHS, |columns| {
            for column in columns.iter_mut() {
                column.spacing_mut().item_spacing = bevy_egui::egui::vec2(5.0, 3.0);
            }
            let [left, middle, right] = columns;
            widgets::subheading(left, icon::MAGIC_WAND, t!("lobby-your-witch"));
            if let Some(wanted) = choices::draw_own(left, &me.persona, &catalogue, &mut typed_name) {
                if wanted.name != me.persona.name {
                    settings.name = wanted.name.clone();
                } else {
                    settings.robe = Some(wanted.robe);
                    settings.class = Some(wanted.class);
                }
                requests.push(ToServer::SetPersona(wanted));
            }
            if voice.has_audience && !settings.voice.on && voice.devices.microphone != MicrophoneState::NeedsHttps {
                if widgets::button(left, [left.available_width(), 28.0], t!("voice-turn-on")).clicked() {
                    settings.voice.on = true;
                }
            } else if !online.is_alone() {
                voice_status::status(&voice, &settings, &session, &actions).show(left);
            }
            widgets::subheading(middle, icon::SCROLL, t!("lobby-the-match"));
            if choices::draw_match(middle, lobby, &mut requests) {
                commands.queue(Navigate::Open(Menu::Rules));
            }
            widgets::subheading(right, icon::CHAT_CIRCLE_DOTS, t!("lobby-chat"));
            requests.extend(chat::draw(right, &session, CHAT_HEIGHT));
        });
        preview::draw_rules(ui, stage.as_deref());

        let has_recap = session.playing.as_ref().is_some_and(|playing| playing.recap.is_some());
        let players = if lobby.is_locked { t!("lobby-players-locked") } else { t!("players") };
        let mut menus = vec![
            (players, Menu::Players),
            (t!("settings"), Menu::Settings),
            (t!("wardrobe"), Menu::Wardrobe),
            (t!("limbo-duel"), Menu::Duel),
        ];
        menus.extend(has_recap.then(|| (t!("last-match"), Menu::Recap)));
        let ready = if me.ready { t!("lobby-not-ready") } else { t!("lobby-ready") };
        let labels = [t!("leave")].into_iter().chain(menus.iter().map(|(label, _)| label.clone())).chain([ready]);
        match widgets::footer_of(ui, &Vec::from_iter(labels)) {
            Some(0) => commands.queue(AskToLeave),
            Some(index) if let Some(&(_, menu)) = menus.get(index - 1) => commands.queue(Navigate::Open(menu)),
            Some(_) => requests.push(ToServer::Ready(!me.ready)),
            None => {}
        }
    });
    to_server.write_batch(requests);
    Ok(())
}

/// What the match is waiting for.
fn waiting_for(lobby: &Lobby, standings: &Standings, has_map: bool) -> RichText {
    let words = match (lobby.countdown_s, lobby.min_humans.saturating_sub(lobby.guests.len())) {
        (Some(seconds @ 1..), _) => {
            return RichText::new(t!("lobby-match-starts-seconds", seconds)).color(theme::ORANGE);
        }
        _ if !has_map => t!("lobby-loading-the-map"),
        (Some(_), _) => t!("lobby-waiting-for-everyones-map"),
        (None, 0) if !standings.rows.is_empty() && !standings.is_final() => {
            t!("lobby-next-of-evening", number = standings.matches_played + 1, matches = standings.matches)
        }
        (None, 0) => t!("lobby-starts-when-ready"),
        (None, missing) => t!("lobby-waiting-for-more", missing),
    };
    RichText::new(words).color(theme::LILAC)
}
