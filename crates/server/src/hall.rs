//! What a leader, the console and the server itself can do to the people who are there.

use bevy::{ecs::system::SystemParam, prelude::*};
use lightyear::prelude::*;
use witch_files::printable;
use witch_net::{
    PlayerName,
    lobby::GuestId,
    protocol::{Dismissal, Reliable, ToClient},
};
use witch_sim::ChatLine;

use crate::{
    Config, Shared,
    phase::ServerPhase,
    guests::{Connection, Leaving},
    metrics::Counter,
    next_match::NextMatch,
    roster::Roster,
};

#[derive(SystemParam)]
pub(crate) struct Hall<'w, 's> {
    pub config: Res<'w, Config>,
    pub shared: Res<'w, Shared>,
    pub roster: ResMut<'w, Roster>,
    pub next_match: ResMut<'w, NextMatch>,
    pub phase: ResMut<'w, ServerPhase>,
    pub commands: Commands<'w, 's>,
    senders: Query<'w, 's, &'static mut MessageSender<ToClient>>,
}

impl Hall<'_, '_> {
    pub fn send(&mut self, link: Entity, message: ToClient) {
        if let Ok(mut sender) = self.senders.get_mut(link) {
            sender.send::<Reliable>(message);
        }
    }

    /// To everyone who is there and `hears` it.
    pub fn chat(&mut self, speaker: Option<PlayerName>, line: &ChatLine, hears: impl Fn(&Self, GuestId) -> bool) {
        let links: Vec<Entity> = self
            .roster
            .members
            .iter()
            .filter(|member| hears(self, member.id))
            .filter_map(|member| member.link)
            .collect();
        links
            .into_iter()
            .for_each(|link| self.send(link, ToClient::Chat { speaker: speaker.clone(), line: line.clone() }));
    }

    /// A word from the server to one guest.
    pub fn tell(&mut self, id: GuestId, words: &str) {
        if let Ok(line) = printable(words).chars().take(ChatLine::MAX_CHARACTERS).collect::<String>().parse() {
            self.chat(None, &line, |_, other| other == id);
        }
    }

    /// Says why, and ends a connection soon after. Nothing more is taken from it.
    pub fn hang_up(&mut self, link: Entity, why: Dismissal) {
        self.commands.entity(link).try_insert(Leaving::new(why)).try_remove::<Connection>();
        self.shared.metrics.add(Counter::Dismissals, usize::from(why != Dismissal::Replaced));
    }

    /// Her seat, if she has one, is a bot's for good.
    pub fn dismiss(&mut self, id: GuestId, why: Dismissal) {
        let Some(index) = self.roster.members.iter().position(|member| member.id == id) else { return };
        let member = self.roster.members.remove(index);
        info!("{} is dismissed: {why:?}", member.persona.name);
        if let Some(link) = member.link {
            self.hang_up(link, why);
        }
    }

    /// Whether she has a seat in a match that is not yet over.
    pub fn is_playing(&self, id: GuestId) -> bool {
        self.phase.running().is_some_and(|table| table.seat_of(id).is_some())
    }

    pub fn party(&self) -> usize {
        self.roster.present().count()
    }
}
