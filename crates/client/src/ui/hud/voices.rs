//! What the player has heard said: in a log, and in a bubble where each voice came from.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, RichText},
};
use witch_art::theme;
use witch_net::client::{MatchInfo, Noticed, Session};
use witch_protocol::messages::{Denial, ToClient};
use witch_sim::{Notice, Said, Speech};
use witch_text::{Message, msg, t};

use crate::{
    session::server_words,
    state::{Menu, Overlay, Screen},
    ui::kit::{
        names::Named,
        plates::raised_plate,
        world_painter::{NAME_HEIGHT_M, WorldPainters},
    },
    view::RenderView,
};

const MAX_LINES: usize = 5;
const LOG_S: f64 = 12.0;
const BUBBLE_S: f64 = 4.0;
const LOG_WIDTH: f32 = 250.0;
/// Clear of the vitals, and of the chat box.
const LOG_RAISED: f32 = 135.0;

/// Oldest first.
#[derive(Resource, Default)]
pub(super) struct Voices(VecDeque<Line>);

struct Line {
    /// Absent for a word from the game itself.
    said: Option<Said>,
    words: Message,
    came_s: f64,
}

fn words_of(said: &Said, playing: &MatchInfo) -> Message {
    match (&said.speech, said.about) {
        (Speech::Line(line), _) => Message::verbatim(line.as_str()),
        (Speech::Phrase(phrase), Some(about)) => {
            msg!("voices-phrase-about", phrase = phrase.message(), name = playing.name(about))
        }
        (Speech::Phrase(phrase), None) => msg!("voices-phrase", phrase = phrase.message()),
    }
}

pub(super) fn listen(
    time: Res<Time>,
    session: Res<Session>,
    mut noticed: MessageReader<Noticed>,
    mut messages: MessageReader<ToClient>,
    mut voices: ResMut<Voices>,
) {
    let Some(playing) = &session.playing else { return };
    let heard = noticed.read().filter_map(|Noticed(notice)| match notice {
        Notice::Said(said) => Some((Some(said.clone()), words_of(said, playing))),
        Notice::Hushed => Some((None, server_words::denial(&Denial::ChatTooFast))),
        _ => None,
    });
    let announced = messages.read().filter_map(|message| match message {
        ToClient::Chat { speaker: None, line } => Some(Message::verbatim(line.as_str())),
        ToClient::Denied(denial) => Some(server_words::denial(denial)),
        ToClient::Announced(announcement) => Some(server_words::announcement(announcement)),
        _ => None,
    });
    let announced = announced.map(|words| (None, msg!("voices-server", words)));
    for (said, words) in heard.chain(announced) {
        voices.0.push_back(Line { said, words, came_s: time.elapsed_secs_f64() });
        if voices.0.len() > MAX_LINES {
            voices.0.pop_front();
        }
    }
}

pub(super) fn draw_bubbles(
    mut painters: WorldPainters,
    time: Res<Time>,
    shown: Res<RenderView>,
    voices: Res<Voices>,
) -> Result {
    let canvas = painters.begin()?;
    let mut speakers = Vec::new();
    for line in voices.0.iter().rev().filter(|line| time.elapsed_secs_f64() - line.came_s < BUBBLE_S) {
        let Some(&Said { at: Some(at), speaker, .. }) = line.said.as_ref() else { continue };
        let at = shown.witches().find(|witch| Some(witch.seat) == speaker).map_or(at.metres(), |witch| witch.pose.at);
        // Only the last thing that each has said.
        let is_newest = speakers.iter().all(|other: &Vec2| other.distance(at) > 1.0);
        // A ghost hears the whole map, which would line the window's edge with bubbles.
        let should_draw =
            |above: &egui::Pos2| shown.me().is_some() || canvas.painter.ctx().viewport_rect().contains(*above);
        if let Some(above) = canvas.project(at, NAME_HEIGHT_M).filter(|above| is_newest && should_draw(above)) {
            canvas.label(above - egui::vec2(0.0, 16.0), t!("voices-quoted", words = line.words.clone()), theme::WHITE);
            speakers.push(at);
        }
    }
    Ok(())
}

pub(super) fn draw_log(
    mut contexts: EguiContexts,
    time: Res<Time>,
    session: Res<Session>,
    screen: Screen,
    voices: Res<Voices>,
) -> Result {
    let is_shown =
        |line: &&Line| screen.overlay() == Some(Overlay::Chat) || time.elapsed_secs_f64() - line.came_s < LOG_S;
    let Some(playing) = session.playing.as_ref().filter(|_| voices.0.iter().any(|line| is_shown(&line))) else {
        return Ok(());
    };
    let (corner, raised) =
        if screen.menu() == Menu::Duel { (Align2::RIGHT_BOTTOM, 0.0) } else { (Align2::LEFT_BOTTOM, LOG_RAISED) };
    raised_plate(contexts.ctx_mut()?, "voices", corner, raised, |ui| {
        ui.set_max_width(LOG_WIDTH);
        for line in voices.0.iter().filter(is_shown) {
            let (text, colour) = match &line.said {
                None => (line.words.words(), theme::ORANGE),
                Some(said) => {
                    let name = said.speaker.map_or_else(|| t!("voices-someone"), |seat| playing.name(seat).to_owned());
                    let words = line.words.clone();
                    match said.at {
                        Some(_) => (t!("chat-line", name, words), theme::WHITE),
                        None => (t!("voices-ghost", name, words), theme::LILAC),
                    }
                }
            };
            ui.add(egui::Label::new(RichText::new(text).small().color(colour)).wrap());
        }
    });
    Ok(())
}
