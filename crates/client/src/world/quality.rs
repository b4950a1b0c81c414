//! Chooses a quality preset and a render scale, and sets the camera up for them.

use bevy::{
    camera::Hdr,
    post_process::bloom::{Bloom, BloomCompositeMode, BloomPrefilter},
    prelude::*,
    render::renderer::RenderAdapterInfo,
};
use witch_art::{Quality, RenderScale};

use crate::{
    core::{FrameSet, Options, settings::Settings},
    view::MainCamera,
};

/// A software renderer keeps up with a window of this many pixels.
const MOST_PIXELS_IN_SOFTWARE: u32 = 960 * 540;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Quality>().add_systems(
        Update,
        (choose, apply.run_if(resource_changed::<Quality>), choose_scale).chain().in_set(FrameSet::Perceive),
    );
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

    *quality = wanted.unwrap_or_else(|| suited_to(&adapter));
    info!("drawing at {} quality on {}", quality.name().to_lowercase(), adapter.name);
}

fn suited_to(adapter: &RenderAdapterInfo) -> Quality {
    // Bevy does not export the type's name.
    match format!("{:?}", adapter.device_type).as_str() {
        "Cpu" => Quality::Low,
        "DiscreteGpu" => Quality::High,
        _ => Quality::Medium,
    }
}

fn choose_scale(
    options: Res<Options>,
    settings: Res<Settings>,
    adapter: If<Res<RenderAdapterInfo>>,
    quality: Res<Quality>,
    window: Single<&Window>,
    mut scale: Single<&mut RenderScale, With<MainCamera>>,
) {
    let is_too_slow = *quality == Quality::Low
        && window.physical_size().element_product() > MOST_PIXELS_IN_SOFTWARE
        && suited_to(&adapter) == Quality::Low;
    scale.set_if_neq(match settings.render_scale {
        _ if options.photo.is_some() => RenderScale::FULL,
        Some(percent) => RenderScale { percent },
        None if is_too_slow => RenderScale::HALF,
        None => RenderScale::FULL,
    });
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
