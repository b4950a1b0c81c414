// Stretches a scene that was drawn into a corner of its picture over the window, and lays the interface on top.
// PERCENT is that corner's share of each side.

#import bevy_core_pipeline::fullscreen_vertex_shader::FullscreenVertexOutput

@group(0) @binding(0) var scene: texture_2d<f32>;
@group(0) @binding(1) var smooth_sampler: sampler;
@group(0) @binding(2) var overlay: texture_2d<f32>;

@fragment
fn fragment(in: FullscreenVertexOutput) -> @location(0) vec4<f32> {
#if PERCENT == 50
    // Each pixel becomes four. That is even without filtering, which is slow in software.
    let below = textureLoad(scene, vec2<i32>(in.position.xy * 0.5), 0);
#else
    let size = vec2<f32>(textureDimensions(scene));
    let drawn = ceil(size * f32(#PERCENT) / 100.0 - 0.001);
    // The filter must not reach past the corner's edge.
    let below = textureSampleLevel(scene, smooth_sampler, min(in.uv * drawn, drawn - 0.5) / size, 0.0);
#endif
    let above = textureLoad(overlay, vec2<i32>(in.position.xy), 0);
    return vec4(above.rgb + below.rgb * (1.0 - above.a), 1.0);
}
