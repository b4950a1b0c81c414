//! Who won, how each round ended, and "play again".

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, RichText},
};
use witch_art::theme;
use witch_net::{client::Session, protocol::ToServer};
use witch_sim::Seat;

pub(super) fn draw(
    mut commands: Commands,
    mut contexts: EguiContexts,
    session: Res<Session>,
    mut to_server: MessageWriter<ToServer>,
) -> Result {
    let Some(playing) = &session.playing else { return Ok(()) };
    let Some(falls) = &playing.recap else { return Ok(()) };
    let place_in_falls = |seat| falls.iter().position(|fall| fall.player == seat);
    let winner = Seat::all(playing.players.len()).find(|&seat| place_in_falls(seat).is_none());

    super::card(contexts.ctx_mut()?, "result", 600.0, |ui| {
        let headline = match winner {
            Some(winner) if playing.seat != Some(winner) => format!("{} wins", playing.name(winner)),
            _ => "You win!".to_owned(),
        };
        ui.label(RichText::new(headline).size(38.0).color(theme::ORANGE));
        if let Some(fell) = playing.seat.and_then(place_in_falls) {
            ui.label(format!(
                "Your place: {} of {}",
                playing.players.len().saturating_sub(fell),
                playing.players.len()
            ));
        }
        ui.separator();
        egui::ScrollArea::vertical().max_height(340.0).min_scrolled_height(340.0).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            for fall in falls {
                let is_hers = playing.seat.is_some_and(|seat| fall.player == seat || fall.by.contains(&seat));
                let story =
                    format!("{} {}", playing.name(fall.player), fall.describe(|seat| playing.name(seat).to_owned()));
                ui.horizontal(|ui| {
                    ui.add_sized(
                        [76.0, 18.0],
                        egui::Label::new(RichText::new(format!("Round {}", fall.round)).color(theme::LILAC)),
                    );
                    ui.add(
                        egui::Label::new(RichText::new(story).color(if is_hers {
                            theme::ORANGE
                        } else {
                            theme::WHITE
                        }))
                        .wrap(),
                    );
                });
            }
        });
        ui.label(RichText::new("Esc goes to the lobby without getting ready.").small().color(theme::LILAC));
        if super::go_on_or_leave(ui, &mut commands, "Play again") {
            to_server.write(ToServer::Ready(true));
        }
    });
    Ok(())
}
