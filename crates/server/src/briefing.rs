//! All that a guest is told of a match besides her `View`: her seat, the players, her deeds and the replay.

use bevy::prelude::*;
use lightyear::prelude::*;
use witch_career::MatchStats;
use witch_net::{
    Digest,
    lesson::Lesson,
    lobby::Persona,
    protocol::{Idleness, Reliable, ToClient},
};
use witch_sim::{Loot, Seat, ticks};

use crate::{phase::ServerPhase, guests::Connection, next_match::NextMatch, roster::Roster, wire::send_notices};

/// A guest is told of her deeds this often, so that little goes unpaid if she leaves.
const DEEDS_EVERY_S: f32 = 5.0;

/// What a guest's client knows of a match.
#[derive(Component, Default)]
pub(crate) struct SentState {
    /// The match, and her seat in it. She is sent nothing else of a match before this.
    of_match: Option<(u32, Option<Seat>)>,
    of_players: Vec<Persona>,
    of_idleness: Idleness,
    of_lesson: Option<Lesson>,
    of_replay: Option<Digest>,
    of_stats: MatchStats,
    of_duellist: bool,
    /// Those that she has in view.
    pub of_items: Vec<Loot>,
}

impl SentState {
    pub fn follows(&self, number: u32) -> bool {
        self.of_match.is_some_and(|(sent, _)| sent == number)
    }
}

/// Tells each guest who has the map of the match that is on, and one who returns to it what she knew.
pub(crate) fn brief(
    timeline: Res<LocalTimeline>,
    phase: Res<ServerPhase>,
    roster: Res<Roster>,
    next_match: Res<NextMatch>,
    mut guests: Query<(&Connection, &mut SentState, &mut MessageSender<ToClient>)>,
) {
    let Some(table) = phase.table() else { return };
    for (guest, mut sent, mut sender) in &mut guests {
        let (number, seat) = (table.number, table.seat_of(guest.id));
        let has_map = roster.get(guest.id).is_some_and(|member| member.loaded == Some(next_match.stage));
        if sent.of_match != Some((number, seat)) && has_map && (seat.is_some() || table.game.winner().is_none()) {
            *sent = SentState { of_match: Some((number, seat)), of_players: table.players.clone(), ..default() };
            sender.send::<Reliable>(ToClient::MatchBegins { number, players: table.players.clone(), seat });
            send_notices(
                &mut sender,
                timeline.tick().0,
                &seat.map(|seat| table.game.reminders(seat)).unwrap_or_default(),
            );
        }
        if !sent.follows(number) {
            continue;
        }
        if sent.of_players != table.players {
            sent.of_players.clone_from(&table.players);
            sender.send::<Reliable>(ToClient::Players(table.players.clone()));
        }
        let idleness = table.idleness(guest.id);
        if std::mem::replace(&mut sent.of_idleness, idleness) != idleness {
            sender.send::<Reliable>(ToClient::Idleness(idleness));
        }
        if let Some(lesson) = table.lesson().filter(|&lesson| sent.of_lesson.replace(lesson) != Some(lesson)) {
            sender.send::<Reliable>(ToClient::Lesson(lesson));
        }
        let (stats, is_over) = (seat.map(|seat| table.stats(seat)).unwrap_or_default(), table.game.winner().is_some());
        let is_due =
            is_over || stats.outcome != sent.of_stats.outcome || timeline.tick().0.is_multiple_of(ticks(DEEDS_EVERY_S));
        if is_due && std::mem::replace(&mut sent.of_stats, stats) != stats {
            sender.send::<Reliable>(ToClient::MatchStats(stats));
        }
        if let Some(best) = table.best_duellist.filter(|_| is_over && !std::mem::replace(&mut sent.of_duellist, true)) {
            sender.send::<Reliable>(ToClient::BestDuellist(best));
        }
        if let Some(hash) = table.replay.filter(|&hash| sent.of_replay.replace(hash) != Some(hash)) {
            sender.send::<Reliable>(ToClient::Replay(hash));
        }
    }
}
