//! When the player's voice may go out, and who is talking to the player.

use bevy::prelude::*;
use witch_net::client::Session;
use witch_protocol::voice::{HeardFrame, MAX_VOICES, VoiceRule};
use witch_voice::Gate;

use super::online::OnlineSession;
use crate::{
    core::{
        FrameSet,
        settings::{Act, Settings, TalkMode},
    },
    input::{Actions, MenuFocus},
    view::VoiceChat,
};

/// Someone is shown as talking for this long after a frame.
const TALKING_S: f32 = 0.35;
/// A slow page is handed its packets in bursts, so one long frame with none must not end that.
const LONGEST_STEP_S: f32 = 0.1;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (set_gate, follow_talkers).in_set(FrameSet::Control));
}

fn set_gate(
    settings: Res<Settings>,
    session: Res<Session>,
    online: Option<Res<OnlineSession>>,

    actions: Res<Actions>,
    focus: Res<MenuFocus>,
    mut voice: ResMut<VoiceChat>,
) {
    let has_company = online.is_some_and(|online| !online.is_alone());
    let is_connected = session.lobby.me().is_some() && session.ending.is_none();
    voice.has_audience = is_connected && has_company && session.lobby.voice != VoiceRule::Off;
    voice.hears_self &= voice.is_in_settings;
    voice.wants_to_talk = actions.holds(Act::Talk) && !focus.is_typing && !focus.is_rebinding;
    let is_wanted = voice.hears_self || voice.has_audience && !session.is_muted_by_host;
    voice.gate = match settings.voice.mode {
        _ if !is_wanted || voice.is_window_hidden || !settings.voice.on || !voice.devices.microphone.is_open() => {
            Gate::Shut
        }
        TalkMode::PushToTalk => Gate::Key { is_held: voice.wants_to_talk || voice.hears_self },
        TalkMode::OpenMicrophone => Gate::Speech,
    };
}

fn follow_talkers(time: Res<Time<Real>>, mut frames: MessageReader<HeardFrame>, mut voice: ResMut<VoiceChat>) {
    let talkers = &mut voice.talkers;
    for (_, age_s) in talkers.iter_mut() {
        *age_s += time.delta_secs().min(LONGEST_STEP_S);
    }
    talkers.retain(|&(_, age_s)| age_s < TALKING_S);
    for frame in frames.read() {
        if let Some((_, age_s)) = talkers.iter_mut().find(|(talker, _)| *talker == frame.speaker) {
            *age_s = 0.0;
        } else if talkers.len() < 2 * MAX_VOICES {
            talkers.push((frame.speaker, 0.0));
        }
    }
}
