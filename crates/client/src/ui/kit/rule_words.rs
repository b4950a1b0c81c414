//! The figures of the rules, in a player's words.

use witch_sim::{Figure, FigureKind, Rules};
use witch_text::{Message, t};

/// The switches that a leader sees first.
pub(crate) const SWITCHES: [&str; 7] =
    ["crystal", "grip", "mist", "familiars", "evening", "friendly_fire", "ghosts_see_all"];

/// The numbers that a leader sees first, each with its step.
pub(crate) const TIMERS: [(&str, f32); 5] = [
    ("first_intermission_s", 10.0),
    ("intermission_s", 5.0),
    ("survival_base_s", 5.0),
    ("survival_spread_s", 10.0),
    ("evening_matches", 1.0),
];

/// The ends of figures' names that tell their units, longest first.
const UNITS: [&str; 6] = ["deg_per_s", "per_s", "mps", "deg", "m", "s"];

pub(crate) fn label(figure: &Figure) -> String {
    Message::named("rule", figure.name).words()
}

/// What one of [`SWITCHES`] does.
pub(crate) fn meaning(figure: &Figure) -> String {
    Message::named("rule-meaning", figure.name).words()
}

/// That number in the figure's unit.
pub(crate) fn amount(figure: &Figure, value: f32) -> String {
    let is_unit = |unit: &&str| figure.name.strip_suffix(unit).is_some_and(|rest| rest.ends_with('_'));
    Message::named("unit", UNITS.into_iter().find(is_unit).unwrap_or("none")).with("value", value).words()
}

/// A line for each way in which they differ from standard, switches first.
pub(crate) fn differences(rules: &Rules) -> Vec<String> {
    let standard = Rules::default();
    let mut pairs: Vec<_> = rules.differences(&standard).into_iter().zip(standard.differences(rules)).collect();
    pairs.sort_by_key(|(figure, _)| figure.kind != FigureKind::Switch);
    let line = |(figure, usual): (Figure, Figure)| {
        let rule = label(&figure);
        match figure.kind {
            FigureKind::Switch if figure.value == 0.0 => t!("rules-switch-off", rule),
            FigureKind::Switch => t!("rules-switch-on", rule),
            FigureKind::Whole | FigureKind::Number => {
                t!(
                    "rules-other-number",
                    rule,
                    value = amount(&figure, figure.value),
                    usual = amount(&usual, usual.value)
                )
            }
        }
    };
    pairs.into_iter().map(line).collect()
}
