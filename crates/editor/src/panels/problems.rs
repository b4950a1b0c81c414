//! What is wrong with the work, from the checks that `map check` runs.

use bevy_egui::egui::{Label, RichText, ScrollArea, Sense, Ui};
use witch_art::theme;
use witch_draft::{Fix, Issue, shape::HALF_M};
use witch_map::{BUILTIN_PREFIX, Kind, validate::Culprit};

use super::heading;
use crate::{Editor, action::Action};

const MOST_LISTED: usize = 100;

impl Editor {
    pub(crate) fn show_problems(&mut self, ui: &mut Ui) {
        let tab = self.tab();
        let latest = tab.preview.latest.clone();
        let is_current = tab.preview.is_current(&tab.draft);
        let issues = latest.as_ref().map_or(&[][..], |latest| &latest.issues);
        let warnings = latest.as_ref().map_or(&[][..], |latest| &latest.warnings);
        let besides = if warnings.is_empty() { String::new() } else { format!(", warnings: {}", warnings.len()) };
        heading(ui, format!("Problems: {}{besides}", issues.len()));
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            match (&self.tab().preview.failure, &latest) {
                (Some(cause), _) => _ = ui.colored_label(theme::BLOOD, format!("It cannot be built: {cause}")),
                (None, Some(_)) if issues.is_empty() => {
                    _ = ui.colored_label(theme::MINT, "None. It is fit for a match.")
                }
                _ => {}
            }
            let all = issues
                .iter()
                .map(|issue| (issue, theme::BLOOD))
                .chain(warnings.iter().map(|warning| (warning, theme::GOLD)));
            for (issue, colour) in all.take(MOST_LISTED) {
                let cause = RichText::new(issue.cause.replace(BUILTIN_PREFIX, "").replace('`', ""))
                    .color(colour.lerp_to_gamma(theme::WHITE, 0.5));
                // An older issue may name an object that has since gone.
                if ui.add(Label::new(cause).sense(Sense::click())).on_hover_text("Click to go there").clicked()
                    && is_current
                {
                    self.go_to(issue);
                }
                if !issue.advice.is_empty() {
                    ui.label(RichText::new(issue.advice.replace('`', "")).small().weak());
                }
                if let Some(fix) = issue.fix.as_ref()
                    && ui.button(fix.label()).clicked()
                    && is_current
                {
                    if matches!(fix, Fix::Fill) {
                        self.perform(Action::Fill);
                    } else {
                        fix.apply(&mut self.tab_mut().draft.content);
                        self.tab_mut().selection.clear();
                    }
                }
                ui.separator();
            }
        });
    }

    fn go_to(&mut self, issue: &Issue) {
        let tab = &mut self.tabs[self.current];
        let kind = tab.draft.kind();
        match &issue.culprit {
            Culprit::Block(_, part) if kind == Kind::Prop => tab.selection = part.iter().copied().collect(),
            Culprit::Block(_, object) if kind == Kind::Block => {
                tab.selection = object.iter().copied().collect();
                self.viewport.toolbox(kind).take(0);
                tab.orbit.fly_to(issue.at.map(|at| at - HALF_M).or(tab.pivot()));
            }
            _ if kind == Kind::Block => tab.orbit.fly_to(issue.at.map(|at| at - HALF_M)),
            &Culprit::Area(place) => tab.area = Some(place),
            culprit => {
                let Some(map) = tab.preview.map() else { return };
                let named =
                    map.areas().iter().find(|area| matches!(culprit, Culprit::Block(name, _) if *name == area.block));
                tab.area = issue.at.map(|at| map.area_at(at)).or(named).map(|area| area.place);
            }
        }
    }
}
