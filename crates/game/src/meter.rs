//! The figures of F3, as means that hold still for long enough to be read.

use std::time::Duration;

use pomona_render::PassTime;
use pomona_ui::Timings;

const PERIOD: Duration = Duration::from_millis(250);

#[derive(Default)]
pub(crate) struct Meter {
    sums: Timings,
    frames: u32,
}

impl Meter {
    /// Counts a frame. Returns the means once a period is full, and for a frame that took no time,
    /// since that is how a resting game wakes and no more may follow.
    pub(crate) fn add(
        &mut self,
        frame: Duration,
        tick: Duration,
        passes: &[PassTime],
    ) -> Option<Timings> {
        self.frames += 1;
        self.sums.frame += frame;
        self.sums.tick += tick;
        for pass in passes {
            match self
                .sums
                .passes
                .iter_mut()
                .find(|(name, _)| name == pass.name)
            {
                Some((_, sum)) => *sum += pass.gpu,
                None => self.sums.passes.push((pass.name.to_owned(), pass.gpu)),
            }
        }
        (self.sums.frame >= PERIOD || frame.is_zero()).then(|| std::mem::take(self).means())
    }

    fn means(self) -> Timings {
        let Self { sums, frames } = self;
        let passes = sums.passes.into_iter();
        Timings {
            frame: sums.frame / frames,
            tick: sums.tick / frames,
            passes: passes.map(|(name, sum)| (name, sum / frames)).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_period_gives_the_means_of_its_own_frames() {
        let millis = Duration::from_millis;
        let pass = |time| {
            [PassTime {
                name: "fruit",
                gpu: millis(time),
            }]
        };
        let means = |frame, tick, fruit| Timings {
            frame: millis(frame),
            tick: millis(tick),
            passes: vec![("fruit".to_owned(), millis(fruit))],
        };
        let mut meter = Meter::default();
        assert_eq!(meter.add(millis(100), millis(1), &pass(2)), None);
        assert_eq!(
            meter.add(millis(200), millis(3), &pass(6)),
            Some(means(150, 2, 4))
        );
        assert_eq!(
            meter.add(millis(300), millis(7), &pass(1)),
            Some(means(300, 7, 1))
        );
    }
}
