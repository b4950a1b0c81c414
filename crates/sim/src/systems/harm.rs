//! All of a tick's damage is dealt together, so that the order of seats decides nothing.

use bevy_ecs::prelude::*;

use crate::{
    SeatSet,
    state::{Alive, Arena, Curse, Harm, Harms, MortalWound, MortalWounds, Vitals, Witch},
};

pub(super) fn deal(
    arena: Res<Arena>,
    curse: Res<Curse>,
    harms: Res<Harms>,
    mut wounds: ResMut<MortalWounds>,
    mut witches: Query<(&Witch, &mut Vitals), With<Alive>>,
) {
    let Some(cursed) = curse.current.as_ref().filter(|_| !harms.0.is_empty()) else { return };
    let can_kill = |harm: &&Harm| arena.rules.friendly_fire || [harm.victim, harm.by].contains(&cursed.seat);
    for (&Witch(victim), mut vitals) in &mut witches {
        let (deadly, sparing): (Vec<&Harm>, Vec<&Harm>) =
            harms.0.iter().filter(|harm| harm.victim == victim && harm.damage > 0.0).partition(can_kill);
        let total = |harms: &[&Harm]| harms.iter().map(|harm| harm.damage).sum::<f32>();
        vitals.health = (vitals.health - total(&deadly)).max(0.0);
        if vitals.health == 0.0
            && let Some(cause) = deadly.iter().map(|harm| harm.cause).min()
        {
            let by: SeatSet = deadly.iter().filter(|harm| harm.cause == cause).map(|harm| harm.by).collect();
            wounds.0.push(MortalWound { victim, by: by.iter().collect(), cause });
        }
        // No innocent takes an innocent's last point. Coming last, her part never helps another to kill.
        vitals.health = (vitals.health - total(&sparing)).max(vitals.health.min(1.0));
    }
}
