//! A run of the duel, shown one blow at a time. A turn is settled at once, and what is shown catches up.

use std::collections::VecDeque;

use bevy::prelude::*;
use witch_career::Duelled;
use witch_duel::{BigNumber, Fight, Run, RunPhase, Side, Strike};

const STRIKE_S: f32 = 0.55;
/// How far through a strike it lands.
pub(crate) const LANDS_AT: f32 = 0.45;
/// A press that was meant for one more attack must not take the result away.
const RESULT_S: f32 = 0.5;
/// She counts as duelling for this long after each press.
const ATTENTION_S: f32 = 8.0;
const HANDS_S: f32 = 4.0;

#[derive(Resource)]
pub(crate) struct Duel {
    run: Run,
    /// The card that she is on.
    pub is_on_right: bool,
    /// Those not yet shown in full, and how far through the first it is, from 0 to 1.
    strikes: VecDeque<Strike>,
    progress: f32,
    /// By side, in the other's attacks: as the fight began, and as it is shown.
    pub full_health: [f64; 2],
    pub health: [f64; 2],
    /// As it is shown.
    pub score: BigNumber,
    pub log: Vec<Line>,
    /// Once the last blow has been shown, and for how long since.
    pub result: Option<(Duelled, f32)>,
    attended_s: f32,
    attention_left_s: f32,
    events: Vec<DuelEvent>,
}

pub(crate) struct Line {
    pub turn: u32,
    pub strike: Strike,
}

pub(super) enum DuelEvent {
    Chose,
    Struck(Strike),
    Ended(Duelled),
}

impl Duel {
    pub(super) fn new(seed: u64) -> Self {
        let run = Run::new(seed);
        let (is_on_right, strikes, progress, full_health, health, log, result) = default();
        let (attended_s, attention_left_s, events) = default();
        let score = run.score();
        Self {
            run,
            is_on_right,
            strikes,
            progress,
            full_health,
            health,
            score,
            log,
            result,
            attended_s,
            attention_left_s,
            events,
        }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    /// The strike that is being shown, and how far through it is.
    pub fn striking(&self) -> Option<(Strike, f32)> {
        self.strikes.front().map(|&strike| (strike, self.progress))
    }

    /// Whether her next press is likely to be meant for the duel.
    pub fn is_being_played(&self) -> bool {
        self.attention_left_s > ATTENTION_S - HANDS_S
    }

    /// What one attack by that side is worth.
    pub fn attack_of(&self, side: Side) -> BigNumber {
        if side == Side::Player { self.run.level().attack() } else { self.run.level().enemy_attack() }
    }

    pub fn point_at(&mut self, right: bool) {
        self.is_on_right = right;
    }

    pub fn take(&mut self, right: bool) {
        if matches!(self.run.phase(), RunPhase::Choosing(_)) {
            self.run.choose(right);
            self.full_health = self.run.fight().map_or_else(default, healths);
            (self.health, self.attention_left_s) = (self.full_health, ATTENTION_S);
            self.events.push(DuelEvent::Chose);
        }
    }

    /// Takes the card that she is on, attacks, or goes on from the result. It cuts short what is being shown.
    pub fn proceed(&mut self) {
        self.attention_left_s = ATTENTION_S;
        while !self.strikes.is_empty() {
            self.show(1.0);
        }
        match (self.run.phase(), self.result) {
            (RunPhase::Choosing(_), _) => self.take(self.is_on_right),
            (_, None) => self.strikes = self.run.attack().into(),
            (_, Some((_, shown_s))) if shown_s < RESULT_S => {}
            (_, Some(_)) => {
                self.run.proceed();
                (self.result, self.log, self.is_on_right, self.score) = (None, Vec::new(), false, self.run.score());
            }
        }
    }

    /// Returns how much of that time she spent on the duel.
    pub(super) fn advance(&mut self, delta_s: f32, is_up: bool) -> f32 {
        let attended_s = if is_up { delta_s.min(self.attention_left_s) } else { 0.0 };
        self.attention_left_s = (self.attention_left_s - delta_s).max(0.0);
        self.attended_s += attended_s;
        self.result.iter_mut().for_each(|(_, shown_s)| *shown_s += delta_s);
        self.show(delta_s / STRIKE_S);
        attended_s
    }

    pub(super) fn take_events(&mut self) -> Vec<DuelEvent> {
        std::mem::take(&mut self.events)
    }

    /// Moves the first strike on by a share of it.
    fn show(&mut self, share: f32) {
        let (Some(&strike), Some(fight)) = (self.strikes.front(), self.run.fight()) else { return };
        let before = self.progress;
        self.progress += share;
        if before < LANDS_AT && self.progress >= LANDS_AT {
            // Each side is struck at most once in a turn.
            let struck = 1 - strike.by as usize;
            self.health[struck] = healths(fight)[struck];
            self.log.push(Line { turn: fight.turns(), strike });
            self.events.push(DuelEvent::Struck(strike));
        }
        if self.progress < 1.0 {
            return;
        }
        self.progress = 0.0;
        self.strikes.pop_front();
        if let Some(winner) = fight.winner().filter(|_| self.strikes.is_empty()) {
            let won = (winner == Side::Player).then(|| (self.run.level(), self.run.score()));
            let fight = Duelled { seconds: std::mem::take(&mut self.attended_s).into(), won };
            (self.result, self.score) = (Some((fight, 0.0)), self.run.score());
            self.events.push(DuelEvent::Ended(fight));
        }
    }
}

fn healths(fight: &Fight) -> [f64; 2] {
    [Side::Player, Side::Enemy].map(|side| fight.health(side))
}
