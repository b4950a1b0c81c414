//! A control for each figure. None lets a figure out of its range.

use bevy_egui::egui::{self, Ui};
use witch_art::{fonts, theme};
use witch_sim::{Figure, FigureKind, Rules};
use witch_text::t;

use crate::ui::kit::{
    lettering,
    rule_words::{self, SWITCHES, TIMERS},
    widgets,
};

const LABEL_WIDTH: f32 = 250.0;

pub(super) fn draw_main(ui: &mut Ui, rules: &mut Rules) {
    ui.spacing_mut().item_spacing.y = 3.0;
    let figures = rules.figures();
    let named = |name| figures.iter().find(|figure| figure.name == name);
    for figure in SWITCHES.into_iter().filter_map(named) {
        ui.horizontal(|ui| {
            let left = ui.cursor().left();
            switch(ui, figure, rules);
            ui.add_space((left + LABEL_WIDTH - ui.cursor().left()).max(0.0));
            ui.label(lettering::fitted(
                ui.painter(),
                rule_words::meaning(figure),
                fonts::body(theme::SMALL),
                theme::LILAC,
                ui.available_width(),
            ));
        });
    }
    ui.separator();
    for (figure, step) in TIMERS.into_iter().filter_map(|(name, step)| Some((named(name)?, step))) {
        number(ui, figure, step, rules);
    }
}

pub(super) fn draw_more(ui: &mut Ui, rules: &mut Rules) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let is_main = |name| SWITCHES.contains(&name) || TIMERS.iter().any(|main| main.0 == name);
    for (figure, usual) in rules.figures().iter().zip(Rules::default().figures()).filter(|(it, _)| !is_main(it.name)) {
        match figure.kind {
            FigureKind::Switch => switch(ui, figure, rules),
            FigureKind::Whole => number(ui, figure, 1.0, rules),
            // A power of ten near a tenth of the usual value.
            FigureKind::Number => number(ui, figure, 10_f32.powf((usual.value.max(0.5) / 5.0).log10().floor()), rules),
        }
    }
}

fn switch(ui: &mut Ui, figure: &Figure, rules: &mut Rules) {
    let mut is_on = figure.value != 0.0;
    ui.visuals_mut().widgets.inactive.bg_fill = if is_on { theme::VIOLET } else { theme::INK };
    if ui.checkbox(&mut is_on, rule_words::label(figure)).changed() {
        rules.set(figure.name, is_on.into());
    }
}

fn number(ui: &mut Ui, figure: &Figure, step: f32, rules: &mut Rules) {
    let label = rule_words::label(figure);
    widgets::row(ui, LABEL_WIDTH - 6.0, &label, |ui| {
        let mut value = figure.value;
        let buttons = [("−", t!("rules-less", rule = &label), -step), ("+", t!("rules-more", rule = &label), step)];
        for (sign, name, by) in buttons {
            let button = ui.add(egui::Button::new(sign).min_size([32.0, 0.0].into()));
            button.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, &name));
            if button.clicked() {
                value = ((value + by) * 1000.0).round() / 1000.0;
            }
        }
        let decimals = if figure.kind == FigureKind::Whole { 0 } else { 3 };
        ui.add(
            egui::DragValue::new(&mut value)
                .speed(step / 10.0)
                .max_decimals(decimals)
                .custom_formatter(|value, _| rule_words::amount(figure, (value as f32 * 1000.0).round() / 1000.0))
                .custom_parser(number_in),
        );
        if value != figure.value && value.is_finite() {
            rules.set(figure.name, value.clamp(*figure.range.start(), *figure.range.end()));
        }
    });
}

/// The number that the text begins with. It may have a decimal comma, and the unit after it.
fn number_in(text: &str) -> Option<f64> {
    let digits: String = text.trim().chars().take_while(|letter| "0123456789.,".contains(*letter)).collect();
    digits.replace(',', ".").parse().ok()
}
