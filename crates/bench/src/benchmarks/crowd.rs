//! The most that a client is sent: 14 others run round its witch in the snow, in plain sight, and trade blows.

use std::{
    f32::consts::TAU,
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, ensure};
use bevy::prelude::*;
use witch_files::Source;
use witch_map::{BLOCK_M, Map};
use witch_net::{
    admission::AdmissionClient,
    carrier::direct::DirectEndpoint,
    client::{ClientPlugin, Controls, Perception, Stage},
    headless,
    task::block_on,
};
use witch_protocol::messages::ToServer;
use witch_server::{Config, DirectCarrier, DirectConfig, GameServer, Script};
use witch_sim::{Deed, Intent, Pace, Pose, Rules, Seat, Setup, Staged, Staging, seconds};

use super::{Target, report};
use crate::metrics::Metrics;

/// One of the players goes out.
const PLAYERS: u8 = 16;
/// The first round is over at once, and the truce after it never ends.
const RULES: &str = "(first_intermission_s: 0.1, survival_base_s: 0.1, survival_spread_s: 0, intermission_s: 80000, ring_m: 20, run_stamina_per_s: 0, blow_stamina: 0)";
/// Each witch runs round a circle of her own in this long, and strikes every so many ticks.
const LAP_S: f32 = 3.0;
const STRIKE_TICKS: u32 = 90;

fn circle(seat: Seat, tick: u32) -> Intent {
    let angle = TAU * seconds(tick) / LAP_S + f32::from(seat.0);
    let deed = (tick > STRIKE_TICKS && tick % STRIKE_TICKS == 5 * u32::from(seat.0)).then_some(Deed::Strike);
    Intent { heading: Vec2::from_angle(angle), face: Some(angle), pace: Pace::Run, deed, ..default() }
}

pub fn run(span: Duration) -> Result<()> {
    report("Traffic to a client in a crowd", kb_per_s(span, Seat(1))?, " kB/s", Target::Under(12.0));
    report("Traffic to a ghost who watches that crowd", kb_per_s(span, Seat(0))?, " kB/s", Target::Under(12.0));
    Ok(())
}

/// What the guest in the first seat is sent.
fn kb_per_s(span: Duration, goes_out: Seat) -> Result<f64> {
    let spawns = ["(0, 0)"; PLAYERS as usize].join(",");
    let pack = format!(
        r#"(name: "crowd", map: (rows: [[(block: "a")]]), blocks: {{"a": (biome: Snow, objects: [Spawn(points: [{spawns}])])}}, props: {{}})"#
    );
    let map = Map::assemble(Source::new("crowd", pack).parse()?).map_err(|error| anyhow!("{error:?}"))?;
    let setup = Setup::new(Arc::new(map), Rules::parse(&Source::new("crowd", RULES))?.into(), PLAYERS.into())?;
    let place = |seat: u8| BLOCK_M / 2.0 + Vec2::from_angle(f32::from(seat) * 2.4) * f32::from(seat).sqrt() * 1.5;
    let witches = (0..PLAYERS).map(|seat| Staged::at(Pose { at: place(seat), facing: 0.0 })).collect();
    let script = Some(Script::fixed(Staging { witches, draws: vec![goes_out], ..default() }, circle));
    let config = Config { script, waive_validity: true, ..Config::private(setup) };
    let mut server = GameServer::start(config)?;
    let direct = DirectConfig { metrics: Some(([127, 0, 0, 1], 0).into()), ..DirectConfig::loopback() };
    let carrier = DirectCarrier::open(server.gateway(), &direct)?;
    let address = carrier.metrics_address().context("it has no metrics")?.to_string();

    let ticket = block_on(AdmissionClient::anonymous().join(&DirectEndpoint::new(carrier.address()), &default()))?;
    let mut client = headless::app(|app| {
        let get_ready = |mut to_server: MessageWriter<ToServer>| _ = to_server.write(ToServer::Ready(true));
        app.add_plugins(ClientPlugin(Some(ticket))).add_systems(Update, get_ready.run_if(resource_added::<Stage>));
    });
    let mut play_for = |span: Duration| {
        let began = Instant::now();
        while began.elapsed() < span {
            client.world_mut().resource_mut::<Controls>().0 =
                circle(Seat(0), server.game().map_or(0, |game| game.tick()));
            client.update();
            server.serve();
        }
        Metrics::read(&address)
    };
    let before = play_for(Duration::from_secs(3))?;
    let after = play_for(span)?;
    let in_sight = client.world().resource::<Perception>().view.as_ref().map_or(0, |view| view.witches.len());
    ensure!(in_sight >= 14, "she sees only {in_sight} of the crowd");
    Ok(after.since(&before).sent_kb_per_s())
}
