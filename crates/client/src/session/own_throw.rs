//! The player's throw leaves the hand at once. The server's missile comes a round trip later, and takes over.

use bevy::prelude::*;
use witch_net::client::Stage;
use witch_sim::{Action, Flight, Item, Missile, TICKS_PER_S};

use crate::{
    core::per_match,
    view::{HeldItem, RenderView},
};

/// A missile this near to the predicted path is the player's own.
const SAME_PATH_M: f32 = 1.5;
/// Once the server's is on its way, the drawn one flies at this share of its speed until it is caught up with.
const WAITING_SPEED: f32 = 0.5;
/// A throw that the server never made is drawn for no longer than this after it would have landed.
const GIVE_UP_S: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(per_match::plugin::<OwnThrow>);
}

#[derive(Resource, Default)]
pub(super) struct OwnThrow {
    flying: Option<PredictedMissile>,
    was_throwing: bool,
}

struct PredictedMissile {
    item: Item,
    /// Its place in each tick.
    path: Vec<Vec3>,
    /// How far along that it is drawn.
    ticks: f32,
    is_confirmed: bool,
}

/// Runs once the [`RenderView`] is filled, and adds to it.
pub(super) fn predict(
    time: Res<Time>,
    stage: If<Res<Stage>>,
    mut held_item: ResMut<HeldItem>,
    mut shown: ResMut<RenderView>,
    mut throw: ResMut<OwnThrow>,
) {
    let Some((me, view)) = shown.0.as_mut().and_then(|view| Some((view.me?, view))) else { return };
    // The predicted body says whether the throw has begun, by the same rules as the server.
    let is_throwing = matches!(me.body.action, Action::Throwing(_));
    if !std::mem::replace(&mut throw.was_throwing, is_throwing)
        && is_throwing
        && let Some(thrown) = held_item.thrown.take()
    {
        let flight = Flight::launch(me.body.pose, thrown.distance_m, &stage.rules);
        let path = flight.path(view.surroundings(&stage.map, &stage.rules)).map(|flight| flight.at).collect();
        throw.flying = Some(PredictedMissile { item: thrown.item, path, ticks: 0.0, is_confirmed: false });
    }
    throw.flying.take_if(|missile| !missile.draw(&mut view.missiles, time.delta_secs()));
}

impl PredictedMissile {
    /// Puts it in the place of the server's. Returns whether it is still needed.
    fn draw(&mut self, missiles: &mut Vec<Missile>, delta_s: f32) -> bool {
        let nearest_tick = |at: Vec3| {
            let distances = self.path.iter().map(|place| place.distance(at)).enumerate();
            distances.min_by(|one, other| one.1.total_cmp(&other.1)).filter(|&(_, metres)| metres < SAME_PATH_M)
        };
        let alike = missiles.iter().enumerate().filter(|(_, missile)| missile.item == self.item);
        let real = alike.filter_map(|(index, missile)| Some((index, nearest_tick(missile.at)?.0))).next();
        let last = self.path.len() - 1;
        match real {
            Some((_, tick)) if tick as f32 >= self.ticks => return false,
            Some((index, _)) => {
                missiles.remove(index);
                self.is_confirmed = true;
            }
            None if self.is_confirmed || self.ticks > last as f32 + GIVE_UP_S * TICKS_PER_S as f32 => return false,
            None => {}
        }
        self.ticks += delta_s * TICKS_PER_S as f32 * if self.is_confirmed { WAITING_SPEED } else { 1.0 };
        let [from, to] = [0, 1].map(|ahead| self.path[(self.ticks as usize + ahead).min(last)]);
        missiles.push(Missile { item: self.item, at: from.lerp(to, self.ticks.fract()), lit: false });
        true
    }
}
