//! Lobby, match, result, and lobby again.

use bevy::prelude::*;
use lightyear::prelude::*;
use witch_net::protocol::{Reliable, ToClient};
use witch_sim::{seeds, ticks};

use crate::{Config, guests::Guest, table::Table, wire};

/// How long the end of a match stays on before the next may start.
const RESULT_S: f32 = 2.0;
/// How long the goodbye is given to reach the guests.
const CLOSING_S: f32 = 1.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, (advance, wire::play, wire::send_views).chain());
}

#[derive(Resource)]
pub(crate) struct Cycle {
    phase: Phase,
    played: u32,
    seeds: Box<dyn Iterator<Item = u64> + Send + Sync>,
}

enum Phase {
    Lobby,
    /// Once the match has a winner, its result is shown while `result_ticks` run down.
    Match {
        table: Box<Table>,
        result_ticks: u32,
    },
    Closing {
        ticks_left: u32,
    },
}

impl Cycle {
    pub fn new(first_seed: Option<u64>) -> Self {
        Self { phase: Phase::Lobby, played: 0, seeds: Box::new(seeds(first_seed)) }
    }

    pub fn table(&self) -> Option<&Table> {
        if let Phase::Match { table, .. } = &self.phase { Some(table) } else { None }
    }

    pub fn table_mut(&mut self) -> Option<&mut Table> {
        if let Phase::Match { table, .. } = &mut self.phase { Some(table) } else { None }
    }

    pub fn close(&mut self) {
        if matches!(self.phase, Phase::Lobby | Phase::Match { .. }) {
            self.phase = Phase::Closing { ticks_left: ticks(CLOSING_S) };
        }
    }

    pub fn is_closed(&self) -> bool {
        matches!(self.phase, Phase::Closing { ticks_left: 0 })
    }
}

fn advance(
    config: Res<Config>,
    mut cycle: ResMut<Cycle>,
    mut guests: Query<(Entity, &mut Guest, &mut MessageSender<ToClient>)>,
) {
    let cycle = &mut *cycle;
    match &mut cycle.phase {
        Phase::Lobby if config.matches.is_some_and(|matches| cycle.played >= matches) => cycle.close(),
        Phase::Lobby if guests.iter().len() >= config.min_humans && guests.iter().all(|(_, guest, _)| guest.ready) => {
            let mut players: Vec<_> =
                guests.iter().map(|(link, guest, _)| (guest.arrival, link, guest.name.clone())).collect();
            players.sort_by_key(|&(arrival, ..)| arrival);
            // The map was checked against `max_players` at the start, so this holds.
            let Ok(setup) = config.setup.with_players(players.len().max(config.setup.players())) else { return };
            guests.iter_mut().for_each(|(_, mut guest, _)| guest.ready = false);
            cycle.played += 1;
            info!("match {} begins: {} players, {} of them guests", cycle.played, setup.players(), players.len());
            let players = players.into_iter().map(|(_, link, name)| (link, name)).collect();
            let table = Table::new(
                cycle.played,
                setup,
                cycle.seeds.next().unwrap_or_default(),
                players,
                config.script.as_ref(),
            );
            cycle.phase = Phase::Match { table: Box::new(table), result_ticks: ticks(RESULT_S) };
        }
        Phase::Match { result_ticks: 0, .. } => cycle.phase = Phase::Lobby,
        Phase::Match { table, result_ticks } => {
            table.replace_leavers(|link| guests.contains(link));
            if let Some(winner) = table.game.winner() {
                if *result_ticks == ticks(RESULT_S) {
                    info!("match {} is won by {}", table.number, table.names[winner.index()]);
                }
                *result_ticks -= 1;
            }
        }
        Phase::Closing { ticks_left } => {
            // Every tick, for anyone who has only just arrived.
            guests.iter_mut().for_each(|(.., mut sender)| sender.send::<Reliable>(ToClient::Closing));
            *ticks_left = if guests.is_empty() { 0 } else { ticks_left.saturating_sub(1) };
        }
        Phase::Lobby => {}
    }
}
