//! What the director of a staged match, such as the tutorial, may change directly. No ordinary match uses these.

use crate::{
    Action, Item, Match, Phase, Seat,
    state::{BodyComponent, Clock, Curse, FixtureState, Seats, Vitals},
};

impl Match {
    /// The curse falls within `ticks`, if this is a truce.
    pub fn shorten_truce(&mut self, ticks: u32) {
        let clock = &mut self.world.resource_mut::<Clock>().0;
        if clock.phase == Phase::Intermission {
            clock.ticks_left = clock.ticks_left.min(ticks);
            let draw_tick = clock.ticks_left.max(1) + self.tick();
            self.world.resource_mut::<FixtureState>().0.layout.draw_tick = draw_tick;
        }
    }

    /// Gives a witch an item, if she has room for it.
    pub fn hand(&mut self, seat: Seat, item: Item) {
        let witch = self.world.resource::<Seats>()[seat];
        let rules = self.rules().clone();
        if let Some(mut body) = self.world.get_mut::<BodyComponent>(witch)
            && body.0.inventory.has_room_for(item, &rules)
        {
            body.0.inventory.add(item);
        }
    }

    /// Gives a witch full stamina, and her blows back after a backlash.
    pub fn refresh(&mut self, seat: Seat) {
        let cursed = self.witch::<BodyComponent>(seat).0.cursed;
        let witch = self.world.resource::<Seats>()[seat];
        let stamina = self.rules().max_stamina(cursed);
        if let Some(mut body) = self.world.get_mut::<BodyComponent>(witch) {
            body.0.stamina = stamina;
            body.0.disarmed = false;
        }
    }

    /// Ends a grip with nobody the worse, and the round goes on.
    pub fn undo_grip(&mut self) {
        let Some(cursed) = self.world.resource_mut::<Curse>().into_inner().current.as_mut() else { return };
        let seats = cursed.grip.take().map(|grip| [grip.wound.victim, cursed.seat]);
        for seat in seats.into_iter().flatten() {
            let witch = self.world.resource::<Seats>()[seat];
            if let Some(mut body) = self.world.get_mut::<BodyComponent>(witch) {
                body.0.action = Action::Idle;
            }
            self.heal(seat);
        }
        self.update_appearances();
    }

    /// Gives a witch full health, and stops her bleeding.
    pub fn heal(&mut self, seat: Seat) {
        let health = self.rules().max_health(self.witch::<BodyComponent>(seat).0.cursed);
        let witch = self.world.resource::<Seats>()[seat];
        self.world.entity_mut(witch).insert(Vitals { health, bleed_ticks: None });
    }
}
