// Juice, sparks and weather.

struct Instance {
    // The centre, then the cosine and sine of the angle.
    @location(0) pose: vec4f,
    // The radius, the stretch, the kind, and the part of the radius that can be seen.
    @location(1) look: vec4f,
    @location(2) color: vec4f,
}

struct Particle {
    @builtin(position) position: vec4f,
    // In radii.
    @location(0) p: vec2f,
    // Pixels to a radius, and the kind.
    @location(1) @interpolate(flat) look: vec2f,
    @location(2) @interpolate(flat) color: vec4f,
}

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, in: Instance) -> Particle {
    let p = (corner(vertex) * 2.0 - 1.0) * in.look.w;
    let offset = rotate_by(p * vec2f(in.look.y, 1.0) * in.look.x, in.pose.zw);
    return Particle(to_clip(in.pose.xy + offset), p, vec2f(in.look.x / view.pixel, in.look.z), in.color);
}

fn softness(r: f32) -> f32 {
    return saturate(1.0 - r * r) * saturate(1.0 - r * r);
}

// A glow, a ring or smoke.
fn round_particle(in: Particle) -> vec4f {
    let r = length(in.p);
    let sharp = in.look.x;
    let soft = softness(r);
    let rim = saturate((r - 0.9) * sharp + 1.5);
    let ring = saturate((1.0 - r) * sharp) * max(rim, r * r * r * r * 0.3);
    switch u32(in.look.y) {
        case 2u: { return vec4f(in.color.rgb, 0.0) * (soft * soft); }
        case 4u: { return vec4f(in.color.rgb, 0.6) * ring; }
        default: { return vec4f(in.color.rgb, 1.0) * soft; }
    }
}

// Only these grow large, and a software adapter would work out every other kind at each pixel.
@fragment
fn fs_round(in: Particle) -> @location(0) vec4f {
    return round_particle(in) * in.color.a;
}

// The cases are `ParticleKind`, in order.
@fragment
fn fs_particle(in: Particle) -> @location(0) vec4f {
    let p = in.p;
    let r = length(p);
    let sharp = in.look.x;
    let color = in.color.rgb;
    let disc = saturate((1.0 - r) * sharp);
    let soft = softness(r);
    var out: vec4f;
    switch u32(in.look.y) {
        case 0u: {
            let glint = saturate((0.3 - distance(p, vec2f(0.25, -0.35))) * sharp);
            out = vec4f(mix(color * (1.08 - 0.3 * r * r), vec3f(1.0), glint * 0.75), 1.0) * disc;
        }
        case 1u: {
            let rays = saturate((1.0 - sqrt(abs(p.x)) - sqrt(abs(p.y))) * sharp * 0.6);
            out = vec4f(mix(color, vec3f(1.0), soft * soft), 0.7) * rays + vec4f(color, 0.0) * soft * 0.3;
        }
        case 2u, 4u, 5u: {
            out = round_particle(in);
        }
        case 3u: {
            let blade = saturate((0.5 * (1.0 - p.x * p.x) - abs(p.y)) * sharp);
            out = vec4f(color * (0.88 + 0.14 * clamp(p.y * sharp, -1.0, 1.0)), 1.0) * blade;
        }
        case 6u: {
            let q = abs(p);
            let arms = min(q.x, abs(dot(q, vec2f(0.5, -0.866))));
            out = vec4f(color, 1.0) * max(saturate((0.13 - arms) * sharp + 0.5) * disc, soft * 0.6);
        }
        default: {
            out = vec4f(color, 0.4) * disc * saturate(0.55 + 0.6 * p.x);
        }
    }
    return out * in.color.a;
}
