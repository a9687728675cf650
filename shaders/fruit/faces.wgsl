// Faces. The expressions are `Face`, in order; each tier has its own way of being happy.

const HAPPY = 0u;
const WINCE = 1u;
const ASLEEP = 2u;
const WORRIED = 3u;
const JOY = 4u;
const SURPRISED = 5u;
const STERN = 6u;
const NO_FACE = 7u;

const INK = vec3f(0.16, 0.05, 0.13);
const STROKE = 0.034;

// The face's scale, how far down it sits, half the gap between the eyes, and their size.
fn features(tier: u32) -> vec4f {
    switch tier {
        case 0u: { return vec4f(1.3, 0.1, 0.31, 0.135); }
        case 1u: { return vec4f(1.05, 0.02, 0.29, 0.135); }
        case 2u: { return vec4f(1.14, 0.06, 0.33, 0.13); }
        case 3u: { return vec4f(1.0, 0.04, 0.35, 0.135); }
        case 4u: { return vec4f(1.0, 0.0, 0.34, 0.12); }
        case 5u: { return vec4f(0.98, 0.04, 0.35, 0.125); }
        case 6u: { return vec4f(0.92, 0.16, 0.39, 0.12); }
        default: { return vec4f(0.92, 0.02, 0.37, 0.125); }
    }
}

fn flipped(p: vec2f) -> vec2f {
    return vec2f(p.x, -p.y);
}

// `e` is measured from the eye, with x outwards; `side` is -1 or 1, to keep both glints on the left.
fn open_eye(e: vec2f, side: f32, size: f32, lid: f32) {
    let q = vec2f(e.x * side, e.y) / size;
    var color = mix(INK, hex(0x7a3550u), ramp(-0.1, -1.1, q.y));
    color = mix(color, vec3f(1.0), coverage(circle(q, vec2f(-0.3, 0.42), 0.4) * size));
    color = mix(color, vec3f(1.0), coverage(circle(q, vec2f(0.38, -0.42), 0.18) * size) * 0.9);
    fill(max(ellipse(e, size * vec2f(1.0, 1.16)), lid), color);
}

fn wide_eye(e: vec2f, size: f32, gaze: vec2f) {
    let white = ellipse(e, size * vec2f(1.15, 1.3));
    fill(white - 0.024, mix(INK, vec3f(1.0), coverage(white) * (1.0 - coverage(circle(e, gaze, size * 0.55)))));
}

fn brow(e: vec2f, inner: f32, outer: f32) {
    fill(segment(e, vec2f(-0.09, inner), vec2f(0.1, outer)) - STROKE * 0.8, INK);
}

fn eyes(e: vec2f, side: f32, size: f32, tier: u32, face: u32, blink: bool) {
    if face == WINCE {
        fill(segment(vec2f(e.x, abs(e.y)), vec2f(-0.09, 0.0), vec2f(0.09, 0.095)) - STROKE, INK);
    } else if face == JOY {
        fill(arc(e + vec2f(0.0, 0.06), 0.12, 1.35) - STROKE, INK);
    } else if face == ASLEEP || blink {
        fill(arc(flipped(e) + vec2f(0.0, 0.09), 0.14, 1.05) - STROKE, INK);
    } else if face == WORRIED || face == SURPRISED {
        wide_eye(e, size, select(vec2f(0.0), vec2f(-0.015, 0.04), face == WORRIED));
    } else {
        // The stern frown, and the pear is never more than half awake.
        let lidded = face == STERN || tier == 6u;
        let lid = e.y - 0.055 - select(0.0, 0.45 * e.x, face == STERN);
        open_eye(e, side, size, select(-1.0, lid, lidded));
        blend_over(INK, coverage(max(abs(lid) - STROKE * 0.8, abs(e.x) - size * 1.3)) * f32(lidded));
    }
    if face == WORRIED {
        brow(e, 0.29, 0.22);
    } else if face == HAPPY && !blink && tier == 3u {
        fill(min(segment(e, vec2f(0.1, 0.08), vec2f(0.19, 0.14)), segment(e, vec2f(0.1, 0.0), vec2f(0.2, 0.04))) - 0.02, INK);
    } else if face == HAPPY && (tier == 5u || tier == 7u) {
        fill(arc(e - vec2f(0.01, 0.1 + 0.03 * side * f32(tier == 5u)), 0.17, 0.5) - STROKE * 0.7, INK);
    }
}

fn open_mouth(m: vec2f, half: vec2f, teeth: f32) {
    let d = -smooth_min(-ellipse(m, half), 0.015 - m.y + 0.5 * m.x * m.x, 0.04);
    var color = mix(hex(0x6b1030u), hex(0xff7d92u), coverage(circle(m, vec2f(0.02, -half.y * 1.15), half.y * 0.68)));
    color = mix(color, vec3f(1.0), coverage(-m.y - teeth + 0.4 * m.x * m.x) * step(0.001, teeth));
    fill(d - 0.024, mix(INK, color, coverage(d)));
}

fn smile(m: vec2f, radius: f32, half_angle: f32) {
    fill(arc(flipped(m) + vec2f(0.0, radius - 0.07), radius, half_angle) - STROKE * 0.9, INK);
}

fn happy_mouth(m: vec2f, tier: u32) {
    if tier == 2u {
        smile(vec2f(abs(m.x) - 0.07, m.y), 0.07, 1.5);
    } else if tier == 1u || tier == 3u {
        open_mouth(m, vec2f(0.09, 0.13), 0.0);
    } else if tier == 4u || tier == 7u {
        open_mouth(m, select(vec2f(0.16, 0.19), vec2f(0.22, 0.22), tier == 7u), select(0.0, 0.04, tier == 7u));
    } else if tier == 5u {
        smile(rotate(m, -0.2), 0.2, 0.85);
    } else {
        smile(m, 0.11, 1.1);
    }
}

fn mouth(m: vec2f, tier: u32, face: u32) {
    if face == HAPPY {
        happy_mouth(m, tier);
    } else if face == JOY {
        open_mouth(m, vec2f(0.18, 0.23), 0.0);
    } else if face == WINCE || face == WORRIED {
        let wave = vec2f(m.x, m.y + 0.09 + 0.024 * cos(m.x * 40.0));
        fill(segment(wave, vec2f(-0.14, 0.0), vec2f(0.14, 0.0)) - STROKE * 0.9, INK);
    } else if face == STERN {
        smile(flipped(m + vec2f(0.0, 0.12)), 0.16, 0.7);
    } else if face == ASLEEP {
        smile(m, 0.08, 0.95);
    } else {
        let d = ellipse(m + vec2f(0.0, 0.1), vec2f(0.06, 0.085));
        fill(d - 0.024, mix(INK, hex(0x9c2846u), coverage(d)));
    }
}

fn paint_face(p: vec2f, tier: u32, face: u32, blink: bool) {
    if face == NO_FACE {
        return;
    }
    let layout_of_face = features(tier);
    let q = (p + vec2f(0.0, layout_of_face.y)) / layout_of_face.x;
    let e = vec2f(abs(q.x) - layout_of_face.z, q.y);
    let cheek = length((e - vec2f(0.13, -0.21)) / vec2f(0.16, 0.105));
    blend_over(select(hex(0xff6f86u), hex(0xffb3c0u), tier < 4u), ramp(1.15, 0.55, cheek) * 0.62 * picture.a);
    eyes(e, sign(q.x), layout_of_face.w, tier, face, blink);
    mouth(q + vec2f(0.0, 0.13), tier, face);
    if face == WORRIED {
        let drop = smooth_min(circle(q, vec2f(0.62, 0.24), 0.075), circle(q, vec2f(0.6, 0.37), 0.005), 0.12);
        fill(drop - 0.02, mix(hex(0x2466b8u), hex(0xc4efffu), coverage(drop)));
    }
}
