//! Plays the limbo duel. The player's run lasts until the game closes, whatever matches come between.

mod state;

use bevy::prelude::*;
use witch_career::{Change, Duelled};
use witch_duel::Side;
use witch_net::client::Session;
use witch_protocol::messages::ToServer;
use witch_sound::Cue;

use self::state::DuelEvent;
pub(crate) use self::state::{Duel, LANDS_AT, LogLine};
use super::career::CareerTracker;
use crate::{
    core::{FrameSet, Options, settings::Act},
    input::Actions,
    state::{Menu, Screen},
    view::{Spectator, UiSound},
};

pub(crate) fn plugin(app: &mut App) {
    let seed = app.world().resource::<Options>().seed.unwrap_or_else(rand::random);
    app.insert_resource(Duel::new(seed))
        .add_systems(Update, (handle_buttons.run_if(in_state(Menu::Duel)), advance).chain().in_set(FrameSet::Control));
}

fn handle_buttons(actions: Res<Actions>, mut duel: ResMut<Duel>) {
    let tapped = f32::from(actions.pressed(Act::East)) - f32::from(actions.pressed(Act::West));
    let sideways = tapped + actions.heading.x + actions.dpad.x;
    if sideways.abs() > 0.5 {
        duel.point_at(sideways > 0.0);
    }
    match actions.typed_slot() {
        Some(card @ (0 | 1)) => duel.choose_card(card == 1),
        _ if actions.wants_confirm() => duel.proceed(),
        _ => {}
    }
}

fn advance(
    time: Res<Time<Real>>,
    screen: Screen,

    session: Res<Session>,
    mut duel: ResMut<Duel>,
    mut spectator: ResMut<Spectator>,
    mut career: ResMut<CareerTracker>,
    mut sounds: MessageWriter<UiSound>,
    mut to_server: MessageWriter<ToServer>,
) {
    let is_open = screen.menu() == Menu::Duel;
    let active_s = duel.advance(time.delta_secs(), is_open);
    if screen.is_duel_over_match(&session) {
        career.count_ghost_duelling(active_s.into());
        // There is nothing to see where the player's witch fell.
        if *spectator == Spectator::Lingering {
            *spectator = Spectator::Chasing(None);
        }
    }
    for event in duel.take_events() {
        let cue = match event {
            DuelEvent::Chose => Cue::PickUp,
            DuelEvent::Struck(strike) if strike.damage == 0.0 => Cue::Throw,
            DuelEvent::Struck(strike) if strike.by == Side::Player => Cue::Wound,
            DuelEvent::Struck(_) => Cue::RockHit,
            DuelEvent::Ended(fight @ Duelled { won, .. }) => {
                career.change([Change::Duelled(fight)]);
                if let Some((level, _)) = won
                    && screen.undecided_match(&session).is_some()
                {
                    to_server.write(ToServer::Duelled(level.0.get()));
                }
                if won.is_some() { Cue::WellDone } else { Cue::Fall }
            }
        };
        if is_open {
            sounds.write(UiSound(cue));
        }
    }
}
