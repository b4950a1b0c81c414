//! Fires burn, cages are struck, and every spell runs out.

use bevy_ecs::prelude::*;

use crate::{
    Cause, Phase, SpellKind, TICK_S,
    state::{Alive, Arena, BodyComponent, Clock, Fires, FixtureState, Harm, Harms, Now, Scene, TickEvents, Witch},
    ticks,
};

pub(super) fn burn(
    scene: Scene,
    clock: Res<Clock>,
    mut fires: ResMut<Fires>,
    mut harms: ResMut<Harms>,
    witches: Query<(&Witch, &BodyComponent), With<Alive>>,
) {
    let around = scene.surroundings();
    let rules = around.rules;
    fires.0.retain(|fire| fire.spell.holds(around.tick));
    for fire in fires.0.iter_mut().filter(|_| clock.0.phase == Phase::Survival) {
        for (witch, BodyComponent(body)) in &witches {
            if !around.reaches(fire.spell, rules.fire_radius_m, body.pose.at) {
                continue;
            }
            // The damage is in full over the inner half of a fire, and half as much at its rim.
            let heat = (1.5 - fire.spell.at.metres().distance(body.pose.at) / rules.fire_radius_m).min(1.0);
            let dealt = &mut fire.dealt[witch.0.index()];
            let left = rules.fire_damage.min(rules.most_item_damage(body.cursed)) - *dealt;
            let damage = (rules.fire_damage_per_s * TICK_S * heat).min(left).max(0.0);
            *dealt += damage;
            harms.0.push(Harm { victim: witch.0, by: fire.by, damage, cause: Cause::Item });
        }
    }
}

pub(super) fn dent_cages(
    arena: Res<Arena>,
    now: Res<Now>,
    tick_events: Res<TickEvents>,
    mut fixture_state: ResMut<FixtureState>,
) {
    for struck in &tick_events.cage_blows {
        let is_it = |spell: &&mut crate::Spell| spell.is_cage() && (spell.at, spell.from) == (struck.at, struck.from);
        let Some(cage) = fixture_state.0.spells.iter_mut().find(is_it) else { continue };
        if let SpellKind::Cage { health } = &mut cage.kind {
            *health = health.saturating_sub(arena.rules.cage_blow_damage);
            if *health == 0 {
                cage.until = cage.until.min(now.0 + ticks(arena.rules.take_hold_s).max(1));
            }
        }
    }
}

pub(super) fn put_out_fires(mut fixture_state: ResMut<FixtureState>, mut fires: ResMut<Fires>) {
    fixture_state.0.spells.retain(|spell| spell.kind != SpellKind::Fire);
    fires.0.clear();
}

pub(super) fn expire(now: Res<Now>, mut fixture_state: ResMut<FixtureState>) {
    fixture_state.0.spells.retain(|spell| now.0 < spell.until);
}
