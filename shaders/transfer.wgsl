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
