// The eight fruits. Each fills the unit circle, and its stalk and leaves stay inside the sprite's box.

fn blueberry(p: vec2f) {
    let line = hex(0x1f2688u);
    let dusty = mix(hex(0x5584ffu), hex(0x9dbcffu), ramp(0.9, 0.0, distance(p, vec2f(0.0, 0.45))) * 0.6);
    flesh(ellipse(p, vec2f(1.03, 1.0)), dusty, hex(0x3a46d8u), line);
    let q = (p - vec2f(0.0, 0.82)) * vec2f(1.0, 1.3);
    fill_and_stroke((star(q, 0.48, 0.25, 5.0) - 0.09) / 1.15, hex(0x5468eau), line);
    fill(length(q) - 0.16, line);
}

// The lines between berries fade over the face, so that it can be read.
fn berry_of_bunch(p: vec2f, center: vec2f, radius: f32, ripeness: f32) {
    let q = (p - center) / radius;
    let plain = hex(0xb96cf5u);
    let relief = 0.12 + 0.88 * clear_of_face(p * 1.06);
    var color = mix(hex(0xd79cffu), hex(0x7d2cd0u), saturate(ramp(0.0, 1.5, distance(q, vec2f(-0.2, 0.35))) + ripeness));
    color = mix(color, hex(0xf6e4ffu), coverage(circle(q, vec2f(-0.3, 0.42), 0.15) * radius) * 0.6);
    let d = circle(p, center, radius);
    fill(d, mix(plain, mix(hex(0x47148au), color, coverage(d + stroke_width * 0.8)), relief));
}

fn grape(p: vec2f) {
    stalk(p, vec2f(0.0, 0.8), 0.44, -0.16, 0.06, hex(0xa8743fu));
    fill(length(p) - 0.84, hex(0x47148au));
    // From the tip of the bunch to its shoulders. Each berry has a twin across the middle.
    var berries = array(
        vec3f(0.0, -0.68, 0.38), vec3f(0.47, -0.5, 0.39), vec3f(0.68, -0.02, 0.36), vec3f(0.0, 0.62, 0.37),
        vec3f(0.56, 0.47, 0.41), vec3f(0.27, -0.16, 0.41), vec3f(0.0, 0.24, 0.4),
    );
    for (var index = 0; index < 7; index++) {
        let berry = berries[index];
        berry_of_bunch(p, vec2f(select(-berry.x, berry.x, p.x > 0.0), berry.y), berry.z, 0.3 - 0.05 * f32(index));
    }
    leaf(p, vec2f(0.0, 0.9), 0.3, vec2f(0.36, 0.19));
}

fn cherry(p: vec2f) {
    let line = hex(0x560620u);
    let body = -smooth_min(-(length(p) - 1.02), circle(p, vec2f(0.0, 1.2), 0.27), 0.25);
    flesh(body, hex(0xd8102fu), hex(0x8a0428u), line);
    blend_over(line, coverage(arc(vec2f(p.x, 1.06 - p.y), 0.36, 0.7) - 0.028) * 0.75);
    stalk(p, vec2f(0.0, 0.76), 0.62, 0.36, 0.048, hex(0x8fce4au));
    leaf(p, vec2f(0.22, 1.27), 3.3, vec2f(0.33, 0.14));
}

fn strawberry(p: vec2f) {
    // Broad shoulders and a blunt point.
    let taper = 1.0 + 0.12 * clamp(p.y, -1.0, 0.7);
    let body = smooth_min(ellipse(vec2f(p.x / taper, p.y - 0.02), vec2f(1.02, 0.97)), circle(p, vec2f(0.0, -0.76), 0.3), 0.2);
    var color = mix(hex(0xff6484u), hex(0xffb9b0u), ramp(0.1, 1.0, p.y) * 0.75);
    let cell = staggered(on_ball(p), 2.9);
    let shown = step(0.5, clear_of_face(cell.zw * 0.9));
    let seed = ellipse(vec2f(cell.x * (1.0 + cell.y * 1.6), cell.y), vec2f(0.125, 0.2)) / 2.9;
    color = mix(color, hex(0xd01f48u), ramp(0.055, 0.0, seed) * shown * 0.8);
    color = mix(color, hex(0xfff2a8u), coverage(seed) * shown);
    flesh(body, color, color * hex(0xf884a8u), hex(0x94143fu));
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
    fill_and_stroke(button / 1.15, hex(0x5cbf45u), hex(0x14532du));
}

fn apple(p: vec2f) {
    let line = hex(0x2c6212u);
    let lobe = vec2f(abs(p.x) / (1.0 + 0.06 * p.y), p.y);
    let body = -smooth_min(-ellipse(lobe - vec2f(0.14, 0.0), vec2f(0.89, 1.0)), circle(p, vec2f(0.0, 1.2), 0.3), 0.2);
    let meridian = p.x / sqrt(max(1.25 - p.y * p.y, 0.05));
    let streaks = noise(vec2f(meridian * 13.0, p.y * 1.3)) * clear_of_face(p);
    var color = mix(hex(0x9fe23cu), hex(0xdcf779u), streaks * 0.6 * ramp(-0.6, 0.8, p.y));
    color = mix(color, hex(0x58ad26u), ramp(0.4, 0.0, length((p - vec2f(0.0, 0.84)) * vec2f(0.9, 1.5))));
    flesh(body, color, hex(0x4fb32cu), line);
    blend_over(line, coverage(arc(vec2f(p.x, 1.1 - p.y), 0.42, 0.62) - 0.016) * 0.8);
    stalk(p, vec2f(0.0, 0.72), 0.46, -0.13, 0.046, hex(0xa8703cu));
    leaf(p, vec2f(0.0, 0.97), 0.45, vec2f(0.31, 0.135));
}

fn pear(p: vec2f) {
    stalk(p, vec2f(0.0, 1.08), 0.26, 0.14, 0.038, hex(0xa8703cu));
    let belly = ellipse(p + vec2f(0.0, 0.085), vec2f(1.025, 0.93));
    let body = smooth_min(belly, circle(p, vec2f(0.0, 0.66), 0.51), 0.2);
    var color = mix(hex(0xffe45cu), hex(0xd9ea58u), ramp(0.35, 1.15, p.y));
    color = mix(color, hex(0xffa94du), ramp(0.95, 0.0, distance(p, vec2f(0.75, -0.55))) * 0.7);
    color = mix(color, hex(0xb9802au), freckles(on_ball(p), 4.6, 0.095) * clear_of_face(p + vec2f(0.0, 0.1)) * 0.7);
    flesh(body, color, color * hex(0xf5c890u), hex(0x85560fu));
    leaf(p, vec2f(0.0, 1.18), 3.1, vec2f(0.27, 0.11));
}

fn watermelon(p: vec2f) {
    let line = hex(0x07361fu);
    let curl = arc(rotate(p - vec2f(0.12, 1.06), 0.75), 0.13, 2.2) - 0.06;
    fill_and_stroke(curl, hex(0x8fce4au), line);
    let longitude = asin(clamp(p.x / sqrt(max(1.06 - p.y * p.y, 0.01)), -1.0, 1.0));
    let zigzag = abs(fract(p.y * 3.4) - 0.5) * 0.13 + noise(p * 7.0) * 0.07 - 0.065;
    let from_stripe = abs(fract((longitude + zigzag) / 0.5 + 0.5) - 0.5) * 0.5 - 0.105;
    let stripe = coverage(from_stripe * sqrt(max(1.06 - dot(p, p), 0.01)));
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
