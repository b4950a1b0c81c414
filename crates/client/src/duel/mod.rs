//! The limbo duel, as she plays it. Her run lasts until the game closes, whatever matches come between.

mod bout;

use bevy::prelude::*;
use witch_career::{Change, Duelled};
use witch_duel::Side;
use witch_net::{client::Session, protocol::ToServer};
use witch_sound::Cue;

use self::bout::Moment;
pub(crate) use self::bout::{Bout, LANDS_AT, Line};
use crate::{
    Frame, Options, activity::Activity, audio::Chime, ghost::Haunt, input::Actions, progress::Progress,
    screens::Screen, settings::Act,
};

pub(crate) fn plugin(app: &mut App) {
    let seed = app.world().resource::<Options>().seed.unwrap_or_else(rand::random);
    app.insert_resource(Bout::new(seed))
        .add_systems(Update, (heed_buttons.run_if(resource_equals(Screen::Duel)), play).chain().in_set(Frame::Control));
}

/// Whether the duel is up in front of a match that goes on.
pub(crate) fn is_over_match(screen: Screen, activity: &Activity, session: &Session) -> bool {
    screen == Screen::Duel && activity.running(session).is_some()
}

fn heed_buttons(actions: Res<Actions>, mut bout: ResMut<Bout>) {
    let tapped = f32::from(actions.pressed(Act::East)) - f32::from(actions.pressed(Act::West));
    let sideways = tapped + actions.heading.x + actions.dpad.x;
    if sideways.abs() > 0.5 {
        bout.point_at(sideways > 0.0);
    }
    match actions.typed_slot() {
        Some(card @ (0 | 1)) => bout.take(card == 1),
        _ if actions.wants_to_go_on() => bout.go_on(),
        _ => {}
    }
}

fn play(
    time: Res<Time<Real>>,
    screen: Res<Screen>,
    activity: Res<Activity>,
    session: Res<Session>,
    mut bout: ResMut<Bout>,
    mut haunt: ResMut<Haunt>,
    mut progress: ResMut<Progress>,
    mut chimes: MessageWriter<Chime>,
    mut to_server: MessageWriter<ToServer>,
) {
    let (is_up, is_over_match) = (*screen == Screen::Duel, is_over_match(*screen, &activity, &session));
    let attended_s = bout.advance(time.delta_secs(), is_up);
    if is_over_match {
        progress.count_ghost_duelling(attended_s.into());
        // There is nothing to see where she fell.
        if *haunt == Haunt::Lingering {
            *haunt = Haunt::Chasing(None);
        }
    }
    for moment in bout.take_moments() {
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
        chimes.write_batch(is_up.then_some(Chime(cue)));
    }
}
