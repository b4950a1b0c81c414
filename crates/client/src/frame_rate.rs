//! `--log-fps`.

use bevy::prelude::*;

use crate::Options;

const EVERY_S: f64 = 5.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Last, log.run_if(|options: Res<Options>| options.log_fps));
}

fn log(time: Res<Time<Real>>, mut frames: Local<u32>, mut since_s: Local<f64>) {
    *frames += 1;
    let span_s = time.elapsed_secs_f64() - *since_s;
    if span_s >= EVERY_S {
        info!("{:.1} frames/s", f64::from(*frames) / span_s);
        (*frames, *since_s) = (0, time.elapsed_secs_f64());
    }
}
