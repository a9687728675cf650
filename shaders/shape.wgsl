// Flat shapes. Each form has its own entry point, because software adapters run both sides of a branch.

struct Instance {
    // The centre, then the cosine and sine of the rotation.
    @location(0) pose: vec4f,
    // The part of the shape's own plane to cover: least corner, greatest corner.
    @location(1) quad: vec4f,
    @location(2) form: vec4f,
    // Two more numbers of the form, then half the shape's height and the reach of its glow.
    @location(3) more: vec4f,
    // The stroke's width, and the blur.
    @location(4) edge: vec4f,
    @location(5) top: vec4f,
    @location(6) bottom: vec4f,
    @location(7) glow: vec4f,
}

struct Shape {
    @builtin(position) position: vec4f,
    @location(0) p: vec2f,
    @location(1) color: vec4f,
    @location(2) @interpolate(flat) form: vec4f,
    @location(3) @interpolate(flat) more: vec2f,
    // The stroke's width, and the reciprocals of the edge's softness and of the glow's reach.
    @location(4) @interpolate(flat) edge: vec3f,
    @location(5) @interpolate(flat) glow: vec4f,
}

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, in: Instance) -> Shape {
    let p = select(in.quad.xy, in.quad.zw, corner(vertex) > vec2f(0.5));
    let color = mix(in.top, in.bottom, 0.5 + 0.5 * p.y / max(in.more.z, 1e-3));
    let edge = vec3f(in.edge.x, 1.0 / (view.pixel * 1.3 + 2.0 * in.edge.y), 1.0 / max(in.more.w, 1e-3));
    return Shape(to_clip(in.pose.xy + rotate_by(p, in.pose.zw)), p, color, in.form, in.more.xy, edge, in.glow);
}

fn paint(in: Shape, outside: f32) -> vec4f {
    let d = max(outside, -outside - in.edge.x);
    let t = saturate(0.5 - d * in.edge.y);
    let light = saturate(1.0 - d * in.edge.z);
    return mix(in.glow * (light * light * light * 0.8), saturate(in.color), t * t * (3.0 - 2.0 * t));
}

// The middle of a large box, where there is no edge to work out.
@fragment
fn fs_interior(in: Shape) -> @location(0) vec4f {
    return in.color;
}

// form: half the size, and the corners' radius. Circles and lines are boxes too.
@fragment
fn fs_box(in: Shape) -> @location(0) vec4f {
    let q = abs(in.p) - in.form.xy + in.form.z;
    return paint(in, length(max(q, vec2f(0.0))) + min(max(q.x, q.y), 0.0) - in.form.z);
}

// form: the radii.
@fragment
fn fs_ellipse(in: Shape) -> @location(0) vec4f {
    // Far from a long ellipse the estimate falls short, so the capsule round it sets a floor.
    let radius = min(in.form.x, in.form.y);
    let capsule = length(max(abs(in.p) - in.form.xy + radius, vec2f(0.0))) - radius;
    return paint(in, max(ellipse(in.p, in.form.xy), capsule));
}

// form: the radius, half the thickness, and half the sweep.
@fragment
fn fs_arc(in: Shape) -> @location(0) vec4f {
    let p = rotate(vec2f(in.p.x, -in.p.y), in.form.z);
    return paint(in, arc(p, in.form.x, in.form.z) - in.form.y);
}

// form and more: the corners.
@fragment
fn fs_triangle(in: Shape) -> @location(0) vec4f {
    let p = in.p;
    let a = in.form.xy;
    let b = in.form.zw;
    let c = in.more;
    let sides = vec3f(cross2(b - a, p - a), cross2(c - b, p - b), cross2(a - c, p - c));
    let inside = all(sides > vec3f(0.0)) || all(sides < vec3f(0.0));
    let d = min(segment(p, a, b), min(segment(p, b, c), segment(p, c, a)));
    return paint(in, select(d, -d, inside));
}

// form: the radius of the points, that of the notches, and how many there are.
@fragment
fn fs_star(in: Shape) -> @location(0) vec4f {
    return paint(in, star(vec2f(in.p.x, -in.p.y), in.form.x, in.form.y, in.form.z));
}
