//! What a bot plans when someone else may be the Cursed One.

use glam::Vec2;
use rand::RngExt;
use witch_sim::{Action, Gait, Item, Me, Pace, Phase, Seat, Sighting, View, seconds, ticks};

use crate::{
    Bot, Style,
    goal::{Approach, Goal},
    mind::Belief,
};

/// Once she is leaving a suspect, she goes this much farther than made her start.
const FLIGHT_M: f32 = 6.0;
/// She stays hidden until someone is this near.
const ARMS_LENGTH_M: f32 = 2.5;
/// She looks towards a sound for this long, and ignores others for this long.
pub(super) const LOOK_S: f32 = 1.2;
const BETWEEN_LOOKS_S: f32 = 3.0;
/// Longer than the time between two plans.
const FRESH_NOISE_S: f32 = 0.3;

impl Bot {
    pub(super) fn survive(&mut self, view: &View, me: &Me) -> Option<Goal> {
        if view.public.phase != Phase::Survival {
            return None;
        }
        let goal = self.break_grip(me).or_else(|| self.dash_for_potion(me)).or_else(|| self.answer_suspect(me));
        goal.or_else(|| self.watch_strangers(view, me)).or_else(|| self.listen(me))
    }

    /// One who is held cannot strike back, so it takes no courage.
    fn break_grip(&self, me: &Me) -> Option<Goal> {
        let has_reacted = |left: u32| ticks(self.rules.grip_s).saturating_sub(left) >= ticks(self.wits.reaction_s);
        let held =
            self.memory.glimpses(0.3).find(|witch| matches!(witch.action, Action::Held(left) if has_reacted(left)))?;
        self.can_fight(me).then_some(Goal::Attack { seat: held.seat, approach: Approach::AtOnce })
    }

    fn dash_for_potion(&self, me: &Me) -> Option<Goal> {
        let left = me.bleed_ticks.filter(|_| !has_potion(me))?;
        let here = me.body.pose.at;
        let to = self.places.nearest_item(here, |item| item == Item::Potion)?;
        (to.distance(here) < seconds(left) * self.rules.run_mps).then_some(Goal::Travel { to, pace: Pace::Run })
    }

    fn answer_suspect(&mut self, me: &Me) -> Option<Goal> {
        let here = me.body.pose.at;
        let suspect = self.suspicion.believed(&self.memory)?;
        let threat = self.memory.glimpse(suspect.seat, self.habits.threat_s.min(self.wits.memory_s))?;
        let distance = here.distance(threat.pose.at);
        let is_leaving = matches!(self.goal, Goal::Retreat { from, .. } if from == threat.seat)
            || matches!(self.goal, Goal::Hide { .. }) && !me.hidden;
        if distance > self.habits.threat_m + if is_leaving { FLIGHT_M } else { 0.0 } {
            return None;
        }
        if let Some(approach) = self.way_to_fight(me, &threat, suspect.belief) {
            return Some(Goal::Attack { seat: threat.seat, approach });
        }
        if matches!(self.goal, Goal::Hide { .. }) && self.is_safe_hiding(me, &threat) {
            return Some(self.goal);
        }
        let is_charging = threat.gait == Gait::Run && self.memory.is_approaching(&threat, here);
        if (suspect.belief == Belief::Sure || is_charging || self.style == Style::Looter)
            && let Some(throw) = self.throw_at(me, &threat)
        {
            return Some(throw);
        }
        // A band is safer standing together than scattered.
        let ally = self.ally(&threat).or_else(|| self.memory.nearest(here, 3.0, |witch| witch.seat != threat.seat));
        let has_ally = ally.is_some_and(|ally| ally.pose.at.distance(here) < self.habits.ally_m);
        if self.round.brave && has_ally && self.can_fight(me) {
            return Some(Goal::Guard(threat.seat));
        }
        if let Some(at) = self.escape_spot(me, &threat) {
            return Some(Goal::Hide { at });
        }
        let is_pressed = is_charging || suspect.belief == Belief::Sure && distance < self.habits.threat_m / 2.0;
        let is_running =
            me.body.gait == Gait::Run && (threat.gait == Gait::Run || distance < self.habits.threat_m * 0.7);
        Some(self.retreat(me, &threat, if is_pressed || is_running { Pace::Run } else { Pace::Walk }))
    }

    fn can_fight(&self, me: &Me) -> bool {
        !me.body.disarmed && self.stamina(me) >= self.rules.blow_stamina
    }

    /// She is hidden and not about to be found, or on her way there with a wall between them.
    fn is_safe_hiding(&self, me: &Me, threat: &Sighting) -> bool {
        if me.hidden { !self.is_about_to_be_found(me, threat) } else { self.memory.glimpse(threat.seat, 0.5).is_none() }
    }

    /// Plain blows tire an innocent before they kill, so she fights for a backstab or a pincer, or
    /// because she is dying anyway.
    fn way_to_fight(&self, me: &Me, threat: &Sighting, belief: Belief) -> Option<Approach> {
        if !self.can_fight(me) {
            return None;
        }
        let here = me.body.pose.at;
        let brave = self.round.brave;
        let distance = here.distance(threat.pose.at);
        let is_rallied =
            self.suspicion.rallied().is_some_and(|tick| self.memory.seconds_since(tick) < self.habits.rally_s);
        let is_sure = belief == Belief::Sure;
        let is_fresh = self.memory.glimpse(threat.seat, 1.0).is_some();
        let is_stunned = matches!(threat.action, Action::Stunned(_));
        let is_under_attack = |ally: Sighting| {
            self.company.companions.contains(ally.seat) && self.memory.is_approaching(threat, ally.pose.at)
        };
        let back_m = match (brave, is_sure) {
            (true, true) => self.habits.stab_m,
            (false, true) => self.habits.stab_m / 2.0,
            // A wrong guess costs a backlash, and a cooperator's courage is for company.
            (true, false) if self.style != Style::Cooperator => self.habits.stab_m,
            (_, false) => 0.0,
        };
        match () {
            _ if me.bleed_ticks.is_some() && !has_potion(me) => Some(Approach::HeadOn),
            _ if is_rallied || is_sure && brave && self.ally(threat).is_some() => Some(Approach::Pincer),
            _ if distance < back_m && is_fresh && (is_stunned || threat.pose.has_behind(here, 170.0)) => {
                Some(Approach::FromBehind)
            }
            _ if brave && self.ally(threat).is_some_and(is_under_attack) => Some(Approach::Ready),
            _ => None,
        }
    }

    /// Whoever else is nearest to the Cursed One, if near enough to help.
    pub(crate) fn ally(&self, threat: &Sighting) -> Option<Sighting> {
        let nearest = self.memory.nearest(threat.pose.at, 2.0, |witch| witch.seat != threat.seat);
        nearest.filter(|ally| ally.pose.at.distance(threat.pose.at) < self.habits.ally_m)
    }

    fn is_about_to_be_found(&self, me: &Me, seeker: &Sighting) -> bool {
        let here = me.body.pose.at;
        here.distance(seeker.pose.at) < ARMS_LENGTH_M && self.memory.is_approaching(seeker, here)
    }

    /// She moves off from one who is too near, and watches one who is coming.
    fn watch_strangers(&mut self, view: &View, me: &Me) -> Option<Goal> {
        let here = me.body.pose.at;
        let may_be_cursed = |witch: &Sighting| !self.suspicion.is_cleared(witch.seat);
        if me.hidden {
            let seeker =
                self.memory.nearest(here, 0.5, |witch| may_be_cursed(witch) && self.is_about_to_be_found(me, witch))?;
            return Some(self.retreat(me, &seeker, Pace::Walk));
        }
        if self.crystal_at_hand(view, me).is_some() {
            return self.mind_back_at_crystal(me);
        }
        let is_in_company = self.style == Style::Huddler;
        let is_known = |seat: Seat| is_in_company || self.is_band_safe() && self.company.companions.contains(seat);
        let room_m = |seat: Seat| {
            let is_leaving = matches!(self.goal, Goal::Retreat { from, .. } if from == seat);
            let room_m = if is_known(seat) || self.company.leader() == Some(seat) {
                self.habits.companion_m.min(self.temper.wary_m)
            } else {
                self.temper.wary_m
            };
            room_m + if is_leaving { 1.0 + room_m / 4.0 } else { 0.0 }
        };
        let is_too_near = |witch: &Sighting| {
            may_be_cursed(witch) && witch.action != Action::Tending && here.distance(witch.pose.at) < room_m(witch.seat)
        };
        if let Some(stranger) = self.memory.nearest(here, 1.0, is_too_near) {
            return Some(self.retreat(me, &stranger, Pace::Walk));
        }
        let is_coming = |witch: &Sighting| {
            let within_m =
                if witch.gait == Gait::Run { self.habits.threat_m } else { room_m(witch.seat) + self.habits.sidle_m };
            here.distance(witch.pose.at) < within_m && self.memory.is_approaching(witch, here)
        };
        let comer = self.memory.nearest(here, 1.0, |witch| may_be_cursed(witch) && is_coming(witch))?;
        Some(Goal::Face { at: comer.pose.at, until: self.memory.now + ticks(LOOK_S) })
    }

    /// She may turn to see what made a sound.
    fn listen(&mut self, me: &Me) -> Option<Goal> {
        let here = me.body.pose.at;
        let now = self.memory.now;
        if matches!(self.goal, Goal::Face { until, .. } if now < until) {
            return Some(self.goal);
        }
        if me.bleed_ticks.is_some() && self.suspicion.sure_of().is_none() {
            return Some(Goal::Face { at: here - me.body.pose.forward(), until: now + ticks(LOOK_S / 2.0) });
        }
        let is_explained = |at: Vec2| {
            self.memory
                .glimpses(3.0)
                .map(|witch| witch.pose.at)
                .chain(self.layout.crystals())
                .any(|source| source.distance(at) < 1.0)
        };
        let at = self.clues.noise_within(FRESH_NOISE_S, now).filter(|&at| {
            at.distance(here) < self.habits.earshot_m && now >= self.next_listen && !me.hidden && !is_explained(at)
        })?;
        self.next_listen = now + ticks(BETWEEN_LOOKS_S);
        self.random.random_bool(self.temper.alertness.into()).then_some(Goal::Face { at, until: now + ticks(LOOK_S) })
    }

    /// She drinks to stop her bleeding, before one more blow would kill her, to heal when she has a potion to
    /// spare, or for the stamina to finish a hunt or a flight.
    pub(crate) fn wants_potion(&self, view: &View, me: &Me) -> bool {
        let feels_bleeding = self.memory.bleeding_since.is_some_and(|since| self.memory.has_reacted_to(since));
        let is_one_blow_from_death = me.health <= self.rules.blow_damage && me.health < self.rules.health;
        let has_spare = me.body.inventory.count(Item::Potion) > 1;
        let is_hurt =
            view.public.phase == Phase::Intermission && me.health <= self.rules.health - self.rules.blow_damage;
        let is_spent = match self.goal {
            Goal::Attack { .. } => self.is_hunting && self.stamina(me) < self.rules.blow_stamina,
            Goal::Retreat { pace: Pace::Run, .. } => has_spare && self.stamina(me) < self.rules.second_wind_stamina,
            _ => false,
        };
        let is_needed = feels_bleeding || is_one_blow_from_death || is_hurt && has_spare || is_spent;
        has_potion(me) && me.body.action.is_free() && is_needed
    }
}

fn has_potion(me: &Me) -> bool {
    me.body.inventory.find(Item::Potion).is_some()
}
