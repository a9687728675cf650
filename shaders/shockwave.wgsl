// A ring that distorts the picture behind it. The source is that picture.

struct Instance {
    // The centre, the radius of the leading edge, and the width of the wake.
    @location(0) ring: vec4f,
    // Alpha is the strength.
    @location(1) color: vec4f,
    // How far the target's picture is from the source's.
    @location(2) shift: vec4f,
}

struct Wave {
    @builtin(position) position: vec4f,
    // The size of one of the target's pixels, then the centre.
    @location(0) @interpolate(flat) place: vec4f,
    // The radius, the reciprocals of the width and of a pixel, and the strongest pull.
    @location(1) @interpolate(flat) ring: vec4f,
    // The wake's light, and that of the leading edge.
    @location(2) @interpolate(flat) light: vec4f,
    // The scale from the screen to the source, then the shift.
    @location(3) @interpolate(flat) to_uv: vec4f,
}

// Only the wake is covered, by a strip between two polygons with this many sides.
const SIDES = 12u;

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, in: Instance) -> Wave {
    let half_side = PI / f32(SIDES);
    let outer = (in.ring.z + view.pixel) / cos(half_side);
    let radius = select(max(in.ring.z - in.ring.w, 0.0), outer, vertex % 2u == 1u);
    let p = rotate(vec2f(radius, 0.0), f32(vertex / 2u % SIDES * 2u + 1u) * half_side);
    let pull = min(in.ring.w, in.ring.z) * 0.34 * in.color.a;
    let ring = vec4f(in.ring.z, 1.0 / in.ring.w, 1.0 / view.pixel, pull);
    let light = vec4f(in.color.rgb * in.color.rgb, 0.6) * in.color.a;
    return Wave(to_clip(in.ring.xy + p), vec4f(view.pixel_size, in.ring.xy), ring, light, vec4f(1.0 / view.size, in.shift.xy));
}

@fragment
fn fs_shockwave(in: Wave) -> @location(0) vec4f {
    let here = in.position.xy * in.place.xy;
    let p = here - in.place.zw;
    let r = length(p);
    let behind = in.ring.x - r;
    // 1 at the leading edge, 0 at the end of the wake.
    let crest = saturate(1.0 - behind * in.ring.y);
    let lens = 4.0 * crest * (1.0 - crest);
    let bent = read((here - in.to_uv.zw - p * (lens * (in.ring.w / max(r, 1.0)))) * in.to_uv.xy).rgb;
    let wake = crest * crest * crest * crest;
    let edge = saturate((crest - 0.9) * 12.5);
    let light = in.light.rgb * (wake * 0.85 + crest * 0.12) + edge * edge * (3.0 - 2.0 * edge) * in.light.a;
    return vec4f(bent + light, 1.0) * (saturate(behind * in.ring.z + 0.5) * saturate(crest * 8.0));
}
