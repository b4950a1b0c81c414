//! A run of the duel, shown one blow at a time. A turn is settled at once, and what is shown catches up.

use std::collections::VecDeque;

use bevy::prelude::*;
use witch_career::Duelled;
use witch_duel::{BigNumber, Fight, Run, RunPhase, Side, Strike};

const STRIKE_S: f32 = 0.55;
/// The share of a strike's animation at which the blow lands.
pub(crate) const LANDS_AT: f32 = 0.45;
/// A press that was meant for one more attack must not take the result away.
const RESULT_S: f32 = 0.5;
/// The player counts as duelling for this long after each press.
const ACTIVE_S: f32 = 8.0;
/// For this long after a press, the next is likely to be meant for the duel too.
const RECENT_PRESS_S: f32 = 4.0;

#[derive(Resource)]
pub(crate) struct Duel {
    run: Run,
    /// Whether the right card is highlighted, and not the left.
    pub is_on_right: bool,
    /// The strikes not yet shown in full, and how far through the first it is, from 0 to 1.
    strikes: VecDeque<Strike>,
    progress: f32,
    /// Each side's health, counted in the other's attacks: as the fight began, and as it is shown.
    pub full_health: [f64; 2],
    pub health: [f64; 2],
    /// The score on screen, which lags the run's until the last blow has been shown.
    pub score: BigNumber,
    pub log: Vec<LogLine>,
    /// The fight's result once the last blow has been shown, and the seconds since.
    pub result: Option<(Duelled, f32)>,
    active_s: f32,
    active_left_s: f32,
    events: Vec<DuelEvent>,
}

pub(crate) struct LogLine {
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
        let score = run.score();
        Self {
            run,
            is_on_right: false,
            strikes: VecDeque::new(),
            progress: 0.0,
            full_health: [0.0; 2],
            health: [0.0; 2],
            score,
            log: Vec::new(),
            result: None,
            active_s: 0.0,
            active_left_s: 0.0,
            events: Vec::new(),
        }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    /// The strike that is being shown, and how far through it is.
    pub fn striking(&self) -> Option<(Strike, f32)> {
        self.strikes.front().map(|&strike| (strike, self.progress))
    }

    /// Whether the player's next press is likely to be meant for the duel.
    pub fn is_being_played(&self) -> bool {
        self.active_left_s > ACTIVE_S - RECENT_PRESS_S
    }

    /// What one attack by that side is worth.
    pub fn attack_of(&self, side: Side) -> BigNumber {
        if side == Side::Player { self.run.level().attack() } else { self.run.level().enemy_attack() }
    }

    pub fn point_at(&mut self, right: bool) {
        self.is_on_right = right;
    }

    pub fn choose_card(&mut self, right: bool) {
        if matches!(self.run.phase(), RunPhase::Choosing(_)) {
            self.run.choose(right);
            self.full_health = self.run.fight().map_or_else(default, healths);
            self.health = self.full_health;
            self.active_left_s = ACTIVE_S;
            self.events.push(DuelEvent::Chose);
        }
    }

    /// Takes the highlighted card, attacks, or goes on from the result. Cuts short what is being shown.
    pub fn proceed(&mut self) {
        self.active_left_s = ACTIVE_S;
        while !self.strikes.is_empty() {
            self.advance_strike(1.0);
        }
        match (self.run.phase(), self.result) {
            (RunPhase::Choosing(_), _) => self.choose_card(self.is_on_right),
            (_, None) => self.strikes = self.run.attack().into(),
            (_, Some((_, shown_s))) if shown_s < RESULT_S => {}
            (_, Some(_)) => {
                self.run.proceed();
                self.result = None;
                self.log = Vec::new();
                self.is_on_right = false;
                self.score = self.run.score();
            }
        }
    }

    /// Returns how much of that time the player spent on the duel.
    pub(super) fn advance(&mut self, delta_s: f32, is_open: bool) -> f32 {
        let active_s = if is_open { delta_s.min(self.active_left_s) } else { 0.0 };
        self.active_left_s = (self.active_left_s - delta_s).max(0.0);
        self.active_s += active_s;
        if let Some((_, shown_s)) = &mut self.result {
            *shown_s += delta_s;
        }
        self.advance_strike(delta_s / STRIKE_S);
        active_s
    }

    pub(super) fn take_events(&mut self) -> Vec<DuelEvent> {
        std::mem::take(&mut self.events)
    }

    /// Moves the first strike on by a share of it.
    fn advance_strike(&mut self, share: f32) {
        let (Some(&strike), Some(fight)) = (self.strikes.front(), self.run.fight()) else { return };
        let before = self.progress;
        self.progress += share;
        if before < LANDS_AT && self.progress >= LANDS_AT {
            // Each side is struck at most once in a turn.
            let struck = 1 - strike.by as usize;
            self.health[struck] = healths(fight)[struck];
            self.log.push(LogLine { turn: fight.turns(), strike });
            self.events.push(DuelEvent::Struck(strike));
        }
        if self.progress < 1.0 {
            return;
        }
        self.progress = 0.0;
        self.strikes.pop_front();
        if let Some(winner) = fight.winner().filter(|_| self.strikes.is_empty()) {
            let won = (winner == Side::Player).then(|| (self.run.level(), self.run.score()));
            let fight = Duelled { seconds: std::mem::take(&mut self.active_s).into(), won };
            self.result = Some((fight, 0.0));
            self.score = self.run.score();
            self.events.push(DuelEvent::Ended(fight));
        }
    }
}

fn healths(fight: &Fight) -> [f64; 2] {
    [Side::Player, Side::Enemy].map(|side| fight.health(side))
}
