// The sky behind the scenery, and the light and weather laid over both.

// Breaks up the bands of a dark gradient.
fn dither(in: Screen) -> f32 {
    return (hash3(in.position.xy).x - 0.5) / 160.0;
}

// first: the colour overhead. second: the colour at the horizon, and in alpha how cloudy it is.
@fragment
fn fs_sky(in: Screen) -> @location(0) vec4f {
    let p = (in.uv - 0.5) * view.size / view.size.y;
    let wisps = noise(p * vec2f(2.2, 7.0) + 3.0) * 0.65 + noise(p * vec2f(6.0, 19.0)) * 0.35;
    let height = in.uv.y + (wisps - 0.5) * 0.22 * in.second.a;
    let low = ramp(-0.1, 0.85, height);
    return vec4f(mix(in.first.rgb, in.second.rgb, low * low) + dither(in), 1.0);
}

// first: the weather's tint and its strength. second.a: brightness.
fn graded(in: Screen, color: vec3f) -> vec4f {
    let tinted = mix(color, in.first.rgb * (luma(color) * 1.35 + 0.05), in.first.a * 0.8);
    let off_center = in.uv - 0.5;
    let vignette = 1.0 - dot(off_center, off_center) * 0.5;
    return vec4f(tinted * vignette * in.second.a, 1.0);
}

@fragment
fn fs_graded(in: Screen) -> @location(0) vec4f {
    return graded(in, same_pixel(in));
}

fn blob(p: vec2f, reach: vec2f, phase: f32) -> f32 {
    let center = reach * sin(view.time * vec2f(0.083, 0.127) + phase * vec2f(1.0, 2.3));
    return exp(-9.0 * dot(p - center, p - center));
}

// One firefly to some cells of a slowly rising grid.
fn fireflies(p: vec2f) -> f32 {
    let grid = p * 6.0 + vec2f(0.0, view.time * 0.05);
    let random = hash3(grid);
    let wander = 0.5 + 0.28 * sin(view.time * (0.25 + random.yx * 0.4) + random.xy * 40.0);
    let away = distance(fract(grid), wander);
    let pulse = ramp(0.1, 0.9, sin(view.time * (0.5 + random.y) + random.x * 30.0));
    return (ramp(0.022, 0.008, away) + 0.22 * ramp(0.13, 0.0, away)) * pulse * step(0.6, random.z);
}

// As `fs_graded`, with drifting light. second.rgb: its colour.
@fragment
fn fs_animated(in: Screen) -> @location(0) vec4f {
    let half = 0.5 * view.size / view.size.y;
    let p = (in.uv * 2.0 - 1.0) * half;
    let neon = in.second.rgb;
    var light = neon * blob(p, half * 0.9, 4.4) + neon.brg * blob(p, half * 0.8, 1.2) * 0.7;
    light = light * 0.11 + vec3f(1.0, 0.9, 0.45) * fireflies(p) * ramp(-0.25, 0.2, p.y) * luma(neon);
    return graded(in, same_pixel(in) + light + dither(in));
}
