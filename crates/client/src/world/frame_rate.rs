//! Logs the frame rate and loading times, for `--log-fps`.

use bevy::prelude::*;
use witch_net::client::Stage;

use super::scene::SceneAssets;
use crate::{core::Options, view::RenderView};

const EVERY_S: f64 = 5.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        Last,
        (log, log_arrival, log_loading.run_if(resource_exists_and_changed::<SceneAssets>))
            .run_if(|options: Res<Options>| options.log_fps),
    );
}

fn log(time: Res<Time<Real>>, mut frames: Local<u32>, mut since_s: Local<f64>) {
    *frames += 1;
    let span_s = time.elapsed_secs_f64() - *since_s;
    if span_s >= EVERY_S {
        info!("{:.1} frames/s", f64::from(*frames) / span_s);
        *frames = 0;
        *since_s = time.elapsed_secs_f64();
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
