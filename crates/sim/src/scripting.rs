//! What the director of a staged match, such as the tutorial, may do behind the scenes. No dealt match uses these.

use crate::{
    Item, Match, Phase, Seat,
    state::{BodyComponent, Clock, Seats, Vitals},
};

impl Match {
    /// The curse falls within `ticks`, if this is a truce.
    pub fn shorten_truce(&mut self, ticks: u32) {
        let clock = &mut self.world.resource_mut::<Clock>().0;
        if clock.phase == Phase::Intermission {
            clock.ticks_left = clock.ticks_left.min(ticks);
        }
    }

    pub fn hand(&mut self, seat: Seat, item: Item) {
        let (witch, rules) = (self.world.resource::<Seats>()[seat], self.rules().clone());
        if let Some(mut physique) = self.world.get_mut::<BodyComponent>(witch)
            && physique.0.inventory.has_room_for(item, &rules)
        {
            physique.0.inventory.add(item);
        }
    }

    /// Full stamina, and her blows back after a backlash.
    pub fn refresh(&mut self, seat: Seat) {
        let body = self.witch::<BodyComponent>(seat).0;
        let (witch, stamina) = (self.world.resource::<Seats>()[seat], self.rules().max_stamina(body.cursed));
        if let Some(mut physique) = self.world.get_mut::<BodyComponent>(witch) {
            (physique.0.stamina, physique.0.disarmed) = (stamina, false);
        }
    }

    /// Full health, and no bleeding.
    pub fn heal(&mut self, seat: Seat) {
        let health = self.rules().max_health(self.witch::<BodyComponent>(seat).0.cursed);
        let witch = self.world.resource::<Seats>()[seat];
        self.world.entity_mut(witch).insert(Vitals { health, bleed_ticks: None });
    }
}
