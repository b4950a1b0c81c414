//! What she tells a server without being asked: how she looks, and at times that she is ready.

use bevy::prelude::*;
use lightyear::prelude::SyncedLocalTimeline;
use witch_career::Attire;
use witch_files::printable;
use witch_net::{
    client::{Session, Stage},
    lobby::Persona,
    protocol::ToServer,
};

use super::{Activity, Hosting};
use crate::{
    FrameSet,
    progress::CareerTracker,
    settings::{RecentServer, Settings},
};

/// The first frames of a map stall while shaders compile, and no match should start during them.
const WARM_UP_FRAMES: u32 = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (greet, get_ready).chain().in_set(FrameSet::Perceive));
}

fn greet(
    session: Res<Session>,
    hosting: Option<Res<Hosting>>,
    progress: Res<CareerTracker>,
    mut activity: ResMut<Activity>,
    mut settings: ResMut<Settings>,
    mut to_server: MessageWriter<ToServer>,
) {
    let (Activity::Online(visit), Some(me)) = (&mut *activity, session.lobby.me()) else { return };
    // The server takes no change of looks from someone who is in a match, so she says it again after each.
    let last_ended = session.playing.as_ref().filter(|playing| playing.recap.is_some()).map(|playing| playing.number);
    let (attire, is_first): (Attire, _) = (progress.profile().worn.keys().collect(), visit.told_attire.is_none());
    if visit.told_attire.replace((attire.clone(), last_ended)) == Some((attire.clone(), last_ended)) {
        return;
    }
    let mut wanted = Persona { attire, ..me.persona.clone() };
    if is_first {
        (wanted.robe, wanted.class) = (settings.robe.unwrap_or(wanted.robe), settings.class.unwrap_or(wanted.class));
    }
    to_server.write(ToServer::Become(wanted));
    if is_first && hosting.is_none() {
        let name =
            printable(&session.lobby.server_name).chars().take(witch_server::MAX_SERVER_NAME_CHARACTERS).collect();
        settings.remember(RecentServer { name, address: visit.call.address.clone() });
    }
}

fn get_ready(
    _: If<Res<Stage>>,
    _: SyncedLocalTimeline,
    session: Res<Session>,
    mut activity: ResMut<Activity>,
    mut to_server: MessageWriter<ToServer>,
) {
    let Activity::Online(visit) = &mut *activity else { return };
    visit.warm_frames = visit.warm_frames.saturating_add(1);
    if visit.is_eager && visit.warm_frames == WARM_UP_FRAMES {
        to_server.write(ToServer::Ready(true));
    }
    visit.is_eager &= session.playing.is_none() || visit.warm_frames < WARM_UP_FRAMES;
}
