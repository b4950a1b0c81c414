//! Which screen is up, and what draws it.

mod chat;
mod duel;
mod exits;
mod flow;
mod front;
mod lobby;
mod map;
mod menu;
mod own_persona;
mod notebook;
mod recap;
mod round_chart;
mod settings;
mod standing;
mod wardrobe;
mod wheel;
pub(crate) mod widgets;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub(crate) use self::notebook::Notebook;
use crate::{UiSet, per_match};

pub(crate) fn plugin(app: &mut App) {
    let on = resource_equals::<Screen>;
    let before_a_match = (
        front::title::draw.run_if(on(Screen::Title)),
        front::welcome::draw.run_if(on(Screen::Welcome)),
        front::setup::draw.run_if(on(Screen::PlayBots).or_else(on(Screen::Host))),
        front::join::draw.run_if(on(Screen::Join)),
        front::replays::draw.run_if(on(Screen::Replays)),
        front::connecting::draw_waiting.run_if(on(Screen::Waiting)),
        front::connecting::draw_trouble.run_if(on(Screen::Trouble)),
        settings::draw.run_if(on(Screen::Settings)),
        lobby::draw.run_if(on(Screen::Lobby)),
        wardrobe::draw.run_if(on(Screen::Wardrobe)),
        duel::draw.run_if(on(Screen::Duel)),
    );
    let in_a_match = (
        recap::draw.run_if(on(Screen::Recap)),
        menu::draw.run_if(on(Screen::Menu)),
        menu::draw_farewell.run_if(on(Screen::Farewell)),
        front::welcome::draw_graduation.run_if(on(Screen::Graduation)),
        notebook::draw.run_if(on(Screen::Notebook)),
        map::draw.run_if(on(Screen::Map)),
        chat::draw,
        wheel::draw,
    );
    // A screen that one of them asks for is first drawn in the next frame, so no press counts twice.
    app.add_plugins((per_match::plugin::<Notebook>, flow::plugin))
        .init_resource::<settings::Capture>()
        .add_systems(EguiPrimaryContextPass, (before_a_match, in_a_match).in_set(UiSet::Screens));
}

#[derive(Resource, Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Screen {
    Title,
    /// It offers the tutorial.
    Welcome,
    PlayBots,
    Host,
    Join,
    Replays,
    Waiting,
    Trouble,
    Settings,
    Wardrobe,
    /// From the title, the lobby, or a match in which she has no witch.
    Duel,
    Lobby,
    Match,
    /// These five are over a match, which goes on.
    Menu,
    Notebook,
    Map,
    Chat,
    Wheel,
    Recap,
    /// It asks a host whether to end the game for her guests.
    Farewell,
    /// The tutorial is done.
    Graduation,
    Editor,
}

impl Screen {
    /// Whether it is only ever over the title's scene.
    pub fn is_on_title(self) -> bool {
        (self as u8) < Self::Settings as u8
    }

    pub fn shows_match(self) -> bool {
        matches!(self, Self::Match | Self::Menu | Self::Notebook | Self::Map | Self::Chat | Self::Wheel)
    }

    /// Whether the whole HUD is up, with no card over it.
    pub fn shows_hud(self) -> bool {
        matches!(self, Self::Match | Self::Chat | Self::Wheel)
    }

    /// Whether the keys are for it, and do not move her.
    pub fn takes_keys(self) -> bool {
        !matches!(self, Self::Match | Self::Notebook | Self::Map | Self::Wheel)
    }

    pub fn has_widgets(self) -> bool {
        !matches!(self, Self::Match | Self::Map | Self::Chat | Self::Wheel | Self::Duel | Self::Editor)
    }
}

/// Where a widget has asked to go.
#[derive(Resource, Default)]
pub(crate) enum Turn {
    #[default]
    Stay,
    To(Screen),
    Back,
}
