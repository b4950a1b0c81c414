//! Turning voice on, choosing devices, and trying the microphone.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Sense, Ui};
use witch_art::theme;
use witch_net::client::Session;
use witch_text::t;

use crate::{
    core::{
        AudioDevice, MicrophoneState,
        settings::{Settings, TalkMode},
    },
    input::Actions,
    ui::kit::{voice_status, widgets},
    view::VoiceChat,
};

const LABEL_WIDTH: f32 = 190.0;
const WIDTH: f32 = 340.0;

#[derive(SystemParam)]
pub(super) struct VoiceTab<'w> {
    voice: ResMut<'w, VoiceChat>,
    session: Res<'w, Session>,
}

impl VoiceTab<'_> {
    pub fn draw(&mut self, ui: &mut Ui, settings: &mut Settings, actions: &Actions) {
        let voice = &mut *self.voice;
        widgets::row(ui, LABEL_WIDTH, t!("voice-your-voice"), |ui| {
            ui.selectable_value(&mut settings.voice.on, false, t!("settings-off"));
            ui.selectable_value(&mut settings.voice.on, true, t!("settings-on"));
            widgets::note(ui, t!("voice-you-hear-others-either-way"));
        });
        widgets::row(ui, LABEL_WIDTH, t!("voice-how-to-talk"), |ui| {
            ui.selectable_value(&mut settings.voice.mode, TalkMode::PushToTalk, t!("voice-push-to-talk"));
            ui.selectable_value(&mut settings.voice.mode, TalkMode::OpenMicrophone, t!("voice-open-microphone"));
        });
        choose_device(ui, t!("voice-microphone"), &mut settings.voice.microphone, &voice.devices.microphones);
        choose_device(ui, t!("voice-speakers"), &mut settings.voice.speakers, &voice.devices.speakers);
        widgets::row(ui, LABEL_WIDTH, t!("voice-level"), |ui| {
            let (place, _) = ui.allocate_exact_size(egui::vec2(WIDTH, 20.0), Sense::hover());
            widgets::bar(ui.painter(), place, voice.meter, theme::MINT, "");
            let button = egui::Button::selectable(voice.hears_self, t!("voice-hear-yourself"));
            voice.hears_self ^= ui.add_enabled(voice.devices.microphone.is_open(), button).clicked();
        });
        if settings.voice.on || voice.devices.microphone == MicrophoneState::NeedsHttps {
            widgets::row(ui, LABEL_WIDTH, "", |ui| {
                voice_status::status(voice, settings, &self.session, actions).show(ui)
            });
        }
        ui.separator();
        widgets::note(ui, t!("voice-what-it-gives-away"));
    }
}

fn choose_device(ui: &mut Ui, label: String, chosen: &mut Option<String>, devices: &[AudioDevice]) {
    // The empty id stands for the system's default.
    let ids = Vec::from_iter([String::new()].into_iter().chain(devices.iter().map(|device| device.id.clone())));
    let title = |id: &str| match devices.iter().find(|device| device.id == id) {
        Some(device) => device.name.clone(),
        None if id.is_empty() => t!("voice-default-device"),
        None => t!("voice-device-not-found"),
    };
    widgets::row(ui, LABEL_WIDTH, &label, |ui| {
        if let Some(id) = widgets::wide_dropdown(ui, &label, WIDTH, chosen.as_deref().unwrap_or_default(), &ids, title)
        {
            *chosen = Some(id).filter(|id| !id.is_empty());
        }
    });
}
