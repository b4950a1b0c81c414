//! The player's level and coins, wherever they are shown.

use bevy_egui::egui::{self, RichText, Sense, Ui};
use witch_art::theme;
use witch_career::{Career, LevelProgress, Outcome};

use super::widgets;
use crate::session::MatchReward;

const FILLS_S: f32 = 1.5;

pub(crate) fn level_bar(ui: &mut Ui, width: f32, experience: u64) {
    let LevelProgress { level, progress } = Career::builtin().curve.level_progress(experience);
    let (share, words) = match progress {
        Some((has, needs)) => (has as f32 / needs as f32, format!("Level {level}  ·  {has} of {needs} experience")),
        None => (1.0, format!("Level {level}, the highest")),
    };
    let (place, _) = ui.allocate_exact_size(egui::vec2(width, 20.0), Sense::hover());
    widgets::bar(ui.painter(), place, share, theme::CURSE, &words);
}

pub(crate) fn coins(count: u64) -> RichText {
    RichText::new(format!("{count} {}", if count == 1 { "coin" } else { "coins" })).color(theme::GOLD)
}

/// What a match has earned. The bar fills as `shown_s`, its time on screen, grows.
pub(crate) fn match_reward(ui: &mut Ui, width: f32, reward: &MatchReward, shown_s: f32) {
    let career = Career::builtin();
    let [before, after] = reward.totals;
    let MatchReward { stats, earnings, .. } = reward;
    let [old_level, new_level] = reward.totals.map(|experience| career.curve.level_progress(experience).level);
    let unlocked = career.cosmetics.iter().filter(|cosmetic| (old_level + 1..=new_level).contains(&cosmetic.level));
    let unlocked: Vec<&str> = unlocked.map(|cosmetic| cosmetic.name.as_str()).collect();
    ui.horizontal(|ui| {
        level_bar(ui, width, before + ((after - before) as f32 * (shown_s / FILLS_S).min(1.0)) as u64);
        ui.label(RichText::new(format!("+{} experience", earnings.total())).color(theme::MINT));
        ui.label(RichText::new(format!("+{}", coins(reward.coins).text())).color(theme::GOLD));
        let news = match &unlocked[..] {
            [] if new_level > old_level => format!("Level {new_level}!"),
            [] => String::new(),
            _ => format!("Level {new_level}! New in the wardrobe: {}", unlocked.join(", ")),
        };
        ui.add(egui::Label::new(RichText::new(news).color(theme::ORANGE)).truncate());
    });
    let feats = [
        (stats.rounds_survived, "round survived", "rounds survived"),
        (stats.catches, "catch", "catches"),
        (stats.slayings, "Cursed One slain", "Cursed Ones slain"),
        (u8::from(stats.outcome == Some(Outcome::Won)), "win", "wins"),
    ];
    let feats = feats.into_iter().filter(|feat| feat.0 > 0);
    let feats: Vec<_> =
        feats.map(|(count, one, more)| format!("{count} {}", if count == 1 { one } else { more })).collect();
    let cap = if earnings.is_capped { " (the most for so short a time)" } else { "" };
    let parts = [
        (earnings.alive, format!("{} alive", widgets::clock(stats.seconds_alive))),
        (earnings.as_ghost, format!("{} watching", widgets::clock(stats.seconds_as_ghost))),
        (earnings.bonus, feats.join(", ") + cap),
    ];
    let parts = parts.into_iter().filter(|part| part.0 > 0).map(|(earned, cause)| format!("{earned} for {cause}"));
    let line = RichText::new(parts.collect::<Vec<_>>().join("  ·  ")).size(13.0).color(theme::LILAC);
    ui.horizontal(|ui| ui.add(egui::Label::new(line).truncate()));
}
