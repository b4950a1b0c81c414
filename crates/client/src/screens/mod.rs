//! Which screen is up, and what the screens share.

mod chat;
mod lobby;
mod menu;
mod notebook;
mod result;
mod wheel;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, RichText},
};
use witch_art::theme;
use witch_net::client::Session;

pub(crate) use self::notebook::Notebook;
use crate::{Frame, Layer, per_match};

pub(crate) fn plugin(app: &mut App) {
    let screens = (
        lobby::draw.run_if(resource_equals(Screen::Lobby)),
        result::draw.run_if(resource_equals(Screen::Result)),
        menu::draw.run_if(resource_equals(Screen::Menu)),
        notebook::draw.run_if(resource_equals(Screen::Notebook)),
        chat::draw,
        wheel::draw,
    );
    app.init_resource::<Screen>()
        .add_plugins(per_match::plugin::<Notebook>)
        .add_systems(Update, (choose, lobby::start_ready).in_set(Frame::Perceive))
        .add_systems(EguiPrimaryContextPass, screens.in_set(Layer::Screens));
}

#[derive(Resource, Debug, Default, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Screen {
    #[default]
    Lobby,
    Match,
    /// These four are over a match, which goes on.
    Menu,
    Notebook,
    Chat,
    Wheel,
    Result,
}

impl Screen {
    pub fn shows_match(self) -> bool {
        !matches!(self, Self::Lobby | Self::Result)
    }

    /// Whether the keys are for it, and do not move her.
    pub fn takes_keys(self) -> bool {
        !matches!(self, Self::Match | Self::Notebook | Self::Wheel)
    }
}

/// The screen follows the session. Only what is over a match is her own choice.
fn choose(
    session: Res<Session>,
    keys: Res<ButtonInput<KeyCode>>,
    mut screen: ResMut<Screen>,
    mut dismissed: Local<Option<u32>>,
) {
    *screen = match &session.playing {
        None => Screen::Lobby,
        Some(playing) if playing.recap.is_none() => {
            let pressed = |key| keys.just_pressed(key);
            match *screen {
                Screen::Lobby | Screen::Result => Screen::Match,
                Screen::Match if pressed(KeyCode::Escape) => Screen::Menu,
                Screen::Match if pressed(KeyCode::Tab) => Screen::Notebook,
                Screen::Match if pressed(KeyCode::KeyV) && playing.seat.is_some() => Screen::Wheel,
                Screen::Notebook if pressed(KeyCode::Tab) => Screen::Match,
                _ if pressed(KeyCode::Escape) => Screen::Match,
                unchanged => unchanged,
            }
        }
        Some(playing) => {
            if session.lobby.am_ready() || session.lobby.countdown_s.is_some() || keys.just_pressed(KeyCode::Escape) {
                *dismissed = Some(playing.number);
            }
            if *dismissed == Some(playing.number) { Screen::Lobby } else { Screen::Result }
        }
    };
}

/// A card in the middle of the window.
fn card(context: &egui::Context, name: &str, width: f32, contents: impl FnOnce(&mut egui::Ui)) {
    egui::Area::new(egui::Id::new(name))
        .order(egui::Order::Foreground)
        .anchor(Align2::CENTER_CENTER, egui::Vec2::ZERO)
        .show(context, |ui| {
            theme::card().show(ui, |ui| {
                ui.set_width(width);
                ui.spacing_mut().item_spacing.y = 8.0;
                ui.vertical_centered(contents);
            });
        });
}

/// The way on, which Enter also takes, and a button that leaves the game. Returns whether she went on.
fn go_on_or_leave(ui: &mut egui::Ui, commands: &mut Commands, label: &str) -> bool {
    ui.add_space(4.0);
    ui.columns_const(|[left, right]| {
        let size = [left.available_width(), 36.0];
        if left.add_sized(size, egui::Button::new("Leave")).clicked() {
            commands.queue(witch_net::client::leave);
        }
        let button = egui::Button::new(RichText::new(format!("{label} (Enter)")).color(theme::INK)).fill(theme::ORANGE);
        right.add_sized(size, button).clicked()
            || right.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Enter))
    })
}

pub(crate) fn key_table(ui: &mut egui::Ui, keys: &[(&str, &str)]) {
    egui::Grid::new("keys").spacing([14.0, 1.0]).min_row_height(14.0).show(ui, |ui| {
        for (key, does) in keys {
            ui.label(RichText::new(*key).size(13.0).color(theme::ORANGE));
            ui.label(RichText::new(*does).size(13.0));
            ui.end_row();
        }
    });
}
