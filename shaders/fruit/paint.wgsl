// Shading a fruit procedurally: straight to the screen, or into the sprite sheet that Low draws from.

@fragment
fn fs_procedural(in: Fruit) -> @location(0) vec4f {
    return lit(in, paint_fruit(point(in).xy, vec4u(in.look), 1.0 / in.state.x, view.time));
}

struct Cell {
    @builtin(position) position: vec4f,
    @location(0) p: vec2f,
    @location(1) @interpolate(flat) look: vec4f,
    @location(2) @interpolate(flat) pixel: f32,
}

// cell: its corner and side as fractions of the sheet, and its side in pixels.
@vertex
fn vs_cell(@builtin(vertex_index) vertex: u32, @location(0) cell: vec4f, @location(1) look: vec4f) -> Cell {
    let at = corner(vertex);
    return Cell(uv_to_clip(cell.xy + at * cell.z), SPRITE.xy + at * SPRITE.z, look, SPRITE.z / cell.w);
}

@fragment
fn fs_bake_sprite(in: Cell) -> @location(0) vec4f {
    return paint_fruit(in.p, vec4u(in.look), in.pixel, 0.0);
}
