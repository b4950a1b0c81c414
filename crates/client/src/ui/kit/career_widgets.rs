//! The player's level and coins, wherever they are shown.

use bevy_egui::egui::{self, RichText, Sense, Ui};
use witch_art::theme;
use witch_career::{Career, LevelProgress, Outcome};
use witch_text::t;

use super::{names, widgets};
use crate::session::MatchReward;

const FILLS_S: f32 = 1.5;

pub(crate) fn level_bar(ui: &mut Ui, width: f32, experience: u64) {
    let LevelProgress { level, progress } = Career::builtin().curve.level_progress(experience);
    let (share, words) = match progress {
        Some((has, needs)) => (has as f32 / needs as f32, t!("career-level-level-needs-experience", level, has, needs)),
        None => (1.0, t!("career-level-level-highest", level)),
    };
    let (place, _) = ui.allocate_exact_size(egui::vec2(width, 20.0), Sense::hover());
    widgets::bar(ui.painter(), place, share, theme::CURSE, &words);
}

pub(crate) fn coins(count: u64) -> RichText {
    RichText::new(t!("coins", count)).color(theme::GOLD)
}

/// What a match has earned. The bar fills as `shown_s`, its time on screen, grows.
pub(crate) fn match_reward(ui: &mut Ui, width: f32, reward: &MatchReward, shown_s: f32) {
    let career = Career::builtin();
    let [before, after] = reward.totals;
    let MatchReward { stats, earnings, .. } = reward;
    let [old_level, new_level] = reward.totals.map(|experience| career.curve.level_progress(experience).level);
    let unlocked = career.cosmetics.iter().filter(|cosmetic| (old_level + 1..=new_level).contains(&cosmetic.level));
    let unlocked = names::list(unlocked.map(names::cosmetic));
    ui.horizontal(|ui| {
        level_bar(ui, width, before + ((after - before) as f32 * (shown_s / FILLS_S).min(1.0)) as u64);
        ui.label(RichText::new(t!("reward-experience", count = earnings.total())).color(theme::MINT));
        ui.label(RichText::new(t!("reward-coins", count = reward.coins)).color(theme::GOLD));
        let news = match unlocked.is_empty() {
            true if new_level > old_level => t!("reward-level", level = new_level),
            true => String::new(),
            false => t!("reward-unlocked", unlocked, level = new_level),
        };
        ui.add(egui::Label::new(RichText::new(news).color(theme::ORANGE)).truncate());
    });
    let bonus = if earnings.is_capped {
        t!("reward-bonus-capped", earned = earnings.bonus)
    } else {
        t!("reward-bonus", earned = earnings.bonus)
    };
    let parts = [
        (earnings.alive > 0, t!("reward-alive", earned = earnings.alive, time = widgets::clock(stats.seconds_alive))),
        (
            earnings.as_ghost > 0,
            t!("reward-watching", earned = earnings.as_ghost, time = widgets::clock(stats.seconds_as_ghost)),
        ),
        (earnings.bonus > 0, bonus),
        (stats.rounds_survived > 0, t!("reward-rounds", count = stats.rounds_survived)),
        (stats.catches > 0, t!("reward-catches", count = stats.catches)),
        (stats.slayings > 0, t!("reward-slayings", count = stats.slayings)),
        (stats.outcome == Some(Outcome::Won), t!("reward-win")),
    ];
    let parts = parts.into_iter().filter_map(|(applies, words)| applies.then_some(words));
    let line = RichText::new(parts.collect::<Vec<_>>().join("  ·  ")).small().color(theme::LILAC);
    ui.horizontal(|ui| ui.add(egui::Label::new(line).truncate()));
}
