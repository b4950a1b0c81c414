//! The client's screens and HUD, with no window. Widgets are found by name.

mod career;
mod editor;
mod evening;
mod gamepad;
mod hud;
mod invites;
mod lobby;
mod moments;
mod navigation;
mod party;
mod physics;
mod players;
mod settings;
mod voice;

use bevy::prelude::*;
use witch_sim::Intent;

use crate::support::{
    LONG_TRUCE,
    game::{TestClient, saved_profile, saved_settings},
    maps,
    party::Party,
    process::Sandbox,
    scenario::*,
    share_machine,
    virtual_display::write_settings,
};

/// The player has the scenario's first witch, and the match has begun.
#[track_caller]
fn playing(sandbox: &Sandbox, scene: &Scenario, others: fn(witch_sim::Seat, u32) -> Intent) -> TestClient {
    let mut game = TestClient::joining(sandbox, Party::scripted(scene, 1, others));
    game.click("Ready");
    game.wait_for_words("Health");
    game
}

fn standing(_: witch_sim::Seat, _: u32) -> Intent {
    Intent::default()
}
