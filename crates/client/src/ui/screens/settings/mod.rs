//! The settings, a tab at a time. Each takes hold at once.

mod controls;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, RichText, Ui},
};
use witch_art::{Quality, theme};

use self::controls::Rebinding;
use crate::{
    core::{
        Options, UiSet,
        settings::{BRIGHTNESS, INTERFACE_SCALE, REPLAYS_KEPT, Settings, SettingsStore},
    },
    input::{Actions, MenuFocus},
    state::{Menu, Navigate, Screen, reset},
    ui::kit::widgets,
};

const LABEL_WIDTH: f32 = 170.0;
const HEIGHT: f32 = 360.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>()
        .add_systems(OnEnter(Menu::Settings), reset::<Rebinding>)
        .add_systems(EguiPrimaryContextPass, draw.run_if(in_state(Menu::Settings)).in_set(UiSet::Screens))
        .add_systems(EguiPrimaryContextPass, block_back_while_rebinding.in_set(UiSet::Review));
}

#[derive(Debug, Default, Clone, Copy, PartialEq)]
enum Tab {
    #[default]
    Picture,
    Sound,
    Controls,
    Game,
}

/// Keeps Esc and B from closing the settings while they wait for a button.
fn block_back_while_rebinding(screen: Screen, rebinding: Res<Rebinding>, mut focus: ResMut<MenuFocus>) {
    focus.is_rebinding = screen.menu() == Menu::Settings && rebinding.is_on();
}

fn draw(
    mut contexts: EguiContexts,
    actions: Res<Actions>,

    store: Res<SettingsStore>,
    quality: Res<Quality>,
    mut options: ResMut<Options>,
    mut settings: ResMut<Settings>,
    mut rebinding: ResMut<Rebinding>,
    mut commands: Commands,
    mut tab: Local<Tab>,
) -> Result {
    let context = contexts.ctx_mut()?;

    if rebinding.is_on() {
        controls::capture_button(context, &actions, &mut settings.controls, &mut rebinding);
        return Ok(());
    }
    widgets::card(context, "settings", 680.0, |ui| {
        widgets::heading(ui, "Settings");
        ui.columns_const::<4, _>(|columns| {
            for (ui, own) in columns.iter_mut().zip([Tab::Picture, Tab::Sound, Tab::Controls, Tab::Game]) {
                if ui
                    .add_sized([ui.available_width(), 28.0], egui::Button::selectable(*tab == own, format!("{own:?}")))
                    .clicked()
                {
                    *tab = own;
                }
            }
        });
        ui.separator();
        widgets::list(ui, &format!("{:?}", *tab), HEIGHT, |ui| match *tab {
            Tab::Picture => picture(ui, &mut settings, &mut options, *quality),
            Tab::Sound => sound(ui, &mut settings),
            Tab::Controls => controls::table(ui, &mut settings.controls, &mut rebinding),
            Tab::Game => game(ui, &mut settings),
        });
        if let Some(warning) = rebinding.outcome.as_ref().filter(|_| *tab == Tab::Controls).or(store.warning.as_ref()) {
            ui.add(egui::Label::new(RichText::new(warning).size(13.0).color(theme::GOLD)).truncate());
        }
        if widgets::footer(ui, ["Done"]) == [true] {
            commands.queue(Navigate::Back);
        }
    });
    Ok(())
}

fn switch(ui: &mut Ui, label: &str, is_on: &mut bool, explanation: &str) {
    widgets::row(ui, LABEL_WIDTH, label, |ui| {
        ui.selectable_value(is_on, false, "Off");
        ui.selectable_value(is_on, true, "On");
        widgets::note(ui, explanation);
    });
}

fn picture(ui: &mut Ui, settings: &mut Settings, options: &mut Options, in_use: Quality) {
    widgets::row(ui, LABEL_WIDTH, "Window", |ui| {
        ui.selectable_value(&mut settings.fullscreen, false, "Windowed");
        ui.selectable_value(&mut settings.fullscreen, true, "Full screen");
        widgets::note(ui, "F11 switches");
    });
    widgets::row(ui, LABEL_WIDTH, "Quality", |ui| {
        let wanted = options.quality.or(settings.quality);
        for preset in [None].into_iter().chain(Quality::ALL.map(Some)) {
            if ui.selectable_label(wanted == preset, preset.map_or("Automatic", Quality::name)).clicked() {
                settings.quality = preset;
                options.quality = None;
            }
        }
        if wanted.is_none() {
            widgets::note(ui, format!("now {}", in_use.name().to_lowercase()));
        }
    });
    widgets::row(ui, LABEL_WIDTH, "Brightness", |ui| widgets::slider(ui, &mut settings.brightness, BRIGHTNESS));
    widgets::row(ui, LABEL_WIDTH, "Interface size", |ui| {
        // The slider would move from under the pointer, so a drag takes hold when it ends.
        let id = ui.id().with("dragged scale");
        let mut scale = ui.data_mut(|data| data.remove_temp(id)).unwrap_or(settings.interface_scale);
        if widgets::slider(ui, &mut scale, INTERFACE_SCALE).is_pointer_button_down_on() {
            ui.data_mut(|data| data.insert_temp(id, scale));
        } else {
            settings.interface_scale = scale;
        }
        if scale > 1.0 {
            widgets::note(ui, "only the HUD grows past 100%");
        }
    });
    switch(ui, "Camera shake", &mut settings.camera_shake, "when you strike or are struck");
    switch(
        ui,
        "Reduced motion",
        &mut settings.reduced_motion,
        "no shake, swing, sway, flicker or flashes of the screen",
    );
}

fn sound(ui: &mut Ui, settings: &mut Settings) {
    let witch_sound::Volumes { master, effects, ambience, music } = &mut settings.volumes;
    for (label, volume) in
        [("Everything", master), ("Steps, blows and items", effects), ("Ambience", ambience), ("Music", music)]
    {
        widgets::row(ui, LABEL_WIDTH, label, |ui| widgets::slider(ui, volume, 0.0..=1.0));
    }
    widgets::note(ui, "Every sound that matters is drawn as well, so you can play without any.");
}

fn game(ui: &mut Ui, settings: &mut Settings) {
    widgets::row(ui, LABEL_WIDTH, "Your name", |ui| widgets::name_field(ui, &mut settings.name));
    widgets::row(ui, LABEL_WIDTH, "", |ui| {
        widgets::note(ui, "for the next game that you join; a lobby changes it at once")
    });
    widgets::row(ui, LABEL_WIDTH, "Replays to keep", |ui| {
        const STEP: usize = 5;
        let steps = widgets::stepper(ui, settings.replays_kept.div_ceil(STEP), 0..=REPLAYS_KEPT.end() / STEP);
        settings.replays_kept = steps.map_or(settings.replays_kept, |steps| steps * STEP);
        ui.label(settings.replays_kept.to_string());
        widgets::note(ui, if settings.replays_kept == 0 { "none is saved" } else { "the oldest make room" });
    });
    switch(ui, "Local network", &mut settings.lan, "find games on it, and announce yours");
    switch(ui, "Hide my address", &mut settings.relay_only, "with an invite, stay on its relay, which adds lag");
}
