//! The footprints on the map, and which of them each player has found.
//!
//! There are thousands, so a view does not list them: it says which its witch has newly seen, and which
//! of those she has seen are gone.

use std::collections::{BTreeMap, VecDeque};

use bevy_ecs::prelude::*;
use glam::Vec2;

use crate::{Footprint, MAX_PLAYERS, Notice, Place, Rules, Seat, SeatSet, Sight, ticks};

const BUCKET_M: f32 = 6.0;
/// Keeps a notice within a packet.
const PRINTS_PER_NOTICE: usize = 64;

#[derive(Clone, Copy)]
struct Print {
    at: Place,
    heading: u8,
    owner: Seat,
    made: u32,
    known_to: SeatSet,
    /// The owner has made too many prints since. Witches who know of this one learn that only by looking, or they
    /// would learn from afar that the owner is walking.
    faded: bool,
}

impl Print {
    fn as_found(&self, finder: Option<Seat>, tick: u32, rules: &Rules) -> Footprint {
        let fresh = tick - self.made <= ticks(rules.fresh_footprint_s);
        Footprint { at: self.at, heading: self.heading, fresh, own: finder == Some(self.owner) }
    }
}

#[derive(Default, Clone)]
struct TrackUpdate {
    found: Vec<Footprint>,
    gone: Vec<Place>,
}

impl TrackUpdate {
    fn into_notices(mut self) -> Vec<Notice> {
        self.found.sort_unstable();
        self.gone.sort_unstable();
        let gone =
            self.gone.chunks(PRINTS_PER_NOTICE).map(|gone| Notice::Tracks { found: Vec::new(), gone: gone.into() });
        let found =
            self.found.chunks(PRINTS_PER_NOTICE).map(|found| Notice::Tracks { found: found.into(), gone: Vec::new() });
        gone.chain(found).collect()
    }
}

#[derive(Resource, Default)]
pub(crate) struct Tracks {
    buckets: BTreeMap<[i32; 2], Vec<Print>>,
    /// By seat: where and when she made each print that is still there, oldest first.
    trails: [VecDeque<(Place, u32)>; MAX_PLAYERS],
    /// By seat: what she found or missed in this tick.
    updates: [TrackUpdate; MAX_PLAYERS],
    /// All that changed in this tick.
    changes: TrackUpdate,
}

fn bucket_of(point: Vec2) -> [i32; 2] {
    (point / BUCKET_M).floor().as_ivec2().into()
}

impl Tracks {
    pub fn begin_tick(&mut self) {
        for updates in self.updates.iter_mut().chain([&mut self.changes]) {
            updates.found.clear();
            updates.gone.clear();
        }
    }

    pub fn make(&mut self, owner: Seat, at: Place, direction: Vec2, tick: u32, rules: &Rules) {
        let heading = (direction.to_angle() / std::f32::consts::TAU * 256.0).round() as i32 as u8;
        let print = Print { at, heading, owner, made: tick, known_to: [owner].into_iter().collect(), faded: false };
        self.updates[owner.index()].found.push(print.as_found(Some(owner), tick, rules));
        self.changes.found.push(print.as_found(None, tick, rules));
        self.buckets.entry(bucket_of(at.metres())).or_default().push(print);

        let trail = &mut self.trails[owner.index()];
        trail.push_back((at, tick));
        if trail.len() > rules.footprints_kept
            && let Some((at, made)) = trail.pop_front()
            && let Some(bucket) = self.buckets.get_mut(&bucket_of(at.metres()))
            && let Some(oldest) = bucket.iter_mut().find(|print| (print.owner, print.made) == (owner, made))
        {
            oldest.faded = true;
            oldest.known_to.remove(owner);
            self.updates[owner.index()].gone.push(at);
            self.changes.gone.push(at);
        }
    }

    /// She finds the prints in her sight, and misses those that have faded from it.
    pub fn look(&mut self, seat: Seat, eye: Vec2, range: f32, sight: &Sight, tick: u32, rules: &Rules) {
        let ([west, north], [east, south]) = (bucket_of(eye - range), bucket_of(eye + range));
        let updates = &mut self.updates[seat.index()];
        for column in west..=east {
            for (_, bucket) in self.buckets.range_mut([column, north]..=[column, south]) {
                bucket.retain_mut(|print| {
                    if print.faded == print.known_to.contains(seat) && sight.sees_footprint(print.at.metres()) {
                        if print.faded {
                            print.known_to.remove(seat);
                            updates.gone.push(print.at);
                        } else {
                            print.known_to.insert(seat);
                            updates.found.push(print.as_found(Some(seat), tick, rules));
                        }
                    }
                    !print.faded || print.known_to.count() > 0
                });
            }
        }
    }

    /// Her prints go when she does. She is a ghost now, so she is told of those that have faded too.
    pub fn wipe(&mut self, fallen: Seat) {
        self.trails[fallen.index()].clear();
        for bucket in self.buckets.values_mut() {
            bucket.retain_mut(|print| {
                if print.owner == fallen {
                    for seat in print.known_to.iter() {
                        self.updates[seat.index()].gone.push(print.at);
                    }
                    self.changes.gone.push(print.at);
                } else if print.faded && print.known_to.contains(fallen) {
                    print.known_to.remove(fallen);
                    self.updates[fallen.index()].gone.push(print.at);
                }
                print.owner != fallen
            });
        }
    }

    pub fn notices_for(&self, seat: Seat) -> Vec<Notice> {
        self.updates[seat.index()].clone().into_notices()
    }

    /// All the prints that she has found and not seen fade, or for a ghost all that there are.
    pub fn known_to(&self, seat: Seat, is_ghost: bool, tick: u32, rules: &Rules) -> Vec<Notice> {
        let known = self
            .buckets
            .values()
            .flatten()
            .filter(|print| if is_ghost { !print.faded } else { print.known_to.contains(seat) });
        // Which of them are fresh is more than she could remember.
        let found = known.map(|print| Footprint { fresh: false, ..print.as_found(Some(seat), tick, rules) }).collect();
        TrackUpdate { found, gone: Vec::new() }.into_notices()
    }

    /// What changed in this tick, or for a `newcomer`, all that she had not found in life.
    pub fn notices_for_ghost(&self, newcomer: Option<Seat>, tick: u32, rules: &Rules) -> Vec<Notice> {
        let Some(seat) = newcomer else {
            let stays = |print: &&Footprint| !self.changes.gone.contains(&print.at);
            return TrackUpdate {
                found: self.changes.found.iter().filter(stays).copied().collect(),
                gone: self.changes.gone.clone(),
            }
            .into_notices();
        };
        let unknown = self.buckets.values().flatten().filter(|print| !print.faded && !print.known_to.contains(seat));
        let found = unknown.map(|print| print.as_found(None, tick, rules)).collect();
        TrackUpdate { found, gone: [&self.updates[seat.index()].gone[..], &self.changes.gone].concat() }.into_notices()
    }
}
