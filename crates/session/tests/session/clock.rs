//! Elapsed time becomes ticks, and events carry the tick that they happened in.

use std::time::Duration;

use pomona_rules::{Command, Event, Refusal, bucket};

use crate::{TENTH, classic, drop_and_wait};

#[test]
fn a_second_is_sixty_ticks_times_the_speed_at_any_frame_rate() {
    for hertz in [24, 30, 60, 144, 240] {
        for (speed, ticks) in [(0.5, 30), (1.0, 60), (2.0, 120)] {
            let mut session = classic(1);
            for _ in 0..hertz {
                session.advance(Duration::from_secs(1) / hertz, speed, |_, _| {});
            }
            assert_eq!(session.run().ticks(), ticks, "{speed}× at {hertz} Hz");
        }
    }
}

#[test]
fn a_stall_counts_as_a_quarter_of_a_second() {
    let mut session = classic(1);
    session.advance(Duration::MAX, 1.0, |_, _| {});
    session.advance(Duration::ZERO, 1.0, |_, _| {});
    assert_eq!(session.run().ticks(), 15);
}

#[test]
fn the_part_of_a_tick_left_over_is_the_blend() {
    let mut session = classic(1);
    session.advance(Duration::from_millis(25), 1.0, |_, _| {});
    assert_eq!(session.run().ticks(), 1);
    assert!((session.blend() - 0.5).abs() < 1e-4);
}

#[test]
fn events_are_stamped_with_the_tick_that_a_bare_run_reports_them_in() {
    let mut session = classic(1);
    session.advance(TENTH, 1.0, |_, _| {});
    let mut bare = session.run().clone();

    let (command, mut expected) = (Command::Drop { x: 0 }, Vec::new());
    bare.apply(&command, &mut expected).unwrap();
    let dropped = session.command(&command).unwrap();
    assert_eq!((dropped.tick, dropped.events), (6, expected));

    let mut landed = false;
    for _ in 0..20 {
        session.advance(TENTH, 1.0, |run, stamped| {
            let mut expected = Vec::new();
            bare.tick(&mut expected);
            assert_eq!((stamped.tick, &stamped.events), (bare.ticks(), &expected));
            assert_eq!(run.hash(), bare.hash());
            let lands =
                |event: &Event| matches!(event, Event::Bucket(bucket::Event::Impact { .. }));
            landed |= expected.iter().any(lands);
        });
    }
    assert!(landed);
}

#[test]
fn a_refused_command_is_not_recorded() {
    let mut session = classic(1);
    assert_eq!(session.command(&Command::Reroll), Err(Refusal::NotInShop));
    assert_eq!(session.recorder().replay().commands().count(), 0);
}

#[test]
fn sessions_that_run_at_once_play_as_each_would_alone() {
    let alone = [1, 2, 3].map(|seed| {
        let mut session = classic(seed);
        (0..4).for_each(|_| drop_and_wait(&mut session));
        session.run().hash()
    });
    // Frames of 8 ms leave a part of a tick over, which a shared clock would mix up.
    let mut together = [1, 2, 3].map(classic);
    for frame in 0..4 * 125 {
        for session in &mut together {
            if frame % 125 == 0 {
                session.command(&Command::Drop { x: 0 }).unwrap();
            }
            session.advance(Duration::from_millis(8), 1.0, |_, _| {});
        }
    }
    assert_eq!(together.map(|session| session.run().hash()), alone);
    assert_ne!(alone[0], alone[1]);
}
