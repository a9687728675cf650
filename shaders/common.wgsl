// What every program shares. Colours are sRGB-encoded with premultiplied alpha throughout, so a
// colour whose alpha is zero adds light.

const PI = 3.14159265;
const TAU = 6.28318531;

struct View {
    // The viewport in logical pixels.
    size: vec2f,
    // Logical pixels to one pixel of the target.
    pixel: f32,
    time: f32,
    // 1 in high contrast, else 0.
    contrast: f32,
    unused: f32,
    // `pixel` is the longer side of this.
    pixel_size: vec2f,
}

@group(0) @binding(0) var<uniform> view: View;
@group(0) @binding(1) var bilinear: sampler;
@group(1) @binding(0) var source: texture_2d<f32>;

// A corner of the unit square, drawn as a strip of four vertices.
fn corner(vertex: u32) -> vec2f {
    return vec2f(f32(vertex & 1u), f32(vertex >> 1u));
}

fn uv_to_clip(uv: vec2f) -> vec4f {
    return vec4f(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0);
}

fn to_clip(screen: vec2f) -> vec4f {
    return uv_to_clip(screen / view.size);
}

// A corner of a box that is given as its least corner and its greatest.
//
// Whatever may be cut into boxes works out each pixel from its position and flat inputs alone.
// Interpolation would round differently for each box, and show where a picture had been patched.
fn corner_of(quad: vec4f, vertex: u32) -> vec2f {
    return select(quad.xy, quad.zw, corner(vertex) > vec2f(0.5));
}

fn read(uv: vec2f) -> vec4f {
    return textureSampleLevel(source, bilinear, uv, 0.0);
}

// Turns `p` by the angle whose cosine and sine are `by`.
fn rotate_by(p: vec2f, by: vec2f) -> vec2f {
    return vec2f(p.x * by.x - p.y * by.y, p.x * by.y + p.y * by.x);
}

fn rotate(p: vec2f, angle: f32) -> vec2f {
    return rotate_by(p, vec2f(cos(angle), sin(angle)));
}

// A smooth step from 0 at `start` to 1 at `end`, which may be the smaller.
fn ramp(start: f32, end: f32, x: f32) -> f32 {
    let t = saturate((x - start) / (end - start));
    return t * t * (3.0 - 2.0 * t);
}

fn luma(color: vec3f) -> f32 {
    return dot(color, vec3f(0.299, 0.587, 0.114));
}

fn hex(rgb: u32) -> vec3f {
    return vec3f(vec3u(rgb >> 16u, rgb >> 8u, rgb) & vec3u(255u)) / 255.0;
}

fn rainbow(turns: f32) -> vec3f {
    return saturate(abs(fract(turns + vec3f(0.0, 2.0 / 3.0, 1.0 / 3.0)) * 6.0 - 3.0) - 1.0);
}

// Three numbers from 0 to 1 for a lattice cell. Integer arithmetic makes them the same on every driver.
fn hash3(cell: vec2f) -> vec3f {
    let key = bitcast<vec2u>(vec2i(floor(cell)));
    var bits = key.x * 0x9e3779b1u + key.y * 0x7feb352du + 0x632be5abu;
    bits = (bits ^ (bits >> 15u)) * 0x846ca68bu;
    bits = (bits ^ (bits >> 13u)) * 0x9e3779b1u;
    return vec3f(vec3u(bits >> 22u, bits >> 12u, bits >> 2u) & vec3u(1023u)) / 1023.0;
}

// Smooth noise from 0 to 1, with features one unit across.
fn noise(p: vec2f) -> f32 {
    let f = fract(p);
    let t = f * f * (3.0 - 2.0 * f);
    let low = mix(hash3(p).x, hash3(p + vec2f(1.0, 0.0)).x, t.x);
    let high = mix(hash3(p + vec2f(0.0, 1.0)).x, hash3(p + 1.0).x, t.x);
    return mix(low, high, t.y);
}
