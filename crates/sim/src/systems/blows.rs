//! What a blow does when it lands. All of a tick's blows are judged before any takes effect, so the
//! order of seats decides nothing.

use bevy_ecs::prelude::*;

use crate::{
    Action, BlowResult, Cause, Event, Moment, Pose, Rules, Seat, SeatSet,
    state::{
        Alive, Blow, Curse, CursedOne, Log, MortalWound, MortalWounds, Physique, Seats, Stage, Vitals, Will, WindUp,
        Witch,
    },
    ticks,
};

/// A blow that ends in this tick.
struct Ending {
    striker: Seat,
    target: Option<Seat>,
    result: BlowResult,
}

/// A living witch as the blows of this tick find her.
#[derive(Clone, Copy)]
struct Fighter {
    seat: Seat,
    pose: Pose,
    cursed: bool,
    wind_up: Option<WindUp>,
    lands: bool,
}

pub(super) fn land_blows(
    stage: Res<Stage>,
    seats: Res<Seats>,
    mut log: ResMut<Log>,
    mut curse: ResMut<Curse>,
    mut wounds: ResMut<MortalWounds>,
    mut witches: Query<(&Witch, &Will, &mut Physique, &mut Vitals, &mut Blow), With<Alive>>,
) {
    if !witches.iter().any(|(_, will, ..)| will.moment == Some(Moment::BlowLands)) {
        return;
    }
    let rules = &stage.rules;
    let mut fighters: Vec<Fighter> = witches
        .iter()
        .map(|(witch, will, Physique(body), _, blow)| Fighter {
            seat: witch.0,
            pose: body.pose,
            cursed: body.cursed,
            wind_up: blow.0,
            lands: will.moment == Some(Moment::BlowLands),
        })
        .collect();
    fighters.sort_by_key(|fighter| fighter.seat);
    let mut endings: Vec<Ending> =
        fighters.iter().filter_map(|striker| judge(striker, &fighters, &stage, log.tick)).collect();
    let pincer =
        curse.current.as_mut().map(|cursed| close_pincer(cursed, &mut endings, log.tick, rules)).unwrap_or_default();

    // Backlash stops at her last point of health. Coming last, it never helps another blow to kill.
    endings.sort_by_key(|ending| ending.result == BlowResult::Backlash);
    for Ending { striker, target, result } in endings {
        log.record(Event::Blow { player: striker, target, result });
        if let Ok((_, _, mut physique, _, mut blow)) = witches.get_mut(seats[striker]) {
            // A parry cuts the slower wind-up short.
            (blow.0, physique.0.action) = (None, Action::Idle);
        }
        let Some(target) = target else { continue };
        let Ok([(_, _, mut hers, mut her_vitals, _), (_, _, mut theirs, mut vitals, _)]) =
            witches.get_many_mut([seats[striker], seats[target]])
        else {
            continue;
        };
        let away = (theirs.0.pose.at - hers.0.pose.at).normalize_or(hers.0.pose.forward());
        let mut hurt = |damage: f32, by: &[Seat], cause| {
            let was_alive = vitals.health > 0.0;
            vitals.health = (vitals.health - damage).max(0.0);
            if was_alive && vitals.health == 0.0 {
                wounds.0.push(MortalWound { victim: target, by: by.to_vec(), cause });
            }
        };
        match result {
            BlowResult::Pincer => hurt(f32::INFINITY, &pincer, Cause::Pincer),
            BlowResult::Backstab => hurt(f32::INFINITY, &[striker], Cause::Backstab),
            BlowResult::Parry => theirs.0.throw(away * rules.parry_throw_m),
            BlowResult::Bleed => {
                hurt(rules.blow_damage, &[striker], Cause::Blow);
                vitals.bleed_ticks.get_or_insert(ticks(rules.bleed_s));
            }
            BlowResult::Wound => hurt(rules.blow_damage, &[striker], Cause::Blow),
            BlowResult::Backlash => {
                theirs.0.throw(away * rules.shove_m);
                // Nobody takes her own last point of health.
                her_vitals.health = (her_vitals.health - rules.backlash_damage).max(her_vitals.health.min(1.0));
                (hers.0.stamina, hers.0.disarmed) = (0.0, true);
                hers.0.action = Action::Stunned(ticks(rules.backlash_stun_s));
            }
            BlowResult::Shove => theirs.0.throw(away * rules.shove_m),
            BlowResult::Blocked | BlowResult::Miss => {}
        }
    }
}

/// The table of blows, but for its first row: a pincer takes all of them together to judge.
fn judge(striker: &Fighter, fighters: &[Fighter], stage: &Stage, tick: u32) -> Option<Ending> {
    let wind_up = striker.wind_up?;
    let end = |result| Some(Ending { striker: striker.seat, target: wind_up.target, result });
    let Some(target) = fighters.iter().find(|fighter| Some(fighter.seat) == wind_up.target) else {
        return end(BlowResult::Miss).filter(|_| striker.lands);
    };
    let one_is_cursed = striker.cursed || target.cursed;
    let can_parry = |blow: Option<WindUp>, aimed_at: Seat| {
        blow.is_some_and(|blow| {
            blow.target == Some(aimed_at)
                && blow.in_earnest
                && blow.began < tick
                && !(blow.from_behind && one_is_cursed)
        })
    };
    let clear = || {
        stage.map.has_clear_line(striker.pose.at, target.pose.at)
            && stage.map.has_clear_line(target.pose.at, striker.pose.at)
    };
    let parried = can_parry(striker.wind_up, target.seat) && can_parry(target.wind_up, striker.seat);

    if !striker.lands {
        return end(BlowResult::Parry).filter(|_| parried && target.lands && clear());
    }
    end(if !clear() {
        BlowResult::Blocked
    } else if !wind_up.in_earnest {
        BlowResult::Shove
    } else if wind_up.from_behind && one_is_cursed {
        BlowResult::Backstab
    } else if parried {
        BlowResult::Parry
    } else if striker.cursed {
        BlowResult::Bleed
    } else if target.cursed {
        BlowResult::Wound
    } else {
        BlowResult::Backlash
    })
}

/// Notes who strikes the Cursed One. If that makes a pincer, returns its players and turns their
/// blows of this tick into one.
fn close_pincer(cursed: &mut CursedOne, endings: &mut [Ending], tick: u32, rules: &Rules) -> Vec<Seat> {
    let target = Some(cursed.seat);
    let counts = |ending: &Ending| {
        ending.target == target && matches!(ending.result, BlowResult::Backstab | BlowResult::Parry | BlowResult::Wound)
    };
    cursed.struck_by.retain(|&(_, when)| tick - when <= ticks(rules.pincer_window_s));
    cursed.struck_by.extend(endings.iter().filter(|ending| counts(ending)).map(|ending| (ending.striker, tick)));
    let strikers: SeatSet = cursed.struck_by.iter().map(|&(seat, _)| seat).collect();
    if strikers.count() < 2 {
        return Vec::new();
    }
    endings.iter_mut().filter(|ending| counts(ending)).for_each(|ending| ending.result = BlowResult::Pincer);
    strikers.iter().collect()
}
