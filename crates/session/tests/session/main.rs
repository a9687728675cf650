//! Sessions, careers and replays, played with no screen.

mod career;
mod clock;
mod rejoin;
mod replay;
mod seeds;

use std::time::Duration;

use pomona_rules::{Command, Content, Mode, Profile, Run, RunId, Setup};
use pomona_session::{Career, Session};

/// Six ticks.
const TENTH: Duration = Duration::from_millis(100);
const NOW: u64 = 1_800_000_000;

fn classic(seed: u64) -> Session {
    let run = Run::new(Content::built_in(), Setup::classic(seed)).expect("the setup is sound");
    Session::new(run, RunId::default())
}

/// Drops a fruit in the middle and waits a second.
fn drop_and_wait(session: &mut Session) {
    session.command(&Command::Drop { x: 0 }).expect("it drops");
    (0..10).for_each(|_| session.advance(TENTH, 1.0, |_, _| {}));
}

fn fresh_career() -> Career {
    Career::new(Profile::default(), None, NOW, 1)
}

fn begin(career: &mut Career, mode: Mode, typed_seed: Option<u64>) {
    let content = Content::built_in();
    let setup = career.setup(&content, mode, typed_seed);
    let session = career.prepare(content, setup).expect("the setup is sound");
    career.begin(session);
}

fn run(career: &Career) -> &Run {
    career.run().expect("there is a run")
}
