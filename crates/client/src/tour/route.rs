//! What the tour visits, in order.

use std::error::Error;

use bevy::{ecs::component::Mutable, prelude::*};
use witch_career::Slot;
use witch_net::{
    carrier::JoinError,
    client::{Controls, Session},
};
use witch_protocol::messages::ToServer;
use witch_sim::{Action, Deed, Phase, View, seconds};

use super::{
    Step::{self, Shoot, Until, Wait},
    matches::{self, DRAW_S},
};
use crate::{
    session::{ErrorDialog, Invitation, Job, Leave, ReplayDownload, Review, Start},
    state::{AppState, Menu, Navigate, Overlay},
    ui::{SettingsTab, WardrobeState},
    view::{Cutscene, RenderView, Shot},
};

const SETTLE_S: f32 = 0.5;
/// The wheel of phrases is open only while this is held.
const WHEEL_KEY: KeyCode = KeyCode::KeyV;

fn run(command: impl Command<Out = ()> + Sync) -> Step {
    Step::Do(Box::new(|world| command.apply(world)))
}

/// If it fails, the step that waits for it gives up.
fn begin(start: fn(&mut World) -> Result<(), Box<dyn Error>>) -> Step {
    Step::Do(Box::new(move |world| start(world).unwrap_or_else(|error| error!("{error}"))))
}

fn visit(screen: Navigate, name: &'static str) -> Vec<Step> {
    vec![run(screen), Wait(SETTLE_S), Shoot(name), Wait(0.0), run(Navigate::Back)]
}

/// Each tab has its picture's name, and what turns to it.
fn visit_tabs<const N: usize>(menu: Menu, tabs: [(&'static str, Step); N]) -> Vec<Step> {
    let tabs = tabs.into_iter().flat_map(|(name, turn)| [turn, Wait(SETTLE_S), Shoot(name), Wait(0.0)]);
    [run(Navigate::Open(menu)), Wait(0.1)].into_iter().chain(tabs).chain([run(Navigate::Back)]).collect()
}

fn change<R: Resource<Mutability = Mutable>>(edit: impl FnOnce(&mut R) + Send + Sync + 'static) -> Step {
    Step::Do(Box::new(|world| edit(&mut world.resource_mut())))
}

fn to_title() -> Vec<Step> {
    vec![Step::Do(Box::new(|world| Start::Title.apply(world))), Wait(SETTLE_S)]
}

fn sees(world: &World, holds: impl Fn(&View) -> bool) -> bool {
    *world.resource::<State<AppState>>() == AppState::Match
        && world.resource::<RenderView>().0.as_ref().is_some_and(holds)
}

fn shot(world: &World) -> Option<Shot> {
    world.resource::<Cutscene>().shot
}

fn is_on(world: &World, menu: Menu) -> bool {
    world.get_resource::<State<Menu>>().is_some_and(|open| *open == menu)
}

pub(super) fn steps() -> Vec<Step> {
    let parts = [
        menus(),
        settings(),
        wardrobe(),
        tutorial(),
        to_title(),
        ambush(),
        to_title(),
        crowd(),
        to_title(),
        showdown(),
        to_title(),
        party(),
        to_title(),
    ];
    parts.into_iter().flatten().chain(visit(Navigate::Open(Menu::Replays), "replays")).collect()
}

fn menus() -> Vec<Step> {
    let menus = [
        (Menu::Welcome, "welcome"),
        (Menu::Invited, "invited"),
        (Menu::PlayBots, "play-bots"),
        #[cfg(feature = "hosting")]
        (Menu::Host, "host"),
        (Menu::Join, "join"),
        (Menu::Duel, "duel"),
    ];
    let visits = menus.into_iter().flat_map(|(menu, name)| visit(Navigate::Open(menu), name));
    let error = [
        // The dialog offers to try a job again.
        Step::Do(Box::new(|world| world.insert_resource(Job::Tutorial))),
        run(ErrorDialog::of_join(&JoinError::RoomClosed)),
        Wait(SETTLE_S),
        Shoot("error"),
        Wait(0.0),
        run(Navigate::Back),
    ];
    let invite = Step::Do(Box::new(|world| world.insert_resource(Invitation::default())));
    [Wait(2.0), Shoot("title"), invite].into_iter().chain(visits).chain(error).collect()
}

fn settings() -> Vec<Step> {
    let tabs = [
        ("settings", SettingsTab::Picture),
        ("settings-sound", SettingsTab::Sound),
        ("settings-voice", SettingsTab::Voice),
        ("settings-controls", SettingsTab::Controls),
        ("settings-game", SettingsTab::Game),
    ];
    visit_tabs(Menu::Settings, tabs.map(|(name, tab)| (name, change(move |open| *open = tab))))
}

fn wardrobe() -> Vec<Step> {
    let rail = |slot| change(move |state: &mut WardrobeState| state.slot = slot);
    let tabs = [
        ("wardrobe", rail(Slot::Hat)),
        ("wardrobe-robes", rail(Slot::Robe)),
        ("wardrobe-crystals", rail(Slot::Crystal)),
        ("wardrobe-footprints", rail(Slot::Footprints)),
        ("wardrobe-statistics", change(|state: &mut WardrobeState| state.shows_statistics = true)),
    ];
    visit_tabs(Menu::Wardrobe, tabs)
}

fn tutorial() -> Vec<Step> {
    let opening = vec![
        run(Job::Tutorial),
        Until("the tutorial", |world| sees(world, |view| view.me.is_some())),
        Wait(1.0),
        Shoot("tutorial"),
        change(|keys: &mut ButtonInput<KeyCode>| keys.press(WHEEL_KEY)),
    ];
    let parts = [
        opening,
        visit(Navigate::Show(Overlay::Wheel), "phrases"),
        vec![change(|keys: &mut ButtonInput<KeyCode>| keys.release(WHEEL_KEY))],
        visit(Navigate::Open(Menu::TutorialDone), "tutorial-done"),
    ];
    parts.into_iter().flatten().collect()
}

fn ambush() -> Vec<Step> {
    let opening = vec![
        begin(matches::ambush),
        Until("the ambush", |world| sees(world, |view| view.me.is_some())),
        Wait(1.5),
        Shoot("truce"),
    ];
    let menus = [
        visit(Navigate::Open(Menu::Pause), "pause"),
        visit(Navigate::Show(Overlay::Notebook), "notebook"),
        visit(Navigate::Show(Overlay::Map), "map"),
    ];
    let fight = vec![
        Until("the draw", |world| sees(world, |view| seconds(view.tick) > DRAW_S + 0.5)),
        Shoot("curse-falls"),
        Until("the news to go", |world| sees(world, |view| seconds(view.tick) > DRAW_S + 5.0)),
        Shoot("fight"),
        Until("the grip", |world| {
            sees(world, |view| view.me.is_none_or(|me| matches!(me.body.action, Action::Gripping(_))))
        }),
        Wait(0.3),
        Shoot("grip"),
        Until("the fall", |world| matches!(shot(world), Some(Shot::Fallen(_)))),
        Wait(1.1),
        Shoot("fallen"),
        Until("the last seconds", |world| matches!(shot(world), Some(Shot::LastSeconds(_)))),
        Wait(1.1),
        Shoot("last-seconds"),
        Until("the cutscene to end", |world| shot(world).is_none()),
        Wait(1.0),
        Shoot("familiar"),
        Wait(0.0),
    ];
    let fallen =
        [visit(Navigate::Open(Menu::ConfirmSeeAll), "confirm-see-all"), visit(Navigate::Show(Overlay::Chat), "chat")];
    [opening].into_iter().chain(menus).chain([fight]).chain(fallen).flatten().collect()
}

fn crowd() -> Vec<Step> {
    vec![
        begin(matches::crowd),
        Until("the tending", |world| sees(world, |view| view.me.is_some_and(|me| seconds(me.body.tended_ticks) > 3.0))),
        Shoot("crowd"),
        Wait(0.0),
    ]
}

fn showdown() -> Vec<Step> {
    vec![
        begin(matches::showdown),
        Until("the scent", |world| {
            sees(world, |view| view.public.phase == Phase::Survival && seconds(view.public.ticks_left) < 3.5)
        }),
        Shoot("scent"),
        Until("the last truce", |world| sees(world, |view| view.public.round == 2)),
        Wait(4.9),
        Shoot("showdown"),
        Until("the curse", |world| sees(world, |view| view.me.is_some_and(|me| me.body.cursed))),
        Wait(0.9),
        Shoot("cursed"),
        change(|controls: &mut Controls| controls.0.deed = Some(Deed::Strike)),
        Until("the win", |world| matches!(shot(world), Some(Shot::Victory(_)))),
        Wait(1.8),
        Shoot("victory"),
        Until("the recap", |world| is_on(world, Menu::Recap)),
        Wait(1.6),
        Shoot("recap-with-a-catch"),
        Wait(0.0),
    ]
}

fn party() -> Vec<Step> {
    let lobby = vec![
        begin(matches::party),
        Until("the lobby", |world| world.resource::<Session>().lobby.me().is_some()),
        Wait(SETTLE_S),
        begin(matches::invite_guests),
        Until("the guests", |world| {
            world.resource::<Session>().lobby.guests.iter().filter(|guest| guest.ready).count() == 7
        }),
        Wait(3.0),
        Shoot("lobby"),
        Wait(0.0),
    ];
    let evening = vec![
        Step::Do(Box::new(|world| _ = world.write_message(ToServer::Ready(true)))),
        Until("the countdown", |world| world.resource::<Session>().lobby.countdown_s.is_some()),
        Wait(SETTLE_S),
        Shoot("countdown"),
        Until("the match", |world| sees(world, |_| true)),
        run(Navigate::Open(Menu::ConfirmEnd)),
        Wait(0.3),
        Shoot("confirm-end"),
        Wait(0.0),
        run(Navigate::Back),
        Until("the podium", |world| is_on(world, Menu::Standings)),
        Wait(1.0),
        Shoot("podium"),
        Wait(0.0),
        run(Navigate::Back),
        Until("the replay", |world| world.resource::<ReplayDownload>().result.is_some()),
        Wait(1.6),
        Shoot("recap"),
        Wait(0.0),
        Step::Do(Box::new(|world| {
            if let Some(Ok(downloaded)) = &world.resource::<ReplayDownload>().result {
                Review(downloaded.replay.clone(), 40).apply(world);
            }
        })),
        Wait(1.5),
        Shoot("replay"),
        Wait(0.0),
        run(Leave),
        Until("the recap", |world| is_on(world, Menu::Recap)),
    ];
    let menus = [
        visit(Navigate::Open(Menu::Rules), "rules"),
        visit(Navigate::Open(Menu::Players), "players"),
        visit(Navigate::Open(Menu::ConfirmLeave), "confirm-leave"),
    ];
    [lobby].into_iter().chain(menus).chain([evening]).flatten().collect()
}
