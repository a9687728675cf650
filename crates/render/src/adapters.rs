//! Which adapter draws: hardware first, and the next one when it will not.

use std::time::Duration;

use wgpu::{DeviceType, PowerPreference};

use crate::{AdapterSummary, RenderError};

/// The pauses before each new try of an adapter that has drawn before. A driver that is being reset
/// offers no device for a few seconds.
const PAUSES: [Duration; 4] = [
    Duration::ZERO,
    Duration::from_secs(1),
    Duration::from_secs(2),
    Duration::from_secs(4),
];

/// The adapters of every backend, best first. There is at least one.
pub(crate) fn ranked(instance: &wgpu::Instance) -> Result<Vec<wgpu::Adapter>, RenderError> {
    let mut adapters = pollster::block_on(instance.enumerate_adapters(wgpu::Backends::all()));
    let power = PowerPreference::from_env().unwrap_or_default();
    adapters.sort_by_key(|adapter| rank(adapter.get_info().device_type, power));
    if adapters.is_empty() {
        return Err(RenderError::NoAdapter);
    }
    Ok(adapters)
}

/// Lower is better. Equals stay in the system's order, which starts with the GPU that drives the
/// screen. With no preference, wgpu's own choice would take software Vulkan over hardware GL.
fn rank(kind: DeviceType, power: PowerPreference) -> u8 {
    match (kind, power) {
        (DeviceType::DiscreteGpu, PowerPreference::HighPerformance)
        | (DeviceType::IntegratedGpu, PowerPreference::LowPower) => 0,
        (DeviceType::Cpu, _) => 2,
        _ => 1,
    }
}

pub(crate) fn summary(adapter: &wgpu::Adapter) -> AdapterSummary {
    let info = adapter.get_info();
    AdapterSummary {
        name: info.name,
        backend: info.backend.to_string(),
        software: info.device_type == DeviceType::Cpu,
    }
}

/// What has been tried. An adapter that never drew gets one try, and one that did gets several.
#[derive(Default)]
pub(crate) struct Attempts {
    /// The adapter that drew last, and its failures since.
    proven: Option<(AdapterSummary, usize)>,
    ruled_out: Vec<(AdapterSummary, RenderError)>,
}

impl Attempts {
    /// Whether `adapter` may be tried next.
    pub(crate) fn allow(&self, adapter: &AdapterSummary) -> bool {
        match &self.proven {
            Some((proven, _)) => proven == adapter,
            None => self.ruled_out.iter().all(|(out, _)| out != adapter),
        }
    }

    pub(crate) fn succeeded(&mut self, adapter: &AdapterSummary) {
        match &mut self.proven {
            Some((_, failures)) => *failures = 0,
            None => self.proven = Some((adapter.clone(), 0)),
        }
    }

    /// Gives the pause before the next try.
    pub(crate) fn failed(&mut self, adapter: &AdapterSummary, error: RenderError) -> Duration {
        if let Some((_, failures)) = &mut self.proven
            && let Some(&pause) = PAUSES.get(*failures)
        {
            *failures += 1;
            return pause;
        }
        self.proven = None;
        self.ruled_out.push((adapter.clone(), error));
        Duration::ZERO
    }

    /// No adapter could be tried, because of `error`. Gives the pause before looking again if the
    /// one that drew may yet come back, and otherwise what became of each.
    pub(crate) fn found_none(&mut self, error: RenderError) -> Result<Duration, RenderError> {
        if let Some((proven, _)) = self.proven.clone() {
            return Ok(self.failed(&proven, error));
        }
        if self.ruled_out.is_empty() {
            return Err(error);
        }
        let lines = self
            .ruled_out
            .iter()
            .map(|(adapter, error)| format!("\n{} on {}: {error}", adapter.name, adapter.backend));
        Err(RenderError::AllFailed(lines.collect()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn adapter(backend: &str) -> AdapterSummary {
        AdapterSummary {
            name: "Card".into(),
            backend: backend.into(),
            software: false,
        }
    }

    fn fault(cause: &str) -> RenderError {
        RenderError::Device(cause.into())
    }

    #[test]
    fn hardware_comes_before_software_whatever_its_backend() {
        use DeviceType::{Cpu, DiscreteGpu, IntegratedGpu, Other};
        let order = |power| {
            // GL comes last, and calls most cards `Other`.
            let mut found = [Cpu, IntegratedGpu, DiscreteGpu, Other];
            found.sort_by_key(|&kind| rank(kind, power));
            found
        };
        let as_found = [IntegratedGpu, DiscreteGpu, Other, Cpu];
        assert_eq!(order(PowerPreference::None), as_found);
        assert_eq!(order(PowerPreference::LowPower), as_found);
        assert_eq!(
            order(PowerPreference::HighPerformance),
            [DiscreteGpu, IntegratedGpu, Other, Cpu]
        );
    }

    #[test]
    fn an_adapter_that_never_drew_gives_way_at_once_and_the_error_names_each() {
        let (dx12, gl) = (adapter("dx12"), adapter("gl"));
        let mut attempts = Attempts::default();
        assert_eq!(attempts.failed(&dx12, fault("FXC")), Duration::ZERO);
        assert!(!attempts.allow(&dx12) && attempts.allow(&gl));
        attempts.failed(&gl, fault("GLSL"));
        let error = attempts.found_none(RenderError::NoAdapter).unwrap_err();
        let message = error.to_string();
        for part in ["Card on dx12", "FXC", "Card on gl", "GLSL"] {
            assert!(message.contains(part), "{message}");
        }
    }

    #[test]
    fn an_adapter_that_drew_is_waited_for_through_a_reset_before_another_is_tried() {
        let (dx12, gl) = (adapter("dx12"), adapter("gl"));
        let mut attempts = Attempts::default();
        attempts.succeeded(&dx12);
        let mut waited = attempts.failed(&dx12, fault("lost"));
        for _ in 0..3 {
            waited += attempts.found_none(RenderError::NoAdapter).unwrap();
            assert!(attempts.allow(&dx12) && !attempts.allow(&gl));
        }
        assert_eq!(waited, Duration::from_secs(7));
        attempts.found_none(RenderError::NoAdapter).unwrap();
        assert!(!attempts.allow(&dx12) && attempts.allow(&gl));
    }

    #[test]
    fn only_failures_in_a_row_count() {
        let (dx12, mut attempts) = (adapter("dx12"), Attempts::default());
        for _ in 0..10 {
            attempts.succeeded(&dx12);
            assert_eq!(attempts.failed(&dx12, fault("lost")), Duration::ZERO);
            assert!(attempts.allow(&dx12));
        }
    }
}
