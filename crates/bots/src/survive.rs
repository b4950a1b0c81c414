//! What a bot plans when someone else may be the Cursed One.

use glam::Vec2;
use rand::RngExt;
use witch_sim::{Action, Gait, Item, Me, Pace, Phase, Sighting, View, seconds, ticks};

use crate::{Bot, Goal};

/// A suspect matters while she was seen this lately and this near.
const THREAT_S: f32 = 4.0;
const THREAT_M: f32 = 14.0;
/// A stranger who moves with her in this arc ahead is coming for her.
const COMING_DEG: f32 = 50.0;
const FLIGHT_M: f32 = 16.0;
/// She turns to a sound from this near, looks for this long, and heeds no other for this long.
const EARSHOT_M: f32 = 9.0;
const LOOK_S: f32 = 1.2;
const BETWEEN_LOOKS_S: f32 = 5.0;
/// Longer than the time between two plans.
const FRESH_NOISE_S: f32 = 0.3;
/// "Strike now" gives her courage for this long.
const RALLY_S: f32 = 4.0;

impl Bot {
    pub(crate) fn survive(&mut self, view: &View, me: &Me) -> Option<Goal> {
        if view.public.phase != Phase::Survival {
            return None;
        }
        let here = me.body.pose.at;
        if let Some(left) = me.bleed_ticks.filter(|_| !has_potion(me)) {
            let range = seconds(left) * self.rules.run_mps;
            if let Some(to) = self
                .memory
                .nearest_item(here, |item| item == Item::Potion)
                .filter(|potion| potion.distance(here) < range)
            {
                return Some(Goal::Travel { to, pace: Pace::Run });
            }
        }
        let suspect =
            self.memory.suspect.filter(|&(_, since)| self.memory.seconds_since(since) >= self.wits.reaction_s);
        let threat = suspect.and_then(|(seat, _)| self.memory.glimpse(seat, THREAT_S * self.wits.memory));
        if let Some(threat) = threat.filter(|threat| threat.pose.at.distance(here) < THREAT_M) {
            if self.dares_to_fight(view, me, &threat) {
                return Some(Goal::Attack { seat: threat.seat, since: self.memory.now, from_behind: false });
            }
            if !me.hidden {
                return self
                    .throw_at(me, &threat)
                    .or_else(|| Some(Goal::Flee { from: threat.seat, to: self.refuge(here, threat.pose.at) }));
            }
        }
        if me.hidden {
            return None;
        }
        let leader = self.leader().and_then(|call| call.caller);
        let distance = |witch: &Sighting| here.distance(witch.pose.at);
        let strangers = self
            .memory
            .glimpses(0.5)
            .filter(|witch| !self.memory.cleared.contains(witch.seat) && Some(witch.seat) != leader);
        let is_coming = |witch: &Sighting| witch.gait != Gait::Still && witch.pose.has_ahead(here, COMING_DEG);
        let too_near =
            strangers.filter(|witch| distance(witch) < if is_coming(witch) { THREAT_M } else { self.temper.wary_m });
        let guard = too_near.min_by(|a, b| distance(a).total_cmp(&distance(b))).map(|witch| Goal::Guard(witch.seat));
        // Or she would step towards it and back from the stranger for ever.
        if let (Some(_), Goal::Travel { to, .. }) = (guard, self.goal) {
            self.abandon(to);
        }
        guard.or_else(|| self.listen(here))
    }

    /// She may turn to see what made a sound.
    fn listen(&mut self, here: Vec2) -> Option<Goal> {
        let now = self.memory.now;
        if matches!(self.goal, Goal::Face { until, .. } if now < until) {
            return Some(self.goal);
        }
        let at = self
            .clues
            .noise_within(FRESH_NOISE_S, now)
            .filter(|at| at.distance(here) < EARSHOT_M && now >= self.next_listen)?;
        self.next_listen = now + ticks(BETWEEN_LOOKS_S);
        self.random.random_bool(self.temper.alertness).then_some(Goal::Face { at, until: now + ticks(LOOK_S) })
    }

    /// Plain blows tire an innocent before they kill, so she fights for a backstab or a pincer, or
    /// for want of a choice.
    fn dares_to_fight(&self, view: &View, me: &Me, threat: &Sighting) -> bool {
        if me.body.disarmed || me.body.stamina < self.rules.blow_stamina {
            return false;
        }
        let distance = me.body.pose.at.distance(threat.pose.at);
        let doomed = me.bleed_ticks.is_some() && !has_potion(me);
        let rallied = self.memory.rallied.is_some_and(|tick| self.memory.seconds_since(tick) < RALLY_S);
        let her_back_is_turned = threat.pose.has_behind(me.body.pose.at, 160.0);
        let has_ally =
            view.witches.iter().any(|witch| witch.seat != threat.seat && witch.pose.at.distance(threat.pose.at) < 5.0);
        let cornered = distance < 2.0 * self.rules.blow_reach_m;
        doomed || rallied || her_back_is_turned && distance < 6.0 || self.temper.brave && (has_ally || cornered)
    }

    /// Somewhere away from the threat. She keeps to one place while it still is.
    fn refuge(&mut self, here: Vec2, threat: Vec2) -> Vec2 {
        let away = (here - threat).normalize_or(Vec2::X);
        if let Goal::Flee { to, .. } = self.goal
            && to.distance(here) > 4.0
            && away.dot(to - here) > 0.0
        {
            return to;
        }
        let places = [0.0, 0.7, -0.7, 1.4, -1.4]
            .map(|swerve| self.open_ground(here + Vec2::from_angle(swerve).rotate(away) * FLIGHT_M));
        places.into_iter().max_by(|a, b| threat.distance(*a).total_cmp(&threat.distance(*b))).unwrap_or(here)
    }

    pub(crate) fn wants_potion(&self, me: &Me) -> bool {
        let felt_bleeding =
            self.memory.bleeding_since.is_some_and(|since| self.memory.seconds_since(since) >= self.wits.reaction_s);
        let one_blow_from_death = me.health <= self.rules.blow_damage && me.health < self.rules.health;
        has_potion(me) && me.body.action == Action::Idle && (felt_bleeding || one_blow_from_death)
    }
}

fn has_potion(me: &Me) -> bool {
    me.body.inventory.find(Item::Potion).is_some()
}
