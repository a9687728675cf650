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

fn placed(in: Instance, p: vec2f) -> Particle {
    let offset = rotate_by(p * vec2f(in.look.y, 1.0) * in.look.x, in.pose.zw);
    return Particle(to_clip(in.pose.xy + offset), p, vec2f(in.look.x / view.pixel, in.look.z), in.color);
}

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, in: Instance) -> Particle {
    return placed(in, (corner(vertex) * 2.0 - 1.0) * in.look.w);
}

// The triangle round its circle. Over so few pixels, a second triangle costs more than it saves.
@vertex
fn vs_tiny(@builtin(vertex_index) vertex: u32, in: Instance) -> Particle {
    return placed(in, select(vec2f(-1.0, select(-1.733, 1.733, vertex == 1u)), vec2f(2.0, 0.0), vertex == 2u));
}

fn softness(p: vec2f) -> f32 {
    let within = saturate(1.0 - dot(p, p));
    return within * within;
}

fn disc(in: Particle) -> f32 {
    return saturate((1.0 - length(in.p)) * in.look.x);
}

// The kinds that every merge throws have entry points of their own, because a software adapter works
// out every case of a switch at each pixel.

@fragment
fn fs_glow(in: Particle) -> @location(0) vec4f {
    return vec4f(in.color.rgb, 0.0) * (softness(in.p) * softness(in.p) * in.color.a);
}

@fragment
fn fs_ring(in: Particle) -> @location(0) vec4f {
    let r2 = dot(in.p, in.p);
    let rim = saturate((length(in.p) - 0.9) * in.look.x + 1.5);
    return vec4f(in.color.rgb, 0.6) * (disc(in) * max(rim, r2 * r2 * 0.3) * in.color.a);
}

@fragment
fn fs_droplet(in: Particle) -> @location(0) vec4f {
    let glint = saturate((0.3 - distance(in.p, vec2f(0.25, -0.35))) * in.look.x);
    let color = mix(in.color.rgb * (1.08 - 0.3 * dot(in.p, in.p)), vec3f(1.0), glint * 0.75);
    return vec4f(color, 1.0) * (disc(in) * in.color.a);
}

@fragment
fn fs_spark(in: Particle) -> @location(0) vec4f {
    let soft = softness(in.p);
    let rays = saturate((1.0 - sqrt(abs(in.p.x)) - sqrt(abs(in.p.y))) * in.look.x * 0.6);
    let core = vec4f(mix(in.color.rgb, vec3f(1.0), soft * soft), 0.7) * rays;
    return (core + vec4f(in.color.rgb, 0.0) * (soft * 0.3)) * in.color.a;
}

// The cases are `ParticleKind`: a leaf, smoke, snow and a streak.
@fragment
fn fs_other(in: Particle) -> @location(0) vec4f {
    let p = in.p;
    let sharp = in.look.x;
    let color = in.color.rgb;
    var out: vec4f;
    switch u32(in.look.y) {
        case 3u: {
            let blade = saturate((0.5 * (1.0 - p.x * p.x) - abs(p.y)) * sharp);
            out = vec4f(color * (0.88 + 0.14 * clamp(p.y * sharp, -1.0, 1.0)), 1.0) * blade;
        }
        case 5u: {
            out = vec4f(color, 1.0) * softness(p);
        }
        case 6u: {
            let q = abs(p);
            let arms = min(q.x, abs(dot(q, vec2f(0.5, -0.866))));
            out = vec4f(color, 1.0) * max(saturate((0.13 - arms) * sharp + 0.5) * disc(in), softness(p) * 0.6);
        }
        default: {
            out = vec4f(color, 0.4) * disc(in) * saturate(0.55 + 0.6 * p.x);
        }
    }
    return out * in.color.a;
}
