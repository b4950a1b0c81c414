//! A plate that says when the player is heard, on every screen, and names the talkers who have no body on screen.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2},
};
use witch_art::{icon, theme};
use witch_net::client::Session;
use witch_protocol::voice::Speaker;
use witch_sim::VoiceSource;
use witch_text::t;

use crate::{
    core::settings::Settings,
    input::Actions,
    state::{AppState, Menu, Screen},
    ui::kit::{plates::WINDOW_MARGIN, voice_status},
    view::VoiceChat,
};

const WIDTH: f32 = 200.0;
/// Clear of the minimap.
const BELOW_MINIMAP: f32 = 176.0;

pub(super) fn draw(
    mut contexts: EguiContexts,
    screen: Screen,
    voice: Res<VoiceChat>,
    settings: Res<Settings>,
    session: Res<Session>,
    actions: Res<Actions>,
) -> Result {
    // The lobby and the settings have it on their cards, though a list of devices can cover it.
    let is_on_a_card =
        screen.state() == AppState::Lobby && screen.menu() == Menu::Closed || voice.is_in_settings && !voice.is_heard;
    if !voice.has_audience || is_on_a_card {
        return Ok(());
    }
    let shows_status = voice.is_heard || voice.wants_to_talk || settings.voice.on && screen.shows_hud();
    let name = |speaker| session.name_of(speaker).map_or_else(|| t!("voices-someone"), ToString::to_string);
    let talker = |&(speaker, _): &(Speaker, f32)| match speaker {
        Speaker::Guest(_) | Speaker::Player(VoiceSource::Anywhere) => Some((icon::SPEAKER_HIGH, name(speaker))),
        Speaker::Player(VoiceSource::Ghost(_)) => Some((icon::GHOST, name(speaker))),
        Speaker::Player(VoiceSource::Seen(_) | VoiceSource::Unseen(_)) => None,
    };
    let talkers = Vec::from_iter(voice.talkers.iter().filter_map(talker));
    if !shows_status && talkers.is_empty() {
        return Ok(());
    }
    let offset = egui::vec2(WINDOW_MARGIN, if screen.shows_hud() { BELOW_MINIMAP } else { WINDOW_MARGIN });
    let area = egui::Area::new("microphone".into()).order(egui::Order::Tooltip).fade_in(false).interactable(false);
    area.anchor(Align2::LEFT_TOP, offset).show(contexts.ctx_mut()?, |ui| {
        let plate = if voice.is_heard { theme::plate().stroke((2.0, theme::MINT)) } else { theme::plate() };
        plate.show(ui, |ui| {
            ui.set_max_width(WIDTH);
            ui.spacing_mut().item_spacing = egui::vec2(4.0, 0.0);
            ui.spacing_mut().interact_size.y = 20.0;
            if shows_status {
                voice_status::status(&voice, &settings, &session, &actions).show(ui);
            }
            for (icon, name) in talkers {
                voice_status::line(ui, icon, name, theme::WHITE);
            }
        });
    });
    Ok(())
}
