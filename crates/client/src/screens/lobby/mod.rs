//! Waiting for a match: who is here, how she looks, what is to be played, and the chat.

mod chat;
mod choices;
mod guests;
mod preview;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, egui::RichText};
use witch_art::{Catalogue, theme};
use witch_files::printable;
use witch_net::{
    client::{Session, Stage},
    lobby::Lobby,
    protocol::ToServer,
};

use super::{Screen, Turn, exits::Exits, front::connecting::waiting, widgets};
use crate::{activity::Activity, chart::MapImages, settings::Settings};

const WIDTHS: [f32; 3] = [290.0, 362.0, 230.0];

/// What she has typed and not yet sent.
#[derive(Default)]
pub(super) struct Drafts {
    name: String,
    line: String,
}

pub(super) fn draw(
    mut contexts: EguiContexts,
    session: Res<Session>,
    stage: Option<Res<Stage>>,
    catalogue: Res<Catalogue>,
    mut map_images: ResMut<MapImages>,
    mut settings: ResMut<Settings>,
    mut exits: Exits,
    mut to_server: MessageWriter<ToServer>,
    mut drafts: Local<Drafts>,
) -> Result {
    let (lobby, mut asks) = (&session.lobby, Vec::new());
    let is_eager = matches!(&*exits.activity, Activity::Online(visit) if visit.is_eager) && exits.hosting.is_some();
    let Some(me) = lobby.me().filter(|_| !is_eager) else {
        if waiting(contexts.ctx_mut()?, if is_eager { "Loading the map…" } else { "Connecting…" }) {
            exits.leave();
        }
        return Ok(());
    };
    widgets::card(contexts.ctx_mut()?, "lobby", WIDTHS.iter().sum::<f32>() + 40.0, |ui| {
        widgets::heading(ui, &printable(&lobby.server_name));
        ui.label(super::front::PREMISE);
        ui.separator();
        widgets::columns(ui, WIDTHS, |[left, middle, right]| {
            guests::draw(left, lobby, &catalogue, &mut asks);
            left.separator();
            chat::draw(left, &session, &mut drafts.line, &mut asks);
            if let Some(wanted) = choices::draw_own(middle, &me.persona, &catalogue, &mut drafts.name) {
                if wanted.name != me.persona.name {
                    settings.name = wanted.name.clone();
                } else {
                    (settings.robe, settings.class) = (Some(wanted.robe), Some(wanted.class));
                }
                asks.push(ToServer::Become(wanted));
            }
            middle.separator();
            choices::draw_match(middle, lobby, &mut asks);
            preview::draw(
                right,
                stage.as_deref(),
                &mut map_images,
                exits.hosting.as_ref().and_then(|hosting| hosting.shared_at),
            );
        });
        ui.label(prospect(lobby, stage.is_some()));
        let ready = if me.ready { "Not ready" } else { "Ready" };
        let [leaves, adjusts, dresses, duels, recalls, toggles] =
            if session.playing.as_ref().is_some_and(|playing| playing.recap.is_some()) {
                widgets::footer(ui, ["Leave", "Settings", "Wardrobe", "Limbo duel", "Last match", ready])
            } else {
                let [leaves, adjusts, dresses, duels, toggles] =
                    widgets::footer(ui, ["Leave", "Settings", "Wardrobe", "Limbo duel", ready]);
                [leaves, adjusts, dresses, duels, false, toggles]
            };
        let ways =
            [(adjusts, Screen::Settings), (dresses, Screen::Wardrobe), (duels, Screen::Duel), (recalls, Screen::Recap)];
        asks.extend(toggles.then_some(ToServer::Ready(!me.ready)));
        if leaves {
            exits.leave();
        } else if let Some((_, screen)) = ways.into_iter().find(|&(is_taken, _)| is_taken) {
            *exits.turn = Turn::To(screen);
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
