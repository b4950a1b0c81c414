//! Draws a camera's scene with fewer pixels than its window has, and the interface with all of them.
//! The scene goes in a corner of one of the camera's two pictures, the interface in the other, and one pass puts both in the window.

use bevy::{
    asset::uuid_handle,
    camera::{CameraOutputMode, MainPassResolutionOverride},
    core_pipeline::{Core3d, Core3dSystems, FullscreenShader},
    prelude::*,
    render::{
        Extract, Render, RenderApp, RenderStartup, RenderSystems,
        camera::ExtractedCamera,
        render_resource::{
            binding_types::{sampler, texture_2d},
            *,
        },
        renderer::{RenderContext, RenderDevice, ViewQuery},
        sync_world::RenderEntity,
        view::ViewTarget,
    },
    shader::ShaderDefVal,
};

use bevy_egui::render::egui_pass;

const SHADER: Handle<Shader> = uuid_handle!("5c0f6a0e-3b1d-4f57-9a44-7d2e8c61b9f3");

/// On a camera: the share of the window's width and height that its scene is drawn at.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct RenderScale {
    pub percent: u32,
}

impl RenderScale {
    pub const FULL: Self = Self { percent: 100 };
    pub const HALF: Self = Self { percent: 50 };
}

pub(crate) fn plugin(app: &mut App) {
    crate::embed_shader(app, &SHADER, "assets/shaders/upscale.wgsl");
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    renderer
        .add_systems(RenderStartup, create_pipeline)
        .add_systems(ExtractSchedule, extract)
        .add_systems(Render, choose_pipeline.in_set(RenderSystems::Prepare))
        .add_systems(
            Core3d,
            (begin_interface.after(Core3dSystems::PostProcess).before(egui_pass), compose.after(egui_pass)),
        );
}

#[derive(Resource)]
struct UpscalePipeline {
    layout: BindGroupLayoutDescriptor,
    sampler: Sampler,
    vertex: VertexState,
}

#[derive(Component)]
struct ViewPipeline(CachedRenderPipelineId);

impl SpecializedRenderPipeline for UpscalePipeline {
    type Key = (RenderScale, TextureFormat);

    fn specialize(&self, (scale, format): Self::Key) -> RenderPipelineDescriptor {
        RenderPipelineDescriptor {
            label: Some("upscale".into()),
            layout: vec![self.layout.clone()],
            vertex: self.vertex.clone(),
            fragment: Some(FragmentState {
                shader: SHADER,
                shader_defs: vec![ShaderDefVal::UInt("PERCENT".into(), scale.percent)],
                targets: vec![Some(format.into())],
                ..default()
            }),
            ..default()
        }
    }
}

fn create_pipeline(mut commands: Commands, device: Res<RenderDevice>, fullscreen: Res<FullscreenShader>) {
    let picture = texture_2d(TextureSampleType::Float { filterable: true });
    let entries = (picture, sampler(SamplerBindingType::Filtering), picture);
    let smooth = SamplerDescriptor { mag_filter: FilterMode::Linear, min_filter: FilterMode::Linear, ..default() };
    commands.init_resource::<SpecializedRenderPipelines<UpscalePipeline>>();
    commands.insert_resource(UpscalePipeline {
        layout: BindGroupLayoutDescriptor::new(
            "upscale",
            &BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, entries),
        ),
        sampler: device.create_sampler(&smooth),
        vertex: fullscreen.to_vertex_state(),
    });
}

fn extract(mut commands: Commands, cameras: Extract<Query<(RenderEntity, &Camera, &RenderScale)>>) {
    for (entity, camera, &scale) in &cameras {
        let mut view = commands.entity(entity);
        match camera.physical_viewport_size().filter(|_| scale != RenderScale::FULL) {
            Some(size) => {
                view.insert((scale, MainPassResolutionOverride(size.map(|side| (side * scale.percent).div_ceil(100)))))
            }
            None => view.remove::<(RenderScale, MainPassResolutionOverride, ViewPipeline)>(),
        };
    }
}

fn choose_pipeline(
    mut commands: Commands,
    cache: Res<PipelineCache>,
    pipeline: Res<UpscalePipeline>,
    mut variants: ResMut<SpecializedRenderPipelines<UpscalePipeline>>,
    mut views: Query<(Entity, &ViewTarget, &RenderScale, &mut ExtractedCamera)>,
) {
    for (entity, target, &scale, mut camera) in &mut views {
        let Some(format) = target.out_texture_view_format() else { continue };
        // `compose` takes the place of Bevy's copy to the window.
        camera.output_mode = CameraOutputMode::Skip;
        commands.entity(entity).insert(ViewPipeline(variants.specialize(&cache, &pipeline, (scale, format))));
    }
}

/// Gives egui the other picture to draw on, cleared to transparent.
fn begin_interface(target: ViewQuery<&ViewTarget, With<ViewPipeline>>, mut context: RenderContext) {
    let view = target.into_inner().post_process_write().destination;
    let attachment = RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops: default() };
    let descriptor = RenderPassDescriptor { color_attachments: &[Some(attachment)], ..default() };
    context.command_encoder().begin_render_pass(&descriptor);
}

fn compose(
    view: ViewQuery<(&ViewTarget, &ViewPipeline)>,
    cache: Res<PipelineCache>,
    shared: Res<UpscalePipeline>,
    mut context: RenderContext,
) {
    let (target, ViewPipeline(id)) = view.into_inner();
    let Some(pipeline) = cache.get_render_pipeline(*id) else { return };
    let Some(window) = target.out_texture_color_attachment(Some(LinearRgba::BLACK)) else { return };
    let layout = cache.get_bind_group_layout(&shared.layout);
    let entries = (target.main_texture_other_view(), &shared.sampler, target.main_texture_view());
    let bindings = context.render_device().create_bind_group(None, &layout, &BindGroupEntries::sequential(entries));
    let descriptor = RenderPassDescriptor { color_attachments: &[Some(window)], ..default() };
    let mut pass = context.command_encoder().begin_render_pass(&descriptor);
    pass.set_pipeline(pipeline);
    pass.set_bind_group(0, &bindings, &[]);
    pass.draw(0..3, 0..1);
}
