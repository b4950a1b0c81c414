//! What a bot remembers of her views, and what she concludes from them.

use glam::Vec2;
use witch_map::Map;
use witch_sim::{
    Impact, Item, Loot, MAX_PLAYERS, Margin, Me, Notice, Phase, Phrase, Rules, Said, Seat, SeatSet, Sight, Sighting,
    Speech, View, seconds,
};

/// A voice from this near to someone who then comes into sight was hers.
const VOICE_M: f32 = 3.0;
/// She does not try again for an item that she could not get to for this long.
const OUT_OF_REACH_S: f32 = 60.0;
/// Anything faster is a teleport.
const MAX_MPS: f32 = 20.0;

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
    /// The last who said "follow me".
    pub call: Option<Call>,
    /// The tick in which she last heard "strike now".
    pub rallied: Option<u32>,
    items: Vec<Loot>,
    /// Places that she found no way to, and when.
    out_of_reach: Vec<(Vec2, u32)>,
    /// For each of the map's hiding spots, the tick in which she last felt about in it.
    pub searched: Vec<Option<u32>>,
    /// For each of the map's potion points, the tick in which she last looked at it.
    pub surveyed: Vec<Option<u32>>,
}

/// The last time that she saw someone.
#[derive(Clone, Copy)]
pub(crate) struct Glimpse {
    pub witch: Sighting,
    tick: u32,
    /// Known once she has seen her in two ticks running.
    velocity: Option<Vec2>,
}

#[derive(Clone, Copy)]
pub(crate) struct Call {
    pub caller: Option<Seat>,
    pub at: Vec2,
    pub tick: u32,
}

impl Memory {
    pub fn new(map: &Map) -> Self {
        Self {
            now: 0,
            glimpses: [None; MAX_PLAYERS],
            suspect: None,
            cleared: SeatSet::default(),
            bleeding_since: None,
            call: None,
            rallied: None,
            items: Vec::new(),
            out_of_reach: Vec::new(),
            searched: vec![None; map.contents().hiding_spots.len()],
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

    /// Where someone should be by now and her velocity, if she was seen no longer ago than `within_s`.
    pub fn reckon(&self, seat: Seat, within_s: f32) -> Option<(Vec2, Vec2)> {
        let glimpse = (*self.glimpses.get(seat.index())?)?;
        let (ago_s, velocity) = (self.seconds_since(glimpse.tick), glimpse.velocity?);
        (ago_s <= within_s).then_some((glimpse.witch.pose.at + velocity * ago_s, velocity))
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
                // Over a network two ticks can share a view, so her speed is taken over several.
                let velocity = glimpse.filter(|last| self.now - last.tick == 1).map(|last| {
                    let latest = ((witch.pose.at - last.witch.pose.at) / seconds(1)).clamp_length_max(MAX_MPS);
                    last.velocity.map_or(latest, |before| before.lerp(latest, 0.3))
                });
                *glimpse = Some(Glimpse { witch, tick: self.now, velocity });
            }
            if let Some(call) =
                self.call.as_mut().filter(|call| call.caller.is_none() && call.at.distance(witch.pose.at) < VOICE_M)
            {
                call.caller = Some(witch.seat);
            }
        }
        self.bleeding_since = me.bleed_ticks.map(|_| self.bleeding_since.unwrap_or(self.now));
        for notice in &view.notices {
            match *notice {
                Notice::Out { seat, .. } => {
                    self.forget(seat);
                    self.suspect.take_if(|(suspect, _)| *suspect == seat);
                }
                Notice::CurseFell { .. } => (self.suspect, self.cleared) = (None, SeatSet::default()),
                Notice::Blow { striker, target, impact } => self.weigh_blow(me.seat, striker, target, impact),
                Notice::Said(ref said) if said.speaker != Some(me.seat) => self.heed(me.seat, said),
                _ => {}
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
                striker.into_iter().chain(target).for_each(|seat| _ = self.cleared.insert(seat));
                self.suspect = self.suspect.filter(|&(seat, _)| !self.cleared.contains(seat));
            }
            Impact::Rock if target == Some(me) && self.suspect.is_none() => {
                self.accuse(striker.filter(|&seat| !self.cleared.contains(seat)))
            }
            Impact::Wound | Impact::Parry | Impact::Shove | Impact::Rock => {}
        }
    }

    /// She takes another's word when she knows no better, and knows that one who accuses her is wrong or lying.
    fn heed(&mut self, me: Seat, said: &Said) {
        let (Speech::Phrase(phrase), Some(at)) = (&said.speech, said.at) else { return };
        let is_trusted = said.speaker.is_none() || said.speaker != self.suspect.map(|(seat, _)| seat);
        match phrase {
            Phrase::FollowMe if is_trusted => {
                self.call = Some(Call { caller: said.speaker, at: at.metres(), tick: self.now })
            }
            Phrase::StrikeNow if is_trusted => self.rallied = Some(self.now),
            Phrase::ItsHer if self.suspect.is_none() => {
                let accused = if said.about == Some(me) { said.speaker } else { said.about };
                self.accuse(accused.filter(|&seat| !self.cleared.contains(seat)));
            }
            _ => {}
        }
    }

    fn accuse(&mut self, seat: Option<Seat>) {
        if let Some(seat) = seat.filter(|&seat| self.suspect.is_none_or(|(suspect, _)| suspect != seat)) {
            self.suspect = Some((seat, self.now));
        }
    }

    /// Brings what she knows of items up to date with what is in sight.
    pub fn survey(&mut self, view: &View, me: &Me, map: &Map, rules: &Rules) {
        let sight = Sight::new(&me.body, Margin::NONE, view.surroundings(map, rules));
        let in_sight = |point| sight.sees(point);
        self.items.retain(|loot| !in_sight(loot.at.metres()) && view.items.iter().all(|seen| seen.at != loot.at));
        self.items.extend(&view.items);
        self.out_of_reach.retain(|&(_, tick)| seconds(self.now - tick) < OUT_OF_REACH_S);
        self.items.retain(|loot| self.out_of_reach.iter().all(|&(at, _)| at != loot.at.metres()));
        for (&point, surveyed) in map.contents().potion_points.iter().zip(&mut self.surveyed) {
            if in_sight(point) {
                *surveyed = Some(self.now);
            }
        }
    }

    pub fn give_up(&mut self, place: Vec2) {
        self.out_of_reach.push((place, self.now));
    }

    pub fn nearest_item(&self, from: Vec2, is_wanted: impl Fn(Item) -> bool) -> Option<Vec2> {
        self.items
            .iter()
            .filter(|loot| is_wanted(loot.item))
            .map(|loot| loot.at.metres())
            .min_by(|a, b| from.distance_squared(*a).total_cmp(&from.distance_squared(*b)))
    }
}
