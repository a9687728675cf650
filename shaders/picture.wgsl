// A portrait, from a texture of its own.

struct Picture {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat) wash: vec4f,
    @location(2) @interpolate(flat) alpha: f32,
}

// `rect` is the least corner and the greatest. Only x of `alpha` counts.
@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, @location(0) rect: vec4f, @location(1) wash: vec4f, @location(2) alpha: vec4f) -> Picture {
    let at = corner(vertex);
    return Picture(to_clip(mix(rect.xy, rect.zw, at)), at, wash, alpha.x);
}

@fragment
fn fs_picture(in: Picture) -> @location(0) vec4f {
    let texel = read(in.uv);
    return (texel * (1.0 - in.wash.a) + in.wash * texel.a) * in.alpha;
}
