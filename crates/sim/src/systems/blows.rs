//! What a blow does when it lands. All of a tick's blows are judged before any takes effect, so the
//! order of seats decides nothing.

use bevy_ecs::prelude::*;
use glam::Vec2;

use crate::{
    Action, ActionEvent, BlowResult, Cause, Event, Noise, Place, Pose, Rules, Seat, SeatSet, Spell, Surroundings,
    state::{
        Alive, Blow, BodyComponent, Curse, CursedOne, Harm, Harms, Log, PoseHistory, Scene, Seats, TickEvents,
        TickInput, Vitals, WindUp, Witch,
    },
    ticks,
};

/// A blow that ends in this tick.
struct Outcome {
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
    is_dying: bool,
    teleported: Option<u32>,
}

pub(super) fn land_blows(
    scene: Scene,
    seats: Res<Seats>,
    mut log: ResMut<Log>,
    mut curse: ResMut<Curse>,
    mut harms: ResMut<Harms>,
    mut tick_events: ResMut<TickEvents>,
    mut witches: Query<(&Witch, &TickInput, &PoseHistory, &mut BodyComponent, &mut Vitals, &mut Blow), With<Alive>>,
) {
    if !witches.iter().any(|(_, input, ..)| input.action_event == Some(ActionEvent::BlowLands)) {
        return;
    }
    let around = scene.surroundings();
    let rules = around.rules;
    let mut fighters: Vec<Fighter> = witches
        .iter()
        .map(|(witch, input, history, BodyComponent(body), _, blow)| Fighter {
            seat: witch.0,
            pose: body.pose,
            cursed: body.cursed,
            wind_up: blow.0,
            lands: input.action_event == Some(ActionEvent::BlowLands),
            is_dying: matches!(body.action, Action::Gripping(_)),
            teleported: history.teleported,
        })
        .collect();
    // By place, so that the order in which a bystander notices blows does not tell her the strikers' seats.
    fighters.sort_by_key(|fighter| Place::from(fighter.pose.at));
    let mut outcomes: Vec<Outcome> = fighters.iter().filter_map(|striker| judge(striker, &fighters, around)).collect();
    let pincer = curse
        .current
        .as_mut()
        .map(|cursed| close_pincer(cursed, &mut outcomes, around.tick, rules))
        .unwrap_or_default();

    for Outcome { striker, target, mut result } in outcomes {
        let Ok((.., mut body, _, mut blow)) = witches.get_mut(seats[striker]) else { continue };
        // A parry cuts the slower wind-up short.
        blow.0 = None;
        body.0.action = Action::Idle;
        let pose = body.0.pose;
        if let Some(cage) =
            bars_ahead(pose, around).filter(|_| matches!(result, BlowResult::Miss | BlowResult::Blocked))
        {
            tick_events.cage_blows.push(cage);
            result = BlowResult::Cage;
        }
        log.record(Event::Blow { player: striker, target, result });
        tick_events.sound(if result == BlowResult::Cage { Noise::Clang } else { Noise::Blow }, pose.at, striker);

        let Some(victim) = target else { continue };
        let Ok([(.., mut striker_body, _, _), (.., mut victim_body, mut vitals, _)]) =
            witches.get_many_mut([seats[striker], seats[victim]])
        else {
            continue;
        };
        let away = (victim_body.0.pose.at - pose.at).normalize_or(pose.forward());
        let mut hurt = |victim, by, damage, cause| harms.0.push(Harm { victim, by, damage, cause });
        match result {
            BlowResult::Pincer => {
                for &by in &pincer {
                    hurt(victim, by, f32::INFINITY, Cause::Pincer);
                }
            }
            BlowResult::Backstab => hurt(victim, striker, f32::INFINITY, Cause::Backstab),
            BlowResult::Parry => victim_body.0.knock_back(away * rules.parry_throw_m),
            BlowResult::Bleed => {
                hurt(victim, striker, rules.blow_damage, Cause::Blow);
                vitals.bleed_ticks.get_or_insert(ticks(rules.bleed_s));
            }
            BlowResult::Wound => hurt(victim, striker, rules.blow_damage, Cause::Blow),
            BlowResult::Backlash => {
                victim_body.0.knock_back(away * rules.shove_m);
                hurt(striker, striker, rules.backlash_damage, Cause::Blow);
                striker_body.0.stamina = 0.0;
                striker_body.0.disarmed = true;
                striker_body.0.stun(rules.backlash_stun_s);
            }
            BlowResult::Shove => victim_body.0.knock_back(away * rules.shove_m),
            BlowResult::Cage | BlowResult::Blocked | BlowResult::Miss => {}
        }
    }
}

/// What a blow does, if it ends in this tick. A pincer takes several blows, so [`close_pincer`] judges that.
fn judge(striker: &Fighter, fighters: &[Fighter], around: Surroundings) -> Option<Outcome> {
    let wind_up = striker.wind_up?;
    let end = |result| Some(Outcome { striker: striker.seat, target: wind_up.target, result });
    let Some(target) = fighters.iter().find(|fighter| Some(fighter.seat) == wind_up.target && !fighter.is_dying) else {
        return end(BlowResult::Miss).filter(|_| striker.lands);
    };
    let can_hurt = striker.cursed || target.cursed || around.rules.friendly_fire;
    let can_parry = |blow: Option<WindUp>, aimed_at: Seat| {
        blow.is_some_and(|blow| {
            blow.target == Some(aimed_at)
                && blow.is_damaging
                && blow.began < around.tick
                && !(blow.from_behind && can_hurt)
        })
    };
    let clear = || {
        let here = striker.pose.at;
        let there = target.pose.at;
        striker.teleported.is_none_or(|tick| tick <= wind_up.began)
            && target.teleported.is_none_or(|tick| tick <= wind_up.aimed)
            && around.has_clear_line(here, there)
            && around.has_clear_line(there, here)
            && around.cage_between(here, there).is_none()
    };
    let parried = can_parry(striker.wind_up, target.seat) && can_parry(target.wind_up, striker.seat);

    if !striker.lands {
        return end(BlowResult::Parry).filter(|_| parried && target.lands && clear());
    }
    end(if !clear() {
        BlowResult::Blocked
    } else if !wind_up.is_damaging {
        BlowResult::Shove
    } else if wind_up.from_behind && can_hurt {
        BlowResult::Backstab
    } else if parried {
        BlowResult::Parry
    } else if striker.cursed {
        BlowResult::Bleed
    } else if can_hurt {
        BlowResult::Wound
    } else {
        BlowResult::Backlash
    })
}

/// The cage that a blow strikes when it lands on nobody.
fn bars_ahead(pose: Pose, around: Surroundings) -> Option<Spell> {
    [0.0, -0.5, 0.5].into_iter().find_map(|share| {
        let direction = Vec2::from_angle(pose.facing + share * around.rules.blow_arc_deg.to_radians());
        let reach = around.sight_reach(pose.at, direction, around.rules.blow_reach_m);
        // A long blow can go in at one side and out at the other, so it is tried nearest to each middle too.
        let middles = around.spells().map(|spell| (spell.at.metres() - pose.at).dot(direction).clamp(0.0, reach));
        middles.chain([reach]).find_map(|along| around.cage_between(pose.at, pose.at + direction * along))
    })
}

/// Notes who strikes the Cursed One. If that makes a pincer, returns its players and turns their
/// blows of this tick into one.
fn close_pincer(cursed: &mut CursedOne, outcomes: &mut [Outcome], tick: u32, rules: &Rules) -> Vec<Seat> {
    let target = Some(cursed.seat);
    let counts = |outcome: &Outcome| {
        outcome.target == target
            && matches!(outcome.result, BlowResult::Backstab | BlowResult::Parry | BlowResult::Wound)
    };
    cursed.struck_by.retain(|&(_, when)| tick - when <= ticks(rules.pincer_window_s));
    cursed.struck_by.extend(outcomes.iter().filter(|outcome| counts(outcome)).map(|outcome| (outcome.striker, tick)));
    let strikers: SeatSet = cursed.struck_by.iter().map(|&(seat, _)| seat).chain(cursed.dying()).collect();
    if strikers.count() < 2 {
        return Vec::new();
    }
    for outcome in outcomes.iter_mut().filter(|outcome| counts(outcome)) {
        outcome.result = BlowResult::Pincer;
    }
    strikers.iter().collect()
}
