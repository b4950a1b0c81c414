//! What makes a blow felt: the one who is hit flashes, the window's edges flare, and the camera shakes.

use bevy::prelude::*;
use witch_art::theme;
use witch_net::client::{Noticed, Session};
use witch_sim::{Impact, Noise, Notice, Seat};

use super::camera;
use crate::{
    core::FrameSet,
    view::{HitFeedback, RenderView},
};

/// How long each effect takes to die away from its strongest.
const SHAKE_S: f32 = 0.5;
const FLASH_S: f32 = 0.3;
const FLARE_S: f32 = 0.8;
const BLAST_SHAKE_M: f32 = 10.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, update_feedback.in_set(FrameSet::Camera).before(camera::follow));
}

fn update_feedback(
    time: Res<Time>,
    session: Res<Session>,
    shown: Res<RenderView>,
    mut noticed: MessageReader<Noticed>,
    mut feedback: ResMut<HitFeedback>,
) {
    let fades = |strength: &mut f32, over_s: f32| {
        *strength = (*strength - time.delta_secs() / over_s).max(0.0);
        *strength > 0.0
    };
    fades(&mut feedback.shake, SHAKE_S);
    feedback.flashes.retain(|_, strength| fades(strength, FLASH_S));
    if let Some((_, strength)) = &mut feedback.flare {
        let is_visible = fades(strength, FLARE_S);
        if !is_visible {
            feedback.flare = None;
        }
    }

    // Fire hurts with no blow to notice. The end of a curse halves a witch's health, and is no hurt.
    let health = shown.me().filter(|me| !me.body.cursed).map(|me| me.health);
    let last_health = feedback.health;
    feedback.health = health;
    if last_health.zip(health).is_some_and(|(before, now)| now < before) {
        feedback.flare = Some((theme::BLOOD, 0.7));
    }
    let own = session.playing.as_ref().and_then(|playing| playing.seat);
    let is_own_seat = |seat: Option<Seat>| seat.is_some() && seat == own;
    for Noticed(notice) in noticed.read() {
        match *notice {
            Notice::Blow { striker, target, impact } => {
                let hit = if impact == Impact::Backlash { striker } else { target };
                if let Some(seat) = hit {
                    feedback.flashes.insert(seat, if impact == Impact::Shove { 0.4 } else { 1.0 });
                }
                if is_own_seat(hit) && !matches!(impact, Impact::Shove | Impact::Parry) {
                    feedback.shake = 0.9;
                    feedback.flare = Some((theme::BLOOD, 1.0));
                } else if is_own_seat(striker) || is_own_seat(target) {
                    feedback.shake(0.6);
                }
            }
            Notice::Heard { sound, .. }
                if sound.noise == Noise::Blast
                    && let Some(me) = shown.me() =>
            {
                feedback.shake(1.0 - me.body.pose.at.distance(sound.at.metres()) / BLAST_SHAKE_M)
            }
            Notice::CurseFell { on_you: true } => {
                feedback.shake = 0.8;
                feedback.flare = Some((theme::CURSE, 1.0));
            }
            Notice::Out { seat, .. } if is_own_seat(Some(seat)) => {
                feedback.shake = 1.0;
                feedback.flare = Some((theme::BLOOD, 1.0));
            }
            _ => {}
        }
    }
}
