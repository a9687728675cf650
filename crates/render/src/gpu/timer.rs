//! GPU time by pass, from timestamps that are read back without waiting.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Duration;

use wgpu::BufferUsages as Usage;

use super::{Gpu, Pass, TIMESTAMPS};
use crate::PassTime;

/// One at the start of the frame, and one at the end of each turn of a pass.
const TIMESTAMP_COUNT: u32 = 2 * Pass::ALL.len() as u32 + 1;

pub(super) struct Timer {
    queries: wgpu::QuerySet,
    resolved: wgpu::Buffer,
    readable: wgpu::Buffer,
    passes: Vec<Pass>,
    /// Present while a frame's stamps are on their way. Frames go untimed meanwhile.
    arrival: Option<Receiver<bool>>,
    latest: Vec<PassTime>,
}

impl Timer {
    /// `None` if the adapter has no timestamps.
    pub(super) fn new(gpu: &Gpu) -> Option<Self> {
        let size = u64::from(TIMESTAMP_COUNT * wgpu::QUERY_SIZE);
        let descriptor = wgpu::QuerySetDescriptor {
            label: Some("pass times"),
            ty: wgpu::QueryType::Timestamp,
            count: TIMESTAMP_COUNT,
        };
        gpu.device.features().contains(TIMESTAMPS).then(|| Self {
            queries: gpu.device.create_query_set(&descriptor),
            resolved: gpu.buffer(
                "resolved times",
                size,
                Usage::QUERY_RESOLVE | Usage::COPY_SRC,
            ),
            readable: gpu.buffer("readable times", size, Usage::MAP_READ | Usage::COPY_DST),
            passes: Vec::new(),
            arrival: None,
            latest: Vec::new(),
        })
    }

    pub(super) fn is_free(&self) -> bool {
        self.arrival.is_none()
    }

    pub(super) fn start(&mut self, encoder: &mut wgpu::CommandEncoder) {
        self.passes.clear();
        encoder.write_timestamp(&self.queries, 0);
    }

    pub(super) fn end_of(&mut self, pass: Pass, encoder: &mut wgpu::CommandEncoder) {
        self.passes.push(pass);
        encoder.write_timestamp(&self.queries, self.passes.len() as u32);
    }

    pub(super) fn finish(&mut self, encoder: &mut wgpu::CommandEncoder) {
        encoder.resolve_query_set(
            &self.queries,
            0..self.passes.len() as u32 + 1,
            &self.resolved,
            0,
        );
        encoder.copy_buffer_to_buffer(&self.resolved, 0, &self.readable, 0, None);
        let (sender, arrival) = mpsc::channel();
        // The send fails only if timing has been turned off, and then nobody wants the answer.
        encoder.map_buffer_on_submit(&self.readable, wgpu::MapMode::Read, .., move |mapped| {
            sender.send(mapped.is_ok()).ok();
        });
        self.arrival = Some(arrival);
    }

    pub(super) fn collect(&mut self, gpu: &Gpu) -> &[PassTime] {
        match self.arrival.as_ref().map(Receiver::try_recv) {
            None | Some(Err(TryRecvError::Empty)) => return &self.latest,
            Some(Ok(true)) => {
                self.latest = self
                    .read(gpu.queue.get_timestamp_period())
                    .unwrap_or_default();
                self.readable.unmap();
            }
            Some(Ok(false) | Err(TryRecvError::Disconnected)) => {}
        }
        self.arrival = None;
        &self.latest
    }

    fn read(&self, nanoseconds_a_tick: f32) -> Option<Vec<PassTime>> {
        let bytes = self.readable.get_mapped_range(..).ok()?;
        let stamps: [u64; TIMESTAMP_COUNT as usize] = bytemuck::pod_read_unaligned(&bytes);
        let time = |pass: Pass| {
            let turns = self.passes.iter().zip(stamps.windows(2));
            let own = turns.filter(|turn| *turn.0 == pass);
            let ticks: u64 = own.map(|(_, span)| span[1].saturating_sub(span[0])).sum();
            PassTime {
                name: pass.name(),
                gpu: Duration::from_nanos((ticks as f32 * nanoseconds_a_tick) as u64),
            }
        };
        Some(Pass::ALL.map(time).into())
    }
}
