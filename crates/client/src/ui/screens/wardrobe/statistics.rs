//! The totals of the player's career.

use bevy_egui::egui::{self, RichText, Ui};
use witch_art::theme;
use witch_career::{Career, Profile};

fn hours(seconds: u64) -> String {
    format!("{} h {:02} min", seconds / 3600, seconds / 60 % 60)
}

pub(super) fn draw(ui: &mut Ui, profile: &Profile) {
    let all = &profile.statistics;
    let cosmetics = &Career::builtin().cosmetics;
    let owned = cosmetics.iter().filter(|cosmetic| profile.owns(cosmetic)).count();
    let rows = [
        ("Matches won", format!("{} of {}", all.wins, all.matches)),
        ("Rounds survived", all.rounds_survived.to_string()),
        ("Times cursed", all.times_cursed.to_string()),
        ("Catches", all.catches.to_string()),
        ("Cursed Ones slain", all.slayings.to_string()),
        ("Time alive", hours(all.seconds_alive)),
        ("Time watching as a ghost", hours(all.seconds_as_ghost)),
        ("Time duelling", hours(all.seconds_duelling)),
        ("Duels won", format!("{} of {}", all.duels_won, all.duels)),
        ("Best duel level", all.best_duel_level.to_string()),
        ("Best duel score", all.best_duel_score.map_or("none yet".to_owned(), |score| score.to_string())),
        ("Cosmetics owned", format!("{owned} of {}", cosmetics.len())),
    ];
    egui::Grid::new("statistics").striped(true).min_col_width(240.0).min_row_height(22.0).show(ui, |ui| {
        for (name, value) in rows {
            ui.label(RichText::new(name).color(theme::LILAC));
            ui.label(value);
            ui.end_row();
        }
    });
}
