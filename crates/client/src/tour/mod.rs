//! Visits every screen and each big moment, and takes a picture of it. `scripts/screenshots` runs this.

mod matches;
mod route;

use std::{collections::VecDeque, sync::mpsc::Sender};

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};

use witch_net::client::Controls;

use crate::{
    core::{ClientError, FailureSender, FrameSet},
    session::Quit,
};

/// A step that waits longer than this has gone wrong.
const GIVE_UP_S: f32 = 120.0;
/// A card has found its size after so many frames.
const SETTLE_FRAMES: u32 = 6;

/// Its name, its size, and its rows of red, green, blue and alpha bytes.
pub type TourPicture = (&'static str, [u32; 2], Vec<u8>);

enum Step {
    Do(Box<dyn FnOnce(&mut World) + Send + Sync>),
    Until(&'static str, fn(&World) -> bool),
    Wait(f32),
    Shoot(&'static str),
}

#[derive(Resource)]
struct Tour {
    steps: VecDeque<Step>,
    /// How long the first of them has waited.
    waited_s: f32,
    frames: u32,
    /// Some pictures are still on their way from the renderer.
    undelivered: usize,
    deliver: Sender<TourPicture>,
}

/// For an app that opens on the title screen. It quits when the tour is over.
pub fn add_tour(app: &mut App, deliver: Sender<TourPicture>) {
    app.insert_resource(Tour { steps: route::steps().into(), waited_s: 0.0, frames: 0, undelivered: 0, deliver })
        .add_systems(Update, advance.after(FrameSet::Draw));
}

fn advance(world: &mut World) {
    // The pointer must not turn the witch, and holding the door key keeps a bot from taking her.
    let intent = &mut world.resource_mut::<Controls>().0;
    intent.face = None;
    intent.tends = true;
    let delta_s = world.resource::<Time<Real>>().delta_secs();
    let mut tour = world.resource_mut::<Tour>();
    tour.waited_s += delta_s;
    tour.frames += 1;
    let (waited_s, frames) = (tour.waited_s, tour.frames);
    let Some(step) = tour.steps.pop_front() else {
        if tour.undelivered == 0 {
            Quit.apply(world);
        }
        return;
    };
    match step {
        Step::Do(act) => act(world),
        Step::Shoot(name) => shoot(world, name),
        Step::Until(_, holds) if holds(world) => {}
        Step::Until(what, _) if waited_s > GIVE_UP_S => {
            _ = world.resource::<FailureSender>().0.send(ClientError::Tour(what));
            return Quit.apply(world);
        }
        Step::Wait(seconds) if waited_s >= seconds && (frames >= SETTLE_FRAMES || seconds < 0.5) => {}
        Step::Until(..) | Step::Wait(_) => return world.resource_mut::<Tour>().steps.push_front(step),
    }
    let mut tour = world.resource_mut::<Tour>();
    tour.waited_s = 0.0;
    tour.frames = 0;
}

fn shoot(world: &mut World, name: &'static str) {
    world.resource_mut::<Tour>().undelivered += 1;
    world.spawn(Screenshot::primary_window()).observe(
        move |captured: On<ScreenshotCaptured>, mut tour: ResMut<Tour>| {
            tour.undelivered -= 1;
            if let Ok(picture) = captured.image.clone().try_into_dynamic() {
                _ = tour.deliver.send((name, [picture.width(), picture.height()], picture.into_rgba8().into_raw()));
            }
        },
    );
}
