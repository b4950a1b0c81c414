// Draws egui's triangles in place of bevy_egui's shader, whose six powers in each pixel take a fifth of a frame in
// software. The names of the entry points, and the bindings, are those that its pipeline expects.

// The first two components scale a point of the interface to clip space, and the others shift it.
@group(0) @binding(0) var<uniform> to_clip: vec4<f32>;
@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var picture_sampler: sampler;

struct Varying {
    @builtin(position) clip: vec4<f32>,
    // The square root of the linear colour. That blends between corners almost as sRGB does, which egui counts on.
    @location(0) root: vec4<f32>,
    @location(1) uv: vec2<f32>,
}

@vertex
fn vs_main(@location(0) point: vec2<f32>, @location(1) uv: vec2<f32>, @location(2) srgb: vec4<f32>) -> Varying {
    let root = select(pow((srgb.rgb + 0.055) / 1.055, vec3(1.2)), sqrt(srgb.rgb / 12.92), srgb.rgb < vec3(0.04045));
    return Varying(vec4(point * to_clip.xy + to_clip.zw, 0.0, 1.0), vec4(root, srgb.a), uv);
}

@fragment
fn fs_main(in: Varying) -> @location(0) vec4<f32> {
    var colour = vec4(in.root.rgb * in.root.rgb, in.root.a);
    // egui gives a plain shape the corner of its font's picture, which is white.
    if in.uv.x + in.uv.y > 0.0 {
        colour *= textureSampleLevel(picture, picture_sampler, in.uv, 0.0);
    }
    return colour;
}
