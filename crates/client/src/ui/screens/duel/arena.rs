//! The two fighters, their health, and what each blow does.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Ui};
use witch_art::{Class, Outfit, Thing, flashing, fonts, theme};
use witch_career::{Career, Slot};
use witch_duel::{Armoury, Level, RunPhase, Side};
use witch_map::format::Colour;
use witch_sim::{Action, Gait};
use witch_text::t;

use crate::{
    session::duel::{Duel, LANDS_AT},
    ui::kit::{lettering, widgets},
    world::{
        Posture,
        model_preview::{Model, ModelPreview, PreviewModel, PreviewScene},
    },
};

const HEIGHT: f32 = 176.0;
/// From the middle to each fighter, and how much of that a blow closes.
const APART_M: f32 = 1.45;
const LUNGE_M: f32 = 1.5;
const TOPPLE_S: f32 = 0.45;
const SHADES: [Colour; 4] =
    [Colour([0x88, 0xe8, 0xd8]), Colour([0xa8, 0xb8, 0xff]), Colour([0xd8, 0xf0, 0xa0]), Colour([0xff, 0xb0, 0xd0])];

/// Each level has its own enemy, and those of higher levels dress better.
fn enemy_outfit(level: Level) -> Outfit {
    let index = level.0.get() as usize - 1;
    let worn = |slot, from: usize| {
        let all: Vec<_> = Career::builtin().in_slot(slot).collect();
        Some(all[index.checked_sub(from)? % all.len()].key.clone())
    };
    let weapons = &Armoury::builtin().weapons;
    let pieces = [worn(Slot::Hat, 1), worn(Slot::Robe, 3), Some(weapons[(index * 5 + 1) % weapons.len()].key())];
    let class = [Class::Seer, Class::Pyromancer, Class::Druid][index % 3];
    Outfit { class, robe: SHADES[index % SHADES.len()], pieces: pieces.into_iter().flatten().collect() }
}

fn fighter(side: Side, outfit: Outfit, duel: &Duel, time_s: f32, motion: f32) -> PreviewModel {
    let mut forward_m = 0.0;
    let mut action = Action::Idle;
    let mut flash = 0.0;
    let mut toppled = 0.0;
    if let Some((strike, progress)) = duel.striking() {
        let before = (progress / LANDS_AT).min(1.0);
        let after = ((progress - LANDS_AT) / (1.0 - LANDS_AT)).max(0.0);
        if strike.by == side {
            forward_m = LUNGE_M * (before.powi(3) - after.powi(2));
            action = Action::Striking(if before < 0.7 { u32::MAX } else { 0 });
        } else if after > 0.0 {
            let is_hit = strike.damage > 0.0;
            forward_m = -(after * PI).sin() * if is_hit { 0.25 } else { 0.6 };
            if is_hit {
                action = Action::Stunned(1);
                flash = (0.7 - after * 2.0).max(0.0);
            }
        }
    }
    if let Some((fight, shown_s)) = duel.result {
        match fight.won.is_some() == (side == Side::Player) {
            true => action = Action::Drinking(1),
            false => toppled = (shown_s / TOPPLE_S).min(1.0).powi(2),
        }
    }
    let (east, facing) = if side == Side::Player { (1.0, -0.3) } else { (-1.0, PI + 0.3) };
    let place = Transform::from_xyz(east * (forward_m - APART_M + 0.6 * toppled), 0.3 * toppled, 0.0)
        .with_rotation(Quat::from_rotation_y(facing) * Quat::from_rotation_z(toppled * 1.4));
    let posture = Posture::doing(Gait::Still, action, time_s + east);
    let posture = if action == Action::Idle { posture.on_guard() } else { posture };
    PreviewModel { model: Model::Witch(outfit), place, look: Some((posture, flashing(0.0, flash * motion))) }
}

/// `motion` scales the flashes: 0 with reduced motion, and else 1.
pub(super) fn draw(
    ui: &mut Ui,
    preview: &mut ModelPreview,
    duel: &Duel,
    mut own_outfit: Outfit,
    time_s: f32,
    motion: f32,
) {
    own_outfit.pieces.push(match duel.run().phase() {
        RunPhase::Choosing(offered) => offered[usize::from(duel.is_on_right)].key(),
        RunPhase::Fighting(fight) => fight.weapon().key(),
    });
    let models = vec![
        PreviewModel {
            model: Model::Thing(Thing::Dais),
            place: Transform::from_scale(Vec3::new(2.5, 1.0, 1.1)),
            look: None,
        },
        fighter(Side::Player, own_outfit, duel, time_s, motion),
        fighter(Side::Enemy, enemy_outfit(duel.run().level()), duel, time_s, motion),
    ];
    let eye = Transform::from_xyz(0.0, 3.0, 8.3).looking_at(Vec3::Y * 1.4, Vec3::Y);
    let frame = preview.show(ui, egui::vec2(ui.available_width(), HEIGHT), PreviewScene { eye, models }).rect;

    let place_of = |side: Side| frame.lerp_inside([if side == Side::Player { 0.25 } else { 0.75 }, 0.0]);
    for (side, other, name, colour) in [
        (Side::Player, Side::Enemy, t!("you-tag"), theme::MINT),
        (Side::Enemy, Side::Player, t!("duel-shade"), theme::BLOOD),
    ] {
        let health = duel.health[side as usize];
        let full = duel.full_health[side as usize];
        let (share, words) = match duel.run().fight() {
            Some(_) => (health / full, format!("{name}  {}", duel.attack_of(other).times(health))),
            None => (1.0, name),
        };
        let share = ui.ctx().animate_value_with_time(ui.id().with(side as usize), share as f32, 0.2);
        let bar =
            egui::Rect::from_center_size(place_of(side) + egui::vec2(0.0, 17.0), [frame.width() * 0.45, 20.0].into());
        widgets::bar(ui.painter(), bar, share, colour, &words);
        if let Some((strike, progress)) = duel.striking().filter(|&(strike, at)| strike.by == other && at > LANDS_AT) {
            let damage = duel.attack_of(other).times(strike.damage);
            let words = if strike.damage > 0.0 { format!("−{damage}") } else { t!("duel-miss") };
            let at = place_of(side) + egui::vec2(0.0, 84.0 - 34.0 * progress);
            lettering::outlined(ui.painter(), at, Align2::CENTER_CENTER, &words, fonts::display(30.0), theme::GOLD);
        }
    }
}
