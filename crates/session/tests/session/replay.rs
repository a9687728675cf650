//! Playing, seeking and taking over a recorded run.

use std::time::Duration;

use pomona_session::{ReplayCommand, ReplaySession};

use crate::{TENTH, classic, drop_and_wait, fresh_career};

/// A drop at the start of each of `seconds`, and the run's hash before each drop and at the end.
fn recorded(seconds: usize) -> (ReplaySession, Vec<u64>) {
    let mut session = classic(1);
    let mut hashes = vec![session.run().hash()];
    for _ in 0..seconds {
        drop_and_wait(&mut session);
        hashes.push(session.run().hash());
    }
    let replay = ReplaySession::new(session.recorder().replay()).expect("it plays");
    (replay, hashes)
}

fn frame(replay: &mut ReplaySession) -> Vec<u32> {
    let mut ticks = Vec::new();
    replay.advance(TENTH, |_, stamped| ticks.push(stamped.tick));
    ticks
}

#[test]
fn it_plays_at_its_speed_pauses_and_ends_where_the_run_did() {
    let (mut replay, hashes) = recorded(2);
    assert_eq!(frame(&mut replay), [1, 2, 3, 4, 5, 6]);
    replay.command(ReplayCommand::Slower);
    assert_eq!(frame(&mut replay), [7, 8, 9]);
    replay.command(ReplayCommand::PlayOrPause);
    assert!(frame(&mut replay).is_empty());

    replay.command(ReplayCommand::PlayOrPause);
    (0..20).for_each(|_| replay.command(ReplayCommand::Faster));
    assert_eq!(frame(&mut replay).last(), Some(&(9 + 16 * 6)));
    frame(&mut replay);
    assert_eq!((replay.position(), replay.run().hash()), (120, hashes[2]));
}

#[test]
fn a_long_seek_takes_several_frames_and_a_step_back_stops_before_a_drop() {
    let (mut replay, hashes) = recorded(17);
    replay.command(ReplayCommand::Seek(u32::MAX));
    assert_eq!((replay.position(), replay.run().ticks()), (1020, 0));
    assert!(frame(&mut replay).is_empty());
    assert!(replay.is_seeking() && replay.run().ticks() == 900);
    frame(&mut replay);
    assert_eq!(replay.run().hash(), hashes[17]);

    replay.command(ReplayCommand::PreviousDrop);
    replay.advance(Duration::ZERO, |_, _| {});
    assert_eq!(
        (replay.is_paused(), replay.run().hash()),
        (true, hashes[16])
    );
}

#[test]
fn taking_over_in_mid_seek_goes_on_as_practice_from_the_target() {
    let (mut replay, _) = recorded(3);
    replay.command(ReplayCommand::NextDrop);
    let mut session = replay.take_over(&mut fresh_career());
    assert!(session.run().is_practice() && session.run().ticks() == 60);

    (0..2).for_each(|_| drop_and_wait(&mut session));
    let verdict = session.recorder().replay().verify().unwrap();
    assert_eq!((verdict.ticks, verdict.hash), (180, session.run().hash()));
}
