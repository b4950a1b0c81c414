//! The shelf of what is already in a block: its groups, and then every object.

use std::collections::BTreeSet;

use bevy_egui::egui::{Button, ScrollArea, Ui};
use witch_draft::{Selection, groups};

use super::{choice, title};
use crate::tab::Tab;

fn switch(ui: &mut Ui, marked: &mut BTreeSet<String>, name: &str, [off, on]: [&str; 2]) {
    let is_on = marked.contains(name);
    if choice(ui, is_on, if is_on { on } else { off }).clicked() {
        if is_on {
            marked.remove(name);
        } else {
            marked.insert(name.to_owned());
        }
    }
}

/// Returns whether something was selected. `finds` says which titles pass the search.
pub fn show(ui: &mut Ui, tab: &mut Tab, finds: impl Fn(&str) -> bool) -> bool {
    let found: Vec<usize> =
        tab.editable().filter(|(_, object)| finds(&title(object))).map(|(index, _)| index).collect();
    let mut clicked: Option<Selection> =
        ui.button(format!("Select these {}", found.len())).clicked().then(|| found.iter().copied().collect());
    let mut flies = false;
    let Some(block) = tab.draft.content.block_mut() else { return false };
    let names: Vec<String> = groups::names(block).into_iter().filter(|name| finds(name)).map(str::to_owned).collect();
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, 19.0, names.len() + found.len(), |ui, rows| {
        for row in rows {
            let (members, response) = match names.get(row) {
                Some(name) => {
                    let members = groups::members(block, name);
                    let line = ui.horizontal(|ui| {
                        switch(ui, &mut block.locked, name, ["lock", "locked"]);
                        switch(ui, &mut block.hidden, name, ["hide", "hidden"]);
                        let is_free = !block.locked.contains(name) && !block.hidden.contains(name);
                        ui.add_enabled(
                            is_free,
                            Button::selectable(
                                members.is_subset(&tab.selection),
                                format!("{name} ({})", members.len()),
                            )
                            .truncate(),
                        )
                    });
                    (members, line.inner)
                }
                None => {
                    let index = found[row - names.len()];
                    (
                        [index].into(),
                        ui.add(
                            Button::selectable(tab.selection.contains(&index), title(&block.objects[index])).truncate(),
                        ),
                    )
                }
            };
            flies |= response.double_clicked();
            if response.clicked() {
                clicked = Some(members);
            }
        }
    });
    let has_clicked = clicked.is_some();
    if let Some(members) = clicked {
        tab.click_in_list(members, ui.input(|input| input.modifiers.shift));
    }
    if flies {
        tab.frame_selection();
    }
    has_clicked
}
