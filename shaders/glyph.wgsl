// Glyphs, from an atlas of signed distance fields.

struct Instance {
    // The part of the screen to cover.
    @location(0) quad: vec4f,
    // Where the screen's origin is in the atlas, then the step there for a logical pixel.
    @location(1) to_atlas: vec4f,
    // The colour at the top of the screen, and its change for each logical pixel down.
    @location(2) color: vec4f,
    @location(3) gradient: vec4f,
    // Coverage is the atlas's value times x, plus y.
    @location(4) edge: vec4f,
}

// As `Instance`, in the target's pixels.
struct Glyph {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat) to_atlas: vec4f,
    @location(1) @interpolate(flat) color: vec4f,
    @location(2) @interpolate(flat) gradient: vec4f,
    @location(3) @interpolate(flat) edge: vec2f,
}

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, in: Instance) -> Glyph {
    let to_atlas = vec4f(in.to_atlas.xy, in.to_atlas.zw * view.pixel_size);
    return Glyph(to_clip(corner_of(in.quad, vertex)), to_atlas, in.color, in.gradient * view.pixel_size.y, in.edge.xy);
}

@fragment
fn fs_glyph(in: Glyph) -> @location(0) vec4f {
    let t = saturate(read(in.to_atlas.xy + in.to_atlas.zw * in.position.xy).r * in.edge.x + in.edge.y);
    return saturate(in.color + in.gradient * in.position.y) * (t * t * (3.0 - 2.0 * t));
}
