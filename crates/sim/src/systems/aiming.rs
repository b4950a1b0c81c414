//! A blow picks its target as it begins, from what the striker saw.

use bevy_ecs::prelude::*;

use crate::{
    Moment, Phase,
    random::nearest,
    state::{Alive, Blow, Chance, Clock, Log, Physique, Stage, Trail, Will, WindUp, Witch},
    ticks,
};

pub(super) fn pick_targets(
    stage: Res<Stage>,
    clock: Res<Clock>,
    log: Res<Log>,
    mut chance: ResMut<Chance>,
    mut strikers: Query<(&Witch, &Physique, &Will, &mut Blow), With<Alive>>,
    others: Query<(&Witch, &Trail), With<Alive>>,
) {
    let rules = &stage.rules;
    for (striker, Physique(body), will, mut blow) in &mut strikers {
        if will.moment != Some(Moment::BlowBegins) {
            continue;
        }
        let eye = body.pose;
        let as_seen = others.iter().filter(|(other, _)| other.0 != striker.0).filter_map(|(other, Trail(poses))| {
            // A trail is no longer than the rules allow a rewind to be.
            Some((other.0, *poses.get(will.intent.rewind_ticks as usize).or(poses.back())?))
        });
        let in_reach = as_seen.filter(|(_, pose)| {
            eye.at.distance(pose.at) <= rules.blow_reach_m
                && eye.has_ahead(pose.at, rules.blow_arc_deg)
                && stage.map.has_clear_line(eye.at, pose.at)
        });
        let target = nearest(eye.at, in_reach.map(|found| (found, found.1.at)), &mut chance.ties);
        blow.0 = Some(WindUp {
            began: log.tick,
            target: target.map(|(seat, _)| seat),
            from_behind: target.is_some_and(|(_, pose)| pose.has_behind(eye.at, rules.backstab_arc_deg)),
            in_earnest: clock.0.phase == Phase::Survival,
        });
    }
}

pub(super) fn extend_trails(stage: Res<Stage>, mut witches: Query<(&Physique, &mut Trail), With<Alive>>) {
    for (Physique(body), mut trail) in &mut witches {
        trail.0.push_front(body.pose);
        trail.0.truncate(ticks(stage.rules.max_rewind_s) as usize + 1);
    }
}
