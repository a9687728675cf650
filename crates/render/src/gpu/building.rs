//! Building pipelines on another thread. A driver may take seconds over a large shader.

use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::Program;

/// A program's name, and the format that it draws to.
pub(super) type PipelineKey = (&'static str, wgpu::TextureFormat);
type Built = (PipelineKey, wgpu::RenderPipeline);

/// Pipelines under way. Leave the device alone meanwhile: GL has one lock for it, and wgpu panics
/// after waiting long for that. So dropping this waits for the pipeline in hand.
pub(crate) struct Building {
    built: Vec<Built>,
    worker: Option<(Receiver<Built>, JoinHandle<()>)>,
}

impl Building {
    pub(super) fn start(
        device: wgpu::Device,
        layout: wgpu::PipelineLayout,
        wanted: Vec<(&'static Program, wgpu::TextureFormat)>,
    ) -> Self {
        let (deliver, deliveries) = channel();
        let thread = std::thread::spawn(move || {
            for (program, format) in wanted {
                let pipeline = program.pipeline(&device, &layout, format);
                let built = ((program.fragment, format), pipeline);
                if deliver.send(built).is_err() {
                    break;
                }
            }
        });
        Self {
            built: Vec::new(),
            worker: Some((deliveries, thread)),
        }
    }

    /// Waits no longer than `patience`.
    pub(crate) fn is_done_within(&mut self, patience: Duration) -> bool {
        let deadline = Instant::now() + patience;
        while let Some((deliveries, _)) = &self.worker {
            match deliveries.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(built) => self.built.push(built),
                Err(RecvTimeoutError::Timeout) => return false,
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        true
    }

    pub(super) fn wait(mut self) -> Vec<Built> {
        if let Some((deliveries, thread)) = self.worker.take() {
            self.built.extend(deliveries);
            if let Err(panic) = thread.join() {
                std::panic::resume_unwind(panic);
            }
        }
        std::mem::take(&mut self.built)
    }
}

impl Drop for Building {
    fn drop(&mut self) {
        if let Some((deliveries, thread)) = self.worker.take() {
            drop(deliveries);
            // If it panicked, the panic hook has said so already.
            let _ = thread.join();
        }
    }
}
