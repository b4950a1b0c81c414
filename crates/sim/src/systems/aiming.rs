//! A blow picks its target as it begins, from what the striker saw.

use bevy_ecs::prelude::*;

use crate::{
    ActionEvent, Phase,
    random::nearest,
    state::{
        Alive, Arena, Blow, BodyComponent, Clock, Curse, PoseHistory, RandomStreams, Scene, TickInput, WindUp, Witch,
    },
    ticks,
};

pub(super) fn pick_targets(
    scene: Scene,
    clock: Res<Clock>,
    mut streams: ResMut<RandomStreams>,
    mut strikers: Query<(&Witch, &BodyComponent, &TickInput, &mut Blow), With<Alive>>,
    others: Query<(&Witch, &PoseHistory), With<Alive>>,
    curse: Res<Curse>,
) {
    let around = scene.surroundings();
    let rules = around.rules;
    // Or a witness would strike her in place of her killer.
    let dying = curse.current.as_ref().and_then(|cursed| cursed.dying());
    for (striker, BodyComponent(body), input, mut blow) in &mut strikers {
        if input.action_event != Some(ActionEvent::BlowBegins) {
            continue;
        }
        let eye = body.pose;
        let rewind = input.intent.rewind_ticks.min(ticks(rules.max_rewind_s));
        let as_seen = others.iter().filter(|(other, _)| other.0 != striker.0 && Some(other.0) != dying).filter_map(
            |(other, PoseHistory { poses, .. })| Some((other.0, *poses.get(rewind as usize).or(poses.back())?)),
        );
        let in_reach = as_seen.filter(|(_, pose)| {
            eye.at.distance(pose.at) <= rules.blow_reach_m
                && eye.has_ahead(pose.at, rules.blow_arc_deg)
                && around.has_clear_line(eye.at, pose.at)
                && around.cage_between(eye.at, pose.at).is_none()
        });
        let target = nearest(eye.at, in_reach.map(|found| (found, found.1.at)), &mut streams.ties);
        blow.0 = Some(WindUp {
            began: around.tick,
            aimed: around.tick.saturating_sub(1 + rewind),
            target: target.map(|(seat, _)| seat),
            from_behind: target.is_some_and(|(_, pose)| pose.has_behind(eye.at, rules.backstab_arc_deg)),
            is_damaging: clock.0.phase == Phase::Survival,
        });
    }
}

pub(super) fn record_poses(arena: Res<Arena>, mut witches: Query<(&BodyComponent, &mut PoseHistory), With<Alive>>) {
    for (BodyComponent(body), mut history) in &mut witches {
        history.poses.push_front(body.pose);
        history.poses.truncate(ticks(arena.rules.max_rewind_s) as usize + 1);
    }
}
