// Placing a fruit on the screen and lighting it. The picture turns with the fruit; the light does not.

// The sprite's box in radii: its left, its bottom, and its side.
const SPRITE = vec3f(-1.32, -1.12, 2.64);
// Nothing is painted farther than this to either side, or below.
const SPRITE_HALF_WIDTH = 1.12;

struct Instance {
    // The centre, the radius and the angle, anticlockwise.
    @location(0) pose: vec4f,
    // Tier, face, blink and skin. For a fruit on the sheet: its cell's corner and side.
    @location(1) look: vec4f,
    // The squash and its angle, then alpha and gloss.
    @location(2) state: vec4f,
    // The lit colour is multiplied by rgb, after going `a` of the way to grey.
    @location(3) gain: vec4f,
    // Then rgb is added. Alpha is how much of an iron rim it has.
    @location(4) lift: vec4f,
    // How far its paint reaches to either side, and upwards.
    @location(5) extent: vec4f,
}

struct Fruit {
    @builtin(position) position: vec4f,
    // In radii with y up: xy in the fruit's own frame, zw upright.
    @location(0) p: vec4f,
    @location(1) @interpolate(flat) look: vec4f,
    // Pixels to a radius, alpha and gloss.
    @location(2) @interpolate(flat) state: vec3f,
    @location(3) @interpolate(flat) gain: vec4f,
    @location(4) @interpolate(flat) lift: vec4f,
}

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, in: Instance) -> Fruit {
    let most = vec2f(SPRITE_HALF_WIDTH, SPRITE.y + SPRITE.z);
    let extent = min(in.extent.xy + view.pixel / in.pose.z, most);
    let p = mix(-extent.xx, extent, corner(vertex));
    let upright = rotate(p, in.pose.w);
    let flat = 1.0 - in.state.x;
    let squashed = rotate(rotate(upright, -in.state.y) * vec2f(flat, 1.0 / flat), in.state.y);
    let position = to_clip(in.pose.xy + vec2f(squashed.x, -squashed.y) * in.pose.z);
    let state = vec3f(in.pose.z / view.pixel, in.state.zw);
    return Fruit(position, vec4f(p, upright), in.look, state, in.gain, in.lift);
}

fn lit(in: Fruit, paint: vec4f) -> vec4f {
    let q = in.p.zw;
    let r2 = dot(q, q);
    let sharp = in.state.x;
    // Stalks and leaves stand outside the ball, and keep their own colour.
    let on_body = saturate((1.3 - r2) * 5.0);
    let from_key = q - vec2f(-0.26, 0.34);
    let away = dot(from_key, from_key);
    let shade = saturate(away * 0.85 - 0.42) * on_body;

    // Light that has passed through the juice pools opposite the highlight.
    let pool = saturate(1.0 - abs(r2 - 0.76) * 6.0) * saturate(dot(q, vec2f(0.9, -1.3)) - 0.6);
    let light = 1.0 + saturate(0.7 - away) * 0.2 + pool * 0.42;
    var color = paint.rgb * (light + (paint.rgb * 0.3 - vec3f(0.54, 0.64, 0.48)) * shade) + paint.a * 0.07 * pool;
    color = (color * (1.0 - in.gain.a) + luma(color) * in.gain.a) * in.gain.rgb + in.lift.rgb * paint.a;

    // The highlight is a bean that follows the ball's curve, with a dot beside it.
    let along = dot(q, vec2f(0.74, 0.67));
    let bean = vec2f(along * 4.3, (r2 - 0.52) * 7.4);
    let upper = step(q.x, q.y);
    let dot_at = q - vec2f(-0.73, 0.1);
    let glint = max(
        saturate((1.0 - dot(bean, bean)) * sharp * 0.045) * upper,
        saturate((0.0032 - dot(dot_at, dot_at)) * sharp * 9.0),
    );

    // From the top down, each takes its share of what is left: the edge of high contrast, the
    // highlight, the iron rim and the colour.
    let edge = saturate(1.6 - abs(r2 - 1.0) * sharp * 0.5) * view.contrast * in.state.y;
    let within = in.state.y - edge;
    let white = glint * in.state.z * within;
    let iron = saturate(r2 * 3.0 - 2.1) * on_body * in.lift.a * 0.8 * (within - white);
    let metal = vec3f(0.5, 0.56, 0.76) * ((1.0 + q.y * 0.45) * iron * paint.a);
    return vec4f(color * (within - white - iron) + metal + (white * paint.a + edge), paint.a * within + edge);
}

@fragment
fn fs_sprite(in: Fruit) -> @location(0) vec4f {
    return lit(in, read(in.look.xy + (in.p.xy - SPRITE.xy) * (in.look.z / SPRITE.z)));
}
