//! A client with no renderer. Whoever drives it, a window or a bot, reads [`Session`] and
//! [`Perception`], and writes [`Controls`] and [`ToServer`] messages.

mod autopilot;
mod chat;
mod last_seen;
mod link;
mod minimap_fog;
mod mutes;
mod perception;
mod prediction;
mod rejoin;
mod session;
mod stage;
mod timing;
mod voice;

use bevy::prelude::*;
use lightyear::prelude::{client::*, *};
use witch_protocol::{
    TICK,
    messages::{ToClient, ToServer},
};

pub use self::{
    autopilot::{Autopilot, bot_app},
    chat::ChatEntry,
    last_seen::LastSeen,
    link::ValidatePackets,
    minimap_fog::MinimapFog,
    mutes::Mutes,
    perception::{Noticed, Perception},
    prediction::Controls,
    rejoin::Rejoining,
    session::{Ending, MatchChanged, MatchInfo, Session, SessionError},
    stage::Stage,
};
use crate::{admission::Ticket, registry};

/// Two seconds: a longer correction is given up.
const MAX_ROLLBACK_TICKS: u16 = 60;

/// The systems in `PreUpdate` that take in what the server sent. They write each
/// [`ToClient`] and `Snapshot` as a Bevy message.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub struct Receive;

/// Keeps the session and the view up to date before `Update`. It connects at once if it has a ticket.
pub struct ClientPlugin(pub Option<Ticket>);

/// On a link whose goodbye is still to be sent.
#[derive(Component)]
struct Closed;

impl Plugin for ClientPlugin {
    fn build(&self, app: &mut App) {
        let mut prediction = PredictionManager::default();
        prediction.rollback_policy.max_rollback_ticks = MAX_ROLLBACK_TICKS;
        app.add_plugins(ClientPlugins { tick_duration: TICK })
            .add_plugins((registry::plugin, session::plugin, perception::plugin, prediction::plugin, autopilot::plugin))
            .add_plugins((link::plugin, rejoin::plugin, stage::plugin, timing::plugin, voice::plugin))
            // A rollback replays the body's steps among the fixtures that came with its correction.
            .configure_sets(PreUpdate, Receive.after(MessageSystems::Receive).before(RollbackSystems::Rollback))
            .add_systems(Last, despawn_closed_links)
            .insert_resource(prediction);
        if let Some(ticket) = self.0.clone() {
            app.add_systems(Startup, move |world: &mut World| connect(world, ticket.clone()));
        }
    }
}

/// Begins a new session in place of any other.
pub fn connect(world: &mut World, ticket: Ticket) {
    reset(world);
    link::replace(world, ticket);
}

/// Whether a task is at work on the stage or on rejoining. It takes real time, so code that steps a clock waits for it.
pub fn is_waiting_for_task(world: &World) -> bool {
    stage::is_loading(world) || world.get_resource::<Rejoining>().is_some_and(Rejoining::is_asking)
}

/// Says goodbye, and forgets the session.
pub fn disconnect(world: &mut World) {
    leave(world);
    for link in link::all(world) {
        world.entity_mut(link).insert(Closed);
    }
    reset(world);
}

fn despawn_closed_links(mut commands: Commands, links: Query<Entity, With<Closed>>) {
    for link in &links {
        commands.entity(link).despawn();
    }
}

/// Empties all that a session fills: the stage, the lobby, the view and the messages.
pub fn reset(world: &mut World) {
    world.remove_resource::<Ticket>();
    world.remove_resource::<Stage>();
    world.remove_resource::<Rejoining>();
    world.insert_resource(stage::StageLoader::default());
    world.insert_resource(Session::default());
    world.insert_resource(Perception::default());
    world.insert_resource(perception::SnapshotBuffer::default());
    world.resource_mut::<Messages<ToServer>>().clear();
    world.resource_mut::<Messages<ToClient>>().clear();
    world.resource_mut::<Messages<Noticed>>().clear();
    world.flush();
}

/// Says goodbye, so that the server need not wait for a timeout. The goodbye is sent as this update ends.
/// Returns whether there was anyone to say it to.
pub fn leave(world: &mut World) -> bool {
    let links: Vec<Entity> = world.query_filtered::<Entity, (With<Client>, With<Connected>)>().iter(world).collect();
    for &entity in &links {
        world.resource_mut::<Session>().ending.get_or_insert(Ok(Ending::Left));
        world.trigger(Disconnect { entity });
    }
    !links.is_empty()
}
