//! A windowless client in real time, for a server in another process.

use bevy::prelude::*;
use witch_net::{
    admission::AdmissionClient,
    carrier::{RelayOptions, endpoint_for},
    client::{ClientPlugin, Controls, Perception, Session},
    clock::Clock,
    headless,
    task::block_on,
};
use witch_protocol::messages::ToServer;
use witch_sim::{Intent, View};

use super::{
    party::{hold, prepare},
    repeat_until,
};

pub struct Guest(pub App);

impl Guest {
    /// Waits until it is in the lobby.
    #[track_caller]
    pub fn join(typed: &str) -> Self {
        let server = endpoint_for(typed, &RelayOptions::default()).unwrap();
        let ticket = block_on(AdmissionClient::anonymous().join(&*server, &"Ada".parse().unwrap())).unwrap();
        let mut guest = Self(headless::app(|app| _ = app.add_plugins(ClientPlugin(Some(ticket)))));
        prepare(guest.0.world_mut(), &Clock::default());
        guest.until("the lobby", |guest| guest.session().lobby.me().is_some());
        guest
    }

    /// Gets ready, and waits until it sees its witch.
    #[track_caller]
    pub fn begin(&mut self) {
        self.0.world_mut().write_message(ToServer::Ready(true));
        self.until("the match", |guest| guest.view().is_some_and(|view| view.me.is_some()));
    }

    /// The session must not fail meanwhile.
    #[track_caller]
    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&Self) -> bool) {
        repeat_until(what, || {
            self.0.update();
            headless::wait(&self.0);
            let is_done = holds(self);
            assert!(is_done || self.session().ending.is_none(), "waiting for {what}: {:?}", self.session().ending);
            is_done.then_some(())
        });
    }

    pub fn control(&mut self, intent: Intent) {
        self.0.world_mut().resource_mut::<Controls>().0 = intent;
    }

    /// As a player holds keys down, so it outlasts a rejoin.
    pub fn hold(&mut self, intent: Intent) {
        hold(&mut self.0, intent);
    }

    pub fn session(&self) -> &Session {
        self.0.world().resource()
    }

    pub fn view(&self) -> Option<&View> {
        self.0.world().resource::<Perception>().view.as_ref()
    }
}
