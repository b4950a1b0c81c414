//! Directs the tutorial: a real match in which the other witches act their parts and nothing can go wrong for good.

mod acting;

use std::sync::Arc;

use bevy::math::Vec2;
use serde::Deserialize;
use witch_bots::{Bot, Character};
use witch_files::{Format, Source, Version};
use witch_map::{BLOCK_M, Map};
use witch_protocol::lesson::{Lesson, Task};
use witch_sim::{
    Action, BlowResult, Event, Intent, Item, Margin, Match, Me, Noise, Notice, Pose, Rules, Seat, Setup, Staged,
    Staging, View, Viewer, ticks,
};

use crate::config::{Config, Director, MapError, Script};

const PLAYER: Seat = Seat(0);
/// The Cursed Ones of the first three rounds. The fourth is the player's.
const FOES: [Seat; 3] = [Seat(2), Seat(3), Seat(4)];

/// So long that no phase runs out on the player.
const ENDLESS_S: f32 = 86_400.0;
const ARRIVED_M: f32 = 1.3;
const ON_TARGET_M: f32 = 3.0;
const HIDE_S: f32 = 2.0;
/// The player has this long to read before the curse falls.
const TRUCE_S: f32 = 3.0;
/// Longer than in a match, so that the player can read what to do.
const GRIP_S: f32 = 4.0;

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct Places {
    #[serde(default)]
    version: Version,
    witches: Vec<Vec2>,
    crystal: Vec2,
    walk_to: Vec2,
    sneak_to: Vec2,
    hide_at: Vec2,
    rock: Vec2,
    throw_at: Vec2,
    potion: Vec2,
}

impl Format for Places {
    const KIND: &'static str = "tutorial";

    fn version(&self) -> Version {
        self.version
    }
}

fn on_map(local: Vec2) -> Vec2 {
    local + BLOCK_M / 2.0
}

/// A private server for one player.
pub fn tutorial() -> Result<Config, MapError> {
    let places: Places = Source::parse_builtin("assets/tutorial/places.ron");
    let posts: Vec<Vec2> = places.witches.iter().copied().map(on_map).collect();
    let map = Arc::new(witch_map::load_embedded("assets/tutorial/glade.ron")?.map.with_spawn_points(posts.clone()));
    let rules = Arc::new(Rules {
        first_intermission_s: ENDLESS_S,
        intermission_s: ENDLESS_S,
        survival_base_s: ENDLESS_S,
        least_potions: 0,
        crystal_wakes_s: 0.0,
        summons: false,
        grip_s: GRIP_S,
        scent_share: 1.0,
        scent_every_s: 1.0,
        mist: false,
        familiars: false,
        evening: false,
        ..Rules::default()
    });
    let staging = Staging {
        witches: posts.iter().map(|&at| Staged::at(Pose { at, facing: 0.0 })).collect(),
        items: vec![(Item::Rock, on_map(places.rock)), (Item::Potion, on_map(places.potion))],
        draws: FOES.into_iter().chain([PLAYER]).collect(),
        crystal: Some(on_map(places.crystal)),
    };
    let setup = Setup::new(map.clone(), rules.clone(), posts.len())?;
    let director = Arc::new(move || Box::new(TutorialDirector::new(places.clone(), &map, &rules)) as Box<dyn Director>);
    Ok(Config { script: Some(Script { staging, director }), waive_validity: true, ..Config::private(setup) })
}

struct TutorialDirector {
    places: Places,
    lesson: Lesson,
    /// The tick in which the task was set or last failed.
    since: u32,
    hidden_ticks: u32,
    was_bleeding: bool,
    /// Bots that only find paths for the scripted witches, by seat.
    pathfinders: Vec<Bot>,
}

impl TutorialDirector {
    fn new(places: Places, map: &Arc<Map>, rules: &Arc<Rules>) -> Self {
        let pathfinders = Seat::all(places.witches.len())
            .map(|seat| Bot::new(map.clone(), rules.clone(), seat, 0, &Character::default()))
            .collect();
        let lesson = Lesson { task: Task::Walk, mark: None, foe: None, is_retry: false };
        Self { places, lesson, since: 0, hidden_ticks: 0, was_bleeding: false, pathfinders }
    }

    fn mark(&self) -> Option<Vec2> {
        let places = &self.places;
        let marks = [places.walk_to, places.sneak_to, places.hide_at, places.rock, places.throw_at, places.potion];
        let crystal = (self.lesson.task == Task::Tend).then_some(places.crystal);
        marks.get(self.lesson.task as usize).copied().or(crystal).map(on_map)
    }

    fn fail(&mut self, game: &Match) {
        self.lesson.is_retry = true;
        self.since = game.tick();
    }

    /// The next task, once the player has done this one. It hands back whatever is needed to try again.
    fn check_task(&mut self, game: &mut Match, me: &Me, all: &View) -> Option<Task> {
        let mark = self.mark().unwrap_or_default();
        let has_arrived = me.body.pose.at.distance(mark) < ARRIVED_M;
        let has = |item| me.body.inventory.find(item).is_some();
        // The player may have fetched the item early, and used it.
        let is_taken =
            |item| has(item) || all.items.iter().all(|loot| loot.item != item || loot.at.metres().distance(mark) > 0.1);
        let is_out = |seat| !all.public.alive.contains(seat);
        match self.lesson.task {
            Task::Walk => has_arrived.then_some(Task::Sneak),
            Task::Sneak => (has_arrived && me.body.crouching).then_some(Task::Hide),
            Task::Hide => {
                self.hidden_ticks = if me.hidden { self.hidden_ticks + 1 } else { 0 };
                (self.hidden_ticks > ticks(HIDE_S)).then_some(Task::TakeRock)
            }
            Task::TakeRock => is_taken(Item::Rock).then_some(Task::Throw),
            Task::Throw => {
                let landing = all.notices.iter().find_map(|notice| match notice {
                    Notice::Heard { sound, .. } if sound.noise == Noise::Thud => Some(sound.at.metres()),
                    _ => None,
                });
                match landing {
                    Some(at) if at.distance(mark) < ON_TARGET_M => return Some(Task::TakePotion),
                    Some(_) => self.fail(game),
                    None if !has(Item::Rock) && all.missiles.is_empty() => game.hand(PLAYER, Item::Rock),
                    None => {}
                }
                None
            }
            Task::TakePotion => is_taken(Item::Potion).then_some(Task::Drink),
            Task::Drink => {
                let was_bleeding = std::mem::replace(&mut self.was_bleeding, me.bleed_ticks.is_some());
                if me.bleed_ticks.is_some_and(|left| left <= 2) {
                    game.heal(PLAYER);
                    self.was_bleeding = false;
                    self.fail(game);
                } else if !has(Item::Potion) && !was_bleeding && me.body.action == Action::Idle {
                    game.hand(PLAYER, Item::Potion);
                }
                (was_bleeding && me.bleed_ticks.is_none() || is_out(FOES[0])).then_some(Task::Backstab)
            }
            Task::Backstab => is_out(FOES[0]).then_some(Task::Pincer),
            Task::Pincer => is_out(FOES[1]).then_some(Task::Tend),
            Task::Tend | Task::BreakGrip if is_out(FOES[2]) => Some(Task::Hunt),
            Task::Tend => me.body.is_warded(game.rules()).then_some(Task::BreakGrip),
            Task::BreakGrip => None,
            Task::Hunt => (all.public.round as usize > FOES.len() + 1).then_some(Task::Done),
            Task::Done => None,
        }
    }

    /// How the player's blow turned out, if one has just landed.
    fn last_blow(game: &Match) -> Option<BlowResult> {
        game.latest_events().find_map(|event| match *event {
            Event::Blow { player: PLAYER, result, .. } => Some(result),
            _ => None,
        })
    }
}

impl Director for TutorialDirector {
    fn arrange(&mut self, game: &mut Match) {
        let Some(me) = own_view(game, PLAYER).me else { return };
        let all = game.view(Viewer::Everything);
        if let Some(task) = self.check_task(game, &me, &all) {
            self.lesson.task = task;
            self.lesson.is_retry = false;
            self.since = game.tick();
        }
        let task = self.lesson.task;
        self.lesson.foe = match task {
            Task::Drink | Task::Backstab => Some(FOES[0]),
            Task::Pincer => Some(FOES[1]),
            Task::BreakGrip => Some(FOES[2]),
            _ => None,
        };
        // To the metre, so that it is not sent in every tick of the foe's walk.
        let foe_at =
            all.witches.iter().find(|witch| Some(witch.seat) == self.lesson.foe).map(|witch| witch.pose.at.round());
        self.lesson.mark = self.mark().or(foe_at).map(Into::into);
        if self.lesson.foe.is_some_and(|foe| all.public.alive.contains(foe)) || matches!(task, Task::Tend | Task::Hunt)
        {
            game.shorten_truce(ticks(TRUCE_S));
        }
        if let (Task::Backstab, Some(BlowResult::Wound)) | (Task::Backstab | Task::Pincer, Some(BlowResult::Miss)) =
            (task, Self::last_blow(game))
        {
            self.fail(game);
        }
        if all.witches.iter().any(|witch| witch.seat != PLAYER && matches!(witch.action, Action::Held(..=2))) {
            game.undo_grip();
            self.fail(game);
        }
        // Only the lesson's own blow kills, and nobody is too tired or too hurt to try again.
        for witch in &all.witches {
            game.refresh(witch.seat);
        }
        for seat in all.public.alive.iter().filter(|&seat| seat != PLAYER && task != Task::Hunt) {
            game.heal(seat);
        }
        if me.health <= game.rules().blow_damage && me.bleed_ticks.is_none() {
            game.heal(PLAYER);
        }
    }

    fn intent(&mut self, game: &Match, seat: Seat) -> Intent {
        self.act(game, seat)
    }

    fn lesson(&self) -> Option<Lesson> {
        Some(self.lesson)
    }
}

fn own_view(game: &Match, seat: Seat) -> View {
    game.view(Viewer::Seat(seat, Margin::NONE))
}
