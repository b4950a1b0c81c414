//! The servers that the tour plays on. All are in this process, and have no socket.

use std::{error::Error, sync::Arc};

use bevy::prelude::*;
use witch_career::{Career, Slot};
use witch_map::BLOCK_M;
use witch_net::{
    admission::AdmissionClient,
    client::{Session, bot_app},
    headless,
    task::block_on,
};
use witch_protocol::{
    lobby::{Class, Persona},
    messages::ToServer,
};
use witch_server::{Config, Script, ServerThread};
use witch_sim::{Deed, Intent, Item, Pose, Rules, Seat, Setup, Staged, Staging, ticks};

use crate::{
    core::settings::Settings,
    session::{LocalServer, Start},
};

/// In [`ambush`], the seconds at which the curse falls and the Cursed One strikes.
pub(super) const DRAW_S: f32 = 7.0;
pub(super) const STRIKE_S: f32 = 15.0;
const GUESTS: [&str; 7] = ["Hazel", "Morwenna", "Ivy", "Sable", "Juniper", "Thistle", "Wren"];

type Outcome = Result<(), Box<dyn Error>>;

fn staged(
    world: &mut World,
    block: &str,
    rules: Rules,
    mut staging: Staging,
    intent: fn(Seat, u32) -> Intent,
) -> Outcome {
    let map = witch_map::load(block, None)?.map;
    for witch in &mut staging.witches {
        witch.pose.at += BLOCK_M / 2.0;
        witch.inventory = [Item::Potion, Item::SlimeEgg, Item::TrapRune].into_iter().collect();
    }
    staging.crystal = staging.crystal.map(|at| at + BLOCK_M / 2.0);
    let map = map.with_spawn_points(staging.witches.iter().map(|witch| witch.pose.at).collect());
    let rules = Rules { mist: false, evening: false, summons: false, crystal: staging.crystal.is_some(), ..rules };
    let setup = Setup::new(Arc::new(map), Arc::new(rules), staging.witches.len())?;
    let config = Config {
        seed: Some(0),
        script: Some(Script::fixed(staging, intent)),
        waive_validity: true,
        ..Config::private(setup)
    };
    let name = world.resource::<Settings>().name.clone();
    Start::solo(ServerThread::spawn(config, |_| Ok(()))?, &name)?.apply(world);
    Ok(())
}

fn standing(east: f32, south: f32, facing_deg: f32) -> Staged {
    Staged::at(Pose { at: Vec2::new(east, south), facing: facing_deg.to_radians() })
}

/// On lit paving, the player has one witch's back in reach, and the Cursed One at her own.
pub(super) fn ambush(world: &mut World) -> Outcome {
    let staging = Staging {
        witches: vec![
            standing(6.2, 0.5, -75.0),
            standing(5.5, 1.7, -62.0),
            standing(6.5, -0.9, -50.0),
            standing(10.0, -4.0, 170.0),
            standing(2.5, -6.5, 40.0),
        ],
        draws: vec![Seat(1)],
        crystal: Some(Vec2::new(8.6, -2.9)),
        ..default()
    };
    let rules = Rules { first_intermission_s: DRAW_S, crystal_wakes_s: 1.0, ..default() };
    staged(world, "builtin:hamlet", rules, staging, |seat, tick| Intent {
        deed: (seat == Seat(1) && tick == ticks(STRIKE_S)).then_some(Deed::Strike),
        ..default()
    })
}

/// Six round a crystal, as near as bots stand, and all but one tending it.
pub(super) fn crowd(world: &mut World) -> Outcome {
    let crystal = Vec2::new(9.5, 1.8);
    let round_it = |(bearing_deg, metres): (f32, f32)| {
        let at = crystal + Vec2::from_angle(bearing_deg.to_radians()) * metres;
        standing(at.x, at.y, bearing_deg + 180.0)
    };
    let places = [(95.0, 2.0), (180.0, 2.0), (225.0, 2.0), (272.0, 2.0), (318.0, 2.0), (5.0, 2.1)];
    let staging =
        Staging { witches: places.map(round_it).into(), draws: vec![Seat(4)], crystal: Some(crystal), ..default() };
    let rules = Rules { first_intermission_s: 1.0, crystal_wakes_s: 3.0, ..default() };
    staged(world, "builtin:hamlet", rules, staging, |seat, _| Intent { tends: seat != Seat(5), ..default() })
}

/// In a swamp, one of three runs out of time. Then the player is cursed, at the other's back.
pub(super) fn showdown(world: &mut World) -> Outcome {
    let staging = Staging {
        witches: vec![standing(-3.0, 4.0, 0.0), standing(-1.6, 4.0, 10.0), standing(2.0, 5.5, 180.0)],
        draws: vec![Seat(2), Seat(0)],
        ..default()
    };
    let rules = Rules {
        first_intermission_s: 1.0,
        intermission_s: 8.0,
        survival_base_s: 9.0,
        survival_spread_s: 0.0,
        scent_share: 0.5,
        ..default()
    };
    staged(world, "builtin:bayou", rules, staging, |_, _| Intent::default())
}

/// A lobby of eight, for one short match that is the whole evening.
pub(super) fn party(world: &mut World) -> Outcome {
    let map = Arc::new(witch_map::load("builtin:small", None)?.map);
    let rules = Rules {
        first_intermission_s: 1.0,
        intermission_s: 0.5,
        survival_base_s: 3.0,
        survival_spread_s: 0.0,
        evening_matches: 1,
        ..default()
    };
    let setup = Setup::new(map, Arc::new(rules), GUESTS.len() + 1)?;
    let config =
        Config { seed: Some(0), ready_countdown_s: 3.0, min_humans: setup.players(), ..Config::private(setup) };
    let name = world.resource::<Settings>().name.clone();
    Start::hosted(ServerThread::spawn(config, |_| Ok(()))?, &name)?.apply(world);
    Ok(())
}

/// Each plays on a thread of its own until the server closes.
pub(super) fn invite_guests(world: &mut World) -> Outcome {
    for (index, name) in GUESTS.into_iter().enumerate() {
        let ticket =
            block_on(AdmissionClient::anonymous().join(&world.resource::<LocalServer>().endpoint(), &name.parse()?))?;
        let worn = Slot::ALL.into_iter().filter_map(|slot| Career::builtin().in_slot(slot).nth(index + 1));
        let attire = worn.map(|cosmetic| cosmetic.key.clone()).collect();
        let mut persona =
            Some(Persona { name: name.parse()?, robe: 2 * index as u8 + 1, class: Class::ALL[index % 3], attire });
        std::thread::Builder::new().spawn(move || {
            let mut app = bot_app(ticket, Some(index as u64));
            while app.world().resource::<Session>().ending.is_none() {
                if app.world().resource::<Session>().lobby.me().is_some() {
                    app.world_mut().write_message_batch(persona.take().map(ToServer::SetPersona));
                }
                app.update();
                headless::wait(&app);
            }
        })?;
    }
    Ok(())
}
