//! Logs the frame rate and loading times, for `--log-fps`.

use std::time::Duration;

use bevy::prelude::*;
use witch_net::client::Stage;

use super::scene::SceneAssets;
use crate::{core::Options, view::RenderView};

const EVERY: Duration = Duration::from_secs(5);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        Last,
        (log, log_arrival, log_loading.run_if(resource_exists_and_changed::<SceneAssets>))
            .run_if(|options: Res<Options>| options.log_fps),
    );
}

fn log(time: Res<Time<Real>>, mut frames: Local<Vec<Duration>>) {
    frames.push(time.delta());
    let span: Duration = frames.iter().sum();
    if span >= EVERY {
        frames.sort();
        info!("{:.1} frames/s", frames.len() as f64 / span.as_secs_f64());
        let [median, longest] = [frames.len() / 2, frames.len() - 1].map(|rank| frames[rank].as_millis());
        info!("the median frame took {median} ms, and the longest {longest} ms");
        frames.clear();
    }
}

/// A frame is drawn while the next is made ready, so the player's witch is on screen two frames after her first.
fn log_arrival(shown: Res<RenderView>, mut frames: Local<u8>) {
    *frames = frames.saturating_add(shown.me().is_some().into());
    if *frames == 3 {
        info!("her witch is on screen");
        *frames += 1;
    }
}

/// From hearing of a map to having fetched and assembled it, baked its light and built the scenery on screen.
fn log_loading(stage: If<Res<Stage>>) {
    info!("the map loaded in {:.2} s", stage.wanted_at.elapsed().as_secs_f32());
}
