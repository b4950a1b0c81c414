//! Which screen is up, and what the screens share.

mod lobby;
mod menu;
mod result;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, RichText},
};
use witch_art::theme;
use witch_net::client::Session;

use crate::{Frame, Layer};

pub(crate) fn plugin(app: &mut App) {
    let screens = (
        lobby::draw.run_if(resource_equals(Screen::Lobby)),
        result::draw.run_if(resource_equals(Screen::Result)),
        menu::draw.run_if(resource_equals(Screen::Menu)),
    );
    app.init_resource::<Screen>()
        .add_systems(Update, (choose, lobby::start_ready).in_set(Frame::Perceive))
        .add_systems(EguiPrimaryContextPass, screens.in_set(Layer::Screens));
}

#[derive(Resource, Debug, Default, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Screen {
    #[default]
    Lobby,
    Match,
    /// Over a match, which goes on.
    Menu,
    Result,
}

impl Screen {
    pub fn shows_match(self) -> bool {
        matches!(self, Self::Match | Self::Menu)
    }
}

/// The screen follows the session. Only the menu is the client's own choice.
fn choose(
    session: Res<Session>,
    keys: Res<ButtonInput<KeyCode>>,
    mut screen: ResMut<Screen>,
    mut dismissed: Local<Option<u32>>,
) {
    *screen = match &session.playing {
        None => Screen::Lobby,
        Some(playing) if playing.recap.is_none() => {
            if (*screen == Screen::Menu) != keys.just_pressed(KeyCode::Escape) {
                Screen::Menu
            } else {
                Screen::Match
            }
        }
        Some(playing) => {
            if session.lobby.am_ready() {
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
