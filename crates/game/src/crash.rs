//! What a crash leaves behind: a log, and the replay that leads to it.

use std::backtrace::Backtrace;
use std::env::consts::{ARCH, OS};
use std::fs;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};

use anyhow::anyhow;
use pomona_rules::RULES_VERSION;

use crate::{Game, say};

/// The files of this process's crash, should it have one.
#[derive(Clone)]
pub(crate) struct CrashFiles {
    log: PathBuf,
}

impl CrashFiles {
    /// From now on, a panic on any thread is logged in `crashes` under the data folder.
    pub(crate) fn arm(data_folder: &Path, started: u64) -> Self {
        let log = data_folder
            .join("crashes")
            .join(format!("{started}-{}.log", std::process::id()));
        let files = Self { log: log.clone() };
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            print(panic);
            let version = env!("CARGO_PKG_VERSION");
            let arguments: Vec<_> = std::env::args_os().skip(1).collect();
            // The first panic is the cause, so a later one is added below it.
            let text = format!(
                "{}Pomona {version}, rules {RULES_VERSION}, {OS} {ARCH}\narguments: {arguments:?}\n\n{panic}\n\n{}\n",
                fs::read_to_string(&log).unwrap_or_default(),
                Backtrace::force_capture(),
            );
            leave("log", &log, text.as_bytes());
        }));
        files
    }

    /// Runs `act`. If it panics, returns an error that says where the files are.
    pub(crate) fn catch<T>(&self, act: impl FnOnce() -> T) -> anyhow::Result<T> {
        panic::catch_unwind(AssertUnwindSafe(act)).map_err(|_| {
            let log = self.log.display();
            anyhow!("the game has crashed. Please send {log}, and any replay beside it, with a bug report")
        })
    }

    /// As [`catch`](Self::catch), and a panic also leaves the replay of the run in hand.
    pub(crate) fn guard<T>(
        &self,
        game: &mut Game,
        act: impl FnOnce(&mut Game) -> T,
    ) -> anyhow::Result<T> {
        self.catch(|| act(game)).inspect_err(|_| {
            if let Some(session) = game.app.session() {
                leave(
                    "replay",
                    &self.log.with_extension("replay"),
                    &session.recorder().replay().to_bytes(),
                );
            }
        })
    }
}

fn leave(what: &str, path: &Path, bytes: &[u8]) {
    match path
        .parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(path, bytes))
    {
        Ok(()) => say(format_args!("the crash's {what} is {}", path.display())),
        Err(error) => say(format_args!("could not write {}: {error}", path.display())),
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use pomona_rules::Mode;
    use pomona_ui::{Input, Key, Viewport};

    use super::*;

    #[test]
    fn a_crash_leaves_a_log_and_the_replay_that_leads_to_it() {
        let folder = tempfile::tempdir().unwrap();
        let viewport = Viewport {
            width: 1280,
            height: 720,
            scale_factor: 1.0,
        };
        let mut game = Game::open(crate::Mods::read(folder.path(), Vec::new()), viewport, 0, 1);
        game.start(Mode::Classic);
        let crash = CrashFiles::arm(folder.path(), 0);

        let outcome = crash.guard(&mut game, |game| {
            game.app.input(Input::Key {
                key: Key::Space,
                down: true,
            });
            for _ in 0..10 {
                game.advance(Duration::from_millis(50));
            }
            panic!("a staged fault");
        });
        drop(panic::take_hook());

        let message = outcome.unwrap_err().to_string();
        assert!(message.contains(crash.log.to_str().unwrap()), "{message}");
        let log = fs::read_to_string(&crash.log).unwrap();
        assert!(
            log.contains("a staged fault") && log.contains("crash.rs"),
            "{log}"
        );
        let replay = pomona_store::read_replay(&crash.log.with_extension("replay")).unwrap();
        let run = game.app.session().unwrap().run();
        assert_eq!(
            (replay.verify().unwrap().hash, run.summary().drops),
            (run.hash(), 1)
        );
    }
}
