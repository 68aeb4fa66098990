// The one material: vertex colour, a two-tone ramp, a rim, a glint, round shadows and fog.
// Whatever can be is worked out for each vertex, since a cheap phone is short of pixels.
//
// SURFACE adds painted shadows and grain. PROPS moves each prop about its own foot. DISTANT leaves
// no work at all for a pixel. SEA swells, foams and glitters.

#import bevy_pbr::{mesh_functions, mesh_view_bindings::view, skinning}

struct Light {
    up: vec3f,
    seconds: f32,
    key: vec3f,
    focus: f32,
    glint: vec3f,
    haze: f32,
    sun: vec3f,
    subject: vec3f,
    lit: vec3f,
    shade: vec3f,
    rim: vec3f,
    glow: vec3f,
    detail: vec3f,
    sky: array<vec4f, 5>,
    shadows: array<vec4f, 6>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> light: Light;

// Metres beyond the subject.
const FOG_START = 60.0;
const FOG_DEPTH = 300.0;
const HAZE = 0.2;
const POOL = 0.3;
const GRAINS_A_METRE = 4.4;
// Slanted, or the grains would stand in rows on level ground.
const SLANT = mat3x3f(0.80, 0.36, -0.48, -0.60, 0.48, -0.64, 0.0, 0.80, 0.60);

// The locations are those of `Paint::specialize`.
struct Vertex {
    @builtin(instance_index) instance_index: u32,
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) colour: vec4f,
#ifdef SKINNED
    @location(3) joint_indices: vec4u,
    @location(4) joint_weights: vec4f,
#endif
#ifdef SURFACE
    @location(5) surface: vec4f,
#endif
#ifdef PROPS
    @location(6) foot: vec4f,
    @location(7) top: vec4f,
    @location(8) ahead: vec4f,
#endif
}

struct Painted {
    @builtin(position) clip: vec4f,
#ifdef DISTANT
    @location(0) colour: vec3f,
#else
    // The colour in shade, and how much the light faces it.
    @location(0) shaded: vec4f,
    // What full light adds to that, and the strength of the glint.
    @location(1) gain: vec4f,
    @location(2) position: vec3f,
    // How far the normal is from catching the glint. Unlike an angle, this interpolates well.
    @location(3) off_glint: vec3f,
#ifdef SURFACE
    // The place among the grains, and their strength.
    @location(4) grain: vec4f,
    // For the sea, how far out from the shore it is.
    @location(5) sunlit: f32,
#endif
#endif
}

struct Corner {
    position: vec3f,
    normal: vec3f,
}

fn sky(direction: vec3f) -> vec3f {
    let height = direction.y;
    var colour = mix(light.sky[0].rgb, light.sky[1].rgb, smoothstep(-0.92, -0.45, height));
    colour = mix(colour, light.sky[2].rgb, smoothstep(-0.55, -0.08, height));
    colour = mix(colour, light.sky[3].rgb, smoothstep(0.0, 0.38, height));
    colour = mix(colour, light.sky[4].rgb, smoothstep(0.3, 0.95, height));
    return mix(colour, light.glow, pow(max(dot(direction, light.sun), 0.0), 10.0) * 0.8);
}

fn ramp(facing: f32) -> f32 {
    return smoothstep(-0.12, 0.5, facing) * 0.55 + saturate(facing * facing * 1.25) * 0.45;
}

#ifdef PROPS
// As `Role::attributes` numbers them.
const FIXED = 0.0;
const SWAYS = 2.0;
const HOPS = 3.0;
const STAND_IN = 4.0;
// Metres inside the detail's edge at which what dwindles has gone, and is whole. The first is as
// far as a prop can be from the middle of its patch.
const DWINDLING = vec2f(11.4, 16.0);
// Metres of room round the line of sight, at the subject and at the lens.
const SIGHT_ROOM = vec2f(0.3, 2.0);

// From 0 to 1, as an upright cylinder comes between the camera and the subject.
fn in_the_way(foot: vec3f, up: vec3f, height: f32, radius: f32) -> f32 {
    let sight = (view.world_position - light.subject) / light.focus;
    let base = foot - light.subject;
    let out = clamp(dot(base + up * height * 0.5, sight), 0.0, light.focus);
    let nearest = base + up * clamp(dot(sight * out - base, up), 0.0, height);
    let along = dot(nearest, sight);
    let miss = sight * clamp(along, 0.0, light.focus) - nearest;
    let over = dot(miss, up);
    let gap = max(length(miss - up * over) - radius * 0.8, abs(over));
    let room = mix(SIGHT_ROOM.x, SIGHT_ROOM.y, saturate(along / light.focus));
    // What the cat is beside, under or on top of stays as it is.
    let behind = smoothstep(0.0, 0.7, dot(base - up * dot(base, up), sight) - radius * 0.6);
    return smoothstep(0.7, 0.0, gap - room) * behind * smoothstep(34.0, 29.0, light.focus);
}

fn act(in: Vertex, placing: mat4x4f, corner: Corner) -> Corner {
    let foot = (placing * vec4f(in.foot.xyz, 1.0)).xyz;
    let inside = light.detail.z - distance(foot.xz, light.detail.xy);
    if in.foot.w == FIXED || in.foot.w == STAND_IN {
        return Corner(select(corner.position, foot, in.foot.w == STAND_IN && inside > 0.0), corner.normal);
    }
    let height = distance(in.top.xyz, in.foot.xyz);
    let up = (placing * vec4f(in.top.xyz - in.foot.xyz, 0.0)).xyz / height;
    let ahead = (placing * vec4f(in.ahead.xyz, 0.0)).xyz;
    let beat = light.seconds + dot(in.foot.xyz, vec3f(1.7, 2.3, 2.9));
    var rise = dot(corner.position - foot, up);
    var across = corner.position - foot - up * rise;
    var normal = corner.normal;

    if in.foot.w == SWAYS {
        let breeze = ahead * sin(beat * 1.5) + cross(up, ahead) * sin(beat * 1.1) * 0.7;
        across += breeze * rise * rise / (height * (height + 3.0)) * 0.075 * sqrt(height + 3.0);
    } else if in.foot.w == HOPS {
        let audience = mix(light.subject, view.world_position, 0.65) - foot;
        let towards = vec2f(dot(audience, ahead), dot(audience, cross(up, ahead)));
        let turn = normalize(towards + vec2f(dot(audience, audience) * 0.012 + 0.01, 0.0));
        across = across * turn.x + cross(up, across) * turn.y;
        normal = mix(up * dot(normal, up), normal, turn.x) + cross(up, normal) * turn.y;
        let glee = smoothstep(7.0, 3.0, distance(foot, light.subject));
        let stretch = 1.0 + cos(beat * 8.0) * -0.06 * glee + sin(beat * 2.4) * 0.03;
        rise = rise * stretch + abs(sin(beat * 4.0)) * glee * 0.22;
        across /= sqrt(stretch);
        // It is not solid, so it skips out of the cat's way.
        let clear = foot - light.subject - up * dot(foot - light.subject, up);
        across += normalize(clear + ahead * 0.01) * saturate(1.5 - distance(foot, light.subject));
    }
    let ducked = in_the_way(foot, up, height, in.top.w);
    let size = mix(vec2f(1.0), vec2f(min(0.7 / height, 1.0)), vec2f(ducked * ducked, ducked))
        * mix(1.0, smoothstep(DWINDLING.x, DWINDLING.y, inside), in.ahead.w);
    return Corner(foot + across * size.x + up * rise * size.y, normal);
}
#endif

@vertex
fn vertex(in: Vertex) -> Painted {
#ifdef SKINNED
    let placing = skinning::skin_model(in.joint_indices, in.joint_weights, in.instance_index);
#else
    let placing = mesh_functions::get_world_from_local(in.instance_index);
#endif
    var corner = Corner((placing * vec4f(in.position, 1.0)).xyz, (placing * vec4f(in.normal, 0.0)).xyz);
#ifdef PROPS
    corner = act(in, placing, corner);
#endif
#ifdef SEA
    corner.position.y += sin(light.seconds * 1.1 + dot(corner.position.xz, vec2f(0.11, 0.17))) * 0.07;
#endif
    let position = corner.position;
    let normal = normalize(corner.normal);
    let paint = in.colour * unpack4x8unorm(~mesh_functions::get_tag(in.instance_index));

    let distance = length(position - view.world_position);
    let ray = (position - view.world_position) / distance;
    let beyond = distance - light.focus;
    let glow = saturate(1.0 - 2.0 * paint.a);
    // What glows shines through the fog, or cream clouds would go grey against the blue.
    let fog = max(beyond - FOG_START, 0.0) / FOG_DEPTH * (1.0 - 0.7 * glow);
    // A light haze sets the far side of a world behind the near one.
    let clear = exp(-fog) * (1.0 - HAZE * smoothstep(0.1, 1.0, beyond / light.haze) * (1.0 - glow));
    let gloss = 1.0 - abs(1.0 - 2.0 * paint.a);
    let grazing = 1.0 - abs(dot(normal, ray));
    let rim = light.rim * (paint.rgb * 0.75 + 0.25) * grazing * grazing * grazing * (1.0 - glow);

    // Shade deepens a colour as light through dough does, and is paler where it faces up.
    let hue = paint.rgb / max(max(paint.r, paint.g), max(paint.b, 0.001));
    let shade = light.shade * mix(hue, vec3f(1.0), 0.68) * (0.95 + 0.13 * dot(normal, light.up));
    let shaded = mix(sky(ray), paint.rgb * mix(shade, vec3f(1.0), glow) + rim, clear);
    // The light pools round the cat, which gives even flat ground a near and a far.
    let pool = 1.0 - POOL * smoothstep(2.0, 10.0, length(position - light.subject)) * saturate((26.0 - distance) / 8.0);
    let gain = paint.rgb * (light.lit - shade) * (1.0 - glow) * clear * pool;
    let facing = dot(normal, light.key);

    var out: Painted;
    out.clip = view.clip_from_world * vec4f(position, 1.0);
#ifdef DISTANT
    out.colour = shaded + gain * ramp(facing);
#ifdef SURFACE
    out.colour = mix(shaded, out.colour, in.surface.x);
#endif
#else
    out.shaded = vec4f(shaded, facing);
    out.gain = vec4f(gain, gloss * clear);
    out.position = position;
    out.off_glint = normal - normalize(light.glint - ray);
#ifdef SURFACE
    out.grain = vec4f(in.position * SLANT * GRAINS_A_METRE, in.surface.y * smoothstep(34.0, 10.0, distance));
    out.sunlit = in.surface.x;
#endif
#ifdef SEA
    out.gain = vec4f(shaded + gain * ramp(facing), smoothstep(110.0, 25.0, distance));
    out.sunlit = in.surface.z;
#endif
#endif
    return out;
}

#ifndef DISTANT
// 0 at the middle of a round shadow and 1 at its edge.
fn outside(shadow: vec4f, position: vec3f) -> f32 {
    let offset = position - shadow.xyz;
    return dot(offset, offset) * shadow.w;
}
#endif

// Each cell of space holds a ball, which a surface may cut. Returns the way from its middle, and
// whether that is a pore (-1), a crumb (1) or neither.
fn speck(at: vec3f) -> vec4f {
    let cell = floor(at);
    let seed = dot(cell, vec3f(0.7549, 0.5698, 0.3817));
    let luck = fract(fract(seed) * fract(seed * 0.137) * vec3f(91.3, 57.7, 33.1)) - 0.5;
    let offset = at - cell - 0.5 - luck * 0.44;
    return vec4f(offset, saturate((0.066 - dot(offset, offset)) * 45.0) * (luck.x + luck.y - 0.1));
}

// A smooth wave from -1 to 1, which costs less than a sine.
fn wave(at: vec3f) -> vec3f {
    let fold = abs(fract(at) * 2.0 - 1.0);
    return fold * fold * (6.0 - 4.0 * fold) - 1.0;
}

// A lip that laps at the shore, lines that roll in to it, and glitter further out.
fn foam(at: vec2f, shore: f32, nearness: f32) -> f32 {
    let ripple = abs(fract(at * vec2f(0.23, 0.19) + at.yx * 0.07 + light.seconds * 0.07) - 0.5);
    let wobble = dot(ripple * ripple * (3.0 - 4.0 * ripple), vec2f(0.16));
    let out = shore + wobble - 0.04;
    let lip = saturate((0.1 + 0.03 * sin(light.seconds * 1.1) - out) * 90.0);
    let line = abs(fract(out * 3.4 + light.seconds * 0.16) - 0.5);
    let lines = saturate((0.1 - out * 0.13 + wobble * 0.2 - 0.01 - line) * 40.0);
    let glitter = speck(vec3f(at.x * 0.3, at.y * 0.9 + wobble * 3.0, light.seconds * 0.22)).w;
    return max(lip * 0.9, max(lines * 0.7, saturate(glitter * 1.6) * 0.5) * nearness);
}

@fragment
fn fragment(in: Painted) -> @location(0) vec4f {
#ifdef DISTANT
    return vec4f(in.colour, 1.0);
#else ifdef SEA
    return vec4f(mix(in.gain.rgb, light.lit, foam(in.position.xz, in.sunlit, in.gain.a)), 1.0);
#else
    // Written out, since some drivers fetch a uniform with a variable index once for each pixel.
    let at = in.position;
    let nearest = min(
        min(outside(light.shadows[0], at), min(outside(light.shadows[1], at), outside(light.shadows[2], at))),
        min(outside(light.shadows[3], at), min(outside(light.shadows[4], at), outside(light.shadows[5], at))),
    );
    var facing = in.shaded.a;
    var off_glint = in.off_glint;
    var open = smoothstep(0.4, 1.0, nearest);
    var tone = vec3f(1.0);
#ifdef SURFACE
    // Nothing here is smooth: it has been spread with a knife, and catches the light in strokes.
    let strokes = wave(in.grain.xyz * vec3f(0.13, 0.2, 0.1) + wave(in.grain.yzx * 0.071) * 0.33);
    let relief = dot(strokes, vec3f(0.5, 0.3, -0.4));
    let grain = speck(in.grain.xyz);
    off_glint += strokes * 0.13;
    facing += relief * 0.15;
    let bump = grain.w * (0.55 + dot(grain.xyz, vec3f(1.6, 2.2, -1.4))) * in.grain.w;
    tone += (bump + relief * 0.15) * vec3f(0.28, 0.42, 0.44);
    // Painted shadows are baked soft and sharpened here, so that few vertices give them an outline.
    open *= smoothstep(0.16, 0.84, in.sunlit);
#endif
    let lit = ramp(facing) * open;
    let miss = dot(off_glint, off_glint);
    let sheen = saturate(1.0 - miss * 4.0);
    let glint = saturate((0.012 - miss) * 110.0) * 0.26 + sheen * sheen * (in.gain.rgb * 0.7 + 0.035);
    return vec4f((in.shaded.rgb + (in.gain.rgb + glint * in.gain.a) * lit) * tone, 1.0);
#endif
}
