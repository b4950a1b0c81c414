//! Chat and phrases. The living are heard from where they stand, and ghosts only by ghosts.

use bevy_ecs::prelude::*;

use crate::{
    Body, CHAT_LINES_PER_WINDOW, CHAT_WINDOW_S, Margin, Phrase, Place, Said, Seat, Sight, Speech, Surroundings,
    state::{Alive, BodyComponent, Cover, Scene, TickEvents, Voice, Witch},
    ticks,
};

/// By the match's clock, since a rhythm of her own would tell one talker from another.
const RING_EVERY_TICKS: u32 = 15;
/// Frames come unevenly. Any longer, and a ring would mark where she has gone since she fell silent.
const STILL_TALKING_TICKS: u32 = 4;

pub(super) fn speak(
    scene: Scene,
    mut tick_events: ResMut<TickEvents>,
    mut speakers: Query<(&Witch, &BodyComponent, &mut Voice, Has<Alive>)>,
    living: Query<(&Witch, &BodyComponent, &Cover), With<Alive>>,
) {
    let around = scene.surroundings();
    for (witch, BodyComponent(body), mut voice, is_alive) in &mut speakers {
        if around.tick.is_multiple_of(RING_EVERY_TICKS)
            && voice.talked.is_some_and(|tick| around.tick - tick <= STILL_TALKING_TICKS)
        {
            tick_events.talkers.insert(witch.0);
        }
        for speech in std::mem::take(&mut voice.to_say) {
            voice.spoke.retain(|&tick| around.tick - tick < ticks(CHAT_WINDOW_S));
            if voice.spoke.len() == CHAT_LINES_PER_WINDOW {
                tick_events.hushed.insert(witch.0);
                continue;
            }
            voice.spoke.push(around.tick);
            let others = living.iter().filter(|(other, _, cover)| other.0 != witch.0 && !cover.hidden);
            let about = (is_alive && speech == Speech::Phrase(Phrase::ItsHer))
                .then(|| faced(body, others.map(|(other, other_body, _)| (other.0, &other_body.0)), around))
                .flatten();
            tick_events.voices.push(Said {
                at: is_alive.then(|| body.pose.at.into()),
                speech,
                about,
                speaker: Some(witch.0),
            });
        }
    }
}

/// The witch in her cone whom she faces most squarely.
fn faced<'a>(speaker: &Body, others: impl Iterator<Item = (Seat, &'a Body)>, around: Surroundings) -> Option<Seat> {
    let pose = speaker.pose;
    let sight = Sight::new(speaker, Margin::NONE, around);
    let seen =
        others.filter(|(_, other)| pose.has_ahead(other.pose.at, around.rules.cone_deg) && sight.sees(other.pose.at));
    // Of two in line, the nearer. An exact tie goes by place, never by seat.
    let aim_error = |other: &Body| pose.bearing(other.pose.at) + 0.001 * pose.at.distance(other.pose.at);
    let place = |other: &Body| Place::from(other.pose.at);
    seen.min_by(|(_, one), (_, other)| aim_error(one).total_cmp(&aim_error(other)).then(place(one).cmp(&place(other))))
        .map(|(seat, _)| seat)
}
