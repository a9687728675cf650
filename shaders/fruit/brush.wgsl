// Painting a fruit, back to front. It has radius 1 and stands upright, with y up.

// The picture so far.
var<private> picture: vec4f;
// The size of one pixel.
var<private> grain: f32;
// The width of the dark line round each part.
var<private> stroke_width: f32;

fn coverage(d: f32) -> f32 {
    return saturate(0.5 - d / grain);
}

fn blend_over(color: vec3f, opacity: f32) {
    picture = mix(picture, vec4f(color, 1.0), opacity);
}

fn fill(d: f32, color: vec3f) {
    blend_over(color, coverage(d));
}

// Fills a shape and lines the inside of its edge.
fn fill_and_stroke(d: f32, color: vec3f, line: vec3f) {
    fill(d, mix(line, color, coverage(d + stroke_width)));
}

// A fruit's body: deeper in colour towards the edge, as a translucent thing is.
fn flesh(d: f32, color: vec3f, deep: vec3f, line: vec3f) {
    fill_and_stroke(d, mix(color, deep, ramp(-0.42, 0.06, d) * 0.8), line);
}

fn leaf(p: vec2f, root: vec2f, angle: f32, half: vec2f) {
    var q = rotate(p - root, -angle) - vec2f(half.x, 0.0);
    q.y += 0.22 * (q.x * q.x / half.x - half.x);
    let side = mix(hex(0x2fa845u), hex(0x7ddf55u), coverage(-q.y));
    let green = mix(side, hex(0xc2f57au), ramp(0.0, half.x * 2.0, q.x) * 0.7);
    fill_and_stroke(lens(q, half) - stroke_width * 0.6, green, hex(0x14532du));
}

// A stalk that rises `height` from `root` and bends sideways by `lean`, thickening as it goes.
fn stalk(p: vec2f, root: vec2f, height: f32, lean: f32, width: f32, color: vec3f) {
    var q = p - root;
    let t = saturate(q.y / height);
    q.x -= lean * t * t;
    let d = segment(q, vec2f(0.0), vec2f(0.0, height)) - width * (0.8 + 0.4 * t * t) - stroke_width * 0.6;
    fill_and_stroke(d, color * (1.0 - 0.2 * q.x / width), color * 0.36);
}

// Where `p` lies on the skin of a ball seen from the front: patterns crowd together at the edge.
fn on_ball(p: vec2f) -> vec2f {
    let r2 = min(dot(p, p), 1.1);
    return p * (1.0 + 0.12 * r2 + 0.2 * r2 * r2);
}

// For a staggered grid of `density` cells a unit: the offset from the middle of this cell, in
// cells, and that middle.
fn staggered(p: vec2f, density: f32) -> vec4f {
    let grid = p * density;
    let row = round(grid.y);
    let shift = fract(row * 0.5);
    let middle = vec2f(round(grid.x - shift) + shift, row);
    return vec4f(grid - middle, middle / density);
}

// Coverage of dots strewn one to a cell, with `size` in cells.
fn freckles(p: vec2f, density: f32, size: f32) -> f32 {
    let cell = staggered(p, density);
    let random = hash3(cell.zw * density * 2.0 + 0.5);
    let d = length(cell.xy - (random.xy - 0.5) * (0.9 - 2.0 * size)) - size * (0.55 + 0.45 * random.z);
    return coverage(d / density);
}

// 0 over the face, 1 well clear of it.
fn clear_of_face(p: vec2f) -> f32 {
    return ramp(0.8, 1.15, length((p + vec2f(0.0, 0.1)) / vec2f(0.66, 0.42)));
}
