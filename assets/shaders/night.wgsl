// The material of all that is solid: vertex colours under moonlight, baked lamplight, and the view cone.
// A vertex colour's alpha says what it is: 0 scenery, 1 glowing scenery, -1 a figure, -2 a glowing figure.
// A mesh's tag says how far it has faded in its low byte, and how brightly it flashes in the next.
// `Shading` in `night.rs` sets these. COARSE: light each corner and not each pixel. MOVES: heed the mesh's transform and
// tag. FADES: let what is behind show through. GROUND: it is low, plain scenery. PAVED: some of it has stones.

#import bevy_pbr::{
    mesh_functions::{get_world_from_local, get_tag},
    view_transformations::position_world_to_clip,
    mesh_view_bindings::{view, globals},
}

const RAYS: f32 = 512.0;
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
    // Its columns are the directions across and up the screen, and from the focus to the camera.
    towards_camera: mat3x3<f32>,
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
    // 1, or 0 to hold still all that sways and flickers.
    pace: f32,
    // Its middle and half its size, and then the way that its own east points.
    room: vec4<f32>,
    room_axis: vec4<f32>,
    // Four fires, side by side. A loop over a uniform count makes Mesa's software renderer compile this every frame.
    fire_east: vec4<f32>,
    fire_south: vec4<f32>,
    fire_strength: vec4<f32>,
    // How far sight reaches along each ray, four rays to an element.
    reach: array<vec4<f32>, 128>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> night: Night;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var light_map: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var light_sampler: sampler;

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    // How far it sways, bobs and flickers, and its height above the ground.
    // In place of those, paving has the negative of its stones' size for a bob, and water of its shimmer for a flicker.
    @location(4) life: vec4<f32>,
    @location(5) colour: vec4<f32>,
}

struct Varying {
    @builtin(position) clip: vec4<f32>,
    // Where it is from the witch's chest: across and up the screen, towards the camera, and above.
    @location(0) from_her: vec4<f32>,
#ifdef COARSE
    // Already lit, and in w how far its mesh has faded.
    @location(1) colour: vec4<f32>,
#else
    @location(1) colour: vec4<f32>,
    @location(2) place: vec4<f32>,
    @location(3) slow: vec4<f32>,
    // The size of its paving, and how far its mesh has faded.
    @location(4) @interpolate(flat) more: vec2<f32>,
#endif
}

// From 0 where she cannot see the ground to 1 where she can.
fn seen(point: vec2<f32>) -> f32 {
    let offset = point - night.eye;
    let distance = max(length(offset), 0.001);
    let in_cone = saturate((dot(offset, night.forward) - night.cone_cos * distance) * 6.0)
        * saturate((night.cone_m - distance) * 1.2)
        * (1.0 - 0.45 * distance / night.cone_m);
    let lit = max(in_cone, saturate((night.ring_m - distance) * 6.0));
    // Rays are evenly spaced round a diamond, which takes no arc tangent to find.
    let across = offset.x / (abs(offset.x) + abs(offset.y) + 0.001);
    let ray = u32(select(3.0 + across, 1.0 - across, offset.y >= 0.0) * RAYS / 4.0 + 0.5) % u32(RAYS);
    // The slack lights the face of the wall that stops the ray.
    return lit * saturate((night.reach[ray / 4u][ray % 4u] + 0.3 - distance) * 6.0);
}

// `place` is where it is on the map, and where it reads the light map. `slow` is what changes slowly enough to be
// worked out at the corners: fog, firelight, how squarely it meets the moon, and its height.
fn lit(colour: vec4<f32>, place: vec4<f32>, slow: vec4<f32>) -> vec3<f32> {
    let figure = saturate(-colour.a);
    let baked = textureSampleLevel(light_map, light_sampler, place.zw, 0.0);
    let above = saturate(slow.w * 0.7 - 0.2);
    let shade = mix(baked.a, 1.0, max(above, figure));
    let in_sight = seen(place.xy) * (1.0 - 0.5 * above);
    let sight = max(max(in_sight, night.everywhere), figure * 1.9);
    // A figure takes little of a lamp's hue, so that a robe keeps its colour.
    let lamps = baked.rgb * baked.rgb * (LAMP_STRENGTH * saturate(1.3 - slow.w * 0.15) * (1.0 - 0.7 * figure)) + FIRELIGHT * slow.y;
    // Blue light turns gold to olive, so what stands up in it gets a paler moon than the ground does.
    let moonlight = mix(night.moonlight * 0.7, night.moonlight.bbb * 0.6, above * 0.35);
    let sky = night.shadow * (0.55 + 0.45 * shade) + moonlight * (slow.z * saturate(shade * 1.6 - 0.6));
    // By the sky's light alone colours are faint, and so turn blue. Lamps and the cone bring them back.
    let faint = mix(colour.rgb, vec3(dot(colour.rgb, vec3(0.3, 0.55, 0.15))), 0.4 - 0.2 * above);
    let shone = faint * sky + colour.rgb * (CONE_LIGHT * sight + lamps) * ((0.55 + 0.45 * shade) * (0.55 + 0.55 * slow.z));
    let glow = saturate(abs(colour.a + 0.5) - 0.5);
    return mix(mix(shone, colour.rgb * 1.15, glow) + CONE_HAZE * in_sight, night.fog, slow.x);
}

// How much lighter or darker paving makes a point: courses of stones, each a little different, with cracks between.
fn paving(point: vec2<f32>, size: f32) -> f32 {
    let course = point.y / (size * 0.9);
    let along = point.x / (size * 1.2) + fract(floor(course) * 0.41);
    let own = fract(fract(floor(vec2(along, course)) * vec2(0.7549, 0.5698)).xyx * vec3(7.1, 5.3, 11.7) + fract(floor(course) * 0.318) * vec3(3.0, 9.0, 5.0) + fract(floor(along) * floor(course) * 0.137));
    let within = fract(vec2(along, course)) - 0.5;
    let skewed = abs(within + within.yx * (own.yz - 0.5) * 0.14);
    let stone = saturate((0.5 - max(skewed.x, skewed.y)) * size * 22.0 - 0.35);
    return select(1.0, mix(0.42, 0.82 + 0.38 * own.x - 0.2 * within.y, stone), size > 0.01);
}

@vertex
fn vertex(in: Vertex) -> Varying {
#ifdef MOVES
    let model = get_world_from_local(in.instance);
    let rest = (model * vec4(in.position, 1.0)).xyz;
    let normal = normalize((model * vec4(in.normal, 0.0)).xyz);
    let faded = f32(get_tag(in.instance) & 255u) / 255.0;
    let own = mix(in.colour.rgb, vec3(1.6), f32(get_tag(in.instance) >> 8u) / 255.0);
#else
    let rest = in.position;
    let normal = in.normal;
    let faded = 0.0;
    let own = in.colour.rgb;
#endif

    // Wind, bobbing, flame and ripples, each with its own pace and its own change from place to place.
    // A rounded zigzag does for a sine, at a fraction of the cost.
    let cycles = vec4(0.27, 0.3, 1.9, 0.21) * (globals.time * night.pace) + vec4(0.09, 0.05, 0.8, 0.37) * rest.x + vec4(0.06, 0.04, 0.64, 0.59) * rest.z;
    let zigzag = abs(fract(cycles) * 4.0 - 2.0) - 1.0;
    let wave = zigzag * (1.5 - 0.5 * zigzag * zigzag);
    let moves = max(in.life.xyz, vec3(0.0));
    let world = rest + vec3(moves.x * wave.x + moves.z * 0.3 * wave.x * wave.z, moves.y * wave.y + moves.z * wave.z, moves.x * 0.4 * wave.y);
    let colour = vec4(own * (1.0 + min(in.life.z, 0.0) * wave.w), in.colour.a);
    let figure = saturate(-in.colour.a);

    let in_room = world.xz - night.room.xy;
    let axis = night.room_axis.xy;
    let beyond_room = abs(vec2(dot(in_room, axis), dot(in_room, vec2(-axis.y, axis.x)))) - night.room.zw;
    let outside = saturate(max(beyond_room.x, beyond_room.y) - 0.3) * night.indoors * 0.8;
    let fog = max(smoothstep(0.35, 1.0, length(world.xz - night.focus.xz) / night.fog_m) * 0.85, outside);
    let east = night.fire_east - world.x;
    let south = night.fire_south - world.z;
    let fire = dot(saturate(1.1 - sqrt(east * east + south * south) / night.fire_m), night.fire_strength);
    let slow = vec4(fog * (1.0 - 0.6 * figure), fire, max(dot(normal, MOON), 0.0), in.life.w);
    // It reads the light map a little out from its face, so that a wall is lit on the lamp's side only.
    let place = vec4(world.xz, (world.xz + normal.xz * 0.3) * night.to_light_map);

    let offset = world - night.focus - vec3(0.0, 1.0, 0.0);
    // A figure is never in the way, and nor is anything when there is no witch to hide.
    let from_her = vec4(offset * night.towards_camera, offset.y - 100.0 * max(figure, 1.0 - night.reveal));
#ifdef COARSE
    return Varying(position_world_to_clip(world), from_her, vec4(lit(colour, place, slow), faded));
#else
    return Varying(position_world_to_clip(world), from_her, colour, place, slow, vec2(-in.life.y, faded));
#endif
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4<f32> {
#ifdef GROUND
#ifdef PAVED
    let own = in.colour.rgb * paving(in.place.xy, in.more.x);
#else
    let own = in.colour.rgb;
#endif
    let colour = lit(vec4(own, 0.0), in.place, vec4(in.slow.xyz, 0.0));
#else ifdef COARSE
    let colour = in.colour.rgb;
    let faded = in.colour.a;
#else
    let colour = lit(in.colour, in.place, in.slow);
    let faded = in.more.y;
#endif
#ifdef FADES
    let in_the_way = min(min(2.2 - 0.8 * dot(in.from_her.xy, in.from_her.xy), in.from_her.z * 2.0 - 0.5), min(in.from_her.w * 4.0 + 0.5, 0.85));
    // A screen door lets things show through without the cost of sorting and blending.
    let door = vec2<u32>(in.clip.xy) & vec2(1u);
    if max(in_the_way, faded) > f32((door.x * 2u) ^ (door.y * 3u)) * 0.25 + 0.12 {
        discard;
    }
#endif
    return vec4(colour, 1.0);
}
