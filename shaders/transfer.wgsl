// Moves a finished picture from one texture to another.

@fragment
fn fs_copy(in: Screen) -> @location(0) vec4f {
    return vec4f(same_pixel(in), 1.0);
}

// An sRGB target encodes what it is given, so it is given the decoded colour.
@fragment
fn fs_decode(in: Screen) -> @location(0) vec4f {
    let encoded = same_pixel(in);
    let curve = pow((encoded + 0.055) / 1.055, vec3f(2.4));
    return vec4f(select(curve, encoded / 12.92, encoded <= vec3f(0.04045)), 1.0);
}

// llvmpipe blends a texture several times faster through a path of its own, in 8 bits. That takes a
// BGRA target, a render pass with nothing else in it, no flat input, the first sampler, and a shader
// that only samples, at two components picked from an input. Elsewhere this is an ordinary shader.
struct Overlay {
    @builtin(position) position: vec4f,
    @location(0) uv: vec4f,
}

// Both boxes are in fractions of their textures.
@vertex
fn vs_overlay(@builtin(vertex_index) vertex: u32, @location(0) place: vec4f, @location(1) part: vec4f) -> Overlay {
    return Overlay(uv_to_clip(corner_of(place, vertex)), corner_of(part, vertex).xxyy);
}

@fragment
fn fs_overlay(in: Overlay) -> @location(0) vec4f {
    return textureSample(source, nearest, in.uv.xz);
}
