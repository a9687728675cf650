// The body of the bucket, one level slab at a time.

struct Instance {
    // Left x, right x and y, of the slab's top and of its bottom; then the depth there, 0 at the rim to 1.
    @location(0) top: vec4f,
    @location(1) bottom: vec4f,
    @location(2) light: vec4f,
}

struct Glass {
    @builtin(position) position: vec4f,
    // The distance from the middle, half the width at this level, and the depth.
    @location(0) at: vec3f,
    @location(1) @interpolate(flat) light: vec3f,
}

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, in: Instance) -> Glass {
    let at = corner(vertex);
    let level = select(in.top, in.bottom, at.y > 0.5);
    let half = (level.y - level.x) / 2.0;
    let position = to_clip(vec2f(mix(level.x, level.y, at.x), level.z));
    return Glass(position, vec3f(half * (at.x * 2.0 - 1.0), half, level.w), in.light.rgb);
}

fn streak(across: f32, at: f32, width: f32) -> f32 {
    return ramp(width, width * 0.75, abs(across - at));
}

@fragment
fn fs_glass(in: Glass) -> @location(0) vec4f {
    let across = in.at.x / max(in.at.y, 1e-3);
    let depth = in.at.z;
    // A round vessel shows more glass, and so more light, towards its sides.
    let side = across * across * across * across;
    let glow = 0.025 + side * side * 0.15 + side * 0.05 + depth * depth * depth * 0.1;
    let streaks = streak(across, -0.76, 0.07) + streak(across, -0.62, 0.02) + streak(across, 0.83, 0.035) * 0.7;
    let shine = streaks * ramp(0.0, 0.1, depth) * ramp(0.95, 0.1, depth) * 0.085;
    let opacity = 0.5 + 0.3 * ramp(0.0, 0.8, depth);
    return vec4f(vec3f(0.02, 0.035, 0.11) * opacity + in.light * glow + shine, opacity);
}
