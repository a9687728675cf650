// A ring that distorts the picture behind it. The source is that picture.

struct Instance {
    // The centre, the radius of the leading edge, and the width of the wake.
    @location(0) ring: vec4f,
    // Alpha is the strength.
    @location(1) color: vec4f,
}

struct Wave {
    @builtin(position) position: vec4f,
    @location(0) p: vec2f,
    @location(1) @interpolate(flat) ring: vec4f,
    @location(2) @interpolate(flat) color: vec4f,
}

// Only the wake is covered, by a strip between two polygons with this many sides.
const SIDES = 12u;

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, in: Instance) -> Wave {
    let half_side = PI / f32(SIDES);
    let outer = (in.ring.z + view.pixel) / cos(half_side);
    let radius = select(max(in.ring.z - in.ring.w, 0.0), outer, vertex % 2u == 1u);
    let p = rotate(vec2f(radius, 0.0), f32(vertex / 2u % SIDES * 2u + 1u) * half_side);
    return Wave(to_clip(in.ring.xy + p), p, in.ring, in.color);
}

@fragment
fn fs_shockwave(in: Wave) -> @location(0) vec4f {
    let r = length(in.p);
    let strength = in.color.a;
    let behind = in.ring.z - r;
    // 1 at the leading edge, 0 at the end of the wake.
    let crest = saturate(1.0 - behind / in.ring.w);
    let lens = 4.0 * crest * (1.0 - crest);
    let pull = in.p / max(r, 1.0) * lens * min(in.ring.w, in.ring.z) * 0.34 * strength;
    let bent = read((in.ring.xy + in.p - pull) / view.size).rgb;
    let wake = crest * crest * crest * crest;
    let light = (in.color.rgb * in.color.rgb * (wake * 0.85 + crest * 0.12) + ramp(0.9, 0.98, crest) * 0.6) * strength;
    return vec4f(bent + light, 1.0) * saturate(behind / view.pixel + 0.5) * saturate(crest * 8.0);
}
