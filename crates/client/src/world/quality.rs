//! Chooses a quality preset, and sets the camera up for it.

use bevy::{
    camera::Hdr,
    post_process::bloom::{Bloom, BloomCompositeMode, BloomPrefilter},
    prelude::*,
    render::renderer::RenderAdapterInfo,
};
use witch_art::Quality;

use crate::{
    core::{FrameSet, Options, settings::Settings},
    view::MainCamera,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Quality>()
        .add_systems(Update, (choose, apply.run_if(resource_changed::<Quality>)).chain().in_set(FrameSet::Perceive));
}

fn choose(
    options: Res<Options>,
    settings: Res<Settings>,
    adapter: If<Res<RenderAdapterInfo>>,
    mut quality: ResMut<Quality>,
    mut last_wanted: Local<Option<Option<Quality>>>,
) {
    let wanted = options.quality.or(settings.quality);
    if *last_wanted == Some(wanted) {
        return;
    }
    *last_wanted = Some(wanted);
    // Bevy does not export the type's name.
    let suited = match format!("{:?}", adapter.device_type).as_str() {
        "Cpu" => Quality::Low,
        "DiscreteGpu" => Quality::High,
        _ => Quality::Medium,
    };
    *quality = wanted.unwrap_or(suited);
    info!("drawing at {} quality on {}", quality.name().to_lowercase(), adapter.name);
}

fn apply(mut commands: Commands, quality: Res<Quality>, camera: Single<Entity, With<MainCamera>>) {
    let mut camera = commands.entity(*camera);
    camera.insert(if quality.has_antialiasing() { Msaa::Sample4 } else { Msaa::Off });
    if quality.has_bloom() {
        let prefilter = BloomPrefilter { threshold: 0.75, threshold_softness: 0.3 };
        camera.insert(Bloom {
            intensity: 0.2,
            prefilter,
            composite_mode: BloomCompositeMode::Additive,
            ..Bloom::NATURAL
        });
    } else {
        camera.remove::<(Bloom, Hdr)>();
    }
}
