//! What `check-wasm.mjs` calls, since bare WebAssembly has no test harness.

#![expect(unsafe_code, reason = "an export needs its name unmangled")]

use pomona_physics::Backend;

use crate::Case;

#[unsafe(no_mangle)]
extern "C" fn pomona_case_count() -> usize {
    Case::ALL.len()
}

#[unsafe(no_mangle)]
extern "C" fn pomona_case_hash(index: usize) -> u64 {
    Case::ALL[index].hash(Backend::Auto)
}
