// Bloom and defocus: a picture is downsampled level by level, then upsampled and summed.
// first.xy: the size of one texel of the source. first.z: a gain.

// Four bilinear taps on the diagonals average a block of sixteen texels.
fn block(in: Screen) -> vec3f {
    let a = in.first.xy;
    let b = vec2f(a.x, -a.y);
    return (read(in.uv + a) + read(in.uv - a) + read(in.uv + b) + read(in.uv - b)).rgb / 4.0;
}

@fragment
fn fs_bright_pass(in: Screen) -> @location(0) vec4f {
    let color = block(in);
    let peak = mix(luma(color), max(color.r, max(color.g, color.b)), 0.5);
    return vec4f(color * ramp(0.32, 0.95, peak), 1.0);
}

@fragment
fn fs_blur(in: Screen) -> @location(0) vec4f {
    return vec4f(block(in), 1.0);
}

@fragment
fn fs_upsample(in: Screen) -> @location(0) vec4f {
    return vec4f(block(in), in.first.z);
}

// Blended as a screen, so that bright fruit keeps its colour while the dark beside it lights up.
@fragment
fn fs_composite(in: Screen) -> @location(0) vec4f {
    let light = read(in.uv).rgb;
    // Deep inside something bright the light would only wash out a face, so it is held back there.
    let inside = ramp(0.08, 0.5, max(light.r, max(light.g, light.b)));
    return vec4f(light * in.first.z * (1.0 - 0.85 * inside), 0.0);
}
