// Flat shapes. Each form has its own entry point, because software adapters run both sides of a branch.

struct Instance {
    // The centre, then the cosine and sine of the rotation.
    @location(0) pose: vec4f,
    // The box to cover, from the centre: least corner, greatest corner.
    @location(1) quad: vec4f,
    @location(2) form: vec4f,
    // Two more numbers of the form, then half the shape's height and the reach of its glow.
    @location(3) more: vec4f,
    // The stroke's width, the blur and the border's width.
    @location(4) edge: vec4f,
    @location(5) top: vec4f,
    @location(6) bottom: vec4f,
    @location(7) glow: vec4f,
    @location(8) border: vec4f,
    // The cosine and sine of the angle that turns the box.
    @location(9) turn: vec4f,
}

struct Shape {
    @builtin(position) position: vec4f,
    // The steps in the shape's own plane for one pixel across, and for one down.
    @location(0) @interpolate(flat) steps: vec4f,
    // Where the target's origin is in that plane, then two more numbers of the form.
    @location(1) @interpolate(flat) more: vec4f,
    @location(2) @interpolate(flat) form: vec4f,
    // The colour in the middle, and its change along the shape's own y.
    @location(3) @interpolate(flat) color: vec4f,
    @location(4) @interpolate(flat) gradient: vec4f,
    // The stroke's width, the reciprocals of the edge's softness and of the glow's reach, and the
    // border's width in softnesses.
    @location(5) @interpolate(flat) edge: vec4f,
    @location(6) @interpolate(flat) glow: vec4f,
    @location(7) @interpolate(flat) border: vec4f,
}

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, in: Instance) -> Shape {
    let position = to_clip(in.pose.xy + rotate_by(corner_of(in.quad, vertex), in.turn.xy));
    let back = vec2f(in.pose.z, -in.pose.w);
    let steps = vec4f(back * view.pixel_size.x, in.pose.wz * view.pixel_size.y);
    let more = vec4f(rotate_by(-in.pose.xy, back), in.more.xy);
    let gradient = (in.bottom - in.top) * 0.5 / max(in.more.z, 1e-3);
    let sharp = 1.0 / (view.pixel * 1.3 + 2.0 * in.edge.y);
    let edge = vec4f(in.edge.x, sharp, 1.0 / max(in.more.w, 1e-3), in.edge.z * sharp);
    return Shape(position, steps, more, in.form, (in.top + in.bottom) * 0.5, gradient, edge, in.glow, in.border);
}

// Where this pixel is in the shape's own plane.
fn point(in: Shape) -> vec2f {
    return in.more.xy + in.steps.xy * in.position.x + in.steps.zw * in.position.y;
}

fn fill(in: Shape) -> vec4f {
    return in.color + in.gradient * point(in).y;
}

fn paint(in: Shape, outside: f32) -> vec4f {
    let d = max(outside, -outside - in.edge.x);
    let t = saturate(0.5 - d * in.edge.y);
    let light = saturate(1.0 - d * in.edge.z);
    let cover = t * t * (3.0 - 2.0 * t);
    let border = saturate(d * in.edge.y + in.edge.w + 0.5) * cover;
    return saturate(fill(in)) * (cover - in.border.a * border) + in.border * border + in.glow * (light * light * light * (1.0 - cover));
}

// The middle of a large box, where there is no edge to work out.
@fragment
fn fs_interior(in: Shape) -> @location(0) vec4f {
    return fill(in);
}

// form: half the size, and the corners' radius. Circles and lines are boxes too.
@fragment
fn fs_box(in: Shape) -> @location(0) vec4f {
    let q = abs(point(in)) - in.form.xy + in.form.z;
    return paint(in, length(max(q, vec2f(0.0))) + min(max(q.x, q.y), 0.0) - in.form.z);
}

// form: the radii.
@fragment
fn fs_ellipse(in: Shape) -> @location(0) vec4f {
    // Far from a long ellipse the estimate falls short, so the capsule round it sets a floor.
    let radius = min(in.form.x, in.form.y);
    let capsule = length(max(abs(point(in)) - in.form.xy + radius, vec2f(0.0))) - radius;
    return paint(in, max(ellipse(point(in), in.form.xy), capsule));
}

// form: the radius, half the thickness, and the sine and cosine of half the sweep.
@fragment
fn fs_arc(in: Shape) -> @location(0) vec4f {
    let p = rotate_by(point(in) * vec2f(1.0, -1.0), in.form.wz);
    return paint(in, arc_to(p, in.form.x, in.form.zw) - in.form.y);
}

// form and more.zw: the corners.
@fragment
fn fs_triangle(in: Shape) -> @location(0) vec4f {
    let p = point(in);
    let a = in.form.xy;
    let b = in.form.zw;
    let c = in.more.zw;
    let sides = vec3f(cross2(b - a, p - a), cross2(c - b, p - b), cross2(a - c, p - c));
    let inside = all(sides > vec3f(0.0)) || all(sides < vec3f(0.0));
    let d = min(segment(p, a, b), min(segment(p, b, c), segment(p, c, a)));
    return paint(in, select(d, -d, inside));
}

// form and more.zw: the arguments of `notched`.
@fragment
fn fs_star(in: Shape) -> @location(0) vec4f {
    return paint(in, notched(point(in) * vec2f(1.0, -1.0), in.form.xy, in.form.zw, in.more.zw));
}
