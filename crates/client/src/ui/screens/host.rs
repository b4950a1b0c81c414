//! What to host, and how friends get in.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use witch_art::theme;
use witch_protocol::DEFAULT_PORT;
use witch_server::{MAX_SERVER_NAME_CHARACTERS, check_server_name};
use witch_text::t;

use crate::{
    core::{
        UiSet,
        settings::{InviteChoice, Settings},
    },
    session::Job,
    state::{Menu, Navigate},
    ui::kit::{
        cards,
        match_form::{self, MatchForm},
        url_field::UrlField,
        widgets::{self, FORM_LABEL_WIDTH},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Form>()
        .add_systems(OnEnter(Menu::Host), (open, match_form::open))
        .add_systems(EguiPrimaryContextPass, draw.run_if(in_state(Menu::Host)).in_set(UiSet::Screens));
}

#[derive(Resource, Default)]
struct Form {
    /// Never saved to the settings.
    password: String,
    /// The text in the port's field is not a port number.
    is_port_wrong: bool,
    hub: UrlField,
    page: UrlField,
    /// The player has pressed Host, and must first say whether the public relays may be used.
    asks_consent: bool,
}

fn open(settings: Res<Settings>, mut form: ResMut<Form>) {
    *form = Form {
        password: std::mem::take(&mut form.password),
        hub: UrlField::new(settings.hub.as_ref()),
        page: UrlField::new(settings.hosting.page.as_ref()),
        ..default()
    };
}

fn draw(
    mut commands: Commands,
    mut contexts: EguiContexts,
    choices: Res<MatchForm>,
    mut settings: ResMut<Settings>,
    mut form: ResMut<Form>,
) -> Result {
    let mut hosts = false;
    if form.asks_consent {
        cards::card(contexts.ctx_mut()?, "consent", 560.0, |ui| {
            let (answer, goes_back) = ask_consent(ui);
            settings.hosting.invite = answer.unwrap_or(InviteChoice::Ask);
            hosts = answer.is_some();
            form.asks_consent = !hosts && !goes_back;
        });
    } else {
        cards::card(contexts.ctx_mut()?, "host", 640.0, |ui| {
            widgets::heading(ui, t!("host-a-game"));
            draw_server(ui, &mut settings, &mut form);
            let can_invite = draw_invite(ui, &mut settings, &mut form);
            ui.separator();
            let mut hosted = settings.hosted_match();
            match_form::draw(ui, &mut hosted, &choices, true);
            if hosted != settings.hosted_match() {
                settings.hosting.players = Some(std::mem::replace(&mut hosted.players, settings.next_match.players));
                settings.next_match = hosted;
            }
            let [goes_back, goes_on] = widgets::footer(ui, [t!("back"), t!("host-start")]);
            if goes_on && can_invite && !form.is_port_wrong {
                form.asks_consent = settings.hosting.invite == InviteChoice::Ask;
                hosts = !form.asks_consent;
            } else if goes_back {
                commands.queue(Navigate::Back);
            }
        });
    }
    if hosts {
        let name = settings.hosting.name.clone().or(check_server_name(&settings.default_server_name().words()).ok());
        let name = name.unwrap_or_else(|| settings.name.to_string());
        commands
            .queue(Job::Host { name, password: Some(form.password.clone()).filter(|password| !password.is_empty()) });
    }
    Ok(())
}

/// Returns the player's answer, and whether the player goes back with none.
fn ask_consent(ui: &mut egui::Ui) -> (Option<InviteChoice>, bool) {
    widgets::heading(ui, t!("host-use-public-relays"));
    ui.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| {
        let paragraphs =
            [t!("consent-purpose"), t!("consent-operator"), t!("consent-what-they-see"), t!("consent-router")];
        for paragraph in paragraphs {
            ui.label(paragraph);
        }
    });
    // Enter has just pressed Host, and must not agree too.
    let agrees = ui
        .add_sized(
            [ui.available_width(), 36.0],
            egui::Button::new(egui::RichText::new(t!("host-agree-and-host")).color(theme::INK)).fill(theme::MINT),
        )
        .clicked();
    let [declines, goes_back] = widgets::footer(ui, [t!("host-host-with-no-invite"), t!("back")]);
    (agrees.then_some(InviteChoice::PublicRelays).or(declines.then_some(InviteChoice::Off)), goes_back)
}

/// Returns whether the choice is complete.
fn draw_invite(ui: &mut egui::Ui, settings: &mut Settings, form: &mut Form) -> bool {
    let choice = &mut settings.hosting.invite;
    widgets::row(ui, FORM_LABEL_WIDTH, t!("host-invite-through"), |ui| {
        let is_public = matches!(choice, InviteChoice::Ask | InviteChoice::PublicRelays);
        if ui.selectable_label(is_public, t!("host-public-relays")).clicked() && !is_public {
            *choice = InviteChoice::Ask;
        }
        ui.selectable_value(choice, InviteChoice::Hub, t!("host-a-hub"));
        ui.selectable_value(choice, InviteChoice::Off, t!("host-no-invite"));
    });
    match *choice {
        InviteChoice::Ask | InviteChoice::PublicRelays => {
            widgets::note(ui, t!("host-you-get-invite-send"));
            if form.page.show(ui, t!("host-page"), &mut settings.hosting.page, t!("host-page-hint")).is_some() {
                widgets::warning(ui, t!("host-page-problem"));
            }
        }
        InviteChoice::Off => widgets::note(ui, t!("host-friends-on-your-network")),
        InviteChoice::Hub => {
            form.hub.show_hub(ui, &mut settings.hub, t!("host-its-url-such-as"));
            widgets::row(ui, FORM_LABEL_WIDTH, t!("host-in-its-list"), |ui| {
                ui.selectable_value(&mut settings.hosting.listed, false, t!("host-unlisted"));
                ui.selectable_value(&mut settings.hosting.listed, true, t!("host-listed"));
                match (&settings.hub, settings.hosting.listed) {
                    (None, _) => _ = ui.label(egui::RichText::new(t!("host-fill-hub-host")).small().color(theme::GOLD)),
                    (_, true) => widgets::note(ui, t!("host-anyone-at-that-hub")),
                    (_, false) => widgets::note(ui, t!("host-friends-need-invite-or")),
                }
            });
            return settings.hub.is_some();
        }
    }
    true
}

fn draw_server(ui: &mut egui::Ui, settings: &mut Settings, form: &mut Form) {
    let default_name = settings.default_server_name().words();
    let hosting = &mut settings.hosting;
    widgets::row(ui, FORM_LABEL_WIDTH, t!("host-games-name"), |ui| {
        if let Some(typed) = widgets::value_field(
            ui,
            "server",
            hosting.name.as_deref().unwrap_or_default(),
            MAX_SERVER_NAME_CHARACTERS,
            &default_name,
        ) {
            hosting.name = check_server_name(&typed).ok();
        }
    });
    widgets::row(ui, FORM_LABEL_WIDTH, t!("password"), |ui| {
        ui.add(widgets::field(&mut form.password, 200, t!("host-no-password")).password(true))
    });
    widgets::row(ui, FORM_LABEL_WIDTH, t!("host-port"), |ui| {
        let port = if form.is_port_wrong { String::new() } else { hosting.port.to_string() };
        if let Some(typed) = widgets::value_field(ui, "port", &port, 5, "").map(|typed| typed.trim().parse()) {
            form.is_port_wrong = typed.is_err();
            hosting.port = typed.unwrap_or(DEFAULT_PORT);
        }
    });
    if form.is_port_wrong {
        ui.label(egui::RichText::new(t!("host-port-number-up-65535", port = DEFAULT_PORT)).color(theme::GOLD));
    }
}
