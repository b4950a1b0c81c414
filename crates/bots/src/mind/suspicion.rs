//! Whom a bot takes for the Cursed One, from what she has seen and heard. She can be wrong.

use witch_sim::{
    Action, Gait, Impact, MAX_PLAYERS, Me, Notice, Phase, Phrase, Public, Rules, Said, Seat, SeatSet, Sighting, Speech,
    TICK_S, View, seconds,
};

use crate::{
    assumptions::{Habits, Temper, Wits},
    mind::{Company, Memory},
};

/// A run has not built up enough to tell anything until this long into it.
const RUN_UP_S: f32 = 1.0;
/// A hunch gives way to another only when she has had no cause for it for this long.
const HELD_S: f32 = 1.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Belief {
    /// Enough to run from her, and it fades.
    Hunch,
    /// Enough to strike her, for the rest of the round.
    Sure,
}

#[derive(Clone, Copy)]
pub(crate) struct Suspect {
    pub seat: Seat,
    pub belief: Belief,
    /// The ticks in which the bot first suspected this witch, and last had cause to.
    pub since: u32,
    renewed: u32,
}

/// How someone in sight has been moving.
#[derive(Clone, Copy, Default)]
struct Movement {
    /// The first and last ticks of the run that the bot is watching.
    run: (u32, u32),
    /// The sum and the count of the runner's speeds, one for each tick after the run-up.
    speeds: (f32, u32),
    /// How long she has been coming at the bot or at a companion.
    charging_s: f32,
}

/// What she has concluded since the last draw.
#[derive(Default)]
struct Evidence {
    suspect: Option<Suspect>,
    cleared: SeatSet,
    /// The tick in which she last heard "strike now".
    rallied: Option<u32>,
    /// She has traded blows as the Cursed One.
    unmasked: bool,
    /// The tick in which someone last named her.
    accused: Option<u32>,
    /// Those whose "not me" she has already taken once.
    excused: SeatSet,
    movement: [Movement; MAX_PLAYERS],
}

pub(crate) struct Suspicion {
    wits: Wits,
    habits: Habits,
    hunch_s: f32,
    now: u32,
    evidence: Evidence,
    /// The witches whom she knows to have been cursed since the pool was last full, herself included.
    was_cursed: SeatSet,
    has_had_turn: bool,
    joined_late: bool,
    /// The public state in her last view.
    clock: Option<Public>,
    /// Whom she knows the last curse to have been on.
    last_cursed: Option<Seat>,
}

impl Suspicion {
    pub fn new(wits: Wits, temper: Temper, habits: Habits) -> Self {
        Self {
            wits,
            habits,
            hunch_s: temper.hunch_s,
            now: 0,
            evidence: Evidence::default(),
            was_cursed: SeatSet::default(),
            has_had_turn: false,
            joined_late: false,
            clock: None,
            last_cursed: None,
        }
    }

    pub fn suspect(&self) -> Option<Suspect> {
        self.evidence.suspect
    }

    /// Her suspect, once she has had time to react.
    pub fn believed(&self, memory: &Memory) -> Option<Suspect> {
        self.suspect().filter(|suspect| memory.has_reacted_to(suspect.since))
    }

    pub fn sure_of(&self) -> Option<Seat> {
        self.evidence.suspect.filter(|suspect| suspect.belief == Belief::Sure).map(|suspect| suspect.seat)
    }

    pub fn is_cleared(&self, seat: Seat) -> bool {
        self.evidence.cleared.contains(seat)
    }

    /// Whether she herself was cursed in a round before this one.
    pub fn has_had_turn(&self) -> bool {
        self.has_had_turn
    }

    pub fn rallied(&self) -> Option<u32> {
        self.evidence.rallied
    }

    pub fn accused(&self) -> Option<u32> {
        self.evidence.accused
    }

    pub fn is_unmasked(&self) -> bool {
        self.evidence.unmasked
    }

    pub fn observe(&mut self, view: &View, me: &Me, memory: &Memory, company: &Company, rules: &Rules) {
        self.now = memory.now;
        let last = self.clock.replace(view.public);
        // One who takes over a seat does not know whether it has had its turn.
        self.joined_late |= last.is_none() && view.public.round > 1;
        let has_ended = |last: &Public| last.round != view.public.round;
        for notice in &view.notices {
            match *notice {
                Notice::Out { seat, .. } => {
                    self.evidence.suspect.take_if(|suspect| suspect.seat == seat);
                    if let Some(last) = last.filter(has_ended) {
                        self.close_round(me.seat, last.ticks_left <= 1);
                    }
                }
                Notice::CurseFell { on_you } => self.open_round(me.seat, on_you),
                Notice::Blow { striker, target, impact } => self.weigh_blow(me, striker, target, impact, rules),
                Notice::Said(ref said) if said.speaker != Some(me.seat) => self.handle_speech(me.seat, said),
                _ => {}
            }
        }
        if view.public.phase != Phase::Survival {
            self.evidence.suspect = None;
            return;
        }
        for witch in view.witches.iter().filter(|witch| witch.seat.index() < MAX_PLAYERS) {
            if matches!(witch.action, Action::Held(_)) {
                self.accuse(Some(witch.seat), Belief::Sure);
            }
            self.time_run(witch, memory, rules);
            self.watch_approach(witch, me, memory, company);
            // She was struck by someone unseen, and has turned round.
            let is_at_hand = witch.pose.at.distance(me.body.pose.at) < 2.0 * rules.blow_reach_m;
            if me.bleed_ticks.is_some() && self.sure_of().is_none() && is_at_hand {
                self.accuse(Some(witch.seat), Belief::Sure);
            }
        }
        let is_stale = |suspect: &mut Suspect| seconds(self.now - suspect.renewed) > self.wits.memory_s;
        self.evidence.suspect.take_if(|suspect| suspect.belief == Belief::Hunch && is_stale(suspect));

        let others = view.public.alive.iter().filter(|&seat| seat != me.seat);
        let is_pair = view.public.alive.count() == 2;
        let possible: SeatSet = others.filter(|&seat| is_pair || !self.is_cleared(seat)).collect();
        if possible.count() == 1 && !me.body.cursed {
            self.accuse(possible.iter().next(), Belief::Sure);
        }
    }

    /// One whom she was sure of and who outlives the round has had her turn, unless the clock showed it to be another.
    fn close_round(&mut self, me: Seat, by_the_clock: bool) {
        self.has_had_turn = self.was_cursed.contains(me);
        self.last_cursed = self.sure_of().filter(|_| !by_the_clock);
        if let Some(seat) = self.last_cursed {
            self.was_cursed.insert(seat);
        }
    }

    /// Nobody is cursed twice running, nor again while the bot herself has yet to be. After her own turn
    /// she cannot tell when the pool refills.
    fn open_round(&mut self, me: Seat, on_her: bool) {
        let last: SeatSet = self.last_cursed.take().into_iter().collect();
        if self.was_cursed.contains(me) || self.joined_late {
            let own = Some(me).filter(|&me| self.was_cursed.contains(me));
            self.was_cursed = last.iter().chain(own).collect();
        }
        self.evidence = Evidence { cleared: self.was_cursed, ..Evidence::default() };
        if on_her {
            self.was_cursed.insert(me);
        }
    }

    fn weigh_blow(&mut self, me: &Me, striker: Option<Seat>, target: Option<Seat>, impact: Impact, rules: &Rules) {
        let own = Some(me.seat);
        let suspect = self.evidence.suspect.map(|suspect| suspect.seat);
        let is_involved = striker == own || target == own;
        let other = if striker == own { target } else { striker };
        match impact {
            Impact::Wound | Impact::Parry if is_involved && me.body.cursed => self.evidence.unmasked = true,
            // Where anyone can wound anyone, only bleeding proves anything.
            Impact::Wound if rules.friendly_fire && me.bleed_ticks.is_none() => {
                self.accuse(if is_involved { other } else { striker }, Belief::Hunch)
            }
            Impact::Wound if is_involved => self.accuse(other, Belief::Sure),
            // One of the two is cursed, and with nothing else to go by it is the one who struck.
            Impact::Wound if target.is_some() && target == suspect => self.accuse(target, Belief::Sure),
            Impact::Wound if striker.is_some_and(|seat| self.is_cleared(seat)) => self.accuse(target, Belief::Sure),
            Impact::Wound if self.evidence.suspect.is_none_or(|suspect| suspect.belief == Belief::Hunch) => {
                self.accuse(striker, Belief::Sure)
            }
            Impact::Parry if suspect.is_some() && [striker, target].contains(&suspect) => {
                self.accuse(suspect, Belief::Sure)
            }
            Impact::Parry if is_involved => self.accuse(other, Belief::Hunch),
            Impact::Rock if target == own => self.accuse(striker, Belief::Hunch),
            Impact::Backlash => {
                for seat in striker.into_iter().chain(target) {
                    self.clear(seat);
                }
            }
            Impact::Wound | Impact::Parry | Impact::Shove | Impact::Rock => {}
        }
    }

    /// Another's word is worth a hunch, and one who accuses her is wrong or lying.
    fn handle_speech(&mut self, me: Seat, said: &Said) {
        let (Speech::Phrase(phrase), Some(_)) = (&said.speech, said.at) else { return };
        if said.speaker.is_some() && said.speaker == self.sure_of() {
            return;
        }
        match phrase {
            Phrase::StrikeNow => self.evidence.rallied = Some(self.now),
            Phrase::ItsHer => {
                if said.about == Some(me) {
                    self.evidence.accused = Some(self.now);
                }
                self.evidence.suspect.take_if(|suspect| {
                    suspect.belief == Belief::Hunch && said.about.is_some_and(|it| it != suspect.seat)
                });
                self.accuse(if said.about == Some(me) { said.speaker } else { said.about }, Belief::Hunch)
            }
            // Word against word undoes a hunch, once.
            Phrase::NotMe => {
                if let Some(speaker) = said.speaker
                    && self.evidence.excused.insert(speaker)
                {
                    self.evidence.suspect.take_if(|suspect| suspect.seat == speaker);
                }
            }
            Phrase::FollowMe | Phrase::WatchMyBack => {}
        }
    }

    /// An innocent's run builds up, and the Cursed One's does not.
    fn time_run(&mut self, witch: &Sighting, memory: &Memory, rules: &Rules) {
        let now = self.now;
        let movement = &mut self.evidence.movement[witch.seat.index()];
        let Some((_, velocity)) = memory.extrapolate(witch.seat, 0.0).filter(|_| witch.gait == Gait::Run) else {
            return;
        };
        if movement.run.1 + 1 != now {
            movement.run.0 = now;
            movement.speeds = (0.0, 0);
        }
        movement.run.1 = now;
        let watched_s = seconds(now - movement.run.0);
        if watched_s < RUN_UP_S {
            return;
        }
        movement.speeds = (movement.speeds.0 + velocity.length(), movement.speeds.1 + 1);
        // The least that an innocent would have gained, on average over that time.
        let gain = (rules.top_run_mps - rules.run_mps) * (watched_s / 2.0 / rules.run_build_s.max(TICK_S)).min(0.5);
        if watched_s < self.wits.tell_s || gain < 0.1 {
            return;
        }
        // From 0 at the Cursed One's speed to 1 at that. Under 0, something was in her way.
        match (movement.speeds.0 / movement.speeds.1 as f32 - rules.run_mps) / gain {
            -0.2..0.2 if !self.is_cleared(witch.seat) => self.accuse(Some(witch.seat), Belief::Sure),
            0.7.. => self.clear(witch.seat),
            _ => {}
        }
    }

    fn watch_approach(&mut self, witch: &Sighting, me: &Me, memory: &Memory, company: &Company) {
        let is_coming = |at, within_m| witch.pose.at.distance(at) < within_m && memory.is_approaching(witch, at);
        let is_companion = company.companions.contains(witch.seat);
        let mut others = company.companions.iter().filter(|&seat| seat != witch.seat);
        let weight = match witch.gait {
            Gait::Run if is_coming(me.body.pose.at, self.habits.charge_m) => 1.0,
            Gait::Run
                if others.any(|seat| {
                    memory.glimpse(seat, 1.0).is_some_and(|at| is_coming(at.pose.at, self.habits.charge_m))
                }) =>
            {
                1.0
            }
            Gait::Run if !is_companion && self.evidence.suspect.is_none_or(|suspect| suspect.seat == witch.seat) => {
                self.habits.haste_weight
            }
            Gait::Walk | Gait::Sneak if !is_companion && is_coming(me.body.pose.at, self.habits.creep_m) => {
                self.habits.creep_weight
            }
            _ => -self.habits.calming,
        };
        let charging_s = &mut self.evidence.movement[witch.seat.index()].charging_s;
        *charging_s = (*charging_s + weight * TICK_S).clamp(0.0, 2.0 * self.hunch_s);
        if weight > 0.0 && *charging_s >= self.hunch_s {
            self.accuse(Some(witch.seat), Belief::Hunch);
        }
    }

    fn clear(&mut self, seat: Seat) {
        self.evidence.cleared.insert(seat);
        self.evidence.suspect.take_if(|suspect| suspect.seat == seat);
    }

    /// A hunch does not outweigh what she is sure of.
    fn accuse(&mut self, seat: Option<Seat>, belief: Belief) {
        let Some(seat) = seat.filter(|&seat| belief == Belief::Sure || !self.is_cleared(seat)) else { return };
        self.evidence.cleared.remove(seat);
        self.was_cursed.remove(seat);
        let new = Suspect { seat, belief, since: self.now, renewed: self.now };
        self.evidence.suspect = Some(match self.evidence.suspect {
            Some(old) if old.seat == seat => Suspect { belief: old.belief.max(belief), since: old.since, ..new },
            Some(old) if old.belief > belief => old,
            // Or two who both run at her would each put the other out of her mind.
            Some(old) if belief == Belief::Hunch && seconds(self.now - old.renewed) < HELD_S => old,
            _ => new,
        });
    }
}
