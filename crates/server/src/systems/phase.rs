//! Takes the server from lobby to match to result, and closes it. Each system acts in one phase.

use std::io;

use bevy::prelude::*;
use witch_files::printable;
use witch_protocol::messages::{Announcement, ToClient};
use witch_replay::ReplayStore;
use witch_sim::ticks;

use crate::{
    config::Config,
    outbox::Outbox,
    state::{Background, Evening, LobbyTimers, MatchCounter, Moderation, NextMatch, Roster, RunningMatch, ServerPhase},
    transport::{AdmissionState, Counter, Download, Metrics, Shared},
};

/// How long the end of a match stays on before the next may start.
const RESULT_S: f32 = 2.0;
/// How long a match that could begin waits for someone's map to load. A bot holds that seat afterwards.
const LOADING_S: f32 = 20.0;
/// With nobody to say goodbye to, the server closes this many times sooner.
const EMPTY_CLOSING_SPEED: u32 = 5;

pub(crate) fn say_goodbye(roster: Res<Roster>, mut phase: ResMut<ServerPhase>, mut outbox: Outbox) {
    let ServerPhase::Closing { ticks_left } = &mut *phase else { return };
    *ticks_left = ticks_left.saturating_sub(if roster.humans() == 0 { EMPTY_CLOSING_SPEED } else { 1 });
    // In every tick, for anyone who has only just arrived.
    outbox.broadcast(&roster.members, &ToClient::Closing);
}

pub(crate) fn close_after_last_match(
    config: Res<Config>,
    counter: Res<MatchCounter>,
    moderation: Res<Moderation>,
    mut phase: ResMut<ServerPhase>,
) {
    let is_between_matches = match &*phase {
        ServerPhase::Lobby(_) => true,
        ServerPhase::Match { result_ticks, running } => *result_ticks >= ticks(RESULT_S) && !running.is_packing_replay,
        ServerPhase::Closing { .. } => false,
    };
    let was_last = moderation.is_draining || config.matches.is_some_and(|matches| counter.begun >= matches);
    if is_between_matches && was_last {
        phase.close();
    }
}

/// Begins a match once a countdown has run out: the leader's, or the one that runs while everyone is ready.
pub(crate) fn wait_in_lobby(
    config: Res<Config>,
    mut phase: ResMut<ServerPhase>,
    mut roster: ResMut<Roster>,
    mut next_match: ResMut<NextMatch>,
    mut counter: ResMut<MatchCounter>,
    mut evening: ResMut<Evening>,
) {
    let ServerPhase::Lobby(timers) = &mut *phase else { return };
    next_match.fit(roster.humans().max(config.min_humans));
    replace_absent_leader(&mut roster, timers, ticks(config.absent_leader_s));

    timers.countdown = timers.countdown.map(|ticks| ticks.saturating_sub(1));
    let all_are_ready = roster.humans() >= config.min_humans && roster.present().all(|member| member.ready);
    timers.ready_countdown = all_are_ready
        .then(|| timers.ready_countdown.map_or(ticks(config.ready_countdown_s), |ticks| ticks.saturating_sub(1)));
    if timers.countdown != Some(0) && timers.ready_countdown != Some(0) || next_match.is_changing() {
        timers.waited_for_loading = 0;
        return;
    }
    timers.waited_for_loading += 1;
    let all_have_loaded = roster.present().all(|member| member.loaded == Some(next_match.stage));
    if (all_have_loaded || timers.waited_for_loading > ticks(LOADING_S))
        && let Some(running) = begin_match(&config, &next_match, &mut roster, &mut counter)
    {
        evening.begin_match(&roster, running.is_scored());
        *phase = ServerPhase::Match { running: Box::new(running), result_ticks: 0 };
    }
}

fn replace_absent_leader(roster: &mut Roster, timers: &mut LobbyTimers, timeout_ticks: u32) {
    // The next ready guest after the leader, so that the lead goes round until it meets someone who is there.
    let ready = roster.present().filter(|member| member.ready && Some(member.id) != roster.leader);
    let next = ready.map(|member| member.id).min_by_key(|&id| (Some(id) < roster.leader, id));
    let owner_leads = roster.leader == roster.owner();
    let is_holding_up =
        !owner_leads && next.is_some() && roster.present().any(|member| !member.ready) && timers.countdown.is_none();
    let was_active = std::mem::take(&mut roster.leader_was_active);
    timers.waited_for_leader = if is_holding_up && !was_active { timers.waited_for_leader + 1 } else { 0 };
    if timers.waited_for_leader > timeout_ticks {
        roster.leader = next;
        timers.waited_for_leader = 0;
    }
}

fn begin_match(
    config: &Config,
    next: &NextMatch,
    roster: &mut Roster,
    counter: &mut MatchCounter,
) -> Option<RunningMatch> {
    let humans = roster.humans();
    // The map was checked against the party when it was chosen, so this holds.
    let setup = next.setup.with_players(humans.max(next.setup.players())).ok()?;
    roster.members.retain(|member| member.link.is_some());
    for member in &mut roster.members {
        member.ready = false;
    }
    let (number, seed) = counter.begin();
    let map = printable(setup.map().name());
    info!("match {number} begins on {map}: {} players, {humans} of them guests", setup.players());
    Some(RunningMatch::new(number, setup, seed, next.skill, roster, config.script.as_ref()))
}

/// Keeps the seats up to date, records the result, and goes back to the lobby once that has been shown.
pub(crate) fn follow_match(
    config: Res<Config>,
    mut background: ResMut<Background>,
    metrics: Res<Shared<Metrics>>,
    mut phase: ResMut<ServerPhase>,
    mut roster: ResMut<Roster>,
    mut next_match: ResMut<NextMatch>,
    mut evening: ResMut<Evening>,
) {
    let ServerPhase::Match { running, result_ticks } = &mut *phase else { return };
    if *result_ticks >= ticks(RESULT_S) {
        return phase.end_result(&mut next_match);
    }
    running.seat_guests(&roster, next_match.stage);
    running.is_paused &= roster.humans() == 1;
    // A match that everyone has left would keep their places from newcomers.
    running.skipping |= roster.humans() == 0 && running.is_abandoned();
    let Some(winner) = running.game.winner() else { return };
    if *result_ticks == 0 {
        info!("match {} is won by {}", running.number, running.players[winner.index()].name);
        for (seat, id) in running.owners() {
            roster.record_match(id, running.was_cursed(seat));
        }
        if running.is_scored() {
            evening.record(&running.game, running.entrants());
        }
        metrics.add(Counter::Matches, 1);
        if let Some(pack) = running.take_replay() {
            running.is_packing_replay = true;
            let store = config.replays.clone();
            background.spawn(|| pack().map(Download::new), |replay, world| offer_replay(replay, store, world));
        }
    }
    *result_ticks += 1;
}

/// Guests get it before the disk does, so a slow disk keeps nobody waiting.
fn offer_replay(replay: io::Result<Download>, store: Option<ReplayStore>, world: &mut World) {
    let replay = replay.inspect_err(|error| warn!("the match has no replay: {error}")).ok();
    let hash = replay.clone().map(|replay| world.resource::<Shared<AdmissionState>>().replays.add(replay));
    if let Some(running) = world.resource_mut::<ServerPhase>().current_mut() {
        running.replay = hash;
        running.is_packing_replay = false;
    }
    if let (Some(replay), Some(store)) = (replay, store) {
        world.resource_mut::<Background>().run(move || {
            if let Err(error) = store.put(&replay.bytes) {
                warn!("the replay is not kept: {error}");
            }
        });
    }
}

/// Ends a match that has no winner, with no result, log or replay. Returns whether there was one.
pub(crate) fn end_match(phase: &mut ServerPhase, roster: &mut Roster, outbox: &mut Outbox) -> bool {
    let was_on = phase.abandon_match();
    if was_on {
        info!("the host has ended the match");
        // Or a guest who was waiting, and is ready, would start the next at once.
        for member in &mut roster.members {
            member.ready = false;
        }
        outbox.broadcast(&roster.members, &ToClient::Announced(Announcement::MatchEnded));
    }
    was_on
}
