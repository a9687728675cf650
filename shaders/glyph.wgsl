// Glyphs, from an atlas of signed distance fields.

struct Instance {
    // Least corner and greatest corner, on the screen and in the atlas.
    @location(0) rect: vec4f,
    @location(1) cell: vec4f,
    @location(2) top: vec4f,
    @location(3) bottom: vec4f,
    // Coverage is the atlas's value times x, plus y.
    @location(4) edge: vec4f,
}

struct Glyph {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    @location(1) color: vec4f,
    @location(2) @interpolate(flat) edge: vec2f,
}

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, in: Instance) -> Glyph {
    let at = corner(vertex);
    let position = to_clip(mix(in.rect.xy, in.rect.zw, at));
    return Glyph(position, mix(in.cell.xy, in.cell.zw, at), mix(in.top, in.bottom, at.y), in.edge.xy);
}

@fragment
fn fs_glyph(in: Glyph) -> @location(0) vec4f {
    let t = saturate(read(in.uv).r * in.edge.x + in.edge.y);
    return saturate(in.color) * (t * t * (3.0 - 2.0 * t));
}
