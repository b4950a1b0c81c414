//! Lobby, match, result, and lobby again.

use bevy::prelude::*;
use witch_net::protocol::ToClient;
use witch_sim::{Phase as Round, TICKS_PER_S, seeds, ticks};

use crate::{briefing, hall::Hall, metrics::Counter, next_match::NextMatch, table::RunningMatch, wire};

/// How long the end of a match stays on before the next may start.
const RESULT_S: f32 = 2.0;
/// How long the goodbye is given to reach the guests.
const CLOSING_S: f32 = 1.0;
const COUNTDOWN_S: f32 = 5.0;
/// How long a match that could begin waits for someone's map to load. A bot holds her seat after that.
const LOADING_S: f32 = 20.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, (advance, briefing::brief, wire::play, wire::send_views).chain());
}

#[derive(Resource)]
pub(crate) struct ServerPhase {
    phase: Phase,
    played: u32,
    seeds: Box<dyn Iterator<Item = u64> + Send + Sync>,
}

enum Phase {
    Lobby(Waiting),
    /// Once the match has a winner, its result is shown while `result_ticks` run down.
    Match {
        table: Box<RunningMatch>,
        result_ticks: u32,
    },
    Closing {
        ticks_left: u32,
    },
}

/// In ticks.
#[derive(Default, Clone, Copy)]
struct Waiting {
    countdown: Option<u32>,
    for_loading: u32,
    for_leader: u32,
}

impl ServerPhase {
    pub fn new(first_seed: Option<u64>) -> Self {
        Self { phase: Phase::Lobby(Waiting::default()), played: 0, seeds: Box::new(seeds(first_seed)) }
    }

    /// The match that is on, or whose result is being shown.
    pub fn table(&self) -> Option<&RunningMatch> {
        if let Phase::Match { table, .. } = &self.phase { Some(table) } else { None }
    }

    pub fn table_mut(&mut self) -> Option<&mut RunningMatch> {
        if let Phase::Match { table, .. } = &mut self.phase { Some(table) } else { None }
    }

    /// The match that has no winner yet.
    pub fn running(&self) -> Option<&RunningMatch> {
        self.table().filter(|table| table.game.winner().is_none())
    }

    pub fn phase_name(&self) -> &'static str {
        match &self.phase {
            Phase::Lobby(_) => "lobby",
            Phase::Closing { .. } => "closing",
            Phase::Match { table, .. } => match table.game.public().phase {
                Round::Intermission => "intermission",
                Round::Survival => "survival",
                Round::Over { .. } => "result",
            },
        }
    }

    pub fn count_down(&mut self, is_on: bool) -> Result<(), String> {
        let Phase::Lobby(waiting) = &mut self.phase else { return Err("a match is on".into()) };
        waiting.countdown = is_on.then(|| waiting.countdown.unwrap_or(ticks(COUNTDOWN_S)));
        Ok(())
    }

    pub fn countdown_s(&self) -> Option<u32> {
        if let Phase::Lobby(waiting) = &self.phase { Some(waiting.countdown?.div_ceil(TICKS_PER_S)) } else { None }
    }

    /// Goes back to the lobby if a result has been recorded.
    pub fn cut_result_short(&mut self, next_match: &mut NextMatch, party: usize) {
        if matches!(self.phase, Phase::Match { result_ticks, .. } if result_ticks < ticks(RESULT_S)) {
            self.phase = Phase::Lobby(Waiting::default());
            next_match.move_on(party);
        }
    }

    pub fn close(&mut self) {
        if !matches!(self.phase, Phase::Closing { .. }) {
            self.phase = Phase::Closing { ticks_left: ticks(CLOSING_S) };
        }
    }

    pub fn is_closed(&self) -> bool {
        matches!(self.phase, Phase::Closing { ticks_left: 0 })
    }
}

fn advance(mut hall: Hall) {
    let (party, is_last) = (hall.party(), hall.config.matches.is_some_and(|matches| hall.phase.played >= matches));
    match &mut hall.phase.phase {
        Phase::Lobby(_) | Phase::Match { result_ticks: 0, .. } if is_last => hall.phase.close(),
        &mut Phase::Lobby(mut waiting) => {
            hall.next_match.fit(party);
            replace_absent_leader(&mut hall, &mut waiting);
            hall.phase.phase =
                if is_time(&hall, &mut waiting) { begin(&mut hall) } else { None }.unwrap_or(Phase::Lobby(waiting));
        }
        Phase::Match { result_ticks: 0, .. } => hall.phase.cut_result_short(&mut hall.next_match, party),
        Phase::Match { table, result_ticks } => {
            table.seat_guests(&hall.roster, hall.next_match.stage);
            // A match that everyone has left would keep their places from newcomers.
            table.skipping |= party == 0 && table.is_abandoned();
            let Some(winner) = table.game.winner() else { return };
            if *result_ticks == ticks(RESULT_S) {
                info!("match {} is won by {}", table.number, table.players[winner.index()].name);
                table.owners().for_each(|(seat, id)| hall.roster.record_match(id, table.was_cursed(seat)));
                hall.shared.metrics.add(Counter::Matches, 1);
                table.replay = table.take_replay().map(|bytes| {
                    if let Some(Err(error)) = hall.config.replays.as_ref().map(|store| store.put(&bytes)) {
                        warn!("the replay is not kept: {error}");
                    }
                    hall.shared.desk.replays.add(bytes)
                });
            }
            *result_ticks -= 1;
        }
        Phase::Closing { ticks_left } => {
            *ticks_left = ticks_left.saturating_sub(if party == 0 { 5 } else { 1 });
            // Every tick, for anyone who has only just arrived.
            let links: Vec<Entity> = hall.roster.members.iter().filter_map(|member| member.link).collect();
            links.into_iter().for_each(|link| hall.send(link, ToClient::Closing));
        }
    }
}

fn is_time(hall: &Hall, waiting: &mut Waiting) -> bool {
    waiting.countdown = waiting.countdown.map(|ticks| ticks.saturating_sub(1));
    let is_wanted = waiting.countdown == Some(0)
        || hall.party() >= hall.config.min_humans && hall.roster.present().all(|member| member.ready);
    waiting.for_loading = if is_wanted { waiting.for_loading + 1 } else { 0 };
    is_wanted
        && (waiting.for_loading > ticks(LOADING_S)
            || hall.roster.present().all(|member| member.loaded == Some(hall.next_match.stage)))
}

fn replace_absent_leader(hall: &mut Hall, waiting: &mut Waiting) {
    let roster = &mut *hall.roster;
    // The next after her who is ready, so that the lead goes round until it meets someone who is awake.
    let ready = roster.present().filter(|member| member.ready && Some(member.id) != roster.leader);
    let next = ready.map(|member| member.id).min_by_key(|&id| (Some(id) < roster.leader, id));
    let is_holding_up = next.is_some() && roster.present().any(|member| !member.ready) && waiting.countdown.is_none();
    let has_stirred = std::mem::take(&mut roster.leader_has_stirred);
    waiting.for_leader = if is_holding_up && !has_stirred { waiting.for_leader + 1 } else { 0 };
    if waiting.for_leader > ticks(hall.config.absent_leader_s) {
        (roster.leader, waiting.for_leader) = (next, 0);
    }
}

fn begin(hall: &mut Hall) -> Option<Phase> {
    // The map was checked against the party when it was chosen, so this holds.
    let setup = hall.next_match.setup.with_players(hall.party().max(hall.next_match.setup.players())).ok()?;
    hall.roster.members.iter_mut().for_each(|member| member.ready = false);
    hall.roster.members.retain(|member| member.link.is_some());
    hall.phase.played += 1;
    let (number, seed) = (hall.phase.played, hall.phase.seeds.next().unwrap_or_default());
    info!(
        "match {number} begins on {}: {} players, {} of them guests",
        witch_files::printable(setup.map().name()),
        setup.players(),
        hall.party()
    );
    let mut table = RunningMatch::new(number, setup, seed, hall.next_match.skill, &hall.roster, hall.config.script.as_ref());
    table.seat_guests(&hall.roster, hall.next_match.stage);
    Some(Phase::Match { table: Box::new(table), result_ticks: ticks(RESULT_S) })
}
