//! What the server and the windowless client share: a small app, and a loop that keeps time.

use std::time::Duration;

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*, state::app::StatesPlugin};

use crate::clock::Clock;

/// Builds an app with no window, ready to be updated.
pub fn app(configure: impl FnOnce(&mut App)) -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins.set(crate::task::pools()), StatesPlugin, crate::system_errors::plugin))
        .init_resource::<Clock>();
    configure(&mut app);
    app.finish();
    app.cleanup();
    // These systems are so small that handing them to other threads doubles the cost of a tick.
    run_on_one_thread(app.world_mut());
    app
}

pub fn run_on_one_thread(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

/// After an update, sleeps until a client's next tick. It also wakes between ticks, because a packet
/// that waits in the socket counts as network delay.
#[cfg_attr(target_family = "wasm", expect(clippy::disallowed_methods, reason = "a page runs no windowless client"))]
pub fn wait(app: &App) {
    let tick = app.world().resource::<Time<Fixed>>().timestep();
    std::thread::sleep(until_tick(app).min((tick / 2).saturating_sub(since_update(app))));
}

pub fn until_tick(app: &App) -> Duration {
    let fixed = app.world().resource::<Time<Fixed>>();
    fixed.timestep().saturating_sub(fixed.overstep() + since_update(app))
}

fn since_update(app: &App) -> Duration {
    let now = app.world().resource::<Clock>().now();
    app.world().resource::<Time<Real>>().last_update().map_or(Duration::ZERO, |began| now - began)
}
