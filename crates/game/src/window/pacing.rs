//! When to draw next, and how much time a frame stands for.

use std::time::{Duration, Instant};

use super::Next;

/// The gap between frames with vsync off, and in a window that does not have the focus.
const SHORTEST_GAP: Duration = Duration::from_millis(1);
const UNFOCUSED_GAP: Duration = Duration::from_millis(33);
/// A window that is refused a redraw for this long is hidden. Wayland says so in no other way.
const LONGEST_ANSWER: Duration = Duration::from_secs(2);

/// The state of the window. The default is a visible one with the focus.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct WindowState {
    /// Of zero size, as a minimised window is on Windows.
    pub(super) empty: bool,
    pub(super) occluded: bool,
    /// A redraw was asked for, and has not come.
    pub(super) unanswered: bool,
    pub(super) unfocused: bool,
    pub(super) millihertz: Option<u32>,
}

impl WindowState {
    pub(super) fn visible(self) -> bool {
        !self.empty && !self.occluded && !self.unanswered
    }

    /// Visible and focused.
    pub(super) fn active(self) -> bool {
        self.visible() && !self.unfocused
    }

    /// A little under the monitor's period. Where vsync works it sets the pace, and this limit
    /// is never reached. Where presenting does not wait, this keeps the loop from spinning.
    fn synced_gap(self) -> Duration {
        let millihertz = self
            .millihertz
            .filter(|&rate| rate >= 20_000)
            .unwrap_or(60_000);
        Duration::from_secs(900) / millihertz
    }
}

/// What the loop has to do next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Due {
    /// Until there is an event.
    Nothing,
    Later(Instant),
    /// Ask for a redraw, and look again `by` this time.
    Redraw {
        by: Instant,
    },
    /// The redraw has not come.
    Unanswered,
}

#[derive(Debug, Default)]
pub(super) struct Pacer {
    last_frame: Option<Instant>,
    /// When the redraw that has yet to come was first asked for.
    asked: Option<Instant>,
    /// The program was at rest after the last frame, so the time since does not count.
    was_idle: bool,
    asleep: bool,
    unsynced: bool,
}

impl Pacer {
    /// Something has happened that the program must see.
    pub(super) fn wake(&mut self) {
        self.asleep = false;
    }

    /// The time until the next frame does not count.
    pub(super) fn stop_clock(&mut self) {
        self.was_idle = true;
    }

    /// No redraw is awaited any longer.
    pub(super) fn answered(&mut self) {
        self.asked = None;
    }

    /// The time for which the program should move on.
    pub(super) fn begin_frame(&mut self, now: Instant) -> Duration {
        let last = self.last_frame.replace(now).filter(|_| !self.was_idle);
        last.map_or(Duration::ZERO, |last| now - last)
    }

    pub(super) fn end_frame(&mut self, next: Next) {
        self.was_idle = next == Next::Rest;
        self.asleep = self.was_idle;
        self.unsynced = next == Next::FrameAtOnce;
    }

    pub(super) fn due(&mut self, now: Instant, state: WindowState) -> Due {
        let next = self.next_frame(now, state);
        self.asked = next.filter(|&at| at <= now).and(self.asked.or(Some(now)));
        match (next, self.asked.map(|asked| asked + LONGEST_ANSWER)) {
            (_, Some(by)) if now < by => Due::Redraw { by },
            (_, Some(_)) => Due::Unanswered,
            (Some(at), None) => Due::Later(at),
            (None, None) => Due::Nothing,
        }
    }

    /// When the next frame is due, if one is.
    fn next_frame(&self, now: Instant, state: WindowState) -> Option<Instant> {
        let gap = match (state.unfocused, self.unsynced) {
            (true, _) => UNFOCUSED_GAP,
            (false, true) => SHORTEST_GAP,
            (false, false) => state.synced_gap(),
        };
        (state.visible() && !self.asleep).then(|| self.last_frame.map_or(now, |last| last + gap))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_a_frame(next: Next) -> (Pacer, Instant) {
        let (mut pacer, start) = (Pacer::default(), Instant::now());
        assert_eq!(pacer.next_frame(start, WindowState::default()), Some(start));
        pacer.begin_frame(start);
        pacer.end_frame(next);
        (pacer, start)
    }

    #[test]
    fn a_program_at_rest_gets_no_frame_until_input_and_no_time_for_the_rest() {
        let (mut pacer, start) = after_a_frame(Next::Rest);
        let later = start + Duration::from_secs(600);
        assert_eq!(pacer.next_frame(later, WindowState::default()), None);
        pacer.wake();
        assert!(
            pacer
                .next_frame(later, WindowState::default())
                .is_some_and(|due| due <= later)
        );
        assert_eq!(pacer.begin_frame(later), Duration::ZERO);
    }

    #[test]
    fn a_minimised_or_occluded_window_gets_no_frame_and_then_resumes() {
        let (mut pacer, start) = after_a_frame(Next::Frame);
        pacer.wake();
        let shown = WindowState::default();
        assert_eq!(
            pacer.next_frame(
                start,
                WindowState {
                    empty: true,
                    ..shown
                }
            ),
            None
        );
        assert_eq!(
            pacer.next_frame(
                start,
                WindowState {
                    occluded: true,
                    ..shown
                }
            ),
            None
        );
        assert!(pacer.next_frame(start, shown).is_some());
    }

    #[test]
    fn a_window_that_gets_no_redraw_is_hidden_and_one_that_is_slow_to_draw_is_not() {
        let (mut pacer, start) = after_a_frame(Next::Frame);
        let at = |seconds| start + Duration::from_secs(seconds);
        let shown = WindowState::default();
        assert_eq!(pacer.due(at(5), shown), Due::Redraw { by: at(7) });
        assert_eq!(pacer.due(at(6), shown), Due::Redraw { by: at(7) });
        pacer.answered();
        assert_eq!(pacer.due(at(9), shown), Due::Redraw { by: at(11) });
        assert_eq!(pacer.due(at(11), shown), Due::Unanswered);
        let hidden = WindowState {
            unanswered: true,
            ..shown
        };
        assert_eq!(pacer.due(at(11), hidden), Due::Nothing);
    }

    #[test]
    fn frames_add_up_to_real_time_at_any_rate() {
        for hertz in [30, 60, 144] {
            let (mut pacer, start) = after_a_frame(Next::Frame);
            let at = |frame| start + Duration::from_secs(frame) / hertz;
            let total: Duration = (1..=u64::from(hertz))
                .map(|frame| pacer.begin_frame(at(frame)))
                .sum();
            assert_eq!(total, Duration::from_secs(1));
        }
    }

    #[test]
    fn the_gap_follows_the_monitor_vsync_and_the_focus() {
        let gap = |next, millihertz, unfocused| {
            let (pacer, start) = after_a_frame(next);
            let state = WindowState {
                millihertz,
                unfocused,
                ..WindowState::default()
            };
            pacer
                .next_frame(start, state)
                .map(|due| (due - start).as_micros())
        };
        assert_eq!(gap(Next::Frame, Some(144_000), false), Some(6_250));
        assert_eq!(gap(Next::Frame, Some(0), false), Some(15_000));
        assert_eq!(gap(Next::FrameAtOnce, None, false), Some(1_000));
        assert_eq!(gap(Next::FrameAtOnce, None, true), Some(33_000));
    }
}
