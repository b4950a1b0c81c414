//! The box that she types a line in.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, Key, Modifiers},
};
use witch_art::theme;
use witch_net::{client::Stage, protocol::ToServer};
use witch_sim::{ChatLine, Speech};

use super::{Screen, Turn};
use crate::shown::RenderView;

/// Esc closes it and keeps what she has typed, for when a fight breaks in.
pub(super) fn draw(
    mut contexts: EguiContexts,
    stage: If<Res<Stage>>,
    shown: Res<RenderView>,
    screen: Res<Screen>,
    mut turn: ResMut<Turn>,
    mut to_server: MessageWriter<ToServer>,
    mut typed: Local<String>,
    mut was_open: Local<bool>,
) -> Result {
    let context = contexts.ctx_mut()?;
    // She may be holding Ctrl to crouch.
    let pressed_enter = || {
        context.input_mut(|input| {
            [Modifiers::NONE, Modifiers::CTRL].into_iter().any(|held| input.consume_key(held, Key::Enter))
        })
    };
    let was_open = std::mem::replace(&mut *was_open, *screen == Screen::Chat);
    if *screen != Screen::Chat {
        return Ok(());
    }
    let is_alive = shown.me().is_some();
    let hint =
        if is_alive { format!("Say to all within {} m", stage.rules.voice_m) } else { "Say to the ghosts".into() };
    egui::Area::new("chat".into())
        .sense(egui::Sense::hover())
        .anchor(Align2::LEFT_BOTTOM, egui::vec2(12.0, -104.0))
        .fade_in(false)
        .show(context, |ui| {
            theme::plate().show(ui, |ui| {
                let line =
                    egui::TextEdit::singleline(&mut *typed).char_limit(ChatLine::MAX_CHARACTERS).return_key(None);
                let response =
                    ui.add(line.hint_text(egui::RichText::new(hint).color(theme::LILAC)).desired_width(250.0));
                if !response.has_focus() {
                    response.request_focus();
                }
            });
        });
    // The Enter that opened it says nothing.
    if was_open && pressed_enter() {
        // What is pasted can hold a tab. Only an empty line is left to fail.
        let line = std::mem::take(&mut *typed).replace(char::is_control, " ").parse();
        to_server.write_batch(line.ok().map(|line| ToServer::Say(Speech::Line(line))));
        *turn = Turn::Back;
    }
    Ok(())
}
