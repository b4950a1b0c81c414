//! Whether the player is heard, or why not, and the mark of someone who is talking.

use bevy_egui::egui::{self, Color32, Painter, Pos2, RichText, Sense, Ui};
use witch_art::{icon, theme};
use witch_net::client::Session;
use witch_protocol::voice::VoiceRule;
use witch_text::t;

use super::lettering;
use crate::{
    core::{
        MicrophoneState,
        settings::{Act, Settings, TalkMode},
    },
    input::{Actions, name_of_act},
    view::VoiceChat,
};

const MARK_RADIUS: f32 = 11.0;

pub(crate) struct Status {
    icon: &'static str,
    words: String,
    colour: Color32,
}

pub(crate) fn status(voice: &VoiceChat, settings: &Settings, session: &Session, actions: &Actions) -> Status {
    let quiet = |words| Status { icon: icon::MICROPHONE_SLASH, words, colour: theme::LILAC };
    let fault = |words| Status { icon: icon::MICROPHONE_SLASH, words, colour: theme::GOLD };
    let ready = |words| Status { icon: icon::MICROPHONE, words, colour: theme::LILAC };
    match voice.devices.microphone {
        _ if voice.is_heard => Status { icon: icon::MICROPHONE, words: t!("voice-you-are-heard"), colour: theme::MINT },
        _ if session.lobby.voice == VoiceRule::Off && !voice.is_in_settings => quiet(t!("voice-off-in-this-game")),
        MicrophoneState::NeedsHttps => fault(t!("voice-needs-https")),
        _ if !settings.voice.on => quiet(t!("voice-turn-on-in-settings")),
        MicrophoneState::Closed | MicrophoneState::Opening => quiet(t!("voice-opening")),
        MicrophoneState::Missing => fault(t!("voice-no-microphone")),
        MicrophoneState::Refused => fault(t!("voice-refused")),
        MicrophoneState::Unplugged => fault(t!("voice-unplugged")),
        MicrophoneState::Silent => fault(t!("voice-silent")),
        MicrophoneState::Open if voice.hears_self => ready(t!("voice-only-you-hear")),
        MicrophoneState::Open if session.is_muted_by_host => fault(t!("voice-muted-by-host")),
        MicrophoneState::Open => ready(match settings.voice.mode {
            TalkMode::PushToTalk => t!("voice-hold-to-talk", button = name_of_act(Act::Talk, settings, actions)),
            TalkMode::OpenMicrophone => t!("voice-heard-when-you-speak"),
        }),
    }
}

impl Status {
    pub fn show(self, ui: &mut Ui) {
        line(ui, self.icon, self.words, self.colour);
    }
}

/// Small words after an icon.
pub(crate) fn line(ui: &mut Ui, icon: &str, words: impl Into<String>, colour: Color32) {
    ui.horizontal(|ui| {
        let (place, _) = ui.allocate_exact_size(egui::vec2(20.0, 20.0), Sense::hover());
        lettering::icon(ui.painter(), place.center(), icon, 18.0, colour);
        ui.add(egui::Label::new(RichText::new(words).small().color(colour)).wrap());
    });
}

/// Returns the room that it takes.
pub(crate) fn talking_mark(painter: &Painter, centre: Pos2) -> egui::Rect {
    painter.circle(centre, MARK_RADIUS, theme::MINT, (1.5, theme::INK));
    lettering::icon(painter, centre, icon::SPEAKER_HIGH, 14.0, theme::INK);
    egui::Rect::from_center_size(centre, egui::Vec2::splat(2.0 * MARK_RADIUS))
}
