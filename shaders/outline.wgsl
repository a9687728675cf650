// Bands and halos round fruit.

struct Instance {
    // The centre, the fruit's radius and the band's thickness.
    @location(0) circle: vec4f,
    @location(1) color: vec4f,
    // How much of a rainbow it is, the rainbow's phase, a spare, and the halo's reach.
    @location(2) style: vec4f,
}

struct Outline {
    @builtin(position) position: vec4f,
    @location(0) p: vec2f,
    @location(1) @interpolate(flat) band: vec2f,
    @location(2) @interpolate(flat) color: vec4f,
    @location(3) @interpolate(flat) style: vec4f,
}

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, in: Instance) -> Outline {
    let p = (corner(vertex) * 2.0 - 1.0) * (in.circle.z + in.circle.w + in.style.w + view.pixel);
    return Outline(to_clip(in.circle.xy + p), p, in.circle.zw, in.color, in.style);
}

// The light reaches half as far inwards, to spare the face.
fn light(in: Outline, from_edge: f32, color: vec3f) -> vec4f {
    let near = saturate(1.0 - (max(from_edge, -2.0 * from_edge) - in.band.y / 2.0) / in.style.w);
    return vec4f(color, 0.35) * (near * near * 0.62);
}

@fragment
fn fs_halo(in: Outline) -> @location(0) vec4f {
    return light(in, length(in.p) - in.band.x, in.color.rgb) * in.color.a;
}

@fragment
fn fs_band(in: Outline) -> @location(0) vec4f {
    let from_edge = length(in.p) - in.band.x;
    let hues = mix(rainbow(atan2(in.p.y, in.p.x + 1e-6) / TAU - in.style.y), vec3f(1.0), 0.2);
    let color = mix(in.color.rgb, hues, in.style.x);
    let solid = saturate(0.5 - (abs(from_edge) - in.band.y / 2.0) / view.pixel);
    return mix(light(in, from_edge, color), vec4f(color, 1.0), solid) * in.color.a;
}
