// A portrait, from a page of their atlas.

struct Instance {
    // The part of the screen to cover.
    @location(0) quad: vec4f,
    // Where the screen's origin is on the page, then the step there for a logical pixel.
    @location(1) to_atlas: vec4f,
    // The middles of its first texel and its last. Beyond them lie its neighbours.
    @location(2) limits: vec4f,
    @location(3) wash: vec4f,
    // Only x counts.
    @location(4) alpha: vec4f,
}

// As `Instance`, in the target's pixels.
struct Picture {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat) to_atlas: vec4f,
    @location(1) @interpolate(flat) limits: vec4f,
    @location(2) @interpolate(flat) wash: vec4f,
    @location(3) @interpolate(flat) alpha: f32,
}

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, in: Instance) -> Picture {
    let to_atlas = vec4f(in.to_atlas.xy, in.to_atlas.zw * view.pixel_size);
    return Picture(to_clip(corner_of(in.quad, vertex)), to_atlas, in.limits, in.wash, in.alpha.x);
}

@fragment
fn fs_picture(in: Picture) -> @location(0) vec4f {
    let texel = read(clamp(in.to_atlas.xy + in.to_atlas.zw * in.position.xy, in.limits.xy, in.limits.zw));
    return (texel * (1.0 - in.wash.a) + in.wash * texel.a) * in.alpha;
}
