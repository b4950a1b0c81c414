//! The whole client, interface and all, in the test's own thread and with no window. A test finds a widget by its name,
//! reads the words that were drawn, and sends the events that a mouse, a keyboard or a gamepad would.

mod input;
mod interface;

use bevy::{ecs::system::RunSystemOnce, prelude::*};
use witch_career::{Profile, ProfileStore};
use witch_client::{GameKind, JoinRequest, Options, Screen, Settings, SettingsStore, Start};
use witch_editor::Editor;
use witch_net::{admission::AdmissionClient, clock::Clock, task::block_on};

pub use self::interface::Interface;
use super::{
    party::{Party, prepare, wait_for_stage},
    process::Sandbox,
    repeat_until,
    virtual_display::write_settings,
};

pub struct TestClient {
    pub app: App,
    /// Someone else's server and its guests, which run between this client's frames.
    pub party: Option<Party>,
    gamepad: Option<Entity>,
    exit: Option<AppExit>,
}

impl TestClient {
    /// On the title screen, in real time, which a server of its own needs.
    pub fn on_title(sandbox: &Sandbox) -> Self {
        Self::start(sandbox, Start::Title, None, Editor::new(Some(&sandbox.path("data"))))
    }

    /// In the party's lobby, as Witch, and on the party's clock.
    #[track_caller]
    pub fn joining(sandbox: &Sandbox, party: Party) -> Self {
        let request = JoinRequest {
            client: AdmissionClient::anonymous(),
            server: party.endpoint(),
            name: "Witch".parse().unwrap(),
            kind: GameKind::Joined,
        };
        let start = Start::Online(block_on(request.send()).unwrap());
        let mut game = Self::start(sandbox, start, Some(party), Editor::new(Some(&sandbox.path("data"))));
        game.wait_for_words("not ready");
        game
    }

    pub fn start(sandbox: &Sandbox, start: Start, party: Option<Party>, editor: Editor) -> Self {
        if !sandbox.path("data/settings.ron").exists() {
            write_settings(sandbox, "offer_tutorial: false");
        }
        let clock = party.as_ref().map_or_else(Clock::default, |party| party.clock.clone());
        let store = SettingsStore::open(Some(&sandbox.path("data")));
        let options = Options { data_dir: Some(sandbox.path("data")), ..default() };
        let mut app = witch_client::without_window(start, options, store, |app| {
            editor.add_to(app);
            clock.install(app);
            app.add_plugins(interface::plugin);
        });
        prepare(app.world_mut(), &clock);
        let mut game = Self { app, party, gamepad: None, exit: None };
        game.frames(3);
        game
    }

    #[track_caller]
    pub fn party(&mut self) -> &mut Party {
        self.party.as_mut().expect("there is no party")
    }

    pub fn frames(&mut self, count: usize) {
        for _ in 0..count {
            if self.exit.is_some() {
                return;
            }
            if let Some(party) = &mut self.party {
                party.update();
            }
            self.app.update();
            self.exit = self.app.should_exit();
            if self.app.world().resource::<Clock>().is_stepped() {
                wait_for_stage(&self.app);
            }
        }
    }

    /// Runs frames until something holds.
    #[track_caller]
    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) {
        repeat_until(what, || {
            self.frames(1);
            holds(self).then_some(())
        });
    }

    /// The same, for something about the party.
    #[track_caller]
    pub fn until_party(&mut self, what: &str, mut holds: impl FnMut(&Party) -> bool) {
        self.until(what, |game| holds(game.party()));
    }

    /// The name of the menu or overlay on top, or else of the app's state.
    pub fn screen(&mut self) -> String {
        self.app.world_mut().run_system_once(|screen: Screen| screen.name()).unwrap()
    }

    #[track_caller]
    pub fn wait_for_screen(&mut self, name: &str) {
        self.until(name, |game| game.screen() == name);
        // egui measures a new card in one frame, and shows it in the next.
        self.frames(3);
    }

    pub fn interface(&self) -> &Interface {
        self.app.world().resource()
    }

    #[track_caller]
    pub fn wait_for_words(&mut self, words: &str) {
        self.until(words, |game| game.interface().shows(words));
    }

    /// Runs until the client quits, which it must do without an error.
    #[track_caller]
    pub fn finish(mut self) {
        self.until("the client to quit", |game| game.exit.is_some());
        assert_eq!(self.exit, Some(AppExit::Success));
    }

    /// Closes the client, and leaves its party running.
    pub fn into_party(mut self) -> Party {
        self.close_window();
        self.party.take().unwrap()
    }
}

impl Drop for TestClient {
    fn drop(&mut self) {
        if std::thread::panicking()
            && let Some(interface) = self.app.world().get_resource::<Interface>()
        {
            eprintln!("{interface}");
        }
    }
}

pub fn saved_settings(sandbox: &Sandbox) -> Settings {
    SettingsStore::open(Some(&sandbox.path("data"))).settings
}

pub fn saved_profile(sandbox: &Sandbox) -> Profile {
    ProfileStore::open(Some(&sandbox.path("data"))).profile().clone()
}
