// The material of all that is solid: vertex colours under moonlight, baked lamplight, and the view cone.
// A vertex colour's alpha says what it is: 0 scenery, 1 glowing scenery, -1 a figure, -2 a glowing figure.
// A mesh's tag says how far it has faded, from 0 to 255.

#import bevy_pbr::{
    mesh_functions::{get_world_from_local, get_tag},
    view_transformations::position_world_to_clip,
    mesh_view_bindings::{view, globals},
}

const RAYS: f32 = 512.0;
const TAU: f32 = 6.2831853;
// Towards the moon, as in `light_map`.
const MOON = vec3(-0.52, 0.80, 0.30);
const CONE_LIGHT = vec3(0.40, 0.42, 0.40);
// This much of it hangs in the air, so that it shows on dark ground too.
const CONE_HAZE = vec3(0.010, 0.012, 0.016);
const FIRELIGHT = vec3(1.5, 0.6, 0.15);
const LAMP_STRENGTH: f32 = 1.65;

struct Night {
    // The point that the camera follows.
    focus: vec3<f32>,
    // 1 while there is a witch at the focus, whom scenery must not hide.
    reveal: f32,
    moonlight: vec3<f32>,
    // How far from the focus the fog is thickest.
    fog_m: f32,
    shadow: vec3<f32>,
    fog: vec3<f32>,
    eye: vec2<f32>,
    forward: vec2<f32>,
    // Scales a position into light map coordinates.
    to_light_map: vec2<f32>,
    cone_cos: f32,
    cone_m: f32,
    ring_m: f32,
    // How much of the cone's light falls everywhere, for those who have no cone.
    everywhere: f32,
    // How far all but the room has darkened.
    indoors: f32,
    fire_m: f32,
    // Its north-west and south-east corners.
    room: vec4<f32>,
    // Four fires, side by side. A loop over a uniform count makes Mesa's software renderer compile this every frame.
    fire_east: vec4<f32>,
    fire_south: vec4<f32>,
    fire_strength: vec4<f32>,
    // How far sight reaches at each angle, four rays to an element.
    reach: array<vec4<f32>, 128>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> night: Night;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var light_map: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var light_sampler: sampler;

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    // How far it sways, bobs and flickers, and its height above the ground. Water has a negative flicker.
    @location(4) life: vec4<f32>,
    @location(5) colour: vec4<f32>,
}

struct Varying {
    @builtin(position) clip: vec4<f32>,
    // The position, and in w how squarely the face meets the moon.
    @location(0) world: vec4<f32>,
    @location(1) colour: vec4<f32>,
    // What changes slowly enough to be worked out at the corners: fog, firelight, fading and height.
    @location(2) slow: vec4<f32>,
    // Where it reads the light map: a little out from its face, so that a wall is lit on the lamp's side only.
    @location(3) baked_at: vec2<f32>,
}

@vertex
fn vertex(in: Vertex) -> Varying {
    let model = get_world_from_local(in.instance);
    let rest = (model * vec4(in.position, 1.0)).xyz;
    let normal = normalize((model * vec4(in.normal, 0.0)).xyz);

    // Wind, bobbing, flame and ripples, each with its own pace and its own change from place to place.
    let wave = sin(vec4(1.7, 1.9, 12.0, 1.3) * globals.time + vec4(0.55, 0.3, 5.0, 2.3) * rest.x + vec4(0.4, 0.25, 4.0, 3.7) * rest.z);
    let world = rest + in.life.x * vec3(wave.x, 0.0, 0.4 * wave.y) + vec3(0.0, in.life.y * wave.y, 0.0)
        + max(in.life.z, 0.0) * vec3(0.3 * wave.x * wave.z, wave.z, 0.0);
    let colour = vec4(in.colour.rgb * (1.0 + min(in.life.z, 0.0) * wave.w), in.colour.a);

    let beyond_room = max(night.room.xy - world.xz, world.xz - night.room.zw);
    let outside = saturate(max(beyond_room.x, beyond_room.y) - 0.3) * night.indoors * 0.8;
    let fog = max(smoothstep(0.35, 1.0, length(world.xz - night.focus.xz) / night.fog_m) * 0.85, outside);
    let east = night.fire_east - world.x;
    let south = night.fire_south - world.z;
    let fire = dot(saturate(1.1 - sqrt(east * east + south * south) / night.fire_m), night.fire_strength);
    let slow = vec4(fog * (1.0 - 0.6 * saturate(-in.colour.a)), fire, f32(get_tag(in.instance)) / 255.0, in.life.w);
    let baked_at = (world.xz + normal.xz * 0.3) * night.to_light_map;
    return Varying(position_world_to_clip(world), vec4(world, max(dot(normal, MOON), 0.0)), colour, slow, baked_at);
}

// From 0 where she cannot see the ground to 1 where she can.
fn seen(point: vec2<f32>) -> f32 {
    let offset = point - night.eye;
    let distance = max(length(offset), 0.001);
    let in_cone = saturate((dot(offset, night.forward) - night.cone_cos * distance) * 6.0)
        * saturate((night.cone_m - distance) * 1.2)
        * (1.0 - 0.45 * distance / night.cone_m);
    let lit = max(in_cone, saturate((night.ring_m - distance) * 6.0));
    if lit <= 0.0 {
        return 0.0;
    }
    let ray = u32(atan2(offset.y, offset.x) / TAU * RAYS + RAYS + 0.5) % u32(RAYS);
    // The slack lights the face of the wall that stops the ray.
    return lit * saturate((night.reach[ray / 4u][ray % 4u] + 0.3 - distance) * 6.0);
}

// How much of this point stands between the camera and the witch.
fn in_the_way(point: vec3<f32>) -> f32 {
    let chest = night.focus + vec3(0.0, 1.0, 0.0);
    let to_camera = normalize(view.world_position - chest);
    let along = dot(point - chest, to_camera);
    let aside = length(point - chest - to_camera * along);
    return saturate((1.6 - aside) * 2.0) * saturate(along * 2.0 - 0.5) * saturate((point.y - chest.y) * 4.0 + 0.5);
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4<f32> {
    let point = in.world.xyz;
    let figure = saturate(-in.colour.a);
    let baked = textureSampleLevel(light_map, light_sampler, in.baked_at, 0.0);

    // A screen door lets things show through without the cost of sorting and blending.
    let door = vec2<u32>(in.clip.xy) & vec2(1u);
    let fade = max(in_the_way(point) * night.reveal * (1.0 - figure) * 0.85, in.slow.z);
    if fade > f32((door.x * 2u) ^ (door.y * 3u)) * 0.25 + 0.12 {
        discard;
    }

    let above = saturate(in.slow.w * 0.7 - 0.2);
    let shade = mix(baked.a, 1.0, max(above, figure));
    let facing = 0.55 + 0.55 * in.world.w;
    let in_sight = seen(point.xz) * (1.0 - 0.5 * above);
    let sight = max(max(in_sight, night.everywhere), figure * 1.9);
    // A figure takes little of a lamp's hue, so that a robe keeps its colour.
    let lamps = baked.rgb * baked.rgb * LAMP_STRENGTH * saturate(1.3 - in.slow.w * 0.15) * (1.0 - 0.7 * figure) + FIRELIGHT * in.slow.y;
    // Blue light turns gold to olive, so what stands up in it gets a paler moon than the ground does.
    let moonlight = mix(night.moonlight * 0.7, night.moonlight.bbb * 0.6, above * 0.35);
    let sky = night.shadow * (0.55 + 0.45 * shade) + moonlight * in.world.w * saturate(shade * 1.6 - 0.6);
    // By the sky's light alone colours are faint, and so turn blue. Lamps and the cone bring them back.
    let faint = mix(in.colour.rgb, vec3(dot(in.colour.rgb, vec3(0.3, 0.55, 0.15))), 0.4 - 0.2 * above);
    let lit = faint * sky + in.colour.rgb * (CONE_LIGHT * sight + lamps) * (0.55 + 0.45 * shade) * facing;
    let colour = mix(lit, in.colour.rgb * 1.15, saturate(abs(in.colour.a + 0.5) - 0.5));
    return vec4(mix(colour + CONE_HAZE * in_sight, night.fog, in.slow.x), 1.0);
}
