// Bands and halos round fruit.

struct Instance {
    // The part of the screen to cover.
    @location(0) quad: vec4f,
    // The centre, the fruit's radius and the band's thickness.
    @location(1) circle: vec4f,
    @location(2) color: vec4f,
    // How much of a rainbow it is, the rainbow's phase, a spare, and the halo's reach.
    @location(3) style: vec4f,
}

struct Outline {
    @builtin(position) position: vec4f,
    // The centre, then the size of a pixel.
    @location(0) @interpolate(flat) place: vec4f,
    // The radius and half the thickness, then the reciprocals of the halo's reach and of a pixel.
    @location(1) @interpolate(flat) band: vec4f,
    @location(2) @interpolate(flat) color: vec4f,
    @location(3) @interpolate(flat) style: vec2f,
}

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, in: Instance) -> Outline {
    let band = vec4f(in.circle.z, in.circle.w / 2.0, 1.0 / in.style.w, 1.0 / view.pixel);
    return Outline(to_clip(corner_of(in.quad, vertex)), vec4f(in.circle.xy, view.pixel_size), band, in.color, in.style.xy);
}

fn from_center(in: Outline) -> vec2f {
    return in.position.xy * in.place.zw - in.place.xy;
}

// The light reaches half as far inwards, to spare the face.
fn light(in: Outline, from_edge: f32) -> f32 {
    let near = saturate(1.0 - (max(from_edge, -2.0 * from_edge) - in.band.y) * in.band.z);
    return near * near * 0.62;
}

@fragment
fn fs_halo(in: Outline) -> @location(0) vec4f {
    return vec4f(in.color.rgb, 0.35) * (light(in, length(from_center(in)) - in.band.x) * in.color.a);
}

@fragment
fn fs_band(in: Outline) -> @location(0) vec4f {
    let p = from_center(in);
    let from_edge = length(p) - in.band.x;
    let hues = mix(rainbow(atan2(p.y, p.x + 1e-6) / TAU - in.style.y), vec3f(1.0), 0.2);
    let color = mix(in.color.rgb, hues, in.style.x);
    let solid = saturate(0.5 - (abs(from_edge) - in.band.y) * in.band.w);
    return mix(vec4f(color, 0.35) * light(in, from_edge), vec4f(color, 1.0), solid) * in.color.a;
}
