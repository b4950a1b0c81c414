//! Every sound that the player hears is drawn as a ring, through walls too.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Stroke};
use witch_art::theme;
use witch_map::format::Surface;
use witch_net::client::{Noticed, Stage};
use witch_sim::{Noise, Notice, Sound, View};
use witch_text::t;

use crate::{ui::kit::world_painter::WorldPainters, view::RenderView};

const LIFE_S: f32 = 1.1;
/// A ring grows to this share of the distance that its sound carries.
const SIZE_SHARE: f32 = 0.17;
/// A sound this near to a witch in sight needs no caption, nor one this near to a newer one.
const EXPLAINED_M: f32 = 2.5;
/// A ring that is off screen is drawn this far in from the edge.
const EDGE: f32 = 34.0;
/// The clock and the slots take this much of the top and bottom, and would hide a ring.
const HUD_HEIGHT: f32 = 90.0;

/// Oldest first.
#[derive(Resource, Default)]
pub(super) struct Rings(Vec<Ring>);

struct Ring {
    sound: Sound,
    own: bool,
    /// The sound came from a witch in sight.
    is_explained: bool,
    age_s: f32,
}

/// A noise's colour and caption, so that it is never told by colour alone.
fn ring_style(noise: Noise) -> (Color32, String) {
    let tan = Color32::from_rgb(0xe0, 0xb8, 0x88);
    match noise {
        Noise::Step(_, Surface::Grass) => (theme::MINT, t!("noise-swish")),
        Noise::Step(_, Surface::Dirt) => (tan, t!("noise-scuff")),
        Noise::Step(_, Surface::Stone) => (theme::LILAC, t!("noise-tap")),
        Noise::Step(_, Surface::Wood) => (theme::GOLD, t!("noise-knock")),
        Noise::Step(_, Surface::Mud) => (tan, t!("noise-squelch")),
        Noise::Step(_, Surface::ShallowWater) => (theme::SKY, t!("noise-splash")),
        Noise::Step(_, Surface::Snow) => (theme::WHITE, t!("noise-crunch")),
        Noise::Step(_, Surface::DryLeaves) => (theme::ORANGE, t!("noise-rustle")),
        Noise::Blow => (theme::BLOOD, t!("noise-blow")),
        Noise::Door => (theme::GOLD, t!("noise-door")),
        Noise::Books => (theme::GOLD, t!("noise-books-fall")),
        Noise::Thud => (theme::WHITE, t!("noise-thud")),
        Noise::Blast => (theme::ORANGE, t!("noise-boom")),
        Noise::Splat => (theme::LIME, t!("noise-splat")),
        Noise::Clang => (theme::GOLD, t!("noise-clang")),
        Noise::Teleport => (theme::SKY, t!("noise-whoosh")),
        Noise::Hum => (theme::SKY, t!("noise-hum")),
        Noise::Voice => (theme::MINT, t!("noise-voice")),
    }
}

pub(super) fn listen(
    time: Res<Time>,
    shown: Res<RenderView>,
    mut noticed: MessageReader<Noticed>,
    mut rings: ResMut<Rings>,
) {
    rings.0.retain_mut(|ring| {
        ring.age_s += time.delta_secs();
        ring.age_s < LIFE_S
    });
    for Noticed(notice) in noticed.read() {
        if let Notice::Heard { sound, own } = *notice {
            // Only someone out of sight makes a voice's ring, however near it is.
            let is_explained = sound.noise != Noise::Voice
                && shown.witches().any(|witch| witch.pose.at.distance(sound.at.metres()) < EXPLAINED_M);
            rings.0.push(Ring { sound, own, is_explained, age_s: 0.0 });
        }
    }
}

pub(super) fn draw(
    mut painters: WorldPainters,
    stage: If<Res<Stage>>,
    shown: Res<RenderView>,
    rings: Res<Rings>,
) -> Result {
    let canvas = painters.begin()?;
    let window = canvas.painter.ctx().viewport_rect().shrink2(egui::Vec2::Y * HUD_HEIGHT);
    let is_local = shown.0.as_ref().is_some_and(View::is_local);
    let mut captioned: Vec<Vec2> = Vec::new();
    for ring in rings.0.iter().rev() {
        let at = ring.sound.at.metres();
        let share = ring.age_s / LIFE_S;
        let Some(centre) = canvas.project(at, 0.0) else { continue };
        let is_own_step = ring.own && matches!(ring.sound.noise, Noise::Step(..));
        let (colour, word) = ring_style(ring.sound.noise);
        let colour = colour.gamma_multiply((1.0 - share * share) * if is_own_step { 0.3 } else { 1.0 });
        let growth = 0.15 + 0.85 * share.sqrt();

        let mut caption_at = centre;
        if window.contains(centre) || !is_local {
            let radius = (ring.sound.noise.range_m(&stage.rules) * SIZE_SHARE).max(0.7);
            canvas.circle(at, radius * growth, Stroke::new(if is_own_step { 1.5 } else { 2.5 }, colour));
        } else {
            let outward = centre - window.center();
            let room = (window.size() / 2.0 - egui::Vec2::splat(EDGE)) / outward.abs();
            caption_at = window.center() + outward * room.min_elem();
            canvas.painter.circle_stroke(caption_at, EDGE * growth, Stroke::new(2.5, colour));
        }
        let is_on_screen = window.contains(caption_at);
        if is_on_screen
            && !is_own_step
            && !ring.is_explained
            && captioned.iter().all(|other| other.distance(at) > EXPLAINED_M)
        {
            canvas.label(caption_at + egui::vec2(0.0, -12.0), word, colour);
            captioned.push(at);
        }
    }
    Ok(())
}
