//! Finding a server: by its invite, code or address, at a hub, on the local network or among the recent ones.

use std::time::Duration;

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task},
};
use bevy_egui::{
    EguiClipboard, EguiContexts, EguiPrimaryContextPass,
    egui::{self, RichText},
};
use witch_art::theme;
use witch_files::printable;
use witch_net::{
    admission::AdmissionClient,
    carrier::{
        JoinError, RelayOptions,
        direct::lan::{self, Found},
        endpoint_for,
        invite::{HubClient, HubError, HubUrl, Invite, Relay},
    },
    task,
};
use witch_protocol::{VERSION, hub::ListedRoom};

use crate::{
    core::{Options, UiSet, settings::Settings},
    input::is_steered_by_pad,
    session::{GameKind, Job, JoinRequest, sentence},
    state::{Menu, Navigate},
    ui::kit::{
        hub_field::HubField,
        widgets::{self, FORM_LABEL_WIDTH},
    },
};

/// One search follows another for as long as the screen is up.
const SEARCH: Duration = Duration::from_secs(2);
const ROOMS_EVERY_S: f64 = 4.0;
/// A hub puts the fullest first.
const MAX_ROOMS_SHOWN: usize = 200;
/// An invite may be pasted with the message round it.
const MAX_TYPED_CHARACTERS: usize = 2000;
const LIST_HEIGHT: f32 = 200.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Form>().add_systems(OnEnter(Menu::Join), open).add_systems(
        EguiPrimaryContextPass,
        (search_network, list_rooms, draw).chain().run_if(in_state(Menu::Join)).in_set(UiSet::Screens),
    );
}

#[derive(Resource, Default)]
struct Form {
    typed: String,
    has_had_focus: bool,
    hub: HubField,
    search: Option<Task<Result<Vec<Found>, lan::Error>>>,
    /// Absent until the first search has ended.
    found: Option<Result<Vec<Found>, String>>,
    rooms: RoomList,
    problem: Option<String>,
}

#[derive(Default)]
struct RoomList {
    hub: Option<HubUrl>,
    request: Option<Task<Result<Vec<ListedRoom>, HubError>>>,
    /// Absent until the hub has first answered.
    rooms: Option<Result<Vec<ListedRoom>, HubError>>,
    next_request_s: f64,
}

/// A game in one of the lists.
struct Entry {
    name: String,
    detail: String,
    /// What would be typed to join it.
    address: String,
}

/// What was typed stays, for a player who comes back from a failure to mend it.
fn open(settings: Res<Settings>, mut form: ResMut<Form>) {
    *form = Form { typed: std::mem::take(&mut form.typed), hub: HubField::new(settings.hub.as_ref()), ..default() };
}

fn search_network(settings: Res<Settings>, mut form: ResMut<Form>) {
    if let Some(found) = task::take_finished(&mut form.search) {
        form.found = Some(found.map_err(|error| format!("Cannot search: {error}")));
    }
    if settings.lan && form.search.is_none() && !matches!(form.found, Some(Err(_))) {
        form.search = Some(IoTaskPool::get().spawn(lan::search(SEARCH)));
    }
}

fn list_rooms(time: Res<Time<Real>>, settings: Res<Settings>, mut form: ResMut<Form>) {
    let Form { rooms: list, hub: field, .. } = &mut *form;
    if list.hub != settings.hub {
        *list = RoomList { hub: settings.hub.clone(), ..default() };
    }
    if let Some(rooms) = task::take_finished(&mut list.request) {
        list.rooms = Some(rooms);
        list.next_request_s = time.elapsed_secs_f64() + ROOMS_EVERY_S;
    }
    if let Some(hub) = &list.hub
        && list.request.is_none()
        && !field.is_being_edited
        && time.elapsed_secs_f64() >= list.next_request_s
    {
        list.request = Some(IoTaskPool::get().spawn(HubClient::list_rooms(hub.clone())));
    }
}

fn draw(
    mut commands: Commands,
    mut contexts: EguiContexts,
    options: Res<Options>,
    mut clipboard: ResMut<EguiClipboard>,
    mut settings: ResMut<Settings>,
    mut form: ResMut<Form>,
) -> Result {
    // With the hub that a code would belong to.
    let mut chosen = None;
    widgets::card(contexts.ctx_mut()?, "join", 880.0, |ui| {
        widgets::heading(ui, "Join a game");
        widgets::row(ui, FORM_LABEL_WIDTH, "Your name", |ui| widgets::name_field(ui, &mut settings.name));
        let field = draw_invite_field(ui, &mut form, &mut clipboard);
        // It has the focus from the start, which would otherwise cost a second Esc.
        if field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Escape)) && !is_steered_by_pad(ui.ctx())
        {
            commands.queue(Navigate::Back);
        }
        form.hub.show(ui, &mut settings.hub, "only for a code, or to list its rooms; such as https://hub.example.org");
        ui.separator();
        widgets::columns(ui, [330.0, 265.0, 265.0], |[at_hub, near, recent]| {
            let room = list(at_hub, "At the hub", hub_entries(&form));
            let near = list(near, "On your network", network_entries(&form, &settings));
            let recent = list(recent, "Recent", recent_entries(&settings));
            chosen = room.map(|code| (code, settings.hub.clone())).or(near.or(recent).map(|address| (address, None)));
        });
        if let Some(problem) = &form.problem {
            ui.label(RichText::new(problem).color(theme::GOLD));
        }
        match (widgets::footer(ui, ["Back", "Join"]), form.typed.trim()) {
            ([true, _], _) => commands.queue(Navigate::Back),
            ([_, true], "") => {
                form.problem = Some("Paste an invite, type a code or an address, or pick a game from a list.".into())
            }
            ([_, true], typed) => chosen = Some((typed.to_owned(), settings.hub.clone())),
            _ => {}
        }
    });
    match chosen.map(|(typed, hub)| request(&typed, hub, &settings, &options)) {
        Some(Ok(request)) => commands.queue(Job::Join(request)),
        Some(Err(error)) => form.problem = Some(sentence(&error.to_string())),
        None => {}
    }
    Ok(())
}

fn request(typed: &str, hub: Option<HubUrl>, settings: &Settings, options: &Options) -> Result<JoinRequest, JoinError> {
    let server = endpoint_for(typed, &RelayOptions { hub, relay_only: settings.relay_only })?;
    let mut client =
        options.data_dir.clone().map_or_else(|| Ok(AdmissionClient::anonymous()), AdmissionClient::stored_in)?;
    client.may_rename = true;
    Ok(JoinRequest { client, server, name: settings.name.clone(), kind: GameKind::Joined })
}

fn draw_invite_field(ui: &mut egui::Ui, form: &mut Form, clipboard: &mut EguiClipboard) -> egui::Response {
    let field = widgets::row(ui, FORM_LABEL_WIDTH, "Invite", |ui| {
        let field = widgets::field(
            &mut form.typed,
            MAX_TYPED_CHARACTERS,
            "an invite, a room's code, or an address such as 192.168.1.20",
        );
        let field = ui.add(field.desired_width(ui.available_width() - 90.0));
        if ui.add_sized(ui.available_size(), egui::Button::new("Paste")).clicked() {
            let pasted = clipboard.get_text().unwrap_or_default();
            form.typed = pasted.replace(['\r', '\n'], " ").chars().take(MAX_TYPED_CHARACTERS).collect();
            form.has_had_focus = false;
        }
        field
    });
    if (ui.is_sizing_pass() || !form.has_had_focus) && !is_steered_by_pad(ui.ctx()) {
        field.request_focus();
    }
    form.has_had_focus |= field.has_focus() || is_steered_by_pad(ui.ctx());
    if field.changed() {
        form.problem = None;
    }
    match Invite::find_in(&form.typed).ok().flatten().map(|invite| invite.relay) {
        Some(Relay::Public) => widgets::note(
            ui,
            "This invite goes through the public relays, which n0 runs. They see your IP address, and cannot read the game.",
        ),
        Some(hub) => widgets::note(
            ui,
            format!("This invite goes through {hub}, which sees your IP address, and cannot read the game."),
        ),
        None => {}
    }
    field
}

/// The games, or what to say in their place.
type Entries = Result<Vec<Entry>, String>;

fn or_else(entries: impl Iterator<Item = Entry>, when_empty: &str) -> Entries {
    Some(Vec::from_iter(entries)).filter(|entries| !entries.is_empty()).ok_or_else(|| when_empty.into())
}

fn hub_entries(form: &Form) -> Entries {
    let rooms = match &form.rooms.rooms {
        _ if form.rooms.hub.is_none() => return Err("If your community runs a hub, fill it in above.".into()),
        None if form.hub.is_being_edited => return Err("Press Tab to list its rooms.".into()),
        None => return Err("Asking…".into()),
        Some(rooms) => rooms.as_ref().map_err(|error| sentence(&error.to_string()))?,
    };
    let entry = |ListedRoom { code, details }: &ListedRoom| {
        let state = match () {
            _ if details.version != VERSION => "other version",
            _ if details.locked => "locked",
            _ if details.has_password => "password",
            _ if details.phase == "lobby" => "in the lobby",
            _ => "playing",
        };
        let detail = format!("{} of {} · {state}", details.humans, details.max_players);
        Entry { name: details.name.clone(), detail, address: code.to_string() }
    };
    or_else(rooms.iter().take(MAX_ROOMS_SHOWN).map(entry), "No room is listed just now.")
}

fn network_entries(form: &Form, settings: &Settings) -> Entries {
    let found = match &form.found {
        _ if !settings.lan => return Err("Searching is turned off in the settings.".into()),
        None => return Err("Searching…".into()),
        Some(found) => found.as_ref()?,
    };
    let entries = found.iter().map(|server| at_address(&server.name, server.address.to_string()));
    or_else(entries, "None yet. A game shows here as soon as someone hosts it.")
}

fn recent_entries(settings: &Settings) -> Entries {
    let entries = settings.recent_servers.iter().map(|server| at_address(&server.name, server.address.clone()));
    or_else(entries, "You have joined none yet.")
}

fn at_address(name: &str, address: String) -> Entry {
    let is_invite = matches!(Invite::find_in(&address), Ok(Some(_)));
    let detail = if is_invite { "invite".into() } else { printable(&address).chars().take(24).collect() };
    Entry { name: printable(name), detail, address }
}

/// Returns the address that the player has just picked.
fn list(ui: &mut egui::Ui, title: &str, entries: Entries) -> Option<String> {
    let mut chosen = None;
    ui.label(RichText::new(title).color(theme::ORANGE));
    widgets::list(ui, title, LIST_HEIGHT, |ui| {
        let entries = entries.inspect_err(|words| widgets::note(ui, words)).unwrap_or_default();
        for Entry { name, detail, address } in entries {
            let button = egui::Button::new(name).right_text(RichText::new(detail).small().color(theme::WHITE));
            if ui.add(button.truncate().min_size([ui.available_width(), 28.0].into())).clicked() {
                chosen = Some(address);
            }
        }
    });
    chosen
}
