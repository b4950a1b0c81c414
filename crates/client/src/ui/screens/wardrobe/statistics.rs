//! The totals of the player's career.

use bevy_egui::egui::{self, RichText, Ui};
use witch_art::theme;
use witch_career::{Career, Profile};
use witch_text::t;

fn hours(seconds: u64) -> String {
    t!("hours-and-minutes", hours = seconds / 3600, minutes = format!("{:02}", seconds / 60 % 60))
}

pub(super) fn draw(ui: &mut Ui, profile: &Profile) {
    let all = &profile.statistics;
    let cosmetics = &Career::builtin().cosmetics;
    let owned = cosmetics.iter().filter(|cosmetic| profile.owns(cosmetic)).count();
    let rows = [
        (t!("wardrobe-matches-won"), t!("part-of-all", part = all.wins, all = all.matches)),
        (t!("wardrobe-rounds-survived"), all.rounds_survived.to_string()),
        (t!("wardrobe-times-cursed"), all.times_cursed.to_string()),
        (t!("wardrobe-catches"), all.catches.to_string()),
        (t!("wardrobe-cursed-ones-slain"), all.slayings.to_string()),
        (t!("wardrobe-time-alive"), hours(all.seconds_alive)),
        (t!("wardrobe-time-watching-as-ghost"), hours(all.seconds_as_ghost)),
        (t!("wardrobe-time-duelling"), hours(all.seconds_duelling)),
        (t!("wardrobe-duels-won"), t!("part-of-all", part = all.duels_won, all = all.duels)),
        (t!("wardrobe-best-duel-level"), all.best_duel_level.to_string()),
        (
            t!("wardrobe-best-duel-score"),
            all.best_duel_score.map_or_else(|| t!("wardrobe-none-yet"), |score| score.to_string()),
        ),
        (t!("wardrobe-cosmetics-owned"), t!("part-of-all", part = owned, all = cosmetics.len())),
    ];
    egui::Grid::new("statistics").striped(true).min_col_width(240.0).min_row_height(22.0).show(ui, |ui| {
        for (name, value) in rows {
            ui.label(RichText::new(name).color(theme::LILAC));
            ui.label(value);
            ui.end_row();
        }
    });
}
