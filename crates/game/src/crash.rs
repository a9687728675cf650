//! What a crash leaves behind: a log, and the replay that leads to it.

use std::backtrace::Backtrace;
use std::env::consts::{ARCH, OS};
use std::fs;
use std::panic;
use std::path::{Path, PathBuf};

use pomona_rules::{RULES_VERSION, Recorder};

use crate::say;

/// The files of this process's crash, should it have one.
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

    pub(crate) fn leave_replay(&self, run: &Recorder) {
        leave(
            "replay",
            &self.log.with_extension("replay"),
            &run.replay().to_bytes(),
        );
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
