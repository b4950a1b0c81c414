//! The scene behind the title screen: witches who stroll through a truce too long ever to end.

use std::sync::Arc;

use bevy::prelude::*;
use serde::Deserialize;
use witch_bots::{Bot, Character};
use witch_files::{Format, Source, Version};
use witch_map::BLOCK_M;
use witch_net::client::{MatchInfo, Perception, Session, Stage};
use witch_protocol::lobby::{Class, Persona};
use witch_sim::{Intent, Margin, Match, Pose, Rules, Seat, Staged, Staging, TICK_S, View, Viewer, ticks};

use crate::{core::FrameSet, state::AppState, view::CameraOverride};

const ARRIVED_M: f32 = 0.9;
const LINGER_S: f32 = 2.5;
/// A witch who cannot get to a place goes on to the next after this long.
const GIVE_UP_S: f32 = 15.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(AppState::Title), begin)
        .add_systems(OnExit(AppState::Title), |mut commands: Commands| commands.remove_resource::<Backdrop>())
        .add_systems(Update, advance.in_set(FrameSet::Play));
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Scene {
    #[serde(default)]
    version: Version,
    block: String,
    look_at: Vec2,
    strolls: Vec<Vec<Vec2>>,
}

impl Format for Scene {
    const KIND: &'static str = "title scene";

    fn version(&self) -> Version {
        self.version
    }
}

#[derive(Resource)]
struct Backdrop {
    game: Match,
    strollers: Vec<Stroller>,
    /// The views before and after the last tick.
    views: [View; 2],
    since_tick_s: f32,
}

struct Stroller {
    bot: Bot,
    /// The witch's route. She is going to the first place.
    places: Vec<Vec2>,
    /// The tick in which she sets out for the next.
    leaves: u32,
}

impl Stroller {
    fn act(&mut self, view: &View) -> Intent {
        if view.tick >= self.leaves {
            self.places.rotate_left(1);
            self.leaves = view.tick + ticks(GIVE_UP_S);
        }
        if view.me.is_some_and(|me| me.body.pose.at.distance(self.places[0]) > ARRIVED_M) {
            return self.bot.walk_to(view, self.places[0]);
        }
        self.leaves = self.leaves.min(view.tick + ticks(LINGER_S));
        Intent::default()
    }
}

fn begin(world: &mut World) {
    let scene: Scene = Source::parse_builtin("assets/title.ron");
    let map = match witch_map::load(&scene.block, None) {
        Ok(loaded) => Arc::new(loaded.map),
        Err(faults) => return error!("the title has no scene: {faults}"),
    };
    let rules = Arc::new(Rules {
        first_intermission_s: 1e7,
        least_potions: 0,
        crystal: false,
        mist: false,
        ..Rules::default()
    });
    let on_map = |local: Vec2| local + BLOCK_M / 2.0;
    let strollers: Vec<_> = (Seat::all(scene.strolls.len()).zip(&scene.strolls))
        .map(|(seat, places)| Stroller {
            bot: Bot::new(map.clone(), rules.clone(), seat, 0, &Character::default()),
            places: places.iter().map(|&at| map.nearest_walkable(on_map(at)).unwrap_or(on_map(at))).collect(),
            leaves: 0,
        })
        .collect();
    let witches = strollers.iter().map(|stroller| Staged::at(Pose { at: stroller.places[0], facing: 0.0 })).collect();
    let game = Match::staged(map.clone(), rules.clone(), 0, Staging { witches, ..default() });
    let class = |seat: Seat| Class::ALL[seat.index() % Class::ALL.len()];
    let dress = |seat: Seat| Persona { name: default(), robe: seat.0, class: class(seat), attire: default() };
    world.resource_mut::<Session>().playing =
        Some(MatchInfo::new(0, Seat::all(strollers.len()).map(dress).collect(), None));
    world.resource_mut::<CameraOverride>().anchor = Some(on_map(scene.look_at));
    world.insert_resource(Stage::new(map, rules));
    world.insert_resource(Backdrop {
        views: [(); 2].map(|()| game.view(Viewer::Everything)),
        game,
        strollers,
        since_tick_s: 0.0,
    });
}

fn advance(time: Res<Time>, mut backdrop: If<ResMut<Backdrop>>, mut perception: ResMut<Perception>) {
    let Backdrop { game, strollers, views, since_tick_s } = &mut **backdrop;
    *since_tick_s += time.delta_secs();
    while *since_tick_s >= TICK_S {
        *since_tick_s -= TICK_S;
        let seats = Seat::all(strollers.len()).zip(strollers.iter_mut());
        let intents: Vec<_> =
            seats.map(|(seat, stroller)| stroller.act(&game.view(Viewer::Seat(seat, Margin::NONE)))).collect();
        game.step(&intents);
        views.swap(0, 1);
        views[1] = game.view(Viewer::Everything);
    }
    let mut view = View { items: Vec::new(), notices: Vec::new(), ..views[1].clone() };
    for (witch, before) in view.witches.iter_mut().zip(&views[0].witches) {
        witch.pose = before.pose.lerp(witch.pose, *since_tick_s / TICK_S);
    }
    perception.last_seen.see(&view);
    perception.view = Some(view);
}
