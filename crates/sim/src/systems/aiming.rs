//! A blow picks its target as it begins, from what the striker saw.

use bevy_ecs::prelude::*;

use crate::{
    Moment, Phase,
    random::nearest,
    state::{Alive, Blow, Chance, Clock, Physique, Scene, Stage, Trail, Will, WindUp, Witch},
    ticks,
};

pub(super) fn pick_targets(
    scene: Scene,
    clock: Res<Clock>,
    mut chance: ResMut<Chance>,
    mut strikers: Query<(&Witch, &Physique, &Will, &mut Blow), With<Alive>>,
    others: Query<(&Witch, &Trail), With<Alive>>,
) {
    let around = scene.surroundings();
    let rules = around.rules;
    for (striker, Physique(body), will, mut blow) in &mut strikers {
        if will.moment != Some(Moment::BlowBegins) {
            continue;
        }
        let eye = body.pose;
        let rewind = will.intent.rewind_ticks.min(ticks(rules.max_rewind_s));
        let as_seen = others
            .iter()
            .filter(|(other, _)| other.0 != striker.0)
            .filter_map(|(other, Trail { poses, .. })| Some((other.0, *poses.get(rewind as usize).or(poses.back())?)));
        let in_reach = as_seen.filter(|(_, pose)| {
            eye.at.distance(pose.at) <= rules.blow_reach_m
                && eye.has_ahead(pose.at, rules.blow_arc_deg)
                && around.has_clear_line(eye.at, pose.at)
                && around.cage_between(eye.at, pose.at).is_none()
        });
        let target = nearest(eye.at, in_reach.map(|found| (found, found.1.at)), &mut chance.ties);
        blow.0 = Some(WindUp {
            began: around.tick,
            aimed: around.tick.saturating_sub(1 + rewind),
            target: target.map(|(seat, _)| seat),
            from_behind: target.is_some_and(|(_, pose)| pose.has_behind(eye.at, rules.backstab_arc_deg)),
            in_earnest: clock.0.phase == Phase::Survival,
        });
    }
}

pub(super) fn extend_trails(stage: Res<Stage>, mut witches: Query<(&Physique, &mut Trail), With<Alive>>) {
    for (Physique(body), mut trail) in &mut witches {
        trail.poses.push_front(body.pose);
        trail.poses.truncate(ticks(stage.rules.max_rewind_s) as usize + 1);
    }
}
