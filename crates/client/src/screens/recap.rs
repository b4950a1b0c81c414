//! Who won, and for each round its Cursed One, its victim, the cause, and everyone's paths.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Color32, RichText, Ui},
};
use witch_art::{Catalogue, theme};
use witch_net::{
    client::{Playing, Session},
    protocol::ToServer,
};
use witch_sim::{Cause, Fall, Seat};

use super::{
    Screen, Turn,
    exits::Exits,
    round_chart::{self, CHART},
    standing, widgets,
};
use crate::{
    activity::{Go, ReplayDownload, Start},
    chart::MapImages,
    progress::CareerTracker,
};

const TABLE_WIDTH: f32 = 530.0;
const LEVEL_BAR: f32 = 260.0;
/// Where each column of the table begins, and where the last ends.
const STOPS: [f32; 5] = [8.0, 68.0, 215.0, 362.0, 505.0];
pub(super) fn draw(
    mut contexts: EguiContexts,
    time: Res<Time>,
    progress: Res<CareerTracker>,
    session: Res<Session>,
    screen: Res<Screen>,
    catalogue: Res<Catalogue>,
    download: Res<ReplayDownload>,
    mut map_images: ResMut<MapImages>,
    mut exits: Exits,
    mut to_server: MessageWriter<ToServer>,
    mut chosen: Local<usize>,
    mut opened: Local<Duration>,
) -> Result {
    let Some((playing, falls)) = session.playing.as_ref().and_then(|playing| Some((playing, playing.recap.as_ref()?)))
    else {
        return Ok(());
    };
    let place_in_falls = |seat| falls.iter().position(|fall| fall.player == seat);
    let (players, fell) = (playing.players.len(), playing.seat.and_then(place_in_falls));
    if screen.is_changed() {
        *chosen = fell.unwrap_or(falls.len().saturating_sub(1));
        *opened = time.elapsed();
    }
    let robe = |seat| catalogue.robe_colour(playing.robe(seat));
    widgets::card(contexts.ctx_mut()?, "recap", TABLE_WIDTH + CHART + 20.0, |ui| {
        match Seat::all(players).find(|&seat| place_in_falls(seat).is_none()) {
            Some(winner) if playing.seat != Some(winner) => {
                widgets::heading(ui, &format!("{} wins", playing.name(winner)))
            }
            _ => widgets::heading(ui, "You win!"),
        }
        let place = fell.map(|fell| format!("Your place: {} of {players}. ", players.saturating_sub(fell)));
        let duellist = playing
            .best_duellist
            .map(|best| format!("Best ghost duellist: {}, at level {}. ", playing.name(best.seat), best.level));
        ui.label(place.unwrap_or_default() + &duellist.unwrap_or_default() + "Pick a round to see what happened.");
        widgets::columns(ui, [TABLE_WIDTH, CHART], |[left, right]| {
            table(left, falls, playing, &mut chosen, screen.is_changed());
            let Some(fall) = falls.get(*chosen) else { return };
            let story =
                format!("{} {}.", playing.name(fall.player), fall.describe(|seat| playing.name(seat).to_owned()));
            left.allocate_ui(egui::vec2(TABLE_WIDTH, 38.0), |ui| {
                ui.set_min_height(38.0);
                ui.label(RichText::new(story).color(theme::ORANGE));
            });
            match &*download {
                ReplayDownload::Fetched { replay, saved } => {
                    round_chart::draw(right, &mut map_images, replay, fall, playing, robe);
                    match saved {
                        Ok(true) => widgets::note(right, "The replay is saved under Replays."),
                        Ok(false) => {}
                        Err(error) => widgets::note(right, format!("The replay is not saved: {}", error.cause)),
                    }
                }
                ReplayDownload::Failed(cause) => {
                    widgets::note(right, format!("There is no replay to draw the paths from: {cause}"))
                }
                ReplayDownload::Awaited | ReplayDownload::Fetching(_) => widgets::note(right, "Fetching the replay…"),
            }
        });
        match (progress.store.failure(), progress.match_reward()) {
            (Some(warning), _) => _ = ui.label(RichText::new(warning).size(13.0).color(theme::GOLD)),
            (_, Some(reward)) => standing::match_reward(ui, LEVEL_BAR, reward, (time.elapsed() - *opened).as_secs_f32()),
            (None, None) => {}
        }
        // Watching means leaving the server, so it is offered only where nobody would be left waiting.
        let (watches, [leaves, rests, plays]) = match &*download {
            ReplayDownload::Fetched { replay, .. } if session.lobby.guests.len() == 1 => {
                let [leaves, watches, rests, plays] =
                    widgets::footer(ui, ["Leave", "Watch the replay", "Lobby", "Play again"]);
                (watches.then(|| replay.clone()), [leaves, rests, plays])
            }
            _ => (None, widgets::footer(ui, ["Leave", "Lobby", "Play again"])),
        };
        to_server.write_batch(plays.then_some(ToServer::Ready(true)));
        match watches {
            Some(replay) => exits.commands.insert_resource(Go::Begin(Start::Replay(replay))),
            None if leaves => exits.leave(),
            None if rests || plays => *exits.turn = Turn::Back,
            None => {}
        }
    });
    Ok(())
}

fn cause_name(cause: Cause) -> &'static str {
    match cause {
        Cause::Pincer => "a pincer",
        Cause::Backstab => "a backstab",
        Cause::Bleed => "bleeding",
        Cause::Blow => "blows",
        Cause::Item => "an item",
        Cause::Timeout => "the clock",
    }
}

fn table(ui: &mut Ui, falls: &[Fall], playing: &Playing, chosen: &mut usize, is_new: bool) {
    let cells = |ui: &Ui, row: egui::Rect, cells: [(&str, Color32); 4]| {
        for ((text, colour), stops) in cells.into_iter().zip(STOPS.windows(2)) {
            let text = egui::WidgetText::from(RichText::new(text).color(colour));
            let text = text.into_galley(
                ui,
                Some(egui::TextWrapMode::Truncate),
                stops[1] - stops[0] - 4.0,
                egui::TextStyle::Body,
            );
            ui.painter().galley(row.left_center() + egui::vec2(stops[0], -text.size().y / 2.0), text, colour);
        }
    };
    let (_, titles) = ui.allocate_space(egui::vec2(TABLE_WIDTH, 18.0));
    cells(
        ui,
        titles.translate(egui::vec2(4.0, 0.0)),
        ["Round", "Cursed One", "Out", "By"].map(|title| (title, theme::LILAC)),
    );
    widgets::list(ui, "rounds", CHART - 46.0, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (index, fall) in falls.iter().enumerate() {
            let row = ui.add_sized([ui.available_width(), 25.0], egui::Button::selectable(index == *chosen, ""));
            if index == *chosen && (is_new || ui.is_sizing_pass()) {
                row.scroll_to_me(Some(egui::Align::Center));
            }
            if row.clicked() || row.has_focus() {
                *chosen = index;
            }
            let witch =
                |seat| (playing.name(seat), if playing.seat == Some(seat) { theme::ORANGE } else { theme::WHITE });
            let round = (&*fall.round.to_string(), theme::WHITE);
            cells(
                ui,
                row.rect,
                [round, witch(fall.cursed), witch(fall.player), (cause_name(fall.cause), theme::WHITE)],
            );
        }
    });
}
