//! The box that the player types a line of chat in.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align2, Key, Modifiers},
};
use witch_art::theme;
use witch_files::{pasted_line, printable};
use witch_net::client::Stage;
use witch_protocol::messages::ToServer;
use witch_sim::{ChatLine, Speech};
use witch_text::t;

use crate::{
    core::UiSet,
    state::{Navigate, Overlay},
    view::RenderView,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ChatBox>()
        .add_systems(OnEnter(Overlay::Chat), open)
        .add_systems(EguiPrimaryContextPass, draw.run_if(in_state(Overlay::Chat)).in_set(UiSet::Screens));
}

#[derive(Resource, Default)]
struct ChatBox {
    /// Esc closes the box and keeps this, for when a fight breaks in.
    typed: String,
    has_just_opened: bool,
}

fn open(mut chat: ResMut<ChatBox>) {
    chat.has_just_opened = true;
}

fn draw(
    mut contexts: EguiContexts,
    stage: If<Res<Stage>>,
    shown: Res<RenderView>,
    mut commands: Commands,
    mut to_server: MessageWriter<ToServer>,
    mut chat: ResMut<ChatBox>,
) -> Result {
    let context = contexts.ctx_mut()?;
    // The player may be holding Ctrl to crouch.
    let pressed_enter = || {
        context.input_mut(|input| {
            [Modifiers::NONE, Modifiers::CTRL].into_iter().any(|held| input.consume_key(held, Key::Enter))
        })
    };
    let has_just_opened = std::mem::take(&mut chat.has_just_opened);
    let is_alive = shown.me().is_some();
    let hint =
        if is_alive { t!("chat-say-all-within-metres", metres = stage.rules.voice_m) } else { t!("chat-say-ghosts") };
    egui::Area::new("chat".into())
        .sense(egui::Sense::hover())
        .anchor(Align2::LEFT_BOTTOM, egui::vec2(12.0, -104.0))
        .fade_in(false)
        .show(context, |ui| {
            theme::plate().show(ui, |ui| {
                let line =
                    egui::TextEdit::singleline(&mut chat.typed).char_limit(ChatLine::MAX_CHARACTERS).return_key(None);
                let response =
                    ui.add(line.hint_text(egui::RichText::new(hint).color(theme::LILAC)).desired_width(250.0));
                if !response.has_focus() {
                    response.request_focus();
                }
            });
        });
    // The Enter that opened it says nothing.
    if !has_just_opened && pressed_enter() {
        // Only an empty line is left to fail.
        let line = printable(&pasted_line(&std::mem::take(&mut chat.typed))).parse();
        if let Ok(line) = line {
            to_server.write(ToServer::Say(Speech::Line(line)));
        }
        commands.queue(Navigate::Back);
    }
    Ok(())
}
