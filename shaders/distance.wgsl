// Signed distances: negative inside.

fn circle(p: vec2f, center: vec2f, radius: f32) -> f32 {
    return distance(p, center) - radius;
}

// The implicit function over its gradient: exact on the edge, and close near it.
fn ellipse(p: vec2f, radii: vec2f) -> f32 {
    let level = length(p / radii);
    let slope = length(p / (radii * radii));
    return select(level * (level - 1.0) / max(slope, 1e-9), -min(radii.x, radii.y), level < 1e-4);
}

// Unsigned.
fn segment(p: vec2f, a: vec2f, b: vec2f) -> f32 {
    let along = b - a;
    let t = saturate(dot(p - a, along) / max(dot(along, along), 1e-9));
    return distance(p, a + along * t);
}

// The direction that is `angle` clockwise of the +y axis.
fn bearing(angle: f32) -> vec2f {
    return vec2f(sin(angle), cos(angle));
}

// Unsigned, to the part of a circle within `half_angle` of the +y axis.
fn arc(p: vec2f, radius: f32, half_angle: f32) -> f32 {
    return arc_to(p, radius, bearing(half_angle));
}

// The same, given the bearing of its end.
fn arc_to(p: vec2f, radius: f32, end: vec2f) -> f32 {
    let q = vec2f(abs(p.x), p.y);
    return select(abs(length(q) - radius), distance(q, end * radius), q.x * end.y > q.y * end.x);
}

fn cross2(a: vec2f, b: vec2f) -> f32 {
    return a.x * b.y - a.y * b.x;
}

// A star with a point on the +y axis.
fn star(p: vec2f, radius: f32, inner: f32, points: f32) -> f32 {
    let edge = inner * bearing(PI / points) - vec2f(0.0, radius);
    return notched(p, vec2f(radius, length(edge)), normalize(edge), vec2f(points / TAU, TAU / points));
}

// The same, given its radius and the length of an edge, the way that the first edge runs from the
// first point, and the points in a radian with their reciprocal. The plane is folded into half of one
// point.
fn notched(p: vec2f, lengths: vec2f, along: vec2f, spacing: vec2f) -> f32 {
    let angle = abs(fract(from_up(p) * spacing.x + 0.5) - 0.5) * spacing.y;
    // The angle is at most a quarter turn, where these series are good to 2 parts in 10,000.
    let square = angle * angle;
    let sine = angle * (1.0 + square * (-0.16605 + square * 0.00761));
    let cosine = 1.0 + square * (-0.499936 + square * (0.041507 - square * 0.001276));
    let q = length(p) * vec2f(sine, cosine) - vec2f(0.0, lengths.x);
    let d = distance(q, along * min(max(dot(q, along), 0.0), lengths.y));
    return select(d, -d, cross2(along, q) < 0.0);
}

// The angle from the +y axis, to either side, within a thousandth of a radian. It costs a third of `atan2`.
fn from_up(p: vec2f) -> f32 {
    let a = abs(p);
    let t = (a.x - a.y) / (a.x + a.y + 1e-9);
    let acute = PI / 4.0 + t * (0.995354 + t * t * (-0.288679 + t * t * 0.079331));
    return select(acute, PI - acute, p.y < 0.0);
}

// Where two discs overlap: a pointed leaf along x, `half` long and wide.
fn lens(p: vec2f, half: vec2f) -> f32 {
    let radius = dot(half, half) / (2.0 * half.y);
    let q = abs(p);
    let from_center = q + vec2f(0.0, radius - half.y);
    let past_tip = q.x * (radius - half.y) > from_center.y * half.x;
    return select(length(from_center) - radius, distance(q, vec2f(half.x, 0.0)), past_tip);
}

// The union of two shapes, filleted over about `width`.
fn smooth_min(a: f32, b: f32, width: f32) -> f32 {
    let overlap = max(width - abs(a - b), 0.0);
    return min(a, b) - overlap * overlap / (4.0 * width);
}
