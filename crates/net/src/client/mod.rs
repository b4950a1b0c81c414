//! A client with no renderer. Whoever drives it, a window or a bot, reads [`Session`] and
//! [`Perception`], and writes [`Controls`] and [`ToServer`](crate::protocol::ToServer) messages.

mod autopilot;
mod guard;
mod perception;
mod prediction;
mod recollection;
mod session;
mod stage;
mod timing;

use bevy::prelude::*;
use lightyear::prelude::{client::*, *};

pub use self::{
    autopilot::{Autopilot, bot_app},
    guard::Screening,
    perception::{Noticed, Perception},
    prediction::Controls,
    recollection::Recollection,
    session::{Ending, Playing, Session, SessionError},
    stage::Stage,
};
use crate::{
    admission::{Ticket, probe::local_address},
    protocol,
    screen::{Screen, Sender},
};

/// Two seconds: a longer correction is given up.
const MAX_ROLLBACK_TICKS: u16 = 60;

/// The systems in `PreUpdate` that take in what the server sent. They write each
/// [`ToClient`](protocol::ToClient) and [`Snapshot`](crate::Snapshot) as a Bevy message.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub struct Receive;

/// Connects with a ticket, and keeps the session and the view up to date before `Update`.
pub struct ClientPlugin(pub Ticket);

impl Plugin for ClientPlugin {
    fn build(&self, app: &mut App) {
        let mut prediction = PredictionManager::default();
        prediction.rollback_policy.max_rollback_ticks = MAX_ROLLBACK_TICKS;
        app.add_plugins(ClientPlugins { tick_duration: protocol::TICK })
            .add_plugins((protocol::plugin, session::plugin, perception::plugin, prediction::plugin, autopilot::plugin))
            .add_plugins((guard::plugin, stage::plugin, timing::plugin))
            // A rollback replays her steps among the fixtures that came with its correction.
            .configure_sets(PreUpdate, Receive.after(MessageSystems::Receive).before(RollbackSystems::Rollback))
            .insert_resource(prediction)
            .insert_resource(stage::Fetcher::new(self.0.stages.clone()));
        let ticket = self.0.clone();
        app.add_systems(Startup, move |commands: Commands, session: ResMut<Session>| {
            connect(&ticket, commands, session)
        });
    }
}

fn connect(ticket: &Ticket, mut commands: Commands, mut session: ResMut<Session>) {
    match NetcodeClient::new(Authentication::Token(ticket.token.clone()), NetcodeConfig::default()) {
        Ok(netcode) => {
            let mut link = commands.spawn((
                netcode,
                UdpIo::default(),
                LocalAddr(local_address(ticket.address)),
                ReplicationReceiver,
                Screen::new(Sender::Server),
            ));
            // She sends to the server that she asked for, whatever address its token names.
            link.insert(PeerAddr(ticket.address)).trigger(|entity| Connect { entity });
        }
        Err(error) => session.fail(SessionError::Nonsense(error.to_string())),
    }
}

/// Says goodbye, so that the server need not wait for a timeout. It is sent as this update ends.
pub fn leave(world: &mut World) {
    let links: Vec<Entity> = world.query_filtered::<Entity, (With<Client>, With<Connected>)>().iter(world).collect();
    for entity in links {
        world.resource_mut::<Session>().ending.get_or_insert(Ok(Ending::Left));
        world.trigger(Disconnect { entity });
    }
}
