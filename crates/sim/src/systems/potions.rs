//! Potions on the ground: taking them, dropping them, and keeping enough of them there.

use std::f32::consts::TAU;

use bevy_ecs::prelude::*;
use glam::Vec2;
use rand::seq::IteratorRandom;

use crate::{
    Body, Event, Item, Margin, Phase, Pose,
    random::nearest,
    state::{Alive, Chance, Clock, Log, Physique, Potions, Seats, Stage, Witch},
};

/// How far from a fallen witch her potions roll.
const DROP_M: f32 = 0.5;

pub(super) fn pick_up(
    stage: Res<Stage>,
    seats: Res<Seats>,
    clock: Res<Clock>,
    mut lying: ResMut<Potions>,
    mut chance: ResMut<Chance>,
    mut log: ResMut<Log>,
    mut witches: Query<(&Witch, &mut Physique), With<Alive>>,
) {
    if matches!(clock.0.phase, Phase::Over { .. }) {
        return;
    }
    let rules = &stage.rules;
    let mut takers = Vec::new();
    lying.0.retain(|&potion| {
        let in_reach = witches.iter().filter(|(_, Physique(body))| {
            body.pose.at.distance_squared(potion) <= rules.pickup_reach_m.powi(2)
                && body.potions < rules.potions_carried
                && stage.map.has_clear_line(body.pose.at, potion)
        });
        let taker = nearest(potion, in_reach.map(|(witch, physique)| (witch.0, physique.0.pose.at)), &mut chance.ties);
        if let Some((witch, mut physique)) = taker.and_then(|seat| witches.get_mut(seats[seat]).ok()) {
            physique.0.potions += 1;
            takers.push(witch.0);
        }
        taker.is_none()
    });
    if takers.is_empty() {
        return;
    }
    let eyes: Vec<Pose> = witches.iter().map(|(_, physique)| physique.0.pose).collect();
    while lying.0.len() < rules.least_potions {
        let Some(point) = quiet_point(&lying, &eyes, &stage, &mut chance) else { break };
        lying.0.push(point);
    }
    for player in takers {
        log.record(Event::Pickup { player, item: Item::Potion, potions: lying.0.len() });
    }
}

/// A free potion point: beyond everyone's sight if there is one, or else the farthest from them.
fn quiet_point(lying: &Potions, eyes: &[Pose], stage: &Stage, chance: &mut Chance) -> Option<Vec2> {
    let free = || stage.map.contents().potion_points.iter().copied().filter(|point| !lying.0.contains(point));
    let solitude = |point: &Vec2| eyes.iter().map(|eye| eye.at.distance(*point)).fold(f32::INFINITY, f32::min);
    let unseen = free().filter(|point| solitude(point) > stage.rules.cone_m + Margin::WIRE.metres);
    unseen.choose(&mut chance.placement).or_else(|| free().max_by(|a, b| solitude(a).total_cmp(&solitude(b))))
}

pub(super) fn drop_all(body: &Body, lying: &mut Potions, stage: &Stage) {
    lying.0.extend((0..body.potions).map(|index| {
        let roll = Vec2::from_angle(body.pose.facing + TAU * f32::from(index) / f32::from(body.potions)) * DROP_M;
        stage.map.slide(body.pose.at, roll, stage.rules.body_radius_m)
    }));
}
