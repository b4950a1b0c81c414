//! Crouching in a hiding spot makes a witch invisible, until someone touches her or she acts. Light shows her from afar.

use bevy_ecs::prelude::*;

use crate::{
    Action, Gait,
    state::{Alive, BodyComponent, Cover, Harms, Scene, TickEvents, TickInput, Witch},
    ticks,
};

/// Bodies that have just been parted are still touching.
const TOUCH_SLACK_M: f32 = 0.1;

pub(super) fn hide(
    scene: Scene,
    harms: Res<Harms>,
    tick_events: Res<TickEvents>,
    mut witches: Query<(&Witch, &TickInput, &BodyComponent, &mut Cover), With<Alive>>,
    others: Query<(&Witch, &BodyComponent), With<Alive>>,
) {
    let around = scene.surroundings();
    for (witch, input, BodyComponent(body), mut cover) in &mut witches {
        let has_cover = body.crouching && around.map.is_hiding_spot(body.pose.at);
        let is_touched = || {
            others.iter().filter(|(other, _)| other.0 != witch.0).any(|(_, BodyComponent(other))| {
                other.pose.at.distance(body.pose.at) <= 2.0 * around.rules.body_radius_m + TOUCH_SLACK_M
                    && around.has_clear_line(other.pose.at, body.pose.at)
            })
        };
        let is_hit = harms.0.iter().any(|harm| harm.victim == witch.0)
            || tick_events.rock_hits.iter().any(|hit| hit.target == witch.0)
            || body.is_thrown()
            || body.gait == Gait::Thrown;
        let acts = input.action_event.is_some() || body.action != Action::Idle;
        cover.exposed_ticks = if acts || is_hit || has_cover && is_touched() {
            ticks(around.rules.exposed_s).max(1)
        } else {
            cover.exposed_ticks.saturating_sub(1)
        };
        cover.hidden = has_cover && cover.exposed_ticks == 0;
    }
}

pub(crate) fn find_light(scene: Scene, mut witches: Query<(&BodyComponent, &mut Cover), With<Alive>>) {
    let around = scene.surroundings();
    for (BodyComponent(body), mut cover) in &mut witches {
        cover.lit = around.is_lit(body.pose.at);
    }
}
