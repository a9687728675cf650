//! `--report FILE`: what is on screen, as JSON, so that a script can wait for it and click it.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use anyhow::Context;
use pomona_rules::{Phase, Run};
use pomona_ui::{Control, Input};
use serde_json::{Value, json};

use crate::Game;
use crate::window::Display;

pub(crate) struct Report {
    path: PathBuf,
    frames: u64,
    releases: u64,
}

impl Report {
    /// Starts the file as `{}`, so that a script never reads the report of an earlier process.
    pub(crate) fn create(path: PathBuf) -> anyhow::Result<Self> {
        let report = Self {
            path,
            frames: 0,
            releases: 0,
        };
        report.write(&json!({}))?;
        Ok(report)
    }

    pub(crate) fn count(&mut self, input: &Input) {
        self.releases += u64::from(matches!(
            input,
            Input::Mouse { down: false, .. } | Input::Key { down: false, .. }
        ));
    }

    pub(crate) fn count_frame(&mut self) {
        self.frames += 1;
    }

    pub(crate) fn update(&self, game: &Game, display: &Display) -> anyhow::Result<()> {
        let (app, viewport) = (&game.app, display.viewport());
        let adapter = display.renderer.adapter();
        self.write(&json!({
            "frames": self.frames,
            "releases": self.releases,
            "size": [viewport.width, viewport.height],
            "scale": viewport.scale_factor,
            "hertz": display.millihertz().map(|rate| f64::from(rate) / 1000.0),
            "adapter": {"name": adapter.name, "backend": adapter.backend},
            "screen": app.screen().name(),
            "moving": game.is_moving() || display.missed_frame(),
            "saving": game.is_saving(),
            "controls": app.controls().iter().map(control).collect::<Value>(),
            "texts": app.frame().texts().map(|text| text.content()).collect::<Value>(),
            "gold": app.profile().gold(),
            "run": app.session().map(|session| run(session.run())),
        }))
    }

    /// A reader sees a whole report or the one before it. It is not synced, being remade each frame.
    fn write(&self, report: &Value) -> anyhow::Result<()> {
        let context = || format!("cannot write the report {}", self.path.display());
        anyhow::ensure!(
            !self.path.exists() || self.path.is_file(),
            "{}: not a plain file",
            context()
        );
        let draft = self.path.with_added_extension("new");
        fs::write(&draft, report.to_string())
            .and_then(|()| replace(&self.path, &draft))
            .with_context(context)
    }
}

/// Windows refuses to replace a file that is open, so this waits for a script to finish reading.
fn replace(path: &Path, draft: &Path) -> io::Result<()> {
    let deadline = Instant::now() + Duration::from_secs(5);
    loop {
        match fs::rename(draft, path) {
            Err(error)
                if error.kind() == io::ErrorKind::PermissionDenied && Instant::now() < deadline =>
            {
                thread::sleep(Duration::from_millis(2));
            }
            result => return result,
        }
    }
}

fn control(control: &Control) -> Value {
    let centre = control.rect.center();
    json!({
        "id": control.id.to_string(),
        "label": control.label,
        "x": centre.x.round(),
        "y": centre.y.round(),
        "enabled": control.enabled,
        "focused": control.focused,
    })
}

fn run(run: &Run) -> Value {
    let summary = run.summary();
    let phase = match run.phase() {
        Phase::Playing => "playing",
        Phase::Shop => "shop",
        Phase::Over(_) => "over",
    };
    json!({
        "phase": phase,
        "seed": summary.seed.to_string(),
        "ticks": run.ticks(),
        "drops": summary.drops,
        "merges": summary.merges,
        "score": run.score(),
        "streak": run.bucket().streak().map(|streak| streak.level),
        "coins": run.coins(),
        "cards": summary.cards.iter().map(|(id, _)| id.as_str()).collect::<Value>(),
        "hash": format!("{:016x}", run.hash()),
    })
}
