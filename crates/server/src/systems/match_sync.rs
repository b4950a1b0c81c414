//! All that a client is told of a match besides its `View`: its seat, the players, its stats and the replay.

use bevy::prelude::*;
use lightyear::prelude::LocalTimeline;
use witch_protocol::messages::ToClient;
use witch_sim::ticks;

use crate::{
    outbox::Outbox,
    state::{Connection, NextMatch, Roster, SentState, ServerPhase},
};

/// A client is sent its stats this often, so that little goes unpaid if the player leaves.
const STATS_EVERY_S: f32 = 5.0;

/// Tells each client that has the map of the match that is on, and one that returns to it what its seat knew.
pub(crate) fn send(
    timeline: Res<LocalTimeline>,
    phase: Res<ServerPhase>,
    roster: Res<Roster>,
    next_match: Res<NextMatch>,
    mut connections: Query<(Entity, &Connection, &mut SentState)>,
    mut outbox: Outbox,
) {
    let Some(running) = phase.current() else { return };
    let number = running.number;
    let tick = timeline.tick().0;
    let is_over = running.game.winner().is_some();
    for (link, connection, mut sent) in &mut connections {
        let seat = running.seat_of(connection.id);
        let has_map = roster.get(connection.id).is_some_and(|member| member.loaded == Some(next_match.stage));
        if sent.seating != Some((number, seat)) && has_map && (seat.is_some() || !is_over) {
            *sent = SentState { seating: Some((number, seat)), players: running.players.clone(), ..default() };
            outbox.send(link, ToClient::MatchBegins { number, players: running.players.clone(), seat });
            if let Some(seat) = seat {
                outbox.send_notices(link, tick, &running.game.reminders(seat));
            }
        }
        if !sent.follows(number) {
            continue;
        }
        if sent.players != running.players {
            sent.players.clone_from(&running.players);
            outbox.send(link, ToClient::Players(running.players.clone()));
        }
        let idleness = running.idleness(connection.id);
        if sent.idleness != idleness {
            sent.idleness = idleness;
            outbox.send(link, ToClient::Idleness(idleness));
        }
        if let Some(lesson) = running.lesson()
            && sent.lesson != Some(lesson)
        {
            sent.lesson = Some(lesson);
            outbox.send(link, ToClient::Lesson(lesson));
        }
        let stats = seat.map(|seat| running.stats(seat)).unwrap_or_default();
        let is_due = is_over || stats.outcome != sent.stats.outcome || tick.is_multiple_of(ticks(STATS_EVERY_S));
        if is_due && sent.stats != stats {
            sent.stats = stats;
            outbox.send(link, ToClient::MatchStats(stats));
        }
        if let Some(best) = running.best_duellist
            && is_over
            && sent.best_duellist.is_none()
        {
            sent.best_duellist = Some(best);
            outbox.send(link, ToClient::BestDuellist(best));
        }
        if let Some(hash) = running.replay
            && sent.replay != Some(hash)
        {
            sent.replay = Some(hash);
            outbox.send(link, ToClient::Replay(hash));
        }
    }
}
