//! The settings, a tab at a time. Each takes hold at once.

mod career_file;
mod controls;
mod voice;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Ui},
};
use witch_art::Quality;
use witch_text::{Language, t};

use self::{career_file::CareerFile, controls::Rebinding, voice::VoiceTab};
use crate::{
    core::{
        Languages, Options, UiSet,
        settings::{BRIGHTNESS, INTERFACE_SCALE, REPLAYS_KEPT, Settings, SettingsStore},
    },
    input::{Actions, MenuFocus},
    state::{Menu, Navigate, Screen, reset},
    ui::kit::{cards, names::Named, widgets},
    view::VoiceChat,
};

const LABEL_WIDTH: f32 = 190.0;
const CONTROLS_HEIGHT: f32 = 370.0;
const HEIGHT: f32 = 286.0;
/// In percent.
const RENDER_SCALES: [u32; 3] = [50, 75, 100];
const FRAME_LIMITS: [u32; 3] = [30, 60, 120];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>()
        .init_resource::<SettingsTab>()
        .add_systems(OnEnter(Menu::Settings), reset::<Rebinding>)
        .add_systems(EguiPrimaryContextPass, draw.run_if(in_state(Menu::Settings)).in_set(UiSet::Screens))
        .add_systems(EguiPrimaryContextPass, (block_back_while_rebinding, note_voice_tab).in_set(UiSet::Review));
}

#[derive(Resource, Debug, Default, Clone, Copy, PartialEq)]
pub(crate) enum SettingsTab {
    #[default]
    Picture,
    Sound,
    Voice,
    Controls,
    Game,
}

fn note_voice_tab(screen: Screen, tab: Res<SettingsTab>, mut voice: ResMut<VoiceChat>) {
    voice.is_in_settings = screen.menu() == Menu::Settings && *tab == SettingsTab::Voice;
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
    languages: Res<Languages>,
    mut options: ResMut<Options>,
    mut settings: ResMut<Settings>,
    mut rebinding: ResMut<Rebinding>,
    mut commands: Commands,
    mut tab: ResMut<SettingsTab>,
    mut career_file: CareerFile,
    mut voice_tab: VoiceTab,
) -> Result {
    let context = contexts.ctx_mut()?;

    if rebinding.is_on() {
        controls::capture_button(context, &actions, &mut settings.controls, &mut rebinding);
        return Ok(());
    }
    cards::card(context, "settings", 760.0, |ui| {
        widgets::heading(ui, t!("settings"));
        ui.columns_const::<5, _>(|columns| {
            let tabs = [
                (SettingsTab::Picture, t!("tab-picture")),
                (SettingsTab::Sound, t!("tab-sound")),
                (SettingsTab::Voice, t!("tab-voice")),
                (SettingsTab::Controls, t!("tab-controls")),
                (SettingsTab::Game, t!("tab-game")),
            ];
            for (ui, (own, title)) in columns.iter_mut().zip(tabs) {
                if ui.add_sized([ui.available_width(), 28.0], egui::Button::selectable(*tab == own, title)).clicked() {
                    *tab = own;
                }
            }
        });
        ui.separator();
        widgets::list(
            ui,
            &format!("{:?}", *tab),
            if *tab == SettingsTab::Controls { CONTROLS_HEIGHT } else { HEIGHT },
            |ui| match *tab {
                SettingsTab::Picture => picture(ui, &mut settings, &mut options, *quality),
                SettingsTab::Sound => sound(ui, &mut settings),
                SettingsTab::Voice => voice_tab.draw(ui, &mut settings, &actions),
                SettingsTab::Controls => controls::table(ui, &mut settings.controls, &mut rebinding),
                SettingsTab::Game => {
                    game(ui, &mut settings, &languages);
                    match &options.browser {
                        Some(browser) => career_file.draw(ui, &**browser),
                        None => network(ui, &mut settings),
                    }
                }
            },
        );
        match (&rebinding.outcome, &store.warning) {
            (Some(outcome), _) if *tab == SettingsTab::Controls => widgets::warning(ui, outcome),
            (_, Some(cause)) => widgets::file_warning(ui, cause),
            _ => {}
        }
        if widgets::footer(ui, [t!("done")]) == [true] {
            commands.queue(Navigate::Back);
        }
    });
    Ok(())
}

fn switch(ui: &mut Ui, label: String, is_on: &mut bool, explanation: String) {
    widgets::row(ui, LABEL_WIDTH, label, |ui| {
        ui.selectable_value(is_on, false, t!("settings-off"));
        ui.selectable_value(is_on, true, t!("settings-on"));
        widgets::note(ui, explanation);
    });
}

fn picture(ui: &mut Ui, settings: &mut Settings, options: &mut Options, in_use: Quality) {
    widgets::row(ui, LABEL_WIDTH, t!("settings-window"), |ui| {
        ui.selectable_value(&mut settings.fullscreen, false, t!("settings-windowed"));
        ui.selectable_value(&mut settings.fullscreen, true, t!("settings-full-screen"));
        if options.browser.is_none() {
            widgets::note(ui, t!("settings-f11-switches"));
        }
    });
    widgets::row(ui, LABEL_WIDTH, t!("settings-quality"), |ui| {
        let wanted = options.quality.or(settings.quality);
        for preset in [None].into_iter().chain(Quality::ALL.map(Some)) {
            if ui
                .selectable_label(
                    wanted == preset,
                    preset.map_or_else(|| t!("settings-automatic"), |preset| preset.title()),
                )
                .clicked()
            {
                settings.quality = preset;
                options.quality = None;
            }
        }
        if wanted.is_none() {
            widgets::note(ui, t!("settings-quality-now", quality = in_use.title()));
        }
    });
    widgets::row(ui, LABEL_WIDTH, t!("settings-render-scale"), |ui| {
        ui.selectable_value(&mut settings.render_scale, None, t!("settings-automatic"));
        for percent in RENDER_SCALES {
            ui.selectable_value(&mut settings.render_scale, Some(percent), format!("{percent}%"));
        }
        widgets::note(ui, t!("settings-lower-is-faster"));
    });
    // A browser paces its pages itself.
    if options.browser.is_none() {
        widgets::row(ui, LABEL_WIDTH, t!("settings-frame-limit"), |ui| {
            ui.selectable_value(&mut settings.frame_limit, None, t!("settings-off"));
            for limit in FRAME_LIMITS {
                ui.selectable_value(&mut settings.frame_limit, Some(limit), limit.to_string());
            }
            widgets::note(ui, t!("settings-menus-draw-fewer"));
        });
    }
    widgets::row(ui, LABEL_WIDTH, t!("settings-brightness"), |ui| {
        widgets::slider(ui, &mut settings.brightness, BRIGHTNESS)
    });
    widgets::row(ui, LABEL_WIDTH, t!("settings-interface-size"), |ui| {
        // The slider would move from under the pointer, so a drag takes hold when it ends.
        let id = ui.id().with("dragged scale");
        let mut scale = ui.data_mut(|data| data.remove_temp(id)).unwrap_or(settings.interface_scale);
        if widgets::slider(ui, &mut scale, INTERFACE_SCALE).is_pointer_button_down_on() {
            ui.data_mut(|data| data.insert_temp(id, scale));
        } else {
            settings.interface_scale = scale;
        }
        if scale > 1.0 {
            widgets::note(ui, t!("settings-menu-grows-until-fills"));
        }
    });
    switch(ui, t!("settings-camera-shake"), &mut settings.camera_shake, t!("settings-when-you-strike-or"));
    switch(ui, t!("settings-reduced-motion"), &mut settings.reduced_motion, t!("settings-no-shake-swing-sway"));
}

fn sound(ui: &mut Ui, settings: &mut Settings) {
    let witch_sound::Volumes { master, effects, ambience, music, voices } = &mut settings.volumes;
    for (label, volume) in [
        (t!("settings-everything"), master),
        (t!("settings-steps-blows-items"), effects),
        (t!("settings-ambience"), ambience),
        (t!("settings-music"), music),
        (t!("settings-voices"), voices),
    ] {
        widgets::row(ui, LABEL_WIDTH, label, |ui| widgets::slider(ui, volume, 0.0..=1.0));
    }
    widgets::note(ui, t!("settings-every-sound-that-matters"));
}

fn game(ui: &mut Ui, settings: &mut Settings, languages: &Languages) {
    widgets::row(ui, LABEL_WIDTH, t!("settings-language"), |ui| {
        let all = &languages.library.languages;
        // The empty code stands for the system's.
        let codes: Vec<String> = [String::new()].into_iter().chain(all.iter().map(Language::code)).collect();
        let title = |code: &str| {
            if code.is_empty() { t!("settings-system-language") } else { languages.library.choose([code]).name() }
        };
        if let Some(code) =
            widgets::dropdown(ui, "language", settings.language.as_deref().unwrap_or_default(), &codes, title)
        {
            settings.language = Some(code).filter(|code| !code.is_empty());
        }
        widgets::note(ui, t!("settings-model-translated"));
    });
    widgets::row(ui, LABEL_WIDTH, t!("your-name"), |ui| widgets::name_field(ui, &mut settings.name));
    widgets::row(ui, LABEL_WIDTH, "", |ui| widgets::note(ui, t!("settings-for-next-game-that")));
    widgets::row(ui, LABEL_WIDTH, t!("settings-replays-to-keep"), |ui| {
        const STEP: usize = 5;
        let steps = widgets::stepper(ui, settings.replays_kept.div_ceil(STEP), 0..=REPLAYS_KEPT.end() / STEP);
        settings.replays_kept = steps.map_or(settings.replays_kept, |steps| steps * STEP);
        ui.label(settings.replays_kept.to_string());
        widgets::note(
            ui,
            if settings.replays_kept == 0 { t!("settings-none-is-saved") } else { t!("settings-oldest-make-room") },
        );
    });
}

fn network(ui: &mut Ui, settings: &mut Settings) {
    switch(ui, t!("settings-local-network"), &mut settings.lan, t!("settings-find-games-on-announce"));
    switch(ui, t!("settings-hide-my-address"), &mut settings.relay_only, t!("settings-with-invite-stay-on"));
}
