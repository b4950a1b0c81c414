//! One witch's movement, stamina and actions. [`Body::step`] is a pure function, which the server
//! runs for everyone and a client runs to predict its own witch.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{Deed, Intent, Inventory, Item, Pace, Place, Pose, Rules, Surroundings, TICK_S, angle_between, ticks};

/// All that decides how a witch moves. Only her own player may know it: it says whether she is cursed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Body {
    pub pose: Pose,
    pub gait: Gait,
    pub crouching: bool,
    pub action: Action,
    pub stamina: f32,
    pub inventory: Inventory,
    pub cursed: bool,
    /// She has the scent, so running costs her nothing.
    pub scenting: bool,
    /// Backlash has taken her blows for the rest of the round.
    pub disarmed: bool,
    /// For how long she has tended in this round, up to what a ward takes.
    pub tended_ticks: u32,
    cooldown_ticks: u32,
    /// The ticks of stun that wait for her blow or her drink to end.
    stun_owed: u32,
    /// These three counters stop once they no longer matter, so an idle body never changes.
    run_ticks: u32,
    still_ticks: u32,
    crouch_ticks: u32,
    /// She ran out of stamina, and cannot run until her second wind.
    winded: bool,
    /// The part of a parry or a shove that she has yet to travel.
    thrown: Vec2,
    /// Where her rune has landed, and in how many ticks she follows it.
    teleport: Option<(Place, u32)>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gait {
    #[default]
    Still,
    Sneak,
    Walk,
    Run,
    Thrown,
}

/// What she is busy with, and for how many more ticks.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    #[default]
    Idle,
    Striking(u32),
    Drinking(u32),
    /// The item has left her hand, and her arm follows through.
    Throwing(u32),
    Stunned(u32),
    /// It lasts while she keeps it up, and does not stop her from doing anything else.
    Tending,
    /// She is dying, and holds her killer.
    Gripping(u32),
    /// Her victim holds her.
    Held(u32),
}

impl Action {
    /// Whether she can begin another.
    pub fn is_free(self) -> bool {
        matches!(self, Self::Idle | Self::Tending)
    }
}

/// A point in an action that the rest of the rules must answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ActionEvent {
    BlowBegins,
    BlowLands,
    FirstSip,
    LastSip,
    Throws {
        item: Item,
        distance_cm: u16,
    },
    Drops(Item),
    /// The door with that index in the map.
    WorksDoor(usize),
    /// She has tended for long enough.
    Warded,
}

impl Body {
    pub fn new(pose: Pose, rules: &Rules) -> Self {
        Self { pose, stamina: rules.stamina, ..Self::default() }
    }

    /// Plays one tick. No action starts in the tick that another ends.
    pub fn step(&mut self, intent: &Intent, around: Surroundings) -> Option<ActionEvent> {
        let rules = around.rules;
        self.cooldown_ticks = self.cooldown_ticks.saturating_sub(1);
        if self.action == Action::Tending {
            self.action = Action::Idle;
        }
        self.apply_owed_stun();
        if self.is_in_control() {
            self.turn(intent, rules);
        }
        let lunging = matches!(self.action, Action::Striking(_));
        let action_event = if self.action == Action::Idle {
            intent.deed.and_then(|deed| self.begin(deed, around))
        } else {
            self.continue_action(rules)
        };

        let movement = if self.is_thrown() {
            let step = self.thrown.clamp_length_max(rules.thrown_mps * TICK_S);
            self.gait = Gait::Thrown;
            self.thrown -= step;
            step
        } else if lunging {
            self.pose.forward() * rules.blow_lunge_m / ticks(rules.blow_wind_up_s) as f32
        } else {
            self.stride(intent, around)
        };
        self.pose.at = around.slide(self.pose.at, movement);
        self.follow_rune();
        self.crouching = intent.pace == Pace::Sneak && self.is_in_control();
        self.recover(action_event.is_some(), rules);
        action_event.or_else(|| self.tend(intent, around))
    }

    /// Whether a blow would start if she asked for one now.
    pub fn can_strike(&self, rules: &Rules) -> bool {
        self.action.is_free() && self.cooldown_ticks == 0 && !self.disarmed && self.stamina >= rules.blow_stamina
    }

    /// Whether a throw would start if she asked for one now.
    pub fn can_throw(&self, rules: &Rules) -> bool {
        self.action.is_free() && self.stamina >= rules.throw_stamina
    }

    pub fn is_warded(&self, rules: &Rules) -> bool {
        self.tended_ticks >= ticks(rules.tend_s).max(1)
    }

    /// She looks the same once she is warded, and if she is cursed.
    fn tend(&mut self, intent: &Intent, around: Surroundings) -> Option<ActionEvent> {
        let is_able = intent.tends && self.action == Action::Idle && self.gait == Gait::Still;
        if !is_able || !around.can_tend(self.pose) {
            return None;
        }
        self.action = Action::Tending;
        if self.is_warded(around.rules) {
            return None;
        }
        self.tended_ticks += 1;
        self.is_warded(around.rules).then_some(ActionEvent::Warded)
    }

    /// Drops whatever she was doing, and stands fast, facing that way.
    pub(crate) fn lock(&mut self, action: Action, facing: f32) {
        *self = Self {
            action,
            gait: Gait::Still,
            crouching: false,
            stun_owed: 0,
            thrown: Vec2::ZERO,
            teleport: None,
            ..*self
        };
        self.pose.facing = facing;
    }

    pub(crate) fn is_in_a_grip(&self) -> bool {
        matches!(self.action, Action::Gripping(_) | Action::Held(_))
    }

    /// How far she sees all round.
    pub fn ring_m(&self, rules: &Rules) -> f32 {
        let has_grown = self.crouch_ticks > ticks(rules.ring_grows_after_s);
        if has_grown { rules.grown_ring_m.max(rules.ring_m) } else { rules.ring_m }
    }

    pub fn is_resting(&self, rules: &Rules) -> bool {
        self.still_ticks > ticks(rules.rest_after_s)
    }

    pub(crate) fn knock_back(&mut self, by: Vec2) {
        if !self.is_in_a_grip() {
            self.thrown += by;
        }
    }

    pub(crate) fn is_thrown(&self) -> bool {
        self.thrown != Vec2::ZERO
    }

    /// Stuns her, once any blow or drink that she has begun is finished.
    pub(crate) fn stun(&mut self, seconds: f32) {
        self.stun_owed = self.stun_owed.max(ticks(seconds));
        self.apply_owed_stun();
    }

    fn apply_owed_stun(&mut self) {
        let left = match self.action {
            Action::Striking(_) | Action::Drinking(_) | Action::Gripping(_) | Action::Held(_) => return,
            Action::Stunned(left) => left,
            Action::Idle | Action::Tending | Action::Throwing(_) => 0,
        };
        if self.stun_owed > 0 {
            self.action = Action::Stunned(std::mem::take(&mut self.stun_owed).max(left));
        }
    }

    pub(crate) fn awaits_teleport(&self) -> bool {
        self.teleport.is_some()
    }

    pub(crate) fn teleport(&mut self, to: Place, in_ticks: u32) {
        if !self.is_in_a_grip() {
            self.teleport = Some((to, in_ticks));
        }
    }

    pub(crate) fn cancel_teleport_unless(&mut self, is_allowed: impl FnOnce(Vec2) -> bool) {
        self.teleport.take_if(|(to, _)| !is_allowed(to.metres()));
    }

    /// Puts her down there, dazed.
    pub(crate) fn carry_to(&mut self, to: Vec2, daze_s: f32) {
        self.pose.at = to;
        self.thrown = Vec2::ZERO;
        self.teleport = None;
        self.stun(daze_s);
    }

    /// Whether her next step is a teleport.
    pub fn is_about_to_teleport(&self) -> bool {
        matches!(self.teleport, Some((_, ..=1)))
    }

    /// Whether the two differ by no more than arithmetic on another machine might.
    pub fn is_close_to(&self, other: &Self) -> bool {
        let rest = |body: &Self| Self { pose: Pose::default(), stamina: 0.0, thrown: Vec2::ZERO, ..*body };
        self.pose.at.abs_diff_eq(other.pose.at, 0.005)
            && angle_between(self.pose.facing, other.pose.facing).abs() < 0.005
            && (self.stamina - other.stamina).abs() < 0.05
            && self.thrown.abs_diff_eq(other.thrown, 0.005)
            && rest(self) == rest(other)
    }

    /// Whether every number in it is finite.
    pub fn is_well_formed(&self) -> bool {
        self.pose.at.is_finite() && self.pose.facing.is_finite() && self.stamina.is_finite() && self.thrown.is_finite()
    }

    fn is_in_control(&self) -> bool {
        matches!(self.action, Action::Idle | Action::Drinking(_) | Action::Throwing(_))
    }

    fn turn(&mut self, intent: &Intent, rules: &Rules) {
        let Some(wanted) = intent.face.filter(|angle| angle.is_finite()) else { return };
        let turn = angle_between(self.pose.facing, wanted);
        let most = rules.turn_deg_per_s.to_radians() * TICK_S;
        self.pose.facing =
            angle_between(0.0, if turn.abs() <= most { wanted } else { self.pose.facing + most.copysign(turn) });
    }

    fn begin(&mut self, deed: Deed, around: Surroundings) -> Option<ActionEvent> {
        let rules = around.rules;
        match deed {
            Deed::Strike if self.can_strike(rules) => {
                self.stamina -= rules.blow_stamina;
                self.cooldown_ticks = ticks(rules.blow_cooldown_s);
                self.action = Action::Striking(ticks(rules.blow_wind_up_s));
                Some(ActionEvent::BlowBegins)
            }
            Deed::Drink => self.drink(self.inventory.find(Item::Potion)?, rules),
            Deed::Use { slot, .. } if self.inventory.get(slot) == Some(Item::Potion) => self.drink(slot, rules),
            Deed::Use { slot, distance_cm } if self.can_throw(rules) => {
                let item = self.inventory.take(slot)?;
                self.stamina -= rules.throw_stamina;
                self.action = Action::Throwing(ticks(rules.throw_s));
                Some(ActionEvent::Throws { item, distance_cm })
            }
            Deed::Drop { slot } => self.inventory.take(slot).map(ActionEvent::Drops),
            Deed::Door => around.door_in_reach(self.pose.at).map(ActionEvent::WorksDoor),
            Deed::Strike | Deed::Use { .. } => None,
        }
    }

    fn drink(&mut self, slot: u8, rules: &Rules) -> Option<ActionEvent> {
        self.inventory.take(slot)?;
        self.action = Action::Drinking(ticks(rules.drink_s));
        Some(ActionEvent::FirstSip)
    }

    fn continue_action(&mut self, rules: &Rules) -> Option<ActionEvent> {
        let (next, action_event) = match self.action {
            Action::Striking(left @ 2..) => (Action::Striking(left - 1), None),
            Action::Drinking(left @ 2..) => (Action::Drinking(left - 1), None),
            Action::Throwing(left @ 2..) => (Action::Throwing(left - 1), None),
            Action::Stunned(left @ 2..) => (Action::Stunned(left - 1), None),
            // The rules end a grip, with the round.
            Action::Gripping(left) => (Action::Gripping(left.saturating_sub(1)), None),
            Action::Held(left) => (Action::Held(left.saturating_sub(1)), None),
            Action::Striking(_) => (Action::Idle, Some(ActionEvent::BlowLands)),
            Action::Drinking(_) => {
                self.stamina = rules.max_stamina(self.cursed);
                (Action::Idle, Some(ActionEvent::LastSip))
            }
            Action::Throwing(_) | Action::Stunned(_) | Action::Tending | Action::Idle => (Action::Idle, None),
        };
        self.action = next;
        action_event
    }

    /// Picks her gait, pays for it, and returns this tick's movement.
    fn stride(&mut self, intent: &Intent, around: Surroundings) -> Vec2 {
        let rules = around.rules;
        let in_slime = around.is_slimy(self.pose.at);
        let may_run = !in_slime && matches!(self.action, Action::Idle | Action::Throwing(_));
        let free = self.is_in_control() && intent.heading.length().is_finite();
        let heading = if free { intent.heading.clamp_length_max(1.0) } else { Vec2::ZERO };
        let (gait, speed) = match intent.pace {
            _ if heading == Vec2::ZERO => (Gait::Still, 0.0),
            Pace::Sneak => (Gait::Sneak, rules.sneak_mps),
            Pace::Run if may_run => {
                let has_paid = self.pay_for_run(rules);
                if has_paid { (Gait::Run, self.run_speed(rules)) } else { (Gait::Walk, rules.walk_mps) }
            }
            Pace::Run | Pace::Walk => (Gait::Walk, rules.walk_mps),
        };
        self.gait = gait;
        heading * speed * TICK_S * if in_slime { rules.slime_speed_share } else { 1.0 }
    }

    fn follow_rune(&mut self) {
        self.teleport = match self.teleport {
            Some((to, left @ 2..)) => Some((to, left - 1)),
            Some((to, _)) => {
                self.pose.at = to.metres();
                self.thrown = Vec2::ZERO;
                None
            }
            None => None,
        };
    }

    fn pay_for_run(&mut self, rules: &Rules) -> bool {
        if self.scenting {
            return true;
        }
        let cost = rules.run_stamina_per_s * TICK_S;
        self.winded |= self.stamina < cost;
        if !self.winded {
            self.stamina -= cost;
        }
        !self.winded
    }

    fn run_speed(&self, rules: &Rules) -> f32 {
        let built = if self.cursed { 0.0 } else { self.run_ticks as f32 / ticks(rules.run_build_s).max(1) as f32 };
        rules.run_mps + (rules.top_run_mps - rules.run_mps) * built.min(1.0)
    }

    fn recover(&mut self, acted: bool, rules: &Rules) {
        let count = |so_far: u32, holds: bool, most: u32| if holds { so_far.saturating_add(1).min(most) } else { 0 };
        let still = self.gait == Gait::Still && self.action == Action::Idle && !acted;
        self.run_ticks = count(self.run_ticks, self.gait == Gait::Run, ticks(rules.run_build_s).max(1));
        self.still_ticks = count(self.still_ticks, still, ticks(rules.rest_after_s) + 1);
        self.crouch_ticks = count(self.crouch_ticks, self.crouching, ticks(rules.ring_grows_after_s) + 1);
        let per_s = match self.gait {
            Gait::Sneak | Gait::Walk => rules.walk_stamina_per_s,
            _ if self.is_resting(rules) => rules.rest_stamina_per_s,
            _ => 0.0,
        };
        let most = rules.max_stamina(self.cursed);
        self.stamina = (self.stamina + per_s * TICK_S).min(most);
        self.winded &= self.stamina < rules.second_wind_stamina.min(most);
    }
}
