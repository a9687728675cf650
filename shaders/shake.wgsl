// Drags the source along with a box that has moved: wholly within the box, and less and less outside it.

struct Instance {
    // The part of the screen to cover.
    @location(0) quad: vec4f,
    // The box where it now is. This and the rest are in the target's pixels.
    @location(1) world: vec4f,
    // How far it has moved, and the reciprocal of the distance at which nothing follows it.
    @location(2) drag: vec4f,
}

struct Drag {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat) world: vec4f,
    @location(1) @interpolate(flat) drag: vec3f,
}

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, in: Instance) -> Drag {
    return Drag(to_clip(corner_of(in.quad, vertex)), in.world, in.drag.xyz);
}

@fragment
fn fs_drag(in: Drag) -> @location(0) vec4f {
    let here = in.position.xy;
    let outside = max(in.world.xy - here, here - in.world.zw);
    let origin = here - in.drag.xy * saturate(1.0 - max(outside.x, outside.y) * in.drag.z);
    let last = vec2f(textureDimensions(source)) - 1.0;
    return textureLoad(source, vec2i(min(max(origin, vec2f(0.0)), last)), 0);
}
