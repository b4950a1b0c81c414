//! A picture from the real client, which has joined a real server where three witches stand still.

use std::{
    path::Path,
    sync::{Arc, mpsc},
    time::Duration,
};

use anyhow::Context;
use glam::Vec2;
use witch_client::{Options, Photo, SettingsStore, Start};
use witch_files::suggestion;
use witch_map::{Area, Kind, Map, format::Zone, load};
use witch_plan::Picture;
use witch_protocol::PlayerName;
use witch_server::{Config, Script, ServerThread};
use witch_sim::{Intent, Pose, Rules, Setup, Staged, Staging};

use crate::{
    args,
    commands::window::{self, quality},
};

/// Where the other two stand, as metres ahead of the player's witch and to her right.
const OTHER_WITCHES: [Vec2; 2] = [Vec2::new(4.0, 2.0), Vec2::new(6.5, -2.2)];
/// A prop's picture has the witches this far to the side of it.
const BESIDE_A_PROP: Vec2 = Vec2::new(-4.0, 3.0);
const APART_M: f32 = 1.2;
const SEARCH_M: f32 = 16.0;

pub fn run(args: &args::map::Photo, maps: Option<&Path>) -> anyhow::Result<()> {
    let loaded = load(&args.files.map, maps)?;
    super::output::check_picture(&args.files.output)?;
    let aside = if loaded.kind == Kind::Prop { BESIDE_A_PROP } else { Vec2::ZERO };
    let at = area(&loaded.map, args.area.as_deref())?.to_map(Vec2::from(args.at) + aside);
    let poses = poses(&loaded.map, at, f32::from(args.facing % 360 - 90).to_radians())?;
    witch_client::check_display()?;

    let map = loaded.map.with_spawn_points(poses.iter().map(|pose| pose.at).collect());
    let rules = Rules { first_intermission_s: 900.0, crystal: false, mist: false, ..Rules::default() };
    let staging = Staging { witches: poses.iter().copied().map(Staged::at).collect(), ..Staging::default() };
    let setup = Setup::new(Arc::new(map), Arc::new(rules), poses.len())?;
    let config = Config {
        seed: Some(0),
        script: Some(Script::fixed(staging, |_, _| Intent::default())),
        waive_validity: true,
        ..Config::private(setup)
    };
    let picture = take(args, ServerThread::spawn(config, |_| Ok(()))?)?;
    Ok(witch_files::save(&args.files.output, &picture.to_png()?)?)
}

fn take(args: &args::map::Photo, server: ServerThread) -> anyhow::Result<Picture> {
    let (deliver, taken) = mpsc::channel();
    let wait = Duration::from_secs(args.wait.into());
    let photo = Photo { distance_m: args.distance.map(f32::from), shows_hud: args.hud, wait, deliver };
    let options = Options {
        size: Some(args.size),
        log_fps: args.wait > 0,
        quality: quality(args.quality),
        photo: Some(photo),
        ..Options::default()
    };
    window::run(Start::solo(server, &PlayerName::default())?, options, SettingsStore::open(None), None)?;
    let (size, pixels) = taken.try_recv().context("the window closed before the picture was taken")?;
    Ok(Picture { size, pixels })
}

fn area<'a>(map: &'a Map, wanted: Option<&str>) -> anyhow::Result<&'a Area> {
    let Some(wanted) = wanted else { return Ok(&map.areas()[0]) };
    let place = |area: &Area| format!("{},{}", area.place[0] + 1, area.place[1] + 1);
    let is_wanted = |area: &&Area| place(area) == wanted || area.block.rsplit(':').next() == wanted.rsplit(':').next();
    map.areas().iter().find(is_wanted).with_context(|| {
        let blocks: Vec<_> = map.pack().blocks.keys().collect();
        format!("the map has no area `{wanted}`{}", suggestion(wanted, &blocks))
    })
}

/// The player's witch is first. Each stands as near to her place as she can, in sight of the first if possible.
fn poses(map: &Map, at: Vec2, facing: f32) -> anyhow::Result<Vec<Pose>> {
    let mut poses: Vec<Pose> = Vec::new();
    for offset in [Vec2::ZERO].into_iter().chain(OTHER_WITCHES) {
        let first = poses.first().map_or(at, |pose| pose.at);
        let place = first + Vec2::from_angle(facing).rotate(offset);
        let open = map.open_ground(Zone::Circle { at: place, radius: SEARCH_M });
        let open =
            open.filter(|&at| !map.is_hiding_spot(at) && poses.iter().all(|pose| pose.at.distance(at) > APART_M));
        let misfit =
            |&at: &Vec2| (!poses.is_empty() && !map.has_clear_line(first, at), (at.distance(place) * 100.0) as u32);
        let at = open.min_by_key(misfit).context("there is no room to stand there; choose another `--at`")?;
        poses
            .push(Pose { at, facing: if poses.is_empty() { facing } else { (first + 4.0 * Vec2::Y - at).to_angle() } });
    }
    Ok(poses)
}
