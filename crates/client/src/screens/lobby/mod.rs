//! Waiting for a match: who is here, how she looks, what is to be played, and the chat.

mod chat;
mod choices;
mod guests;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, egui::RichText};
use lightyear::prelude::SyncedLocalTimeline;
use witch_art::{Catalogue, theme};
use witch_files::printable;
use witch_net::{
    client::{Session, Stage},
    lobby::Lobby,
    protocol::ToServer,
};

use crate::{Options, scene::Paint};

const WIDTH: f32 = 780.0;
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

/// What she has typed and not yet sent.
#[derive(Default)]
pub(super) struct Drafts {
    name: String,
    line: String,
}

pub(super) fn draw(
    mut commands: Commands,
    mut contexts: EguiContexts,
    session: Res<Session>,
    stage: Option<Res<Stage>>,
    catalogue: Res<Catalogue>,
    mut to_server: MessageWriter<ToServer>,
    mut drafts: Local<Drafts>,
) -> Result {
    let (lobby, mut asks) = (&session.lobby, Vec::new());
    super::card(contexts.ctx_mut()?, "lobby", WIDTH, |ui| {
        let Some(me) = lobby.me() else {
            ui.label(RichText::new("Connecting…").heading().color(theme::LILAC));
            return;
        };
        ui.label(RichText::new(printable(&lobby.server_name)).heading().color(theme::ORANGE));
        ui.label("Each round one witch is secretly cursed, and must kill before her clock runs out. The last one alive wins.");
        ui.separator();
        ui.scope(|ui| {
            (ui.spacing_mut().button_padding, ui.spacing_mut().item_spacing.x) = ([10.0, 2.0].into(), 24.0);
            ui.columns_const(|[left, right]| {
                for ui in [&mut *left, &mut *right] {
                    ui.spacing_mut().item_spacing = [6.0, 6.0].into();
                }
                guests::draw(left, lobby, &catalogue, &mut asks);
                left.separator();
                chat::draw(left, &session, &mut drafts.line, &mut asks);
                choices::draw_own(right, &me.persona, &catalogue, &mut drafts.name, &mut asks);
                right.separator();
                choices::draw_match(right, lobby, stage.as_deref(), &mut asks);
            });
        });
        ui.label(prospect(lobby, stage.is_some()));
        if super::go_on_or_leave(ui, &mut commands, if me.ready { "Not ready" } else { "Ready" }) {
            asks.push(ToServer::Ready(!me.ready));
        }
    });
    to_server.write_batch(asks);
    Ok(())
}

/// What the match is waiting for.
fn prospect(lobby: &Lobby, has_map: bool) -> RichText {
    let words = match (lobby.countdown_s, lobby.min_humans.saturating_sub(lobby.guests.len())) {
        (Some(seconds @ 1..), _) => {
            return RichText::new(format!("The match starts in {seconds}")).color(theme::ORANGE);
        }
        _ if !has_map => "Loading the map…".to_owned(),
        (Some(_), _) => "Waiting for everyone's map to load.".to_owned(),
        (None, 0) => "The match starts when everyone is ready, or on the leader's countdown.".to_owned(),
        (None, missing) => format!("Waiting for {missing} more to join, or for the leader's countdown."),
    };
    RichText::new(words).color(theme::LILAC)
}
