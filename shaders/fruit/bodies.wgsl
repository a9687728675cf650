// The eight fruits. Each fills the unit circle, and its stalk and leaves stay inside the sprite's box.

fn blueberry(p: vec2f) {
    let line = hex(0x1a1c6bu);
    let dusty = mix(hex(0x5584ffu), hex(0x9dbcffu), ramp(0.9, 0.0, distance(p, vec2f(0.0, 0.45))) * 0.6);
    flesh(ellipse(p, vec2f(1.03, 1.0)), dusty, hex(0x3a46d8u), line);
    let q = (p - vec2f(0.0, 0.82)) * vec2f(1.0, 1.3);
    inked((star(q, 0.48, 0.25, 5.0) - 0.09) / 1.15, hex(0x4553d6u), line);
    fill(length(q) - 0.16, line);
}

fn berry_of_bunch(p: vec2f, center: vec2f, radius: f32, depth: f32) {
    let q = (p - center) / radius;
    var color = mix(hex(0xd08cffu), hex(0x8a38dcu), ramp(0.0, 1.35, distance(q, vec2f(-0.15, 0.3))));
    color = mix(color, hex(0x6a25b8u), depth);
    inked(circle(p, center, radius), color, hex(0x3f1178u));
}

fn grape(p: vec2f) {
    stalk(p, vec2f(0.0, 0.8), 0.42, -0.16, 0.06, hex(0xa8743fu));
    fill(length(p) - 0.86, hex(0x3f1178u));
    for (var row = 0; row < 4; row++) {
        let angle = PI - f32(row) * 0.885;
        let center = 0.665 * vec2f(sin(angle), cos(angle));
        berry_of_bunch(vec2f(abs(p.x), p.y), center, 0.39, 0.3 - f32(row) * 0.1);
    }
    berry_of_bunch(p, vec2f(0.0, -0.04), 0.69, 0.0);
    leaf(p, vec2f(0.0, 0.88), 0.3, vec2f(0.36, 0.19));
}

fn cherry(p: vec2f) {
    let line = hex(0x560620u);
    let body = -melt(-(length(p) - 1.02), circle(p, vec2f(0.0, 1.2), 0.27), 0.25);
    flesh(body, hex(0xf02348u), hex(0xa50a38u), line);
    wash(line, cover(arc(vec2f(p.x, 1.06 - p.y), 0.36, 0.7) - 0.028) * 0.75);
    stalk(p, vec2f(0.0, 0.76), 0.62, 0.36, 0.048, hex(0x8fce4au));
    leaf(p, vec2f(0.22, 1.27), 3.3, vec2f(0.33, 0.14));
}

fn strawberry(p: vec2f) {
    // Broad shoulders and a blunt point.
    let taper = 1.0 + 0.15 * clamp(p.y, -1.0, 0.7);
    let body = melt(ellipse(vec2f(p.x / taper, p.y - 0.02), vec2f(1.02, 0.97)), circle(p, vec2f(0.0, -0.76), 0.3), 0.2);
    var color = mix(hex(0xff5468u), hex(0xff9a94u), ramp(0.2, 1.0, p.y) * 0.7);
    let cell = staggered(on_ball(p), 2.9);
    let shown = step(0.5, clear_of_face(cell.zw * 0.9));
    let seed = ellipse(vec2f(cell.x * (1.0 + cell.y * 1.6), cell.y), vec2f(0.105, 0.18)) / 2.9;
    color = mix(color, hex(0xd01f48u), ramp(0.055, 0.0, seed) * shown * 0.8);
    color = mix(color, hex(0xfff2a8u), cover(seed) * shown);
    flesh(body, color, color * hex(0xe070a0u), hex(0x7d0c30u));
    stalk(p, vec2f(0.0, 0.9), 0.3, 0.08, 0.055, hex(0x5cbf45u));
    let mirrored = vec2f(abs(p.x), p.y);
    leaf(mirrored, vec2f(0.02, 0.94), 0.0, vec2f(0.36, 0.12));
    leaf(mirrored, vec2f(0.0, 0.96), -0.62, vec2f(0.33, 0.13));
    leaf(p, vec2f(-0.02, 1.0), -1.6, vec2f(0.25, 0.125));
}

fn orange(p: vec2f) {
    let skin = on_ball(p);
    let pits = clear_of_face(p) * 0.85 + 0.15;
    var color = mix(hex(0xffa41fu), hex(0xffd277u), freckles(skin + vec2f(0.0, 0.018), 5.6, 0.17) * pits * 0.7);
    color = mix(color, hex(0xdf6a08u), freckles(skin, 5.6, 0.17) * pits * 0.85);
    flesh(ellipse(p, vec2f(1.02, 1.005)), color, color * hex(0xffa060u), hex(0x963a05u));
    leaf(p, vec2f(0.03, 0.9), 0.42, vec2f(0.33, 0.14));
    let button = star((p - vec2f(0.0, 0.86)) * vec2f(1.0, 1.35), 0.17, 0.09, 5.0) - 0.045;
    inked(button / 1.15, hex(0x5cbf45u), hex(0x14532du));
}

fn apple(p: vec2f) {
    let line = hex(0x2c6212u);
    let lobe = vec2f(abs(p.x) / (1.0 + 0.06 * p.y), p.y);
    let body = -melt(-ellipse(lobe - vec2f(0.2, 0.0), vec2f(0.83, 1.01)), circle(p, vec2f(0.0, 1.2), 0.3), 0.2);
    let meridian = p.x / sqrt(max(1.25 - p.y * p.y, 0.05));
    let streaks = noise(vec2f(meridian * 13.0, p.y * 1.3)) * clear_of_face(p);
    var color = mix(hex(0x9fe23cu), hex(0xdcf779u), streaks * 0.6 * ramp(-0.6, 0.8, p.y));
    color = mix(color, hex(0x58ad26u), ramp(0.4, 0.0, length((p - vec2f(0.0, 0.84)) * vec2f(0.9, 1.5))));
    flesh(body, color, hex(0x4fb32cu), line);
    wash(line, cover(arc(vec2f(p.x, 1.1 - p.y), 0.42, 0.62) - 0.016) * 0.8);
    stalk(p, vec2f(0.0, 0.72), 0.46, -0.13, 0.046, hex(0xa8703cu));
    leaf(p, vec2f(0.0, 0.97), 0.45, vec2f(0.31, 0.135));
}

fn pear(p: vec2f) {
    stalk(p, vec2f(0.0, 1.02), 0.27, 0.14, 0.038, hex(0xa8703cu));
    let belly = ellipse(p + vec2f(0.0, 0.13), vec2f(1.02, 0.885));
    let body = melt(belly, circle(p, vec2f(0.0, 0.65), 0.47), 0.26);
    var color = mix(hex(0xffe45cu), hex(0xd9ea58u), ramp(0.35, 1.15, p.y));
    color = mix(color, hex(0xffa94du), ramp(0.95, 0.0, distance(p, vec2f(0.75, -0.55))) * 0.7);
    color = mix(color, hex(0xb9802au), freckles(on_ball(p), 4.6, 0.095) * clear_of_face(p + vec2f(0.0, 0.1)) * 0.7);
    flesh(body, color, color * hex(0xf5c890u), hex(0x85560fu));
    leaf(p, vec2f(0.0, 1.13), 3.1, vec2f(0.27, 0.11));
}

fn watermelon(p: vec2f) {
    let line = hex(0x07361fu);
    let curl = arc(rotate(p - vec2f(0.12, 1.06), 0.75), 0.12, 2.2) - 0.045;
    inked(curl, hex(0x8fce4au), line);
    let longitude = asin(clamp(p.x / sqrt(max(1.06 - p.y * p.y, 0.01)), -1.0, 1.0));
    let zigzag = abs(fract(p.y * 3.4) - 0.5) * 0.13 + noise(p * 7.0) * 0.07 - 0.065;
    let from_stripe = abs(fract((longitude + zigzag) / 0.5 + 0.5) - 0.5) * 0.5 - 0.105;
    let stripe = cover(from_stripe * sqrt(max(1.06 - dot(p, p), 0.01)));
    let rind = mix(hex(0x4fd468u), hex(0x9cf08cu), ramp(0.03, 0.16, from_stripe) * 0.4 + noise(p * 16.0) * 0.14);
    let color = mix(rind, hex(0x0e6b39u), stripe * (0.16 + 0.84 * clear_of_face(p * 1.08)));
    flesh(length(p) - 1.01, color, color * hex(0x70b8b0u), line);
}

fn paint_body(p: vec2f, tier: u32) {
    switch tier {
        case 0u: { blueberry(p); }
        case 1u: { grape(p); }
        case 2u: { cherry(p); }
        case 3u: { strawberry(p); }
        case 4u: { orange(p); }
        case 5u: { apple(p); }
        case 6u: { pear(p); }
        default: { watermelon(p); }
    }
}
