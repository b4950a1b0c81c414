//! A client with no renderer. Whoever drives it, a window or a bot, reads [`Session`] and
//! [`Perception`], and writes [`Controls`] and [`ToServer`](crate::protocol::ToServer) messages.

mod autopilot;
mod guard;
mod perception;
mod prediction;
mod last_seen;
mod session;
mod stage;
mod survey;
mod timing;

use bevy::prelude::*;
use lightyear::prelude::{client::*, *};

pub use self::{
    autopilot::{Autopilot, bot_app},
    guard::ValidatePackets,
    perception::{Noticed, Perception},
    prediction::Controls,
    last_seen::LastSeen,
    session::{Ending, Playing, Session, SessionError},
    stage::Stage,
    survey::MinimapFog,
};
use crate::{
    admission::{Ticket, probe::local_address},
    protocol,
    screen::{PacketValidator, Sender},
};

/// Two seconds: a longer correction is given up.
const MAX_ROLLBACK_TICKS: u16 = 60;

/// The systems in `PreUpdate` that take in what the server sent. They write each
/// [`ToClient`](protocol::ToClient) and [`Snapshot`](crate::Snapshot) as a Bevy message.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub struct Receive;

/// Keeps the session and the view up to date before `Update`. It connects at once if it has a ticket.
pub struct ClientPlugin(pub Option<Ticket>);

/// It is there from [`connect`] until [`forget`].
#[derive(Resource)]
pub struct Admission(pub Ticket);

impl Plugin for ClientPlugin {
    fn build(&self, app: &mut App) {
        let mut prediction = PredictionManager::default();
        prediction.rollback_policy.max_rollback_ticks = MAX_ROLLBACK_TICKS;
        app.add_plugins(ClientPlugins { tick_duration: protocol::TICK })
            .add_plugins((protocol::plugin, session::plugin, perception::plugin, prediction::plugin, autopilot::plugin))
            .add_plugins((guard::plugin, stage::plugin, timing::plugin))
            // A rollback replays her steps among the fixtures that came with its correction.
            .configure_sets(PreUpdate, Receive.after(MessageSystems::Receive).before(RollbackSystems::Rollback))
            .insert_resource(prediction);
        if let Some(ticket) = self.0.clone() {
            app.add_systems(Startup, move |world: &mut World| connect(world, ticket.clone()));
        }
    }
}

/// Begins a new session in place of any other.
pub fn connect(world: &mut World, ticket: Ticket) {
    forget(world);
    match NetcodeClient::new(Authentication::Token(ticket.token.clone()), NetcodeConfig::default()) {
        Ok(netcode) => {
            let mut link = world.spawn((
                netcode,
                UdpIo::default(),
                LocalAddr(local_address(ticket.address)),
                ReplicationReceiver,
                PacketValidator::new(Sender::Server),
            ));
            // She sends to the server that she asked for, whatever address its token names.
            link.insert(PeerAddr(ticket.address)).trigger(|entity| Connect { entity });
        }
        Err(error) => world.resource_mut::<Session>().fail(SessionError::Nonsense(error.to_string())),
    }
    world.insert_resource(Admission(ticket));
    world.flush();
}

/// Drops the connection without a word, and all that it brought.
pub fn forget(world: &mut World) {
    let links: Vec<Entity> = world.query_filtered::<Entity, With<Client>>().iter(world).collect();
    links.into_iter().for_each(|link| _ = world.despawn(link));
    world.remove_resource::<Admission>();
    world.remove_resource::<Stage>();
    world.insert_resource(stage::Fetcher::default());
    world.insert_resource(Session::default());
    world.insert_resource(Perception::default());
    world.insert_resource(perception::Inbox::default());
    world.resource_mut::<Messages<protocol::ToServer>>().clear();
    world.resource_mut::<Messages<protocol::ToClient>>().clear();
    world.resource_mut::<Messages<Noticed>>().clear();
    world.flush();
}

/// Says goodbye, so that the server need not wait for a timeout. It is sent as this update ends.
/// Returns whether there was anyone to say it to.
pub fn leave(world: &mut World) -> bool {
    let links: Vec<Entity> = world.query_filtered::<Entity, (With<Client>, With<Connected>)>().iter(world).collect();
    for &entity in &links {
        world.resource_mut::<Session>().ending.get_or_insert(Ok(Ending::Left));
        world.trigger(Disconnect { entity });
    }
    !links.is_empty()
}
