//! Sends each [`SpokenFrame`] that is written as a Bevy message, and writes each [`HeardFrame`] as one.

use std::collections::VecDeque;

use bevy::prelude::*;
use lightyear::prelude::*;
use witch_protocol::{
    lobby::GuestId,
    messages::ToServer,
    voice::{HeardFrame, SpokenFrame},
};

use super::{
    Receive,
    session::{Session, decode},
};
use crate::registry::Unreliable;

/// Each frame goes again after so many more, and so in another packet. One loss on the way up would reach every listener.
const REPEAT_AFTER_FRAMES: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<SpokenFrame>()
        .add_message::<HeardFrame>()
        .add_systems(PreUpdate, decode::<HeardFrame>.in_set(Receive))
        .add_systems(Update, send_mutes)
        .add_systems(PostUpdate, send.before(MessageSystems::Send));
}

fn send(
    mut frames: MessageReader<SpokenFrame>,
    mut sender: Single<&mut MessageSender<SpokenFrame>, With<Connected>>,
    mut sent: Local<VecDeque<SpokenFrame>>,
) {
    for frame in frames.read() {
        sent.retain(|earlier| earlier.utterance == frame.utterance);
        sent.push_back(frame.clone());
        if sent.len() > REPEAT_AFTER_FRAMES
            && let Some(repeat) = sent.pop_front()
        {
            sender.send::<Unreliable>(repeat);
        }
        sender.send::<Unreliable>(frame.clone());
    }
}

/// The server keeps them for one connection.
fn send_mutes(
    session: Res<Session>,
    link: Single<Entity, (With<Client>, With<Connected>)>,
    mut to_server: MessageWriter<ToServer>,
    mut sent: Local<(Option<Entity>, Vec<GuestId>)>,
) {
    if sent.0 != Some(*link) {
        *sent = (Some(*link), Vec::new());
    }
    let muted = session.lobby.guests.iter().filter(|guest| session.mutes.contains(&guest.persona.name));
    let muted = Vec::from_iter(muted.map(|guest| guest.id));
    if sent.1 != muted {
        sent.1.clone_from(&muted);
        to_server.write(ToServer::MuteVoices(muted));
    }
}
