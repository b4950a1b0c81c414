//! The limbo duel, as she plays it. Her run lasts until the game closes, whatever matches come between.

mod duel;

use bevy::prelude::*;
use witch_career::{Change, Duelled};
use witch_duel::Side;
use witch_net::{client::Session, protocol::ToServer};
use witch_sound::Cue;

use self::duel::Moment;
pub(crate) use self::duel::{Duel, LANDS_AT, Line};
use crate::{
    FrameSet, Options, activity::Activity, audio::UiSound, ghost::Spectator, input::Actions, progress::CareerTracker,
    screens::Screen, settings::Act,
};

pub(crate) fn plugin(app: &mut App) {
    let seed = app.world().resource::<Options>().seed.unwrap_or_else(rand::random);
    app.insert_resource(Duel::new(seed))
        .add_systems(Update, (heed_buttons.run_if(resource_equals(Screen::Duel)), play).chain().in_set(FrameSet::Control));
}

/// Whether the duel is up in front of a match that goes on.
pub(crate) fn is_over_match(screen: Screen, activity: &Activity, session: &Session) -> bool {
    screen == Screen::Duel && activity.running(session).is_some()
}

fn heed_buttons(actions: Res<Actions>, mut duel: ResMut<Duel>) {
    let tapped = f32::from(actions.pressed(Act::East)) - f32::from(actions.pressed(Act::West));
    let sideways = tapped + actions.heading.x + actions.dpad.x;
    if sideways.abs() > 0.5 {
        duel.point_at(sideways > 0.0);
    }
    match actions.typed_slot() {
        Some(card @ (0 | 1)) => duel.take(card == 1),
        _ if actions.wants_to_go_on() => duel.go_on(),
        _ => {}
    }
}

fn play(
    time: Res<Time<Real>>,
    screen: Res<Screen>,
    activity: Res<Activity>,
    session: Res<Session>,
    mut duel: ResMut<Duel>,
    mut spectator: ResMut<Spectator>,
    mut progress: ResMut<CareerTracker>,
    mut sounds: MessageWriter<UiSound>,
    mut to_server: MessageWriter<ToServer>,
) {
    let (is_up, is_over_match) = (*screen == Screen::Duel, is_over_match(*screen, &activity, &session));
    let attended_s = duel.advance(time.delta_secs(), is_up);
    if is_over_match {
        progress.count_ghost_duelling(attended_s.into());
        // There is nothing to see where she fell.
        if *spectator == Spectator::Lingering {
            *spectator = Spectator::Chasing(None);
        }
    }
    for moment in duel.take_moments() {
        let cue = match moment {
            Moment::Chose => Cue::PickUp,
            Moment::Struck(strike) if strike.damage == 0.0 => Cue::Throw,
            Moment::Struck(strike) if strike.by == Side::Player => Cue::Wound,
            Moment::Struck(_) => Cue::RockHit,
            Moment::Ended(fight @ Duelled { won, .. }) => {
                progress.change([Change::Duelled(fight)]);
                let as_ghost = won.filter(|_| activity.running(&session).is_some());
                to_server.write_batch(as_ghost.map(|(level, _)| ToServer::Duelled(level.0.get())));
                if won.is_some() { Cue::WellDone } else { Cue::Fall }
            }
        };
        sounds.write_batch(is_up.then_some(UiSound(cue)));
    }
}
