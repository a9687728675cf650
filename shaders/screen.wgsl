// The vertex stage of programs that cover their whole target.

struct Screen {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    // What these mean is up to the fragment stage.
    @location(1) @interpolate(flat) first: vec4f,
    @location(2) @interpolate(flat) second: vec4f,
}

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, @location(0) first: vec4f, @location(1) second: vec4f) -> Screen {
    return Screen(uv_to_clip(corner(vertex)), corner(vertex), first, second);
}

// The pixel under this one in a source of the target's size.
fn same_pixel(in: Screen) -> vec3f {
    return textureLoad(source, vec2i(in.position.xy), 0).rgb;
}
