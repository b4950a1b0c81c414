//! The loop: intermission, draw, survival period, and who is out.

use bevy_ecs::prelude::*;
use rand::seq::{IteratorRandom, SliceRandom};

use crate::{
    Action, Cause, Event, Fall, Phase, Public, Seat,
    random::nearest,
    state::{
        Alive, Arena, Blow, BodyComponent, Clock, Curse, CursedOne, Fallen, Falls, Log, MortalWound, MortalWounds,
        RandomStreams, Seats, Vitals,
    },
    ticks,
};

pub(crate) fn begin_intermission(clock: &mut Public, seconds: f32, log: &mut Log) {
    *clock = Public { phase: Phase::Intermission, round: clock.round + 1, ticks_left: ticks(seconds), ..*clock };
    log.record(Event::Intermission { round: clock.round, seconds });
}

/// Runs the clock, and settles the Cursed One's death first, then her catch, then her time running out.
/// Before the last of these come the innocents whom friendly fire has killed. A grip puts the rest off until it
/// ends or she dies, and then its victim falls first.
pub(super) fn end_round(
    mut commands: Commands,
    arena: Res<Arena>,
    seats: Res<Seats>,
    mut clock: ResMut<Clock>,
    mut curse: ResMut<Curse>,
    mut wounds: ResMut<MortalWounds>,
    mut streams: ResMut<RandomStreams>,
    mut log: ResMut<Log>,
    mut falls: ResMut<Falls>,
    mut fallen: ResMut<Fallen>,
    mut witches: Query<(&mut BodyComponent, &mut Vitals, &mut Blow)>,
) {
    let clock = &mut clock.0;
    clock.ticks_left = clock.ticks_left.saturating_sub(1);
    let Some(&CursedOne { seat: cursed, ref grip, .. }) = curse.current.as_ref() else { return };
    let (involving_cursed, mut friendly): (Vec<_>, Vec<_>) =
        wounds.0.drain(..).partition(|wound| wound.victim == cursed || wound.by.contains(&cursed));
    let place = |seat: Seat| witches.get(seats[seat]).map(|(body, ..)| body.0.pose.at).unwrap_or_default();

    let her_death = involving_cursed.iter().find(|wound| wound.victim == cursed);
    let her_catch =
        || nearest(place(cursed), involving_cursed.iter().map(|wound| (wound, place(wound.victim))), &mut streams.ties);
    let decisive = her_death.or_else(her_catch).cloned();
    let gripper =
        grip.as_ref().filter(|grip| decisive.is_some() || log.tick >= grip.until).map(|grip| grip.wound.clone());
    let timeout = (decisive.is_none() && grip.is_none() && clock.ticks_left == 0).then(|| MortalWound {
        victim: cursed,
        by: Vec::new(),
        cause: Cause::Timeout,
    });
    let is_decided = decisive.is_some() || gripper.is_some() || timeout.is_some();

    // If all who are left would fall, chance picks the last, who does not.
    friendly.shuffle(&mut streams.ties);
    let deaths = gripper.into_iter().chain(decisive).chain(friendly).chain(timeout);
    for MortalWound { victim, by, cause } in deaths.take(clock.alive.count() - 1) {
        commands.entity(seats[victim]).remove::<Alive>();
        clock.alive.remove(victim);
        fallen.0.insert(victim);
        log.record(Event::Out { player: victim, by: by.clone(), cause });
        falls.0.push(Fall { round: clock.round, tick: log.tick, cursed, player: victim, by, cause });
    }
    if !is_decided && clock.alive.count() > 1 {
        return;
    }

    curse.current = None;
    for (mut body, mut vitals, mut blow) in &mut witches {
        let body = &mut body.0;
        if body.cursed {
            vitals.health /= arena.rules.curse_strength;
            body.stamina /= arena.rules.curse_strength;
        }
        body.cursed = false;
        body.scenting = false;
        body.disarmed = false;
        body.tended_ticks = 0;
        if body.is_in_a_grip() {
            body.action = Action::Idle;
        }
        *vitals = Vitals { health: vitals.health.max(1.0), bleed_ticks: None };
        if let Some(wind_up) = &mut blow.0 {
            wind_up.is_damaging = false;
        }
    }
    match clock.alive.iter().next().filter(|_| clock.alive.count() == 1) {
        Some(winner) => {
            clock.phase = Phase::Over { winner };
            clock.ticks_left = 0;
            log.record(Event::End { winner });
        }
        None => begin_intermission(clock, arena.rules.intermission_s, &mut log),
    }
}

pub(super) fn draw(
    arena: Res<Arena>,
    seats: Res<Seats>,
    mut clock: ResMut<Clock>,
    mut curse: ResMut<Curse>,
    mut streams: ResMut<RandomStreams>,
    mut log: ResMut<Log>,
    mut witches: Query<(&mut BodyComponent, &mut Vitals)>,
) {
    let clock = &mut clock.0;
    let rules = &arena.rules;
    if clock.phase != Phase::Intermission || clock.ticks_left > 0 {
        return;
    }
    let mut sits_out = None;
    if !clock.alive.iter().any(|seat| curse.pool.contains(seat)) {
        curse.pool = clock.alive;
        sits_out = curse.last;
    }
    let staged = curse.staged_draws.pop_front().filter(|&seat| clock.alive.contains(seat));
    let candidates = clock.alive.iter().filter(|&seat| curse.pool.contains(seat) && Some(seat) != sits_out);
    let candidates = candidates.flat_map(|seat| {
        std::iter::repeat_n(seat, if curse.overdue.contains(seat) { rules.overdue_weight } else { 1 })
    });
    let Some(seat) = staged.or_else(|| candidates.choose(&mut streams.curse)) else { return };

    let survival_s = rules.survival_s(clock.alive.count());
    clock.phase = Phase::Survival;
    clock.ticks_left = ticks(survival_s);

    curse.pool.remove(seat);
    curse.last = Some(seat);
    curse.current = Some(CursedOne {
        seat,
        scent_from_ticks: ticks(rules.scent_s(clock.alive.count())),
        scent: None,
        struck_by: Vec::new(),
        grip: None,
    });
    if let Ok((mut body, mut vitals)) = witches.get_mut(seats[seat]) {
        body.0.cursed = true;
        body.0.stamina *= rules.curse_strength;
        vitals.health *= rules.curse_strength;
    }
    log.record(Event::Curse { round: clock.round, player: seat, survival_s });
}
