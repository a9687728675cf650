// Placing a fruit on the screen and lighting it. The picture turns with the fruit; the light does not.

// The sprite's box in radii: its left, its bottom, and its side.
const SPRITE = vec3f(-1.32, -1.12, 2.64);

struct Instance {
    // The part of the screen to cover.
    @location(0) quad: vec4f,
    // The centre, the radius and the angle, anticlockwise.
    @location(1) pose: vec4f,
    // Tier, face, blink and skin. For a fruit on the sheet: its cell's corner and side, and the side
    // in texels.
    @location(2) look: vec4f,
    // The squash and its angle, then alpha and gloss.
    @location(3) state: vec4f,
    // The lit colour is multiplied by rgb, after going `a` of the way to grey.
    @location(4) gain: vec4f,
    // Then rgb is added. Alpha is how much of an iron rim it has.
    @location(5) lift: vec4f,
}

struct Fruit {
    @builtin(position) position: vec4f,
    // The target's origin, and the steps for a pixel across and for one down. They are in radii with
    // y up: xy in the fruit's own frame, zw upright. For a sprite, xy is on the sheet.
    @location(0) @interpolate(flat) origin: vec4f,
    @location(1) @interpolate(flat) across: vec4f,
    @location(2) @interpolate(flat) down: vec4f,
    // For a sprite, the middle of the clear gutter round its cell: least corner, greatest corner.
    @location(3) @interpolate(flat) look: vec4f,
    // Pixels to a radius, alpha, gloss, and the strength of the edge of high contrast.
    @location(4) @interpolate(flat) state: vec4f,
    @location(5) @interpolate(flat) gain: vec4f,
    @location(6) @interpolate(flat) lift: vec4f,
}

// A step on the screen, in the fruit's own frame and upright.
fn unplaced(in: Instance, step: vec2f) -> vec4f {
    let flat = 1.0 - in.state.x;
    let squashed = vec2f(step.x, -step.y) / in.pose.z;
    let upright = rotate(rotate(squashed, -in.state.y) * vec2f(1.0 / flat, flat), in.state.y);
    return vec4f(rotate(upright, -in.pose.w), upright);
}

fn placed(vertex: u32, in: Instance) -> Fruit {
    let across = unplaced(in, vec2f(view.pixel_size.x, 0.0));
    let down = unplaced(in, vec2f(0.0, view.pixel_size.y));
    let center = in.pose.xy / view.pixel_size;
    let state = vec4f(in.pose.z / view.pixel, in.state.zw, view.contrast * in.state.z);
    let position = to_clip(corner_of(in.quad, vertex));
    return Fruit(position, -across * center.x - down * center.y, across, down, in.look, state, in.gain, in.lift);
}

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, in: Instance) -> Fruit {
    return placed(vertex, in);
}

@vertex
fn vs_sprite(@builtin(vertex_index) vertex: u32, in: Instance) -> Fruit {
    var fruit = placed(vertex, in);
    let to_sheet = vec4f(vec2f(in.look.z / SPRITE.z), 1.0, 1.0);
    fruit.origin = (fruit.origin - vec4f(SPRITE.xy, 0.0, 0.0)) * to_sheet + vec4f(in.look.xy, 0.0, 0.0);
    fruit.across *= to_sheet;
    fruit.down *= to_sheet;
    let half_texel = 0.5 * in.look.z / in.look.w;
    fruit.look = vec4f(in.look.xy - half_texel, in.look.xy + in.look.z + half_texel);
    return fruit;
}

fn point(in: Fruit) -> vec4f {
    return in.origin + in.across * in.position.x + in.down * in.position.y;
}

fn lit(in: Fruit, paint: vec4f) -> vec4f {
    let q = point(in).zw;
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
    let edge = saturate(1.6 - abs(r2 - 1.0) * sharp * 0.5) * in.state.w;
    let within = in.state.y - edge;
    let white = glint * in.state.z * within;
    let iron = saturate(r2 * 3.0 - 2.1) * on_body * in.lift.a * 0.8 * (within - white);
    let metal = vec3f(0.5, 0.56, 0.76) * ((1.0 + q.y * 0.45) * iron * paint.a);
    return vec4f(color * (within - white - iron) + metal + (white * paint.a + edge), paint.a * within + edge);
}

@fragment
fn fs_sprite(in: Fruit) -> @location(0) vec4f {
    return lit(in, read(min(max(point(in).xy, in.look.xy), in.look.zw)));
}
