//! A witch whom the Cursed One kills with a blow holds her fast. `blows` makes any blow on her a pincer meanwhile, and
//! `rounds` ends the round when the grip ends.

use bevy_ecs::prelude::*;

use crate::{
    Action, Cause, Seat,
    random::nearest,
    state::{Arena, Blow, BodyComponent, Clock, Curse, Grip, MortalWounds, Now, RandomStreams, Seats, Vitals},
    ticks,
};

pub(super) fn take_hold(
    arena: Res<Arena>,
    now: Res<Now>,
    clock: Res<Clock>,
    seats: Res<Seats>,
    mut curse: ResMut<Curse>,
    mut wounds: ResMut<MortalWounds>,
    mut streams: ResMut<RandomStreams>,
    mut witches: Query<(&mut BodyComponent, &mut Vitals, &mut Blow)>,
) {
    let Some(cursed) = curse.current.as_mut().filter(|_| arena.rules.grip && !wounds.0.is_empty()) else { return };
    let killer = cursed.seat;
    let place = |seat: Seat| witches.get(seats[seat]).map(|(body, ..)| body.0.pose.at).unwrap_or_default();
    let is_dying = wounds.0.iter().any(|wound| wound.victim == killer);
    if cursed.grip.is_none() && clock.0.alive.count() > 2 && !is_dying {
        let catches = wounds.0.iter().filter(|wound| wound.by.contains(&killer));
        let by_blow = catches.filter(|wound| matches!(wound.cause, Cause::Backstab | Cause::Blow));
        let wound = nearest(place(killer), by_blow.map(|wound| (wound, place(wound.victim))), &mut streams.ties);
        let Some(wound) = wound.cloned() else { return };
        let length = ticks(arena.rules.grip_s);
        let towards_killer = place(killer) - place(wound.victim);
        let holds =
            [(wound.victim, Action::Gripping(length), towards_killer), (killer, Action::Held(length), -towards_killer)];
        for (seat, action, facing) in holds {
            if let Ok((mut body, _, mut blow)) = witches.get_mut(seats[seat]) {
                body.0.lock(action, facing.to_angle());
                blow.0 = None;
            }
        }
        cursed.grip = Some(Grip { wound, until: now.0 + length });
    }
    // She has her one catch, so whomever else she would kill keeps a point of health.
    let Some(grip) = &cursed.grip else { return };
    let is_settled = |victim, by: &[Seat]| victim == grip.wound.victim || victim != killer && by.contains(&killer);
    for spared in wounds.0.extract_if(.., |wound| is_settled(wound.victim, &wound.by)) {
        if let Ok((_, mut vitals, _)) = witches.get_mut(seats[spared.victim]) {
            *vitals = Vitals { health: 1.0, bleed_ticks: None };
        }
    }
}
