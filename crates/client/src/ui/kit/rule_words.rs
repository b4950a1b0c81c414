//! The figures of the rules, in a player's words.

use witch_sim::{Figure, FigureKind, Rules};

/// The switches that a leader sees first: each figure's name, its label, and what it does.
pub(crate) const SWITCHES: [(&str, &str, &str); 7] = [
    ("crystal", "The crystal", "Tend it for a ward, or it summons you"),
    ("grip", "The dying grip", "A victim holds her killer for a witness to strike"),
    ("mist", "The mist", "The map shrinks as players fall"),
    ("familiars", "Familiars", "The dead back the living, and play tricks"),
    ("evening", "The evening", "Points add up over several matches"),
    ("friendly_fire", "Friendly fire", "Innocents can kill each other"),
    ("ghosts_see_all", "Ghosts may see all", "Turn it off if you talk outside the game"),
];

/// The numbers that a leader sees first, each with its label and its step.
pub(crate) const TIMERS: [(&str, &str, f32); 5] = [
    ("first_intermission_s", "First truce", 10.0),
    ("intermission_s", "Later truces", 5.0),
    ("survival_base_s", "Her clock, at least", 5.0),
    ("survival_spread_s", "Her clock, shared out", 10.0),
    ("evening_matches", "Matches in an evening", 1.0),
];

/// The end of a figure's name, and how its unit is written.
const UNITS: [(&str, &str); 6] =
    [("_deg_per_s", "°/s"), ("_per_s", " a second"), ("_mps", " m/s"), ("_deg", "°"), ("_m", " m"), ("_s", " s")];

fn split_unit(name: &str) -> (&str, &'static str) {
    UNITS.into_iter().find_map(|(ending, unit)| Some((name.strip_suffix(ending)?, unit))).unwrap_or((name, ""))
}

pub(crate) fn unit(figure: &Figure) -> &'static str {
    split_unit(figure.name).1
}

pub(crate) fn label(figure: &Figure) -> String {
    let labels =
        SWITCHES.map(|(name, label, _)| (name, label)).into_iter().chain(TIMERS.map(|(name, label, _)| (name, label)));
    match labels.into_iter().find(|&(name, _)| name == figure.name) {
        Some((_, label)) => label.to_owned(),
        None => {
            let words = split_unit(figure.name).0.replace('_', " ");
            words[..1].to_uppercase() + &words[1..]
        }
    }
}

pub(crate) fn value(figure: &Figure) -> String {
    match figure.kind {
        FigureKind::Switch => if figure.value == 0.0 { "off" } else { "on" }.to_owned(),
        FigureKind::Whole | FigureKind::Number => format!("{}{}", figure.value, unit(figure)),
    }
}

/// A line for each way in which they differ from standard, switches first.
pub(crate) fn differences(rules: &Rules) -> Vec<String> {
    let standard = Rules::default();
    let mut pairs: Vec<_> = rules.differences(&standard).into_iter().zip(standard.differences(rules)).collect();
    pairs.sort_by_key(|(figure, _)| figure.kind != FigureKind::Switch);
    let line = |(figure, usual): (Figure, Figure)| match figure.kind {
        FigureKind::Switch => format!("{}: {}", label(&figure), value(&figure)),
        FigureKind::Whole | FigureKind::Number => {
            format!("{}: {}, not {}", label(&figure), value(&figure), value(&usual))
        }
    };
    pairs.into_iter().map(line).collect()
}
