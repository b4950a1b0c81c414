//! When a bot goes to a crystal, and from which side she tends it. The Cursed One does just the same while she feigns.

use glam::Vec2;
use witch_sim::{Action, Gait, Me, Pace, Phase, Sighting, View, seconds, ticks};

use super::survive::LOOK_S;
use crate::{Bot, Style, goal::Goal};

/// She stands this share of her reach from the crystal.
const STANDS_AT: f32 = 0.8;
/// She takes someone to be where last seen for this long.
const STILL_THERE_S: f32 = 3.0;
/// One who has come this little too early waits, where she would otherwise walk off and turn back at once.
const LINGER_S: f32 = 6.0;
/// She tries places so far round the crystal from the one that she would like, in radians.
const SWERVES: [f32; 10] = [0.0, 0.6, -0.6, 1.2, -1.2, 1.8, -1.8, 2.4, -2.4, 3.1];

impl Bot {
    /// With two left every innocent is the only one, so a ward turns no scent aside.
    fn wants_ward(&self, view: &View, me: &Me) -> bool {
        self.style != Style::Hermit && view.public.alive.count() > 2 && !me.body.is_warded(&self.rules)
    }

    /// The summons is so near that she puts off all else to be at the crystal.
    pub(super) fn heeds_summons(&self, view: &View, me: &Me) -> bool {
        let left = self.layout.summons_tick(&self.rules, &view.public).and_then(|tick| tick.checked_sub(view.tick));
        self.wants_ward(view, me) && left.is_some_and(|left| seconds(left) < self.habits.heeds_summons_s)
    }

    /// The Cursed One breaks off her hunt for it, unless she has already shown her hand.
    pub(super) fn answer_summons(&mut self, view: &View, me: &Me) -> Option<Goal> {
        let is_attacking = matches!(self.goal, Goal::Attack { .. }) && me.body.gait == Gait::Run;
        let is_free = !is_attacking && !self.suspicion.is_unmasked();
        if is_free && self.heeds_summons(view, me) { self.attend_crystal(view, me) } else { None }
    }

    /// The crystal that she has come to tend, once she is near it. Strangers there are no surprise.
    pub(super) fn crystal_at_hand(&self, view: &View, me: &Me) -> Option<Vec2> {
        let here = me.body.pose.at;
        let is_at_hand =
            |crystal: &Vec2| crystal.distance(here) < self.habits.queue_m + 2.0 && self.wants_ward(view, me);
        self.layout.nearest_crystal(here).filter(is_at_hand)
    }

    pub(super) fn attend_crystal(&mut self, view: &View, me: &Me) -> Option<Goal> {
        let here = me.body.pose.at;
        let crystal = self.layout.nearest_crystal(here).filter(|_| self.wants_ward(view, me))?;
        let awake_s = seconds(view.tick) - seconds(self.layout.wake_tick(&self.rules));
        let way_s = self.walking_s(here, crystal);
        let is_too_late =
            view.public.phase == Phase::Survival && seconds(view.public.ticks_left) < way_s + self.rules.tend_s;
        let spare_s = -(awake_s + way_s + self.habits.early_s);
        let is_on_her_way = self.travel_target() == Some(crystal)
            || self.crystal_at_hand(view, me).is_some() && (self.is_curse_near(view) || spare_s < LINGER_S);
        if is_too_late || spare_s > 0.0 && !is_on_her_way {
            return None;
        }
        let is_pressed = self.heeds_summons(view, me);
        if here.distance(crystal) > self.habits.queue_m {
            return Some(match () {
                _ if is_pressed => Goal::Travel { to: crystal, pace: self.fastest_pace(me, 1.0) },
                _ if self.memory.now < self.gives_way_until => Goal::Hold { facing: crystal },
                _ => Goal::Travel { to: crystal, pace: Pace::Walk },
            });
        }
        let is_about = |witch: &Sighting| witch.pose.at.distance(crystal) < self.habits.queue_m + 2.0;
        let others: Vec<Sighting> = self.memory.glimpses(STILL_THERE_S).filter(is_about).collect();
        let is_a_risk = |witch: &Sighting| !self.suspicion.is_cleared(witch.seat);
        // A witness could break a grip, so one stranger is more of a danger than two.
        let is_safe = !others.iter().any(is_a_risk) || self.rules.grip && others.len() > 1;
        let has_begun = matches!(self.goal, Goal::Tend { .. }) || me.body.tended_ticks > 0;
        if awake_s + way_s < 0.0 || !is_safe && !has_begun && !is_pressed && awake_s < self.temper.shy_s {
            return Some(Goal::Hold { facing: crystal });
        }
        // Of two who make for one place, it goes to the nearer. One who tends already keeps hers.
        let is_taken = |at: Vec2| {
            others.iter().any(|witch| {
                let keeps_hers = witch.action == Action::Tending && me.body.action != Action::Tending;
                let nearer_m = if keeps_hers { f32::INFINITY } else { here.distance(at) };
                witch.pose.at.distance(at) < nearer_m.min(self.habits.apart_m)
            })
        };
        let has_room = others.iter().all(|witch| witch.pose.at.distance(here) >= self.habits.apart_m);
        if let Goal::Tend { from, .. } = self.goal
            && !is_taken(from)
        {
            return Some(self.goal);
        }
        if has_room && view.surroundings(&self.map, &self.rules).crystal_in_reach(here).is_some() {
            return Some(Goal::Tend { from: here, crystal });
        }
        // With the crystal between them, she has the others in sight as she tends.
        let pull = |witch: &Sighting| {
            (crystal - witch.pose.at).normalize_or_zero() * if witch.action == Action::Tending { 0.5 } else { 1.0 }
        };
        let own_side = (here - crystal).normalize_or(Vec2::X);
        let side =
            (own_side + others.iter().filter(|witch| is_a_risk(witch)).map(pull).sum::<Vec2>()).normalize_or(own_side);

        let places =
            SWERVES.map(|swerve| crystal + Vec2::from_angle(swerve).rotate(side) * self.rules.tend_reach_m * STANDS_AT);
        let is_free = |&at: &Vec2| self.map.has_straight_way(crystal, at, self.rules.body_radius_m) && !is_taken(at);
        Some(Goal::Tend { from: places.into_iter().find(is_free).unwrap_or(crystal), crystal })
    }

    /// The Cursed One tends like anyone, until she is warded, has the scent, or sees a back that nobody watches.
    pub(crate) fn keeps_feigning(&self, view: &View, me: &Me) -> bool {
        let here = me.body.pose.at;
        let is_a_chance = |witch: Sighting| {
            witch.pose.at.distance(here) < self.habits.loiter_m
                && witch.pose.has_behind(here, 180.0)
                && self.band_of(&witch).count() == 1
        };
        self.rules.crystal
            && self.wants_ward(view, me)
            && !me.body.scenting
            && !self.memory.glimpses(0.0).any(is_a_chance)
    }

    /// At a crystal everyone comes close, so she minds only one who runs or gets behind her.
    pub(super) fn mind_back_at_crystal(&self, me: &Me) -> Option<Goal> {
        let pose = me.body.pose;
        let is_alarming = |witch: &Sighting| {
            let is_at_her_back =
                pose.has_behind(witch.pose.at, 180.0) && pose.at.distance(witch.pose.at) < self.habits.creep_m;
            !self.suspicion.is_cleared(witch.seat)
                && (witch.gait == Gait::Run || is_at_her_back)
                && self.memory.is_approaching(witch, pose.at)
        };
        let comer = self.memory.nearest(pose.at, 1.0, is_alarming)?;
        Some(Goal::Face { at: comer.pose.at, until: self.memory.now + ticks(LOOK_S) })
    }

    /// She keeps her eyes on whoever has asked.
    pub(super) fn stand_guard(&self, me: &Me) -> Option<Goal> {
        let (seat, asked) = self.company.asked_to_guard?;
        let tender = self
            .memory
            .glimpse(seat, STILL_THERE_S)
            .filter(|_| self.memory.seconds_since(asked) < self.habits.guard_s)?;
        let is_far = tender.pose.at.distance(me.body.pose.at) > self.habits.witness_m;
        Some(if is_far {
            Goal::Travel { to: tender.pose.at, pace: Pace::Walk }
        } else {
            Goal::Hold { facing: tender.pose.at }
        })
    }
}
