//! Finding a server: by its invite, code or address, at a hub, on the local network or among the recent ones.

use std::{io, time::Duration};

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task},
};
use bevy_egui::{
    EguiClipboard, EguiContexts, EguiPrimaryContextPass,
    egui::{self, RichText},
};
use witch_art::{icon, theme};
use witch_files::printable;
use witch_net::{
    carrier::{
        direct::Found,
        invite::{HubClient, HubError, HubUrl, Invite, Relay},
        search_lan,
    },
    task,
};
use witch_protocol::{VERSION, hub::ListedRoom};
use witch_text::t;

use crate::{
    core::{Options, UiSet, settings::Settings},
    input::is_steered_by_pad,
    session::{Invitation, Job, JoinRequest, server_words},
    state::{Menu, Navigate},
    ui::kit::{
        cards, lettering,
        url_field::UrlField,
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
const LIST_HEIGHT: f32 = 132.0;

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
    hub: UrlField,
    search: Option<Task<io::Result<Vec<Found>>>>,
    /// Absent until the first search has ended.
    found: Option<io::Result<Vec<Found>>>,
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
fn open(settings: Res<Settings>, invitation: Option<Res<Invitation>>, mut form: ResMut<Form>) {
    if let Some(invitation) = invitation.filter(|_| form.typed.is_empty()) {
        form.typed.clone_from(&invitation.game);
    }
    *form = Form { typed: std::mem::take(&mut form.typed), hub: UrlField::new(settings.hub.as_ref()), ..default() };
}

fn search_network(settings: Res<Settings>, mut form: ResMut<Form>) {
    if let Some(found) = task::take_finished(&mut form.search) {
        form.found = Some(found);
    }
    if settings.lan && form.search.is_none() && !matches!(form.found, Some(Err(_))) {
        form.search = Some(IoTaskPool::get().spawn(search_lan(SEARCH)));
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
    cards::card(contexts.ctx_mut()?, "join", 880.0, |ui| {
        widgets::heading(ui, t!("join-a-game"));
        widgets::row(ui, FORM_LABEL_WIDTH, t!("your-name"), |ui| widgets::name_field(ui, &mut settings.name));
        // A page may read the clipboard only when the player pastes.
        let field = draw_invite_field(ui, &mut form, options.browser.is_none().then_some(&mut *clipboard));
        // It has the focus from the start, which would otherwise cost a second Esc.
        if field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Escape)) && !is_steered_by_pad(ui.ctx())
        {
            commands.queue(Navigate::Back);
        }
        form.hub.show_hub(ui, &mut settings.hub, t!("join-only-for-code-or"));

        widgets::columns(ui, [330.0, 265.0, 265.0], |[at_hub, near, recent]| {
            let room = list(at_hub, icon::GLOBE, t!("join-at-the-hub"), hub_entries(&form));
            let near = list(near, icon::WIFI_HIGH, t!("join-on-your-network"), network_entries(&form, &settings));
            let recent = list(recent, icon::CLOCK_COUNTER_CLOCKWISE, t!("join-recent"), recent_entries(&settings));
            chosen = room.map(|code| (code, settings.hub.clone())).or(near.or(recent).map(|address| (address, None)));
        });
        if let Some(problem) = &form.problem {
            ui.label(RichText::new(problem).color(theme::GOLD));
        }
        match (widgets::footer(ui, [t!("back"), t!("join-start")]), form.typed.trim()) {
            ([true, _], _) => commands.queue(Navigate::Back),
            ([_, true], "") => form.problem = Some(t!("join-paste-invite-type-code")),
            ([_, true], typed) => chosen = Some((typed.to_owned(), settings.hub.clone())),
            _ => {}
        }
    });
    match chosen.map(|(typed, hub)| JoinRequest::typed(&typed, hub, &settings, &options)) {
        Some(Ok(request)) => commands.queue(Job::Join(request)),
        Some(Err(error)) => form.problem = Some(server_words::join_error(&error).words()),
        None => {}
    }
    Ok(())
}

fn draw_invite_field(ui: &mut egui::Ui, form: &mut Form, clipboard: Option<&mut EguiClipboard>) -> egui::Response {
    let field = widgets::row(ui, FORM_LABEL_WIDTH, t!("join-invite"), |ui| {
        let field = widgets::field(&mut form.typed, MAX_TYPED_CHARACTERS, t!("join-invite-rooms-code-or"));
        let Some(clipboard) = clipboard else { return ui.add(field) };
        let field = ui.add(field.desired_width(ui.available_width() - 120.0));
        if widgets::button(ui, [ui.available_width(), 28.0], t!("join-paste")).clicked() {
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
        Some(Relay::Public) => widgets::note(ui, t!("join-this-invite-goes-through")),
        Some(hub) => widgets::note(ui, t!("join-through-hub", hub = hub.to_string())),
        None => {}
    }
    field
}

/// The games, or what to say in their place.
type Entries = Result<Vec<Entry>, String>;

fn or_else(entries: impl Iterator<Item = Entry>, when_empty: String) -> Entries {
    Some(Vec::from_iter(entries)).filter(|entries| !entries.is_empty()).ok_or(when_empty)
}

fn hub_entries(form: &Form) -> Entries {
    let rooms = match &form.rooms.rooms {
        _ if form.rooms.hub.is_none() => return Err(t!("join-if-your-community-runs")),
        None if form.hub.is_being_edited => return Err(t!("join-press-tab-list-its")),
        None => return Err(t!("join-asking")),
        Some(rooms) => rooms.as_ref().map_err(|error| server_words::hub_error(error).words())?,
    };
    let entry = |ListedRoom { code, details }: &ListedRoom| {
        let state = match () {
            _ if details.version != VERSION => t!("join-other-version"),
            _ if details.locked => t!("join-locked"),
            _ if details.has_password => t!("join-password"),
            _ if details.phase == "lobby" => t!("join-in-the-lobby"),
            _ => t!("join-playing"),
        };
        let detail = t!("join-room-details", state, humans = details.humans, most = details.max_players);
        Entry { name: details.name.clone(), detail, address: code.to_string() }
    };
    or_else(rooms.iter().take(MAX_ROOMS_SHOWN).map(entry), t!("join-no-room-listed-just"))
}

fn network_entries(form: &Form, settings: &Settings) -> Entries {
    let found = match &form.found {
        _ if !settings.lan => return Err(t!("join-searching-turned-off-settings")),
        None => return Err(t!("join-searching")),
        Some(Err(error)) if error.kind() == io::ErrorKind::Unsupported => return Err(t!("join-browser-cannot-search")),
        Some(found) => found.as_ref().map_err(|error| t!("join-cannot-search-cause", cause = error.to_string()))?,
    };
    let entries = found.iter().map(|server| at_address(&server.name, server.address.to_string()));
    or_else(entries, t!("join-none-yet-game-shows"))
}

fn recent_entries(settings: &Settings) -> Entries {
    let entries = settings.recent_servers.iter().map(|server| at_address(&server.name, server.address.clone()));
    or_else(entries, t!("join-you-have-joined-none"))
}

fn at_address(name: &str, address: String) -> Entry {
    let is_invite = matches!(Invite::find_in(&address), Ok(Some(_)));
    let detail = if is_invite { t!("join-by-invite") } else { printable(&address).chars().take(24).collect() };
    Entry { name: printable(name), detail, address }
}

/// Returns the address that the player has just picked.
fn list(ui: &mut egui::Ui, sign: &str, title: String, entries: Entries) -> Option<String> {
    let mut chosen = None;
    widgets::subheading(ui, sign, title);
    let well = egui::Rect::from_min_size(ui.cursor().min, egui::vec2(ui.available_width(), LIST_HEIGHT));
    ui.painter().rect_filled(well, 10, theme::DUSK.gamma_multiply(0.6));
    if entries.is_err() {
        lettering::icon(
            ui.painter(),
            well.center_bottom() - egui::vec2(0.0, 38.0),
            sign,
            56.0,
            theme::VIOLET.gamma_multiply(0.6),
        );
    }
    widgets::list(ui, sign, LIST_HEIGHT, |ui| {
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
