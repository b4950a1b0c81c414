//! What a bot remembers of her views, and what she concludes from them.

use glam::Vec2;
use witch_map::Map;
use witch_sim::{Impact, MAX_PLAYERS, Margin, Me, Notice, Phase, Rules, Seat, SeatSet, Sighting, View, seconds};

pub(crate) struct Memory {
    /// How many ticks she has played.
    pub now: u32,
    glimpses: [Option<Glimpse>; MAX_PLAYERS],
    /// Whom she takes for the Cursed One, and since which tick.
    pub suspect: Option<(Seat, u32)>,
    /// Those shown by a backlash to be innocent in this round.
    pub cleared: SeatSet,
    /// The tick in which her bleeding began.
    pub bleeding_since: Option<u32>,
    pub potions: Vec<Vec2>,
    /// For each of the map's potion points, the tick in which she last looked at it.
    pub surveyed: Vec<Option<u32>>,
}

/// The last time that she saw someone.
#[derive(Clone, Copy)]
pub(crate) struct Glimpse {
    pub witch: Sighting,
    tick: u32,
}

impl Memory {
    pub fn new(map: &Map) -> Self {
        Self {
            now: 0,
            glimpses: [None; MAX_PLAYERS],
            suspect: None,
            cleared: SeatSet::default(),
            bleeding_since: None,
            potions: Vec::new(),
            surveyed: vec![None; map.contents().potion_points.len()],
        }
    }

    pub fn seconds_since(&self, tick: u32) -> f32 {
        seconds(self.now - tick)
    }

    /// Someone as she last saw her, if that was no longer ago than `within_s`.
    pub fn glimpse(&self, seat: Seat, within_s: f32) -> Option<Sighting> {
        let glimpse = (*self.glimpses.get(seat.index())?)?;
        (self.seconds_since(glimpse.tick) <= within_s).then_some(glimpse.witch)
    }

    pub fn glimpses(&self, within_s: f32) -> impl Iterator<Item = Sighting> {
        Seat::all(MAX_PLAYERS).filter_map(move |seat| self.glimpse(seat, within_s))
    }

    pub fn forget(&mut self, seat: Seat) {
        if let Some(glimpse) = self.glimpses.get_mut(seat.index()) {
            *glimpse = None;
        }
    }

    pub fn observe(&mut self, view: &View, me: &Me) {
        self.now += 1;
        for &witch in &view.witches {
            if let Some(glimpse) = self.glimpses.get_mut(witch.seat.index()) {
                *glimpse = Some(Glimpse { witch, tick: self.now });
            }
        }
        self.bleeding_since = me.bleed_ticks.map(|_| self.bleeding_since.unwrap_or(self.now));
        for notice in &view.notices {
            match *notice {
                Notice::Out { seat, .. } => self.forget(seat),
                Notice::Blow { striker, target, impact } => self.weigh_blow(me.seat, striker, target, impact),
                Notice::CurseFell { .. } | Notice::Recap(_) => {}
            }
        }
        if view.public.phase != Phase::Survival || me.body.cursed {
            (self.suspect, self.cleared) = (None, SeatSet::default());
        } else if view.public.alive.count() == 2 {
            self.accuse(view.public.alive.iter().find(|&seat| seat != me.seat));
        }
    }

    fn weigh_blow(&mut self, me: Seat, striker: Option<Seat>, target: Option<Seat>, impact: Impact) {
        match impact {
            Impact::Wound if striker == Some(me) => self.accuse(target),
            Impact::Wound if target == Some(me) => self.accuse(striker),
            // One of the two is cursed, and it is usually the one who struck first.
            Impact::Wound if self.suspect.is_none() => self.accuse(striker),
            Impact::Parry if target == Some(me) && self.suspect.is_none() => self.accuse(striker),
            Impact::Backlash => {
                striker.into_iter().chain(target).for_each(|seat| self.cleared.insert(seat));
                self.suspect = self.suspect.filter(|&(seat, _)| !self.cleared.contains(seat));
            }
            Impact::Wound | Impact::Parry | Impact::Shove => {}
        }
    }

    fn accuse(&mut self, seat: Option<Seat>) {
        if let Some(seat) = seat.filter(|&seat| self.suspect.is_none_or(|(suspect, _)| suspect != seat)) {
            self.suspect = Some((seat, self.now));
        }
    }

    /// Brings what she knows of potions up to date with what is in sight.
    pub fn survey(&mut self, view: &View, me: &Me, map: &Map, rules: &Rules) {
        let eye = me.body.pose;
        let in_sight = |point| Margin::NONE.sees(eye, point, map, rules);
        self.potions.retain(|&potion| !in_sight(potion) && !view.potions.contains(&potion));
        self.potions.extend(&view.potions);
        for (&point, surveyed) in map.contents().potion_points.iter().zip(&mut self.surveyed) {
            if in_sight(point) {
                *surveyed = Some(self.now);
            }
        }
    }

    pub fn nearest_potion(&self, from: Vec2) -> Option<Vec2> {
        self.potions.iter().copied().min_by(|a, b| from.distance_squared(*a).total_cmp(&from.distance_squared(*b)))
    }
}
