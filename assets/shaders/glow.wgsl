// Halos and weather: squares that face the camera, each with a soft dot of light on it.

#import bevy_pbr::{
    view_transformations::position_world_to_clip,
    mesh_view_bindings::{view, globals},
}

const TAU: f32 = 6.2831853;

// Its x is 1, or 0 to hold everything still.
@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> pace: vec4<f32>;

struct Vertex {
    @location(0) start: vec3<f32>,
    @location(1) travel: vec3<f32>,
    @location(2) corner: vec2<f32>,
    // Its radius, its life in seconds (0 for a halo), its phase, and how far it wanders.
    @location(4) mote: vec4<f32>,
    @location(5) colour: vec4<f32>,
}

struct Varying {
    @builtin(position) clip: vec4<f32>,
    @location(0) corner: vec2<f32>,
    @location(1) colour: vec3<f32>,
}

@vertex
fn vertex(in: Vertex) -> Varying {
    let time = globals.time * pace.x;
    let is_halo = in.mote.y == 0.0;
    let age = fract(time / max(in.mote.y, 0.001) + in.mote.z);
    let drift = sin(vec3(0.9, 0.6, 0.7) * time + vec3(40.0, 70.0, 110.0) * in.mote.z);
    let centre = in.start + in.travel * age + drift * vec3(1.0, 0.3, 1.0) * in.mote.w;
    let strength = select(saturate(1.8 * sin(age * TAU / 2.0)), 0.94 + 0.06 * sin(time * 9.0 + in.mote.z * 50.0), is_halo);
    // Forward of its centre, so that a halo is not cut by its own lamp, nor mist by the ground.
    let offset = (view.world_from_view * vec4(in.corner, 0.5, 0.0)).xyz * in.mote.x;
    return Varying(position_world_to_clip(centre + offset), in.corner, in.colour.rgb * strength);
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4<f32> {
    let inside = saturate(1.0 - length(in.corner));
    // With no alpha, the blend only adds.
    return vec4(in.colour * inside * inside * (0.6 + 1.6 * inside), 0.0);
}
