//! Health comes back by potion or, for the Cursed One, by rest. Bleeding kills.

use bevy_ecs::prelude::*;

use crate::{
    Action, ActionEvent, Cause, Event, Item, TICK_S,
    state::{Alive, Arena, BodyComponent, Curse, Harm, Harms, Log, TickInput, Vitals, Witch},
};

pub(super) fn drink_and_rest(
    arena: Res<Arena>,
    mut log: ResMut<Log>,
    mut witches: Query<(&Witch, &TickInput, &BodyComponent, &mut Vitals), With<Alive>>,
) {
    for (witch, input, BodyComponent(body), mut vitals) in &mut witches {
        let full = arena.rules.max_health(body.cursed);
        match input.action_event {
            Some(ActionEvent::FirstSip) => log.record(Event::Use { player: witch.0, item: Item::Potion }),
            Some(ActionEvent::LastSip) => *vitals = Vitals { health: full, bleed_ticks: None },
            _ => {}
        }
        if matches!(body.action, Action::Drinking(_)) {
            vitals.bleed_ticks = None;
        }
        if body.cursed && body.is_resting(&arena.rules) {
            vitals.health = (vitals.health + arena.rules.cursed_rest_health_per_s * TICK_S).min(full);
        }
    }
}

pub(super) fn bleed(
    curse: Res<Curse>,
    mut harms: ResMut<Harms>,
    mut witches: Query<(&Witch, &mut Vitals), With<Alive>>,
) {
    let Some(cursed) = &curse.current else { return };
    for (witch, mut vitals) in &mut witches {
        vitals.bleed_ticks = vitals.bleed_ticks.map(|left| left.saturating_sub(1));
        if vitals.bleed_ticks == Some(0) {
            harms.0.push(Harm { victim: witch.0, by: cursed.seat, damage: f32::INFINITY, cause: Cause::Bleed });
        }
    }
}
