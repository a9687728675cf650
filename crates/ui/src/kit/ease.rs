//! Easing curves. Each takes a progress, clamps it to 0..1, and runs from 0 to 1.

pub(crate) fn out_cubic(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}

/// Overshoots by a tenth, then settles.
pub(crate) fn out_back(progress: f32) -> f32 {
    const PULL: f32 = 1.7;
    let rest = progress.clamp(0.0, 1.0) - 1.0;
    1.0 + (PULL + 1.0) * rest.powi(3) + PULL * rest.powi(2)
}

/// Moves `value` toward `target` by at most `step`, and so really arrives.
pub(crate) fn approach(value: f32, target: f32, step: f32) -> f32 {
    if (target - value).abs() <= step {
        target
    } else {
        value + step.copysign(target - value)
    }
}

pub(crate) fn lerp(from: f32, to: f32, progress: f32) -> f32 {
    from + (to - from) * progress
}
