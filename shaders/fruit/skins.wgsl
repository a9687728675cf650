// Coatings, which are `Skin`, in order. Each keeps the fruit's pattern and much of its colour, so its
// tier can still be told at a glance.

const BUBBLE = 5u;

// The picture's colour, without its alpha.
fn base() -> vec3f {
    return picture.rgb / max(picture.a, 1e-4);
}

// Changes the colour of what is already painted, and paints nothing new.
fn dye(color: vec3f, amount: f32) {
    picture = vec4f(mix(picture.rgb, color * picture.a, amount), picture.a);
}

fn duotone(dark: vec3f, light: vec3f, lift: f32) -> vec3f {
    return mix(dark, light, saturate(luma(base()) * 1.25 + lift));
}

// How thick a coat lies: `middle` over the face, and `edge` at the rim.
fn coat(p: vec2f, middle: f32, edge: f32) -> f32 {
    return mix(middle, edge, ramp(0.55, 0.92, length(p)));
}

// Coverage of a web of thin lines.
fn cracks(p: vec2f, width: f32) -> f32 {
    let bent = p + 0.16 * abs(fract(p.yx * 2.3) - 0.5);
    return coverage(abs(noise(bent * 1.9 + 7.0) - 0.5) * 0.55 - width) * clear_of_face(p);
}

fn frozen(p: vec2f) {
    dye(duotone(hex(0x1f6fe0u), hex(0xa8ecffu), 0.0), coat(p, 0.16, 0.7));
    let shell = star(rotate(p, 0.2), 1.08, 1.02, 9.0);
    let facet = step(0.62, fract(dot(p, vec2f(0.8, -0.55)) + 0.2)) * 0.16;
    blend_over(hex(0xd2f5ffu), coverage(shell) * (0.04 + facet + 0.5 * ramp(-0.22, 0.0, shell) + cracks(p, 0.008) * 0.6));
    fill(abs(shell + stroke_width * 0.4) - stroke_width * 0.4, hex(0xf0fdffu));
}

fn stone(p: vec2f) {
    dye(duotone(hex(0x2b2d3au), hex(0xaeb0bau), noise(p * 5.0) * 0.22 - 0.08), coat(p, 0.56, 0.94));
    dye(hex(0x3d3f4eu), max(cracks(p, 0.014), freckles(p, 3.1, 0.17) * clear_of_face(p) * 0.45));
}

fn rotten(p: vec2f) {
    dye(duotone(hex(0x2a1a12u), hex(0xa39544u), 0.0), coat(p, 0.4, 0.75));
    let blight = noise(p * 2.8 + 11.0) * 0.8 + noise(p * 9.0) * 0.2 - 0.3 * (1.0 - clear_of_face(p));
    dye(hex(0x43291au), ramp(0.5, 0.58, blight) * 0.85);
    dye(hex(0xb4d1a0u), ramp(0.67, 0.72, blight));
}

fn sticky(p: vec2f) {
    let drips = p.y - 0.46 + 0.13 * clamp(sin(p.x * 12.0 + 1.0) * 1.25, -1.0, 1.0) + 0.07 * sin(p.x * 4.3) + 0.7 * p.x * p.x;
    let honey = -smooth_min(1.07 - length(p), drips * 0.5, 0.06);
    let color = mix(hex(0xffc533u), hex(0xb8620au), ramp(-stroke_width * 1.6, -stroke_width * 0.6, honey));
    blend_over(color, coverage(honey) * 0.86);
}

// Polished metal from edge to edge, with the fruit's own colour showing round the face. Pears and
// oranges are nearly that colour already, so it also wears a crown.
fn gold(p: vec2f) {
    let line = hex(0x5c2e00u);
    let sheen = dot(on_ball(p), vec2f(0.55, 0.83));
    let bands = clamp(sin(sheen * 4.6 - 0.7) * 2.2, -1.0, 1.0);
    let gilt = duotone(hex(0x9c5200u), hex(0xffe23cu), 0.22 + 0.22 * bands);
    dye(gilt, mix(0.12, 0.97, ramp(0.58, 0.8, length(p))));
    let streaks = min(abs(sheen - 0.55) - 0.07, abs(sheen + 0.8) - 0.035);
    dye(hex(0xfffbd6u), coverage(streaks) * ramp(1.0, 0.9, length(p)) * 0.75);

    let q = vec2f(abs(p.x), p.y - 0.8);
    let peaks = 0.56 - 0.26 * saturate(min(q.x, 0.5 - q.x) * 4.0) - 0.12 * q.x;
    let band = max(max(q.x - 0.38 - 0.22 * q.y, -q.y - 0.2 * q.x * q.x), (q.y - peaks) * 0.7);
    let pearls = min(circle(q, vec2f(0.0, 0.57), 0.11), circle(q, vec2f(0.48, 0.5), 0.11));
    fill_and_stroke(min(band - 0.02, pearls), mix(hex(0xffb400u), hex(0xfff48cu), ramp(0.0, 0.45, q.y)), line);
}

fn bubble(p: vec2f, time: f32) {
    let d = length(p) - 1.02;
    let film = mix(rainbow(p.x * 0.35 + p.y * 0.5 + time * 0.15), hex(0xd8f4ffu), 0.66);
    blend_over(film, coverage(d) * (0.1 + 0.45 * ramp(-0.25, 0.0, d) + 0.4 * coverage(-d - stroke_width * 0.7)));
}

fn burning(p: vec2f, time: f32) {
    dye(duotone(hex(0xb8140au), hex(0xff9a2cu), 0.0), 0.9 * ramp(0.62, 0.95, length(p)));
    // Five tongues of flame that sway and leap in turn.
    var flames = length(p) - 1.06;
    for (var tongue = -2.0; tongue < 2.5; tongue += 1.0) {
        let height = 0.6 + 0.07 * sin(time * 9.0 + tongue * 2.6);
        var q = p - vec2f(tongue * 0.4, 0.84 - 0.115 * tongue * tongue);
        q.x += 0.13 * saturate(q.y * 2.0) * sin(q.y * 7.0 - time * 7.0 + tongue * 1.7) - tongue * q.y * 0.06;
        flames = smooth_min(flames, lens(q.yx, vec2f(height, 0.24)), 0.05);
    }
    let fire = mix(hex(0xff7a1fu), hex(0xfff07au), ramp(-0.03, -0.12, flames));
    let licks = ramp(0.74, 0.9, length(p) + 0.07 * sin(p.x * 15.0 + time * 5.0)) * ramp(0.1, 0.6, p.y);
    blend_over(fire, coverage(flames) * max(1.0 - picture.a, licks));
}

fn ghost(p: vec2f) {
    dye(hex(0xc0d4ffu), 0.2 + 0.65 * ramp(0.55, 1.0, length(p)));
    picture *= 0.55 + 0.4 * ramp(0.6, 1.0, length(p));
    // Less alpha than colour makes it give off light.
    picture.a *= 0.8;
}

fn paint_skin(p: vec2f, skin: u32, time: f32) {
    switch skin {
        case 1u: { frozen(p); }
        case 2u: { stone(p); }
        case 3u: { rotten(p); }
        case 4u: { sticky(p); }
        case 5u: { bubble(p, time); }
        case 6u: { gold(p); }
        case 7u: { burning(p, time); }
        case 8u: { ghost(p); }
        default: {}
    }
}

// A whole fruit, unlit. `look` is its tier, face, blink and skin.
fn paint_fruit(p: vec2f, look: vec4u, pixel: f32, time: f32) -> vec4f {
    let inside = p * select(1.0, 1.2, look.w == BUBBLE);
    picture = vec4f(0.0);
    grain = pixel * 1.15;
    // Small fruit gets a bolder line, so that all lines are about as wide on the screen.
    stroke_width = 0.026 + 0.062 / (1.0 + f32(look.x) * 0.75);
    paint_body(inside, look.x);
    paint_skin(p, look.w, time);
    paint_face(inside, look.x, look.y, look.z == 1u);
    return picture;
}
